/* Going through positions in dictionary order, on wheels that are each bound to the one before. */
#ifndef LIBNIM_GAME_ODOMETER_H
#define LIBNIM_GAME_ODOMETER_H

#include "heap/solver/losses/losses.h"

/* How a heap stands to the one before. */
typedef enum nim_order {
    NIM_ANY_ORDER,
    NIM_ASCENDING,
    NIM_RISING, /* strictly */
    NIM_DESCENDING,
    NIM_FIXED /* it is no heap, but the length of a part or a component */
} nim_order;

/* The positions of a game that are worth going through. */
typedef struct nim_layout {
    nim_order order;
    size_t least_rows, most_rows; /* 0 for no bound */
} nim_layout;

/* All zeros but for the first two fields and the region's heaps to begin with. */
typedef struct nim_odometer {
    nim_context *context;
    nim_error *cause;
    nim_region region; /* its `rows` is the number of wheels */
    nim_order *orders;
    nim_heap *heaps;
    bool ended;
    nim_seek seek; /* for whoever turns the last wheel on; zeroed at each step */
} nim_odometer;

nim_status nim_add_wheel(nim_odometer *odometer, nim_order order, nim_heap heap);

/* Adds the wheels of a position of so many rows, or with 0 of as few as there can be. */
nim_status nim_add_rows(nim_odometer *odometer, size_t rows, nim_layout layout, size_t width,
                        const char *game);

/* These go to the first position and to the next, or set `ended`. */
void nim_odometer_start(nim_odometer *odometer);
void nim_odometer_advance(nim_odometer *odometer);

void nim_odometer_release(nim_odometer *odometer);

#endif
