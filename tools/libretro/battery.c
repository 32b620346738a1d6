#include "libretro/battery.h"

#include "libretro/clock.h"
#include "platform/platform.h"
#include "sim/save.h"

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

static bool take(battery *made, const file *save, bool has_save_ram, const folder *names) {
    const char *dot = strrchr(save->name, '.');
    if (has_save_ram && dot != NULL && (rp_text_alike(dot, ".srm") || rp_text_alike(dot, ".sav"))) {
        made->ram_size = save->size <= MOST_SAVE_RAM ? (uint32_t)save->size : 0;
        memcpy(made->ram, save->bytes, made->ram_size);
        return made->ram_size > 0;
    }
    rp_buffer files = {0};
    if (save->size <= MOST_SAVE_FILES) {
        folder_list_everywhere(names, save, &files);
    }
    made->files_size = files.size <= MOST_SAVE_FILES ? (uint32_t)files.size : 0;
    if (made->files_size > 0) {
        memcpy(made->files, files.bytes, files.size);
    }
    rp_buffer_free(&files);
    return made->files_size > 0;
}

bool battery_convert(const char *path, bool has_save_ram, const folder *names, rp_error *error) {
    file save = {0};
    battery *made = rp_allocate(1, sizeof *made);
    rp_buffer encoded = {0};
    bool ok = file_open(&save, path, error);
    if (ok && !take(made, &save, has_save_ram, names)) {
        ok = RP_FAIL(error, RP_BAD_INPUT, "%s: it is past the limit of %d bytes for a save", path,
                     MOST_SAVE_RAM);
    }
    if (ok) {
        rp_save_encode(&type, made, &encoded);
        ok = rp_file_store(BATTERY_FILE, rp_span_of(&encoded), error);
    }
    rp_buffer_free(&encoded);
    free(made);
    file_close(&save);
    return ok;
}
