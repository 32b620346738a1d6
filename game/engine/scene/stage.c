#include "scene/stage.h"

static const rp_field vantage_fields[] = {RP_FIELD(vantage, x), RP_FIELD(vantage, y),
                                          RP_FIELD(vantage, heading)};
const rp_type vantage_type = RP_TYPE(vantage, vantage_fields);

void stage_go(stage *on, const char *scene_name, uint8_t door) {
    on->next = scene_name;
    on->next_door = door;
}

bool stage_refuse(stage *on, notice why) {
    on->notice = why;
    stage_cue(on, CUE_REFUSE);
    return false;
}

bool stage_allows(stage *on, int64_t amount) {
    if (amount <= 0) {
        return stage_refuse(on, NOTICE_NO_BET);
    }
    if (!wallet_within_limit(on->wallet, amount)) {
        return stage_refuse(on, NOTICE_OVER_LIMIT);
    }
    return amount <= on->wallet->bank || stage_refuse(on, NOTICE_BANK_SHORT);
}

bool stage_stake(stage *on, int64_t amount, ticket *issued) {
    if (!stage_allows(on, amount) || !wallet_stake(on->wallet, amount, issued)) {
        return false;
    }
    on->bet += amount;
    return true;
}

bool stage_raise(stage *on, ticket held, int64_t amount) {
    if (!wallet_raise(on->wallet, held, amount)) {
        return stage_refuse(on, NOTICE_BANK_SHORT);
    }
    on->bet += amount;
    return true;
}

void stage_settle(stage *on, ticket *held, int64_t payout, uint8_t feats) {
    const int64_t stake = on->wallet->at_stake;
    if (wallet_settle(on->wallet, held, payout)) {
        stage_report(on, feats | (payout > stake ? FEAT_WON : 0));
        on->match.stake = stake;
        on->match.payout = payout;
        stage_cue(on, payout > stake ? CUE_WIN : payout == stake ? CUE_CHIP : CUE_LOSE);
    }
}

void stage_forfeit(stage *on, ticket *held) {
    const int64_t stake = on->wallet->at_stake;
    if (wallet_settle(on->wallet, held, 0)) {
        on->match = (match){.finished = true, .stake = stake};
    }
}

void stage_report(stage *on, uint8_t feats) {
    on->match = (match){.finished = true, .feats = feats | FEAT_PLAYED};
}
