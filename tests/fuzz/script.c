/* Scripts and input logs. A short script that reads well is also run. */
#include "fuzz/harness.h"

#include "check/reseed.h"

enum { MOST_TICKS_RUN = 200 };

void add_seeds(void) {
    static const char every_word[] =
        "\xEF\xBB\xBF# all\r\nseed 0x2A\ncosmetic-seed 7\nset scene roulette\nset bank 5000\n"
        "set date 2024-02-29\nset pack.coin missing\n0 press up\n+1 release UP\n+0 tap confirm\n"
        "3 point 1 -2\n3 click 301 212\n4 move -3 4\n4 axis turn -32768\n5 set language ru\n"
        "5 wheel -2\n5 text \"a #\\\"\\\\\\u{A0}\xD0\x96\" # b\n"
        "5 mark\n+0 capture a\n+0 expect wallet.bank >= 1\n+1 until scene != coin within 3\n9 end";
    add_seed(NULL, 0, (rp_span){(const uint8_t *)every_word, sizeof every_word - 1});
    rp_strings scripts = golden_scripts();
    for (size_t i = 0; i < scripts.count; i++) {
        rp_buffer text = read_file(scripts.items[i]);
        add_seed(NULL, 0, rp_span_of(&text));
        rp_buffer_free(&text);
    }
    rp_strings_free(&scripts);
}

static uint64_t most_ticks(rp_script script) {
    rp_script_line line;
    rp_error error;
    uint64_t waits = 0;
    while (rp_script_next(&script, &line, &error) == RP_GOT) {
        waits += line.kind == RP_LINE_UNTIL ? line.within : 0;
    }
    return script.tick + waits;
}

static bool skip_capture(void *context, const char *name, const rp_run *run, rp_error *error) {
    (void)context;
    (void)run;
    (void)error;
    require(rp_text_is_name(name), "a capture's name is not safe in a path");
    return true;
}

static void run_script(rp_script script) {
    rp_error error;
    rp_run *run = rp_run_new(script.runtime, &(rp_run_plan){script.params, .undrawn = true});
    rp_perform_script(run, &script, &(rp_performance){skip_capture}, &error);
    rp_run_free(run);
}

/* As `bless --reseed` writes it. */
static void reseed(const rp_script *script) {
    enum { SEED = 12345 };
    const rp_path path = scratch_path("reseeded.txt");
    rp_buffer text = {0};
    rp_error error;
    rp_script again;
    require(rp_reseed_text(script, SEED, &text, &error), error.message);
    write_file(path.text, rp_span_of(&text));
    rp_file *file = rp_file_open(path.text, RP_LINKS_REFUSED, &error);
    require(rp_script_open(&again, script->runtime, file, RP_SCRIPT, &error), error.message);
    require(again.params.seed == SEED, "it has kept its old seed");
    rp_file_close(file);
    rp_buffer_free(&text);
}

static bool read_as_torn_log(rp_file *file, rp_error *error) {
    rp_script head;
    rp_log log;
    rp_events events;
    bool read = rp_script_open(&head, night_owl_runtime(), file, RP_UNFINISHED_LOG, error) &&
                rp_log_open(&log, &head, error);
    while (read && rp_log_has_input(&log)) {
        read = rp_log_read(&log, log.ahead.tick, &events, error);
    }
    return read;
}

void try_input(rp_span input) {
    const rp_path path = scratch_path("script.txt");
    write_file(path.text, input);
    rp_error error;
    rp_script script;
    rp_file *file = rp_file_open(path.text, RP_LINKS_REFUSED, &error);
    if (file == NULL) { /* as for a pointer of Git LFS */
        require_refusal(&error, path.text);
        return;
    }
    if (!rp_script_open(&script, night_owl_runtime(), file, RP_SCRIPT, &error) ||
        !rp_script_check(script, &error)) {
        require_refusal(&error, path.text);
    } else if (most_ticks(script) <= MOST_TICKS_RUN) {
        reseed(&script);
        run_script(script);
    }
    if (!read_as_torn_log(file, &error)) {
        require_refusal(&error, path.text);
    }
    rp_file_close(file);
}
