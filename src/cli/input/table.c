/* From lines to rows of numbers: titles, the header, and the cells that it selects. */
#include "input/table.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "input/columns.h"
#include "input/pictures.h"
#include "input/titles.h"
#include "os.h"

void open_table(table *t, source s, bool ordered, nim_game *game)
{
    const char *extension = strrchr(s.name, '.');
    *t = (table){.in.file = s.file,
                 .name = s.name,
                 .ordered = ordered,
                 .pictured = takes_pictures(game) ? game : NULL,
                 .is_csv = extension && strcasecmp(extension, ".csv") == 0,
                 .is_typed = os_is_terminal(s.file)};
    t->past_titles = t->is_typed;
}

bool is_bracketed(const table *t)
{
    const char *mark = t->is_picture ? "[" : strpbrk(t->in.text, "[({#");
    return mark && *mark != '#';
}

static void fail_row(table *t, nim_status status, const char *cause)
{
    t->status = status;
    t->error.offset = 0;
    snprintf(t->error.message, sizeof t->error.message, "%s", cause);
}

static void parse_line(table *t)
{
    t->status = parse_heaps(&t->row, t->in.text, t->in.length, &t->error);
}

/* Brackets make an empty row. Any other line without a number is blank. */
static bool is_blank(const table *t)
{
    return t->status == NIM_OK && t->row.count == 0 && !is_bracketed(t);
}

static bool is_text(const table *t)
{
    return strlen(t->in.text) == t->in.length && (unsigned char)*t->in.text < 0xFE;
}

/* At the first row, the header is known. */
static result end_titles(table *t)
{
    t->past_titles = true;
    t->first_row = t->in.number;
    if (t->first_title == 0) return DONE;
    header *h = &t->header;
    nim_error why;
    if (!plan_heaps(h, t->ordered, line_text(&t->in), &why))
        return COMPLAIN(BAD_USAGE, "%s, line %zu: %s. To have the line ignored, put '# ' before it",
                        t->name, h->line, why.message);
    t->is_csv |= (h->is_plain || h->selects) && h->separator == ',';
    if (t->first_title < t->last_title)
        say_error("note: %s, lines %zu to %zu are skipped as titles", t->name, t->first_title,
                  t->last_title);
    else say_error("note: %s, line %zu is skipped as a title", t->name, t->first_title);
    for (const column *c = h->columns; h->selects && c < h->columns + h->count; c++)
        if (c->skipped)
            say_error("note: %s, column %td is skipped, as it only labels the rows", t->name,
                      c - h->columns + 1);
    return DONE;
}

/* Takes a line above the first row, and gives false if it is that row. */
static bool take_top_line(table *t)
{
    char *text = line_text(&t->in);
    if (!is_text(t)) return false;
    const bool is_header = is_wordless_header(text), is_words = is_title(text);
    /* A row may be too long to parse twice. */
    if (!is_header && !is_words && strcspn(text, "0123456789") < strcspn(text, "#")) return false;
    parse_line(t);
    if (!(t->status == NIM_OK ? is_header : is_words)) return is_blank(t);
    if (t->first_title == 0) t->first_title = t->in.number;
    t->last_title = t->in.number;
    if (!take_header(&t->header, text, t->in.number))
        t->failure = COMPLAIN(FAILED, "out of memory");
    return true;
}

/* Whether the line is more than separators, or a comment. */
static bool has_cells(const char *text)
{
    return text[strspn(text, " \t,;\"")] != '\0' && text[strspn(text, " \t")] != '#';
}

static void read_row(table *t)
{
    char *text = line_text(&t->in);
    const bool selects = t->header.selects && has_cells(text);
    bool has_gap = false;
    const char *misfit = selects ? select_cells(&t->header, text, &has_gap) : NULL;
    if (misfit) {
        fail_row(t, NIM_BAD_INPUT, misfit);
        return;
    }
    if (!selects && t->ordered) has_gap = has_empty_cell(text, strlen(text));
    t->is_csv = t->is_csv && strcspn(text, ";\t") >= strcspn(text, "#");
    if (t->is_csv) part_csv_cells(text);
    parse_line(t);
    if (t->status != NIM_OK) return;
    if (selects && is_blank(t)) fail_row(t, NIM_BAD_INPUT, "this row has a label, but no number");
    else if (has_gap && t->ordered)
        fail_row(t, NIM_BAD_INPUT,
                 "a cell is empty, and the numbers after it would shift; fill it or remove it");
}

