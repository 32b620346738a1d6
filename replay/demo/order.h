/* One timed line of a script or an input log, to and from text. */
#ifndef RP_DEMO_ORDER_H
#define RP_DEMO_ORDER_H

#include "core/condition.h"

enum { RP_MOST_WORDS = 8 };

typedef enum rp_order_kind {
    RP_ORDER_INPUT,
    RP_ORDER_CAPTURE,
    RP_ORDER_EXPECT,
    RP_ORDER_UNTIL,
    RP_ORDER_END,
} rp_order_kind;

typedef struct rp_order {
    rp_order_kind kind;
    uint32_t tick;
    bool relative;
    rp_event events[3]; /* a click is a point, a press and a release */
    uint32_t event_count;
    rp_word name; /* of a capture */
    rp_condition condition;
    uint32_t within;

    /* The names in a line of input as it has them, which may be aliases: "jump", "level hard". */
    rp_word names;
    const char *unknown; /* "control", "axis" or "setting", if this build has no such one */
} rp_order;

/* `words` start with the tick. `count` may be past RP_MOST_WORDS, of which there are no more. After
 * a failure that sets `unknown`, the order is still good for rp_order_line. */
bool rp_order_parse(const rp_runtime *runtime, char *const *words, uint32_t count, rp_order *order,
                    rp_error *error);

/* A log's line, with its newline. Digests cover this spelling, whatever the file has. */
typedef struct rp_log_line {
    char text[192];
} rp_log_line;

rp_log_line rp_event_line(const rp_runtime *runtime, uint32_t tick, const rp_event *event);
rp_log_line rp_order_line(const rp_order *order, uint32_t event); /* with the order's own names */
rp_log_line rp_end_line(uint32_t tick);
uint64_t rp_line_digest(uint64_t digest, const rp_log_line *line);

/* The digest of the opening line "set NAMES". */
uint64_t rp_set_line_digest(const char *names);

/* Adds the lines that open a log to `text`, if that is not NULL, and gives their digest. */
uint64_t rp_opening_lines(const rp_runtime *runtime, const rp_opening *opening, rp_buffer *text);

#endif
