#include "anm/anm.h"

#define ZLIB_CONST
#include <zlib.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#ifdef __linux__
#include <sys/mman.h>
#endif

#include "anm/layout.h"
#include "anm/squeeze.h"

enum { MOST_BYTES = 64 << 20, MOST_SIDE = 8192, BEST_DEFLATE_RATIO = 1032 };

static const char no_memory[] = "there is not enough memory for it";

typedef struct loaded_pack {
    uint8_t *pixels; /* which the sprites point into */
    uint8_t *columns;
    size_t count;
    animation animations[];
} loaded_pack;

static uint32_t half_word(const uint8_t *at) {
    return at[0] | (uint32_t)at[1] << 8;
}

static uint32_t word(const uint8_t *at) {
    return half_word(at) | half_word(at + 2) << 16;
}

static int32_t signed_half_word(const uint8_t *at) {
    return (int32_t)(half_word(at) ^ 0x8000) - 0x8000;
}

/* A file that has passed its check. */
typedef struct contents {
    const uint8_t *entries, *deflated; /* the one runs up to the other */
    size_t deflated_size, pixel_count;
    bool is_squeezed; /* and not deflated */
} contents;

typedef struct entry {
    animation strip;
    sprite first;
} entry;

static entry entry_at(const uint8_t *name) {
    const uint8_t *facts = name + NAME_SIZE;
    return (entry){{.frame_count = half_word(facts), .frame_ticks = half_word(facts + 2)},
                   {.width = (int32_t)half_word(facts + 4),
                    .height = (int32_t)half_word(facts + 6),
                    .anchor = {signed_half_word(facts + 8), signed_half_word(facts + 10)}}};
}

static uint64_t pixels_in(entry read) {
    return (uint64_t)read.first.width * (uint64_t)read.first.height * read.strip.frame_count;
}

/* Here and below, a result is NULL or what is wrong. */
static const char *check_entries(contents *file) {
    for (const uint8_t *at = file->entries; at < file->deflated; at += ENTRY_SIZE) {
        const entry read = entry_at(at);
        if (at[NAME_SIZE - 1] != '\0' || pixels_in(read) == 0 || read.strip.frame_ticks == 0 ||
            read.strip.frame_count > MOST_FRAMES || read.first.width > MOST_SIDE ||
            read.first.height > MOST_SIDE) {
            return "it is damaged: an entry is impossible";
        }
        if (pixels_in(read) > MOST_BYTES - file->pixel_count) {
            return "it is past the inflated pack size limit of 64 MiB";
        }
        file->pixel_count += (size_t)pixels_in(read);
    }
    return file->pixel_count == 0 || file->pixel_count / BEST_DEFLATE_RATIO > file->deflated_size
               ? "it is damaged: its size is impossible"
               : NULL;
}

static const char *check_file(const uint8_t *bytes, size_t size, contents *file) {
    const bool is_squeezed = size >= HEAD_SIZE && memcmp(bytes, SQUEEZED_MAGIC, WORD) == 0;
    if (size < HEAD_SIZE || (memcmp(bytes, ANM_MAGIC, WORD) != 0 && !is_squeezed)) {
        return "it is not an ANM1 pack";
    }
    if (crc32_z(0, bytes + CHECKED_FROM, size - CHECKED_FROM) != word(bytes + WORD)) {
        return "it is damaged: it fails its checksum";
    }
    const size_t count = word(bytes + CHECKED_FROM);
    if (count > (size - HEAD_SIZE) / ENTRY_SIZE) {
        return "it is damaged: it ends within an entry";
    }
    const size_t listed = HEAD_SIZE + count * ENTRY_SIZE;
    *file =
        (contents){bytes + HEAD_SIZE, bytes + listed, size - listed, .is_squeezed = is_squeezed};
    return check_entries(file);
}

/* Gives the first entry of that name, or NULL, and counts the pixels that come before its own. */
static const uint8_t *find_entry(const contents *file, const char *name, size_t *before) {
    *before = 0;
    for (const uint8_t *at = file->entries; at < file->deflated; at += ENTRY_SIZE) {
        if (strcmp(name, (const char *)at) == 0) {
            return at;
        }
        *before += (size_t)pixels_in(entry_at(at));
    }
    return NULL;
}

static bool open_file(const uint8_t *bytes, size_t size, const char *const *names, contents *file,
                      char *why, size_t why_size) {
    const char *fault = check_file(bytes, size, file);
    if (fault != NULL) {
        snprintf(why, why_size, "%s", fault);
        return false;
    }
    for (size_t before = 0; *names != NULL; names++) {
        if (find_entry(file, *names, &before) == NULL) {
            snprintf(why, why_size, "it has no animation named '%s'", *names);
            return false;
        }
    }
    return true;
}

