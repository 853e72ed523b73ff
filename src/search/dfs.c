/* The search of any game.
 *
 * In full, a piece's value is the least that none of its options has. Pruned, the question is only
 * whether the value is n, as in Lemoine and Viennot's "Nimbers are inevitable": it is not if some
 * option has that value, and an option needs the values of all its pieces but one. The table keeps
 * either the value, or the small values that have been ruled out. */
#include "search/dfs.h"

#include "core/config.h"
#include "core/error.h"

/* An entry's note. The low bits hold the value if it is known, and else those ruled out. */
enum { SMALL = 30, LOW = (1 << SMALL) - 1 };
#define KNOWN (1U << 31)
#define OPEN (1U << 30) /* in the table: the piece is on the stack */
#define LAST (1U << 30) /* among the keys: the piece ends its option */

typedef struct nim_frame {
    size_t key, word_count; /* the piece itself; the words before its options' */
    size_t first, at;       /* the keys of its options that were unknown when listed */
    size_t first_sum;       /* the values of the others */
    uint32_t excluded;      /* values that the piece does not have, as bits */
    uint8_t asked, trying;  /* SMALL stands for any value */
    bool capped;            /* whether no option has the value asked */
    bool full;
} nim_frame;

static nim_status push(nim_explorer *x, nim_entry key)
{
    if (x->key_count == x->key_room) {
        NIM_TRY(NIM_RESERVE(x->choices.context, x->keys, x->key_room + 64));
        x->key_room += 64;
    }
    x->keys[x->key_count++] = key;
    return NIM_OK;
}

static nim_status push_key(nim_explorer *x, nim_config piece)
{
    nim_entry key = x->tidy ? (nim_entry){0} : nim_key_of(piece);
    if (!(key.shape & NIM_PACKED)) {
        NIM_TRY(NIM_RESERVE(x->choices.context, x->words, x->word_count + 1 + piece.count));
        nim_heap *copy = x->words + x->word_count + 1;
        for (size_t i = 0; i < piece.count; i++) copy[i] = piece.heaps[i];
        copy[-1] = piece.count;
        if (x->tidy) copy[-1] = x->tidy(x->user, copy, piece.count);
        if (x->tidy) key = nim_key_of((nim_config){copy, (size_t)copy[-1]});
    }
    if (key.shape & NIM_LONG) {
        key.bits = x->word_count;
        x->word_count += (size_t)x->words[x->word_count] + 1;
    }
    __builtin_prefetch(&x->memo.slots[nim_memo_home(&x->memo, key)]);
    return push(x, key);
}

static nim_status make_room_for_sums(nim_explorer *x, size_t more)
{
    if (x->sum_room - x->sum_count >= more) return NIM_OK;
    NIM_TRY(NIM_RESERVE(x->choices.context, x->sums, x->sum_count + more + 64));
    x->sum_room = x->sum_count + more + 64;
    return NIM_OK;
}

static nim_status push_sum(nim_explorer *x, uint32_t sum)
{
    NIM_TRY(make_room_for_sums(x, 1));
    x->sums[x->sum_count++] = sum;
    return NIM_OK;
}

__attribute__((noinline)) static nim_status push_option(nim_choices *choices, nim_config option)
{
    nim_explorer *x = (nim_explorer *)choices;
    NIM_TRY(nim_choices_admit(choices, option, x->sum_count - x->frames[x->depth - 1].first_sum));
    nim_config piece;
    size_t at = 0;
    nim_status status = NIM_OK;
    while (status == NIM_OK && nim_next_piece(option, choices->width, &at, &piece))
        status = push_key(x, piece);
    choices->count -= at == 0; /* it counts among the sums */
    if (at == 0) status = push_sum(x, 0);
    else if (status == NIM_OK) x->keys[x->key_count - 1].note = LAST;
    return choices->status = status;
}

/* Most options are known when they are listed, and this is most of a search's time. So it makes no
 * call but the last, and there is a copy for each common shape of piece. */
