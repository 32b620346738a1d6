/* Finding the demos and golden cases in folders and zips. */
#pragma once

#include "format/layout.h"
#include "platform/platform.h"

typedef struct rp_case {
    char *path;
    bool scripted;    /* a golden case, with script.txt */
    rp_strings demos; /* a plain demo is its own only one */
    rp_error *fault;  /* set instead for a path that could not be searched, had no demo, or has
                         something that no check would reach */
} rp_case;

typedef struct rp_corpus {
    rp_path scratch; /* where zips are unpacked; its owner removes it */
    rp_strings zips; /* number N is in scratch/zip-N */
    rp_case *cases;  /* in a stable order */
    size_t count;
    /* Set this if the demos are only to be shown or copied. A file that no check would reach, such
     * as a misnamed script, is then no fault. */
    bool demos_only;
} rp_corpus;

/* Adds at least one case. The path may lead into a zip, as in report.zip/0002. Symbolic links are
 * followed, except within a demo. */
void rp_corpus_add(rp_corpus *corpus, const char *path);
void rp_corpus_free(rp_corpus *corpus);

/* Adds a path that must hold exactly one demo, and borrows that demo's path. A zip that lies
 * beside that demo in another zip does not count. */
const char *rp_corpus_add_one(rp_corpus *corpus, const char *path, rp_error *error);

bool rp_corpus_is_extracted(const rp_corpus *corpus, const char *path);

/* Any text, with each zip's own name wherever it has the folder that the zip was unpacked to. */
rp_path rp_corpus_shown(const rp_corpus *corpus, const char *text);

/* Fails with the case's fault, or for a script that was never recorded. */
bool rp_case_has_demos(const rp_case *found, rp_error *error);

/* A case without a fault, as the end of a job's input. The reader frees what it gets. */
void rp_case_write(const rp_case *found, rp_buffer *out);
rp_case rp_case_read(rp_span *input);
void rp_case_free(rp_case *found);
