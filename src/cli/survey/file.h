/* The file that a survey appends to: one JSON object a line, each beginning with its "code". */
#ifndef NIMBER_SURVEY_FILE_H
#define NIMBER_SURVEY_FILE_H

#include "survey/codes.h"

/* Opens and locks the file of -o, and marks the games that it has. A cut last line goes. A file of
 * anything else is refused, and left as it is. */
result open_survey_file(const settings *set, const code_list *codes, FILE **file);

#endif
