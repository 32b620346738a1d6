#include "sim/channel.h"

#include "capture/hash.h"

const char *const rp_channel_names[RP_CHANNEL_COUNT] = {"state", "moment", "frame", "sound"};

rp_channel rp_channels_first(rp_channels channels) {
    rp_channel first = RP_CHANNEL_STATE;
    while (first + 1 < RP_CHANNEL_COUNT && !rp_channels_have(channels, first)) {
        first++;
    }
    return first;
}

static uint64_t hash_moments(const rp_moments *moments) {
    rp_buffer encoded = {0};
    rp_moments_encode(*moments, &encoded);
    const uint64_t hash = encoded.size > 0 ? rp_hash(encoded.bytes, encoded.size, 0) : 0;
    rp_buffer_free(&encoded);
    return hash;
}

rp_hashes rp_channels_hash(rp_session *session, rp_view *view, rp_channels channels) {
    rp_hashes hashes = {.known = channels};
    if (rp_channels_have(channels, RP_CHANNEL_MOMENT)) {
        hashes.of[RP_CHANNEL_MOMENT] = hash_moments(&session->store.moments);
    }
    if (rp_channels_have(channels, RP_CHANNEL_SOUND)) {
        hashes.of[RP_CHANNEL_SOUND] =
            rp_sound_hash(rp_span_of(&rp_session_listen(session)->encoded));
        hashes.known ^= rp_session_sound_is_exact(session) ? 0 : RP_SOUND_BIT;
    }
    if (rp_channels_have(channels, RP_CHANNEL_FRAME)) {
        rp_session_draw(session);
        hashes.of[RP_CHANNEL_FRAME] = rp_session_frame_hash(session);
    }
    if (rp_view_lost(view) != NULL) {
        hashes.known &= ~(rp_channels)RP_STATE_BIT;
    } else if (rp_channels_have(channels, RP_CHANNEL_STATE)) {
        hashes.of[RP_CHANNEL_STATE] = rp_view_hash(view, session);
    }
    return hashes;
}

rp_channels rp_hashes_differ(const rp_hashes *expected, const rp_hashes *actual) {
    rp_channels differing = 0;
    for (rp_channel channel = 0; channel < RP_CHANNEL_COUNT; channel++) {
        differing |= (rp_channels)(expected->of[channel] != actual->of[channel]) << channel;
    }
    return differing & expected->known & actual->known;
}
