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
        report(app, kept, "Kept a copy among your replays, as", copy.text, &error);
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
    report(app, packed, "Packed into", zip.text, &error);
}

static bool show_progress(void *meter, uint32_t done, uint32_t total, rp_error *error) {
    return rp_meter_show(meter, done, total, error);
}

void rp_errand_export(rp_app *app, const rp_shelf *shelf, size_t index) {
    rp_error error;
    rp_path file;
    const char *path = shelf->items[index].path;
    rp_demo *demo = rp_demo_open(app->cli->runtime, path, &error);
    bool made = demo != NULL && place_file(app, "videos", path, ".mp4", &file, &error);
    if (made) {
        rp_meter meter = {app->window, "Making the video"};
        rp_video video = {
            file.text,
            .last = demo->hashed > 0 ? demo->hashed - 1 : 0,
            .scale = (uint32_t)SDL_clamp(VIDEO_HEIGHT / app->window->game->height, 1, MOST_SCALE),
            .guard = app->guard,
            .progress = show_progress,
            .context = &meter};
        made = rp_video_export(demo, &video, &error);
    }
    rp_demo_close(demo);
    report(app, made, "Exported to", file.text, &error);
}

void rp_errand_delete(rp_app *app, rp_shelf *shelf, size_t index) {
    rp_error error;
    const rp_path path = rp_path_of(shelf->items[index].path);
    if (rp_is_being_recorded(app, &shelf->items[index])) {
        rp_app_tell(app, "This demo is still being recorded.");
        return;
    }
    if (!rp_shelf_may_delete(shelf, index, &error)) {
        rp_app_pass_on(app, &error);
        return;
    }
    const rp_path text =
        rp_path_format("%s\n\nIt cannot be brought back. Your save is not touched, "
                       "but its playthrough will be in two pieces.",
                       rp_shelf_name(shelf, index).text);
    if (rp_dialog_ask(app->window,
                      (rp_question){"Delete this demo?", text.text, "delete it", "leave it"})) {
        report(app, rp_shelf_delete(shelf, index, &error), "Deleted", path.text, &error);
    }
}
