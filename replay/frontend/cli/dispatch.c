/* From a command line to a command, and from its result to an exit code. */
#include "cli/command.h"

#include "check/audit.h"
#include "check/bless.h"
#include "check/recovery.h"
#include "check/relay.h"
#include "cli/commands.h"
#include "cli/console.h"
#include "drivers/drivers.h"
#include "format/asset_packs.h"
#include "history/find.h"
#include "jobs/guard.h"
#include "platform/platform.h"
#include "report/media.h"
#include "review/scan.h"
#include "search/episode.h"

static bool is_complete(const rp_request *request, const rp_command *command, rp_error *error) {
    static const struct {
        size_t least, most;
    } counts[] = {[RP_ONE_OPERAND] = {1, 1},
                  [RP_TWO_OPERANDS] = {2, 2},
                  [RP_OPERANDS] = {1, SIZE_MAX},
                  [RP_TWO_OR_MORE_OPERANDS] = {2, SIZE_MAX},
                  [RP_OPTIONAL_OPERAND] = {0, 1}};
    const size_t most = counts[command->operands].most;
    if (request->operands.count > most) {
        return RP_FAIL(error, RP_USAGE, "'%s' is one operand too many",
                       request->operands.items[most]);
    }
    bool complete = request->operands.count >= counts[command->operands].least;
    for (rp_option option = 0; option < RP_OPTION_COUNT; option++) {
        complete =
            complete && ((command->required >> option & 1U) == 0 || rp_given(request, option));
    }
    if (!complete) {
        return RP_FAIL(error, RP_USAGE, "it needs %s", command->usage);
    }
    return true;
}

typedef struct loading {
    rp_cli *cli;
    const rp_command *command;
} loading;

