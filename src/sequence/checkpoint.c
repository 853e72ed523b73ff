/* Saving and loading nim values. docs/api.md describes the format. */
#include <inttypes.h>
#include <string.h>

#include "core/error.h"
#include "sequence/sequence.h"

enum { VERSION = 1, CHUNK = 1 << 14 };

static const unsigned char magic[8] = {0x89, 'N', 'I', 'M', '\r', '\n', 0x1A, '\n'};

/* Bytes on their way in or out, with their CRC. Nothing moves after the first failure. */
typedef struct stream {
    nim_write_fn write;
    nim_read_fn read;
    void *user;
    nim_status status;
    uint32_t crc;
    uint32_t table[4][256]; /* for four bytes at a time */
    unsigned char chunk[CHUNK];
} stream;

static void open_stream(stream *s, nim_write_fn write, nim_read_fn read, void *user)
{
    *s = (stream){.write = write, .read = read, .user = user, .crc = UINT32_MAX};
    for (uint32_t byte = 0; byte < 256; byte++) {
        uint32_t crc = byte;
        for (int bit = 0; bit < 32; bit++) {
            crc = crc >> 1 ^ (crc & 1 ? 0xEDB88320U : 0);
            s->table[bit / 8][byte] = crc;
        }
    }
}

static uint64_t decode(const unsigned char *bytes, size_t width)
{
    uint64_t number = 0;
    for (size_t i = 0; i < width; i++) number |= (uint64_t)bytes[i] << 8 * i;
    return number;
}

static void encode(unsigned char *bytes, size_t width, uint64_t number)
{
    for (size_t i = 0; i < width; i++) bytes[i] = (unsigned char)(number >> 8 * i);
}

static void digest(stream *s, const unsigned char *bytes, size_t size)
{
    uint32_t crc = s->crc;
    for (; size >= 4; size -= 4, bytes += 4) {
        crc ^= (uint32_t)decode(bytes, 4);
        crc = s->table[3][crc & 255] ^ s->table[2][crc >> 8 & 255] ^ s->table[1][crc >> 16 & 255] ^
              s->table[0][crc >> 24];
    }
    for (; size > 0; size--) crc = crc >> 8 ^ s->table[0][(crc ^ *bytes++) & 255];
    s->crc = crc;
}

static void put(stream *s, const void *bytes, size_t size)
{
    if (s->status == NIM_OK && !s->write(s->user, bytes, size)) s->status = NIM_IO;
    digest(s, bytes, size);
}

static void put_number(stream *s, size_t width, uint64_t number)
{
    encode(s->chunk, width, number);
    put(s, s->chunk, width);
}

nim_status nim_sequence_save(const nim_sequence *sequence, nim_write_fn write, void *user)
{
    const nim_store *store = &sequence->store;
    const char *text = nim_rules_text(sequence->rules);
    if (!nim_is_written(sequence->rules)) return NIM_BAD_INPUT;
    size_t width = store->largest <= UINT8_MAX ? 1 : store->largest <= UINT16_MAX ? 2 : 4;
    stream s;
    open_stream(&s, write, NULL, user);
    put(&s, magic, sizeof magic);
    put_number(&s, 4, VERSION);
    put_number(&s, 4, width);
    put_number(&s, 8, store->count);
    put_number(&s, 4, strlen(text));
    put(&s, text, strlen(text));
    put_number(&s, 4, ~s.crc);
    for (size_t heap = 0; heap < store->count && s.status == NIM_OK;) {
        size_t size = 0;
        for (; size < CHUNK && heap < store->count; size += width)
            encode(s.chunk + size, width, nim_store_get(store, heap++));
        put(&s, s.chunk, size);
    }
    put_number(&s, 4, ~s.crc);
    return s.status;
}

/* Reads into the chunk. The status becomes NIM_CORRUPT if the input ends first. */
static bool get(stream *s, size_t size)
{
    for (size_t filled = 0, got; filled < size && s->status == NIM_OK; filled += got) {
        got = size - filled;
        if (!s->read(s->user, s->chunk + filled, &got) || got > size - filled) s->status = NIM_IO;
        else if (got == 0) s->status = NIM_CORRUPT;
    }
    if (s->status == NIM_OK) digest(s, s->chunk, size);
    return s->status == NIM_OK;
}

