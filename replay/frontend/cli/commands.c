#include "cli/commands.h"

enum { MOST_IN_A_GROUP = 5 };

/* The window's commands join the first. */
static const struct {
    const char *heading;
    const rp_command *commands[MOST_IN_A_GROUP + 1];
} groups[] = {
    {"For a player", {&rp_export_command}},
    {"To report a bug, or to read a report",
     {&rp_pack_command, &rp_info_command, &rp_shrink_command}},
    {"To maintain a game's goldens",
     {&rp_verify_command, &rp_bless_command, &rp_promote_command, &rp_fuzz_command}},
    {"To adopt Reprise in a game, before its first bless",
     {&rp_describe_command, &rp_record_command, &rp_audit_command}},
    {"To find a cause",
     {&rp_blame_command, &rp_debug_command, &rp_find_command, &rp_log_command, &rp_diff_command}},
    {"To look at single ticks",
     {&rp_state_command, &rp_shot_command, &rp_hashes_command, &rp_frames_command}},
};

static void add_all(rp_commands *list, const rp_command *const *commands) {
    for (; *commands != NULL; commands++) {
        list->names[list->count] = (*commands)->name;
        list->items[list->count++] = *commands;
    }
}

rp_commands rp_commands_list(const rp_command *const *windowed) {
    rp_commands list = {.has_window = *windowed != NULL};
    add_all(&list, windowed);
    for (size_t i = 0; i < RP_COUNT(groups); i++) {
        list.headings[i > 0 ? list.count : 0] = groups[i].heading;
        add_all(&list, groups[i].commands);
    }
    return list;
}

rp_option_set rp_command_options(const rp_command *command) {
    return command->options | command->required | RP_WITH(HELP) |
           (command->unsupervised ? 0 : RP_WITH(TIMEOUT));
}

/* A game in a process of its own is named last on every command line. */
static const char *ending_of(const rp_cli *cli) {
    return rp_runtime_is_process(cli->runtime) ? " -- PROGRAM" : "";
}

void rp_print_overview(const rp_cli *cli, const rp_commands *commands, FILE *stream) {
    fprintf(stream, "%s %s\n\nusage: %s %s [OPTION]...%s\n", cli->runtime->game.title,
            cli->runtime->game.version, cli->program,
            commands->has_window ? "[COMMAND]" : "COMMAND", ending_of(cli));
    for (size_t i = 0; i < commands->count; i++) {
        if (commands->headings[i] != NULL) {
            fprintf(stream, "\n%s:\n", commands->headings[i]);
        }
        fprintf(stream, "  %-9s %s\n", commands->names[i], commands->items[i]->summary);
    }
    fprintf(
        stream,
        "\nDEMO is a recording: its folder, or a zip of it. PATH may also be a folder or zip of "
        "many.\n"
        "A golden is a demo that the game must go on reproducing, kept beside its script.txt.\n"
        "Exit codes: 0 matched, 1 diverged, 2 wrong usage, 3 bad input, 4 unfinished recording,\n"
        "5 crashed or hung, 6 cannot write, or no display or program.\n\n"
        "'%s COMMAND --help' tells more, with an example.\n",
        cli->program);
}

void rp_print_help(const rp_cli *cli, const rp_command *command) {
    const rp_option_set options = rp_command_options(command);
    const bool has_more = (options & ~command->required) != RP_WITH(HELP);
    printf("usage: %s %s%s%s%s%s\n\n%s.\n%s\n\n", cli->program, command->name,
           command->usage[0] != '\0' ? " " : "", command->usage, has_more ? " [OPTION]..." : "",
           ending_of(cli), command->summary, command->details);
    for (rp_option option = 0; option < RP_OPTION_COUNT; option++) {
        if ((options >> option & 1U) != 0) {
            printf("  %-26s %s\n", rp_option_usage(option).text, rp_option_help(option));
        }
    }
    printf("\nexample: %s %s %s%s\n", cli->program, command->name, command->example,
           ending_of(cli));
}