bool pack_check(const uint8_t *bytes, size_t size, const char *const *names, char *why,
                size_t why_size) {
    contents file;
    return open_file(bytes, size, names, &file, why, why_size);
}

/* Art that starts on a cache line is copied sooner. And on Linux, touching a large pack page by
 * small page would take as long as inflating it. */
static uint8_t *allocate_pixels(size_t size) {
#ifdef __linux__
    enum { CACHE_LINE = 64, HUGE_PAGE = 2 << 20 };
    void *block = NULL;
    if (posix_memalign(&block, size >= HUGE_PAGE ? HUGE_PAGE : CACHE_LINE, size) != 0) {
        return NULL;
    }
    if (size >= HUGE_PAGE) {
        madvise(block, size, MADV_HUGEPAGE);
    }
    return block;
#else
    return malloc(size);
#endif
}

static const char *inflate_pixels(const contents *file, loaded_pack *pack) {
    pack->pixels = allocate_pixels(file->pixel_count);
    z_stream stream = {.next_in = file->deflated,
                       .avail_in = (uInt)file->deflated_size,
                       .next_out = pack->pixels,
                       .avail_out = (uInt)file->pixel_count};
    if (pack->pixels == NULL || inflateInit2(&stream, -MAX_WBITS) != Z_OK) {
        return no_memory;
    }
    const bool whole = inflate(&stream, Z_FINISH) == Z_STREAM_END && stream.avail_out == 0 &&
                       stream.total_in == file->deflated_size;
    inflateEnd(&stream);
    return whole ? NULL : "it is damaged: it does not inflate";
}

/* Takes over the coder, and gives how many bytes it went through. */
static size_t code_pixels(squeezer *coder, const contents *file, uint8_t *pixels) {
    size_t done = 0;
    for (const uint8_t *at = file->entries; at < file->deflated; at += ENTRY_SIZE) {
        const entry read = entry_at(at);
        const size_t end = done + (size_t)pixels_in(read);
        squeeze_rows(coder, pixels, done, end, (size_t)read.first.width);
        done = end;
    }
    return squeezer_finish(coder);
}

static const char *unsqueeze_pixels(const contents *file, loaded_pack *pack) {
    pack->pixels = calloc(file->pixel_count, 1);
    squeezer *coder =
        pack->pixels != NULL ? squeezer_to_read(file->deflated, file->deflated_size) : NULL;
    if (coder == NULL) {
        return no_memory;
    }
    const bool whole = code_pixels(coder, file, pack->pixels) == file->deflated_size;
    return whole ? NULL : "it is damaged: it does not inflate";
}

size_t pack_squeeze(const uint8_t *bytes, size_t size, uint8_t *smaller) {
    contents file;
    if (check_file(bytes, size, &file) != NULL || file.is_squeezed) {
        return 0;
    }
    const size_t listed = size - file.deflated_size;
    loaded_pack pack = {0};
    squeezer *coder = inflate_pixels(&file, &pack) == NULL
                          ? squeezer_to_write(smaller + listed, file.deflated_size)
                          : NULL;
    const size_t used = coder != NULL ? code_pixels(coder, &file, pack.pixels) : SIZE_MAX;
    free(pack.pixels);
    if (used > file.deflated_size || file.pixel_count / BEST_DEFLATE_RATIO > used) {
        return 0;
    }
    memcpy(smaller, bytes, listed);
    const uLong check = crc32_z(0, smaller + CHECKED_FROM, listed + used - CHECKED_FROM);
    for (size_t i = 0; i < WORD; i++) {
        smaller[i] = (uint8_t)SQUEEZED_MAGIC[i];
        smaller[WORD + i] = (uint8_t)(check >> 8 * i);
    }
    return listed + used;
}

static bool is_blank(const uint8_t *pixels, int32_t count) {
    static const uint8_t blank[MOST_SIDE] = {CLEAR};
    return memcmp(pixels, blank, (size_t)count) == 0;
}

static void add_ink(uint8_t *restrict inked, const uint8_t *restrict row, int32_t width) {
    for (int32_t x = 0; x < width; x++) {
        inked[x] |= row[x];
    }
}

static int32_t solid_rows(const sprite *picture) {
    const size_t width = (size_t)picture->width;
    size_t top = (size_t)picture->height;
    while (top > 0 && memchr(picture->pixels + (top - 1) * width, CLEAR, width) == NULL) {
        top--;
    }
    return picture->height - (int32_t)top;
}

