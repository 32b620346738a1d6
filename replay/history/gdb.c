#include "history/gdb.h"

#include "history/debuggee.h"
#include "platform/platform.h"

#define WRITE_MARK "reprise: a write"
#define END_MARK "reprise: watched"

/* A watchpoint stops after the instruction that wrote, which may be on the next line already. */
static const char watch_script[] = "set width 0\n"
                                   "set print address off\n"
                                   "set print frame-arguments presence\n"
                                   "break rp_debuggee_arrived\n"
                                   "run\n"
                                   "eval \"watch *(char (*)[%d])%#lx\", $size, "
                                   "*(unsigned long *)&rp_debuggee_watched\n"
                                   "commands\n"
                                   "  silent\n"
                                   "  echo \\n" WRITE_MARK "\\n\n"
                                   "  set $pc = $pc - 1\n"
                                   "  backtrace 32\n"
                                   "  set $pc = $pc + 1\n"
                                   "  continue\n"
                                   "end\n"
                                   "commands 1\n"
                                   "  echo \\n" END_MARK "\\n\n"
                                   "end\n"
                                   "continue\n";

/* Every move replays from the start, which holds after a crash and whatever the user has set. */
static const char debug_script[] =
    "define tick\n"
    "  if $argc == 0\n"
    "    printf \"tick %u of 0 to %u\\n\", *(unsigned *)&rp_debuggee_tick, $last_tick\n"
    "  else\n"
    "    set $wanted = $arg0\n"
    "    if $wanted < 0 || $wanted > $last_tick\n"
    "      printf \"The demo has ticks 0 to %u.\\n\", $last_tick\n"
    "    else\n"
    "      eval \"set environment " RP_DEBUGGEE_VARIABLE "=%u\", $wanted\n"
    "      disable\n"
    "      tbreak rp_debuggee_arrived\n"
    "      commands\n"
    "        silent\n"
    "      end\n"
    "      with confirm off -- run\n"
    "      if $_thread != 0 && $_siginfo.si_signo == 5\n"
    "        tbreak *(*(unsigned long *)&rp_debuggee_entry)\n"
    "        continue\n"
    "        tick\n"
    "      else\n"
    "        printf \"The game did not come to tick %u.\\n\", $wanted\n"
    "      end\n"
    "      enable\n"
    "    end\n"
    "  end\n"
    "end\n"
    "document tick\n"
    "Stop as the game enters tick N, earlier or later, or with no N say which this is.\n"
    "Usage: tick [N]\n"
    "end\n"
    "define tick-by\n"
    "  tick (*(int*)&rp_debuggee_tick+($arg0))\n"
    "end\n"
    "document tick-by\n"
    "Go N ticks on, or back if N is negative.\n"
    "Usage: tick-by N\n"
    "end\n";

static bool write_script(const rp_gdb *gdb, rp_buffer *script, rp_path *path, rp_error *error) {
    *path = rp_path_pinned(rp_path_join(gdb->scratch, "script.gdb").text);
    const bool written = rp_folder_make_private(gdb->scratch, error) &&
                         rp_file_replace(path->text, rp_span_of(script), RP_CACHED, error);
    rp_buffer_free(script);
    return written;
}

static void add_words(rp_strings *words, const char *const *more) {
    for (; *more != NULL; more++) {
        rp_strings_add(words, *more);
    }
}

/* Adds the debuggee's command line and a NULL, and prepares the environment. */
static bool add_debuggee(const rp_gdb *gdb, rp_strings *words, rp_error *error) {
    const rp_path demo = rp_path_absolute(gdb->demo->path.text);
    rp_strings start = {0};
    if (!rp_process_add_own_start(gdb->arguments, &start)) {
        return RP_FAIL(error, RP_ENVIRONMENT,
                       "gdb cannot run this program again, as it makes up its own arguments");
    }
    add_words(words, (const char *[]){"--args", rp_path_of_program().text, NULL});
    for (size_t i = 1; i < start.count; i++) {
        rp_strings_add(words, start.items[i]);
    }
    rp_strings_free(&start);
    add_words(words, (const char *[]){"debug", demo.text, "--tick", "0", NULL});
    *RP_PUSH(words->items, words->count) = NULL;
    rp_environment_set("SHELL", "/bin/sh"); /* gdb starts the game through it */
    return true;
}

static bool find_gdb(rp_error *error) {
    rp_buffer version = {0};
    const bool found = rp_program_run((const char *[]){"gdb", "--version", NULL}, &version, error);
    rp_buffer_free(&version);
    if (!found) {
        return RP_FAIL(error, RP_ENVIRONMENT, "this needs gdb, which cannot be run; install it");
    }
    return true;
}

