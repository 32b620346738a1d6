#include "report/plot.h"

#include <math.h>

/* In pixels. */
enum { WIDTH = 800, LEFT = 120, RIGHT = 40, HEAD = 36, FOOT = 52, LABEL = 34 };
enum { PANEL_HEIGHT = 120, ROW_HEIGHT = 18, TEXT_DROP = 4, TEXT_GAP = 8 };
enum { VALUE_STEPS = 4, TICK_STEPS = 10 };

static const double largest = 1e300; /* so that the difference of two values is finite */

/* The values on the ticks that fall on one column of pixels. */
typedef struct column {
    bool has_values;
    bool ends_absent;
    double first, low, high, last;
} column;

typedef struct series {
    const rp_field *field;
    const char *name;
    const char *const *names; /* of an enum or a bool */
    uint32_t name_count;
    bool *was_named; /* for each of those */
    column columns[WIDTH];
} series;

struct rp_plot {
    uint32_t first, ticks, column_count;
    series *series;
    size_t count;
};

/* A panel's vertical axis. Names have a row each, and numbers `steps` steps from `low`. */
typedef struct axis {
    const series *line;
    uint32_t top, height;
    double low, step;
    uint32_t steps;
} axis;

rp_plot *rp_plot_new(const rp_field_path *fields, char *const *names, size_t count, uint32_t first,
                     uint32_t last) {
    static const char *const bool_names[] = {"false", "true", NULL};
    const uint32_t ticks = last - first + 1;
    rp_plot *plot = rp_allocate(1, sizeof *plot);
    *plot = (rp_plot){first, ticks, ticks < WIDTH ? ticks : WIDTH,
                      rp_allocate(count, sizeof(series)), count};
    for (size_t i = 0; i < count; i++) {
        series *line = &plot->series[i];
        line->field = rp_field_path_leaf(&fields[i]);
        line->name = names[i];
        line->names = line->field->kind == RP_KIND_BOOL ? bool_names : line->field->names;
        line->name_count = rp_names_count(line->names);
        line->was_named = rp_allocate(line->name_count + 1, sizeof(bool));
    }
    return plot;
}

void rp_plot_free(rp_plot *plot) {
    for (size_t i = 0; i < plot->count; i++) {
        free(plot->series[i].was_named);
    }
    free(plot->series);
    free(plot);
}

/* Not a number for what has no place on the axis. */
static double number_of(const series *line, const rp_reading *reading) {
    const rp_field *field = line->field;
    if (!reading->is_there || (line->names != NULL && reading->bits >= line->name_count)) {
        return NAN;
    }
    if (field->kind == RP_KIND_FLOAT) {
        const double real = rp_float_from_bits(reading->bits, field->size);
        return real > -largest && real < largest ? real : NAN;
    }
    const rp_integer value = rp_integer_widen(reading->bits, field->kind, field->size);
    return value.negative ? (double)(int64_t)value.bits : (double)value.bits;
}

void rp_plot_add(rp_plot *plot, size_t field, uint32_t tick, const rp_reading *reading) {
    series *line = &plot->series[field];
    column *at = &line->columns[(uint64_t)(tick - plot->first) * plot->column_count / plot->ticks];
    const double value = number_of(line, reading);
    at->ends_absent = isnan(value);
    if (at->ends_absent) {
        return;
    }
    if (!at->has_values) {
        *at = (column){true, false, value, value, value};
    }
    at->low = value < at->low ? value : at->low;
    at->high = value > at->high ? value : at->high;
    at->last = value;
    if (line->names != NULL) {
        line->was_named[reading->bits] = true;
    }
}

/* The least of 1, 2, 5, 10, 20 and so on, times `unit`, that is `least` or more. */
static double round_step(double least, double unit) {
    while (5 * unit < least) {
        unit *= 10;
    }
    return unit >= least ? unit : 2 * unit >= least ? 2 * unit : 5 * unit;
}

static uint32_t rows_below(const series *line, uint32_t value) {
    uint32_t rows = 0;
    for (uint32_t i = 0; i < value; i++) {
        rows += line->was_named[i];
    }
    return rows;
}

static axis axis_of(const series *line, uint32_t top) {
    if (line->names != NULL) {
        const uint32_t rows = rows_below(line, line->name_count);
        return (axis){line, top, (rows > 1 ? rows - 1 : 1) * ROW_HEIGHT};
    }
    double low = largest;
    double high = -largest;
    for (const column *at = line->columns; at < line->columns + WIDTH; at++) {
        low = at->has_values && at->low < low ? at->low : low;
        high = at->has_values && at->high > high ? at->high : high;
    }
    if (low > high) {
        return (axis){line, top, ROW_HEIGHT};
    }
    /* Labels have twelve digits, so a step is never too small to show in them. */
    const double size = high > -low ? high : -low;
    const double least = high - low > size / 1e10 ? (high - low) / VALUE_STEPS : size / VALUE_STEPS;
    const double step =
        round_step(least, line->field->kind == RP_KIND_FLOAT && size > 0 ? 1e-30 : 1);
    const double whole = (double)(int64_t)(low / step);
    axis made = {line, top, PANEL_HEIGHT, (whole * step > low ? whole - 1 : whole) * step, step, 1};
    while (made.low + made.steps * step < high) {
        made.steps++;
    }
    return made;
}

