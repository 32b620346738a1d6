#include "cli/console.h"
#include "history/history.h"
#include "report/output.h"
#include "report/plot.h"

typedef struct logger {
    char *const *names;
    size_t count;
    rp_field_path *fields;
    rp_reading *readings;
    uint32_t first, last;
    rp_plot *plot; /* optional */
} logger;

/* A name that a spreadsheet would take for a formula gets an apostrophe, which keeps it text. */
static void print_cell(const char *text, bool is_name) {
    const bool is_formula = is_name && text[0] != '\0' && strchr("=+-@\t\r", text[0]) != NULL;
    const bool is_quoted = is_formula || strpbrk(text, ",\"\r\n") != NULL;
    printf(",%s%s", is_quoted ? "\"" : "", is_formula ? "'" : "");
    for (; *text != '\0'; text++) {
        fputs(*text == '"' ? "\"\"" : (char[]){*text, '\0'}, stdout);
    }
    fputs(is_quoted ? "\"" : "", stdout);
}

static void print_row(const logger *logging, uint32_t tick) {
    printf("%u", tick);
    for (size_t i = 0; i < logging->count; i++) {
        const rp_field_path *path = &logging->fields[i];
        const rp_reading *reading = &logging->readings[i];
        print_cell(rp_reading_tell(path, reading).text,
                   reading->bits < rp_names_count(rp_field_path_leaf(path)->names));
    }
    putchar('\n');
}

static void log_tick(logger *logging, const rp_session *session) {
    const uint32_t tick = session->ticks - 1;
    bool changed = tick == logging->first;
    for (size_t i = 0; i < logging->count; i++) {
        const rp_reading now = rp_reading_take(&logging->fields[i], session);
        changed = changed || rp_readings_differ(&logging->readings[i], &now);
        logging->readings[i] = now;
        if (logging->plot != NULL) {
            rp_plot_add(logging->plot, i, tick, &now);
        }
    }
    if (changed) {
        print_row(logging, tick);
    }
}

static bool log_demo(const rp_cli *cli, logger *logging, const rp_demo *demo, rp_error *error) {
    rp_warnings warnings = {0};
    rp_history history = {rp_playback_new(demo, NULL, error), logging->last + 1, &warnings};
    if (history.playback == NULL) {
        return false;
    }
    fputs("tick", stdout);
    for (size_t i = 0; i < logging->count; i++) {
        print_cell(logging->names[i], true);
    }
    putchar('\n');

    rp_progress progress = RP_GOT;
    while (progress == RP_GOT) {
        progress = rp_history_step(&history, error);
        if (progress == RP_GOT && history.playback->session->ticks > logging->first) {
            log_tick(logging, history.playback->session);
        }
        rp_say_warnings(cli, demo->path.text, &warnings);
        warnings.count = 0;
    }
    rp_playback_free(history.playback);
    return progress == RP_ENDED;
}

static bool log_and_plot(const rp_cli *cli, logger *logging, const rp_demo *demo, rp_error *error) {
    logging->plot =
        rp_plot_new(logging->fields, logging->names, logging->count, logging->first, logging->last);
    rp_markup picture = {&cli->corpus, &cli->runtime->game};
    bool done = log_demo(cli, logging, demo, error);
    if (done) {
        rp_plot_draw(logging->plot, demo->path.text, &picture);
        done = rp_deliver(cli->request.text[RP_OPTION_PLOT], rp_span_of(&picture.bytes), error);
    }
    rp_buffer_free(&picture.bytes);
    rp_plot_free(logging->plot);
    return done;
}

static rp_status run(rp_cli *cli, rp_error *error) {
    const rp_strings *operands = &cli->request.operands;
    const char *plot = cli->request.text[RP_OPTION_PLOT];
    if (plot != NULL && !rp_text_ends(plot, ".svg")) {
        rp_error_set(error, RP_USAGE, "--plot writes SVG, so '%s' must end in .svg", plot);
        return RP_USAGE;
    }
    logger logging = {operands->items + 1, operands->count - 1,
                      rp_allocate(operands->count, sizeof(rp_field_path)),
                      rp_allocate(operands->count, sizeof(rp_reading))};
    bool going = rp_output_check(operands, plot, RP_OUTPUT_PLOT, error);
    for (size_t i = 0; going && i < logging.count; i++) {
        going = rp_reading_parse(cli->runtime, logging.names[i], &logging.fields[i], error);
    }
    rp_demo *demo = going ? rp_cli_open_demo(cli, 0, error) : NULL;
    going = demo != NULL && rp_cli_tick_range(cli, demo, &logging.first, &logging.last, error) &&
            (plot != NULL ? log_and_plot : log_demo)(cli, &logging, demo, error);
    rp_demo_close(demo);
    free(logging.readings);
    free(logging.fields);
    return rp_status_of(going, error);
}

const rp_command rp_log_command = {
    .name = "log",
    .usage = "DEMO FIELD...",
    .operands = RP_TWO_OR_MORE_OPERANDS,
    .options = RP_WITH(PLOT) | RP_WITH(FROM) | RP_WITH(TO),
    .summary = "Print fields as CSV, on the first tick and each tick on which one changes",
    .details = "A cell is empty while its field is not there. 'describe' lists the fields.",
    .example = "out/0001 FIELD --plot field.svg",
    .run = run,
};
