/* What every object carries: its options, the memory it holds, and the pace of its callbacks. */
#ifndef LIBNIM_CORE_CONTEXT_H
#define LIBNIM_CORE_CONTEXT_H

#include <nim/options.h>
#include <nim/status.h>
#include <string.h>

#define NIM_MIN(a, b) ((a) < (b) ? (a) : (b))
#define NIM_MAX(a, b) ((a) > (b) ? (a) : (b))
#define NIM_COUNT(array) (sizeof(array) / sizeof((array)[0]))

/* Returns from the calling function unless the call succeeds. */
#define NIM_TRY(call)                      \
    do {                                   \
        nim_status tried = (call);         \
        if (tried != NIM_OK) return tried; \
    } while (0)

enum { NIM_MAX_THREADS = 64 };

typedef enum nim_activity {
    NIM_IDLE,
    NIM_SEARCHING,
    NIM_COMPUTING, /* nim values, or their period */
    NIM_STREAMING, /* the same, without holding them */
    NIM_GROWING,   /* a misere quotient */
    NIM_SEEKING,   /* a move */
    NIM_SIEVING,   /* for losing heaps */
    NIM_LISTING,   /* losing positions, or counting them */
    NIM_TABULATING,
    NIM_GRAPHING,
    NIM_DRAWING, /* a plot */
    NIM_LOADING,
    NIM_SUMMARIZING
} nim_activity;

/* For work that keeps nothing at a cancel: the next try goes twice as far before it ticks. */
typedef struct nim_patience {
    uint64_t spent, excused;
} nim_patience;

/* Ends one try, and returns its status. */
static inline nim_status nim_end_try(nim_patience *patience, nim_status status)
{
    *patience = (nim_patience){.excused = status == NIM_CANCELLED ? 2 * patience->spent : 0};
    return status;
}

/* What a layer above an object keeps in that object's memory, only for speed. */
typedef struct nim_guest {
    void (*dismiss)(struct nim_guest *guest); /* frees it */
} nim_guest;

typedef struct nim_context {
    nim_options options; /* with the defaults filled in */
    size_t held;         /* bytes allocated and not freed */
    uint64_t work;       /* in all */
    uint64_t called_at;  /* the work at the last progress call */

    uint64_t turn_end; /* unless 0, the work from which a tick cancels, so that a turn ends */
    bool ran_out;      /* whether that was the cause of the last cancel */
    uint64_t due_at;   /* the work before which a tick has nothing to do */

    nim_activity doing;
    nim_error
        *helper_cause; /* only in a thread's own context, which has no memory: why it failed */
    bool frugal;       /* whether computing must do without slack, and tables that only buy speed */

    /* Frees all that the owner keeps only for speed; see NIM_WITH_ROOM. May be NULL. */
    void (*reclaim)(struct nim_context *context);
    nim_guest *guest;        /* which that dismisses too; may be NULL */
    unsigned depth;          /* of the calls with room that are under way */
    nim_status first_status; /* of the first try, for the macro to return */
    bool reclaimed;          /* whether the outermost has had memory reclaimed */
    bool wants_retry;        /* whether it has failed on purpose, to be tried again after that */
    nim_patience patience;   /* each outermost call is one try of it */

    nim_activity stopped; /* by the last limit or cancel */
    nim_limit limit;      /* the last that was met */
    uint64_t verified;    /* the last heap of the quotient that was last worked on */
} nim_context;

/* Copies a caller's struct that begins with its size over a zeroed one. False if the size is bad,
 * or a field that this version lacks is set. */
bool nim_copy_sized(void *own, size_t own_size, const void *given);

nim_status nim_context_init(nim_context *context, const nim_options *options);

/* Returns the activity before, which the caller restores afterwards. */
static inline nim_activity nim_start(nim_context *context, nim_activity activity)
{
    nim_activity before = context->doing;
    context->doing = activity;
    return before;
}

/* Every NIM_LIMIT of a solver comes from here, so that its message can name the limit. */
static inline nim_status nim_exceed(nim_context *context, nim_limit limit)
{
    context->stopped = context->doing;
    context->limit = limit;
    return NIM_LIMIT;
}

/* Memory comes in blocks that know their own size, so a growing array is a bare pointer that
 * starts as NULL. These macros take that pointer by name, and leave it as it was on failure. */

/* Makes room for at least `count` items, keeping the contents. Growth is amortized. */
#define NIM_RESERVE(context, array, count) NIM_RESERVE_SIZED(context, array, count, sizeof *(array))
#define NIM_RESERVE_SIZED(context, array, count, item_size) \
    nim_reserve(context, array, (void *)&(array), count, item_size)

