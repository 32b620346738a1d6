#include "story/playthroughs.h"

#include "story/story.h"

static const rp_field summary_fields[] = {
    RP_FIELD(summary, used),
    RP_FIELD(summary, night, .max = NIGHT_FREE),
    RP_FIELD(summary, ending, .names = story_ending_names),
    RP_FIELD(summary, bank, .max = MOST_MONEY),
    RP_FIELD(summary, ticks),
};
static const rp_type summary_type = RP_TYPE(summary, summary_fields);

static const rp_field playthroughs_fields[] = {
    RP_ARRAY(playthroughs, all, .type = &summary_type),
    RP_FIELD(playthroughs, current, .max = PLAYTHROUGHS - 1),
    RP_FIELD(playthroughs, next, .max = PLAYTHROUGHS - 1),
};
const rp_type playthroughs_type = RP_TYPE(playthroughs, playthroughs_fields);
