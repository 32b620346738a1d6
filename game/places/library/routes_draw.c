/* What the story adds to the picture of a library. */
#include "library/library_picture.h"

enum { MARK_TOMB = 'y', MARK_LUMBER = 'z' };
enum { DOOR_IRON, DOOR_CRYPT, DOOR_HIDDEN, DOOR_UNSEEN, DOOR_STACKS, DOOR_TRAP, DOOR_STAIRS };
enum { LAMP_HEIGHT = 27, LEDGE_FADE = 30, LANTERN_DIMMING = 2, SIGHT_DOTS = 72, ALARM_PERIOD = 90 };

static int32_t door_look(const library *job, uint8_t found) {
    static const uint8_t vault_doors[PLACE_COUNT] = {[PLACE_ABBEY] = DOOR_CRYPT,
                                                     [PLACE_TOWER] = DOOR_HIDDEN,
                                                     [PLACE_CRYPT] = DOOR_STAIRS,
                                                     [PLACE_ATTIC] = DOOR_TRAP,
                                                     [PLACE_HIDDEN_ROOM] = DOOR_HIDDEN};
    if (found != MARK_VAULT_DOOR) {
        return found == MARK_STACKS_DOOR ? DOOR_STACKS : DOOR_IRON;
    }
    return job->visit.place == PLACE_TOWER && !job->kit.tools[WARE_LANTERN]
               ? DOOR_UNSEEN
               : vault_doors[job->visit.place];
}

static void paint_door(const painter *with, const library *job, use door) {
    const int32_t look = door_look(job, (uint8_t)door.which);
    const bool is_picking =
        job->visit.phase == PHASE_PICKING && door_in_reach(&job->visit).which == door.which;
    paint(with, art_frame(with, ART_INNER_DOOR, look), door.at);
    if ((look == DOOR_IRON || look == DOOR_CRYPT) &&
        (is_picking || (job->kit.picked & lock_of(door)) == 0)) {
        const int32_t rattle = is_picking ? job->visit.phase_ticks / 4 % 2 : 0;
        paint(with, art_frame(with, ART_PADLOCK, 0), (point){door.at.x + 9 + rattle, door.at.y});
    }
}

/* It fades out towards the edge of the lantern's light. */
static void paint_ledge(const painter *with, point foot) {
    const point chest = in_pixels(body_chest(&with->here->thief));
    const int64_t x = foot.x - chest.x;
    const int64_t y = foot.y - TILE - chest.y;
    const int32_t faded =
        scaled(SHADES, progress(square_root(x * x + y * y) - LANTERN_REACH, LEDGE_FADE));
    if (faded < SHADES) {
        paint_styled(with, art_frame(with, ART_LEDGE, 0), foot, (sprite_style){.faded = faded});
    }
}

static void paint_story_prop(const painter *with, point at, uint8_t found, const void *context) {
    const point foot = foot_of(at.x, at.y);
    switch (found) {
    case MARK_ATTIC_RING:
    case MARK_RING:
        if (found == MARK_ATTIC_RING) {
            paint(with, art_frame(with, ART_HATCH, 0), foot);
        }
        paint(with, art_frame(with, ART_RING, 0), ring_point((cell){(int16_t)at.x, (int16_t)at.y}));
        break;
    case MARK_VAULT_DOOR:
    case MARK_STACKS_DOOR:
    case MARK_SHORT_CUT:
    case MARK_STACKS_GATE:
        paint_door(with, context, (use){USE_INNER_DOOR, found, foot});
        break;
    case MARK_HIDDEN_SHELF:
        paint_ledge(with, foot);
        break;
    case MARK_NOISE:
        paint(with, art_frame(with, ART_NOISE, with->tiles.row), foot);
        break;
    case MARK_LAMP:
        paint(with, art_frame(with, ART_LAMP, 0), foot);
        break;
    case MARK_TOMB:
    case MARK_LUMBER:
        paint(with, art_frame(with, ART_LUMBER, found - MARK_TOMB), foot);
        break;
    default:
        break;
    }
}

void paint_story_props(const painter *with, const library *job) {
    paint_cells(with, CELL_PROP, PROP_SIZE_IN_CELLS, paint_story_prop, job);
}

static void paint_lamplight(const painter *with, point at, uint8_t found, const void *context) {
    (void)context;
    if (found == MARK_LAMP) {
        const point wick = {foot_of(at.x, at.y).x, foot_of(at.x, at.y).y - LAMP_HEIGHT};
        paint_light(with, art_looped(with, ART_GLOW, at.x), wick, LANTERN_DIMMING, true);
        paint(with, art_looped(with, ART_FLAME, at.x), wick);
    }
}

void paint_story_light(const painter *with, const library *job) {
    paint_cells(with, CELL_PROP, WIDEST_MARGIN, paint_lamplight, NULL);
    if (job->kit.tools[WARE_LANTERN]) {
        paint_light(with, art_frame(with, ART_GLOW, 0), in_pixels(body_chest(&job->visit.thief)),
                    LANTERN_DIMMING + 1, false);
    }
    if (job->alarmed && job->visit.place == PLACE_STACKS) {
        const int32_t angle = job->visit.clock % ALARM_PERIOD * TURN / ALARM_PERIOD;
        canvas_shade(with->screen, WHOLE_SCREEN, scaled(3, (sine(angle) + UNIT) / 2));
    }
}

/* The edge of what it sees, or will when it wakes. */
void paint_sight(const painter *with, const library *job, const owl *bird) {
    const visit *here = with->here;
    if (!job->kit.in_story || (job->alarmed && here->place == PLACE_STACKS) ||
        !owl_shares_room(bird, here) || bird->mood != OWL_PERCHED || bird->habit == HABIT_SLEEPS) {
        return;
    }
    const int32_t range =
        owl_range(job->kit.alert, is_lit(&here->traces, with->plan, body_cell(&here->thief)));
    const bool is_awake = owl_sleep_left(bird) == 0;
    for (int32_t dot = 0; dot < SIGHT_DOTS; dot++) {
        const int32_t angle = dot * TURN / SIGHT_DOTS;
        const point edge = {bird->x + scaled(range, cosine(angle)),
                            bird->y + scaled(range, sine(angle))};
        if (edge.x >= 0 && edge.y >= 0 && owl_covers(bird, with->plan, edge, range + FINE)) {
            const point at = on_screen(with, in_pixels(edge));
            canvas_fill(with->screen, (rect){at.x + 1, at.y + 1, 2, 2}, BLACK);
            canvas_fill(with->screen, (rect){at.x, at.y, 2, 2}, is_awake ? AMBER + 11 : GREY + 8);
        }
    }
}

void paint_ghost(const painter *with, const race *timed) {
    const body *rival = &timed->rival;
    if (timed->rival_place == with->here->place && visit_is_free(with->here)) {
        paint_styled(
            with, body_pose(with, rival), in_pixels((point){rival->x, rival->y}),
            (sprite_style){.mirrored = rival->faces_left, .shade = 8, .faded = SHADES / 2});
    }
}

void paint_rope(const painter *with) {
    const body *thief = &with->here->thief;
    if (body_is_roped(thief)) {
        const point hook = ring_point(thief->ring);
        canvas_line(with->screen, on_screen(with, in_pixels(body_chest(thief))),
                    on_screen(with, hook), PAPER + 12);
        paint(with, art_frame(with, ART_HOOK, 0), hook);
    }
}
