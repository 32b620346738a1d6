/* A demo as a video, made by ffmpeg from a pipe of frames and a pipe of sound, or as a WAV file. */
#ifndef RP_WATCH_VIDEO_H
#define RP_WATCH_VIDEO_H

#include "demo/demo.h"
#include "os/guard.h"

typedef struct rp_video {
    const char *path; /* its ending chooses the format; "-" is Matroska on standard output */
    uint32_t first, last;
    uint32_t scale;
    rp_guard guard;
    bool as_recorded; /* take the sound from the trace, and fail if that does not have it all */

    /* Hears of each frame, and stops the export by failing. Not needed for a WAV file. */
    bool (*progress)(void *context, uint32_t done, uint32_t total, rp_error *error);
    void *context;

    /* Set by the export, if the state was not the recorded one. */
    bool strayed;
    uint32_t strayed_tick;
} rp_video;

bool rp_video_check_path(const char *path, rp_error *error);

/* Whether the file is of the kind that its name asks for. */
bool rp_video_is_there(const char *path);

/* Replays from the start, as `shot` does. A file at the path is replaced only by a whole video. */
bool rp_video_export(const rp_demo *demo, rp_video *video, rp_error *error);

#endif
