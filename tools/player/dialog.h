/* The window's own messages. */
#ifndef RP_PLAYER_DIALOG_H
#define RP_PLAYER_DIALOG_H

#include "player/window.h"

typedef struct rp_question {
    const char *title, *text;
    const char *yes, *no;   /* what Enter and Escape do; there may be no `yes` */
    uint32_t seconds;       /* after which the answer is no; 0 waits */
    const rp_image *behind; /* optional */
} rp_question;

/* Waits for an answer by key, click or controller. Closing the window is no. What is already on
 * the overlay stays behind it. */
bool rp_dialog_ask(rp_window *window, rp_question question);

/* Shows a line while something slow goes on. */
void rp_dialog_busy(rp_window *window, const char *text);

typedef struct rp_meter {
    rp_window *window;
    const char *title;
    const rp_image *behind; /* optional */
    uint64_t next_showing;
} rp_meter;

/* Shows progress, a few times a second at most. Fails when the user stops it. */
bool rp_meter_show(rp_meter *meter, uint32_t done, uint32_t total, rp_error *error);

/* A message over the game, which goes by itself. */
typedef struct rp_toast {
    rp_error news;
    uint64_t until;
} rp_toast;

void rp_toast_show(rp_toast *toast, const rp_error *news);
void rp_toast_draw(const rp_toast *toast, rp_overlay *overlay);

#endif
