#include "cli/console.h"
#include "format/layout.h"
#include "format/profile.h"
#include "format/start.h"
#include "format/zip.h"
#include "record/produce.h"

static bool commit(void *profile, const rp_run *run, const rp_seal *seal, rp_error *error) {
    return rp_seal_publish(seal, RP_SYNCED, error) &&
           rp_profile_commit(profile, &run->saves, seal->digest, error);
}

static rp_profile *open_profile(const rp_cli *cli, rp_run_plan *plan, rp_error *error) {
    rp_profile *profile =
        rp_profile_open(cli->runtime, cli->request.text[RP_OPTION_PROFILE], error);
    if (profile != NULL && profile->lock == NULL) {
        *error = profile->unlocked;
    } else if (profile != NULL && rp_profile_load(profile, error)) {
        plan->saves = &profile->saves;
        plan->parent = profile->head;
        plan->ended = commit;
        plan->context = profile;
        plan->live.profile = profile->path.text;
        return profile;
    }
    rp_profile_close(profile);
    return NULL;
}

/* A case's script runs here as it does in `bless`. */
static bool load_start(const rp_cli *cli, rp_saves *saves, rp_error *error) {
    const char *script = cli->request.operands.items[0];
    rp_saves_clear(saves, cli->runtime);
    return strcmp(rp_path_name(script), RP_SCRIPT_FILE) != 0 ||
           rp_given(&cli->request, RP_OPTION_PROFILE) ||
           rp_start_load(cli->runtime, rp_path_parent(script).text, saves, error);
}

static bool from_script(rp_cli *cli, rp_run_plan plan, bool *made_folder, rp_produced *produced,
                        rp_error *error) {
    rp_file *file = rp_file_open(cli->request.operands.items[0], RP_LINKS_FOLLOWED, error);
    rp_profile *profile = NULL;
    rp_saves start = {0};
    plan.saves = &start;
    rp_script script;
    const bool recorded = file != NULL && load_start(cli, &start, error) &&
                          rp_script_open(&script, cli->runtime, file, RP_SCRIPT, error) &&
                          rp_script_check_to_record(script, error) &&
                          rp_cli_claim_folder(cli, made_folder, error) &&
                          (!rp_given(&cli->request, RP_OPTION_PROFILE) ||
                           (profile = open_profile(cli, &plan, error)) != NULL) &&
                          rp_produce_from_script(&script, plan, produced, error);
    rp_profile_close(profile);
    rp_saves_free(&start);
    rp_file_close(file);
    return recorded;
}

static bool from_demo(rp_cli *cli, rp_run_plan asked, bool *made_folder, rp_produced *produced,
                      rp_error *error) {
    if (rp_given(&cli->request, RP_OPTION_PROFILE)) {
        return RP_FAIL(error, RP_USAGE,
                       "a demo starts from its own snapshots, so it takes no --profile; "
                       "to run its input on one, record its " RP_INPUTS_FILE);
    }
    rp_demo *demo = rp_cli_open_demo(cli, 0, error);
    if (demo == NULL) {
        if (strstr(error->message, RP_INPUTS_FILE) != NULL) {
            RP_APPEND(error->message,
                      ". To run an edited log, record the " RP_INPUTS_FILE " itself, as a script");
        }
        return false;
    }
    rp_run_plan plan = rp_plan_from_demo(demo);
    plan.folder = asked.folder;
    plan.trace = asked.trace;
    const bool recorded = rp_cli_claim_folder(cli, made_folder, error) &&
                          rp_produce_from_demo(demo, demo->ticks, plan, produced, error);
    rp_demo_close(demo);
    return recorded;
}

static bool names_a_script(const char *path) {
    rp_span start = {0};
    rp_file *file = rp_file_open(path, RP_LINKS_FOLLOWED, RP_UNTOLD);
    const bool is_script =
        file != NULL ? rp_file_read(file, 0, 2, &start, RP_UNTOLD) && !rp_span_starts(start, "PK")
                     : rp_entry_kind_of(path, RP_LINKS_FOLLOWED) == RP_ENTRY_OTHER;
    rp_file_close(file);
    return is_script && !rp_is_zip_name(path);
}

/* A finished demo may have changed the profile, so it stays whatever fails later. */
static bool is_history(const rp_cli *cli, const char *path) {
    rp_manifest manifest = {0};
    const bool finished = rp_given(&cli->request, RP_OPTION_PROFILE) &&
                          rp_manifest_load(cli->runtime, path, &manifest, RP_UNTOLD) &&
                          manifest.ended != RP_PLAYING;
    rp_manifest_free(&manifest);
    return finished;
}

static rp_status run(rp_cli *cli, rp_error *error) {
    const rp_run_plan plan = {.folder = cli->request.text[RP_OPTION_OUTPUT],
                              .trace = rp_given(&cli->request, RP_OPTION_TRACE)};
    rp_produced produced = {0};
    bool made_folder = false;
    const bool recorded = (names_a_script(cli->request.operands.items[0])
                               ? from_script
                               : from_demo)(cli, plan, &made_folder, &produced, error);
    if (recorded) {
        rp_say(cli, "recorded %u tick%s in %u demo%s under %s", produced.ticks,
               rp_plural(produced.ticks), produced.demos, rp_plural(produced.demos), plan.folder);
    }
    /* A failed `expect` leaves its demo to look at. */
    for (size_t i = 0; !recorded && error->status != RP_DIVERGED && i < produced.paths.count; i++) {
        if (!is_history(cli, produced.paths.items[i])) {
            rp_remove(produced.paths.items[i]);
        }
    }
    if (!recorded && produced.paths.count > 0) {
        rp_remove_if_empty(rp_path_join(plan.folder, RP_CAPTURES_FOLDER).text);
    }
    if (made_folder) {
        rp_remove_if_empty(plan.folder);
    }
    rp_strings_free(&produced.paths);
    return rp_status_of(recorded, error);
}

const rp_command rp_record_command = {
    .name = "record",
    .usage = "SCRIPT|DEMO -o DIR",
    .options = RP_WITH(PROFILE) | RP_WITH(TRACE),
    .required = RP_WITH(OUTPUT),
    .summary = "Run a script's or a demo's input with no window, and record it",
    .details =
        "It writes DIR/0001, DIR/0002 and so on, and DIR/captures/. A script starts from an\n"
        "empty profile unless it is given one or its case has start/, and a demo from its own\n"
        "snapshots.",
    .example = "script.txt -o out --trace",
    .keeps_demos = true,
    .run = run,
};
