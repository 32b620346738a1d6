/* Takes its own options off the command line, and leaves the rest to Reprise. */
#include "libretro/console.h"
#include "platform/platform.h"

#include <reprise/main.h>

#include <getopt.h>

typedef struct request {
    const char *core, *content, *system, *save;
    bool memory_map;
    int command; /* where Reprise's part of the arguments begins */
} request;

static void print_own_help(const char *program) {
    printf(
        "\nThese go before the command, and the last two take its place:\n"
        "  --core FILE          a software-rendered libretro core, such as nestopia_libretro.so\n"
        "  --content FILE       the game that it runs\n"
        "  --system DIR         where it looks for firmware (default: beside the content)\n"
        "  --option KEY=VALUE   one of the core's own options; it may be repeated\n"
        "  --memory-map         tell where in the console each of bytes[] lies\n"
        "  --convert-save FILE  make " BATTERY_FILE " from an emulator's save\n\n"
        "As in: %s --core nestopia_libretro.so --content efp.nes verify goldens\n",
        program);
}

/* Answers --help or --version, with no core to give the game its name. */
static int tell_of_itself(const char *program, int count, char **arguments) {
    rp_game outline = console_outline;
    outline.id = outline.title = "reprise-libretro";
    outline.version = REPRISE_VERSION;
    rp_path command_start = rp_path_format("%s --core FILE", program);
    char *invoked = arguments[0];
    arguments[0] = command_start.text;
    const int status = rp_main(&outline, count, arguments);
    arguments[0] = invoked;
    return status;
}

static bool parse(int argc, char **argv, request *asked, options *chosen, rp_error *error) {
    enum { CORE = 256, CONTENT, SYSTEM, SAVE, OPTION, MEMORY_MAP };
    static const struct option known[] = {{"core", required_argument, NULL, CORE},
                                          {"content", required_argument, NULL, CONTENT},
                                          {"system", required_argument, NULL, SYSTEM},
                                          {"option", required_argument, NULL, OPTION},
                                          {"convert-save", required_argument, NULL, SAVE},
                                          {"memory-map", no_argument, NULL, MEMORY_MAP},
                                          {0}};
    const char **texts[] = {&asked->core, &asked->content, &asked->system, &asked->save};
    opterr = 0;
    for (;;) {
        asked->command = optind;
        const int code = getopt_long(argc, argv, "+:", known, NULL);
        if (code == ':') {
            return RP_FAIL(error, RP_USAGE, "%s needs a value", argv[asked->command]);
        }
        if (code < CORE) {
            return true;
        }
        if (code == MEMORY_MAP) {
            asked->memory_map = true;
        } else if (code != OPTION) {
            rp_path_use_slashes(optarg);
            *texts[code - CORE] = optarg;
        } else if (!options_choose(chosen, optarg, error)) {
            return false;
        }
    }
}

static bool asks_for_help(int count, char **arguments) {
    bool asks = count > 1 && strcmp(arguments[1], "help") == 0;
    for (int i = 1; i < count; i++) {
        asks = asks || strcmp(arguments[i], "--help") == 0 || strcmp(arguments[i], "-h") == 0;
    }
    return asks;
}

static bool prepare(console *described, const request *asked, bool has_command, rp_error *error) {
    if (asked->core == NULL) {
        return RP_FAIL(error, RP_USAGE, "it needs --core FILE before the command; see --help");
    }
    if (asked->memory_map + (asked->save != NULL) + has_command > 1) {
        return RP_FAIL(error, RP_USAGE,
                       "--memory-map or --convert-save takes the place of a command");
    }
    core_setup *setup = &described->model.setup;
    setup->system_folder = asked->system;
    return file_open(&setup->library, asked->core, error) &&
           (asked->content == NULL || file_open(&setup->content, asked->content, error)) &&
           console_describe(described, error) &&
           (asked->save == NULL || battery_convert(asked->save, described->has_save_ram,
                                                   &described->machines[0]->core.folder, error));
}

int main(int argc, char **argv) {
    argv = rp_arguments_in_utf8(&argc, argv);
    rp_streams_prepare();
    const char *program = rp_path_name(argv[0]);
    request asked = {0};
    console described = {0};
    rp_error error = {0};
    const bool parsed = parse(argc, argv, &asked, &described.model.setup.options, &error);
    const int count = argc - asked.command + 1;
    char **arguments = argv + asked.command - 1;
    arguments[0] = argv[0];

    int status = RP_OK;
    if (parsed && asks_for_help(count, arguments)) {
        status = tell_of_itself(program, count, arguments);
        if (status == RP_OK) {
            print_own_help(program);
        }
    } else if (parsed && asked.core == NULL && count > 1 &&
               strcmp(arguments[1], "--version") == 0) {
        status = tell_of_itself(program, count, arguments);
    } else if (!parsed || !prepare(&described, &asked, count > 1, &error)) {
        rp_complain("%s: %s", program, error.message);
        status = (int)error.status;
    } else if (asked.save != NULL) {
        printf("wrote " BATTERY_FILE ": move it into a profile's save/, or a case's start/\n");
    } else if (asked.memory_map) {
        console_print_memory(&described, stdout);
    } else {
        status = rp_main(&described.game, count, arguments);
    }
    console_free(&described);
    return status;
}
