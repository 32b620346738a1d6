#include "capture/regions.h"

#include "capture/hash.h"

#include <stdlib.h>
#include <string.h>

enum { CHUNK = 32 };

/* Differing pixels side by side. Runs are joined into regions by union-find. */
typedef struct rp_pixel_run {
    int32_t left, right, y;
    uint32_t before, after;
    bool is_one_pair;
    size_t parent; /* never a later run */
    size_t region;
} run;

typedef struct finder {
    rp_regions *regions;
    const rp_image *expected, *actual;
    bool same_encoding; /* so equal bytes are equal colours */
    size_t count;
} finder;

static void add_pixel(finder *finding, int32_t x, int32_t y, uint32_t before, uint32_t after) {
    rp_regions *regions = finding->regions;
    if (finding->count > 0) {
        run *last = &regions->runs[finding->count - 1];
        if (last->y == y && last->right + 1 == x) {
            last->right = x;
            last->is_one_pair = last->is_one_pair && last->before == before && last->after == after;
            return;
        }
    }
    if (finding->count == regions->room) {
        regions->room = 2 * regions->room + CHUNK;
        run *runs = realloc(regions->runs, regions->room * sizeof *runs);
        rp_region *items = realloc(regions->items, regions->room * sizeof *items);
        if (runs == NULL || items == NULL) {
            abort();
        }
        regions->runs = runs;
        regions->items = items;
    }
    regions->runs[finding->count] = (run){x, x, y, before, after, true, finding->count};
    finding->count++;
}

static bool has_same_bytes(const finder *finding, size_t at, size_t pixels) {
    const size_t size = finding->actual->indexed ? 1 : sizeof(uint32_t);
    return finding->same_encoding &&
           memcmp((const uint8_t *)finding->expected->pixels + at * size,
                  (const uint8_t *)finding->actual->pixels + at * size, pixels * size) == 0;
}

static void scan_row(finder *finding, uint32_t y) {
    const uint32_t width = finding->actual->width;
    const size_t row = (size_t)y * width;
    if (has_same_bytes(finding, row, width)) {
        return;
    }
    for (uint32_t start = 0; start < width; start += CHUNK) {
        const uint32_t end = start + CHUNK < width ? start + CHUNK : width;
        if (has_same_bytes(finding, row + start, end - start)) {
            continue;
        }
        for (uint32_t x = start; x < end; x++) {
            const uint32_t before = rp_image_colour(finding->expected, row + x);
            const uint32_t after = rp_image_colour(finding->actual, row + x);
            if (before != after) {
                add_pixel(finding, (int32_t)x, (int32_t)y, before, after);
            }
        }
    }
}

static size_t root_of(run *runs, size_t at) {
    while (runs[at].parent != at) {
        at = runs[at].parent = runs[runs[at].parent].parent;
    }
    return at;
}

static void join(run *runs, size_t a, size_t b) {
    a = root_of(runs, a);
    b = root_of(runs, b);
    runs[a > b ? a : b].parent = a < b ? a : b;
}

/* Runs lie in reading order, so one cursor for each row within reach only ever moves forward. */
static void join_neighbours(run *runs, size_t count) {
    size_t cursors[RP_REGION_GAP + 1] = {0};
    for (size_t at = 0; at < count; at++) {
        for (int32_t up = 0; up <= RP_REGION_GAP; up++) {
            const int32_t y = runs[at].y - up;
            size_t *cursor = &cursors[up];
            while (runs[*cursor].y < y ||
                   (runs[*cursor].y == y && runs[*cursor].right + RP_REGION_GAP < runs[at].left)) {
                ++*cursor;
            }
            for (size_t other = *cursor; other < at && runs[other].y == y &&
                                         runs[other].left <= runs[at].right + RP_REGION_GAP;
                 other++) {
                join(runs, other, at);
            }
        }
    }
}

static void gather(rp_regions *regions, size_t count) {
    run *runs = regions->runs;
    for (size_t at = 0; at < count; at++) {
        run *one = &runs[at];
        const rp_bounds box = {one->left, one->y, one->right, one->y};
        one->region = one->parent == at ? regions->count++ : runs[one->parent].region;
        rp_region *region = &regions->items[one->region];
        if (one->parent == at) {
            *region = (rp_region){box, 0, 0, one->before, one->after, true};
        }
        region->box = rp_bounds_union(region->box, box);
        region->pixels += (uint32_t)(one->right - one->left + 1);
        region->is_one_pair = region->is_one_pair && one->is_one_pair &&
                              one->before == region->before && one->after == region->after;
    }
    for (const run *one = runs; one < runs + count; one++) {
        rp_region *region = &regions->items[one->region];
        region->shape =
            rp_hash_pair(region->shape, (uint64_t)(one->y - region->box.top) << 32 |
                                            (uint64_t)(one->left - region->box.left) << 16 |
                                            (uint64_t)(one->right - one->left));
    }
}

void rp_regions_find(rp_regions *regions, const rp_image *expected, const rp_image *actual) {
    finder finding = {regions, expected, actual,
                      expected->indexed == actual->indexed &&
                          (!actual->indexed || memcmp(expected->palette, actual->palette,
                                                      sizeof actual->palette) == 0)};
    for (uint32_t y = 0; y < actual->height; y++) {
        scan_row(&finding, y);
    }
    regions->count = 0;
    if (finding.count > 0) {
        join_neighbours(regions->runs, finding.count);
        gather(regions, finding.count);
    }
}

void rp_regions_free(rp_regions *regions) {
    free(regions->items);
    free(regions->runs);
}
