/* Questions and progress bars. Each is a screen, and tells the one below how it ended. */
#pragma once

#include "sdl/screen.h"

typedef struct rp_question {
    const char *title, *text;
    const char *yes, *no; /* what Enter and Escape do; there may be no `yes` */
    void (*answered)(rp_screen *asker, bool yes); /* closing the window is no */
    uint32_t seconds;                             /* after which the answer is no; 0 waits */
} rp_question;

void rp_dialog_ask(rp_app *app, rp_question question);

/* Work that the user can stop. `step` does a little, and says how far it is. `end` gets NULL if all
 * was done, and an error of RP_OK if it was stopped. */
typedef struct rp_slow_work {
    const char *title;
    rp_progress (*step)(void *context, uint32_t *done, uint32_t *total, rp_error *error);
    void (*end)(void *context, const rp_error *error);
    void *context;
} rp_slow_work;

void rp_dialog_work(rp_app *app, rp_slow_work work);
