/* Bytes on their way into or out of a checkpoint, with their CRC. Numbers are little-endian.
 * Nothing moves after the first failure. */
#ifndef LIBNIM_CORE_WIRE_H
#define LIBNIM_CORE_WIRE_H

#include <nim/sequence.h>

enum { NIM_CHUNK = 1 << 14 };

typedef struct nim_wire {
    nim_write_fn write;
    nim_read_fn read;
    void *user;
    nim_status status; /* NIM_CORRUPT if the input ended too soon */
    uint64_t moved;    /* bytes */
    uint32_t crc;
    uint32_t table[4][256]; /* for four bytes at a time */
    unsigned char chunk[NIM_CHUNK];
} nim_wire;

static inline uint64_t nim_decode(const unsigned char *bytes, size_t width)
{
    uint64_t number = 0;
    for (size_t i = 0; i < width; i++) number |= (uint64_t)bytes[i] << 8 * i;
    return number;
}

static inline void nim_encode(unsigned char *bytes, size_t width, uint64_t number)
{
    for (size_t i = 0; i < width; i++) bytes[i] = (unsigned char)(number >> 8 * i);
}

void nim_wire_open(nim_wire *wire, nim_write_fn write, nim_read_fn read, void *user);

void nim_put(nim_wire *wire, const void *bytes, size_t size);
void nim_put_number(nim_wire *wire, size_t width, uint64_t number);
void nim_put_words(nim_wire *wire, const uint64_t *words, size_t count);
void nim_put_crc(nim_wire *wire);

/* Reads into the chunk. */
bool nim_get(nim_wire *wire, size_t size);

/* These give 0 after a failure. */
uint64_t nim_get_number(nim_wire *wire, size_t width);
void nim_get_words(nim_wire *wire, uint64_t *words, size_t count);

/* Reports a wrong CRC, or any failure before it. */
nim_status nim_get_crc(nim_wire *wire, nim_error *error);

/* A checkpoint begins with a magic word, which tells its kind, and its format. */
typedef enum nim_checkpoint_kind { NIM_OF_VALUES = 'M', NIM_OF_SEARCH = 'S' } nim_checkpoint_kind;

void nim_put_magic(nim_wire *wire, nim_checkpoint_kind kind, uint64_t format);
nim_status nim_get_magic(nim_wire *wire, nim_checkpoint_kind kind, uint64_t newest,
                         uint64_t *format, nim_error *error);

/* Its header ends with the game's text, and a CRC. Any other text is NIM_MISMATCH. */
void nim_put_text(nim_wire *wire, const char *text);
nim_status nim_get_text(nim_wire *wire, const char *text, nim_error *error);

/* Refuses any more input. */
nim_status nim_get_end(nim_wire *wire, nim_error *error);

#endif