static uint64_t get_number(stream *s, size_t width)
{
    return get(s, width) ? decode(s->chunk, width) : 0;
}

static nim_status check_crc(stream *s, nim_error *error)
{
    uint32_t expected = ~s->crc;
    if (get_number(s, 4) == expected && s->status == NIM_OK) return NIM_OK;
    if (s->status == NIM_IO) return nim_plain_error(error, NIM_IO);
    return NIM_FAIL(error, NIM_CORRUPT, 0, "the checkpoint is %s",
                    s->status == NIM_OK ? "damaged: its checksum is wrong" : "cut short");
}

static nim_status get_header(stream *s, const char *rules, size_t *width, uint64_t *count,
                             nim_error *error)
{
    for (size_t i = 0; i < sizeof magic; i++)
        if (get(s, 1) && s->chunk[0] != magic[i])
            return NIM_FAIL(error, NIM_CORRUPT, 0, "this is not a libnim checkpoint");
    uint64_t version = get_number(s, 4);
    if (version > VERSION)
        return NIM_FAIL(error, NIM_MISMATCH, 0,
                        "the checkpoint has the newer format %" PRIu64 "; upgrade libnim", version);
    *width = (size_t)get_number(s, 4);
    *count = get_number(s, 8);

    char name[64] = "";
    size_t length = (size_t)get_number(s, 4);
    bool same = length == strlen(rules);
    for (size_t at = 0, size; at < length && get(s, size = NIM_MIN(length - at, CHUNK));
         at += size) {
        if (at == 0) memcpy(name, s->chunk, NIM_MIN(size, sizeof name - 1));
        same = same && memcmp(s->chunk, rules + at, size) == 0;
    }
    NIM_TRY(check_crc(s, error));
    if (version == 0 || (*width != 1 && *width != 2 && *width != 4))
        return NIM_FAIL(error, NIM_CORRUPT, 0, "the checkpoint is damaged: its header is invalid");
    if (same) return NIM_OK;
    return NIM_FAIL(error, NIM_MISMATCH, 0, "the checkpoint is of the game %s, not %.63s", name,
                    rules);
}

/* The store grows as values arrive, so a false count costs no memory. */
static nim_status get_values(stream *s, nim_context *context, size_t width, uint64_t count,
                             nim_store *store)
{
    while (store->count < count) {
        size_t batch = (size_t)NIM_MIN(count - store->count, CHUNK / width);
        if (!get(s, batch * width)) break;
        NIM_TRY(nim_store_reserve(store, context, (uint64_t)store->count + batch));
        for (size_t i = 0; i < batch; i++)
            NIM_TRY(nim_store_push(store, context, decode(s->chunk + i * width, width)));
        NIM_TRY(nim_tick(context, 10 * batch, store->count, count));
    }
    return NIM_OK;
}

static nim_status get_all(stream *s, const nim_sequence *sequence, nim_store *store,
                          nim_error *error)
{
    size_t width;
    uint64_t count;
    NIM_TRY(get_header(s, nim_rules_text(sequence->rules), &width, &count, error));
    NIM_TRY(nim_plain_error(error, get_values(s, sequence->context, width, count, store)));
    NIM_TRY(check_crc(s, error));
    if (get(s, 1))
        return NIM_FAIL(error, NIM_CORRUPT, 0,
                        "the checkpoint is damaged: it goes on past its end");
    if (s->status == NIM_IO) return nim_plain_error(error, NIM_IO);
    if (store->count > 0 && nim_store_get(store, 0) != 0)
        return NIM_FAIL(error, NIM_CORRUPT, 0, "the checkpoint is damaged: heap 0 has a value");
    return NIM_OK;
}

nim_status nim_sequence_load(nim_sequence *sequence, nim_read_fn read, void *user, nim_error *error)
{
    if (!nim_is_written(sequence->rules))
        return NIM_FAIL(error, NIM_BAD_INPUT, 0, "rules by callback have no checkpoints");
    stream s;
    open_stream(&s, NULL, read, user);
    nim_store store = {.narrow_most = sequence->store.narrow_most};
    nim_status status = get_all(&s, sequence, &store, error);
    if (status == NIM_OK && !sequence->formula && store.count > sequence->store.count) {
        nim_store old = sequence->store;
        nim_sequence_drop_engine(sequence);
        sequence->store = store;
        store = old;
    }
    nim_free(sequence->context, store.values);
    return status;
}
