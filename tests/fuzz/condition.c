/* A condition, as `find` and `fuzz` take one, and a field's path, as `blame` does. */
#include "fuzz/harness.h"

#include "history/reading.h"
#include "sim/condition.h"

/* At a table, so that the state has a union's arm, lists and arrays in use. */
static const rp_session *lasting_session(void) {
    static rp_run *run;
    if (run == NULL) {
        rp_error error;
        rp_run_plan plan = {rp_start_params_new(night_owl_runtime(), 1), .undrawn = true};
        require(rp_start_params_set(&plan.params, night_owl_runtime(), "scene", "poker", &error),
                error.message);
        run = rp_run_new(night_owl_runtime(), &plan);
        require(rp_run_step(run, &(rp_events){.count = 0}, &error), error.message);
    }
    return run->session;
}

static void add_paths(json_t *value, const char *path) {
    const char *name = NULL;
    json_t *member = NULL;
    json_object_foreach(value, name, member) {
        add_paths(member, rp_member_path(path, name).text);
    }
    if (json_is_array(value)) {
        add_text_seed(0, rp_word_format("%s.length > 0 and %s[*] == 0", path, path).text);
        add_paths(json_array_get(value, 0), rp_word_format("%s[0]", path).text);
    } else if (!json_is_object(value)) {
        add_text_seed(0, rp_word_format("%s <= 1", path).text);
    }
}

void add_seeds(void) {
    add_text_seed(0, "wallet.bank >= -0x10 and scene != coin and moment coin.win > 5");
    add_text_seed(0, "moment scene.hall");
    add_text_seed(0, "stored.profile.bank == 1");
    const rp_session *session = lasting_session();
    rp_view *view = rp_view_current(session->runtime);
    json_t *state = rp_view_print_session(view, session);
    add_paths(state, "");
    json_decref(state);
    rp_view_free(view);
}

static void try_condition(rp_path text, const rp_session *session) {
    static rp_condition condition;
    char *words[RP_MOST_CONDITION_WORDS];
    const uint32_t count = rp_split_words(text.text, words, RP_MOST_CONDITION_WORDS);
    rp_error error = {RP_OK};
    if (!rp_condition_parse(session->runtime, words, count, &condition, &error)) {
        require(error.status != RP_OK && error.message[0] != '\0', "a refusal has no cause");
        return;
    }
    for (uint32_t i = 0; i < condition.count; i++) {
        rp_clause_holds(&condition.clauses[i], session);
        json_decref(rp_clause_actual(&condition.clauses[i], session));
    }
}

static void try_path(rp_path text, const rp_session *session) {
    rp_field_path path;
    text.text[strcspn(text.text, " ")] = '\0';
    if (rp_reading_parse(session->runtime, text.text, &path, RP_UNTOLD)) {
        const rp_reading reading = rp_reading_take(&path, session);
        const rp_span bytes = rp_spot_bytes(reading.spot, session);
        rp_reading_tell(&path, &reading);
        rp_state_hash(bytes);
    }
}

void try_input(rp_span input) {
    rp_span_take(&input, 1);
    const rp_path text = rp_span_take_line(&input);
    try_condition(text, lasting_session());
    try_path(text, lasting_session());
}
