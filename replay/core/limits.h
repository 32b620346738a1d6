/* Input past any of these is refused by name, before memory is set aside for it. */
#ifndef RP_CORE_LIMITS_H
#define RP_CORE_LIMITS_H

enum {
    RP_LIMIT_TICKS = 25000000, /* 115 hours at 60 Hz */
    RP_LIMIT_EVENTS_IN_TICK = 1024,
    RP_LIMIT_LINE_LENGTH = 4096,
    RP_LIMIT_NAME_LENGTH = 63,
    RP_LIMIT_SNAPSHOT_SIZE = 16 << 20,
    RP_LIMIT_SCHEMA_SIZE = 1 << 20,
    RP_LIMIT_SCHEMA_DEPTH = 16,
    RP_LIMIT_MANIFEST_SIZE = 64 << 10,
    RP_LIMIT_PACK_SIZE = 256 << 20,
    RP_LIMIT_PICTURE_SIZE = 64 << 20,
    RP_LIMIT_CAPTURES = 1000,
    RP_LIMIT_FOLDER_DEPTH = 32,
    RP_LIMIT_ZIP_ENTRIES = 60000,
    RP_LIMIT_ZIP_INFLATED_MIB = 2048,
};

#endif
