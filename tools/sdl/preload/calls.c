#include "calls.h"

typedef void any_call(void);
typedef int32_t entry_call(uint32_t version, void *table, uint32_t size);

#define SDL_NAME(name) "SDL_" #name,
static const char *const names[] = {SDL_CALLS(SDL_NAME)};

sdl_calls sdl;

static bool hit;

static void miss_slot(void) {
}

static void hit_slot(void) {
    hit = true;
}

/* The order of the table is in no installed header. So each function is called with the table full
 * of markers, once for each bit of a slot's number. */
static void find_slots(void *library, any_call **table, size_t count, size_t *slots) {
    any_call *functions[RP_COUNT(names)];
    for (size_t i = 0; i < RP_COUNT(names); i++) {
        functions[i] = (any_call *)dlsym(library, names[i]);
        if (functions[i] == NULL) {
            host_refuse("its SDL has no %s, so it is older than 2.0.22", names[i]);
        }
    }
    for (size_t bit = 1; bit < count; bit *= 2) {
        for (size_t slot = 0; slot < count; slot++) {
            table[slot] = (slot & bit) != 0 ? hit_slot : miss_slot;
        }
        for (size_t i = 0; i < RP_COUNT(names); i++) {
            hit = false;
            functions[i]();
            slots[i] |= hit ? bit : 0;
        }
    }
}

EXPORT entry_call SDL_DYNAPI_entry;

/* SDL calls this before the first of its functions runs. */
int32_t SDL_DYNAPI_entry(uint32_t version, void *table, uint32_t size) {
    Dl_info owner;
    void *library =
        dladdr(table, &owner) != 0 ? dlopen(owner.dli_fname, RTLD_NOW | RTLD_NOLOAD) : NULL;
    entry_call *fill = library != NULL ? (entry_call *)dlsym(library, "SDL_DYNAPI_entry") : NULL;
    if (fill == NULL || fill == SDL_DYNAPI_entry) {
        host_refuse("it has SDL linked in statically; link it to the shared libSDL2");
    }
    any_call **entries = table;
    size_t slots[RP_COUNT(names)] = {0};
    find_slots(library, entries, size / sizeof *entries, slots);
    if (fill(version, table, size) != 0) {
        host_refuse("its SDL does not give its table of functions");
    }
    any_call *chosen[RP_COUNT(names)];
    _Static_assert(sizeof chosen == sizeof sdl, "a member a name");
    for (size_t i = 0; i < RP_COUNT(names); i++) {
        chosen[i] = entries[slots[i]];
    }
    memcpy(&sdl, chosen, sizeof sdl);
    sdl_calls ours = sdl;
    subsystems_replace(&ours);
    timers_replace(&ours);
    window_replace(&ours);
    desktop_replace(&ours);
    frames_replace(&ours);
    input_replace(&ours);
    mouse_replace(&ours);
    audio_replace(&ours);
    memcpy(chosen, &ours, sizeof chosen);
    for (size_t i = 0; i < RP_COUNT(names); i++) {
        entries[slots[i]] = chosen[i];
    }
    host_claim();
    return 0;
}
