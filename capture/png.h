/* PNG files in memory. */
#pragma once

#include "capture/image.h"

typedef struct rp_png_fault {
    char cause[160];
} rp_png_fault;

/* The caller frees the result. Aborts when memory runs out. */
uint8_t *rp_png_encode(const rp_image *image, size_t *size);

/* Gives a true-colour image whose top byte is alpha. Samples are taken as stored: gamma and
 * colour profiles are ignored, so saving a file again does not change what it shows. */
bool rp_png_decode(const uint8_t *bytes, size_t size, rp_image *image, rp_png_fault *fault);
