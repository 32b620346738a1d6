#include "sim/random.h"

#include "base/base.h"
#include "capture/hash.h"

static const uint64_t pcg_multiplier = UINT64_C(6364136223846793005);

/* With an even increment the stream can stick at one value, and a ranged draw would not end. */
static const char *check_random(const void *value) {
    const rp_random *random = value;
    return random->increment % 2 == 1 ? NULL : "the random stream was never seeded";
}

static const rp_field random_fields[] = {
    RP_FIELD(rp_random, state, .hint = RP_HINT_NOISE),
    RP_FIELD(rp_random, increment, .initial = 1, .hint = RP_HINT_NOISE),
};
const rp_type rp_random_type = RP_TYPE(rp_random, random_fields, .check = check_random);

rp_random rp_random_seeded(uint64_t seed, uint64_t sequence) {
    rp_random random = {.increment = sequence << 1 | 1U};
    random.state = (random.increment + seed) * pcg_multiplier + random.increment;
    return random;
}

uint64_t rp_seed_derive(uint64_t seed, const char *purpose) {
    return rp_hash(purpose, strlen(purpose), seed);
}

rp_random rp_random_named(uint64_t seed, const char *name) {
    /* Streams that differ only in their sequence are correlated, so the name stirs both. */
    return rp_random_seeded(rp_seed_derive(seed, name), rp_seed_derive(0, name));
}

uint32_t rp_random_next(rp_random *random) {
    const uint64_t state = random->state;
    random->state = state * pcg_multiplier + (random->increment | 1U);
    const uint32_t mixed = (uint32_t)((state ^ state >> 18) >> 27);
    const uint32_t turn = (uint32_t)(state >> 59);
    return mixed >> turn | mixed << ((32 - turn) % 32);
}

uint32_t rp_random_below(rp_random *random, uint32_t bound) {
    if (bound == 0) {
        return 0;
    }
    /* Dropping the lowest 2^32 mod bound draws leaves a whole number of rounds. */
    const uint32_t surplus = (0U - bound) % bound;
    uint32_t draw = rp_random_next(random);
    while (draw < surplus) {
        draw = rp_random_next(random);
    }
    return draw % bound;
}

int32_t rp_random_between(rp_random *random, int32_t low, int32_t high) {
    if (high < low) {
        return low;
    }
    const uint32_t choices = (uint32_t)high - (uint32_t)low + 1; /* 0 for all 2^32 */
    const uint32_t draw = choices == 0 ? rp_random_next(random) : rp_random_below(random, choices);
    return (int32_t)((int64_t)low + draw);
}

int32_t rp_cosmetic_between(rp_cosmetic *cosmetic, int32_t low, int32_t high) {
    return rp_random_between(&cosmetic->stream, low, high);
}
