/* A thread that does slow work, in order, so that no frame waits for a disk. */
#ifndef RP_OS_BACKGROUND_H
#define RP_OS_BACKGROUND_H

#include "core/error.h"

typedef struct rp_background rp_background;

/* Owns its context. A message left in `news` is passed on, as a failure unless it is RP_OK. */
typedef void rp_task(void *context, rp_error *news);

rp_background *rp_background_new(void);

/* Finishes every task first. */
void rp_background_free(rp_background *background);

void rp_background_add(rp_background *background, rp_task *task, void *context);

bool rp_background_is_idle(rp_background *background);
void rp_background_wait(rp_background *background);

/* Takes the oldest message of a finished task, if there is one. */
bool rp_background_take_news(rp_background *background, rp_error *news);

#endif
