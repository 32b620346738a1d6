/* The two papers on the table: the roster of ships, and the slip that says what is going on. */
#include "salvo/picture.h"

#include "ui/widgets.h"

enum {
    PENCIL = WOOD + 3,
    FADED_PENCIL = PAPER + 7,
    RED_PENCIL = RED + 6,
    DECK_WIDTH = 6,
    COLUMN_WIDTH = 26,
};

static const rect slip = {442, 242, 190, 42};

static const phrase characters[GUNNER_COUNT] = {
    [GUNNER_RANDOM] = {{"Shuts his eyes and fires at anything wet.",
                        "Зажмурится и палит куда попало."}},
    [GUNNER_HUNTER] = {{"Combs the sea, and never lets a wounded ship go.",
                        "Прочёсывает море и не упускает подранков."}},
    [GUNNER_DENSITY] = {{"Counts every place where your ships could hide.",
                         "Просчитывает, где могут укрыться ваши корабли."}},
};
static const phrase score = {{"Your wins: {}\nYour losses: {}", "Ваших побед: {}\nПоражений: {}"}};
static const phrase dock_title = {{"IN DOCK", "В ДОКЕ"}};
static const phrase afloat_title = {{"SHIPS AFLOAT", "НА ПЛАВУ"}};
static const phrase you_label = {{"you", "вы"}};
static const phrase foe_label = {{"foe", "враг"}};
static const phrase turn_label = {{"Turn {}", "Ход {}"}};

static const phrase verdicts[] = {
    [FIT_GOOD] = {{"The fleet is ready.\nShips: {}\nShare of the sea: {}%",
                   "Флот готов к выходу.\nКораблей: {}\nДоля моря: {}%"}},
    [FIT_NO_SHIPS] = {{"A fleet needs at least one ship.", "Во флоте нужен хотя бы один корабль."}},
    [FIT_TOO_MANY] = {{"Too many ships: {}. A fleet may have at most {}.",
                       "Слишком много кораблей: {}. Во флоте их не больше {}."}},
    [FIT_TOO_LONG] = {{"A ship of length {} cannot fit: the sea's longer side is only {}.",
                       "Корабль длиной {} не поместится: длинная сторона моря всего {}."}},
    [FIT_TOO_LARGE] = {{"The fleet needs {} squares, and the sea has only {}.",
                        "Флоту нужно клеток: {}, а в море их всего {}."}},
    [FIT_IMPOSSIBLE] = {{"There are squares enough, but ships of these lengths cannot all fit, "
                         "however they lie.",
                         "Клеток хватает, но корабли такой длины не уместятся, как их ни ставь."}},
    [FIT_TOO_TIGHT] = {{"The fleet is so tight that no way to place it was found. Remove a ship "
                        "or widen the sea.",
                        "Флоту так тесно, что расстановка не нашлась. Уберите корабль или "
                        "расширьте море."}},
};
static const phrase objections[] = {
    [OBJECTION_NO_ROOM] = {{"Another ship is in the way.", "Здесь мешает другой корабль."}},
    [OBJECTION_SHIPS_LEFT] = {{"Place every ship first, or press AUTO.",
                               "Сначала расставьте все корабли или нажмите АВТО."}},
    [OBJECTION_SHELLED] = {{"You have already fired there.", "Сюда вы уже стреляли."}},
    [OBJECTION_NO_SHOTS] = {{"Every gun has a target. Unmark one, or fire.",
                             "Все орудия наведены. Снимите отметку или стреляйте."}},
    [OBJECTION_SHOTS_LEFT] = {{"Mark every target first, or press RANDOM for the rest.",
                               "Сначала отметьте все цели или нажмите НАУГАД."}},
};
static const phrase placing = {
    {"Hide your fleet.\nShips placed: {} of {}", "Спрячьте свой флот.\nРасставлено: {} из {}"}};
static const phrase first_orders = {{"Enemy fleet sighted! Mark your targets on the large chart.",
                                     "Враг на горизонте! Отметьте цели на большой карте."}};
