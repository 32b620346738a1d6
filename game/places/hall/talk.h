/* A word with a regular: the offer, the progress, the reward. */
#pragma once

#include "town/stroll.h"

typedef enum topic {
    TOPIC_NONE, /* nobody is talking */
    TOPIC_OFFER,
    TOPIC_PROGRESS,
    TOPIC_REWARD, /* just paid */
    TOPIC_TOMORROW,
} topic;

typedef struct talk {
    uint8_t topic;
    uint8_t regular;
    uint8_t focus;
    contract terms; /* as shown, so that midnight cannot swap an offer under the player's hand */
} talk;

extern const rp_type talk_type;

/* Pays at once if the regular owes a reward. */
void talk_begin(talk *word, regular who, stroll *player, stage *on);

void talk_tick(talk *word, stroll *player, stage *on);

void talk_draw(canvas *screen, const talk *word, const view *seen);
