#include "watch/video.h"

#include "core/memory.h"
#include "demo/playback.h"
#include "os/folder.h"
#include "os/program.h"
#include "os/system.h"
#include "watch/mixer.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_ARGUMENTS = 80,
    PIXEL_SIZE = 3,
    LEAD_IN_SECONDS = 10, /* of sound, so that one which began before the first frame is heard */
};

/* 4:2:0 needs even sides, and players guess the colours of a video that does not name them. */
#define FOR_PLAYERS                                                                                \
    "-vf pad=ceil(iw/2)*2:ceil(ih/2)*2,scale=out_color_matrix=bt709 -pix_fmt yuv420p "             \
    "-colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1 "

typedef struct format {
    const char *ending;
    bool has_sound;
    const char *arguments;
} format;

static const format formats[] = {
    {".mkv", true, "-c:v libx264rgb -qp 0 -preset superfast -c:a flac -f matroska"},
    {".mp4", true,
     FOR_PLAYERS "-c:v libx264 -crf 16 -preset veryfast -c:a aac -movflags +faststart -f mp4"},
    {".webm", true,
     FOR_PLAYERS "-c:v libvpx-vp9 -crf 24 -b:v 0 -deadline realtime -cpu-used 6 -row-mt 1 "
                 "-c:a libopus -f webm"},
    /* A GIF cannot show 60 frames a second. One palette for all would hold them all in memory. */
    {".gif", false,
     "-vf fps=30,split[a][b];[a]palettegen=stats_mode=single[p];[b][p]paletteuse=new=1:dither=none "
     "-f gif"},
};

/* Picture and sound each replay the demo, so neither has to be stored until ffmpeg wants it. */
typedef struct track {
    const rp_demo *demo;
    rp_video *video;
    rp_playback *playback;
    uint32_t tick; /* the next to hand over */
    rp_mixer mixer;
    int16_t *samples;
    rp_buffer bytes;
} track;

static bool is_standard_output(const char *path) {
    return strcmp(path, "-") == 0;
}

static const format *format_of(const char *path) {
    const char *ending = is_standard_output(path) ? ".mkv" : strrchr(path, '.');
    for (size_t i = 0; ending != NULL && i < RP_COUNT(formats); i++) {
        if (rp_text_alike(ending, formats[i].ending)) {
            return &formats[i];
        }
    }
    return NULL;
}

bool rp_video_check_path(const char *path, rp_error *error) {
    return format_of(path) != NULL ||
           RP_FAIL(error, RP_USAGE, "%s: a video's name must end in .mp4, .webm, .gif or .mkv",
                   path);
}

static bool begin(track *cut, rp_error *error) {
    if (cut->playback == NULL) {
        cut->playback = rp_playback_new(cut->demo, NULL, error);
    }
    return cut->playback != NULL;
}

static void enlarge(const rp_image *frame, uint32_t scale, rp_buffer *bytes) {
    const size_t row_size = (size_t)frame->width * scale * PIXEL_SIZE;
    bytes->size = 0;
    uint8_t *out = rp_buffer_extend(bytes, row_size * frame->height * scale);
    for (size_t y = 0; y < frame->height; y++) {
        for (size_t x = 0; x < frame->width; x++) {
            const uint32_t colour = rp_image_colour(frame, y * frame->width + x);
            for (uint32_t copy = 0; copy < scale; copy++, out += PIXEL_SIZE) {
                rp_put_number(out, colour, PIXEL_SIZE);
            }
        }
        for (uint32_t copy = 1; copy < scale; copy++, out += row_size) {
            memcpy(out, out - row_size, row_size);
        }
    }
}

static bool make_frame(void *context, rp_error *error) {
    track *cut = context;
    if (!begin(cut, error)) {
        return false;
    }
    for (uint32_t tick = cut->playback->session->ticks; tick <= cut->tick; tick++) {
        if (!rp_playback_advance(cut->playback, tick, error)) {
            return false;
        }
        if (!cut->video->strayed && rp_playback_has_strayed(cut->playback)) {
            cut->video->strayed = true;
            cut->video->strayed_tick = tick;
        }
    }
    enlarge(rp_session_draw(cut->playback->session), cut->video->scale, &cut->bytes);
    return true;
}

static bool make_sound(void *context, rp_error *error) {
    track *cut = context;
    if (!begin(cut, error)) {
        return false;
    }
    const uint32_t lead_in = LEAD_IN_SECONDS * cut->demo->runtime->game.tick_rate;
    for (uint32_t tick = cut->playback->session->ticks; tick <= cut->tick; tick++) {
        if (!rp_playback_advance(cut->playback, tick, error)) {
            return false;
        }
        if (tick + lead_in >= cut->tick) {
            rp_mixer_hear(&cut->mixer, cut->playback->session);
            rp_mixer_render(&cut->mixer, RP_FULL_VOLUME, cut->samples);
        }
    }
    cut->bytes.size = 0;
    for (uint32_t i = 0; i < cut->mixer.tick_samples; i++) {
        rp_buffer_add_number(&cut->bytes, (uint16_t)cut->samples[i], sizeof(int16_t));
    }
    return true;
}

