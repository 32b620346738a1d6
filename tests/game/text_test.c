/* Every text has its glyphs and its room, in each language. A fault leaves a picture of itself. */
#include "clover/layout.h"
#include "clover/scene.h"
#include "contracts/pages.h"
#include "format/corpus.h"
#include "format/pictures.h"
#include "hall/art.h"
#include "hall/talk.h"
#include "playback/playback.h"
#include "rig/heist_rarities.h"
#include "rig/mahjong_rarities.h"
#include "rig/phrases.h"
#include "rig/proof.h"
#include "rig/rig.h"
#include "rig/story_screens.h"
#include "rig/variants.h"
#include "salvo/presets.h"
#include "shisen/layout.h"
#include "ui/widgets.h"

#include <stdio.h>
#include <string.h>

/* A text may slide in from beyond an edge, so only a fault that lasts this long is one. */
enum { REST_TICKS = 20 };

static uint8_t pixels[SCREEN_WIDTH * SCREEN_HEIGHT];
static rp_strings faults;

static rp_image blank = {SCREEN_WIDTH, SCREEN_HEIGHT, true, pixels};
static const rp_image *in_hand = &blank;

static canvas blank_screen(void) {
    memset(pixels, BLACK, sizeof pixels);
    memcpy(blank.palette, palette_colours, sizeof palette_colours);
    proof_begin(in_hand = &blank, true);
    return (canvas){.pixels = pixels, .clip = WHOLE_SCREEN};
}

static void report(const char *scene_name, const char *fault) {
    if (fault == NULL || rp_strings_have(&faults, fault)) {
        return;
    }
    rp_strings_add(&faults, fault);
    const rp_path path = rp_path_format("misfit-%zu.png", faults.count);
    print_error("%s: %s: see %s\n", scene_name, fault, path.text);
    rp_error error;
    assert_true(rp_picture_save(path.text, in_hand, &error));
}

/* No rule depends on the language, so one state serves for all of them. */
static void paint_in(language tongue, rp_session *session, bool thorough) {
    world *now = session->state;
    const uint8_t spoken = now->language;
    now->language = (uint8_t)tongue;
    proof_begin(in_hand = &session->frame, thorough);
    proof_keep_words();
    rp_session_draw(session);
    now->language = spoken;
    report(scene_names[now->scene], proof_fault());
}

/* Eight bytes of the widest letter. */
#define LONGEST_LABEL "WWWWWWWW"

typedef enum key_set { REBOUND_KEYS, PAD_BUTTONS, LONGEST_KEYS, KEY_SETS } key_set;

/* NULL for the default, as a control keeps it that has no button. */
static const char *label_in(key_set keys, control which) {
    static const char *const rebound[CONTROL_COUNT] = {[CONTROL_ACTION] = "F"};
    static const char *const buttons[CONTROL_COUNT] = {
        [CONTROL_UP] = "↑",       [CONTROL_DOWN] = "↓",       [CONTROL_LEFT] = "←",
        [CONTROL_RIGHT] = "→",    [CONTROL_CONFIRM] = "A",    [CONTROL_CANCEL] = "B",
        [CONTROL_ACTION] = "X",   [CONTROL_JUMP] = "A",       [CONTROL_REMOVE] = "Y",
        [CONTROL_CLEAR] = "Back", [CONTROL_MORE] = "RB",      [CONTROL_LESS] = "LB",
        [CONTROL_HELP] = "Start", [CONTROL_STEP_LEFT] = "LB", [CONTROL_STEP_RIGHT] = "RB",
        [CONTROL_THROW] = "Y",    [CONTROL_MAP] = "Back",     [CONTROL_JOURNAL] = "Y",
        [CONTROL_UNDO] = "LT",    [CONTROL_REDO] = "RT",      [CONTROL_HINT] = "RS",
        [CONTROL_ROTATE] = "LS"};
    return keys == LONGEST_KEYS ? LONGEST_LABEL : (keys == PAD_BUTTONS ? buttons : rebound)[which];
}

