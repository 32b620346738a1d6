/* The parlour, where the rivals wait: the menu before a game, and the standings after it. */
#include "mahjong/picture.h"
#include "mahjong/words.h"

enum { SWAY_PERIOD = 256, CLOTH_TOP = 250 };

static const rect panel = {MENU_LEFT - 14, 32, MENU_WIDTH + 28, 318};
static const rect heading_box = {MENU_LEFT, 41, MENU_WIDTH, LARGE_LINE};
static const rect sample_box = {MENU_LEFT, 66, MENU_WIDTH, 62};
static const rect money_box = {MENU_LEFT, 244, MENU_WIDTH, 19};
static const rect keys_box = {MENU_LEFT, 326, MENU_WIDTH, SMALL_LINE};
static const rect speech = {14, 294, 300, 56};

static const phrase option_names[OPTIONS] = {
    {{"Game", "Партия"}}, {{"Rivals", "Соперники"}}, {{"Stake", "Ставка"}}, {{"Pace", "Темп"}}};
static const phrase lengths[LENGTHS] = {{{"one hand", "одна сдача"}},
                                        {{"one round", "один раунд"}},
                                        {{"four rounds", "четыре раунда"}}};
static const phrase companies[COMPANIES] = {{{"novices", "новички"}},
                                            {{"regulars", "завсегдатаи"}},
                                            {{"masters", "мастера"}},
                                            {{"one of each", "всех по одному"}}};
static const phrase paces[PACES] = {{{"calm", "спокойный"}}, {{"brisk", "быстрый"}}};

static const phrase remarks[ENTRIES] = {
    {{"One hand takes a few minutes. In a round each of us is East in turn. Four rounds take the "
      "evening.",
      "Сдача — это несколько минут. За раунд каждый побывает Востоком. Четыре раунда — на весь "
      "вечер."}},
    {{"A novice only hurries. A regular counts the tiles. A master plays for a big hand, and "
      "watches yours.",
      "Новичок просто спешит. Завсегдатай считает кости. Мастер собирает дорогую руку и следит за "
      "вашей."}},
    {{"A thousand points are worth the stake, and that is the most you can win or lose.",
      "Тысяча очков стоит одну ставку. Больше неё не выиграть и не проиграть."}},
    {{"That is how fast we play. You may always think for as long as you like.",
      "Это наш темп. Сами вы можете думать сколько угодно."}},
    {{"We need a fourth, night owl. New to the game? [help] has the rules, and [hint] a hint at "
      "any move.",
      "Нам нужен четвёртый, полуночник. Вы новичок? [help] — правила, [hint] — совет на любом "
      "ходу."}},
    {{"Give up, and the game is over. Any stake stays with us.",
      "Сдадитесь — и партия окончена. Ставка, если она была, останется нам."}},
};

static void draw_company(const easel *on, const char *words) {
    static const point lanterns[] = {{36, 14}, {284, 2}};
    static const point chairs[SEATS] = {{0}, {208, 140}, {108, 136}, {4, 140}};
    const animation *art = on->seen->art;
    const sprite *cloth = animation_frame(&art[ART_CLOTH], 0);
    sprite_draw_behind(on->screen, animation_frame(&art[ART_PARLOUR], 0), cloth,
                       (point){0, CLOTH_TOP});
    sprite_draw(on->screen, cloth, 0, CLOTH_TOP);
    for (uint32_t i = 0; i < COUNT(lanterns); i++) {
        const int32_t angle =
            (int32_t)((on->shown->clock + 90 * i) % SWAY_PERIOD) * (TURN / SWAY_PERIOD);
        sprite_draw(on->screen, animation_frame(&art[ART_LANTERN], 0),
                    lanterns[i].x + scaled(3, sine(angle)), lanterns[i].y);
    }
    for (uint32_t seat = PLAYER + 1; seat < SEATS; seat++) {
        const uint32_t frame = MOODS * (seat - 1) + mahjong_mood(on, (uint8_t)seat);
        sprite_draw(on->screen, animation_frame(&art[ART_RIVALS], frame), chairs[seat].x,
                    chairs[seat].y);
    }
    panel_draw(on->screen, speech);
    text_draw(on->screen, rect_inset(speech, 8), words, (pen){INK, .align = ALIGN_CENTRE});
    panel_draw(on->screen, panel);
}

