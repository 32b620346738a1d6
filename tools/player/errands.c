#include "demo/zip.h"
#include "player/browser.h"
#include "watch/video.h"

#include <string.h>

enum { VIDEO_HEIGHT = 720, MOST_SCALE = 8 };

bool rp_is_being_recorded(const rp_app *app, const rp_shelved *item) {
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

void rp_errand_keep(rp_app *app, rp_shelf *shelf, size_t index) {
    rp_error error;
    if (shelf->corpus != NULL) {
        rp_path copy;
        const bool kept = rp_shelf_keep_copy(shelf, index, app->profile.text, &copy, &error);
        report(app, kept, rp_tr("Kept a copy among your replays, as"), copy.text, &error);
    } else if (!rp_shelf_set_kept(shelf, index, !rp_shelf_read(shelf, index)->kept, &error)) {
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

void rp_errand_pack(rp_app *app, const rp_shelf *shelf, size_t index) {
    rp_error error;
    rp_path zip;
    char *path = shelf->items[index].path;
    rp_demo *demo = rp_demo_open(app->cli->runtime, path, &error);
    const bool packed = demo != NULL && place_file(app, "reports", path, ".zip", &zip, &error) &&
                        rp_zip_write(zip.text, &(rp_strings){&path, 1}, &error);
    rp_demo_close(demo);
    report(app, packed, rp_tr("Packed into"), zip.text, &error);
}

static bool show_progress(void *meter, uint32_t done, uint32_t total, rp_error *error) {
    return rp_meter_show(meter, done, total, error);
}

static bool export_clip(rp_app *app, const rp_demo *demo, rp_clip clip, rp_meter *meter,
                        rp_error *error) {
    const rp_word ending = clip.last == RP_NO_TICK
                               ? (rp_word){".mp4"}
                               : rp_word_format("-ticks-%u-%u.mp4", clip.first, clip.last);
    const uint32_t last = SDL_min(clip.last, demo->hashed > 0 ? demo->hashed - 1 : 0);
    rp_path file;
    rp_video video = {
        file.text,
        SDL_min(clip.first, last),
        last,
        .scale = (uint32_t)SDL_clamp(VIDEO_HEIGHT / app->window->game->height, 1, MOST_SCALE),
        .guard = app->guard,
        .progress = show_progress,
        .context = meter};
    if (!place_file(app, "videos", clip.demo, ending.text, &file, error) ||
        !rp_video_export(demo, &video, error)) {
        return false;
    }
    rp_app_tell(
        app, "%s %s%s", rp_tr("Exported to"), file.text,
        video.strayed
            ? rp_tr(
                  "\nIt shows what this build makes of the inputs, which is not what was recorded.")
            : "");
    return true;
}

void rp_errand_export(rp_app *app, rp_clip clip, const rp_image *behind) {
    rp_error error;
    rp_meter meter = {app->window, rp_tr("Making the video"), behind};
    rp_demo *demo = rp_demo_open(app->cli->runtime, clip.demo, &error);
    if (demo == NULL || !export_clip(app, demo, clip, &meter, &error)) {
        rp_app_pass_on(app, &error);
    }
    rp_demo_close(demo);
}

void rp_errand_delete(rp_app *app, rp_shelf *shelf, size_t index) {
    rp_error error;
    const rp_path path = rp_path_of(shelf->items[index].path);
    if (rp_is_being_recorded(app, &shelf->items[index])) {
        rp_app_tell(app, "%s", rp_tr("This demo is still being recorded."));
        return;
    }
    if (!rp_shelf_may_delete(shelf, index, &error)) {
        rp_app_pass_on(app, &error);
        return;
    }
    const rp_path text =
        rp_path_format(rp_tr("%s\n\nIt cannot be brought back. Your save is not touched, but its "
                             "playthrough will be in two pieces."),
                       rp_shelf_name(shelf, index).text);
    if (rp_dialog_ask(app->window, (rp_question){rp_tr("Delete this demo?"), text.text,
                                                 rp_tr("Delete"), rp_tr("Leave it")})) {
        report(app, rp_shelf_delete(shelf, index, &error), rp_tr("Deleted"), path.text, &error);
    }
}
