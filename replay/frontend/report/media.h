/* The pictures and sound clips of a report. Each is a file beside the page, and embedded in it. */
#pragma once

#include "check/batch.h"
#include "report/markup.h"

enum { RP_MOST_PICTURED = 100, RP_MOST_HEARD = 10 };

typedef struct rp_media rp_media;

/* Replays the failures in workers, and replaces the files of an earlier report. */
rp_media *rp_media_make(const rp_batch *batch, const char *folder, rp_error *error);
void rp_media_free(rp_media *media);

/* Adds whatever there is of the finding. */
void rp_media_show(const rp_media *media, const rp_finding *finding, rp_markup *out);

/* Says so if some failures have none. */
void rp_media_tell_limits(const rp_media *media, rp_markup *out);

/* Fails if making them would replace a file of another kind. */
bool rp_media_check_folder(const rp_strings *inputs, const char *folder, rp_error *error);

extern const rp_job_type rp_media_job;