static void draw_heading(const easel *on, const char *words) {
    text_draw(on->screen, heading_box, words, (pen){INK_GOLD, FONT_LARGE, ALIGN_CENTRE, true});
}

/* What a newcomer most needs to know: the shape of a winning hand. */
static void draw_sample(easel *on) {
    static const struct {
        mahjong_set set;
        phrase name;
    } groups[] = {{{SET_CHOW, CIRCLES + 1}, {{"chow", "чоу"}}},
                  {{SET_PUNG, DRAGONS}, {{"pung", "панг"}}},
                  {{SET_KONG, BAMBOOS + 4}, {{"kong", "конг"}}},
                  {{SET_PAIR, WINDS}, {{"pair", "пара"}}}};
    static const phrase aim = {{"Collect four sets and a pair", "Соберите четыре сета и пару"}};
    const pen centred = {INK, .align = ALIGN_CENTRE, .shadow = true};
    canvas_fill(on->screen, sample_box, FELT + 4);
    canvas_outline(on->screen, sample_box, GOLD + 5);
    text_draw(on->screen, (rect){sample_box.x, sample_box.y + 2, sample_box.width, SMALL_LINE},
              say(on->seen, &aim), centred);
    point at = {sample_box.x + 6, sample_box.y + 20};
    for (size_t i = 0; i < COUNT(groups); i++) {
        const int32_t end = mahjong_draw_set(on, TILES_SMALL, groups[i].set, at);
        text_draw(on->screen, (rect){at.x, at.y + 29, end - at.x, SMALL_LINE},
                  say(on->seen, &groups[i].name), centred);
        at.x = end + 3;
    }
}

static line value_of(const easel *on, int32_t option) {
    static const phrase no_stake = {{"points only", "на очки"}};
    const mahjong_options options = on->table->saved.options;
    const phrase *const values[OPTIONS] = {&lengths[options.length], &companies[options.rivals],
                                           &no_stake, &paces[options.pace]};
    return option == OPTION_STAKE && options.stake > 0
               ? line_money(mahjong_stakes[options.stake], on->seen->language)
               : line_fill("{}", say(on->seen, values[option]));
}

static void draw_option(const easel *on, int32_t option) {
    const rect row = entry_area(option);
    const rect less = option_arrow(option, -1), more = option_arrow(option, 1);
    const bool focused = on->table->entry == option;
    const bool enabled = entry_enabled(on->table, option);
    const button_look look = enabled ? BUTTON_PLAIN : BUTTON_DISABLED;
    canvas_fill(on->screen, row, focused ? AMBER + 5 : CRIMSON + 3);
    canvas_outline(on->screen, row, focused ? GOLD + 14 : CRIMSON + 5);
    text_draw(on->screen, (rect){row.x + 7, row.y, less.x - row.x - 7, row.height},
              say(on->seen, &option_names[option]), (pen){INK, .shadow = true});
    text_draw(
        on->screen, (rect){less.x + less.width, row.y, more.x - less.x - less.width, row.height},
        value_of(on, option).text, (pen){enabled ? INK_GOLD : INK_DIM, .align = ALIGN_CENTRE});
    button_draw(on->screen, on->seen, less, "←", look);
    button_draw(on->screen, on->seen, more, "→", look);
}

static line remark_of(const easel *on) {
    static const phrase waiting = {
        {"Your tiles are as you left them. This is hand {}, and your points stand at {}.",
         "Ваши кости лежат, как вы их оставили. Идёт сдача {}, ваш счёт: {}."}};
    static const phrase broke = {
        {"Our purse will not cover that tonight. Play for less, or come back tomorrow.",
         "Сегодня нам такое не по кошельку. Играйте по меньшей или приходите завтра."}};
    const mahjong *table = on->table;
    const mahjong_game *game = &table->saved.game;
    if (game->going && table->entry == ENTRY_PLAY) {
        const line hand = line_fill(say(on->seen, &waiting), line_number(game->hands).text);
        return line_fill(hand.text, mahjong_signed(game->points[PLAYER]).text);
    }
    const bool too_dear = table->entry == OPTION_STAKE && !purse_covers_stake(&table->saved);
    return say_keys(on->seen, too_dear ? &broke : &remarks[table->entry]);
}

