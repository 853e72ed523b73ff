/* The file that -o names. */
#include "output.h"

#include <ctype.h>
#include <string.h>

static result check_extension(const char *path, const char *format, const char *own)
{
    static const char formats[] =
        " bmp csv dot eps gif gv gz jpeg jpg json pdf png ps svg svgz tif tiff webp xlsx ";
    const char *point = strrchr(path, '.');
    char word[16];
    if (!point || strlen(point) > 5) return DONE;
    snprintf(word, sizeof word, " %s ", point + 1);
    for (char *c = word; *c; c++) *c = (char)tolower((unsigned char)*c);
    if (!strstr(formats, word) || strstr(own, word)) return DONE;
    return COMPLAIN(
        BAD_USAGE,
        "this command writes %s, so the name %s would mislead; end it in .%.*s, and convert "
        "that with %s",
        format, path, (int)strcspn(own + 1, " "), own + 1,
        strstr(own, " svg ") ? "rsvg-convert or Inkscape" : "Graphviz's dot");
}

static bool has_output(const job *j)
{
    return j->set.output && strcmp(j->set.output, "-") != 0;
}

static result refuse(job *j, int error)
{
    os_draft_drop(&j->output);
    return COMPLAIN(FAILED, "cannot write %s: %s", j->set.output, strerror(error));
}

result check_output(job *j, const char *format, const char *extensions)
{
    if (!has_output(j)) return DONE;
    TRY(check_extension(j->set.output, format, extensions));
    if (j->set.checkpoint && os_same_file(j->set.output, j->set.checkpoint))
        return COMPLAIN(BAD_USAGE, "--output and --checkpoint name the same file");
    int error = os_draft_begin(&j->output, j->set.output);
    /* A signal during the work would leave the draft behind. A pipe must stay open. */
    if (j->output.temporary) os_draft_drop(&j->output);
    return error ? refuse(j, error) : DONE;
}

result open_output(job *j)
{
    watch_wipe();
    if (!has_output(j)) return DONE;
    int error = j->output.stream ? 0 : os_draft_begin(&j->output, j->set.output);
    if (!error) error = os_draft_take_stdout(&j->output);
    return error ? refuse(j, error) : DONE;
}

result close_output(job *j, bool whole)
{
    if (j->output.stream != stdout) return DONE;
    int error = whole ? os_draft_commit(&j->output) : 0;
    os_draft_drop(&j->output);
    if (!error) return DONE;
    clearerr(stdout); /* it is reported here */
    return refuse(j, error);
}
