#include "report/media.h"

#include "capture/difference.h"
#include "check/diff_images.h"
#include "check/reference.h"
#include "check/telling.h"
#include "format/pictures.h"
#include "platform/platform.h"
#include "report/output.h"
#include "viewer/video.h"

typedef enum medium { EXPECTED, ACTUAL, DIFFERENCE, EXPECTED_CLIP, ACTUAL_CLIP, MEDIA } medium;

static const char *const sides[MEDIA] = {"expected", "actual", "difference", "expected", "actual"};

/* What a worker made of one failure. */
typedef struct made {
    bool has[MEDIA];
    uint32_t tick;
    rp_provenance provenance;
    rp_difference difference;
    rp_word expected_size, actual_size;
    rp_error error;
} made;

typedef struct media_input {
    rp_path demo, golden, folder, reference;
    size_t index;
    bool is_heard;
    rp_verdict verdict;
} media_input;

typedef struct item {
    const rp_finding *finding;
    bool is_heard;
    made files;
} item;

struct rp_media {
    const rp_batch *batch;
    const char *folder;
    item items[RP_MOST_PICTURED];
    size_t count, noisy; /* the second counts every failure of sound */
};

static rp_word name_of(size_t index, medium kind) {
    return rp_word_format("%03zu-%s.%s", index + 1, sides[kind],
                          kind < EXPECTED_CLIP ? "png" : "wav");
}

static rp_path path_of(const char *folder, size_t index, medium kind) {
    return rp_path_join(folder, name_of(index, kind).text);
}

static rp_word size_of(const rp_image *image) {
    return rp_word_format("%ux%u", image->width, image->height);
}

static void make_pictures(const rp_runtime *runtime, const media_input *job, made *files) {
    rp_diff_images images;
    const rp_finding finding = {job->demo.text, &(rp_case){(char *)job->golden.text}, job->verdict};
    rp_error unexplained; /* the verdict stands without a picture */
    if (!rp_diff_images_make(runtime, &finding,
                             job->reference.text[0] != '\0' ? job->reference.text : NULL, &images,
                             &unexplained)) {
        return;
    }
    rp_image pictures[] = {
        [EXPECTED] = images.expected, [ACTUAL] = images.actual, [DIFFERENCE] = {0}};
    *files = (made){.tick = images.tick,
                    .provenance = images.provenance,
                    .expected_size = size_of(&images.expected),
                    .actual_size = size_of(&images.actual)};
    if (images.expected.width == images.actual.width &&
        images.expected.height == images.actual.height) {
        pictures[DIFFERENCE] = rp_difference_draw(&images.expected, &images.actual);
        files->difference = rp_difference_measure(&images.expected, &images.actual);
    }
    for (medium kind = EXPECTED; kind <= DIFFERENCE; kind++) {
        files->has[kind] = pictures[kind].pixels != NULL &&
                           rp_picture_save(path_of(job->folder.text, job->index, kind).text,
                                           &pictures[kind], &files->error);
        rp_image_free(&pictures[kind]);
    }
}

/* One second from the first tick that sounds different. */
static void make_clips(const rp_workers *workers, const media_input *job, made *files) {
    rp_error cause;
    rp_demo *demo = rp_demo_open(workers->runtime, job->demo.text, &cause);
    if (demo == NULL) {
        return;
    }
    const uint32_t first = job->verdict.sounds.items[0].first;
    const uint32_t end = first + workers->runtime->game.tick_rate;
    const rp_stretch ticks = {first, (end < demo->hashed ? end : demo->hashed) - 1};
    const rp_path expected = path_of(job->folder.text, job->index, EXPECTED_CLIP);
    const rp_path actual = path_of(job->folder.text, job->index, ACTUAL_CLIP);
    rp_video clip = {actual.text, ticks.first, ticks.last,
                     .guard = {workers->runtime, workers->timeout}};
    files->has[ACTUAL_CLIP] = rp_video_export(demo, &clip, NULL, &cause);
    if (!files->has[ACTUAL_CLIP] && cause.status == RP_ENVIRONMENT) {
        files->error = cause;
    }
    clip.path = expected.text;
    clip.as_recorded = true;
    files->has[EXPECTED_CLIP] =
        rp_video_export(demo, &clip, NULL, &cause) ||
        (job->reference.text[0] != '\0' &&
         rp_reference_sound(job->reference.text, demo, ticks, expected.text, &cause));
    rp_demo_close(demo);
}

