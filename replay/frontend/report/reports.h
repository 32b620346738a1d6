/* The files that `verify` writes. */
#pragma once

#include "check/batch.h"

bool rp_write_json(const rp_batch *batch, const char *path, rp_error *error);
bool rp_write_junit(const rp_batch *batch, const char *path, rp_error *error);

rp_path rp_report_page(const char *folder);

/* Fails if writing a report there would replace anything but an earlier one. */
bool rp_report_check_folder(const rp_strings *inputs, const char *folder, rp_error *error);

/* Replays the failures in workers, for their pictures. */
bool rp_write_report(const rp_batch *batch, const char *folder, rp_error *error);

json_t *rp_verdict_json(const rp_corpus *corpus, const rp_game *game, const char *path,
                        const rp_verdict *verdict);
