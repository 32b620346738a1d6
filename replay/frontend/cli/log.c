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
static void add_cell(rp_buffer *row, const char *text, bool is_name) {
    const bool is_formula = is_name && text[0] != '\0' && strchr("=+-@\t\r", text[0]) != NULL;
    const bool is_quoted = is_formula || strpbrk(text, ",\"\r\n") != NULL;
    rp_buffer_add(row, ",\"'", 1U + is_quoted + is_formula);
    for (; *text != '\0'; text++) {
        rp_buffer_add(row, "\"", *text == '"');
        rp_buffer_add(row, text, 1);
    }
    rp_buffer_add(row, "\"", is_quoted);
}

/* Each row goes out whole, so those before a crash are not lost. */
static bool print_row(rp_buffer *row, rp_error *error) {
    rp_buffer_add(row, "\n", 1);
    const bool printed = rp_deliver("-", rp_span_of(row), error);
    rp_buffer_free(row);
    return printed;
}

static bool print_header(const logger *logging, rp_error *error) {
    rp_buffer row = {0};
    rp_buffer_add_text(&row, "tick");
    for (size_t i = 0; i < logging->count; i++) {
        add_cell(&row, logging->names[i], true);
    }
    return print_row(&row, error);
}

static bool log_tick(logger *logging, const rp_session *session, rp_error *error) {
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
    if (!changed) {
        return true;
    }

    rp_buffer row = {0};
    rp_buffer_add_text(&row, "%u", tick);
    for (size_t i = 0; i < logging->count; i++) {
        const rp_field_path *path = &logging->fields[i];
        const rp_reading *reading = &logging->readings[i];
        add_cell(&row, rp_reading_tell(path, reading).text,
                 reading->bits < rp_names_count(rp_field_path_leaf(path)->names));
    }
    return print_row(&row, error);
}

static bool log_demo(const rp_cli *cli, logger *logging, const rp_demo *demo, rp_error *error) {
    rp_warnings warnings = {0};
    rp_history history = {rp_playback_new(demo, NULL, error), logging->last + 1, &warnings};
    rp_progress progress =
        history.playback != NULL && print_header(logging, error) ? RP_GOT : RP_FAILED;
    while (progress == RP_GOT) {
        const rp_session *session = history.playback->session;
        progress = rp_history_step(&history, error);
        if (progress == RP_GOT && session->ticks > logging->first &&
            !log_tick(logging, session, error)) {
            progress = RP_FAILED;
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
    .details = "A cell is empty while its field is not there. 'state' shows the fields.",
    .example = "out/0001 FIELD --plot field.svg",
    .run = run,
};
