#include "cli/request.h"

#include "platform/platform.h"

#include <getopt.h>

enum { FIRST_CODE = 256, MOST_JOBS = 256, LAST_TICK = RP_LIMIT_TICKS - 1, OPERAND = 1 };

static const struct {
    const char *name, *value; /* no value for a switch */
    const char *help;
    uint64_t least, most, initial; /* `most` makes it a number */
} options[RP_OPTION_COUNT] = {
    [RP_OPTION_OUTPUT] = {"output", "PATH", "where to write"},
    [RP_OPTION_PROFILE] = {"profile", "DIR", "the folder of saves, demos and options"},
    [RP_OPTION_SEED] = {"seed", "N", "the seed", 0, UINT64_MAX},
    [RP_OPTION_SET] = {"set", "KEY=VALUE", "a setting, as `describe` lists them; may be repeated"},
    [RP_OPTION_TRACE] = {"trace", NULL, "keep each tick's state, to name the fields that diverge"},
    [RP_OPTION_JSON] = {"json", "FILE", "write the results as JSON; - is standard output"},
    [RP_OPTION_AS_JSON] = {"json", NULL, "print JSON"},
    [RP_OPTION_JUNIT] = {"junit", "FILE", "write the results as JUnit XML"},
    [RP_OPTION_MARKDOWN] = {"markdown", "FILE", "write a summary for a pull request"},
    [RP_OPTION_REPORT] = {"report", "DIR", "write index.html, with pictures of each change"},
    [RP_OPTION_JOBS] = {"jobs", "N", "worker processes (default: one a core)", 1, MOST_JOBS},
    [RP_OPTION_SHARD] = {"shard", "K/N", "only the Kth of N parts of about equal ticks, from 1"},
    [RP_OPTION_STATE_ONLY] = {"state-only", NULL,
                              "compare state and moments, with no drawing and no sound"},
    [RP_OPTION_REFERENCE] = {"reference", "PROGRAM", "an older build, to ask what was expected"},
    [RP_OPTION_DRY_RUN] = {"dry-run", NULL, "say what would change, and change nothing"},
    [RP_OPTION_ONLY] = {"only", "ID[,ID]...",
                        "only cases with no change but these, as verify lists them"},
    [RP_OPTION_FORCE] = {"force", NULL, "accept a plain demo whose outcome has changed"},
    [RP_OPTION_RESEED] = {"reseed", NULL, "find a new seed for a script whose checks fail"},
    [RP_OPTION_TICK] = {"tick", "N", "the tick, from 0", 0, LAST_TICK},
    [RP_OPTION_FROM] = {"from", "N", "the first tick (default: 0)", 0, LAST_TICK},
    [RP_OPTION_TO] = {"to", "N", "the last tick (default: the demo's)", 0, LAST_TICK},
    [RP_OPTION_COSMETIC_SEED] = {"cosmetic-seed", "N", "replay with this cosmetic seed", 0,
                                 UINT64_MAX},
    [RP_OPTION_SOUND] = {"sound", NULL, "add each tick's SOUND hash"},
    [RP_OPTION_TICKS] = {"ticks", "N", "how many ticks to search (default: 36000)", 1,
                         UINT64_MAX / 2, 36000},
    [RP_OPTION_SECONDS] = {"seconds", "N", "how long to search (default with --until: 60)", 1,
                           UINT32_MAX, 60},
    [RP_OPTION_FROM_DEMOS] = {"from", "PATH",
                              "start from the states of these demos; may be repeated"},
    [RP_OPTION_WHERE] = {"where", "COND", "what to look for"},
    [RP_OPTION_PLOT] = {"plot", "FILE.svg", "also draw the values"},
    [RP_OPTION_UNTIL] = {"until", "COND", "the goal, instead of a failure"},
    [RP_OPTION_SCALE] = {"scale", "N", "pixels of video to one of the game (default: 1)", 1, 8, 1},
    [RP_OPTION_TIMEOUT] = {"timeout", "SECONDS",
                           "how long one tick may take before it is a hang (default: 10)", 1, 86400,
                           10},
    [RP_OPTION_HELP] = {"help", NULL, "show this"},
};

rp_word rp_option_flag(rp_option option) {
    return option == RP_OPTION_OUTPUT ? (rp_word){"-o"}
                                      : rp_word_format("--%s", options[option].name);
}

rp_word rp_option_usage(rp_option option) {
    const char *value = options[option].value;
    return rp_word_format("%s%s%s", rp_option_flag(option).text, value != NULL ? " " : "",
                          value != NULL ? value : "");
}

const char *rp_option_help(rp_option option) {
    return options[option].help;
}

