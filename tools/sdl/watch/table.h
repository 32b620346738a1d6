/* The field table of a shape. An array of arrays, an enum and a pointer each need a wrapper, which
 * schema/value.h describes. */
#pragma once

#include "watch/shape.h"

enum { MOST_TEXT = 255 }; /* characters that are read through a pointer */

/* The start of an enum or a followed pointer. Its list holds an integer that is no enumerator, or
 * what is pointed to. */
typedef struct wrapper_head {
    uint16_t tag, length;
} wrapper_head;

typedef enum pointer_tag { POINTER_NULL, POINTER_UNREADABLE, POINTER_SET } pointer_tag;

/* Sets the field of the shape and of all its parts. Fails if the value would be too large. */
bool table_lay_out(shape *laid);

/* The same for a struct whose parts have their fields already. */
bool table_lay_out_struct(shape *laid);

void table_free(struct shape_table *table);

/* Where the list of a wrapper begins. */
static inline size_t table_list_offset(const shape *wrapper) {
    return wrapper->field.type->fields[1].offset;
}
