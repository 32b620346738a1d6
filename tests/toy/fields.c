#include "toy.h"

#ifdef EDITION_NO_ARM
static const char *const species_names[] = {"none", "cat", NULL};
#elif defined EDITION_RENAMED
static const char *const species_names[] = {"none", "cat", "hound", NULL};
#elif defined EDITION_ADDED
static const char *const species_names[] = {"none", "cat", "dog", "owl", NULL};
#else
static const char *const species_names[] = {"none", "cat", "dog", NULL};
#endif

static const rp_field animal_fields[] = {RP_FIELD(animal, tricks)};
static const rp_type animal_type = RP_TYPE(animal, animal_fields);

static const rp_field pet_fields[] = {
#ifdef EDITION_ADDED
    RP_FIELD(pet, owl, .type = &animal_type),
#endif
    RP_FIELD(pet, cat, .type = &animal_type),
#ifdef EDITION_RENAMED
    RP_FIELD(pet, hound, .type = &animal_type, .alias = "dog"),
#elif !defined EDITION_NO_ARM
    RP_FIELD(pet, dog, .type = &animal_type),
#endif
};
static const rp_type pet_type = RP_TYPE(pet, pet_fields);

static const rp_field profile_fields[] = {
#ifdef EDITION_ADDED
    RP_FIELD(profile, rank, .initial = 7),
#endif
#ifdef EDITION_RENAMED
    RP_FIELD(profile, purse, .alias = "bank"),
#else
    RP_FIELD(profile, bank),
#endif
#ifndef EDITION_NO_FIELD
    RP_FIELD(profile, steps),
#endif
    RP_FIELD(profile, species, .names = species_names),
    RP_UNION(profile, pet, species, .type = &pet_type),
};

#ifdef EDITION_MIGRATED
/* The bank was in dollars, then in dimes, and is now in cents with a bonus of one. */
static void migrate_profile(void *value, uint32_t from) {
    profile *player = value;
    player->bank = player->bank * 10 + from;
}
static const rp_type profile_type =
    RP_TYPE(profile, profile_fields, .revision = 2, .migrate = migrate_profile);
#elif defined EDITION_NO_FIELD || defined EDITION_NO_ARM
static const char *const retired[] = {
#ifdef EDITION_NO_FIELD
    "steps",
#else
    "dog",
#endif
    NULL};
static const rp_type profile_type = RP_TYPE(profile, profile_fields, .retired = retired);
#else
static const rp_type profile_type = RP_TYPE(profile, profile_fields);
#endif

static const rp_field chest_fields[] = {RP_FIELD(chest, gems)};
static const rp_type chest_type = RP_TYPE(chest, chest_fields);

const rp_key profile_key = {"profile", &profile_type};
const rp_key chest_key = {"chest", &chest_type};
const rp_key diary_key = {"diary", &chest_type};

static const char *toy_check(const void *value) {
    const toy *now = value;
    fault_call("invariant");
    return now->shifts == now->payslips ? NULL : "every shift has one payslip";
}

static const rp_field toy_fields[] = {
    RP_FIELD(toy, dice, .type = &rp_random_type),
    RP_FIELD(toy, player, .type = &profile_type),
    RP_FIELD(toy, luck),
    RP_FIELD(toy, shifts),
    RP_FIELD(toy, payslips),
    RP_FIELD(toy, x, .max = WIDTH - 1),
    RP_FIELD(toy, lives, .max = MOST_LIVES, .initial = MOST_LIVES),
    RP_FIELD(toy, glow, .max = GLOW_TICKS),
    RP_FIELD(toy, lock),
    RP_LIST(toy, rolls, roll_count),
};
const rp_type toy_type = RP_TYPE(toy, toy_fields, .check = toy_check);

static const rp_field sparks_fields[] = {RP_FIELD(sparks, x), RP_FIELD(sparks, unseen)};
const rp_type sparks_type = RP_TYPE(sparks, sparks_fields);