/* An E by itself may be a column of Salvo's ruler, or follow a C and a D on the map. */
static bool shows_the_key_e(scene_id where) {
    return where == SCENE_salvo || (proof_shows("C") && proof_shows("D"))
               ? proof_shows("{} E") || proof_shows("E {}") || proof_shows("E:{}")
               : proof_shows("E");
}

/* A frame that has no fault gains none from other keys, nor from a spectator's overlay. */
static void proofread_with(key_set keys, language tongue, rp_session *session) {
    world *now = session->state;
    int64_t labels[CONTROL_COUNT];
    memcpy(labels, now->labels, sizeof labels);
    for (control which = 0; which < CONTROL_COUNT; which++) {
        now->labels[which] = label_in(keys, which) != NULL ? rig_label(label_in(keys, which)) : 0;
    }
    const uint8_t spoken = now->language;
    now->language = (uint8_t)tongue;
    proof_begin(in_hand = &session->frame, true);
    proof_excuse(LONGEST_LABEL);
    (keys == REBOUND_KEYS ? rig_spectate : rp_session_draw)(session);
    report(scene_names[now->scene], proof_check_places());
    report(scene_names[now->scene], shows_the_key_e(now->scene) ? "E is not the key" : NULL);
    now->language = spoken;
    memcpy(now->labels, labels, sizeof labels);
}

/* A variant may put things where play would not, so its texts need only fit their own boxes. */
static void read_variant(rp_session *session) {
    const size_t texts = proof_count(false);
    const size_t wordings = proof_count(true);
    for (language tongue = 0;
         tongue < LANGUAGE_COUNT && (tongue == 0 || proof_count(false) > texts); tongue++) {
        paint_in(tongue, session, false);
    }
    if (proof_count(true) > wordings) {
        variants_visit(session, read_variant);
    }
}

/* Call it every REST_TICKS. */
static void proofread(rp_session *session) {
    static rp_path last_fault[LANGUAGE_COUNT];
    const size_t wordings = proof_count(true);
    for (language tongue = 0; tongue < LANGUAGE_COUNT; tongue++) {
        const size_t texts = proof_count(false);
        paint_in(tongue, session, true);
        const char *fault = proof_check_places();
        if (fault != NULL && strcmp(fault, last_fault[tongue].text) == 0) {
            report(scene_names[((const world *)session->state)->scene], fault);
        }
        last_fault[tongue] = rp_path_format("%s", fault != NULL ? fault : "");
        /* To save time, only the first frame with a text is read again: the first with no fault. */
        static bool is_due[LANGUAGE_COUNT];
        is_due[tongue] |= proof_count(false) > texts || session->ticks % (10 * REST_TICKS) == 0;
        for (key_set keys = 0; is_due[tongue] && fault == NULL && keys < KEY_SETS; keys++) {
            proofread_with(keys, tongue, session);
        }
        is_due[tongue] &= fault != NULL;
    }
    if (short_or_long(false,
                      proof_count(true) > wordings || session->ticks % (50 * REST_TICKS) == 0)) {
        variants_visit(session, read_variant);
    }
}

static void proofread_at_rest(rig *bench) {
    for (int32_t look = 0; look < 2; look++) {
        rig_run(bench, REST_TICKS);
        proofread(bench->session);
    }
}

static void assert_no_faults(void) {
    static size_t told;
    const size_t fresh = faults.count - told;
    told = faults.count;
    assert_int_equal(fresh, 0);
}

static void proofread_demo(const char *path) {
    rp_error error;
    rp_demo *demo = rp_demo_open(rig_runtime(), path, &error);
    rp_playback *playback = demo != NULL ? rp_playback_new(demo, NULL, &error) : NULL;
    if (playback == NULL) {
        fail_msg("%s", error.message);
        return;
    }
    while (rp_playback_has_more(playback)) {
        assert_true(rp_playback_step(playback, &error));
        if (playback->session->ticks % REST_TICKS == 0) {
            proofread(playback->session);
        }
    }
    rp_playback_free(playback);
    rp_demo_close(demo);
}

