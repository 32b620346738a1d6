#include "library/stock.h"

#include "scene/shelf.h"

#include <string.h>

enum { UNWANTED_SHARE = 10, COVER_STEP = 5 /* shares no factor with BOOK_COUNT */ };

_Static_assert(BOOK_COUNT == COLOUR_COUNT * EMBLEM_COUNT, "a cover names one book");

static const int32_t prices[LIBRARY_COUNT] = {300, 500, 800};

static const rp_field spot_fields[] = {
    RP_FIELD(spot, x, .max = FARTHEST_X / FINE),
    RP_FIELD(spot, y, .max = FARTHEST_Y / FINE),
};
static const rp_type spot_type = RP_TYPE(spot, spot_fields);

static const rp_field stock_fields[] = {
    RP_LIST(stock, ladders, ladder_count, .type = &cell_type),
    RP_LIST(stock, inkwells, inkwell_count, .type = &spot_type),
    RP_ARRAY(stock, gone),
    RP_FIELD(stock, wanted, .max = BOOK_COUNT - 1),
    RP_FIELD(stock, edition, .max = BOOK_COUNT - 1),
};
const rp_type stock_type = RP_TYPE(stock, stock_fields);

static const rp_field file_fields[] = {
    RP_FIELD(library_file, stock, .type = &stock_type),
    RP_FIELD(library_file, traces, .type = &traces_type),
};
static const rp_type file_type = RP_TYPE(library_file, file_fields);

const rp_key abbey_key = {.name = "abbey", .type = &file_type};
const rp_key manor_key = {.name = "manor", .type = &file_type};
const rp_key tower_key = {.name = "tower", .type = &file_type};
const rp_key *const library_keys[LIBRARY_COUNT] = {&abbey_key, &manor_key, &tower_key};
SHELF_KEY(abbey, library_file, file_type, NULL);
SHELF_KEY(manor, library_file, file_type, NULL);
SHELF_KEY(tower, library_file, file_type, NULL);

cover stock_cover(const stock *held, int32_t book) {
    const int32_t design = (book * COVER_STEP + held->edition) % BOOK_COUNT;
    return (cover){(uint8_t)(design % COLOUR_COUNT), (uint8_t)(design / COLOUR_COUNT)};
}

void stock_tidy(stock *held, const map *plan) {
    cell inkwells[MOST_INKWELLS];
    held->ladder_count = map_find(plan, MARK_LADDER, held->ladders, MOST_LADDERS);
    held->inkwell_count = map_find(plan, MARK_INKWELL, inkwells, MOST_INKWELLS);
    for (uint8_t i = 0; i < held->inkwell_count; i++) {
        const point foot = foot_of(inkwells[i].column, inkwells[i].row);
        held->inkwells[i] = (spot){(int16_t)foot.x, (int16_t)foot.y};
    }
}

static uint32_t list_shelved(const stock *held, uint8_t *shelved) {
    uint32_t count = 0;
    for (uint32_t book = 0; book < BOOK_COUNT; book++) {
        if (!held->gone[book]) {
            shelved[count++] = (uint8_t)book;
        }
    }
    return count;
}

void stock_order(stock *held, rp_random *random) {
    uint8_t shelved[BOOK_COUNT] = {0};
    if (list_shelved(held, shelved) == 0) {
        memset(held->gone, 0, sizeof held->gone);
        held->edition = (uint8_t)((held->edition + 1) % BOOK_COUNT);
    }
    const uint32_t count = list_shelved(held, shelved);
    held->wanted = (int8_t)shelved[rp_random_below(random, count)];
}

int32_t stock_price(const stock *held, place where, int32_t book) {
    return book == held->wanted ? prices[where] : prices[where] / UNWANTED_SHARE;
}
