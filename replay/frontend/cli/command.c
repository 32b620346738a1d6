#include "cli/command.h"

#include "cli/console.h"
#include "format/layout.h"

void rp_cli_warn_of_demo(const rp_cli *cli, const rp_demo *demo) {
    rp_error misfit;
    rp_say_warnings(cli, demo->path.text, &demo->warnings);
    if (!rp_demo_input_fits(demo, &misfit)) {
        rp_say_warning(cli, "%s: %s", demo->path.text, misfit.message);
    }
}

rp_demo *rp_cli_open_demo(rp_cli *cli, size_t operand, rp_error *error) {
    const char *path = rp_corpus_add_one(&cli->corpus, cli->request.operands.items[operand], error);
    rp_demo *demo = path != NULL ? rp_demo_open(cli->runtime, path, error) : NULL;
    if (demo != NULL) {
        rp_cli_warn_of_demo(cli, demo);
    }
    return demo;
}

void rp_cli_gather(rp_cli *cli) {
    for (size_t i = 0; i < cli->request.operands.count; i++) {
        rp_corpus_add(&cli->corpus, cli->request.operands.items[i]);
    }
}

bool rp_cli_claim_folder(const rp_cli *cli, bool *made, rp_error *error) {
    const char *folder = cli->request.text[RP_OPTION_OUTPUT];
    rp_strings names = {0};
    *made = !rp_exists(folder);
    bool vacant = rp_folder_make(folder, error) && rp_folder_list(folder, &names, error);
    bool taken = vacant && (rp_is_demo(folder) || rp_strings_have(&names, RP_BLESSED_FILE));
    for (size_t i = 0; i < names.count; i++) {
        taken = taken || rp_is_numbered(names.items[i]);
    }
    rp_strings_free(&names);
    error->status = vacant ? error->status : RP_ENVIRONMENT;
    if (!vacant) {
        return false;
    }
    if (taken) {
        return RP_FAIL(error, RP_ENVIRONMENT,
                       "%s: it already holds a demo, and none is ever overwritten; "
                       "choose another folder",
                       folder);
    }
    return true;
}

bool rp_cli_tick_range(const rp_cli *cli, const rp_demo *demo, uint32_t *first, uint32_t *last,
                       rp_error *error) {
    const rp_request *request = &cli->request;
    const bool single = rp_given(request, RP_OPTION_TICK);
    /* By default an unfinished demo stops short of the tick that it may have crashed on. */
    const uint32_t end = demo->hashed > 0 ? demo->hashed - 1 : 0;
    *first = (uint32_t)request->number[single ? RP_OPTION_TICK : RP_OPTION_FROM];
    *last = single                            ? *first
            : rp_given(request, RP_OPTION_TO) ? (uint32_t)request->number[RP_OPTION_TO]
                                              : end;
    if (*first >= demo->ticks || *last >= demo->ticks) {
        return RP_FAIL(error, RP_USAGE, "%s has no tick %u; its last is %u", demo->path.text,
                       *first > *last ? *first : *last, demo->ticks - 1);
    }
    if (*first > *last) {
        return RP_FAIL(error, RP_USAGE, "--from %u is after the last tick asked for, %u", *first,
                       *last);
    }
    return true;
}

bool rp_cli_check_condition(const rp_cli *cli, rp_option option, rp_error *error) {
    rp_condition condition;
    return !rp_given(&cli->request, option) ||
           rp_condition_parse_option(cli->runtime, rp_option_flag(option).text,
                                     cli->request.text[option], &condition, error);
}
