/* Exports that go on behind the screens: a video, or a web page. */
#include "sdl/demo_actions.h"

#include "viewer/timeline.h"
#include "viewer/video.h"
#include "web/export.h"

enum { VIDEO_HEIGHT = 720, GIF_HEIGHT = 480, MOST_SCALE = 8, POLL = 1000 };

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
        rp_tell_of_file(job->app, rp_tr("Exported to"), job->file.text,
                        job->video.strayed
                            ? rp_tr("\nIt shows what this build makes of the inputs, "
                                    "which is not what was recorded.")
                            : "");
    }
    rp_app_release_demo(job->app, job->demo->path.text);
    rp_demo_close(job->demo);
    free(job);
}

static void start_video(rp_app *app, rp_clip clip, rp_demo *demo, const rp_path *file) {
    rp_error error;
    const uint32_t height = rp_text_ends(file->text, ".gif") ? GIF_HEIGHT : VIDEO_HEIGHT;
    exporting *job = rp_allocate(1, sizeof *job);
    *job = (exporting){app, demo, *file};
    job->video = (rp_video){job->file.text, clip.first, clip.last, MOST_SCALE, app->guard, height};
    job->making = rp_export_start(demo, &job->video, &error);
    if (job->making == NULL) {
        end_export(job, &error);
        return;
    }
    rp_chores_add(&app->chores,
                  (rp_slow_work){rp_tr("Finishing the export"), export_on, end_export, job});
}

/* A page can be inspected and taken over, so its demo is first searched for the live game's
 * secrets. Writing it takes seconds in one call, and is done in the background. */
typedef struct page {
    rp_app *app;
    rp_demo *demo;
    rp_path file;
    rp_web_clip clip;
    rp_secret_search search;
    rp_runtime runtime; /* a copy without the heartbeat, which is the guard's */
    rp_background *background;
} page;

static void write_page(void *context, rp_error *news) {
    page *job = context;
    const bool is_whole = job->clip.from == 0 && job->clip.to + 1 >= job->demo->hashed;
    if (rp_web_export(&job->runtime, &(rp_strings){&(char *){job->demo->path.text}, 1},
                      is_whole ? NULL : &job->clip, job->file.text, news)) {
        *news = (rp_error){RP_OK};
    }
}

static rp_progress page_on(void *context, uint32_t *done, uint32_t *total, rp_error *error) {
    page *job = context;
    *total = 2 * job->demo->hashed;
    *done = job->background != NULL ? job->demo->hashed : job->search.ticks;
    if (job->background == NULL) {
        const rp_progress progress = rp_secret_search_on(&job->search, error);
        if (progress == RP_ENDED) {
            job->background = rp_background_new();
            rp_background_add(job->background, write_page, job);
        }
        return progress == RP_FAILED ? RP_FAILED : RP_GOT;
    }
    if (!rp_background_is_idle(job->background)) {
        rp_sleep(POLL);
        return RP_GOT;
    }
    return rp_background_take_news(job->background, error) ? RP_FAILED : RP_ENDED;
}

static void end_page(void *context, const rp_error *error) {
    page *job = context;
    if (job->background != NULL) {
        rp_background_free(job->background);
    }
    if (error != NULL) {
        rp_remove(job->file.text);
        rp_app_pass_on(job->app, error);
    } else {
        rp_tell_of_file(job->app,
                        job->demo->has_text ? rp_tr("It holds the text that you typed. Packed into")
                                            : rp_tr("Exported to"),
                        job->file.text, "");
    }
    rp_playback_free(job->search.playback);
    rp_app_release_demo(job->app, job->demo->path.text);
    rp_demo_close(job->demo);
    free(job);
}

static void start_page(rp_app *app, rp_clip clip, rp_demo *demo, const rp_path *file) {
    page *job = rp_allocate(1, sizeof *job);
    job->app = app;
    job->demo = demo;
    job->file = *file;
    job->clip = (rp_web_clip){clip.first, clip.last};
    job->search =
        (rp_secret_search){app->guard, rp_secrets_of_profile(app->guard, app->profile.text), demo};
    job->runtime = *app->cli->runtime;
    job->runtime.heartbeat = NULL;
    rp_chores_add(&app->chores,
                  (rp_slow_work){rp_tr("Finishing the export"), page_on, end_page, job});
}

void rp_action_export(rp_app *app, rp_clip clip, const char *ending) {
    const bool is_page = rp_web_is_page_name(ending);
    const rp_word tail = clip.last == RP_NO_TICK
                             ? rp_word_format("%s", ending)
                             : rp_word_format("-ticks-%u-%u%s", clip.first, clip.last, ending);
    rp_error error;
    rp_path file;
    rp_demo *demo = !is_page || rp_web_check_module(app->cli->runtime, &error)
                        ? rp_demo_open(app->cli->runtime, clip.demo, &error)
                        : NULL;
    if (demo == NULL || !rp_place_file(app, "videos", clip.demo, tail.text, &file, &error)) {
        rp_demo_close(demo);
        rp_app_pass_on(app, &error);
        return;
    }
    clip.last = SDL_min(clip.last, demo->hashed > 0 ? demo->hashed - 1 : 0);
    clip.first = SDL_min(clip.first, clip.last);
    rp_app_use_demo(app, demo->path.text);
    (is_page ? start_page : start_video)(app, clip, demo, &file);
}
