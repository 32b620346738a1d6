#include "capture/likeness.h"

#include "capture/hash.h"

#include <string.h>

enum {
    LARGEST_DETAIL = 16,
    WINDOW = 64,      /* around a detail; a figure that reaches its edge is background */
    LEAST_FIGURE = 4, /* pixels; fewer are as likely to be a speck of texture */
    LARGEST_FIGURE = 1024,
    MOST_INKS = 6,
    REACH = 2,    /* from a detail to its figure, as from a dot to its i */
    OVERHANG = 4, /* how far a detail may lie outside its figure, as a shadow does */
};

typedef struct spot {
    int32_t x, y;
} spot;

typedef struct looker {
    const rp_image *sides[2];
    const rp_region *region;
    spot origin;
    uint64_t visited[WINDOW], background[WINDOW]; /* a bit a pixel */
    rp_likeness found;
    uint32_t sizes[RP_MOST_KEYS];
} looker;

/* A colour that a differing pixel has on one side. */
typedef struct ink {
    uint32_t side, colour;
} ink;

static bool is_inside(const rp_image *image, spot at) {
    return (uint32_t)at.x < image->width && (uint32_t)at.y < image->height;
}

static uint32_t colour_at(const rp_image *image, spot at) {
    return rp_image_colour(image, (size_t)at.y * image->width + (size_t)at.x);
}

static bool is_changed_ink(const looker *looking, ink used, spot at) {
    return colour_at(looking->sides[used.side], at) == used.colour &&
           colour_at(looking->sides[!used.side], at) != used.colour;
}

static bool is_marked(const looker *looking, const uint64_t *marks, spot at) {
    return (marks[at.y - looking->origin.y] >> (at.x - looking->origin.x) & 1U) != 0;
}

/* Visits the pixel if both sides have that colour there, and it has not been visited yet. */
static bool claim(looker *looking, uint32_t colour, spot at) {
    if (is_marked(looking, looking->visited, at) || !is_inside(looking->sides[0], at) ||
        colour_at(looking->sides[0], at) != colour || colour_at(looking->sides[1], at) != colour) {
        return false;
    }
    looking->visited[at.y - looking->origin.y] |= UINT64_C(1) << (at.x - looking->origin.x);
    return true;
}

static void keep_key(looker *looking, uint64_t key, uint32_t size) {
    rp_likeness *found = &looking->found;
    uint32_t place = found->count < RP_MOST_KEYS ? found->count++ : RP_MOST_KEYS;
    for (; place > 0 && looking->sizes[place - 1] < size; place--) {
        if (place < RP_MOST_KEYS) {
            found->keys[place] = found->keys[place - 1];
            looking->sizes[place] = looking->sizes[place - 1];
        }
    }
    if (place < RP_MOST_KEYS) {
        found->keys[place] = key;
        looking->sizes[place] = size;
    }
}

static uint64_t hash_spot(spot at, spot from, uint64_t role) {
    return rp_hash_pair(role,
                        (uint64_t)(uint32_t)(at.y - from.y) << 32 | (uint32_t)(at.x - from.x));
}

static bool is_at_edge(const looker *looking, spot at) {
    const spot within = {at.x - looking->origin.x, at.y - looking->origin.y};
    return within.x == 0 || within.y == 0 || within.x == WINDOW - 1 || within.y == WINDOW - 1;
}

/* Follows the unchanged pixels of one colour from `seed`. Returns false if they are background. */
static bool follow_figure(looker *looking, ink used, spot seed, spot anchor, uint64_t change) {
    spot stack[LARGEST_FIGURE];
    size_t waiting = 0;
    uint32_t size = 0;
    uint64_t key = change;
    rp_bounds box = {seed.x, seed.y, seed.x, seed.y};
    for (stack[waiting++] = seed; waiting > 0; size++) {
        const spot at = stack[--waiting];
        if (is_at_edge(looking, at) || size + waiting + 8 > LARGEST_FIGURE) {
            return false;
        }
        key += hash_spot(at, anchor, 2);
        box = rp_bounds_union(box, (rp_bounds){at.x, at.y, at.x, at.y});
        for (int32_t i = 0; i < 9; i++) {
            const spot next = {at.x + i % 3 - 1, at.y + i / 3 - 1};
            if (is_marked(looking, looking->background, next)) {
                return false;
            }
            if (claim(looking, used.colour, next)) {
                stack[waiting++] = next;
            }
        }
    }
    const rp_bounds *own = &looking->region->box;
    if (size >= LEAST_FIGURE && own->left >= box.left - OVERHANG &&
        own->top >= box.top - OVERHANG && own->right <= box.right + OVERHANG &&
        own->bottom <= box.bottom + OVERHANG) {
        keep_key(looking, key, size);
    }
    return true;
}

