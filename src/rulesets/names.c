/* Keeping, showing and reading the names of vertices. */
#include "rulesets/names.h"

#include <inttypes.h>

#include "core/mix.h"
#include "heap/rules/syntax.h"
#include "words/words.h"

enum { LONGEST_SHOWN = 60 }; /* bytes */

static bool continues(char byte)
{
    return ((unsigned char)byte & 0xC0) == 0x80;
}

/* Gives the character and its length, or 0 bytes if that is no UTF-8. */
static size_t decode(const char *text, uint32_t *character)
{
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    const unsigned char lead = (unsigned char)*text;
    const size_t length = lead < 0x80 ? 1 : lead < 0xC0 ? 0 : lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
    *character = length > 1 ? lead & 0xFFU >> length : lead;
    for (size_t i = 1; i < length; i++) {
        if (!continues(text[i])) return 0;
        *character = *character << 6 | ((unsigned char)text[i] & 0x3F);
    }
    return *character >= least[length] && *character <= 0x10FFFF && *character >> 11 != 0x1B
               ? length
               : 0;
}

/* Whether it would steer a terminal, or cannot stand in XML. */
static bool is_control(uint32_t character)
{
    return character < ' ' || (character >= 0x7F && character < 0xA0) || character >> 1 == 0x7FFF;
}

nim_status nim_copy_names(nim_vertex_names *names, nim_context *context, const nim_graph *given,
                          nim_error *error)
{
    size_t end = 0;
    if (given->name_count == 0) return NIM_OK;
    NIM_TRY(nim_game_refuse(NIM_RESERVE(context, names->starts, given->name_count), error));
    for (size_t v = 0; v < given->name_count; v++) {
        const char *name = given->names[v];
        NIM_TRY(nim_game_refuse(
            NIM_RESERVE(context, names->chars, (uint64_t)end + strlen(name) + 1), error));
        names->starts[names->count++] = end;
        for (size_t length; *name; name += length) {
            uint32_t character;
            length = decode(name, &character);
            if (length == 0)
                return NIM_FAIL(error, NIM_BAD_INPUT, 0, "the name '%.60s' is not in UTF-8",
                                given->names[v]);
            if (is_control(character)) names->chars[end++] = '?';
            else
                for (size_t i = 0; i < length; i++) names->chars[end++] = name[i];
        }
        names->chars[end++] = '\0';
    }
    for (size_t i = 0; i < end; i++)
        names->fingerprint = nim_mix(names->fingerprint + (unsigned char)names->chars[i] + 1);
    names->fingerprint += names->fingerprint == 0;
    return NIM_OK;
}

void nim_show_safely(const char *text, nim_text *out)
{
    const char *at = text;
    for (size_t length; *at && at < text + LONGEST_SHOWN; at += NIM_MAX(length, 1)) {
        uint32_t character;
        length = decode(at, &character);
        if (length == 0 || is_control(character)) nim_append(out, "?");
        else nim_append(out, "%.*s", (int)length, at);
    }
    if (*at) nim_append(out, "...");
}

/* A word ends at a space, a comma or an arrow, unless that is in brackets, as in (0, 1). */
static size_t word_length(const char *text)
{
    size_t length = 0, depth = 0;
    for (; text[length]; length++) {
        const char c = text[length];
        if (depth == 0 && (nim_is_space(c) || c == ',' || (c == '-' && text[length + 1] == '>')))
            break;
        depth += c == '(';
        depth -= c == ')' && depth > 0;
    }
    return depth == 0 ? length : 0;
}

static void show_vertex(const nim_vertex_names *names, nim_heap vertex, nim_text *out)
{
    if (vertex >= names->count) {
        nim_append(out, "%" PRIu64, vertex);
        return;
    }
    const char *name = names->chars + names->starts[vertex];
    const bool quoted = !*name || *name == '"' || name[word_length(name)] || strchr(name, '|');
    char shown[LONGEST_SHOWN + 4];
    size_t length = 0;
    for (; *name && (length < LONGEST_SHOWN || continues(*name)); name++) {
        if (quoted && *name == '"') shown[length++] = '"';
        shown[length++] = *name;
    }
    nim_append(out, quoted ? "\"%.*s%s\"" : "%.*s%s", (int)length, shown, *name ? "..." : "");
}

nim_brief nim_vertex_briefly(const nim_vertex_names *names, nim_heap vertex)
{
    nim_brief brief;
    nim_text out = nim_fixed_text(brief.text, sizeof brief.text);
    show_vertex(names, vertex, &out);
    return brief;
}

void nim_show_vertices(const nim_vertex_names *names, nim_config vertices, nim_text *out)
{
    if (vertices.count == 0) nim_append(out, "[]");
    for (size_t i = 0; i < vertices.count && !nim_is_full(out); i++) {
        if (i > 0) nim_append(out, " ");
        show_vertex(names, vertices.heaps[i], out);
    }
}

bool nim_accept_alone(nim_reader *reader, const char *word)
{
    size_t length = 0;
    nim_next_token(reader);
    while (word[length] && nim_peek(reader, length) == word[length]) length++;
    const bool found = !word[length] && nim_is_space(nim_peek(reader, length));
    if (found) reader->at += length;
    return found;
}

/* The length of the text in quotes, with them, or 0. A quote inside is doubled. */
static size_t quoted_length(const char *text)
{
    for (size_t at = 1; text[at]; at++)
        if (text[at] == '"' && text[++at] != '"') return at;
    return 0;
}

static bool spells(const char *word, size_t length, const char *name)
{
    const bool quoted = *word == '"';
    for (size_t at = quoted; at < length - quoted; at++) {
        if (word[at] != *name++) return false;
        at += quoted && word[at] == '"';
    }
    return !*name;
}

nim_status nim_read_vertex(const nim_vertex_names *names, nim_reader *reader, nim_heap likely,
                           nim_heap *vertex)
{
    if (names->count == 0) return nim_next_token(reader), nim_read_number(reader, vertex);
    reader->at += strspn(reader->text + reader->at, " \t\r\n,");
    const char *word = reader->text + reader->at;
    const size_t start = reader->at, length = (*word == '"' ? quoted_length : word_length)(word);
    if (length == 0)
        return NIM_FAIL(reader->error, NIM_BAD_INPUT, start,
                        "give a vertex for each token, or a move as in 'a to b'");
    reader->at += length;
    *vertex = likely;
    if (spells(word, length, names->chars + names->starts[likely])) return NIM_OK;
    for (*vertex = 0; *vertex < names->count; ++*vertex)
        if (spells(word, length, names->chars + names->starts[*vertex])) return NIM_OK;
    return nim_refuse_word(reader, NIM_BAD_INPUT, start, "is no vertex of the graph");
}

nim_status nim_read_vertices(nim_game *game, const nim_vertex_names *names, nim_reader *reader,
                             size_t *count)
{
    if (names->count == 0) return nim_read_numbers(game, *reader, count);
    nim_reader rest = *reader;
    *count = 0;
    if (nim_accept_word(&rest, "[]") && nim_next_token(&rest) < 0) return NIM_OK;
    for (; nim_next_token(reader) >= 0; ++*count) {
        NIM_TRY(nim_plain_error(reader->error, NIM_RESERVE(&game->own, game->read, *count + 1)));
        NIM_TRY(nim_read_vertex(names, reader, 0, &game->read[*count]));
    }
    return NIM_OK;
}

void nim_names_release(nim_vertex_names *names, nim_context *context)
{
    nim_free(context, names->chars);
    nim_free(context, names->starts);
}
