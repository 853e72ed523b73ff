/* From the command line to settings. */
#ifndef NIMBER_ARGUMENTS_H
#define NIMBER_ARGUMENTS_H

#include "result.h"
#include "settings.h"

result read_arguments(command_bit command, int argc, char **argv, settings *set);
void print_options(command_bit command);

#endif