TEST(all_text_fits_throughout_the_goldens) {
    rp_corpus goldens = {0};
    rp_corpus_add(&goldens, SOURCE_FOLDER "/goldens");
    for (const rp_case *each = goldens.cases; each < goldens.cases + goldens.count; each++) {
        assert_true(each->demos.count > 0);
        for (size_t i = 0; i < each->demos.count; i++) {
            proofread_demo(each->demos.items[i]);
        }
    }
    rp_corpus_free(&goldens);
    assert_no_faults();
}

static void wander(rig_setup setup, uint64_t ticks) {
    rp_random dice = rp_random_named(setup.seed, setup.scene);
    rig *bench = rig_open(setup);
    for (uint64_t tick = 0; tick < ticks; tick++) {
        rig_play_at_random(bench, &dice);
        if (bench->session->ticks % REST_TICKS == 0) {
            proofread(bench->session);
        }
        if (bench->session->outcome != RP_PLAYING ||
            strcmp(scene_names[bench->world->scene], setup.scene) != 0) {
            rig_next_demo(bench);
            rig_close(bench);
            setup.seed++;
            bench = rig_open(setup);
        }
    }
    rig_close(bench);
}

TEST(all_text_fits_in_random_play_with_any_bank) {
    const int64_t banks[] = {0, 5000, MOST_MONEY};
    for (size_t id = 0; id < SCENE_COUNT; id++) {
        for (size_t i = 0; i < COUNT(banks); i++) {
            wander((rig_setup){scene_names[id], i, banks[i]}, short_or_long(1200, 12000));
        }
    }
    assert_no_faults();
}

TEST(the_help_the_pause_menu_and_the_message_of_missing_art_fit) {
    for (size_t id = 0; id < SCENE_COUNT; id++) {
        rig *bench = rig_open((rig_setup){scene_names[id], 1, MOST_MONEY});
        rig_run(bench, 1);
        for (size_t page = 0; page < scenes[id]->help_pages; page++) {
            rig_tap(bench, page == 0 ? CONTROL_HELP : CONTROL_RIGHT);
            proofread_at_rest(bench);
        }
        /* The first closes the help, and the second pauses a place that is no table. */
        rig_tap(bench, CONTROL_CANCEL);
        rig_tap(bench, CONTROL_CANCEL);
        proofread_at_rest(bench);
        rig_close(bench);
        bench = rig_open((rig_setup){scene_names[id], 1, MOST_MONEY, .without_art = true});
        proofread_at_rest(bench);
        rig_close(bench);
    }
    assert_no_faults();
}

static void proofread_contract(contract terms, const view *seen) {
    journal kept = {.dealing_count = MOST_DEALINGS};
    for (size_t who = 0; who < REGULAR_COUNT; who++) {
        for (topic about = TOPIC_OFFER; about <= TOPIC_TOMORROW; about++) {
            canvas screen = blank_screen();
            talk_draw(&screen, &(talk){(uint8_t)about, (uint8_t)who, .terms = terms}, seen);
            report("talk", proof_check_places());
        }
        kept.accounts[who] = (account){terms, who > 0, UINT32_MAX};
        kept.accounts[who].latest.done = who == 1 ? terms.needed : 0;
        kept.dealings[who] = (dealing){(uint8_t)who, LAST_DATE, who > 0, terms};
    }
    canvas screen = blank_screen();
    journal_draw(&screen, &kept, LAST_DATE, 0, &seen->art[ART_CAMEOS], seen);
    report("journal", proof_check_places());
}

