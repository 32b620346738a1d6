#include "game/profile.h"

#include "scene/wallet.h"

static const char *const ending_names[] = {
    [RP_PLAYING] = "none", [RP_SAVED] = "saved", [RP_DIED] = "died", [RP_QUIT] = "quit", NULL};

static const rp_field profile_fields[] = {
    RP_FIELD(profile, bank, .max = MOST_MONEY, .initial = STARTING_BANK),
    RP_FIELD(profile, rounds),
    RP_FIELD(profile, ending, .names = ending_names),
    RP_FIELD(profile, luck),
    RP_FIELD(profile, story, .type = &story_type),
    RP_FIELD(profile, playthroughs, .type = &playthroughs_type),
    RP_ARRAY(profile, contracts, .type = &contract_type),
};
static const rp_type profile_type = RP_TYPE(profile, profile_fields);

const rp_key profile_key = {.name = "profile", .type = &profile_type};
SHELF_KEY(profile, profile, profile_type, NULL);
