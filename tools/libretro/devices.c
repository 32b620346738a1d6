#include "libretro/devices.h"

#include <ctype.h>

/* "SNES Mouse (1)" becomes "snes-mouse-1". */
static void add(port_devices *port, const char *description, unsigned id) {
    if (port->count == MOST_DEVICES || description == NULL) {
        return;
    }
    char *name = port->text[port->count];
    size_t length = 0;
    for (const char *at = description; *at != '\0' && length + 2 <= RP_LIMIT_NAME_LENGTH; at++) {
        if (!isascii(*at) || !isalnum(*at)) {
            continue;
        }
        if (length > 0 && !(isascii(at[-1]) && isalnum(at[-1]))) {
            name[length++] = '-';
        }
        name[length++] = (char)tolower(*at);
    }
    name[length] = '\0';
    if (length > 0 && rp_names_find(port->names, name) < 0) {
        port->names[port->count] = name;
        port->ids[port->count++] = id;
    }
}

void devices_declare(port_devices ports[PORTS], const struct retro_controller_info *told) {
    for (port_devices *port = ports; port < ports + PORTS; port++) {
        const bool is_told = told != NULL && told->types != NULL;
        *port = (port_devices){.is_absent = told != NULL && !is_told && port > ports};
        add(port, "joypad", RETRO_DEVICE_JOYPAD);
        add(port, "none", RETRO_DEVICE_NONE);
        for (unsigned i = 0; is_told && i < told->num_types; i++) {
            add(port, told->types[i].desc, told->types[i].id);
        }
        told = is_told ? told + 1 : told;
    }
}