static const phrase hit_count = {{"{} of {} hit", "{} из {} в цель"}};
static const phrase sunk_count = {{"{}, {} sunk", "{}, потоплено: {}"}};
static const phrase our_volley = {{"You: {}", "Вы: {}"}};
static const phrase their_volley = {{"Foe: {}", "Враг: {}"}};
static const phrase they_aim = {{"The enemy takes aim…", "Враг наводит орудия…"}};
static const phrase we_won = {{"The enemy fleet is sunk.", "Флот врага потоплен."}};
static const phrase we_lost = {{"Your fleet is sunk.", "Ваш флот потоплен."}};
static const phrase our_turn = {{"Your turn.", "Ваш ход."}};

line salvo_tell_damage(const easel *at, const waters *sea) {
    const damage done = waters_damage(sea);
    const line hits = salvo_tell(at, &hit_count, done.hits, sea->latest.count);
    const line both = line_fill(say(at->seen, &sunk_count), hits.text);
    return done.sunk > 0 ? line_fill(both.text, line_number(done.sunk).text) : hits;
}

static line tell_verdict(const easel *at) {
    const scenario *plan = &at->table->plan;
    const phrase *verdict = &verdicts[at->table->fit];
    const int32_t area = plan->width * plan->height;
    int32_t longest = LONGEST_SHIP;
    while (longest > 1 && plan->counts[longest - 1] == 0) {
        longest--;
    }
    switch (at->table->fit) {
    case FIT_TOO_MANY:
        return salvo_tell(at, verdict, scenario_ships(plan), MOST_SHIPS);
    case FIT_TOO_LONG:
        return salvo_tell(at, verdict, longest, most(plan->width, plan->height));
    case FIT_TOO_LARGE:
        return salvo_tell(at, verdict, scenario_decks(plan), area);
    default:
        return salvo_tell(at, verdict, scenario_ships(plan),
                          (100 * scenario_decks(plan) + area - 1) / area);
    }
}

static void write_on(const easel *at, rect paper, const char *text, uint8_t colour) {
    text_draw(at->screen, paper, text, (pen){colour, .align = ALIGN_CENTRE});
}

static void draw_exchange(const easel *at, const waters *own) {
    const salvo *table = at->table;
    const rect first = {slip.x, slip.y + 3, slip.width, SMALL_LINE};
    const rect second = rect_moved(first, 0, SMALL_LINE);
    const rect third = rect_moved(second, 0, SMALL_LINE);
    const bool won = waters_afloat(&table->enemy) == 0;
    const line ours = salvo_tell_damage(at, &table->enemy);
    write_on(at, first, line_fill(say(at->seen, &our_volley), ours.text).text, PENCIL);
    if (table->phase == SALVO_THINK || (own->latest.count == 0 && !won)) {
        write_on(at, second, say(at->seen, &they_aim), RED_PENCIL);
    } else if (!won) {
        const line theirs = salvo_tell_damage(at, own);
        write_on(at, second, line_fill(say(at->seen, &their_volley), theirs.text).text, RED_PENCIL);
    }
    if (table->phase == SALVO_OVER) {
        write_on(at, won ? second : third, say(at->seen, won ? &we_won : &we_lost), PENCIL);
    } else if (table->phase == SALVO_AIM) {
        write_on(at, third, say(at->seen, &our_turn), PENCIL);
    }
}

static void draw_slip(const easel *at, const waters *own) {
    const salvo *table = at->table;
    if (table->phase == SALVO_SETUP) {
        write_on(at, slip, tell_verdict(at).text, table->fit == FIT_GOOD ? PENCIL : RED_PENCIL);
    } else if (table->objection != OBJECTION_NONE) {
        write_on(at, slip, say(at->seen, &objections[table->objection]), RED_PENCIL);
    } else if (table->phase == SALVO_PLACE) {
        const line placed = salvo_tell(at, &placing, own->ship_count, scenario_ships(&table->plan));
        write_on(at, slip, placed.text, PENCIL);
    } else if (table->enemy.latest.count == 0) {
        write_on(at, slip, say(at->seen, &first_orders), PENCIL);
    } else {
        draw_exchange(at, own);
    }
}

