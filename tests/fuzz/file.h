/* A checkpoint in memory. */
#ifndef TESTS_FUZZ_FILE_H
#define TESTS_FUZZ_FILE_H

#include "fuzz.h"

typedef struct file {
    uint8_t bytes[1 << 15];
    size_t size, at;
} file;

static inline bool read_file(void *user, void *bytes, size_t *size)
{
    file *f = user;
    if (*size > f->size - f->at) *size = f->size - f->at;
    memcpy(bytes, f->bytes + f->at, *size);
    f->at += *size;
    return true;
}

static inline void append(file *f, const void *bytes, size_t size)
{
    memcpy(f->bytes + f->size, bytes, size);
    f->size += size;
}

static inline void append_number(file *f, uint64_t number, size_t width)
{
    for (size_t i = 0; i < width; i++) f->bytes[f->size++] = (uint8_t)(number >> 8 * i);
}

static inline void append_crc(file *f)
{
    uint32_t crc = UINT32_MAX;
    for (size_t i = 0; i < 8 * f->size; i++)
        crc = crc >> 1 ^ ((crc ^ f->bytes[i / 8] >> i % 8) & 1 ? 0xEDB88320U : 0);
    append_number(f, ~crc, 4);
}

#endif
