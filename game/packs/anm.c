/* The format is described in docs/formats.md. */
#include "packs/anm.h"

#include <zlib.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    WORD = 4,
    HEAD_SIZE = 3 * WORD,
    NAME_SIZE = 32,
    ENTRY_SIZE = NAME_SIZE + 12,
    MOST_BYTES = 64 << 20,
    MOST_FRAMES = 1024,
    MOST_SIDE = 8192,
    BEST_DEFLATE_RATIO = 1032,
};

typedef struct loaded_pack {
    uint8_t *body; /* which the sprites point into */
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

/* Here and below, a result is NULL or what is wrong. */
static const char *inflate_body(const uint8_t *bytes, size_t size, loaded_pack *pack,
                                size_t *body_size) {
    if (size < HEAD_SIZE || memcmp(bytes, "ANM1", WORD) != 0) {
        return "it is not an ANM1 pack";
    }
    *body_size = word(bytes + WORD);
    if (*body_size > MOST_BYTES) {
        return "it is past the inflated pack size limit of 64 MiB";
    }
    if (*body_size < WORD || *body_size / BEST_DEFLATE_RATIO > size) {
        return "it is damaged: its size is impossible";
    }
    pack->body = malloc(*body_size);
    uLongf inflated = *body_size;
    uLong deflated = size - HEAD_SIZE;
    if (pack->body == NULL ||
        uncompress2(pack->body, &inflated, bytes + HEAD_SIZE, &deflated) != Z_OK ||
        inflated != *body_size || deflated != size - HEAD_SIZE) {
        return "it is damaged: it does not inflate";
    }
    return crc32_z(0, pack->body, inflated) == word(bytes + HEAD_SIZE - WORD)
               ? NULL
               : "it is damaged: it fails its checksum";
}

static const char *cut_frames(animation *strip, sprite first) {
    sprite *frames = calloc(strip->frame_count, sizeof *frames);
    const size_t area = (size_t)first.width * (size_t)first.height;
    for (uint32_t i = 0; frames != NULL && i < strip->frame_count; i++) {
        frames[i] = first;
        frames[i].pixels += i * area;
        frames[i].opaque = memchr(frames[i].pixels, CLEAR, area) == NULL;
    }
    strip->frames = frames;
    return frames != NULL ? NULL : "there is not enough memory for it";
}

static const char *read_entry(loaded_pack *pack, const char *const *names, size_t size,
                              size_t *at) {
    if (size - *at < ENTRY_SIZE) {
        return "it is damaged: it ends within an entry";
    }
    const uint8_t *name = pack->body + *at;
    const uint8_t *head = name + NAME_SIZE;
    animation strip = {.frame_count = half_word(head), .frame_ticks = half_word(head + 2)};
    const sprite first = {.pixels = name + ENTRY_SIZE,
                          .width = (int32_t)half_word(head + 4),
                          .height = (int32_t)half_word(head + 6),
                          .anchor = {signed_half_word(head + 8), signed_half_word(head + 10)}};
    const uint64_t area = (uint64_t)first.width * (uint64_t)first.height * strip.frame_count;
    *at += ENTRY_SIZE;
    if (name[NAME_SIZE - 1] != '\0' || area == 0 || area > size - *at || strip.frame_ticks == 0 ||
        strip.frame_count > MOST_FRAMES || first.width > MOST_SIDE || first.height > MOST_SIDE) {
        return "it is damaged: an entry is impossible";
    }
    *at += (size_t)area;
    for (size_t i = 0; names[i] != NULL; i++) {
        if (pack->animations[i].frames == NULL && strcmp(names[i], (const char *)name) == 0) {
            pack->animations[i] = strip;
            return cut_frames(&pack->animations[i], first);
        }
    }
    return NULL;
}

static const char *read_pack(const uint8_t *bytes, size_t size, const char *const *names,
                             loaded_pack *pack) {
    size_t body_size = 0;
    size_t at = WORD;
    const char *fault = inflate_body(bytes, size, pack, &body_size);
    for (uint32_t entry = 0; fault == NULL && entry < word(pack->body); entry++) {
        fault = read_entry(pack, names, body_size, &at);
    }
    return fault == NULL && at != body_size ? "it is damaged: it goes on past its entries" : fault;
}

animation *pack_load(const uint8_t *bytes, size_t size, const char *const *names, char *why,
                     size_t why_size) {
    size_t count = 0;
    while (names[count] != NULL) {
        count++;
    }
    loaded_pack *pack = calloc(1, sizeof *pack + count * sizeof(animation));
    if (pack == NULL) {
        return NULL;
    }
    pack->count = count;
    const char *fault = read_pack(bytes, size, names, pack);
    size_t found = 0;
    while (found < count && pack->animations[found].frames != NULL) {
        found++;
    }
    if (fault == NULL && found == count) {
        return pack->animations;
    }
    if (fault != NULL) {
        snprintf(why, why_size, "%s", fault);
    } else {
        snprintf(why, why_size, "it has no animation named '%s'", names[found]);
    }
    pack_free(pack->animations);
    return NULL;
}

void pack_free(void *animations) {
    loaded_pack *pack = (void *)((uint8_t *)animations - offsetof(loaded_pack, animations));
    for (size_t i = 0; i < pack->count; i++) {
        free((void *)pack->animations[i].frames);
    }
    free(pack->body);
    free(pack);
}