static bool parse_shard(const char *text, rp_shard *shard, rp_error *error) {
    const size_t slash = strcspn(text, "/");
    uint64_t number = 0;
    uint64_t count = 0;
    if (text[slash] == '\0' ||
        !rp_text_to_unsigned(rp_word_format("%.*s", (int)slash, text).text, &number) ||
        !rp_text_to_unsigned(text + slash + 1, &count) || number < 1 || number > count ||
        count > UINT32_MAX) {
        return RP_FAIL(error, RP_USAGE, "--shard takes K/N, with K from 1 to N, not '%s'", text);
    }
    *shard = (rp_shard){(uint32_t)number, (uint32_t)count};
    return true;
}

static const char *add_path(rp_strings *paths, const char *typed) {
    rp_strings_add(paths, typed);
    rp_path_use_slashes(paths->items[paths->count - 1]);
    return paths->items[paths->count - 1];
}

static bool takes_path(rp_option option) {
    const char *value = options[option].value;
    return rp_text_starts(value, "FILE") ||
           rp_names_find((const char *[]){"PATH", "DIR", "PROGRAM", NULL}, value) >= 0;
}

static bool take_option(rp_request *request, rp_option option, const char *value, rp_error *error) {
    request->text[option] = value != NULL ? value : "";
    if (value == NULL) {
        return true;
    }
    if (value[0] == '\0') {
        return RP_FAIL(error, RP_USAGE, "%s cannot be empty", rp_option_usage(option).text);
    }
    if (takes_path(option)) {
        request->text[option] = value = add_path(&request->paths, value);
    }
    if (option == RP_OPTION_SET || option == RP_OPTION_FROM_DEMOS) {
        rp_strings_add(option == RP_OPTION_SET ? &request->settings : &request->sources, value);
    }
    uint64_t *number = &request->number[option];
    if (options[option].most > 0 &&
        !(rp_text_to_unsigned(value, number) && *number >= options[option].least &&
          *number <= options[option].most)) {
        return RP_FAIL(error, RP_USAGE,
                       "--%s takes a whole number from %" PRIu64 " to %" PRIu64 ", not '%s'",
                       options[option].name, options[option].least, options[option].most, value);
    }
    return option != RP_OPTION_SHARD || parse_shard(value, &request->shard, error);
}

static bool take_code(rp_request *request, int code, const char *argument, rp_error *error) {
    if (code == OPERAND) {
        add_path(&request->operands, optarg);
        if (optarg[0] == '\0') {
            return RP_FAIL(error, RP_USAGE, "a path cannot be empty");
        }
        return true;
    }
    if (code == ':' || code == '?') {
        return RP_FAIL(error, RP_USAGE,
                       code == ':' ? "%s needs a value" : "%s is not one of its options", argument);
    }
    const int option = code == 'o'   ? RP_OPTION_OUTPUT
                       : code == 'h' ? RP_OPTION_HELP
                                     : code - FIRST_CODE;
    return take_option(request, (rp_option)option, optarg, error);
}

bool rp_request_parse(rp_request *request, int count, char **arguments, rp_option_set allowed,
                      rp_error *error) {
    struct option known[RP_OPTION_COUNT + 1] = {{0}};
    size_t known_count = 0;
    *request = (rp_request){0};
    for (int option = 0; option < RP_OPTION_COUNT; option++) {
        request->number[option] =
            option == RP_OPTION_JOBS ? rp_core_count() : options[option].initial;
        if ((allowed >> option & 1U) != 0) {
            known[known_count++] = (struct option){
                options[option].name, options[option].value != NULL, NULL, FIRST_CODE + option};
        }
    }
    const char *letters = (allowed & RP_WITH(OUTPUT)) != 0 ? "-:ho:" : "-:h";
    optind = 0;
    for (int code = 0, at = 1; (code = getopt_long(count, arguments, letters, known, NULL)) != -1;
         at = optind) {
        if (!take_code(request, code, arguments[at], error)) {
            return false;
        }
    }
    for (; optind < count; optind++) {
        add_path(&request->operands, arguments[optind]);
    }
    return true;
}

void rp_request_free(rp_request *request) {
    rp_strings_free(&request->settings);
    rp_strings_free(&request->sources);
    rp_strings_free(&request->operands);
    rp_strings_free(&request->paths);
}

bool rp_request_apply_settings(const rp_request *request, const rp_runtime *runtime,
                               rp_start_params *params, rp_error *error) {
    for (size_t i = 0; i < request->settings.count; i++) {
        if (!rp_start_params_set_pair(params, runtime, request->settings.items[i], error)) {
            return RP_FAIL_AT(error, "--set");
        }
    }
    return true;
}
