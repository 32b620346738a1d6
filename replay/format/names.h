/* The names within a demo directory and a golden case. */
#pragma once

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
