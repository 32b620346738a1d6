/* Cutting the sheets that pack.json lists into frames. */
#include "packer/jobs.h"

#include "anm/write.h"
#include "base/json.h"
#include "platform/platform.h"

enum { GUESSES = 8191 };

/* One entry of pack.json. Jansson reads into plain ints. */
typedef struct strip {
    const char *sheet;
    int origin[2], size[2], anchor[2];
    int first, count, ticks;
} strip;

static bool read_strip(json_t *entry, strip *read, rp_error *error) {
    json_error_t fault;
    *read = (strip){.count = 1, .ticks = 1};
    if (json_unpack_ex(entry, &fault, JSON_STRICT, "{ss s?[ii] s?[ii] s?[ii] s?i s?i s?i}", "sheet",
                       &read->sheet, "origin", &read->origin[0], &read->origin[1], "size",
                       &read->size[0], &read->size[1], "anchor", &read->anchor[0], &read->anchor[1],
                       "first", &read->first, "count", &read->count, "ticks", &read->ticks) != 0) {
        return RP_FAIL(error, RP_BAD_INPUT, "%s", fault.text);
    }
    return true;
}

static bool within(int32_t value, int32_t low, int32_t high) {
    return value >= low && value <= high;
}

/* Fills in a missing size, and counts the cells in a row of the sheet. */
static bool measure(strip *cells, const rp_image *sheet, int32_t *columns, rp_error *error) {
    const int32_t extent[2] = {(int32_t)sheet->width, (int32_t)sheet->height};
    int32_t across[2];
    for (size_t axis = 0; axis < 2; axis++) {
        if (!within(cells->origin[axis], 0, extent[axis] - 1) || cells->size[axis] < 0 ||
            !within(cells->anchor[axis], INT16_MIN, INT16_MAX)) {
            return RP_FAIL(error, RP_BAD_INPUT, "its origin, size or anchor is out of range");
        }
        const int32_t room = extent[axis] - cells->origin[axis];
        cells->size[axis] = cells->size[axis] > 0 ? cells->size[axis] : room;
        across[axis] = room / cells->size[axis];
    }
    if (!within(cells->count, 1, MOST_FRAMES) || !within(cells->ticks, 1, UINT16_MAX)) {
        return RP_FAIL(error, RP_BAD_INPUT, "it needs 1 to %d frames of 1 to %d ticks", MOST_FRAMES,
                       UINT16_MAX);
    }
    *columns = across[0];
    if (!within(cells->first, 0, across[0] * across[1] - cells->count)) {
        return RP_FAIL(error, RP_BAD_INPUT, "its frames do not fit in %s, which is %ux%u",
                       cells->sheet, sheet->width, sheet->height);
    }
    return true;
}

static uint32_t colour_of(const palette *colours, uint32_t entry) {
    const uint8_t *rgb = colours->colours[entry];
    return (uint32_t)rgb[0] << 16 | (uint32_t)rgb[1] << 8 | rgb[2];
}

/* The search starts where the last one for a colour like this ended. Opaque black takes the second
 * entry, as the first is transparent. */
static int32_t entry_of(const palette *colours, uint32_t pixel, uint8_t *guesses) {
    if (is_transparent(pixel)) {
        return 0;
    }
    uint8_t *entry = &guesses[pixel % GUESSES];
    for (uint32_t tries = 0; tries < PALETTE_SIZE; tries++, ++*entry) {
        if (colour_of(colours, *entry) == (pixel & 0xFFFFFF)) {
            return *entry > 0 ? *entry : 1;
        }
    }
    return -1;
}

static bool add_frames(const job *asked, strip *cells, const rp_image *sheet, anm_writer *body,
                       rp_error *error) {
    int32_t columns = 0;
    if (!measure(cells, sheet, &columns, error)) {
        return false;
    }
    uint8_t guesses[GUESSES] = {0};
    for (int32_t cell = cells->first; cell < cells->first + cells->count; cell++) {
        for (int32_t at = 0; at < cells->size[0] * cells->size[1]; at++) {
            const int32_t x =
                cells->origin[0] + cell % columns * cells->size[0] + at % cells->size[0];
            const int32_t y =
                cells->origin[1] + cell / columns * cells->size[1] + at / cells->size[0];
            const uint32_t pixel = ((const uint32_t *)sheet->pixels)[y * (int32_t)sheet->width + x];
            const int32_t entry = entry_of(asked->palette, pixel, guesses);
            if (entry < 0) {
                return RP_FAIL(error, RP_BAD_INPUT,
                               "%s has #%06x at %d,%d, which is not in the palette; run tools/art "
                               "on the sheet",
                               cells->sheet, pixel & 0xFFFFFF, x, y);
            }
            *rp_buffer_extend(&body->pixels, 1) = (uint8_t)entry;
        }
    }
    return true;
}

static bool add_animation(const job *asked, const char *name, json_t *entry, anm_writer *body,
                          rp_error *error) {
    if (!rp_text_is_name(name) || strlen(name) >= NAME_SIZE) {
        return RP_FAIL(error, RP_BAD_INPUT, "a name is up to %d letters, digits, '_' or '-'",
                       NAME_SIZE - 1);
    }
    strip cells;
    rp_image sheet;
    if (!read_strip(entry, &cells, error) ||
        !rp_picture_load(rp_path_join(rp_path_parent(asked->input).text, cells.sheet).text,
                         RP_LINKS_FOLLOWED, &sheet, error)) {
        return false;
    }
    const bool added = add_frames(asked, &cells, &sheet, body, error);
    anm_add_entry(body, name,
                  (anm_entry){cells.count, cells.ticks, cells.size[0], cells.size[1],
                              cells.anchor[0], cells.anchor[1]});
    rp_image_free(&sheet);
    return added;
}

static bool add_body(const job *asked, json_t *list, anm_writer *body, rp_error *error) {
    if (json_object_size(list) == 0) {
        return RP_FAIL(error, RP_BAD_INPUT, "it must be an object with an entry an animation");
    }
    const char *name = NULL;
    json_t *entry = NULL;
    json_object_foreach(list, name, entry) {
        if (!add_animation(asked, name, entry, body, error)) {
            return RP_FAIL_AT(error, "%s", name);
        }
    }
    return true;
}

bool job_pack(const job *asked, rp_buffer *out, rp_error *error) {
    rp_buffer text = {0};
    if (!rp_file_load(asked->input, RP_LINKS_FOLLOWED, RP_LIMIT_SCHEMA_SIZE, "pack list size",
                      &text, error)) {
        return false;
    }
    anm_writer body = {0};
    json_t *list = rp_json_parse(rp_span_of(&text), error);
    const bool packed =
        list != NULL && add_body(asked, list, &body, error) && anm_write(&body, out, error);
    json_decref(list);
    rp_buffer_free(&body.pixels);
    rp_buffer_free(&body.entries);
    rp_buffer_free(&text);
    if (!packed) {
        return RP_FAIL_AT(error, "%s", asked->input);
    }
    return true;
}
