/* Fields over time as an SVG picture, with a panel for each. */
#pragma once

#include "history/reading.h"
#include "report/markup.h"

#define RP_PLOT_CLASS "reprise-plot"

typedef struct rp_plot rp_plot;

/* Its size does not grow with the ticks, both ends included. It borrows the fields and names. */
rp_plot *rp_plot_new(const rp_field_path *fields, char *const *names, size_t count, uint32_t first,
                     uint32_t last);
void rp_plot_free(rp_plot *plot);

/* Ticks must come in order, and none be left out. */
void rp_plot_add(rp_plot *plot, size_t field, uint32_t tick, const rp_reading *reading);

void rp_plot_draw(const rp_plot *plot, const char *title, rp_markup *out);
