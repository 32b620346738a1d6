/* One timed line of a script or an input log, to and from text. */
#pragma once

#include "format/typed_text.h"
#include "sim/condition.h"

enum { RP_MOST_WORDS = RP_MOST_CONDITION_WORDS + 4 };

typedef enum rp_script_line_kind {
    RP_LINE_INPUT,
    RP_LINE_CAPTURE,
    RP_LINE_EXPECT,
    RP_LINE_UNTIL,
    RP_LINE_END,
} rp_script_line_kind;

typedef struct rp_script_line {
    rp_script_line_kind kind;
    uint32_t tick;
    bool relative;
    uint32_t event_count; /* see rp_script_line_event */
    rp_event events[3];   /* a click is a point, a press and a release */
    rp_typed_text typed;  /* instead of them */
    rp_word name;         /* of a capture */
    rp_condition condition;
    uint32_t within;

    /* The names in a line of input as it has them, which may be aliases: "jump", "level hard". */
    rp_word names;
    const char *unknown; /* "control", "axis" or "setting", if this build has no such one */
} rp_script_line;

rp_event rp_script_line_event(const rp_script_line *line, uint32_t index);

/* As rp_split_words, with room for RP_MOST_WORDS and without the comment. All that follows `text`
 * is one word. */
uint32_t rp_script_line_split(char *text, char **words);

/* `words` start with the tick. `count` may be past RP_MOST_WORDS, of which there are no more. After
 * a failure that sets `unknown`, the line is still good for rp_script_line_text. */
bool rp_script_line_parse(const rp_runtime *runtime, char *const *words, uint32_t count,
                          rp_script_line *line, rp_error *error);

/* A condition as a command line has it. Any failure is one of usage, and names the flag. */
bool rp_condition_parse_option(const rp_runtime *runtime, const char *flag, const char *text,
                               rp_condition *condition, rp_error *error);

/* A log's line, with its newline. Digests cover this spelling, whatever the file has. */
typedef struct rp_log_line {
    char text[192];
} rp_log_line;

rp_log_line rp_event_line(const rp_runtime *runtime, uint32_t tick, const rp_event *event);
rp_log_line rp_script_line_text(const rp_script_line *line,
                                uint32_t event); /* with the line's own names */
rp_log_line rp_end_line(uint32_t tick);
uint64_t rp_line_digest(uint64_t digest, const rp_log_line *line);

/* For people: the line of the first event, which takes in any text that follows text. Returns how
 * many events it stands for. */
uint32_t rp_events_line(const rp_runtime *runtime, uint32_t tick, const rp_event *events,
                        uint32_t count, rp_log_line *line);

/* The digest of the opening line "set NAMES". */
uint64_t rp_set_line_digest(const char *names);

/* Adds the lines that open a log to `text`, if that is not NULL, and gives their digest. */
uint64_t rp_start_params_lines(const rp_runtime *runtime, const rp_start_params *params,
                               rp_buffer *text);
