/* Furniture, as a few upright solids with pictures on their faces. */
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef enum shape {
    SHAPE_BOX,
    SHAPE_SLAB,   /* a box whose back mirrors its front, like the two side faces of a car */
    SHAPE_ROUND,  /* a drum, or with unequal sides a table with round ends */
    SHAPE_CUTOUT, /* a flat picture that turns to the viewer, for what looks alike all round */
    SHAPE_HALO,   /* the glare of a lamp, centred at `bottom` */
    SHAPE_PERSON, /* someone standing, seen from one of eight sides */
} shape;

/* In centimetres from the middle of its cell, for a model that faces south. */
typedef struct part {
    shape shape;
    int16_t x, y, width, depth;
    int16_t bottom, top;
    /* Art. Every facet of a round part shows `side`; `top_face` is for top and underside. */
    uint8_t front, side, top_face;
} part;

typedef struct model {
    const part *parts;
    size_t part_count;
} model;

/* At file scope: MODEL({SHAPE_BOX, ...}, {SHAPE_ROUND, ...}) */
#define MODEL(...)                                                                                 \
    { (const part[]){__VA_ARGS__}, sizeof((const part[]){__VA_ARGS__}) / sizeof(part) }
