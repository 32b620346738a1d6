/* The files that `verify` writes. */
#pragma once

#include "review/changes.h"

typedef struct rp_report {
    const rp_batch *batch;
    const rp_review *review;
    const char *program;     /* as it was typed */
    const rp_strings *paths; /* that were verified */
} rp_report;

bool rp_write_json(const rp_report *report, const char *path, rp_error *error);
bool rp_write_junit(const rp_report *report, const char *path, rp_error *error);
bool rp_write_markdown(const rp_report *report, const char *path, rp_error *error);

rp_path rp_report_page(const char *folder);

/* Fails if writing a report there would replace anything but an earlier one. */
bool rp_report_check_folder(const rp_strings *inputs, const char *folder, rp_error *error);

/* Replays an example of each change in workers, for its pictures. */
bool rp_write_report(const rp_report *report, const char *folder, rp_error *error);

json_t *rp_verdict_json(const rp_corpus *corpus, const rp_game *game, const char *path,
                        const rp_verdict *verdict);

/* Text, with zips under their own names. */
json_t *rp_shown_json(const rp_corpus *corpus, const char *text);
json_t *rp_warnings_json(const rp_corpus *corpus, const rp_warnings *warnings);