/* A key has the figure and the pixels that it gained or lost, placed from the first of those. */
static void follow_ink(looker *looking, ink used, spot anchor) {
    const rp_bounds *box = &looking->region->box;
    spot changed[LARGEST_DETAIL * LARGEST_DETAIL];
    size_t count = 0;
    uint64_t change = 0;
    for (spot at = {0, anchor.y}; at.y <= box->bottom; at.y++) {
        for (at.x = box->left; at.x <= box->right; at.x++) {
            if (is_changed_ink(looking, used, at)) {
                changed[count++] = at;
                change += hash_spot(at, anchor, used.side);
            }
        }
    }
    memset(looking->visited, 0, sizeof looking->visited);
    memset(looking->background, 0, sizeof looking->background);
    for (const spot *at = changed; at < changed + count; at++) {
        for (spot seed = {0, at->y - REACH}; seed.y <= at->y + REACH; seed.y++) {
            for (seed.x = at->x - REACH; seed.x <= at->x + REACH; seed.x++) {
                if (claim(looking, used.colour, seed) &&
                    !follow_figure(looking, used, seed, anchor, change)) {
                    memcpy(looking->background, looking->visited, sizeof looking->background);
                }
            }
        }
    }
}

static void find_figures(looker *looking) {
    const rp_bounds *box = &looking->region->box;
    ink inks[MOST_INKS];
    size_t count = 0;
    for (spot at = {0, box->top}; at.y <= box->bottom; at.y++) {
        for (at.x = box->left; at.x <= box->right; at.x++) {
            for (uint32_t side = 0; side < 2 && count < MOST_INKS; side++) {
                const ink used = {side, colour_at(looking->sides[side], at)};
                bool is_new = is_changed_ink(looking, used, at);
                for (size_t i = 0; i < count; i++) {
                    is_new = is_new && (inks[i].side != side || inks[i].colour != used.colour);
                }
                if (is_new) {
                    inks[count++] = used;
                    follow_ink(looking, used, at);
                }
            }
        }
    }
}

/* Nothing around it keeps the old colour or had the new one, as it would had something moved. */
static bool is_recoloured(const rp_region *region, const rp_image *expected,
                          const rp_image *actual) {
    const rp_bounds *box = &region->box;
    bool is = region->is_one_pair;
    for (spot at = {0, box->top - 1}; is && at.y <= box->bottom + 1; at.y++) {
        for (at.x = box->left - 1; is && at.x <= box->right + 1; at.x++) {
            is = !is_inside(actual, at) || (colour_at(actual, at) != region->before &&
                                            colour_at(expected, at) != region->after);
        }
    }
    return is;
}

rp_likeness rp_likeness_of(const rp_region *region, const rp_image *expected,
                           const rp_image *actual) {
    const uint64_t colours = rp_hash_pair(region->before, region->after);
    const int32_t width = region->box.right - region->box.left + 1;
    const int32_t height = region->box.bottom - region->box.top + 1;
    if (region->pixels >= LEAST_FIGURE && is_recoloured(region, expected, actual)) {
        return (rp_likeness){RP_LIKE_COLOUR, {colours}, 1};
    }
    if (width > LARGEST_DETAIL || height > LARGEST_DETAIL) {
        const bool is_solid = region->pixels == (uint32_t)(width * height);
        return (rp_likeness){
            RP_LIKE_AREA, {rp_hash_pair(region->shape, is_solid ? colours : 0)}, 1};
    }
    looker looking = {
        {expected, actual},
        region,
        {region->box.left - (WINDOW - width) / 2, region->box.top - (WINDOW - height) / 2}};
    find_figures(&looking);
    return looking.found.count > 0
               ? looking.found
               : (rp_likeness){RP_LIKE_DETAIL, {rp_hash_pair(region->shape, colours)}, 1};
}
