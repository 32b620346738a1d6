#include "reader/proof.h"

#include "capture/hash.h"
#include "os/folder.h"
#include "player/viewer.h"
#include "support/check.h"

#include <fnmatch.h>
#include <string.h>

enum { MOST_TEXTS = 256 };

typedef struct lettering {
    rp_word words;
    rp_box extent;
    uint64_t look;
} lettering;

static lettering texts[MOST_TEXTS];
static size_t text_count;
static rp_strings seen;
static rp_path fault;
static bool has_fault;

WRAPPED(rp_overlay_label);
WRAPPED(rp_overlay_heading);
WRAPPED(rp_overlay_text);
WRAPPED(rp_overlay_button);
WRAPPED(rp_overlay_dim);
WRAPPED(rp_toast_draw);
WRAPPED(rp_viewer_draw_help);

static void blame(const char *words, rp_box extent, const char *why) {
    if (!has_fault) {
        fault = rp_path_format("\"%s\" at %d,%d %s", words, extent.x, extent.y, why);
    }
    has_fault = true;
}

const char *proof_take_fault(void) {
    const char *taken = has_fault ? fault.text : NULL;
    has_fault = false;
    return taken;
}

void proof_note(const char *text) {
    const rp_path spaced = rp_path_format(" %s ", text);
    if (!rp_strings_have(&seen, spaced.text)) {
        rp_strings_add(&seen, spaced.text);
    }
}

/* It must begin and end where a word does. */
bool proof_has_seen(const char *format) {
    rp_path pattern = rp_path_of(strchr(" .,\n", format[0]) != NULL ? "*" : "* ");
    for (const char *at = format; *at != '\0'; at++) {
        rp_text_append(pattern.text, sizeof pattern.text, "%c", *at == '%' ? '*' : *at);
        at += *at == '%' ? strcspn(at, "dsu") : 0;
    }
    rp_text_append(pattern.text, sizeof pattern.text, "%s",
                   rp_text_ends(format, " ") ? "*" : "[ :\n]*");
    for (size_t i = 0; i < seen.count; i++) {
        if (fnmatch(pattern.text, seen.items[i], 0) == 0) {
            return true;
        }
    }
    return false;
}

void proof_forget(void) {
    rp_strings_free(&seen);
}

static uint64_t look_of(const rp_overlay *overlay, rp_box area) {
    uint64_t look = 0;
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        look = rp_hash(&overlay->pixels[y][area.x], (size_t)area.width * sizeof(uint32_t), look);
    }
    return look;
}

static bool is_plain(const rp_overlay *overlay, rp_box area) {
    const uint32_t ground = overlay->pixels[area.y][area.x];
    for (int32_t at = 0; at < area.width * area.height; at++) {
        if (overlay->pixels[area.y + at / area.width][area.x + at % area.width] != ground) {
            return false;
        }
    }
    return true;
}

/* Call it before the text is drawn. Returns whether there is a place to watch. */
static bool check_ground(const rp_overlay *overlay, const char *words, rp_box extent) {
    proof_note(words);
    if (extent.x < 0 || extent.x + extent.width > RP_OVERLAY_WIDTH || extent.y < 0 ||
        extent.y + extent.height > RP_OVERLAY_HEIGHT) {
        blame(words, extent, "runs off the screen");
        return false;
    }
    if (!is_plain(overlay, extent)) {
        blame(words, extent, "runs over an edge or another text");
    }
    return extent.width > 0;
}

static void watch_over(const rp_overlay *overlay, const char *words, rp_box extent) {
    assert_true(text_count < MOST_TEXTS);
    texts[text_count++] =
        (lettering){rp_word_format("%s", words), extent, look_of(overlay, extent)};
}

void proof_settle(const rp_overlay *overlay) {
    for (const lettering *text = texts; text < texts + text_count; text++) {
        if (look_of(overlay, text->extent) != text->look) {
            blame(text->words.text, text->extent, "is drawn over");
        }
    }
    text_count = 0;
}

/* A line's last row is left out: it is the gap to the next. */
static rp_box extent_of(int32_t x, int32_t y, int32_t width, int32_t height) {
    return (rp_box){x, y, width, height - 1};
}

int32_t __wrap_rp_overlay_label(rp_overlay *overlay, int32_t x, int32_t y, const char *text,
                                uint32_t colour) {
    const rp_box extent = extent_of(x, y, rp_label_width(text), RP_LINE_HEIGHT);
    const bool placed = check_ground(overlay, text, extent);
    const int32_t right = __real_rp_overlay_label(overlay, x, y, text, colour);
    if (placed) {
        watch_over(overlay, text, extent);
    }
    return right;
}

int32_t __wrap_rp_overlay_heading(rp_overlay *overlay, int32_t x, int32_t y, const char *text) {
    const rp_box extent = extent_of(x, y, 2 * rp_label_width(text), 2 * RP_LINE_HEIGHT);
    const bool placed = check_ground(overlay, text, extent);
    const int32_t right = __real_rp_overlay_heading(overlay, x, y, text);
    if (placed) {
        watch_over(overlay, text, extent);
    }
    return right;
}

int32_t __wrap_rp_overlay_text(rp_overlay *overlay, rp_box area, const char *text,
                               uint32_t colour) {
    const int32_t height = __real_rp_overlay_text(NULL, area, text, colour);
    const rp_box extent =
        extent_of(area.x, area.y, SDL_min(area.width, rp_label_width(text)), height);
    const bool placed = overlay != NULL && check_ground(overlay, text, extent);
    __real_rp_overlay_text(overlay, area, text, colour);
    if (placed) {
        watch_over(overlay, text, extent);
    }
    return height;
}

/* A button brings its own ground. Its key needs a space before it, and a margin on each side. */
void __wrap_rp_overlay_button(rp_overlay *overlay, rp_box area, const char *key, const char *label,
                              uint32_t ink, bool lit) {
    const int32_t key_room = key != NULL ? rp_label_width(key) + 3 * RP_GLYPH_WIDTH : 0;
    if (rp_label_width(label) + key_room > area.width) {
        blame(label, area, "overflows its button");
    }
    proof_note(key != NULL ? key : "");
    const bool placed = check_ground(overlay, label, area);
    __real_rp_overlay_button(overlay, area, key, label, ink, lit);
    if (placed && label[0] != '\0') {
        watch_over(overlay, label, area);
    }
}

void __wrap_rp_overlay_dim(rp_overlay *overlay) {
    proof_settle(overlay);
    __real_rp_overlay_dim(overlay);
}

void __wrap_rp_toast_draw(const rp_toast *toast, rp_overlay *overlay) {
    proof_settle(overlay);
    __real_rp_toast_draw(toast, overlay);
}

void __wrap_rp_viewer_draw_help(rp_viewer *viewer) {
    proof_settle(&viewer->app->window->overlay);
    __real_rp_viewer_draw_help(viewer);
}