__attribute__((always_inline)) static inline nim_status add_known(nim_choices *choices,
                                                                  nim_config option, size_t width)
{
    nim_explorer *x = (nim_explorer *)choices;
    uint32_t sum = 0;
    for (size_t at = 0; at < option.count; at += width) {
        const nim_heap *piece = option.heaps + at;
        uint32_t note = width == 1 && *piece < x->dense_count ? x->dense[*piece] : 0;
        if (!note) note = nim_memo_glance(&x->memo, (nim_config){piece, width});
        if (!(note & KNOWN)) return push_option(choices, option);
        sum ^= note;
    }
    if (x->sum_count == x->sum_room) return push_option(choices, option);
    x->sums[x->sum_count++] = sum & LOW;
    return NIM_OK;
}

static nim_status add_singles(nim_choices *choices, nim_config option)
{
    return add_known(choices, option, 1);
}

static nim_status add_pairs(nim_choices *choices, nim_config option)
{
    return option.count % 2 ? push_option(choices, option) : add_known(choices, option, 2);
}

__attribute__((noinline)) static nim_status add_wide(nim_choices *choices, nim_config option)
{
    if (option.count == 0 || !nim_suits_width(option, choices->width))
        return push_option(choices, option);
    return add_known(choices, option,
                     choices->width == LIBNIM_WHOLE ? option.count : choices->width);
}

static nim_status add_whole(nim_choices *choices, nim_config option)
{
    if (option.count == 1) return add_known(choices, option, 1);
    return option.count == 2 ? add_known(choices, option, 2) : add_wide(choices, option);
}

static void begin_listing(nim_explorer *x)
{
    const size_t width = x->choices.width;
    x->choices.add = x->tidy || width == LIBNIM_COUNTED ? push_option
                     : width == LIBNIM_WHOLE            ? add_whole
                     : width == 1                       ? add_singles
                     : width == 2                       ? add_pairs
                                                        : add_wide;
    x->choices.count = 0;
    x->choices.status = NIM_OK;
}

static nim_entry *entry_of(const nim_explorer *x, size_t key)
{
    return nim_memo_find(&x->memo, x->keys[key], x->words);
}

/* The note on a key's piece. A value is copied to the key, to spare the next look. */
static inline uint32_t look(nim_explorer *x, size_t key)
{
    uint32_t *own = &x->keys[key].note;
    if (*own & KNOWN) return *own & ~LAST;
    const uint32_t note = entry_of(x, key)->note;
    if (note & KNOWN) *own |= note;
    x->hits += note >> 31;
    return note;
}

static uint32_t bit_of(uint32_t value)
{
    return value < SMALL ? 1U << value : 0;
}

/* Rules out what the table already shows, before any option is searched. */
static void look_over(nim_explorer *x, nim_frame *f)
{
    /* The value is at most the number of options. */
    const size_t most = x->choices.count + x->misere;
    if (most < SMALL) f->excluded |= (uint32_t)LOW >> most >> 1 << most << 1;
    for (size_t i = f->first_sum; i < x->sum_count; i++) f->excluded |= bit_of(x->sums[i]);
    uint32_t sum = 0, known = KNOWN;
    for (size_t key = f->first; key < x->key_count; key++) {
        const uint32_t note = look(x, key);
        sum ^= note & LOW;
        known &= note;
        if (!(x->keys[key].note & LAST)) continue;
        if (known) f->excluded |= bit_of(sum);
        sum = 0;
        known = KNOWN;
    }
}

