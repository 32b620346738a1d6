/* Input past any of these is refused by name, before memory is set aside for it. */
#pragma once

enum {
    RP_LIMIT_TICKS = 25000000, /* 115 hours at 60 Hz */
    RP_LIMIT_TICK_RATE = 1000,
    RP_LIMIT_EVENTS_IN_TICK = 1024,
    RP_LIMIT_LINE_LENGTH = 4096,
    RP_LIMIT_NAME_LENGTH = 63,
    RP_LIMIT_STATE_SIZE = 16 << 20,
    RP_LIMIT_SCHEMA_SIZE = 1 << 20,
    RP_LIMIT_SCHEMA_DEPTH = 16,
    RP_LIMIT_MANIFEST_SIZE = 64 << 10,
    RP_LIMIT_PACK_SIZE = 256 << 20,
    RP_LIMIT_PICTURE_SIZE = 64 << 20,
    RP_LIMIT_COPIED_FILE_SIZE = 15 << 20,
    RP_LIMIT_OPENED_SIZE = 256 << 20, /* of all that one demo keeps of a game's own files */
    RP_LIMIT_FILE_NAME_LENGTH = 1000,
    RP_LIMIT_MOMENTS = 4000000, /* in one demo */
    RP_LIMIT_MOMENTS_IN_TICK = 100000,
    RP_LIMIT_MOMENT_NAME_LENGTH = 40,
    RP_LIMIT_KEYFRAMES = 100000,
    RP_LIMIT_CAPTURES = 1000,
    RP_LIMIT_FOLDER_DEPTH = 32,
    RP_LIMIT_ZIP_DEPTH = 2,
    RP_LIMIT_ZIP_ENTRIES = 60000,
    RP_LIMIT_ZIP_INFLATED_MIB = 2048,
};
