#include "libretro/battery.h"

#include "libretro/clock.h"
#include "libretro/folder.h"

static const char *check(const void *value) {
    const battery *kept = value;
    return folder_list_is_ok((rp_span){kept->files, kept->files_size})
               ? NULL
               : "its files are cut short, or named outside the core's folder";
}

static const rp_field fields[] = {
    RP_FIELD(battery, time, .min = -LATEST_START, .max = LATEST_START, .hint = RP_HINT_NOISE),
    RP_LIST(battery, ram, ram_size),
    RP_LIST(battery, rtc, rtc_size, .hint = RP_HINT_NOISE),
    RP_LIST(battery, files, files_size, .hint = RP_HINT_NOISE),
};

static const rp_type type = RP_TYPE(battery, fields, .check = check);

const rp_key battery_key = {"battery", &type};