static void draw_menu(easel *on) {
    static const phrase title = {{"A game of mahjong", "Партия в маджонг"}};
    static const phrase purse = {{"THE RIVALS' PURSE TONIGHT", "КОШЕЛЁК СОПЕРНИКОВ"}};
    static const phrase play[] = {{{"NEW GAME", "НОВАЯ ПАРТИЯ"}}, {{"CONTINUE", "ПРОДОЛЖИТЬ"}}};
    static const phrase give_up[] = {{{"GIVE UP", "СДАТЬСЯ"}},
                                     {{"REALLY GIVE UP THIS GAME?", "ТОЧНО СДАТЬ ПАРТИЮ?"}}};
    static const phrase keys = {{"[up] [down] [left] [right] choose, [confirm] confirms",
                                 "[up] [down] [left] [right] — выбор, [confirm] — подтвердить"}};
    const mahjong *table = on->table;
    draw_company(on, remark_of(on).text);
    draw_heading(on, say(on->seen, &title));
    draw_sample(on);
    for (int32_t option = 0; option < OPTIONS; option++) {
        draw_option(on, option);
    }
    readout_draw(on->screen, money_box, say(on->seen, &purse),
                 line_money(table->saved.purse, on->seen->language).text);
    for (int32_t entry = ENTRY_PLAY; entry < ENTRIES; entry++) {
        const phrase *label =
            entry == ENTRY_PLAY ? &play[table->saved.game.going] : &give_up[table->warned];
        const button_look look = entry == table->entry ? BUTTON_FOCUSED : BUTTON_PLAIN;
        button_draw(on->screen, on->seen, entry_area(entry), say(on->seen, label),
                    entry_enabled(table, entry) ? look : BUTTON_DISABLED);
    }
    text_draw(on->screen, keys_box, say_keys(on->seen, &keys).text,
              (pen){INK_DIM, .align = ALIGN_CENTRE});
}

/* From 0. Of equals, the earlier seat is listed first. */
static int32_t row_of(const mahjong_game *game, int32_t seat) {
    int32_t above = 0;
    for (int32_t other = 0; other < SEATS; other++) {
        above += game->points[other] + (other < seat) > game->points[seat];
    }
    return above;
}

static void draw_standings(const easel *on) {
    static const phrase title = {{"The game is over", "Партия окончена"}};
    static const phrase farewells[] = {{{"The tiles were against you tonight. Another game?",
                                         "Сегодня кости были против вас. Ещё партию?"}},
                                       {{"Well played, night owl. You owe us a return game.",
                                         "Отлично сыграно, полуночник. За вами реванш."}}};
    static const phrase returned = {{"STAKE {}, PAID BACK", "СТАВКА {}, ВЫПЛАТА"}};
    static const phrase onward = {{"TO THE MENU · [confirm]", "В МЕНЮ · [confirm]"}};
    const mahjong_game *game = &on->table->saved.game;
    const language tongue = on->seen->language;
    draw_company(on, say(on->seen, &farewells[game->points[PLAYER] > 0]));
    draw_heading(on, say(on->seen, &title));
    for (int32_t seat = 0; seat < SEATS; seat++) {
        const rect row = {MENU_LEFT, 74 + 41 * row_of(game, seat), MENU_WIDTH, 36};
        const rect inner = {row.x + 10, row.y, row.width - 20, row.height};
        canvas_fill(on->screen, row, seat == PLAYER ? AMBER + 4 : CRIMSON + 3);
        canvas_outline(on->screen, row, seat == PLAYER ? GOLD + 14 : CRIMSON + 5);
        text_draw(on->screen, inner, say(on->seen, &mahjong_seat_names[seat]),
                  (pen){INK, FONT_LARGE, .shadow = true});
        text_draw(
            on->screen, inner, mahjong_signed(game->points[seat]).text,
            (pen){game->points[seat] < 0 ? INK_BAD : INK_GOLD, FONT_LARGE, ALIGN_RIGHT, true});
    }
    if (game->stake > 0) {
        readout_draw(on->screen, money_box,
                     line_fill(say(on->seen, &returned), line_money(game->stake, tongue).text).text,
                     line_money(game->stake + mahjong_winnings(game), tongue).text);
    }
    button_draw(on->screen, on->seen, entry_area(ENTRY_PLAY), say_keys(on->seen, &onward).text,
                BUTTON_PRIMARY);
}

void mahjong_draw_parlour(easel *on) {
    if (on->table->phase == MAHJONG_MENU) {
        draw_menu(on);
    } else {
        draw_standings(on);
    }
}
