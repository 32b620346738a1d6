#include "files/places.h"

#include "game_link.h"
#include "platform/platform.h"
#include "sim/opened.h"

#include <fnmatch.h>

#define HOME_CONFIG LINK_HOME "/.config"
#define HOME_DATA LINK_HOME "/.local/share"

static rp_path from_environment(const char *variable, rp_path otherwise) {
    const char *value = getenv(variable);
    return value != NULL && value[0] == '/' ? rp_path_of(value) : otherwise;
}

places places_find(const char *program) {
    places known = {rp_path_absolute("."), rp_path_parent(rp_path_absolute(program).text),
                    from_environment("HOME", rp_path_of("/nonexistent"))};
    known.config = from_environment("XDG_CONFIG_HOME", rp_path_join(known.home.text, ".config"));
    known.data = from_environment("XDG_DATA_HOME", rp_path_join(known.home.text, ".local/share"));
    return known;
}

static bool matches(const char *const *patterns, const char *text) {
    while (*patterns != NULL && fnmatch(*patterns, text, FNM_EXTMATCH | FNM_LEADING_DIR) != 0) {
        patterns++;
    }
    return *patterns != NULL;
}

/* What the C library, Mesa and the like read. It differs between machines, and means nothing. */
static bool is_of_the_machine(const char *path) {
    static const char *const patterns[] = {
        "/@(dev|proc|sys|var/cache|var/run|run/udev)",
        "/?(usr/)?(local/)lib?(32|64|x32)/*.so?(.*)",
        "/?(usr/)lib?(32|64|x32)/?(*/"
        ")@(gconv|locale|tls|glibc-hwcaps|x86_64|haswell|dri|sdl12-compat)",
        "/usr/?(local/)share/@(glvnd|drirc.d|locale|zoneinfo|X11|fontconfig|egl|alsa|openal)",
        "/etc/"
        "@(ld.so.*|localtime|passwd|group|nsswitch.conf|machine-id|fonts|glvnd|drirc|openal|xdg)",
        NULL};
    return matches(patterns, path);
}

/* Without "." or "..". */
static rp_path plain(const char *folder, const char *path) {
    const rp_path whole = path[0] == '/' ? rp_path_of(path) : rp_path_join(folder, path);
    rp_path result = {""};
    for (const char *part = whole.text; *(part += strspn(part, "/")) != '\0';) {
        const size_t length = strcspn(part, "/");
        char *last = strrchr(result.text, '/');
        if (length > 2 || strspn(part, ".") < length) {
            RP_APPEND(result.text, "/%.*s", (int)length, part);
        } else if (length == 2 && last != NULL) {
            *last = '\0';
        }
        part += length;
    }
    return result.text[0] != '\0' ? result : rp_path_of("/");
}

static const char *rest_of(const char *path, const char *folder) {
    return strcmp(path, "/") == 0 ? "" : path + (strcmp(folder, "/") == 0 ? 0 : strlen(folder));
}

/* Fills in the rest if it lies below `top`, which stands for the real `folder` and those above. */
static bool find_below(place *found, const char *top, const char *name, const char *folder) {
    if (!rp_path_is_within(found->seen.text, top)) {
        return false;
    }
    const char *rest = found->seen.text + strlen(top);
    size_t up = strlen(PLACE_LEVELS) / 2;
    for (; up > 0 && rp_path_is_within(rest, "/_"); up--) {
        rest += strlen("/_");
    }
    found->name = rp_path_of(name);
    found->real = rp_path_of(folder);
    for (; up > 0; up--) {
        RP_APPEND(found->name.text, "/" PLACE_UP);
        found->real = plain(found->real.text, "..");
    }
    RP_APPEND(found->name.text, "%s", rest);
    found->real = plain(found->real.text, rest + (rest[0] == '/'));
    return true;
}

/* The longest wins. */
static void find_by_own_path(const places *known, place *found) {
    const struct {
        const char *seen, *name, *real;
    } roots[] = {{"/", RP_PLACE_ROOT},
                 {LINK_HOME, RP_PLACE_HOME, known->home.text},
                 {HOME_CONFIG, RP_PLACE_HOME "/.config", known->config.text},
                 {HOME_DATA, RP_PLACE_HOME "/.local/share", known->data.text},
                 {"/var/games", RP_PLACE_SCORES},
                 {"/var/lib/games", RP_PLACE_SCORES "/lib"},
                 {known->program.text, RP_PLACE_PROGRAM},
                 {known->here.text, RP_PLACE_HERE},
                 {known->home.text, RP_PLACE_USER}};
    size_t best = 0;
    for (size_t i = 1; i < RP_COUNT(roots); i++) {
        const bool is_longer = strlen(roots[i].seen) > strlen(roots[best].seen);
        best = is_longer && rp_path_is_within(found->seen.text, roots[i].seen) ? i : best;
    }
    const char *rest = rest_of(found->seen.text, roots[best].seen);
    found->name = rp_path_format("%s%s", roots[best].name, rest);
    found->real =
        roots[best].real != NULL ? rp_path_format("%s%s", roots[best].real, rest) : found->seen;
}

place place_of(const places *known, const char *folder, const char *path) {
    place found = {plain(folder, path)};
    if (!find_below(&found, "/here", RP_PLACE_HERE, known->here.text) &&
        !find_below(&found, "/program", RP_PLACE_PROGRAM, known->program.text)) {
        find_by_own_path(known, &found);
    }
    return is_of_the_machine(found.real.text) ? (place){found.real, found.real} : found;
}

place place_within(const place *folder, const char *name) {
    return (place){plain(folder->seen.text, name), plain(folder->real.text, name),
                   folder->name.text[0] != '\0' ? rp_path_join(folder->name.text, name)
                                                : folder->name};
}

bool place_is_installed(const place *at) {
    return matches((const char *[]){"/usr/@(bin|games|lib*|share)", "/@(bin|lib|etc)", NULL},
                   at->real.text);
}

bool place_is_private(const place *at) {
    static const char *const patterns[] = {
        RP_PLACE_HOME "/.@(ssh|gnupg|aws|pki|password-store|netrc|Xauthority|mozilla|cache)",
        RP_PLACE_HOME "/.local/share/keyrings", NULL};
    return matches(patterns, at->name.text);
}

bool place_looks_like_a_save(const place *at) {
    static const char *const patterns[] = {
        "*.@(sav|save|cfg|conf|ini)", "*/save?(s|games)/*",
        "*/@(save?(game)|?(hi|high|best)?(_)score?(s)|best|progress|config|settings|options|prefs)"
        "*([0-9_])"
        "?(.txt|.dat|.json|.xml|.bin)",
        NULL};
    return matches(patterns, at->name.text);
}
