/* Tidying: finding what can go, asking, and deleting. It shows only its dialogs. */
#include "sdl/demo_actions.h"

#include "viewer/tidy.h"

typedef struct tidying {
    rp_screen screen;
    rp_tidy tidy;
} tidying;

static rp_progress choose_on(void *context, uint32_t *done, uint32_t *total, rp_error *error) {
    rp_tidy *tidy = &((tidying *)context)->tidy;
    *done = (uint32_t)(tidy->listing->read_count + tidy->looked_at);
    *total = 3 * (uint32_t)tidy->listing->count;
    return rp_tidy_choose(tidy, error);
}

static rp_progress delete_on(void *context, uint32_t *done, uint32_t *total, rp_error *error) {
    rp_tidy *tidy = &((tidying *)context)->tidy;
    *done = (uint32_t)tidy->deleted;
    *total = (uint32_t)tidy->chosen_count;
    return rp_tidy_delete(tidy, error);
}

static void tell_result(void *context, const rp_error *error) {
    const tidying *self = context;
    if (error != NULL) {
        rp_app_pass_on(self->screen.app, error);
    } else {
        rp_app_tell(self->screen.app, rp_tr("Tidied. The replays now take %s."),
                    rp_word_bytes(self->tidy.listing->bytes).text);
    }
}

static void delete_if_wanted(rp_screen *screen, bool yes) {
    if (yes) {
        rp_dialog_work(screen->app,
                       (rp_slow_work){rp_tr("Deleting"), delete_on, tell_result, screen});
    }
}

static void offer(void *context, const rp_error *error) {
    const tidying *self = context;
    const rp_tidy *tidy = &self->tidy;
    rp_app *app = self->screen.app;
    if (error != NULL) {
        rp_app_pass_on(app, error);
    } else if (tidy->chosen_count == 0) {
        rp_app_tell(
            app, "%s",
            rp_tr("There is nothing to tidy. The options can cap the disk that replays take."));
    } else {
        const rp_path text = rp_path_format(
            rp_tr(
                "Sessions in which nothing happened: %zu\nOld demos past the cap in the options: "
                "%zu\n\nThis frees %s of %s. "
                "Whatever you have kept, named, marked or branched stays, and so does your save."),
            tidy->quiet_count, tidy->chosen_count - tidy->quiet_count,
            rp_word_bytes(tidy->bytes).text, rp_word_bytes(tidy->listing->bytes).text);
        rp_dialog_ask(app, (rp_question){rp_tr("Delete these?"), text.text, rp_tr("Delete"),
                                         rp_tr("Cancel"), delete_if_wanted});
    }
}

static const rp_image *draw_nothing(rp_screen *screen) {
    (void)screen;
    return NULL;
}

static void end(rp_screen *screen) {
    rp_tidy_free(&((tidying *)screen)->tidy);
}

static uint64_t cap_of(const rp_app *app) {
    return (uint64_t)app->options.numbers[RP_REPLAY_CAP] * RP_MEGABYTE;
}

void rp_action_tidy(rp_app *app, rp_demo_list *listing) {
    static const rp_screen_type type = {sizeof(tidying), .is_dialog = true, .draw = draw_nothing,
                                        .close = end};
    tidying *self = rp_screen_push(app, &type);
    self->screen.closing = true; /* as soon as nothing covers it */
    self->tidy = (rp_tidy){listing, cap_of(app), .all_quiet = true};
    rp_dialog_work(app,
                   (rp_slow_work){rp_tr("Looking through the replays"), choose_on, offer, self});
}

/* For the cap there is no screen, and no question. */
static rp_progress keep_on(void *context, uint32_t *done, uint32_t *total, rp_error *error) {
    const rp_progress progress = choose_on(context, done, total, error);
    return progress == RP_ENDED ? delete_on(context, done, total, error) : progress;
}

static void end_keeping(void *context, const rp_error *error) {
    tidying *self = context;
    if (error != NULL ? error->status != RP_OK : self->tidy.deleted > 0) {
        tell_result(self, error);
    }
    rp_demo_list_free(self->tidy.listing);
    rp_tidy_free(&self->tidy);
    free(self);
}

void rp_action_keep_to_cap(rp_app *app) {
    if (cap_of(app) > 0) {
        tidying *self = rp_allocate(1, sizeof *self);
        self->screen.app = app;
        self->tidy = (rp_tidy){rp_demo_list_of_profile(app->guard, app->profile.text), cap_of(app)};
        self->tidy.listing->in_use = &app->demos_in_use;
        rp_chores_add(&app->chores, (rp_slow_work){NULL, keep_on, end_keeping, self});
    }
}
