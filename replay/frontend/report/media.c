#include "report/media.h"

#include "check/reference.h"
#include "format/pictures.h"
#include "report/output.h"
#include "sim/frame_size.h"
#include "viewer/video.h"

typedef struct media_input {
    rp_path demo, golden, folder, reference;
    size_t index;
    rp_group group; /* all zero for a crash */
    rp_verdict verdict;
} media_input;

rp_word rp_media_name(size_t index, rp_medium kind) {
    static const char *const endings[RP_MEDIUM_COUNT] = {
        "expected.png",     "actual.png",   "difference.png", "expected-ticks.png",
        "actual-ticks.png", "expected.wav", "actual.wav"};
    return rp_word_format("%03zu-%s", index + 1, endings[kind]);
}

static rp_path path_of(const char *folder, size_t index, rp_medium kind) {
    return rp_path_join(folder, rp_media_name(index, kind).text);
}

static void save(const media_input *job, rp_medium kind, const rp_image *picture,
                 rp_media_files *files) {
    files->has[kind] =
        picture->pixels != NULL &&
        rp_picture_save(path_of(job->folder.text, job->index, kind).text, picture, &files->error);
}

/* Gives what differs, unless the two have not one size. */
static rp_difference save_frames(const media_input *job, const rp_image *expected,
                                 const rp_image *actual, rp_media_files *files) {
    save(job, RP_EXPECTED_FRAME, expected, files);
    save(job, RP_ACTUAL_FRAME, actual, files);
    if (!rp_images_have_one_size(expected, actual)) {
        return (rp_difference){0};
    }
    rp_image difference = rp_difference_draw(expected, actual);
    save(job, RP_DIFFERENCE, &difference, files);
    rp_image_free(&difference);
    const rp_difference changed = rp_difference_measure(expected, actual);
    files->pixels = changed.pixels;
    return changed;
}

static bool make_film(const rp_demo *demo, const media_input *job, rp_media_files *files) {
    rp_film film;
    const bool made = rp_film_make(demo, job->reference.text, &job->group, &film);
    if (made) {
        *files = (rp_media_files){
            .tick = job->group.peak_tick, RP_FROM_REFERENCE, job->group.box, film.plan};
        save_frames(job, &film.frames[0], &film.frames[1], files);
    }
    if (made && film.plan.cell_count > 1) {
        save(job, RP_EXPECTED_STRIP, &film.strips[0], files);
        save(job, RP_ACTUAL_STRIP, &film.strips[1], files);
    }
    rp_film_free(&film);
    return made;
}

/* For a change whose frames could not be compared one by one. */
static void make_still(const rp_runtime *runtime, const media_input *job, rp_media_files *files) {
    rp_finding finding = {job->demo.text, &(rp_case){(char *)job->golden.text}, job->verdict};
    if (job->group.ticks > 0) {
        finding.verdict.first_tick = job->group.first_tick;
    }
    rp_diff_images images;
    /* The verdict stands without a picture. */
    if (!rp_diff_images_make(runtime, &finding,
                             job->reference.text[0] != '\0' ? job->reference.text : NULL, &images,
                             RP_UNTOLD)) {
        return;
    }
    files->tick = images.tick;
    files->provenance = images.provenance;
    const rp_difference changed = save_frames(job, &images.expected, &images.actual, files);
    const rp_bounds whole = {0, 0, (int32_t)images.actual.width - 1,
                             (int32_t)images.actual.height - 1};
    files->box = changed.pixels == 0 ? whole
                                     : (rp_bounds){(int32_t)changed.x, (int32_t)changed.y,
                                                   (int32_t)(changed.x + changed.width - 1),
                                                   (int32_t)(changed.y + changed.height - 1)};
    files->plan.crop = rp_film_crop(files->box, rp_size_of(&images.actual));
    rp_image_free(&images.expected);
    rp_image_free(&images.actual);
}

/* One second from the first tick that sounds different. */
static void make_clips(const rp_workers *workers, const rp_demo *demo, const media_input *job,
                       rp_media_files *files) {
    rp_error cause;
    const uint32_t first = files->tick = job->group.first_tick;
    const uint32_t end = first + workers->runtime->game.tick_rate;
    const rp_stretch ticks = {first, (end < demo->hashed ? end : demo->hashed) - 1};
    const rp_path expected = path_of(job->folder.text, job->index, RP_EXPECTED_CLIP);
    const rp_path actual = path_of(job->folder.text, job->index, RP_ACTUAL_CLIP);
    rp_video clip = {actual.text, ticks.first, ticks.last,
                     .guard = {workers->runtime, workers->timeout}};
    files->has[RP_ACTUAL_CLIP] = rp_video_export(demo, &clip, NULL, &cause);
    if (!files->has[RP_ACTUAL_CLIP] && cause.status == RP_ENVIRONMENT) {
        files->error = cause;
    }
    clip.path = expected.text;
    clip.as_recorded = true;
    files->has[RP_EXPECTED_CLIP] =
        rp_video_export(demo, &clip, NULL, &cause) ||
        (job->reference.text[0] != '\0' &&
         rp_reference_sound(job->reference.text, demo, ticks, expected.text, &cause));
}