/* It cannot fail: the game runs on without a pack that does not load. */
static bool load_packs(void *context, rp_error *error) {
    (void)error;
    const loading *task = context;
    rp_strings problems = {0};
    if (task->command->packs != RP_NO_PACKS) {
        rp_packs_load_installed(task->cli->runtime,
                                task->command->packs == RP_PACKS_AT_ONCE ? RP_LOAD_AT_ONCE
                                                                         : RP_LOAD_WHEN_SHOWN,
                                &problems);
    }
    for (size_t i = 0; i < problems.count; i++) {
        rp_say_warning(task->cli, "%s", problems.items[i]);
    }
    rp_strings_free(&problems);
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

typedef struct command_input {
    rp_path invoked;
    rp_path scratch;
} command_input;

/* The command and its options are the workers' arguments, which have been parsed once already. */
static void run_job(const rp_workers *workers, rp_span input, void *status) {
    const command_input *job = RP_JOB_TAKE(&input, command_input);
    const rp_commands commands = rp_commands_list((const rp_command *[]){NULL});
    const rp_strings *words = &workers->arguments;
    const rp_command *command = commands.items[rp_names_find(commands.names, words->items[0])];
    rp_cli cli = {rp_path_name(job->invoked.text), job->invoked.text, workers->runtime,
                  .corpus = {job->scratch},        .results = stdout, .workers = *workers};
    rp_request_parse(&cli.request, (int)words->count, words->items, rp_command_options(command),
                     RP_UNTOLD);
    load_packs(&(loading){&cli, command}, NULL);
    *(rp_status *)status = run_here(&cli, command);
    rp_corpus_free(&cli.corpus);
    rp_request_free(&cli.request);
}

static const rp_job_type command_job = {"command", sizeof(rp_status), run_job, true};

static const rp_job_type *const job_types[] = {
    &command_job,     &rp_verify_job, &rp_bless_job,    &rp_audit_job, &rp_relay_job, &rp_trial_job,
    &rp_episodes_job, &rp_find_job,   &rp_recovery_job, &rp_media_job, &rp_scan_job,  NULL};

static rp_status run_supervised(rp_cli *cli, const rp_command *command) {
    const command_input input = {rp_path_of(cli->invoked), cli->corpus.scratch};
    rp_status status = RP_OK;
    const rp_worker_exit end = rp_job_run(&cli->workers, &command_job, RP_SPAN_OF(input), &status);
    if (end.kind == RP_WORKER_DONE) {
        return status;
    }
    rp_error error = end.error;
    if (end.in_pack && command->tells_breakdown) {
        cli->breakdown = &error;
        status = run_here(cli, command);
        cli->breakdown = NULL;
        return rp_status_worse(status, error.status);
    }
    if (error.status == RP_CRASHED && !end.in_pack && command->keeps_demos) {
        RP_APPEND(error.message, "; the last demo in %s has the input up to there",
                  cli->request.text[RP_OPTION_OUTPUT]);
    }
    const rp_stack stack = rp_stack_of(&end.backtrace);
    rp_say_error(cli, &error);
    rp_say_stack(cli, &stack, true);
    return error.status;
}

static rp_status run_command(rp_cli *cli, const rp_command *command, int count, char **arguments) {
    rp_error error;
    const bool parsed =
        rp_request_parse(&cli->request, count, arguments, rp_command_options(command), &error);
    if (parsed && rp_given(&cli->request, RP_OPTION_HELP)) {
        rp_print_help(cli, command);
        return RP_OK;
    }
    if (!parsed || !is_complete(&cli->request, command, &error)) {
        rp_error_place(&error, "%s", command->name);
        RP_APPEND(error.message, "; see '%s %s --help'", cli->program, command->name);
        rp_say_error(cli, &error);
        return RP_USAGE;
    }
    cli->workers.count = (uint32_t)cli->request.number[RP_OPTION_JOBS];
    cli->workers.timeout = (uint32_t)cli->request.number[RP_OPTION_TIMEOUT];
    if (!command->unsupervised) {
        return run_supervised(cli, command);
    }
    loading task = {cli, command};
    const rp_guard guard = {cli->runtime, cli->workers.timeout};
    if (!((command->options & RP_WITH(TIMEOUT)) != 0
              ? rp_guard_run(guard, load_packs, &task, &error)
              : load_packs(&task, &error))) {
        rp_say_error(cli, &error);
        return error.status;
    }
    return run_here(cli, command);
}

static rp_status dispatch(rp_cli *cli, const rp_commands *commands, int argc, char **argv) {
    const char *word = argc > 1 ? argv[1] : "";
    const int32_t found = rp_names_find(commands->names, word);
    if (found >= 0) {
        return run_command(cli, commands->items[found], argc - 1, argv + 1);
    }
    if (rp_names_find((const char *[]){"--help", "-h", "help", NULL}, word) >= 0) {
        const int32_t topic = argc > 2 ? rp_names_find(commands->names, argv[2]) : -1;
        if (topic >= 0) {
            rp_print_help(cli, commands->items[topic]);
        } else {
            rp_print_overview(cli, commands, stdout);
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
    /* This is how a file manager hands over a demo that was dropped on the program. */
    if (commands->has_window && argc == 2 && rp_path_is_absolute(word)) {
        return run_command(cli, commands->items[rp_names_find(commands->names, "watch")], argc,
                           argv);
    }
    if (argc == 1) {
        rp_print_overview(cli, commands, stderr);
        return RP_USAGE;
    }
    rp_error error;
    const bool needs_window = strcmp(word, "play") == 0 || strcmp(word, "watch") == 0;
    rp_error_set(&error, RP_USAGE, "'%s' is not a command%s", word,
                 needs_window ? " of this build, which has no window" : "");
    rp_error_add_choices(&error, commands->names);
    rp_say_error(cli, &error);
    return RP_USAGE;
}

static bool choose_backend(rp_workers *workers, rp_error *error) {
    static const char *const names[] = {"forked", "spawned", "inline", NULL};
    const char *name = getenv("REPRISE_WORKERS");
    const int32_t found = name != NULL && name[0] != '\0' ? rp_names_find(names, name) : RP_FORKED;
    if (found < 0) {
        rp_error_set(error, RP_USAGE, "REPRISE_WORKERS cannot be '%s'", name);
        rp_error_add_choices(error, names);
        return false;
    }
    workers->backend = (rp_backend)found;
    return true;
}

int rp_cli_main(const rp_game *game, int argc, char **argv, const rp_command *const *windowed) {
    argv = rp_arguments_in_utf8(&argc, argv);
    rp_streams_prepare();
    rp_path_pin_working_folder();
    rp_error error;
    rp_cli cli = {.program = argc > 0 ? rp_path_name(argv[0]) : "reprise",
                  .invoked = argc > 0 ? argv[0] : "reprise",
                  .runtime = rp_runtime_new(game, &error),
                  .corpus = {.scratch = rp_folder_temporary_name()},
                  .results = stdout};
    cli.workers =
        (rp_workers){cli.runtime, .arguments = {argv + 1, argc > 0 ? (size_t)argc - 1 : 0}};
    if (cli.runtime == NULL || !choose_backend(&cli.workers, &error)) {
        rp_say_error(&cli, &error);
        rp_runtime_free(cli.runtime);
        return (int)error.status;
    }
    rp_job_serve(cli.workers, job_types);
    const rp_commands commands = rp_commands_list(windowed);
    const rp_status status = dispatch(&cli, &commands, argc > 0 ? argc : 1, argv);
    rp_remove(cli.corpus.scratch.text);
    rp_corpus_free(&cli.corpus);
    rp_request_free(&cli.request);
    rp_runtime_free(cli.runtime);
    rp_path_unpin_working_folder();
    return (int)status;
}
