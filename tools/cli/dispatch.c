/* From a command line to a command, and from its result to an exit code. */
#include "cli/command.h"

#include "cli/console.h"
#include "core/memory.h"
#include "demo/packs.h"
#include "os/guard.h"
#include "os/system.h"

#include <string.h>

enum { MOST_COMMANDS = 24 };

static const rp_command *const headless_commands[] = {
    &rp_record_command, &rp_verify_command,   &rp_bless_command,  &rp_info_command,
    &rp_state_command,  &rp_shot_command,     &rp_hashes_command, &rp_diff_command,
    &rp_audit_command,  &rp_fuzz_command,     &rp_shrink_command, &rp_pack_command,
    &rp_export_command, &rp_describe_command,
};

typedef struct command_list {
    const rp_command *items[MOST_COMMANDS];
    const char *names[MOST_COMMANDS + 1];
    size_t count;
    bool has_window;
} command_list;

static command_list list_commands(const rp_command *const *windowed) {
    command_list list = {.has_window = *windowed != NULL};
    for (; *windowed != NULL; windowed++) {
        list.items[list.count++] = *windowed;
    }
    for (size_t i = 0; i < RP_COUNT(headless_commands); i++) {
        list.items[list.count++] = headless_commands[i];
    }
    for (size_t i = 0; i < list.count; i++) {
        list.names[i] = list.items[i]->name;
    }
    return list;
}

static void print_overview(const rp_cli *cli, const command_list *commands, FILE *stream) {
    fprintf(stream, "%s %s\n\nusage: %s %s [OPTION]...\n\n", cli->runtime->game.title,
            cli->runtime->game.version, cli->program,
            commands->has_window ? "[COMMAND]" : "COMMAND");
    for (size_t i = 0; i < commands->count; i++) {
        fprintf(stream, "  %-9s %s\n", commands->names[i], commands->items[i]->summary);
    }
    fprintf(
        stream,
        "\nDEMO is a demo directory or a zip of one. PATH may also be a folder or zip of many.\n"
        "Exit codes: 0 matched, 1 diverged, 2 wrong usage, 3 bad input, 4 unfinished recording,\n"
        "5 crashed or hung, 6 cannot write, or no display or program.\n\n"
        "example: %s verify goldens\n'%s COMMAND --help' tells more.\n",
        cli->program, cli->program);
}

static uint32_t allowed_options(const rp_command *command) {
    return command->options | command->required | RP_WITH(HELP) |
           (command->supervised ? RP_WITH(TIMEOUT) : 0);
}

static void print_help(const rp_cli *cli, const rp_command *command) {
    printf("usage: %s %s%s%s [OPTION]...\n\n%s.\n%s\n\n", cli->program, command->name,
           command->operands[0] != '\0' ? " " : "", command->operands, command->summary,
           command->details);
    for (rp_option option = 0; option < RP_OPTION_COUNT; option++) {
        if ((allowed_options(command) >> option & 1U) != 0) {
            printf("  %-26s %s\n", rp_option_usage(option).text, rp_option_help(option));
        }
    }
    printf("\nexample: %s %s %s\n", cli->program, command->name, command->example);
}

static bool is_complete(const rp_request *request, const rp_command *command, rp_error *error) {
    if (request->operands.count > command->most_operands) {
        return RP_FAIL(error, RP_USAGE, "'%s' is one operand too many",
                       request->operands.items[command->most_operands]);
    }
    bool complete = request->operands.count >= command->least_operands;
    for (rp_option option = 0; option < RP_OPTION_COUNT; option++) {
        complete =
            complete && ((command->required >> option & 1U) == 0 || rp_given(request, option));
    }
    return complete || RP_FAIL(error, RP_USAGE, "it needs %s", command->operands);
}

typedef struct supervised {
    rp_cli *cli;
    const rp_command *command;
} supervised;

/* It cannot fail: the game runs on without a pack that does not load. */
static bool load_packs(void *context, rp_error *error) {
    (void)error;
    const supervised *task = context;
    const rp_loading when = task->command->packs_at_once ? RP_LOAD_AT_ONCE : RP_LOAD_WHEN_SHOWN;
    for (uint32_t pack = 0; task->command->needs_packs && pack < task->cli->runtime->pack_count;
         pack++) {
        rp_error cause;
        if (!rp_pack_load_installed(task->cli->runtime, pack, when, &cause)) {
            rp_say_warning(task->cli, "an asset pack did not load: %s", cause.message);
        }
    }
    return true;
}

static rp_status run_here(rp_cli *cli, const rp_command *command) {
    rp_error error = {0};
    rp_status status = command->run(cli, &error);
    if (status != RP_OK && error.message[0] != '\0') {
        rp_say_error(cli, &error);
    }
    if (!rp_standard_output_finish(&error) && status != RP_ENVIRONMENT) {
        rp_say_error(cli, &error);
        status = rp_status_worse(status, RP_ENVIRONMENT);
    }
    return status;
}

