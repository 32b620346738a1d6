#include "stranger/scene.h"

#include "story/endings.h"
#include "ui/widgets.h"

#include <string.h>

/* So that a press meant for one phase does not skip the next. */
enum { DEAF_TICKS = 20, HIS_CARD_TICKS = 44, RESULT_TICKS = 150 };

const rect move_buttons[MOVES] = {{508, 96, 124, 22},
                                  {508, 122, 124, 22},
                                  {66, 34, 118, 22},
                                  {66, 106, 118, 22},
                                  {66, 178, 118, 22}};
const rect answer_buttons[ANSWERS] = {{150, 326, 164, BUTTON_HEIGHT},
                                      {326, 326, 164, BUTTON_HEIGHT}};

static const char *const phase_names[] = {"speech", "deal",     "turn",    "his_turn", "result",
                                          "choice", "epilogue", "figures", "fade",     NULL};

static const char *meeting_check(const void *value) {
    const meeting *now = value;
    if (now->phase == MEETING_SPEECH &&
        stranger_speeches[now->speech][now->sentence].in[ENGLISH] == NULL) {
        return "the speech has no such sentence";
    }
    if (now->phase == MEETING_CHOICE && now->focus >= ANSWERS) {
        return "there are two answers";
    }
    return now->phase != MEETING_EPILOGUE || now->ending != ENDING_NONE
               ? NULL
               : "an epilogue needs its ending";
}

_Static_assert((int)MOST_SENTENCES == (int)EPILOGUE_PAGES, "one field counts both");

static const rp_field meeting_fields[] = {
    RP_FIELD(meeting, phase, .names = phase_names),
    RP_FIELD(meeting, phase_ticks),
    RP_FIELD(meeting, speech, .names = speech_names),
    RP_FIELD(meeting, sentence, .max = MOST_SENTENCES - 1),
    RP_FIELD(meeting, focus, .max = MOVES - 1),
    RP_FIELD(meeting, ending, .names = story_ending_names),
    RP_ARRAY(meeting, friends),
    RP_FIELD(meeting, game, .type = &last_game_type),
};
const rp_type stranger_type = RP_TYPE(meeting, meeting_fields, .check = meeting_check);

static const rp_sound sounds[MEETING_CUES_END] = {
    [CUE_VOICE] = RP_SOUND({RP_SINE, 0, 220, 40, 392, 370}, {RP_SINE, 260, 420, 36, 330, 294}),
    [CUE_CARD] = RP_SOUND({RP_NOISE, 0, 70, 22, 5000, 2000}),
};

static void begin(meeting *now, meeting_phase phase) {
    now->phase = (uint8_t)phase;
    now->phase_ticks = 0;
}

static void say_sentence(meeting *now, speech_id speech, uint8_t sentence, stage *on) {
    now->speech = (uint8_t)speech;
    now->sentence = sentence;
    begin(now, MEETING_SPEECH);
    stage_cue(on, CUE_VOICE);
}

static bool urged(const meeting *now, const stage *on) {
    return now->phase_ticks >= DEAF_TICKS &&
           (accepted(on->input) || rp_pressed(on->input, CONTROL_POINTER));
}

static void deal(meeting *now, stage *on) {
    last_game_deal(&now->game, on->random);
    now->focus = MOVE_DRAW;
    begin(now, MEETING_DEAL);
}

static void end_speech(meeting *now, stage *on) {
    if (now->speech < SPEECH_FIRST_NIGHT) {
        const int32_t ended = clamp(on->story->night - 1, 1, LAST_NIGHT - 1);
        say_sentence(now, (speech_id)(SPEECH_FIRST_NIGHT + ended - 1), 0, on);
    } else if (now->speech == SPEECH_CHALLENGE) {
        deal(now, on);
    } else {
        now->focus = ANSWER_RETURN;
        begin(now, now->speech == SPEECH_WON ? MEETING_CHOICE : MEETING_FADE);
    }
}

static void tick_speech(meeting *now, stage *on) {
    const uint8_t next = now->sentence + 1;
    if (!urged(now, on)) {
        return;
    }
    if (next < MOST_SENTENCES && stranger_speeches[now->speech][next].in[ENGLISH] != NULL) {
        say_sentence(now, now->speech, next, on);
    } else {
        end_speech(now, on);
    }
}

