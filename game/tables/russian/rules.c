#include "russian/rules.h"

static const char *const seat_names[] = {"player", "left", "middle", "right", NULL};

/* How many opponents it takes for a seat to be used. */
static const uint8_t used_from[SEATS] = {[SEAT_MIDDLE] = 1, [SEAT_LEFT] = 2, [SEAT_RIGHT] = 3};

static const char *cylinder_check(const void *value) {
    const cylinder *drum = value;
    for (int32_t back = 1; back <= drum->tried; back++) {
        if (drum->live[(drum->next + CHAMBERS - back) % CHAMBERS]) {
            return "a chamber that was tried holds no cartridge";
        }
    }
    return NULL;
}

static const rp_field cylinder_fields[] = {
    RP_ARRAY(cylinder, live),
    RP_FIELD(cylinder, next, .max = CHAMBERS - 1),
    RP_FIELD(cylinder, tried, .max = CHAMBERS),
};
static const rp_type cylinder_type = RP_TYPE(cylinder, cylinder_fields, .check = cylinder_check);

static int32_t count_seated(const bout *game) {
    int32_t count = 0;
    for (seat place = 0; place < SEATS; place++) {
        count += bout_seats(game, place);
    }
    return count;
}

static const char *bout_check(const void *value) {
    const bout *game = value;
    if (bout_cartridges_left(game) > game->cartridges) {
        return "the cylinder holds no more cartridges than were chosen";
    }
    return count_seated(game) + game->fallen_count == game->opponents + 1 && count_seated(game) > 0
               ? NULL
               : "each participant is either seated or has fallen once, and one is left";
}

static const rp_field bout_fields[] = {
    RP_FIELD(bout, opponents, .min = 1, .max = MOST_OPPONENTS, .initial = 1),
    RP_FIELD(bout, cartridges, .min = 1, .max = MOST_CARTRIDGES, .initial = 1),
    RP_FIELD(bout, turn, .names = seat_names),
    RP_FIELD(bout, cylinder, .type = &cylinder_type),
    RP_LIST(bout, fallen, fallen_count, .names = seat_names),
};
const rp_type bout_type = RP_TYPE(bout, bout_fields, .check = bout_check);

bool bout_arrange(bout *game, int32_t opponents, int32_t cartridges) {
    if (opponents < 1 || opponents > MOST_OPPONENTS || cartridges < 1 ||
        cartridges > MOST_CARTRIDGES) {
        return false;
    }
    *game = (bout){.opponents = (uint8_t)opponents, .cartridges = (uint8_t)cartridges};
    return true;
}

void bout_begin(bout *game, rp_random *random) {
    bout_reload(game, random);
    for (uint32_t lot = rp_random_below(random, game->opponents + 1U); lot > 0; lot--) {
        bout_pass(game);
    }
}

bool bout_pull(bout *game) {
    cylinder *drum = &game->cylinder;
    const bool fired = drum->live[drum->next];
    drum->live[drum->next] = false;
    drum->next = (uint8_t)((drum->next + 1) % CHAMBERS);
    drum->tried++;
    if (fired) {
        game->fallen[game->fallen_count++] = game->turn;
    }
    return fired;
}

void bout_pass(bout *game) {
    do {
        game->turn = (uint8_t)((game->turn + 1) % SEATS);
    } while (!bout_seats(game, game->turn));
}

void bout_reload(bout *game, rp_random *random) {
    cylinder *drum = &game->cylinder;
    *drum = (cylinder){0};
    /* Selection sampling: every set of chambers is as likely as any other. */
    uint32_t in_hand = game->cartridges;
    for (uint32_t chamber = 0; chamber < CHAMBERS; chamber++) {
        drum->live[chamber] = rp_random_below(random, CHAMBERS - chamber) < in_hand;
        in_hand -= drum->live[chamber];
    }
    drum->next = (uint8_t)rp_random_below(random, CHAMBERS);
}

int32_t bout_cartridges_left(const bout *game) {
    int32_t count = 0;
    for (size_t chamber = 0; chamber < CHAMBERS; chamber++) {
        count += game->cylinder.live[chamber];
    }
    return count;
}

bool bout_seats(const bout *game, seat place) {
    for (size_t i = 0; i < game->fallen_count; i++) {
        if (game->fallen[i] == place) {
            return false;
        }
    }
    return game->opponents >= used_from[place];
}

bool bout_is_won(const bout *game) {
    return bout_seats(game, SEAT_PLAYER) && count_seated(game) == 1;
}

int64_t bout_pool(const bout *game, int64_t stake) {
    return stake * (game->opponents + 1);
}
