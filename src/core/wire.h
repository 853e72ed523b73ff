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

#endif
