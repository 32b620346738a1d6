#include "sdl/demo_actions.h"
#include "format/zip.h"
#include "viewer/video.h"

enum { VIDEO_HEIGHT = 720, MOST_SCALE = 8 };

bool rp_is_being_recorded(const rp_app *app, const rp_listed_demo *item) {
    return app->recording != NULL && strcmp(app->recording, item->path) == 0;
}

static void report(rp_app *app, bool done, const char *deed, const char *path,
                   const rp_error *error) {
    if (done) {
        rp_app_tell(app, "%s %s", deed, path);
    } else {
        rp_app_pass_on(app, error);
    }
}

void rp_action_keep(rp_app *app, rp_demo_list *listing, size_t index) {
    rp_error error;
    if (listing->corpus != NULL) {
        rp_path copy;
        const bool kept = rp_demo_list_keep_copy(listing, index, app->profile.text, &copy, &error);
        report(app, kept, rp_tr("Kept a copy among your replays, as"), copy.text, &error);
    } else if (!rp_demo_list_set_kept(listing, index, !rp_demo_list_read(listing, index)->kept,
                                      &error)) {
        rp_app_pass_on(app, &error);
    }
}

static bool place_file(const rp_app *app, const char *folder, const char *demo, const char *ending,
                       rp_path *path, rp_error *error) {
    const rp_path stem = rp_path_format("%s/%s/%s", app->profile.text, folder, rp_path_name(demo));
    *path = rp_path_format("%s%s", stem.text, ending);
    for (uint32_t number = 2; rp_exists(path->text); number++) {
        *path = rp_path_format("%s-%u%s", stem.text, number, ending);
    }
    return rp_folder_make(rp_path_parent(path->text).text, error);
}

void rp_action_pack(rp_app *app, const rp_demo_list *listing, size_t index) {
    rp_error error;
    rp_path zip;
    char *path = listing->items[index].path;
    rp_demo *demo = rp_demo_open(app->cli->runtime, path, &error);
    const bool packed = demo != NULL && place_file(app, "reports", path, ".zip", &zip, &error) &&
                        rp_zip_write(zip.text, &(rp_strings){&path, 1}, &error);
    const bool has_text = demo != NULL && demo->has_text;
    rp_demo_close(demo);
    report(app, packed,
           has_text ? rp_tr("It holds the text that you typed. Packed into") : rp_tr("Packed into"),
           zip.text, &error);
}

typedef struct exporting {
    rp_app *app;
    rp_demo *demo;
    rp_path file;
    rp_video video;
    rp_export *making;
} exporting;

static rp_progress export_on(void *context, uint32_t *done, uint32_t *total, rp_error *error) {
    const exporting *job = context;
    *done = job->video.frames_done;
    *total = job->video.last - job->video.first + 1;
    return rp_export_step(job->making, error);
}

static void end_export(void *context, const rp_error *error) {
    exporting *job = context;
    rp_export_free(job->making);
    if (error != NULL) {
        rp_app_pass_on(job->app, error);
    } else {
        rp_app_tell(job->app, "%s %s%s", rp_tr("Exported to"), job->file.text,
                    job->video.strayed ? rp_tr("\nIt shows what this build makes of the inputs, "
                                               "which is not what was recorded.")
                                       : "");
    }
    rp_demo_close(job->demo);
    free(job);
}

void rp_action_export(rp_app *app, rp_clip clip) {
    rp_error error;
    const rp_word ending = clip.last == RP_NO_TICK
                               ? (rp_word){".mp4"}
                               : rp_word_format("-ticks-%u-%u.mp4", clip.first, clip.last);
    exporting *job = rp_allocate(1, sizeof *job);
    *job = (exporting){app, rp_demo_open(app->cli->runtime, clip.demo, &error)};
    if (job->demo != NULL &&
        place_file(app, "videos", clip.demo, ending.text, &job->file, &error)) {
        const uint32_t last = SDL_min(clip.last, job->demo->hashed > 0 ? job->demo->hashed - 1 : 0);
        const int32_t scale = SDL_clamp(VIDEO_HEIGHT / app->window->game->height, 1, MOST_SCALE);
        job->video = (rp_video){job->file.text, SDL_min(clip.first, last), last, (uint32_t)scale,
                                app->guard};
        job->making = rp_export_start(job->demo, &job->video, &error);
    }
    if (job->making == NULL) {
        end_export(job, &error);
        return;
    }
    rp_dialog_work(app, (rp_slow_work){rp_tr("Making the video"), export_on, end_export, job});
}

void rp_action_ask_to_delete(rp_app *app, rp_demo_list *listing, size_t index,
                             void (*answered)(rp_screen *asker, bool yes)) {
    rp_error error;
    if (rp_is_being_recorded(app, &listing->items[index])) {
        rp_app_tell(app, "%s", rp_tr("This demo is still being recorded."));
        return;
    }
    if (!rp_demo_list_may_delete(listing, index, &error)) {
        rp_app_pass_on(app, &error);
        return;
    }
    const rp_path text =
        rp_path_format(rp_tr("%s\n\nIt cannot be brought back. Your save is not touched, but its "
                             "playthrough will be in two pieces."),
                       rp_demo_list_name(listing, index).text);
    rp_dialog_ask(app, (rp_question){rp_tr("Delete this demo?"), text.text, rp_tr("Delete"),
                                     rp_tr("Leave it"), answered});
}

void rp_action_delete(rp_app *app, rp_demo_list *listing, size_t index) {
    rp_error error;
    const rp_path path = rp_path_of(listing->items[index].path);
    report(app, rp_demo_list_delete(listing, index, &error), rp_tr("Deleted"), path.text, &error);
}