/* A picture with no pixel at all is all border on the left and at the top. */
static margins blank_borders(const sprite *picture) {
    const int32_t width = picture->width;
    int32_t top = 0;
    int32_t bottom = picture->height;
    while (top < bottom && is_blank(picture->pixels + (ptrdiff_t)top * width, width)) {
        top++;
    }
    while (top < bottom && is_blank(picture->pixels + (ptrdiff_t)(bottom - 1) * width, width)) {
        bottom--;
    }
    uint8_t inked[MOST_SIDE]; /* by column */
    memset(inked, CLEAR, (size_t)width);
    for (int32_t y = top; y < bottom; y++) {
        add_ink(inked, picture->pixels + (ptrdiff_t)y * width, width);
    }
    int32_t left = 0;
    int32_t right = width;
    while (left < right && inked[left] == CLEAR) {
        left++;
    }
    while (left < right && inked[right - 1] == CLEAR) {
        right--;
    }
    return (margins){(int16_t)left, (int16_t)top, (int16_t)(width - right),
                     (int16_t)(picture->height - bottom)};
}

static const char *cut_frames(animation *strip, entry read, const uint8_t *pixels) {
    sprite *frames = calloc(read.strip.frame_count, sizeof *frames);
    const size_t area = (size_t)read.first.width * (size_t)read.first.height;
    for (uint32_t i = 0; frames != NULL && i < read.strip.frame_count; i++) {
        frames[i] = read.first;
        frames[i].pixels = pixels + i * area;
        frames[i].opaque = memchr(frames[i].pixels, CLEAR, area) == NULL;
        frames[i].blank = frames[i].opaque ? (margins){0} : blank_borders(&frames[i]);
        frames[i].solid_rows = frames[i].opaque ? frames[i].height : solid_rows(&frames[i]);
    }
    *strip = read.strip;
    strip->frames = frames;
    return frames != NULL ? NULL : no_memory;
}

static const char *fill_pack(loaded_pack *pack, const contents *file, const char *const *names) {
    const char *fault = (file->is_squeezed ? unsqueeze_pixels : inflate_pixels)(file, pack);
    for (size_t i = 0; fault == NULL && i < pack->count; i++) {
        size_t before = 0;
        const entry read = entry_at(find_entry(file, names[i], &before));
        fault = cut_frames(&pack->animations[i], read, pack->pixels + before);
    }
    return fault;
}

animation *pack_load(const uint8_t *bytes, size_t size, const char *const *names, char *why,
                     size_t why_size) {
    contents file;
    if (!open_file(bytes, size, names, &file, why, why_size)) {
        return NULL;
    }
    size_t count = 0;
    while (names[count] != NULL) {
        count++;
    }
    loaded_pack *pack = calloc(1, sizeof *pack + count * sizeof(animation));
    if (pack == NULL) {
        snprintf(why, why_size, "%s", no_memory);
        return NULL;
    }
    pack->count = count;
    const char *fault = fill_pack(pack, &file, names);
    if (fault != NULL) {
        snprintf(why, why_size, "%s", fault);
        pack_free(pack->animations);
        return NULL;
    }
    return pack->animations;
}

static loaded_pack *pack_holding(void *animations) {
    return (void *)((uint8_t *)animations - offsetof(loaded_pack, animations));
}

static size_t area_of(const sprite *picture) {
    return (size_t)picture->width * (size_t)picture->height;
}

bool pack_add_columns(animation *animations, size_t count, char *why, size_t why_size) {
    size_t size = COLUMN_SLACK;
    for (size_t i = 0; i < count; i++) {
        size += area_of(animations[i].frames) * animations[i].frame_count;
    }
    uint8_t *next = pack_holding(animations)->columns = allocate_pixels(size);
    if (next == NULL) {
        snprintf(why, why_size, "%s", no_memory);
        return false;
    }
    for (size_t i = 0; i < count; i++) {
        sprite *frames = (sprite *)animations[i].frames;
        for (uint32_t frame = 0; frame < animations[i].frame_count; frame++) {
            sprite_list_columns(&frames[frame], next);
            frames[frame].columns = next;
            next += area_of(&frames[frame]);
        }
    }
    memset(next, CLEAR, COLUMN_SLACK);
    return true;
}

void pack_free(void *animations) {
    loaded_pack *pack = pack_holding(animations);
    for (size_t i = 0; i < pack->count; i++) {
        free((void *)pack->animations[i].frames);
    }
    free(pack->columns);
    free(pack->pixels);
    free(pack);
}