static void run_in_worker(void *context, size_t job, void *status) {
    (void)job;
    const supervised *task = context;
    load_packs(context, NULL);
    *(rp_status *)status = run_here(task->cli, task->command);
}

static rp_status run_supervised(rp_cli *cli, const rp_command *command) {
    supervised task = {cli, command};
    const rp_pool pool = {.patience = rp_cli_patience(cli),
                          .context = &task,
                          .runtime = cli->runtime,
                          .work = run_in_worker,
                          .result_size = sizeof(rp_status)};
    rp_status status = RP_OK;
    rp_fate fate = {RP_FATE_DONE};
    rp_error error;
    if (rp_pool_run_one(pool, &fate, &status, &error) &&
        (fate.kind == RP_FATE_DONE ||
         rp_fate_report(&fate, cli->runtime->game.tick_rate, &error))) {
        return status;
    }
    if (fate.pack != NULL && command->tells_breakdown) {
        cli->breakdown = &error;
        status = run_here(cli, command);
        cli->breakdown = NULL;
        return rp_status_worse(status, error.status);
    }
    if (error.status == RP_CRASHED && fate.pack == NULL && command->keeps_demos) {
        rp_text_append(error.message, sizeof error.message,
                       "; the last demo in %s has the input up to there",
                       cli->request.text[RP_OPTION_OUTPUT]);
    }
    rp_say_error(cli, &error);
    return error.status;
}

static rp_status run_command(rp_cli *cli, const rp_command *command, int count, char **arguments) {
    rp_error error;
    const bool parsed =
        rp_request_parse(&cli->request, count, arguments, allowed_options(command), &error);
    if (parsed && rp_given(&cli->request, RP_OPTION_HELP)) {
        print_help(cli, command);
        return RP_OK;
    }
    if (!parsed || !is_complete(&cli->request, command, &error)) {
        rp_error_place(&error, "%s", command->name);
        rp_text_append(error.message, sizeof error.message, "; see '%s %s --help'", cli->program,
                       command->name);
        rp_say_error(cli, &error);
        return RP_USAGE;
    }
    cli->arguments = arguments + 1;
    cli->argument_count = (size_t)count - 1;
    if (command->supervised) {
        return run_supervised(cli, command);
    }
    supervised task = {cli, command};
    const rp_guard guard = {cli->runtime, rp_cli_patience(cli)};
    if (!((command->options & RP_WITH(TIMEOUT)) != 0
              ? rp_guard_run(guard, load_packs, &task, &error)
              : load_packs(&task, &error))) {
        rp_say_error(cli, &error);
        return error.status;
    }
    return run_here(cli, command);
}

static rp_status dispatch(rp_cli *cli, const command_list *commands, int argc, char **argv) {
    const char *word = argc > 1 ? argv[1] : "";
    const int32_t found = rp_names_find(commands->names, word);
    if (found >= 0) {
        return run_command(cli, commands->items[found], argc - 1, argv + 1);
    }
    if (rp_names_find((const char *[]){"--help", "-h", "help", NULL}, word) >= 0) {
        const int32_t topic = argc > 2 ? rp_names_find(commands->names, argv[2]) : -1;
        if (topic >= 0) {
            print_help(cli, commands->items[topic]);
        } else {
            print_overview(cli, commands, stdout);
        }
        return RP_OK;
    }
    if (strcmp(word, "--version") == 0) {
        printf("%s %s\n", cli->runtime->game.id, cli->runtime->game.version);
        return RP_OK;
    }
    if (commands->has_window && (argc == 1 || word[0] == '-')) {
        return run_command(cli, commands->items[0], argc, argv);
    }
    if (argc == 1) {
        print_overview(cli, commands, stderr);
        return RP_USAGE;
    }
    rp_error error;
    const bool needs_window = strcmp(word, "play") == 0 || strcmp(word, "watch") == 0;
    rp_error_set(&error, RP_USAGE, "'%s' is not a command%s", word,
                 needs_window ? " of this build" : "");
    rp_error_add_choices(&error, commands->names);
    rp_say_error(cli, &error);
    return RP_USAGE;
}

int rp_cli_main(const rp_game *game, int argc, char **argv, const rp_command *const *windowed) {
    rp_survive_failed_writes();
    rp_path_pin_working_folder();
    rp_error error;
    rp_cli cli = {.program = argc > 0 ? rp_path_name(argv[0]) : "reprise",
                  .runtime = rp_runtime_new(game, &error),
                  .corpus = {.scratch = rp_folder_temporary_name()},
                  .results = stdout};
    if (cli.runtime == NULL) {
        rp_say_error(&cli, &error);
        return (int)error.status;
    }
    const command_list commands = list_commands(windowed);
    const rp_status status = dispatch(&cli, &commands, argc > 0 ? argc : 1, argv);
    rp_remove(cli.corpus.scratch.text);
    rp_corpus_free(&cli.corpus);
    rp_request_free(&cli.request);
    rp_runtime_free(cli.runtime);
    rp_path_unpin_working_folder();
    return (int)status;
}