TEST(every_contract_fits_at_its_dearest_in_each_talk_and_in_the_journal) {
    rig *bench = rig_open((rig_setup){"hall"});
    rig_run(bench, 1);
    view seen = {
        .art = bench->session->packs[SCENE_hall], .story = &bench->world->story, .scenes = scenes};
    for (; seen.language < LANGUAGE_COUNT; seen.language++) {
        proofread_contract((contract){LAST_DATE, "retired", .needed = 1}, &seen);
        for (const scene *const *place = scenes; *place != NULL; place++) {
            for (size_t i = 0; i < (*place)->errand_count; i++) {
                const errand *task = &(*place)->errands[i];
                contract terms = {LAST_DATE, .errand = (uint8_t)i, .needed = task->most,
                                  .reward = task->most * (uint32_t)task->reward_each};
                snprintf(terms.scene, sizeof terms.scene, "%s", (*place)->name);
                proofread_contract(terms, &seen);
            }
        }
    }
    rig_close(bench);
    assert_no_faults();
}

TEST(every_contract_fits_where_it_is_played_at_each_step) {
    for (const scene *const *place = scenes; *place != NULL; place++) {
        for (size_t i = 0; i < (*place)->errand_count; i++) {
            const errand *task = &(*place)->errands[i];
            rig *bench = rig_open((rig_setup){(*place)->name});
            rig_run(bench, 1);
            bench->world->story =
                (story){NIGHT_FREE, .ending = ENDING_PAID}; /* no aim takes a turn */
            contract *terms = &bench->world->contracts[REGULAR_BRANDT];
            *terms = (contract){LAST_DATE, .errand = (uint8_t)i, .needed = task->most,
                                .reward = task->most * (uint32_t)task->reward_each};
            snprintf(terms->scene, sizeof terms->scene, "%s", (*place)->name);
            for (int32_t step = 0; step < (task->most + 1) * LANGUAGE_COUNT; step++) {
                terms->done = (uint8_t)(step / LANGUAGE_COUNT);
                paint_in((language)(step % LANGUAGE_COUNT), bench->session, true);
                report((*place)->name, proof_check_places());
                const view seen = {.language = (language)(step % LANGUAGE_COUNT), .scenes = scenes};
                assert_true(proof_shows(terms->needed > 1 ? contract_progress(terms).text
                                        : terms->done > 0 ? "✓"
                                                          : contract_wording(terms, &seen).text));
            }
            rig_close(bench);
        }
    }
    assert_no_faults();
}

/* One row of a symbol is a row of five, and three are a full field. Play seldom brings either. */
TEST(the_rarest_shapes_of_the_clover_fit) {
    for (int32_t rows = 1; rows <= CLOVER_ROWS; rows++) {
        rig *bench = rig_open((rig_setup){"clover", 1, MOST_MONEY / 2});
        clover *machine = rig_scene(bench, "clover");
        rig_click(bench, rect_centre(clover_window()));
        for (int32_t cell = 0; cell < CLOVER_CELLS; cell++) {
            machine->grid[cell] = (uint8_t)(cell < rows * CLOVER_COLUMNS ? 0 : 1 + cell % 4);
        }
        while (machine->play.phase != CABINET_RESULT) {
            proofread_at_rest(bench);
        }
        rig_close(bench);
    }
    assert_no_faults();
}

TEST(every_ready_made_battle_fits) {
    rig *bench = rig_open((rig_setup){"salvo"});
    for (int32_t i = 0; i < PRESET_COUNT; i++) {
        rig_tap(bench, CONTROL_RIGHT);
        proofread_at_rest(bench);
    }
    rig_close(bench);
    assert_no_faults();
}

TEST(the_rare_turns_of_mahjong_fit) {
    mahjong_rarities_visit(proofread_at_rest);
    assert_no_faults();
}

static void proofread_as_it_is(rig *bench) {
    for (language tongue = 0; tongue < LANGUAGE_COUNT; tongue++) {
        paint_in(tongue, bench->session, true);
        report(scene_names[bench->world->scene], proof_check_places());
        proofread_with(PAD_BUTTONS, tongue, bench->session);
    }
}