static bool is_only_heard(const rp_verdict *verdict) {
    return verdict->result == RP_RESULT_DIVERGED && rp_verdict_kind(verdict) == RP_CHANNEL_SOUND;
}

static void run_job(const rp_workers *workers, rp_span input, void *files) {
    const media_input *job = RP_JOB_TAKE(&input, media_input);
    if (!is_only_heard(&job->verdict)) {
        make_pictures(workers->runtime, job, files);
    }
    if (job->is_heard) {
        make_clips(workers, job, files);
    }
}

const rp_job_type rp_media_job = {"media", sizeof(made), run_job};

static void describe(void *context, size_t index, rp_buffer *input) {
    const rp_media *media = context;
    const rp_finding *finding = media->items[index].finding;
    const media_input head = {rp_path_of(finding->path),
                              rp_path_of(finding->owner->path),
                              rp_path_of(media->folder),
                              media->batch->options.reference,
                              index,
                              media->items[index].is_heard,
                              finding->verdict};
    rp_buffer_add(input, &head, sizeof head);
}

static void keep(void *context, size_t index, const rp_worker_exit *end, void *files) {
    (void)end; /* what was made before a crash is still good */
    ((rp_media *)context)->items[index].files = *(const made *)files;
}

bool rp_media_check_folder(const rp_strings *inputs, const char *folder, rp_error *error) {
    for (size_t i = 0; rp_exists(folder) && i < (size_t)RP_MOST_PICTURED * MEDIA; i++) {
        const medium kind = (medium)(i % MEDIA);
        const rp_path path = path_of(folder, i / MEDIA, kind);
        if ((i == 0 || rp_exists(path.text)) &&
            !rp_output_check(inputs, path.text,
                             kind < EXPECTED_CLIP ? RP_OUTPUT_PICTURE : RP_OUTPUT_VIDEO, error)) {
            return false;
        }
    }
    return true;
}

static void choose_failures(rp_media *media) {
    const rp_batch *batch = media->batch;
    for (size_t i = 0; i < batch->count && media->count < RP_MOST_PICTURED; i++) {
        const rp_verdict *verdict = &batch->findings[i].verdict;
        if (rp_diff_images_are_possible(verdict)) {
            const bool noisy = verdict->result == RP_RESULT_DIVERGED && !verdict->state_differs &&
                               verdict->sounds.count > 0;
            media->noisy += noisy;
            media->items[media->count++] =
                (item){&batch->findings[i], noisy && media->noisy <= RP_MOST_HEARD};
        }
    }
}

rp_media *rp_media_make(const rp_batch *batch, const char *folder, rp_error *error) {
    rp_media *media = rp_allocate(1, sizeof *media);
    media->batch = batch;
    media->folder = folder;
    for (size_t i = 0; i < (size_t)RP_MOST_PICTURED * MEDIA; i++) {
        const rp_path old = path_of(folder, i / MEDIA, (medium)(i % MEDIA));
        if (rp_entry_kind_of(old.text, RP_LINKS_REFUSED) != RP_ENTRY_FOLDER) {
            rp_remove(old.text);
        }
    }
    choose_failures(media);
    const rp_pool pool = {&batch->workers, &rp_media_job, media->count, media, describe, keep};
    bool all_made = rp_pool_run(&pool, error);
    for (size_t i = 0; all_made && i < media->count; i++) {
        *error = media->items[i].files.error;
        all_made = error->status == RP_OK;
    }
    if (!all_made) {
        free(media);
        return NULL;
    }
    return media;
}

void rp_media_free(rp_media *media) {
    free(media);
}

static void add_file(const rp_media *media, size_t index, medium kind, rp_markup *out) {
    const rp_word name = name_of(index, kind);
    rp_buffer file = {0};
    rp_file_load(path_of(media->folder, index, kind).text, RP_LINKS_FOLLOWED, RP_LIMIT_PICTURE_SIZE,
                 "picture size", &file, RP_UNTOLD);
    if (kind < EXPECTED_CLIP) {
        rp_mark_up(out, "<figure><img class=\"%s\" alt=\"%s frame\" src=\"data:image/png;base64,",
                   sides[kind], sides[kind]);
    } else {
        rp_mark_up(out,
                   "<figure><audio controls aria-label=\"%s sound\" src=\"data:audio/wav;base64,",
                   sides[kind]);
    }
    rp_base64(rp_span_of(&file), &out->bytes);
    rp_mark_up(out, kind < EXPECTED_CLIP ? "\">" : "\"></audio>");
    rp_mark_up(out, "<figcaption>%s <a href=\"%s\">%s</a></figcaption></figure>\n", sides[kind],
               name.text, name.text);
    rp_buffer_free(&file);
}

