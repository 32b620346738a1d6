/* From a type's debug information to its shape. Nothing here may depend on which compiler wrote
 * that, or a demo would verify on one build alone. */
#pragma once

#include "watch/debug_info.h"
#include "watch/shape.h"

enum { MOST_MEMBERS = 4096 }; /* that a schema allows a struct or an enum */

typedef struct type_reader {
    const debug_info *info;
    uint64_t parts_made;
    uint32_t nesting;
    bool is_too_large; /* in which case the shape is only fit to be freed */
} type_reader;

/* The shape of the type that `typed` has, such as a variable or a member, following at most `hops`
 * pointers in a row. */
shape type_shape(type_reader *reader, Dwarf_Die typed, uint32_t hops);

/* For type_shape, of a struct, class or union that is defined. */
shape record_shape(type_reader *reader, Dwarf_Die record, uint32_t hops);
