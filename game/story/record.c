#include "story/record.h"

#define SUM(name) RP_FIELD(record, name, .max = MOST_MONEY)

static const rp_field record_fields[] = {
    RP_FIELD(record, ticks),
    RP_FIELD(record, rounds),
    RP_FIELD(record, wins),
    SUM(won),
    SUM(lost),
    SUM(best_win),
    SUM(worst_loss),
    RP_FIELD(record, heists),
    RP_FIELD(record, clean_heists),
    RP_FIELD(record, deaths),
    SUM(takings),
    SUM(wages),
    SUM(spent),
    SUM(collected),
    RP_ARRAY(record, quickest),
};
const rp_type record_type = RP_TYPE(record, record_fields);

void record_match(record *figures, const match *ended) {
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
