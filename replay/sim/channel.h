/* A channel is one output of a tick that is hashed, recorded and compared. */
#pragma once

#include "sim/view.h"

/* In the order of precedence in a verdict. */
typedef enum rp_channel {
    RP_CHANNEL_STATE,
    RP_CHANNEL_MOMENT,
    RP_CHANNEL_FRAME,
    RP_CHANNEL_SOUND,
    RP_CHANNEL_COUNT
} rp_channel;

extern const char *const rp_channel_names[RP_CHANNEL_COUNT];

/* A set of them. */
typedef uint32_t rp_channels;
enum {
    RP_STATE_BIT = 1 << RP_CHANNEL_STATE,
    RP_MOMENT_BIT = 1 << RP_CHANNEL_MOMENT,
    RP_FRAME_BIT = 1 << RP_CHANNEL_FRAME,
    RP_SOUND_BIT = 1 << RP_CHANNEL_SOUND,
    RP_RULE_CHANNELS = RP_STATE_BIT | RP_MOMENT_BIT, /* these need no drawing */
    RP_ALL_CHANNELS = (1 << RP_CHANNEL_COUNT) - 1,
};

static inline bool rp_channels_have(rp_channels channels, rp_channel channel) {
    return (channels >> channel & 1U) != 0;
}

/* The one that takes precedence, of a set that is not empty. */
rp_channel rp_channels_first(rp_channels channels);

typedef struct rp_hashes {
    uint64_t of[RP_CHANNEL_COUNT];
    rp_channels known;
} rp_hashes;

/* Makes and hashes these outputs of the tick that has just run. Recording and every check come
 * through here, so the game's callbacks always run in one order. The state is seen through `view`,
 * and stays unknown if that has lost a field. */
rp_hashes rp_channels_hash(rp_session *session, rp_view *view, rp_channels channels);

/* Those that both know, and that differ. */
rp_channels rp_hashes_differ(const rp_hashes *expected, const rp_hashes *actual);
