/* What a cartridge keeps while the power is off, as a key of the store. */
#pragma once

#include "libretro/folder.h"

#include <reprise/game.h>

enum { MOST_SAVE_RAM = 576 << 10, MOST_RTC = 256, MOST_SAVE_FILES = 1152 << 10 };

typedef struct battery {
    int64_t time; /* when the power went off, in seconds since 1970 */
    uint32_t ram_size, rtc_size, files_size;
    uint8_t ram[MOST_SAVE_RAM];     /* RETRO_MEMORY_SAVE_RAM */
    uint8_t rtc[MOST_RTC];          /* RETRO_MEMORY_RTC */
    uint8_t files[MOST_SAVE_FILES]; /* that the core wrote itself, as folder.h lists them */
} battery;

extern const rp_key battery_key;

#define BATTERY_FILE "battery.sav"

/* Writes a new BATTERY_FILE in the working folder, from a save that an emulator made. `names` is
 * the folder of a machine with that content. */
bool battery_convert(const char *path, bool has_save_ram, const folder *names, rp_error *error);
