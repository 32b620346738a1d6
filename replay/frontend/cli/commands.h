/* The commands that a program has, and their help. */
#pragma once

#include "cli/command.h"

enum { RP_MOST_COMMANDS = 24 };

typedef struct rp_commands {
    const rp_command *items[RP_MOST_COMMANDS];
    const char *names[RP_MOST_COMMANDS + 1];
    const char *headings[RP_MOST_COMMANDS]; /* for the first of each group */
    size_t count;
    bool has_window;
} rp_commands;

/* `windowed` come first, and end in NULL. */
rp_commands rp_commands_list(const rp_command *const *windowed);

/* Its own, and those that every command like it has. */
rp_option_set rp_command_options(const rp_command *command);

void rp_print_overview(const rp_cli *cli, const rp_commands *commands, FILE *stream);
void rp_print_help(const rp_cli *cli, const rp_command *command);