static nim_status enter(nim_explorer *x, size_t key, uint64_t asked)
{
    nim_context *context = x->choices.context;
    nim_entry *entry;
    nim_heap room[64];
    nim_config piece = nim_key_position(x->keys[key], x->words, room);
    NIM_TRY(NIM_RESERVE(context, x->frames, x->depth + 1));
    NIM_TRY(nim_memo_add(&x->memo, context, x->keys[key], x->words, &entry));
    if (entry->note & OPEN)
        return NIM_FAIL(x->cause, NIM_CYCLE, 0,
                        "the game has a cycle: position %s can be reached from itself",
                        nim_briefly(piece).text);
    if (piece.heaps != room) { /* the words move as they grow */
        NIM_TRY(nim_config_copy(context, piece, &x->scratch));
        piece.heaps = x->scratch;
    }
    nim_frame *f = &x->frames[x->depth++];
    *f = (nim_frame){.key = key,
                     .word_count = x->word_count,
                     .first = x->key_count,
                     .first_sum = x->sum_count,
                     .excluded = entry->note & LOW,
                     .asked = (uint8_t)NIM_MIN(asked, SMALL),
                     .trying = SMALL,
                     .full = !x->prune};
    entry->note |= OPEN;
    begin_listing(x);
    NIM_TRY(x->list(x->user, piece, &x->choices));
    x->hits += x->sum_count - f->first_sum;
    x->choices.count += x->sum_count - f->first_sum;
    if (x->misere && x->choices.count == 0) NIM_TRY(push_sum(x, 0));
    /* Room for the next listing, which has about as many options. */
    NIM_TRY(make_room_for_sums(x, x->choices.count + 1));
    f->at = x->key_count;
    if (!f->full) look_over(x, f);
    context->work += 300 + 40 * (x->key_count - f->first) + 20 * x->choices.count +
                     4 * (x->word_count - f->word_count);
    return NIM_OK;
}

static nim_status copy_if_dense(nim_explorer *x, nim_entry key, uint32_t note)
{
    if (key.shape != (4 | NIM_PACKED) || key.bits > 2 * x->memo.entries + 16) return NIM_OK;
    if (key.bits >= x->dense_count) {
        NIM_TRY(NIM_RESERVE(x->choices.context, x->dense, (size_t)key.bits + 1));
        while (x->dense_count < key.bits) x->dense[x->dense_count++] = 0;
        x->dense_count++;
    }
    x->dense[key.bits] = note;
    return NIM_OK;
}

static nim_status leave(nim_explorer *x, uint32_t note)
{
    const nim_frame *f = &x->frames[x->depth - 1];
    if (note & KNOWN) NIM_TRY(copy_if_dense(x, x->keys[f->key], note));
    x->depth--;
    entry_of(x, f->key)->note = note;
    if (note & KNOWN) x->keys[f->key].note |= note;
    x->key_count = f->first;
    x->sum_count = f->first_sum;
    x->word_count = f->word_count;
    x->positions++;
    return NIM_OK;
}

/* The last options come first: they tend to be the smallest, which keeps the stack low. */
static nim_status step_in_full(nim_explorer *x, nim_frame *f)
{
    for (; f->at > f->first; f->at--)
        if (!(look(x, f->at - 1) & KNOWN)) return enter(x, f->at - 1, SMALL);

    const size_t most = x->key_count - f->first + x->sum_count - f->first_sum;
    NIM_TRY(NIM_ZEROED(x->choices.context, x->scratch, most / sizeof *x->scratch + 1));
    unsigned char *reached = (unsigned char *)x->scratch;
    const uint32_t *sums = x->sums;
    for (size_t i = f->first_sum, end = x->sum_count; i < end; i++)
        reached[NIM_MIN(sums[i], most)] = 1;
    uint32_t sum = 0;
    for (size_t key = f->first; key < x->key_count; key++) {
        sum ^= x->keys[key].note & LOW;
        if (!(x->keys[key].note & LAST)) continue;
        reached[NIM_MIN(sum, most)] = 1;
        sum = 0;
    }
    reached[most] = 0;
    return leave(x, KNOWN | (uint32_t)strlen((const char *)reached));
}

/* Goes a step towards whether the option at `at` has the value being tried. */
static nim_status try_option(nim_explorer *x, nim_frame *f)
{
    uint32_t sum = 0, note = KNOWN;
    size_t key = f->at, unknown = 0;
    do {
        const uint32_t found = look(x, key);
        if (found & KNOWN) {
            sum ^= found & LOW;
            continue;
        }
        if (!(note & KNOWN)) return enter(x, unknown, SMALL);
        unknown = key;
        note = found;
    } while (!(x->keys[key++].note & LAST));
    if (note & KNOWN) f->excluded |= bit_of(sum);
    else if (!(note & bit_of(sum ^ f->trying))) return enter(x, unknown, sum ^ f->trying);
    f->at = key;
    return NIM_OK;
}

