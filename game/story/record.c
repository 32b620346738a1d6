#include "story/record.h"

#define SUM(name) RP_FIELD(story_record, name, .max = MOST_MONEY)

static const rp_field record_fields[] = {
    RP_FIELD(story_record, ticks),
    RP_FIELD(story_record, rounds),
    RP_FIELD(story_record, wins),
    SUM(won),
    SUM(lost),
    SUM(best_win),
    SUM(worst_loss),
    RP_FIELD(story_record, heists),
    RP_FIELD(story_record, clean_heists),
    RP_FIELD(story_record, deaths),
    SUM(takings),
    SUM(wages),
    SUM(spent),
    SUM(collected),
    RP_ARRAY(story_record, quickest),
};
const rp_type record_type = RP_TYPE(story_record, record_fields);

void record_match(story_record *figures, const match *ended) {
    if (ended->stake == 0) {
        return;
    }
    const bool won = ended->payout > ended->stake;
    const int64_t change = won ? ended->payout - ended->stake : ended->stake - ended->payout;
    int64_t *extreme = won ? &figures->best_win : &figures->worst_loss;
    record_count(&figures->rounds);
    record_add(won ? &figures->won : &figures->lost, change);
    if (change > *extreme) {
        *extreme = change < MOST_MONEY ? change : MOST_MONEY;
    }
    if (won) {
        record_count(&figures->wins);
    }
}
