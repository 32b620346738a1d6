/* What can be plugged into each port, as the choices of a setting. */
#pragma once

#include "base/base.h"
#include "libretro/controls.h"

enum { MOST_DEVICES = 32, DEVICE_JOYPAD = 0, DEVICE_NONE };

typedef struct port_devices {
    const char *names[MOST_DEVICES + 1]; /* ending in NULL */
    char text[MOST_DEVICES][RP_LIMIT_NAME_LENGTH + 1];
    unsigned ids[MOST_DEVICES];
    uint32_t count;
    bool is_absent; /* the core says that it has no such port */
} port_devices;

/* Gives each port a joypad, none, and those of RETRO_ENVIRONMENT_SET_CONTROLLER_INFO, whose list
 * may be NULL. */
void devices_declare(port_devices ports[PORTS], const struct retro_controller_info *told);