static void add_files(const rp_media *media, size_t index, medium first, medium last,
                      rp_markup *out) {
    for (medium kind = first; kind <= last; kind++) {
        if (media->items[index].files.has[kind]) {
            add_file(media, index, kind, out);
        }
    }
    rp_mark_up(out, "</div>\n");
}

static void show_pictures(const rp_media *media, size_t index, rp_markup *out) {
    static const char *const sources[] = {
        [RP_FROM_NOWHERE] = "For the expected frame, give --reference the build that recorded it.",
        [RP_FROM_REFERENCE] = "The expected frame comes from the reference build.",
        [RP_FROM_STATE] = "The expected frame was redrawn, and has the recorded hash.",
        [RP_FROM_CAPTURE] = "The expected frame is the golden's capture.",
    };
    const made *files = &media->items[index].files;
    const rp_difference *changed = &files->difference;
    const bool resized = files->has[EXPECTED] && !files->has[DIFFERENCE];
    rp_mark_up(out, "<h3>The frame at %s</h3>\n<p>",
               rp_word_tick(files->tick, out->game->tick_rate).text);
    if (resized) {
        rp_mark_up(out, "It was %s, and is now %s. ", files->expected_size.text,
                   files->actual_size.text);
    } else if (changed->pixels > 0) {
        rp_mark_up(out, "<b class=\"pixels\">%u pixel%s</b> changed, within %u&times;%u at %u,%u. ",
                   changed->pixels, rp_plural(changed->pixels), changed->width, changed->height,
                   changed->x, changed->y);
    } else if (files->has[EXPECTED]) {
        rp_mark_up(out, "No pixel of it changed colour%s. ",
                   out->game->unscaled_hash != NULL ? " once it was scaled to fit" : "");
    }
    const bool crashed = media->items[index].finding->verdict.result == RP_RESULT_CRASHED;
    rp_mark_up(out, "%s</p>\n<div class=\"%s\" data-area=\"%u,%u,%u,%u\">\n",
               crashed ? "It is the last that the game drew." : sources[files->provenance],
               resized ? "resized" : "pictures", changed->x, changed->y, changed->width,
               changed->height);
    add_files(media, index, EXPECTED, DIFFERENCE, out);
}

static void show_clips(const rp_media *media, size_t index, rp_markup *out) {
    const item *shown = &media->items[index];
    rp_mark_up(
        out, "<h3>The sound from %s</h3>\n",
        rp_word_tick(shown->finding->verdict.sounds.items[0].first, out->game->tick_rate).text);
    if (!shown->files.has[EXPECTED_CLIP]) {
        rp_mark_up(out,
                   "<p>For the expected sound, give --reference the build that recorded it.</p>\n");
    }
    rp_mark_up(out, "<div class=\"clips\">\n");
    add_files(media, index, EXPECTED_CLIP, ACTUAL_CLIP, out);
}

void rp_media_show(const rp_media *media, const rp_finding *finding, rp_markup *out) {
    for (size_t i = 0; i < media->count; i++) {
        if (media->items[i].finding == finding && media->items[i].files.has[ACTUAL]) {
            show_pictures(media, i, out);
        }
        if (media->items[i].finding == finding && media->items[i].files.has[ACTUAL_CLIP]) {
            show_clips(media, i, out);
        }
    }
}

void rp_media_tell_limits(const rp_media *media, rp_markup *out) {
    if (media->count == RP_MOST_PICTURED) {
        rp_mark_up(out, "<p class=\"dim\">Only the first %u have pictures.</p>\n",
                   RP_MOST_PICTURED);
    }
    if (media->noisy > RP_MOST_HEARD) {
        rp_mark_up(out,
                   "<p class=\"dim\">Only the first %u whose sound differs can be heard.</p>\n",
                   RP_MOST_HEARD);
    }
}
