/* Moving bytes through a caller's callbacks. */
#include "core/wire.h"

#include <inttypes.h>

#include "core/context.h"
#include "core/error.h"

void nim_wire_open(nim_wire *wire, nim_write_fn write, nim_read_fn read, void *user)
{
    *wire = (nim_wire){.write = write, .read = read, .user = user, .crc = UINT32_MAX};
    for (uint32_t byte = 0; byte < 256; byte++) {
        uint32_t crc = byte;
        for (int bit = 0; bit < 32; bit++) {
            crc = crc >> 1 ^ (crc & 1 ? 0xEDB88320U : 0);
            wire->table[bit / 8][byte] = crc;
        }
    }
}

static void digest(nim_wire *wire, const unsigned char *bytes, size_t size)
{
    uint32_t crc = wire->crc;
    wire->moved += size;
    for (; size >= 4; size -= 4, bytes += 4) {
        crc ^= (uint32_t)nim_decode(bytes, 4);
        crc = wire->table[3][crc & 255] ^ wire->table[2][crc >> 8 & 255] ^
              wire->table[1][crc >> 16 & 255] ^ wire->table[0][crc >> 24];
    }
    for (; size > 0; size--) crc = crc >> 8 ^ wire->table[0][(crc ^ *bytes++) & 255];
    wire->crc = crc;
}

void nim_put(nim_wire *wire, const void *bytes, size_t size)
{
    if (wire->status == NIM_OK && !wire->write(wire->user, bytes, size)) wire->status = NIM_IO;
    digest(wire, bytes, size);
}

void nim_put_number(nim_wire *wire, size_t width, uint64_t number)
{
    nim_encode(wire->chunk, width, number);
    nim_put(wire, wire->chunk, width);
}

void nim_put_words(nim_wire *wire, const uint64_t *words, size_t count)
{
    for (size_t done = 0; done < count && wire->status == NIM_OK;) {
        size_t size = 0;
        for (; size < NIM_CHUNK && done < count; size += 8)
            nim_encode(wire->chunk + size, 8, words[done++]);
        nim_put(wire, wire->chunk, size);
    }
}

void nim_put_crc(nim_wire *wire)
{
    nim_put_number(wire, 4, ~wire->crc);
}

bool nim_get(nim_wire *wire, size_t size)
{
    for (size_t filled = 0, got; filled < size && wire->status == NIM_OK; filled += got) {
        got = size - filled;
        if (!wire->read(wire->user, wire->chunk + filled, &got) || got > size - filled)
            wire->status = NIM_IO;
        else if (got == 0) wire->status = NIM_CORRUPT;
    }
    if (wire->status == NIM_OK) digest(wire, wire->chunk, size);
    return wire->status == NIM_OK;
}

uint64_t nim_get_number(nim_wire *wire, size_t width)
{
    return nim_get(wire, width) ? nim_decode(wire->chunk, width) : 0;
}

void nim_get_words(nim_wire *wire, uint64_t *words, size_t count)
{
    for (size_t done = 0; done < count;) {
        size_t batch = NIM_MIN(count - done, NIM_CHUNK / 8);
        bool got = nim_get(wire, 8 * batch);
        for (size_t i = 0; i < batch; i++)
            words[done++] = got ? nim_decode(wire->chunk + 8 * i, 8) : 0;
    }
}

nim_status nim_get_crc(nim_wire *wire, nim_error *error)
{
    uint32_t expected = ~wire->crc;
    if (nim_get_number(wire, 4) == expected && wire->status == NIM_OK) return NIM_OK;
    if (wire->status == NIM_IO) return nim_plain_error(error, NIM_IO);
    return NIM_FAIL(error, NIM_CORRUPT, 0, "the checkpoint is %s",
                    wire->status == NIM_OK ? "damaged: its checksum is wrong" : "cut short");
}

static const unsigned char magic[8] = {0x89, 'N',  'I',  0,
                                       '\r', '\n', 0x1A, '\n'}; /* 0 is the kind */

void nim_put_magic(nim_wire *wire, nim_checkpoint_kind kind, uint64_t format)
{
    for (size_t i = 0; i < sizeof magic; i++) nim_put_number(wire, 1, magic[i] ? magic[i] : kind);
    nim_put_number(wire, 4, format);
}

nim_status nim_get_magic(nim_wire *wire, nim_checkpoint_kind kind, uint64_t newest,
                         uint64_t *format, nim_error *error)
{
    const unsigned other = NIM_OF_VALUES + NIM_OF_SEARCH - kind;
    bool is_other = false;
    for (size_t i = 0; i < sizeof magic && nim_get(wire, 1); i++) {
        if (!magic[i] && wire->chunk[0] == other) is_other = true;
        else if (wire->chunk[0] != (magic[i] ? magic[i] : kind))
            return NIM_FAIL(error, NIM_CORRUPT, 0, "this is not a libnim checkpoint");
    }
    if (is_other)
        return NIM_FAIL(error, NIM_MISMATCH, 0, "the checkpoint is of %s",
                        kind == NIM_OF_SEARCH ? "nim values, not of a search"
                                              : "a search, not of nim values");
    *format = nim_get_number(wire, 4);
    if (*format <= newest) return NIM_OK;
    return NIM_FAIL(error, NIM_MISMATCH, 0,
                    "the checkpoint has the newer format %" PRIu64 "; upgrade libnim", *format);
}

void nim_put_text(nim_wire *wire, const char *text)
{
    nim_put_number(wire, 4, strlen(text));
    nim_put(wire, text, strlen(text));
    nim_put_crc(wire);
}

nim_status nim_get_text(nim_wire *wire, const char *text, nim_error *error)
{
    char name[64] = "";
    const size_t length = (size_t)nim_get_number(wire, 4);
    bool same = length == strlen(text);
    for (size_t at = 0, size; at < length && nim_get(wire, size = NIM_MIN(length - at, NIM_CHUNK));
         at += size) {
        if (at == 0) memcpy(name, wire->chunk, NIM_MIN(size, sizeof name - 1));
        same = same && memcmp(wire->chunk, text + at, size) == 0;
    }
    NIM_TRY(nim_get_crc(wire, error));
    if (same) return NIM_OK;
    return NIM_FAIL(error, NIM_MISMATCH, 0, "the checkpoint is of the game %s, not %.63s", name,
                    text);
}

nim_status nim_get_end(nim_wire *wire, nim_error *error)
{
    if (nim_get(wire, 1))
        return NIM_FAIL(error, NIM_CORRUPT, 0,
                        "the checkpoint is damaged: it goes on past its end");
    return nim_plain_error(error, wire->status == NIM_IO ? NIM_IO : NIM_OK);
}