static nim_status step_pruned(nim_explorer *x, nim_frame *f)
{
    if (f->excluded & bit_of(f->asked)) return leave(x, f->excluded);
    const bool testing = f->asked < SMALL && !f->capped;
    const uint8_t trying = testing ? f->asked : (uint8_t)__builtin_ctz(~f->excluded);
    if (trying == SMALL) {
        f->full = true;
        f->at = x->key_count;
        return NIM_OK;
    }
    if (f->capped && trying == f->asked) return leave(x, KNOWN | trying);
    if (trying != f->trying) f->at = f->first;
    f->trying = trying;
    if (f->at < x->key_count) return try_option(x, f);
    /* No option has this value. So it is the piece's, unless a lower one is missing too. */
    f->capped = true;
    return testing ? NIM_OK : leave(x, KNOWN | trying);
}

static nim_status run(nim_explorer *x)
{
    while (x->depth > 0) {
        nim_frame *f = &x->frames[x->depth - 1];
        NIM_TRY(f->full ? step_in_full(x, f) : step_pruned(x, f));
        NIM_TRY(nim_tick(x->choices.context, 20, x->positions, 0));
    }
    return NIM_OK;
}

static void unwind(nim_explorer *x)
{
    while (x->depth > 0) entry_of(x, x->frames[--x->depth].key)->note &= ~OPEN;
    x->key_count = x->word_count = x->sum_count = 0;
}

static bool read_answer(uint32_t note, uint64_t asked, uint64_t *value)
{
    *value = note & KNOWN ? note & LOW : NIM_ANY_VALUE;
    return note & KNOWN || (asked < SMALL && note >> asked & 1);
}

static nim_status ask(nim_explorer *x, nim_config piece, bool prune, uint64_t asked,
                      uint64_t *value)
{
    /* What the table can answer must leave a cancelled question standing. */
    const size_t key = x->key_count, word_count = x->word_count;
    NIM_TRY(nim_memo_prepare(&x->memo, x->choices.context));
    NIM_TRY(push_key(x, piece));
    x->key_count = key;
    x->word_count = word_count;
    if (read_answer(look(x, key), asked, value)) return NIM_OK;

    if (x->depth == 0 || x->prune != prune || x->frames->asked != NIM_MIN(asked, SMALL) ||
        !nim_same_key(x->keys[0], x->words, x->keys[key], x->words)) {
        unwind(x);
        x->prune = prune;
        NIM_TRY(push_key(x, piece));
        NIM_TRY(enter(x, 0, asked));
    }
    NIM_TRY(run(x));
    read_answer(look(x, 0), asked, value);
    return NIM_OK;
}

nim_status nim_explore(nim_explorer *x, nim_config piece, bool prune, uint64_t asked,
                       uint64_t *value)
{
    nim_context *context = x->choices.context;
    const nim_activity before = nim_start(context, NIM_SEARCHING);
    nim_status status;
    /* If what earlier questions left has used up the memory, this one gets a second try. */
    for (bool again = x->depth == 0 && x->memo.entries > 0;; again = false) {
        context->stopped = NIM_IDLE;
        status = ask(x, piece, prune, asked, value);
        if (status == NIM_OK || (status == NIM_CANCELLED && context->stopped != NIM_IDLE)) break;
        x->deepest = x->depth;
        if (status != NIM_LIMIT || context->limit != NIM_LIMIT_MEMORY) {
            unwind(x);
            break;
        }
        nim_explorer_forget(x);
        if (!again) break;
    }
    if (x->depth == 0) unwind(x);
    context->doing = before;
    return status;
}

void nim_explorer_init(nim_explorer *x, nim_context *context, nim_error *cause)
{
    x->choices = (nim_choices){.context = context};
    x->cause = cause;
}

void nim_explorer_forget(nim_explorer *x)
{
    nim_context *context = x->choices.context;
    nim_memo_release(&x->memo, context);
    NIM_FREE(context, x->dense);
    NIM_FREE(context, x->frames);
    NIM_FREE(context, x->keys);
    NIM_FREE(context, x->sums);
    NIM_FREE(context, x->words);
    NIM_FREE(context, x->scratch);
    x->dense_count = 0;
    x->depth = x->key_count = x->key_room = x->sum_count = x->sum_room = x->word_count = 0;
}