static void tick_deal(meeting *now, stage *on) {
    if (now->phase_ticks >= DEAL_TICKS) {
        begin(now, MEETING_TURN);
    } else if (now->phase_ticks % CARD_TICKS == 1) {
        stage_cue(on, CUE_CARD);
    }
}

bool meeting_allows(const meeting *now, move which) {
    if (now->phase != MEETING_TURN) {
        return false;
    }
    return which >= FIRST_FAVOUR
               ? last_game_may_ask(&now->game, which - FIRST_FAVOUR)
               : which == MOVE_STAND || held_total(&now->game.hands[THIEF]) < BEST_TOTAL;
}

static void make_move(meeting *now, move which, stage *on) {
    if (which == MOVE_DRAW) {
        last_game_draw(&now->game, THIEF, on->random);
    } else if (which >= FIRST_FAVOUR) {
        last_game_ask(&now->game, which - FIRST_FAVOUR, on->random);
    }
    /* A hand that is over waits while the Colonel could save it. */
    const int32_t total = held_total(&now->game.hands[THIEF]);
    const bool is_rescuable =
        total > BEST_TOTAL && meeting_allows(now, FIRST_FAVOUR + REGULAR_BRANDT);
    now->focus = is_rescuable ? FIRST_FAVOUR + REGULAR_BRANDT : MOVE_DRAW;
    begin(now, which == MOVE_STAND || (total >= BEST_TOTAL && !is_rescuable) ? MEETING_HIS_TURN
                                                                             : MEETING_TURN);
    if (which != MOVE_STAND) {
        stage_cue(on, CUE_CARD);
    }
}

static void tick_turn(meeting *now, stage *on) {
    rect open[MOVES];
    move moves[MOVES];
    uint8_t count = 0;
    uint8_t focus = 0;
    for (move each = 0; each < MOVES; each++) {
        if (meeting_allows(now, each)) {
            focus = each == now->focus ? count : focus;
            open[count] = move_buttons[each];
            moves[count++] = each;
        }
    }
    const bool chose = menu_tick(on, open, count, &focus) != NO_CHOICE;
    now->focus = (uint8_t)moves[focus];
    if (chose && now->phase_ticks >= CARD_TICKS) {
        make_move(now, moves[focus], on);
    }
}

static void tick_his_turn(meeting *now, stage *on) {
    if (now->phase_ticks < HIS_CARD_TICKS) {
        return;
    }
    if (last_game_he_draws(&now->game)) {
        last_game_draw(&now->game, STRANGER, on->random);
        stage_cue(on, CUE_CARD);
        begin(now, MEETING_HIS_TURN);
        return;
    }
    const side taker = last_game_taker(&now->game);
    if (taker != NEITHER) {
        now->game.won[taker] = (uint8_t)least(now->game.won[taker] + 1, HANDS_TO_WIN);
    }
    stage_cue(on, taker == THIEF ? CUE_WIN : taker == STRANGER ? CUE_LOSE : CUE_CHIP);
    begin(now, MEETING_RESULT);
}

static bool has_won(const meeting *now, side who) {
    return now->game.won[who] == HANDS_TO_WIN;
}

static void tick_result(meeting *now, stage *on) {
    if (now->phase_ticks < RESULT_TICKS && !urged(now, on)) {
        return;
    }
    if (has_won(now, THIEF) || has_won(now, STRANGER)) {
        say_sentence(now, has_won(now, THIEF) ? SPEECH_WON : SPEECH_LOST, 0, on);
    } else {
        deal(now, on);
    }
}

static void end_story(meeting *now, answer given, stage *on) {
    now->ending = (uint8_t)story_ending_for(on->story, given == ANSWER_KEEP);
    story_end(on, now->ending);
    now->sentence = 0;
    begin(now, MEETING_EPILOGUE);
}

static void tick_choice(meeting *now, stage *on) {
    const int32_t given = menu_tick(on, answer_buttons, ANSWERS, &now->focus);
    if (given != NO_CHOICE && now->phase_ticks >= 2 * DEAF_TICKS) {
        end_story(now, (answer)given, on);
    }
}

static void tick_epilogue(meeting *now, stage *on) {
    if (urged(now, on)) {
        const bool is_last = now->sentence == EPILOGUE_PAGES - 1;
        now->sentence += !is_last;
        begin(now, is_last ? MEETING_FIGURES : MEETING_EPILOGUE);
    }
}

