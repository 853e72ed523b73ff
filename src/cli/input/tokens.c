/* From names to tokens. */
#include "input/tokens.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "input/fields.h"

static result add_token(heap_list *tokens, nim_heap vertex)
{
    nim_error error;
    const nim_status status = tokens->count < tokens->capacity
                                  ? NIM_OK
                                  : make_room(tokens, MAX(2 * tokens->count, 16), &error);
    if (status != NIM_OK) return COMPLAIN(result_of(status), "%s", error.message);
    tokens->heaps[tokens->count++] = vertex;
    return DONE;
}

result read_tokens(const name_table *names, char *text, const char *where, heap_list *tokens)
{
    nim_heap vertex;
    cell name = {text + strspn(text, " \t"), 0};
    for (name.length = strlen(name.text);
         name.length > 0 && strchr(" \t", name.text[name.length - 1]);)
        name.length--;
    if (find_name(names, name, &vertex)) return add_token(tokens, vertex);
    for (fields f = fields_of(text); next_field(&f, &name);) {
        if (name.length == 0) continue;
        if (find_name(names, name, &vertex)) {
            TRY(add_token(tokens, vertex));
            continue;
        }
        for (size_t i = 0; i < name.length; i++)
            if (iscntrl((unsigned char)name.text[i])) name.text[i] = '?';
        return COMPLAIN(BAD_USAGE, "%sthe graph has no vertex '%.*s'", where,
                        (int)MIN(name.length, 200), name.text);
    }
    return DONE;
}

result read_token_file(source s, const name_table *names, position_fn answer, void *user)
{
    lines in = {.file = s.file};
    heap_list tokens = {0};
    result gravest = DONE;
    while (next_line(&in) && !ferror(stdout)) {
        char where[300], *text = line_text(&in);
        snprintf(where, sizeof where, "%.250s, line %zu: ", s.name, in.number);
        if (text[strspn(text, " \t")] == '#') continue;
        tokens.count = 0;
        result status = check_line(&in, s.name);
        if (status == DONE) status = read_tokens(names, text, where, &tokens);
        if (status == DONE && tokens.count > 0) status = answer(user, config_of(&tokens), where);
        gravest = graver(gravest, status);
    }
    if (in.error) gravest = check_line(&in, s.name);
    if (s.file != stdin) fclose(s.file);
    free(in.text);
    free(tokens.heaps);
    return gravest;
}