/* Makes room for `count` items and zeroes them. */
#define NIM_ZEROED(context, array, count) \
    nim_zeroed(context, (void *)&(array), count, sizeof *(array))

#define NIM_FREE(context, array) (nim_free(context, array), (array) = NULL)

typedef struct nim_block_header {
    _Alignas(max_align_t) size_t size; /* of the whole block, with this header */
} nim_block_header;

/* The bytes that a growing array has room for. */
static inline size_t nim_room_in(const void *array)
{
    const nim_block_header *items = array;
    return items ? items[-1].size - sizeof *items : 0;
}

nim_status nim_enlarge(nim_context *context, void *pointer, uint64_t count, size_t item_size);

static inline nim_status nim_reserve(nim_context *context, const void *array, void *pointer,
                                     uint64_t count, size_t item_size)
{
    if (array && count <= nim_room_in(array) / item_size) return NIM_OK;
    return nim_enlarge(context, pointer, count, item_size);
}

nim_status nim_zeroed(nim_context *context, void *pointer, uint64_t count, size_t item_size);

/* For a large array that has not been touched: small pages would cost many faults and TLB misses.
 */
void nim_use_huge_pages(void *array);

/* Gives back the room past `count` items, if the allocator will take it. */
void nim_trim(nim_context *context, void *pointer, size_t count, size_t item_size);

/* The context may lie inside the block. */
void nim_free(nim_context *context, void *block);

/* Allocation never frees or moves another block. Instead each public call that may meet the memory
 * limit does its work through this. If the limit is met, the work first returns all the way, so
 * that nothing in the library holds a pointer. Only then is memory reclaimed, and the call made
 * again. */
#define NIM_WITH_ROOM(context, call) \
    ((context)->depth++,             \
     nim_end_call(context, nim_has_made_room(context, call) ? (call) : (context)->first_status))

static inline void nim_dismiss_guest(nim_context *context)
{
    if (context->guest) context->guest->dismiss(context->guest);
    context->guest = NULL;
}

/* The guest that this function dismisses. If there is another it goes, and this is NULL. */
static inline void *nim_guest_with(nim_context *context, void (*dismiss)(nim_guest *guest))
{
    if (context->guest && context->guest->dismiss != dismiss) nim_dismiss_guest(context);
    return context->guest;
}

bool nim_has_made_room(nim_context *context, nim_status status);

static inline nim_status nim_end_call(nim_context *context, nim_status status)
{
    if (--context->depth > 0) return status;
    /* After a cancel the same call goes on, and must not lose its work to a second reclaiming. */
    if (status != NIM_CANCELLED) context->reclaimed = context->wants_retry = false;
    return nim_end_try(&context->patience, status);
}

/* Whether work that has met the memory limit should now do with less. If not, this records that a
 * second try is wanted, and the work gives NIM_LIMIT. */
static inline bool nim_must_economize(nim_context *context)
{
    context->wants_retry = context->depth > 0 && !context->reclaimed;
    return !context->wants_retry;
}

/* The part of a tick that is seldom due. */
nim_status nim_tick_due(nim_context *context, uint64_t done, uint64_t total);

/* Counts `work`, in rough processor cycles, and calls the progress callback every few million.
 *
 * A call must finish even if it is cancelled at every tick and made again. So tick only after work
 * whose result is stored where the next call will find it, and never do over what was ticked. */
static inline nim_status nim_tick(nim_context *context, uint64_t work, uint64_t done,
                                  uint64_t total)
{
    context->work += work;
    return context->work < context->due_at ? NIM_OK : nim_tick_due(context, done, total);
}

/* A turn lets one method work for so many cycles, and then cancels it, so that another can try.
 * Turns may nest. */
typedef struct nim_turn {
    uint64_t start, end, outer_end;
} nim_turn;

nim_turn nim_begin_turn(nim_context *context, uint64_t cycles);

/* Whether `status` is the cancel by which this turn ran out. */
bool nim_end_turn(nim_context *context, nim_turn turn, nim_status status);

static inline nim_status nim_tick_patiently(nim_context *context, nim_patience *patience,
                                            uint64_t work, uint64_t done, uint64_t total)
{
    patience->spent += work;
    return patience->spent > patience->excused ? nim_tick(context, work, done, total) : NIM_OK;
}

/* Zeroes `size` bytes from `*cleared` on, and ticks, for a block that would take long. */
nim_status nim_clear(nim_context *context, void *block, size_t size, size_t *cleared,
                     uint64_t done);

#endif
