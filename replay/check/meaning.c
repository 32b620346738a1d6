#include "check/meaning.h"

#include "check/telling.h"
#include "check/verify.h"

void rp_meaning_add(rp_strings *lines, rp_named_moments moments, const rp_demo *known_to) {
    for (size_t i = 0; i < moments.moments.count; i++) {
        const rp_raised *moment = &moments.moments.items[i];
        if (rp_demo_knows_moment(known_to, moments.names[moment->kind])) {
            rp_strings_add(lines, rp_moment_word(moments.names[moment->kind], moment->amount).text);
        }
    }
}

void rp_meaning_add_ending(rp_strings *lines, rp_outcome ending) {
    if (ending != RP_PLAYING) {
        rp_strings_add(lines, rp_word_format("ended: %s", rp_outcome_names[ending]).text);
    }
}

static rp_strings lines_of(const rp_demo *demo, const rp_demo *known_to) {
    rp_strings lines = {0};
    rp_meaning_add(&lines,
                   (rp_named_moments){demo->moments, (const char *const *)demo->moment_names.items},
                   known_to);
    rp_meaning_add_ending(&lines, demo->manifest.ended);
    return lines;
}

bool rp_meaning_parts(const rp_demo *demo, const rp_strings *lines, rp_moment_change *change) {
    rp_strings own = lines_of(demo, demo);
    size_t same = 0;
    while (same < own.count && same < lines->count &&
           strcmp(own.items[same], lines->items[same]) == 0) {
        same++;
    }
    change->expected = rp_word_format("%s", same < own.count ? own.items[same] : "");
    change->actual = rp_word_format("%s", same < lines->count ? lines->items[same] : "");
    /* An unfinished demo says nothing of what followed. */
    const bool parts = same < own.count;
    rp_strings_free(&own);
    return parts;
}

/* "where it had 'coin.win 20', it now has 'coin.loss 10'" */
static rp_path tell_change(const rp_moment_change *change) {
    return change->actual.text[0] == '\0'
               ? rp_path_format("'%s' no longer happens", change->expected.text)
               : rp_path_format("where it had '%s', it now has '%s'", change->expected.text,
                                change->actual.text);
}

static json_t *saved_profile(const rp_demo *demo) {
    json_t *ending = rp_view_print(demo->view, rp_span_of(&demo->ending));
    json_t *profile = demo->runtime->key_count > 0
                          ? json_incref(json_object_get(json_object_get(ending, RP_STORED),
                                                        demo->runtime->key_names[0]))
                          : NULL;
    json_decref(ending);
    return profile;
}

/* A field that only one of the two builds has is no change. */
static bool saves_another_profile(const rp_demo *old, const rp_demo *fresh, rp_error *how) {
    json_t *profiles[] = {saved_profile(old), saved_profile(fresh)};
    rp_changes fields = {.count = 0};
    rp_changes_find(&fields, "", profiles[0], profiles[1]);
    json_decref(profiles[0]);
    json_decref(profiles[1]);
    for (const rp_change *field = fields.items; field < fields.items + fields.count; field++) {
        if (strcmp(field->expected.text, "null") != 0 && strcmp(field->actual.text, "null") != 0) {
            rp_error_set(how, RP_DIVERGED, "it saved %s as %s, and now saves %s", field->path.text,
                         rp_tell_value(&field->expected).text, rp_tell_value(&field->actual).text);
            return true;
        }
    }
    return false;
}

static bool has_other_moments(const rp_demo *old, const rp_demo *fresh, rp_error *how) {
    rp_strings lines = lines_of(fresh, old);
    rp_moment_change change;
    const bool parts = rp_meaning_parts(old, &lines, &change);
    rp_strings_free(&lines);
    if (parts) {
        rp_error_set(how, RP_DIVERGED, "%s", tell_change(&change).text);
    }
    return parts;
}

static bool has_other_state(const rp_demo *old, rp_error *how) {
    rp_verdict *verdict = rp_allocate(1, sizeof *verdict);
    rp_verify_demo(old->runtime, old->path.text, &(rp_verify_options){.hashed_only = true},
                   verdict);
    const bool unknown = verdict->result == RP_RESULT_DIVERGED && rp_view_lost(old->view) != NULL;
    const bool has = verdict->state_differs || unknown;
    if (has) {
        rp_error_set(how, RP_DIVERGED, "%s%s", rp_tell_headline(&old->runtime->game, verdict).text,
                     unknown ? ", and its state cannot be compared" : "");
    }
    free(verdict);
    return has;
}

bool rp_meaning_has_changed(const rp_runtime *runtime, const char *old, const char *fresh,
                            rp_error *how) {
    rp_demo *before = rp_demo_open(runtime, old, how);
    rp_demo *after = before != NULL ? rp_demo_open(runtime, fresh, how) : NULL;
    const bool changed =
        after == NULL ||
        (before->moment_names.count == 0
             ? has_other_state(before, how)
             : has_other_moments(before, after, how) ||
                   (rp_demo_is_finished(before) && saves_another_profile(before, after, how)));
    rp_demo_close(after);
    rp_demo_close(before);
    return changed;
}