static rect roster_band(int32_t top, int32_t lines) {
    return (rect){roster_sheet.x + 4, roster_sheet.y + top, roster_sheet.width - 8,
                  lines * SMALL_LINE};
}

/* Counted from the right. */
static rect roster_column(rect band, int32_t column) {
    return (rect){roster_sheet.x + roster_sheet.width - 1 - (column + 1) * COLUMN_WIDTH, band.y,
                  COLUMN_WIDTH, band.height};
}

static void draw_outline(canvas *screen, rect band, int32_t length, uint8_t colour) {
    const rect hull = {band.x + 2, band.y + 4, length * DECK_WIDTH - 1, 5};
    canvas_fill(screen, hull, colour);
    canvas_fill(screen, (rect){hull.x + hull.width, hull.y + 1, 1, 3}, colour);
    canvas_plot(screen, hull.x + hull.width + 1, hull.y + 2, colour);
    for (int32_t deck = 0; deck < length; deck++) {
        canvas_fill(screen, (rect){hull.x + 2 + deck * DECK_WIDTH, hull.y + 2, 2, 1}, PAPER + 13);
    }
}

static void draw_count(const easel *at, rect box, int32_t count, uint8_t colour) {
    write_on(at, box, count > 0 ? line_number(count).text : "–", count > 0 ? colour : FADED_PENCIL);
}

static void draw_dock(const easel *at) {
    const salvo *table = at->table;
    write_on(at, roster_band(12, 1), say(at->seen, &dock_title), PENCIL);
    for (int32_t length = 1; length <= LONGEST_SHIP; length++) {
        const rect band = salvo_roster_line(&table->plan, length);
        const int32_t waiting = waters_lack(&table->own, &table->plan, length);
        if (length == table->held) {
            canvas_fill(at->screen, band, GOLD + 12);
        }
        if (band.height > 0) {
            draw_outline(at->screen, band, length, waiting > 0 ? PENCIL : FADED_PENCIL);
            draw_count(at, roster_column(band, 0), waiting, PENCIL);
        }
    }
}

static void draw_afloat(const easel *at, const waters *own) {
    const scenario *plan = &at->table->plan;
    const scenario ours = waters_chart(own, plan).left;
    const scenario theirs = waters_chart(&at->table->enemy, plan).left;
    write_on(at, roster_band(8, 1), say(at->seen, &afloat_title), PENCIL);
    write_on(at, roster_column(roster_band(20, 1), 1), say(at->seen, &you_label), PENCIL);
    write_on(at, roster_column(roster_band(20, 1), 0), say(at->seen, &foe_label), RED_PENCIL);
    for (int32_t length = 1; length <= LONGEST_SHIP; length++) {
        const rect band = salvo_roster_line(plan, length);
        if (band.height > 0) {
            draw_outline(at->screen, band, length,
                         theirs.counts[length - 1] > 0 ? PENCIL : FADED_PENCIL);
            draw_count(at, roster_column(band, 1), ours.counts[length - 1], PENCIL);
            draw_count(at, roster_column(band, 0), theirs.counts[length - 1], RED_PENCIL);
        }
    }
    text_draw(at->screen, roster_band(154, 1), salvo_tell(at, &turn_label, at->table->turn, 0).text,
              (pen){PENCIL});
}

void salvo_draw_papers(const easel *at) {
    const salvo *table = at->table;
    const waters own = salvo_own_as_shown(table);
    draw_slip(at, &own);
    if (table->phase == SALVO_SETUP) {
        const line tally =
            salvo_tell(at, &score, table->wins[table->rival], table->losses[table->rival]);
        write_on(at, roster_band(10, 5), say(at->seen, &characters[table->rival]), PENCIL);
        write_on(at, roster_band(68, 4), tally.text, RED_PENCIL);
    } else if (table->phase == SALVO_PLACE) {
        draw_dock(at);
    } else {
        draw_afloat(at, &own);
    }
}
