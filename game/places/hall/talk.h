/* A word with a regular: what they have to tell, and then their contract. */
#pragma once

#include "story/story.h"
#include "town/stroll.h"

typedef enum topic {
    TOPIC_NONE, /* nobody is talking */
    TOPIC_OFFER,
    TOPIC_PROGRESS,
    TOPIC_REWARD, /* just paid */
    TOPIC_TOMORROW,
    TOPIC_CONFIDENCE, /* the night's piece of the story */
    TOPIC_GOSSIP,
    TOPICS,
} topic;

enum { CONFIDENCE_PAGES = 2 };

typedef struct talk {
    uint8_t topic;
    uint8_t regular;
    uint8_t focus;
    contract terms; /* as shown, so that midnight cannot swap an offer under the player's hand */
    uint8_t page;   /* of a confidence */
    uint8_t gossip;
} talk;

extern const rp_type talk_type;

/* A reward that is owed is paid as soon as the talk comes to it. */
void talk_begin(talk *word, regular who, stroll *player, stage *on);

void talk_tick(talk *word, stroll *player, stage *on);

void talk_draw(canvas *screen, const talk *word, const view *seen);
