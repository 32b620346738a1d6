/* The pictures that show a divergence. */
#pragma once

#include "check/batch.h"

/* A demo keeps only the hash of a frame, so the expected picture must come from somewhere. */
typedef enum rp_provenance {
    RP_FROM_NOWHERE,
    RP_FROM_REFERENCE,
    RP_FROM_STATE, /* drawn now from the recorded state, and it has the recorded hash */
    RP_FROM_CAPTURE,
} rp_provenance;

typedef struct rp_diff_images {
    uint32_t tick;
    rp_provenance provenance;
    rp_image expected, actual; /* the caller frees both */
} rp_diff_images;

/* Runs the game. A crash is shown by the frame before it alone. Fails if not even the actual frame
 * can be had. */
bool rp_diff_images_make(const rp_runtime *runtime, const rp_finding *finding,
                         const char *reference, rp_diff_images *images, rp_error *error);