static void tick_figures(meeting *now, stage *on) {
    if (urged(now, on)) {
        begin(now, MEETING_FADE);
    }
}

static void tick_fade(meeting *now, stage *on) {
    if (now->phase_ticks >= FADE_TICKS) {
        on->outcome = has_won(now, STRANGER) ? RP_DIED : RP_SAVED;
    }
}

static void tick(void *state, stage *on) {
    static void (*const phases[MEETING_PHASES])(meeting *, stage *) = {
        [MEETING_SPEECH] = tick_speech,     [MEETING_DEAL] = tick_deal,
        [MEETING_TURN] = tick_turn,         [MEETING_HIS_TURN] = tick_his_turn,
        [MEETING_RESULT] = tick_result,     [MEETING_CHOICE] = tick_choice,
        [MEETING_EPILOGUE] = tick_epilogue, [MEETING_FIGURES] = tick_figures,
        [MEETING_FADE] = tick_fade,
    };
    meeting *now = state;
    now->phase_ticks = (uint8_t)least(now->phase_ticks + 1, MOST_PHASE_TICKS);
    on->pauses = rp_pressed(on->input, CONTROL_CANCEL);
    phases[now->phase](now, on);
}

static speech_id greeting_for(const story *tale) {
    const story_record *figures = &tale->record;
    return figures->deaths >= tale->night                ? SPEECH_DEATHS
           : record_is_a_gamblers(figures)               ? SPEECH_GAMBLER
           : figures->clean_heists > figures->heists / 2 ? SPEECH_CLEAN
                                                         : SPEECH_PLAIN;
}

static void enter(void *state, stage *on) {
    meeting *now = state;
    now->game.glimpsed = NO_CARD;
    memcpy(now->friends, on->story->friends, sizeof now->friends);
    memcpy(now->game.favours, now->friends, sizeof now->friends);
    say_sentence(now, on->door == DOOR_OF_DREAMS ? greeting_for(on->story) : SPEECH_CHALLENGE, 0,
                 on);
}

static bool is_won_but_not_ended(const meeting *now) {
    return has_won(now, THIEF) && now->ending == ENDING_NONE;
}

static bool is_at_stake(const meeting *now) {
    return !has_won(now, THIEF) && now->game.hands[THIEF].count > 0;
}

static line leave_warning(const void *state, const view *seen) {
    static const phrase loses = {{"To leave now is to lose, and to pay the late fee.",
                                  "Уйти сейчас — значит проиграть и заплатить пеню."}};
    static const phrase returns = {{"To leave now is to hand the ledger back, and miss the ending.",
                                    "Уйти сейчас — значит вернуть гроссбух и пропустить финал."}};
    return line_fill("{}", is_at_stake(state)            ? say(seen, &loses)
                           : is_won_but_not_ended(state) ? say(seen, &returns)
                                                         : "");
}

/* A game that is won stays won. To walk out of any other, once cards are dealt, is to lose it. */
static void leave(void *state, stage *on) {
    meeting *now = state;
    if (is_won_but_not_ended(now)) {
        end_story(now, ANSWER_RETURN, on);
    } else if (is_at_stake(now)) {
        on->outcome = RP_DIED;
    }
}

static void listen(const void *state, soundscape *heard) {
    const meeting *now = state;
    if (now->phase == MEETING_FADE) {
        soundscape_hush(heard);
    } else if (now->ending != ENDING_NONE) {
        heard->piece = PIECE_ENDING;
    } else if (now->speech >= SPEECH_CHALLENGE) {
        heard->piece = PIECE_BACK_ROOM;
        heard->tension = MOST_TENSION * (now->game.won[THIEF] + now->game.won[STRANGER]) /
                         (2 * HANDS_TO_WIN - 1);
    }
}

const scene stranger_scene = {
    .name = "stranger",
    .title = {{"The Stranger", "Незнакомец"}},
    .art = meeting_art,
    .sounds = sounds,
    .sound_count = COUNT(sounds),
    .help = &stranger_help,
    .help_pages = 1,
    .music = PIECE_LIBRARY,
    .ambience = AMBIENCE_NONE,
    .enter = enter,
    .tick = tick,
    .leave = leave,
    .leave_warning = leave_warning,
    .animate = meeting_animate,
    .listen = listen,
    .draw = meeting_draw,
};