static bool take_picture(table *t, const char *picture)
{
    t->status = parse_position(&t->row, t->pictured, picture, &t->error);
    if (t->status != NIM_OK && picture == t->board) {
        const size_t length = strlen(t->error.message);
        snprintf(t->error.message + length, sizeof t->error.message - length,
                 ". A blank line ends a board");
        t->error.offset = 0;
    }
    if (t->first_title > 0 && !t->past_titles)
        t->failure = COMPLAIN(
            BAD_USAGE, "%s, line %zu: this may be a row of a picture; put '# ' before a title",
            t->name, t->first_title);
    t->is_picture = t->past_titles = true;
    t->board[0] = '\0';
    return t->failure == DONE;
}

/* A board may have a line for each row, and then a blank one. True if this line ends a row of the
 * table. */
static bool gather_picture(table *t, const char *picture)
{
    const size_t length = strlen(t->board);
    const char *text = line_text(&t->in);
    if (picture && has_rows(t->pictured) && !strpbrk(picture, "/0123456789")) {
        snprintf(t->board + length, sizeof t->board - length, "%s%s", length > 0 ? "/" : "",
                 picture);
        return false;
    }
    if (length == 0) return take_picture(t, picture);
    if (!picture && text[strspn(text, " \t")] == '#') return false;
    const bool taken = take_picture(t, t->board);
    if (!picture && !has_cells(text)) return taken;
    fail_row(t, NIM_BAD_INPUT, "a blank line must follow the last row of a board");
    t->failure = refuse_row(t); /* since the rest of that board may follow */
    return false;
}

bool next_row(table *t)
{
    t->is_picture = false;
    while (t->failure == DONE && next_line(&t->in)) {
        if (t->in.too_long) {
            t->status = NIM_LIMIT;
            t->error.offset = LONGEST_LINE;
            snprintf(t->error.message, sizeof t->error.message, "a line may have at most %d bytes",
                     LONGEST_LINE);
            return true;
        }
        const char *picture = t->pictured && is_text(t) ? picture_on_line(line_text(&t->in)) : NULL;
        if (picture || *t->board) {
            if (gather_picture(t, picture)) return true;
            continue;
        }
        if (!t->past_titles) {
            if (take_top_line(t)) continue;
            t->failure = end_titles(t);
            if (t->failure != DONE) break;
        }
        read_row(t);
        if (!is_blank(t)) return true;
    }
    return t->failure == DONE && *t->board && take_picture(t, t->board);
}

static const char *advice_for(const table *t)
{
    if (t->status != NIM_BAD_INPUT || t->is_picture || !is_text(t)) return "";
    const char *text = t->in.text;
    if (strcspn(text, "=") < strcspn(text, "#"))
        return ". A line holds only heaps: give rules by --rules, and a sum on the command line";
    return t->in.number == t->first_row && !t->header.is_plain
               ? ". If this line is a title, put '# ' before it"
               : "";
}

result refuse_row(const table *t)
{
    return COMPLAIN(result_of(t->status), "%s, line %zu, column %zu: %s%s", t->name, t->in.number,
                    t->error.offset + 1, t->error.message, advice_for(t));
}

result check_end(const table *t)
{
    if (t->in.error) return COMPLAIN(FAILED, "cannot read %s: %s", t->name, strerror(t->in.error));
    if (t->first_title > 0 && !t->past_titles)
        return COMPLAIN(BAD_USAGE, "%s has words, from line %zu on, but no configuration", t->name,
                        t->first_title);
    return t->failure;
}

void close_table(table *t)
{
    if (t->in.file != stdin) fclose(t->in.file);
    free(t->in.text);
    free(t->row.heaps);
    free_header(&t->header);
}
