#include "viewer/tidy.h"

#include "format/layout.h"
#include "viewer/keeping.h"

/* A restore starts from the save as it stands, and finds its demo through others that do. The one
 * being recorded is among them. */
static bool may_serve_a_restore(const rp_tidy *tidy, size_t index) {
    const rp_runtime *runtime = tidy->profile->runtime;
    const rp_listed_demo *item = &tidy->listing->items[index];
    if (index == rp_demo_list_newest(tidy->listing) ||
        item->outline.digest == tidy->profile->head) {
        return true;
    }
    return index < RP_RECENT_DEMOS && runtime->key_count > 0 &&
           rp_profile_may_start(tidy->profile, item->path);
}

static bool is_expendable(const rp_tidy *tidy, size_t index) {
    const rp_listed_demo *item = &tidy->listing->items[index];
    if (!rp_has_own_name(item) || item->fault != NULL ||
        rp_demo_list_is_in_use(tidy->listing, index)) {
        return false;
    }
    rp_demo_list_reread(tidy->listing, index);
    return !item->gone && !item->kept && !item->has_branches && item->fault == NULL &&
           !rp_begins_playthrough(item) &&
           !rp_exists(rp_path_join(item->path, RP_NOTES_FILE).text) &&
           !may_serve_a_restore(tidy, index) && !rp_outline_may_be_marked(item->path);
}

/* It goes through the list twice, from the oldest: for the quiet ones, and for the rest. */
rp_progress rp_tidy_choose(rp_tidy *tidy, rp_error *error) {
    rp_demo_list *listing = tidy->listing;
    if (rp_demo_list_read_on(listing)) {
        return RP_GOT;
    }
    if (tidy->profile == NULL) {
        tidy->profile = rp_profile_peek(listing->guard.runtime, listing->path.text, error);
        return tidy->profile != NULL ? RP_GOT : RP_FAILED;
    }
    const bool wants_quiet = tidy->looked_at < listing->count;
    const bool is_over = tidy->cap > 0 && listing->bytes > tidy->bytes + tidy->cap;
    if (tidy->looked_at == 2 * listing->count || !(is_over || (wants_quiet && tidy->all_quiet))) {
        tidy->looked_at = 2 * listing->count;
        return RP_ENDED;
    }
    const size_t index = listing->count - 1 - tidy->looked_at++ % listing->count;
    const rp_listed_demo *item = &listing->items[index];
    if (item->quiet == wants_quiet && is_expendable(tidy, index)) {
        *RP_PUSH(tidy->chosen, tidy->chosen_count) = index;
        tidy->quiet_count += wants_quiet;
        tidy->bytes += item->bytes;
    }
    return RP_GOT;
}

/* A demo may have been kept or written on since it was chosen. */
rp_progress rp_tidy_delete(rp_tidy *tidy, rp_error *error) {
    if (tidy->deleted == tidy->chosen_count) {
        return RP_ENDED;
    }
    const size_t index = tidy->chosen[tidy->deleted++];
    return !is_expendable(tidy, index) || rp_demo_list_delete(tidy->listing, index, error)
               ? RP_GOT
               : RP_FAILED;
}

void rp_tidy_free(rp_tidy *tidy) {
    rp_profile_close(tidy->profile);
    free(tidy->chosen);
}