static void run_job(const rp_workers *workers, rp_span input, void *files) {
    const media_input *job = RP_JOB_TAKE(&input, media_input);
    rp_demo *demo = rp_demo_open(workers->runtime, job->demo.text, RP_UNTOLD);
    if (demo != NULL && job->group.kind == RP_CHANNEL_SOUND) {
        make_clips(workers, demo, job, files);
    } else if (demo != NULL && (job->group.pixels == 0 || !make_film(demo, job, files))) {
        make_still(workers->runtime, job, files);
    }
    rp_demo_close(demo);
}

const rp_job_type rp_media_job = {"media", sizeof(rp_media_files), run_job};

static void describe(void *context, size_t index, rp_buffer *input) {
    const rp_media *media = context;
    const rp_media_item *item = &media->items[index];
    const media_input head = {rp_path_of(item->finding->path),
                              rp_path_of(item->finding->owner->path),
                              rp_path_of(media->folder),
                              media->batch->options.reference,
                              index,
                              item->group != NULL ? *item->group : (rp_group){0},
                              item->finding->verdict};
    rp_buffer_add(input, &head, sizeof head);
}

static void keep(void *context, size_t index, const rp_worker_exit *end, void *files) {
    (void)end; /* what was made before a crash is still good */
    ((rp_media *)context)->items[index].files = *(const rp_media_files *)files;
}

bool rp_media_check_folder(const rp_strings *inputs, const char *folder, rp_error *error) {
    for (size_t i = 0; rp_exists(folder) && i < (size_t)RP_MOST_PICTURED * RP_MEDIUM_COUNT; i++) {
        const rp_medium kind = (rp_medium)(i % RP_MEDIUM_COUNT);
        const rp_path path = path_of(folder, i / RP_MEDIUM_COUNT, kind);
        if ((i == 0 || rp_exists(path.text)) &&
            !rp_output_check(inputs, path.text,
                             kind < RP_EXPECTED_CLIP ? RP_OUTPUT_PICTURE : RP_OUTPUT_VIDEO,
                             error)) {
            return false;
        }
    }
    return true;
}

static void add_item(rp_media *media, const rp_finding *finding, const rp_group *group) {
    if (media->count < RP_MOST_PICTURED) {
        media->items[media->count++] = (rp_media_item){finding, group};
    } else {
        media->is_partial = true;
    }
}

static void choose_items(rp_media *media, const rp_review *review) {
    size_t heard = 0;
    for (size_t i = 0; i < review->count; i++) {
        const rp_sighting *example = review->changes[i].example;
        if (example->group.kind != RP_CHANNEL_SOUND || heard++ < RP_MOST_HEARD) {
            add_item(media, example->finding, &example->group);
        } else {
            media->is_partial = true;
        }
    }
    for (size_t i = 0; i < media->batch->count; i++) {
        const rp_finding *finding = &media->batch->findings[i];
        if (finding->verdict.result == RP_RESULT_CRASHED && finding->verdict.first_tick > 0) {
            add_item(media, finding, NULL);
        }
    }
}

rp_media *rp_media_make(const rp_review *review, const char *folder, rp_error *error) {
    rp_media *media = rp_allocate(1, sizeof *media);
    media->batch = review->batch;
    media->folder = folder;
    for (size_t i = 0; i < (size_t)RP_MOST_PICTURED * RP_MEDIUM_COUNT; i++) {
        const rp_path old = path_of(folder, i / RP_MEDIUM_COUNT, (rp_medium)(i % RP_MEDIUM_COUNT));
        if (rp_entry_kind_of(old.text, RP_LINKS_REFUSED) != RP_ENTRY_FOLDER) {
            rp_remove(old.text);
        }
    }
    choose_items(media, review);
    const rp_pool pool = {
        &media->batch->workers, &rp_media_job, media->count, media, describe, keep};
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

const rp_media_item *rp_media_find(const rp_media *media, const rp_finding *finding,
                                   const rp_group *group) {
    for (const rp_media_item *item = media->items; item < media->items + media->count; item++) {
        if (item->finding == finding && item->group == group) {
            return item;
        }
    }
    return NULL;
}
