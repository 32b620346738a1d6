/* A small game whose state can be worked out by hand, and whose build a test can change. */
#ifndef COUNTER_COUNTER_H
#define COUNTER_COUNTER_H

#include "demo/run.h"
#include "os/folder.h"
#include "os/guard.h"
#include "support/check.h"

enum { COUNTER_ADD, COUNTER_SAVE, COUNTER_DIE, COUNTER_PEEK, COUNTER_REPLAYS, COUNTER_OPTIONS };

typedef struct counter {
    uint32_t ticks;
    uint32_t total; /* ticks on which `add` was held */
    uint32_t spare;
} counter;

typedef enum counter_fault {
    NO_FAULT,
    MISCOUNTS,
    MISDRAWS,
    MISPLAYS,
    MISSAVES,
    ENDS_EARLY,
    CRASHES,
    CRASHES_DRAWING,
    OVERFLOWS_STACK,
    HANGS,
} counter_fault;

typedef enum counter_schema { USUAL_FIELDS, RENAMED_FIELD } counter_schema;

typedef struct counter_build {
    counter_fault fault;
    uint32_t tick; /* of the fault */
    counter_schema schema;
    const char *version;
    bool saves_ticks; /* so that there is progress to lose */
} counter_build;

/* The folder of the test in hand, and how many ticks the game has run in it. */
extern rp_path counter_folder;
extern uint64_t counter_ticks_run;

/* Replaces the last build, which nothing may still be using. */
rp_guard counter_rebuild(counter_build build);

/* Records a script into a new folder, and gives the paths of its demos. */
rp_strings counter_record(const char *name, const char *script);

rp_path counter_path(const char *name);
void counter_write(const char *name, const char *text);

int counter_set_up(void **unused);
int counter_tear_down(void **unused);

#define COUNTER_TEST(name) cmocka_unit_test_setup_teardown(name, counter_set_up, counter_tear_down)

#endif
