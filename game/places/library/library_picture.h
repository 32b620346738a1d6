/* What the drawing files of the libraries share. */
#pragma once

#include "library/painter.h"
#include "library/scene.h"

enum {
    ART_CARRY = FIRST_OWN_ART,
    ART_CAUGHT,
    ART_BOOKCASE,
    ART_WINDOW,
    ART_MOONBEAM,
    ART_HANGING,
    ART_FURNITURE,
    ART_BELL,
    ART_LECTERN,
    ART_COVER,
    ART_LADDER,
    ART_LADDER_CARRIED,
    ART_INKWELL,
    ART_PERCH,
    ART_OWL_PERCHED,
    ART_OWL_CRYING,
    ART_OWL_FLYING,
    ART_OWL_PECKING,
    ART_VAULT_BACKDROP,
    ART_VAULT_WALL,
    ART_VAULT_FLOOR,
    ART_VAULT_SHELF,
    ART_INNER_DOOR,
    ART_LUMBER,
    ART_HATCH,
    ART_LAMP,
    ART_RING,
    ART_HOOK,
    ART_TREASURE,
    ART_LANTERN,
    ART_EYE,
    ART_NOISE,
    ART_LEDGE,
    ART_SNORE,
    ART_PADLOCK,
};

/* No fixture shows from more cells outside the view than this. */
enum { PROP_SIZE_IN_CELLS = 6 };

enum { TALLIES_HEIGHT = 30 };

/* routes_draw.c: what the story adds to the map, and the tools at work. */
void paint_story_props(const painter *with, const library *job);
void paint_story_light(const painter *with, const library *job);
void paint_sight(const painter *with, const library *job, const owl *bird);
void paint_ghost(const painter *with, const race *timed);
void paint_rope(const painter *with);

/* tally_draw.c */
void paint_tallies(const painter *with, const library *job);
void paint_verdict(const painter *with, const library *job);
