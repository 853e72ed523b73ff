/* The flow and the histogram, as sections of a checkpoint. docs/formats.md describes them. */
#ifndef LIBNIM_HEAP_SEQUENCE_STREAM_SECTIONS_H
#define LIBNIM_HEAP_SEQUENCE_STREAM_SECTIONS_H

#include "core/wire.h"
#include "heap/sequence/stream/flow.h"
#include "heap/sequence/stream/histogram.h"

void nim_flow_put(const nim_flow *flow, nim_wire *wire);
void nim_histogram_put(const nim_histogram *histogram, nim_wire *wire);

/* These give NIM_CORRUPT for what cannot be so. The caller frees what they make, whatever the
 * status. The sequence must hold the file's `held` values. */
nim_status nim_flow_get(nim_sequence *sequence, nim_wire *wire, uint64_t held, nim_flow **flow);
nim_status nim_histogram_get(nim_context *context, nim_wire *wire, nim_histogram **histogram);

#endif
