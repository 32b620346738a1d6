/* The pictures and sound clips of a report: those of each change, and then those of each crash.
 * Each is a file beside the page. */
#pragma once

#include "capture/difference.h"
#include "report/reports.h"
#include "review/diff_images.h"
#include "review/film.h"

enum { RP_MOST_PICTURED = 100, RP_MOST_HEARD = 10 };

typedef enum rp_medium {
    RP_EXPECTED_FRAME,
    RP_ACTUAL_FRAME,
    RP_DIFFERENCE,
    RP_EXPECTED_STRIP,
    RP_ACTUAL_STRIP,
    RP_EXPECTED_CLIP,
    RP_ACTUAL_CLIP,
    RP_MEDIUM_COUNT,
} rp_medium;

/* What a worker made of one of them. */
typedef struct rp_media_files {
    bool has[RP_MEDIUM_COUNT];
    uint32_t tick;
    rp_provenance provenance;
    rp_bounds box; /* around the change */
    rp_film_plan plan;
    uint32_t pixels; /* that differ in the whole frame */
    rp_error error;
} rp_media_files;

typedef struct rp_media_item {
    const rp_finding *finding;
    const rp_group *group; /* NULL for a crash */
    rp_media_files files;
} rp_media_item;

typedef struct rp_media {
    const rp_batch *batch;
    const char *folder;
    rp_media_item items[RP_MOST_PICTURED];
    size_t count;
    bool is_partial; /* some had no room */
} rp_media;

/* Works in workers, and replaces the files of an earlier report. The caller frees the result. */
rp_media *rp_media_make(const rp_review *review, const char *folder, rp_error *error);

/* `group` is NULL for a crash. Gives NULL if it has none. */
const rp_media_item *rp_media_find(const rp_media *media, const rp_finding *finding,
                                   const rp_group *group);

rp_word rp_media_name(size_t index, rp_medium kind);

/* Fails if making them would replace a file of another kind. */
bool rp_media_check_folder(const rp_strings *inputs, const char *folder, rp_error *error);

extern const rp_job_type rp_media_job;
