/* The files of a demo directory and of a golden case, and how they are recognised. */
#pragma once

#include "platform/platform.h"

#define RP_VERSION_FILE "version.txt"
#define RP_MANIFEST_FILE "demo.json"
#define RP_INPUTS_FILE "inputs.txt"
#define RP_HASHES_FILE "hashes.bin"
#define RP_KEYFRAMES_FILE "keyframes.bin"
#define RP_TRACE_FILE "trace.bin"
#define RP_BEFORE_FILE "profile-before"
#define RP_AFTER_FILE "profile-after"
#define RP_SNAPSHOTS_FOLDER "snapshots"

/* In the order to copy a demo that is still growing: each file covers those before it. */
#define RP_DEMO_FILES                                                                              \
    RP_MANIFEST_FILE, RP_HASHES_FILE, RP_INPUTS_FILE, RP_KEYFRAMES_FILE, RP_TRACE_FILE,            \
        RP_BEFORE_FILE, RP_AFTER_FILE, RP_VERSION_FILE

#define RP_SCRIPT_FILE "script.txt"
#define RP_BLESSED_FILE "blessed.txt"
#define RP_CAPTURES_FOLDER "captures"

bool rp_is_demo(const char *folder);

/* script.txt, or a name that was meant to be that: Script.txt, script.txt.txt. */
bool rp_looks_like_script(const char *name);

/* Whether it is a name like 0001, as a run gives its demos. */
bool rp_is_numbered(const char *name);

bool rp_save_file_load(const char *path, rp_links links, rp_buffer *file, rp_error *error);