/* "#1  wallet_pay (...) at game/wallet.c:42", or without debug information "#1  wallet_pay ()". */
static void add_frame(rp_write *write, char *line) {
    char *function = line + strspn(line, "#0123456789 ");
    const char *place = strstr(function, ") at ");
    const bool is_libc = rp_text_starts(function, "__") || strstr(function, "/libc.so") != NULL;
    char *arguments = strstr(function, " (");
    if (arguments != NULL && !is_libc) {
        *arguments = '\0';
        write->has_lines = write->has_lines || place != NULL;
        rp_stack_add(&write->stack, function, place != NULL ? place + strlen(") at ") : "?");
    }
}

/* Returns whether gdb saw a write, and came to the end of the tick. */
static bool read_writes(rp_span output, rp_write *write) {
    uint64_t writes = 0;
    while (output.size > 0) {
        rp_path line = rp_span_take_line(&output);
        if (strcmp(line.text, END_MARK) == 0) {
            return writes > 0;
        }
        if (strcmp(line.text, WRITE_MARK) == 0) {
            *write = (rp_write){.earlier = writes++};
        } else if (line.text[0] == '#' && writes > 0 && !write->stack.is_whole) {
            add_frame(write, line.text);
        }
    }
    return false;
}

static bool watch(const rp_gdb *gdb, const rp_blame *blame, bool by_hardware, rp_buffer *output,
                  rp_error *error) {
    const rp_spot spot = rp_blame_spot(blame);
    rp_buffer script = {0};
    rp_buffer_add_text(&script,
                       "set can-use-hw-watchpoints %d\nset $size = %zu\n"
                       "set environment " RP_DEBUGGEE_VARIABLE "=%" PRId64 " %d %zu %zu\n",
                       by_hardware, spot.size > 0 ? spot.size : sizeof(bool),
                       blame->by == RP_CHANGED_BY_TICK ? (int64_t)blame->tick : -1, spot.key,
                       spot.offset, spot.size);
    rp_buffer_add(&script, watch_script, strlen(watch_script));

    rp_path path;
    rp_strings words = {0};
    bool prepared = write_script(gdb, &script, &path, error);
    add_words(&words, (const char *[]){"gdb", "-batch", "-nx", "-x", path.text, NULL});
    rp_environment_set("DEBUGINFOD_URLS", ""); /* it is to ask no server */
    prepared = prepared && add_debuggee(gdb, &words, error);
    if (prepared) {
        rp_program_run((const char *const *)words.items, output, RP_UNTOLD);
    }
    rp_strings_free(&words);
    return prepared;
}

bool rp_gdb_watch(const rp_gdb *gdb, const rp_blame *blame, rp_write *write, rp_error *error) {
    rp_buffer output = {0};
    bool going = find_gdb(error);
    bool seen = false;

    /* Some virtual machines have no debug registers. There gdb steps through the one tick. */
    for (int32_t by_hardware = 1; going && !seen && by_hardware >= 0; by_hardware--) {
        going = watch(gdb, blame, by_hardware, &output, error);
        seen = going && read_writes(rp_span_of(&output), write);
    }
    rp_buffer_free(&output);
    if (going && !seen) {
        return RP_FAIL(error, RP_ENVIRONMENT,
                       "gdb did not see the write: the program must not be stripped, and the "
                       "system must allow ptrace; 'debug' shows gdb's own words");
    }
    return seen;
}

bool rp_gdb_debug(const rp_gdb *gdb, uint32_t tick, const rp_strings *options, rp_error *error) {
    if (!find_gdb(error)) {
        return false;
    }
    const rp_game *game = &gdb->demo->runtime->game;
    rp_buffer script = {0};
    rp_buffer_add(&script, debug_script, strlen(debug_script));
    rp_buffer_add_text(&script,
                       "define state\n  print *(%s **)&rp_debuggee_state\nend\n"
                       "document state\nPrint a pointer to the game's state.\nend\n",
                       game->opaque != NULL ? "void" : game->state->name);
    rp_buffer_add_text(
        &script,
        "echo Beside gdb's commands there are 'tick N', 'tick-by N' and 'state'.\\n\n"
        "set $last_tick = %u\ntick %u\n",
        gdb->demo->ticks - 1, tick);

    rp_path path;
    rp_strings words = {0};
    bool ran = write_script(gdb, &script, &path, error);
    add_words(&words, (const char *[]){"gdb", "-q", "-x", path.text, NULL});
    for (size_t i = 0; i < options->count; i++) {
        rp_strings_add(&words, options->items[i]);
    }
    ran = ran && add_debuggee(gdb, &words, error) &&
          rp_program_attend((const char *const *)words.items, error);
    rp_strings_free(&words);
    return ran;
}
