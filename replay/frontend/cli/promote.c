#include "check/promote.h"
#include "cli/blessing.h"
#include "cli/console.h"
#include "format/start.h"

static bool claim(const rp_cli *cli, const char *folder, bool *made, rp_error *error) {
    static const char *const names[] = {RP_SCRIPT_FILE, RP_START_FOLDER};
    for (size_t i = 0; i < RP_COUNT(names); i++) {
        const rp_path path = rp_path_join(folder, names[i]);
        if (rp_exists(path.text)) {
            return RP_FAIL(error, RP_ENVIRONMENT,
                           "%s: it exists, and is never overwritten; "
                           "choose another folder",
                           path.text);
        }
    }
    return rp_cli_claim_folder(cli, made, error);
}

static rp_status make_case(rp_cli *cli, const rp_demo *demo, const rp_promotion *made,
                           rp_error *error) {
    const char *folder = cli->request.text[RP_OPTION_OUTPUT];
    const rp_path script = rp_path_join(folder, RP_SCRIPT_FILE);
    if (!rp_file_store(script.text, rp_span_of(&made->script), error) ||
        !rp_start_write(cli->runtime, folder, &demo->saves, error)) {
        return error->status;
    }
    rp_case fresh = {(char *)folder, .scripted = true};
    const rp_corpus corpus = {cli->corpus.scratch, .cases = &fresh, .count = 1};
    const rp_status status = rp_cli_bless(cli, &corpus, error);
    if (status == RP_OK) {
        rp_say(cli, "    %s has %u wait%s and %u capture%s", script.text, made->waits,
               rp_plural(made->waits), made->captures, rp_plural(made->captures));
    }
    return status;
}

static rp_status run(rp_cli *cli, rp_error *error) {
    const char *folder = cli->request.text[RP_OPTION_OUTPUT];
    rp_demo *demo = rp_cli_open_demo(cli, 0, error);
    rp_promotion made = {0};
    bool made_folder = false;
    const bool claimed =
        demo != NULL && rp_promote(demo, &made, error) && claim(cli, folder, &made_folder, error);
    if (claimed && made.strayed) {
        rp_say_warning(cli,
                       "%s: from tick %u this build plays it otherwise, and the case expects "
                       "what happens now",
                       demo->path.text, made.strayed_tick);
    }
    const rp_status status = claimed ? make_case(cli, demo, &made, error) : error->status;
    if (claimed && status != RP_OK) {
        rp_remove(rp_path_join(folder, RP_SCRIPT_FILE).text);
        rp_remove(rp_path_join(folder, RP_START_FOLDER).text);
    }
    if (made_folder) {
        rp_remove_if_empty(folder);
    }
    rp_buffer_free(&made.script);
    rp_demo_close(demo);
    return status;
}

const rp_command rp_promote_command = {
    .name = "promote",
    .usage = "DEMO -o DIR",
    .required = RP_WITH(OUTPUT),
    .summary = "Make a golden case of a demo, such as a bug report",
    .details = "DIR/script.txt starts from the demo's save, waits for its moments, expects its\n"
               "outcome and captures its marks. The case is blessed.",
    .example = "report.zip -o goldens/stuck-ladder",
    .run = run,
};