static bool next_tick(track *cut, rp_guarded *make, rp_span *bytes, rp_error *error) {
    *bytes = (rp_span){0};
    if (cut->tick > cut->video->last) {
        return true;
    }
    if (!rp_guard_run(cut->video->guard, make, cut, error)) {
        return error->status == RP_CRASHED && RP_FAIL_AT(error, "%s", cut->demo->path.text);
    }
    cut->tick++;
    *bytes = rp_span_of(&cut->bytes);
    return true;
}

static bool next_frame(void *context, rp_span *bytes, rp_error *error) {
    track *cut = context;
    const rp_video *video = cut->video;
    return next_tick(cut, make_frame, bytes, error) &&
           video->progress(video->context, cut->tick - video->first, video->last - video->first + 1,
                           error);
}

static bool next_sound(void *context, rp_span *bytes, rp_error *error) {
    return next_tick(context, make_sound, bytes, error);
}

static bool run_ffmpeg(track *picture, track *sound, const char *target, rp_error *error) {
    const rp_game *game = &picture->demo->runtime->game;
    const rp_video *video = picture->video;
    const format *chosen = format_of(video->path);
    const rp_word sound_input = rp_word_format("-probesize 32 -f s16le -ar %u -ac 1 -i pipe:%d",
                                               sound->mixer.rate, RP_FIRST_FEED + 1);
    rp_path words = rp_path_format(
        "ffmpeg -nostdin -v error -xerror -y -probesize 32 -f rawvideo -pixel_format bgr24 "
        "-video_size %ux%u -framerate %u -i pipe:%d %s %s",
        (uint32_t)game->width * video->scale, (uint32_t)game->height * video->scale,
        game->tick_rate, RP_FIRST_FEED, chosen->has_sound ? sound_input.text : "",
        chosen->arguments);
    char *arguments[MOST_ARGUMENTS + 2] = {0};
    arguments[rp_split_words(words.text, arguments, MOST_ARGUMENTS)] = (char *)target;

    const rp_feed feeds[] = {{next_frame, picture}, {next_sound, sound}};
    bool missing = false;
    const bool made = rp_program_feed((const char *const *)arguments, feeds,
                                      chosen->has_sound ? 2 : 1, &missing, error);
    return made ||
           (missing && RP_FAIL(error, RP_ENVIRONMENT,
                               "a video needs the program ffmpeg, which is not on the PATH; "
                               "on Debian or Ubuntu, run 'sudo apt install ffmpeg'"));
}

static bool encode(const rp_demo *demo, rp_video *video, const char *target, rp_error *error) {
    track picture = {demo, video, .tick = video->first};
    track sound = picture;
    sound.mixer = rp_mixer_new(demo->runtime->game.tick_rate);
    sound.samples = rp_allocate(sound.mixer.tick_samples, sizeof *sound.samples);
    const bool made = run_ffmpeg(&picture, &sound, target, error);
    rp_playback_free(picture.playback);
    rp_playback_free(sound.playback);
    rp_buffer_free(&picture.bytes);
    rp_buffer_free(&sound.bytes);
    free(sound.samples);
    return made;
}

bool rp_video_export(const rp_demo *demo, rp_video *video, rp_error *error) {
    if (!rp_video_check_path(video->path, error)) {
        return false;
    }
    if (is_standard_output(video->path)) {
        return encode(demo, video, "pipe:1", error);
    }
    const rp_entry_kind there = rp_entry_kind_of(video->path, RP_LINKS_FOLLOWED);
    if (there != RP_ENTRY_NONE && there != RP_ENTRY_FILE) {
        return RP_FAIL(error, RP_ENVIRONMENT, "%s: cannot write: it is not a file", video->path);
    }
    /* Not a hidden name: an export that is killed leaves it, and it can be large. */
    const rp_path whole = rp_path_absolute(video->path);
    const rp_path part = rp_path_format("%s.%.4s.part", whole.text, rp_word_hex(rp_entropy()).text);
    if (!rp_file_store(part.text, (rp_span){0}, error)) {
        return RP_FAIL(error, RP_ENVIRONMENT, "%s: cannot write: %s", video->path,
                       rp_path_of(rp_error_cause(error)).text);
    }
    /* Without "file:", ffmpeg would take some names for options or for addresses. */
    const bool made = encode(demo, video, rp_path_format("file:%s", part.text).text, error) &&
                      rp_file_rename(part.text, whole.text, error);
    rp_remove(part.text);
    return made;
}