TEST(every_screen_of_the_story_fits) {
    story_screens_visit(proofread_as_it_is);
    assert_no_faults();
}

TEST(the_heists_of_the_story_fit) {
    heist_rarities_visit(proofread_at_rest);
    assert_no_faults();
}

TEST(a_refused_slide_fits) {
    rig *bench = rig_open((rig_setup){"shisen"});
    shisen *table = rig_scene(bench, "shisen");
    rig_click(bench, rect_centre(item_area(ITEM_SLIDING)));
    rig_click(bench, rect_centre(item_area(ITEM_DEAL)));
    rig_run(bench, DEAL_TICKS);
    rig_tap(bench, CONTROL_CONFIRM);
    table->remark = REMARK_BLOCKED;
    proofread_at_rest(bench);
    rig_close(bench);
    assert_no_faults();
}

/* Lines and columns may be drawn one by one, so only the first is looked for. A control's name is
 * the window's to show, a key's is the player's to choose, and an alphabet is drawn a letter at a
 * time. */
static void check_drawn(const phrase *found) {
    bool exempt = rp_text_starts(found->in[ENGLISH], "ABCDE");
    int64_t labels[CONTROL_COUNT] = {0};
    exempt = exempt || (rp_label_parse(found->in[ENGLISH], labels) &&
                        strcmp(key_label(&(view){.language = RUSSIAN, .labels = labels}, 0).text,
                               found->in[RUSSIAN]) == 0);
    const rp_control *const lists[] = {rig_runtime()->game.controls, rig_runtime()->game.axes};
    for (size_t i = 0; i < COUNT(lists); i++) {
        for (const rp_control *each = lists[i]; each->name != NULL; each++) {
            exempt = exempt || each->labels[ENGLISH] == found->in[ENGLISH];
        }
    }
    for (language tongue = 0; !exempt && tongue < LANGUAGE_COUNT; tongue++) {
        rp_path said; /* a line is too short for a paragraph of help */
        keys_fill(&(view){.language = tongue}, found->in[tongue], said.text, sizeof said.text);
        const line counted = line_counted(said.text, 1, true, tongue);
        const char *text = strstr(said.text, "{+") != NULL ? counted.text : said.text;
        if (!proof_has_shown(rp_path_format("%.*s", (int)strcspn(text, "\n\t"), text).text)) {
            report("never drawn", text);
        }
    }
}

/* This comes last, and only the long form has looked far enough. */
TEST(every_phrase_has_been_drawn) {
    if (short_or_long(true, false)) {
        skip();
    }
    /* These are the viewer's to draw. */
    for (language tongue = 0; tongue < LANGUAGE_COUNT; tongue++) {
        proof_note(rig_runtime()->game.graph_labels[tongue]);
        for (uint32_t kind = 0; moment_kinds[kind].name != NULL; kind++) {
            proof_note(moment_told(kind, 0, tongue).text);
            proof_note(moment_told(kind, 1, tongue).text);
        }
    }
    blank_screen(); /* the last picture went with its rig */
    phrases_visit(check_drawn);
    assert_no_faults();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(all_text_fits_throughout_the_goldens),
        cmocka_unit_test(all_text_fits_in_random_play_with_any_bank),
        cmocka_unit_test(the_help_the_pause_menu_and_the_message_of_missing_art_fit),
        cmocka_unit_test(every_contract_fits_at_its_dearest_in_each_talk_and_in_the_journal),
        cmocka_unit_test(every_contract_fits_where_it_is_played_at_each_step),
        cmocka_unit_test(the_rarest_shapes_of_the_clover_fit),
        cmocka_unit_test(every_ready_made_battle_fits),
        cmocka_unit_test(every_screen_of_the_story_fits),
        cmocka_unit_test(the_heists_of_the_story_fit),
        cmocka_unit_test(a_refused_slide_fits),
        cmocka_unit_test(the_rare_turns_of_mahjong_fit),
        cmocka_unit_test(every_phrase_has_been_drawn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
