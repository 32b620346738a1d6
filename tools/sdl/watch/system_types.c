#include "watch/system_types.h"

/* The first that matches counts. A '*' at the end matches anything. */
static const struct {
    ownership ownership;
    const char *const *patterns;
} known[] = {
    {SYSTEM_DATA,
     (const char *const[]){"SDL_Rect", "SDL_FRect", "SDL_Point", "SDL_FPoint", "SDL_Color",
                           "SDL_Vertex", "SDL_atomic_t", "std::pair<*", NULL}},
    {SYSTEM_WRAPPER, (const char *const[]){"std::array<*", "std::__1::array<*", "std::atomic<*",
                                           "std::__atomic_base<*", NULL}},
    {SYSTEM_SECRET, (const char *const[]){"SDL_*",
                                          "_SDL_*",
                                          "Mix_*",
                                          "_Mix_*",
                                          "TTF_*",
                                          "_TTF_*",
                                          "FILE",
                                          "_IO_*",
                                          "__jmp_buf_tag",
                                          "__va_list*",
                                          "typedef __va_list*",
                                          "pthread_*",
                                          "__pthread_*",
                                          "sem_t",
                                          "mtx_t",
                                          "cnd_t",
                                          "ucontext_t",
                                          "mcontext_t",
                                          "std::*",
                                          "__gnu_cxx::*",
                                          NULL}},
};

static bool matches(const char *name, const char *pattern) {
    const size_t length = strcspn(pattern, "*");
    return strncmp(name, pattern, pattern[length] == '*' ? length : length + 1) == 0;
}

ownership ownership_by_name(const char *name) {
    for (size_t i = 0; i < RP_COUNT(known); i++) {
        for (const char *const *pattern = known[i].patterns; *pattern != NULL; pattern++) {
            if (matches(name, *pattern)) {
                return known[i].ownership;
            }
        }
    }
    return OWN_TYPE;
}

ownership ownership_of(const debug_info *info, Dwarf_Die record) {
    const ownership named = ownership_by_name(debug_full_name(info, record).text);
    const char *file = named == OWN_TYPE ? debug_declaring_file(record) : NULL;
    const bool is_installed = file != NULL && (rp_text_starts(file, "/usr/include/") ||
                                               rp_text_starts(file, "/usr/local/include/"));
    return is_installed ? SYSTEM_DATA : named;
}

bool is_handle_name(const char *name) {
    static const char *const names[] = {"intptr_t", "uintptr_t",    "pthread_t",
                                        "thrd_t",   "SDL_threadID", NULL};
    return rp_names_find(names, name) >= 0;
}
