/* Takes its own options and the program off the command line, and leaves the rest to Reprise. */
#include "sdl/adapter.h"

#include <reprise/main.h>

typedef struct request {
    rp_strings variables;
    int command, end; /* Reprise's part of the arguments; "--" or nothing follows it */
} request;

static void print_own_help(const char *name) {
    printf(
        "\nPROGRAM is an SDL2 program, which is run unchanged. Its own arguments may follow it.\n"
        "--watch VARIABLE, before the command, makes a global variable a field of the state.\n"
        "The program must then be built with -g: %s --watch player verify goldens -- ./game\n",
        name);
}

static bool parse(int argc, char **argv, request *asked, rp_error *error) {
    int at = 1;
    for (; at < argc && rp_text_starts(argv[at], "--watch"); at++) {
        const char *joined = argv[at] + strlen("--watch");
        if (*joined != '=' && (*joined != '\0' || at + 1 == argc || argv[at + 1][0] == '-')) {
            return RP_FAIL(error, RP_USAGE, "write it as --watch VARIABLE");
        }
        rp_strings_add(&asked->variables, *joined == '=' ? joined + 1 : argv[++at]);
    }
    asked->command = at;
    for (asked->end = at; asked->end < argc && strcmp(argv[asked->end], "--") != 0; asked->end++) {
        if (rp_text_starts(argv[asked->end], "--watch")) {
            return RP_FAIL(error, RP_USAGE, "--watch goes before the command");
        }
    }
    return true;
}

static bool has_word(const request *asked, char **argv, const char *word) {
    return rp_strings_have(
        &(rp_strings){argv + asked->command, (size_t)(asked->end - asked->command)}, word);
}

static bool asks_for_help(const request *asked, int argc, char **argv) {
    return argc == 1 || has_word(asked, argv, "--help") || has_word(asked, argv, "-h") ||
           (asked->command < asked->end && strcmp(argv[asked->command], "help") == 0);
}

/* An option may be cut short, and no other starts with "--st". */
static bool asks_for_state_only(const request *asked, char **argv) {
    bool asks = false;
    for (int at = asked->command; at < asked->end; at++) {
        asks = asks || rp_text_starts(argv[at], "--st");
    }
    return asks;
}

static bool is_complete(const request *asked, int argc, char **argv, rp_error *error) {
    if (asked->end + 1 >= argc && !has_word(asked, argv, "--version")) {
        return RP_FAIL(error, RP_USAGE, "it needs '-- PROGRAM' after the command; see --help");
    }
    if (asked->variables.count == 0 && asks_for_state_only(asked, argv)) {
        return RP_FAIL(error, RP_USAGE, "--state-only would check nothing without --watch");
    }
    return true;
}

int main(int argc, char **argv) {
    const char *name = rp_path_name(argv[0]);
    request asked = {{0}};
    adapter made = {argv[0], &asked.variables};
    rp_error error = {0};
    int status = RP_OK;
    const bool parsed = parse(argc, argv, &asked, &error);
    const bool helps = parsed && asks_for_help(&asked, argc, argv);
    if (parsed && (helps || is_complete(&asked, argc, argv, &error)) &&
        adapter_open(&made, argv + (helps || asked.end == argc ? argc : asked.end + 1), &error)) {
        char **arguments = rp_allocate((size_t)argc + 2, sizeof *arguments);
        const int count = asked.end - asked.command;
        arguments[0] = argv[0];
        arguments[1] = argc == 1 ? "--help" : NULL;
        memcpy(arguments + 1, argv + asked.command, (size_t)count * sizeof *arguments);
        status = rp_main(&made.game, 1 + count + (argc == 1), arguments);
        if (helps && status == RP_OK) {
            print_own_help(name);
        }
        free(arguments);
    } else {
        fprintf(stderr, "%s: %s\n", name, error.message);
        status = (int)error.status;
    }
    adapter_free(&made);
    rp_strings_free(&asked.variables);
    return status;
}