static uint32_t y_of(const axis *scale, double value) {
    const uint32_t bottom = scale->top + scale->height;
    if (scale->line->names != NULL) {
        return bottom - rows_below(scale->line, (uint32_t)value) * ROW_HEIGHT;
    }
    return bottom -
           (uint32_t)((value - scale->low) / (scale->steps * scale->step) * scale->height + 0.5);
}

static void draw_level(uint32_t y, const char *label, rp_markup *out) {
    rp_mark_up(out,
               "<path class='grid' d='M%u %uh%u'/><text class='value' x='%u' y='%u'>%s</text>\n",
               LEFT, y, WIDTH, LEFT - TEXT_GAP, y + TEXT_DROP, label);
}

static void draw_levels(const axis *scale, rp_markup *out) {
    const series *line = scale->line;
    for (uint32_t value = 0; value < line->name_count; value++) {
        if (line->was_named[value]) {
            draw_level(y_of(scale, value), line->names[value], out);
        }
    }
    for (uint32_t i = 0; scale->steps > 0 && i <= scale->steps; i++) {
        const double value = scale->low + i * scale->step;
        const bool is_zero = value > -scale->step / 2 && value < scale->step / 2;
        draw_level(y_of(scale, value), rp_word_format("%.12g", is_zero ? 0 : value).text, out);
    }
}

/* As steps, since a value holds until it changes. It has gaps where the field is not there. */
static void draw_line(const rp_plot *plot, const axis *scale, rp_markup *out) {
    rp_mark_up(out, "<path class='line' d='");
    const column *before = NULL;
    for (uint32_t i = 0; i < plot->column_count; i++) {
        const column *at = &scale->line->columns[i];
        if (at->has_values && before == NULL) {
            rp_mark_up(out, "M%u %u", LEFT + i * WIDTH / plot->column_count,
                       y_of(scale, at->first));
        }
        if (at->has_values && at->low < at->high) {
            rp_mark_up(out, "V%uV%uV%u", y_of(scale, at->low), y_of(scale, at->high),
                       y_of(scale, at->last));
        } else if (at->has_values && before != NULL && before->last != at->last) {
            rp_mark_up(out, "V%u", y_of(scale, at->last));
        }
        if (at->has_values) {
            rp_mark_up(out, "H%u", LEFT + (i + 1) * WIDTH / plot->column_count);
        }
        before = at->has_values && !at->ends_absent ? at : NULL;
    }
    rp_mark_up(out, "'/>\n");
}

static void draw_ticks(const rp_plot *plot, uint32_t bottom, rp_markup *out) {
    const uint32_t step = (uint32_t)round_step((double)plot->ticks / TICK_STEPS, 1);
    const uint32_t y = bottom + ROW_HEIGHT + TEXT_DROP;
    for (uint32_t tick = (plot->first + step - 1) / step * step; tick < plot->first + plot->ticks;
         tick += step) {
        const uint32_t x = LEFT + (uint32_t)((uint64_t)(tick - plot->first) * WIDTH / plot->ticks);
        rp_mark_up(out,
                   "<path class='grid' d='M%u %uV%u'/><text class='tick' x='%u' y='%u'>%u</text>"
                   "<text class='tick' x='%u' y='%u'>%s</text>\n",
                   x, HEAD + LABEL, bottom + TEXT_DROP, x, y, tick, x, y + ROW_HEIGHT,
                   rp_word_clock(tick, out->game->tick_rate).text);
    }
    rp_mark_up(out, "<text x='%u' y='%u'>tick</text><text x='%u' y='%u'>time</text>\n", ROW_HEIGHT,
               y, ROW_HEIGHT, y + ROW_HEIGHT);
}

void rp_plot_draw(const rp_plot *plot, const char *title, rp_markup *out) {
    uint32_t bottom = HEAD;
    for (size_t i = 0; i < plot->count; i++) {
        bottom += LABEL + axis_of(&plot->series[i], 0).height;
    }
    rp_mark_up(out,
               "<svg xmlns='http://www.w3.org/2000/svg' class='" RP_PLOT_CLASS "' width='%u' "
               "height='%u' viewBox='0 0 %u %u' font-family='sans-serif' font-size='12'>\n"
               "<style>text{fill:#5c5869}.name{fill:#1d1b25;font-weight:bold}"
               ".value{text-anchor:end}.tick{text-anchor:middle}.grid{stroke:#e4e2ea}"
               ".line{fill:none;stroke:#2f62c4;stroke-width:1.5}</style>\n"
               "<rect width='100%%' height='100%%' fill='#fff'/>\n"
               "<text class='name' x='%u' y='%u' font-size='15'>%s</text>\n",
               LEFT + WIDTH + RIGHT, bottom + FOOT, LEFT + WIDTH + RIGHT, bottom + FOOT, ROW_HEIGHT,
               HEAD - TEXT_GAP, title);
    draw_ticks(plot, bottom, out);

    uint32_t top = HEAD;
    for (const series *line = plot->series; line < plot->series + plot->count; line++) {
        const axis scale = axis_of(line, top + LABEL);
        rp_mark_up(out, "<text class='name' x='%u' y='%u'>%s</text>\n", LEFT + TEXT_DROP,
                   scale.top - TEXT_GAP, line->name);
        draw_levels(&scale, out);
        draw_line(plot, &scale, out);
        top = scale.top + scale.height;
    }
    rp_mark_up(out, "</svg>\n");
}
