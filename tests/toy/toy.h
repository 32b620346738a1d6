/* A game for testing the checks. A dot walks, earns, keeps a pet and fills a chest.
 *
 * TOY_FAULT in the environment plants one fault, which shows when `earn` is pressed. With
 * TOY_TALLY, each tick and frame names its process on standard error. TOY_VARIANT changes the
 * descriptor, TOY_DISK breaks the disk, and TOY_LOOP replays by the session calls. The macros
 * EDITION_* stand for later releases, whose saves have another shape. */
#ifndef TOY_TOY_H
#define TOY_TOY_H

#include <reprise/game.h>

enum { WIDTH = 64, HEIGHT = 36, WAGE = 50, MOST_LIVES = 3, ROLLS_KEPT = 4, GLOW_TICKS = 10 };

typedef enum control { LEFT, RIGHT, EARN, ADOPT, OPEN, SAVE, RED, GREEN, BLUE } control;

#ifdef EDITION_RENAMED
#define BANK purse
#define DOG hound
#else
#define BANK bank
#define DOG dog
#endif

typedef struct animal {
    uint8_t tricks;
} animal;

typedef union pet {
    animal cat;
#ifndef EDITION_NO_ARM
    animal DOG;
#endif
#ifdef EDITION_ADDED
    animal owl;
#endif
} pet;

typedef struct profile {
    uint32_t BANK;
#ifndef EDITION_NO_FIELD
    uint32_t steps;
#endif
#ifdef EDITION_ADDED
    uint32_t rank;
#endif
    uint8_t species;
    pet pet;
} profile;

typedef struct chest {
    uint32_t gems;
} chest;

typedef struct toy {
    rp_random dice;
    profile player;
    uint32_t luck;
    uint32_t shifts, payslips; /* always equal */
    uint8_t x, lives;
    uint8_t glow; /* ticks left since `earn` */
    uint8_t lock; /* how much of red, green, blue has been pressed */
    uint8_t roll_count, rolls[ROLLS_KEPT];
    uint8_t unlisted; /* the table leaves it out, and it passes for padding */
} toy;

typedef struct sparks {
    uint8_t x;
    uint8_t unseen;
} sparks;

extern const rp_game toy_game;
extern const rp_type toy_type, sparks_type;
extern const rp_key profile_key, chest_key, diary_key;

/* Returns whether there is a fault of that name. */
bool fault_plant(const char *name);

/* Returns whether there is a variant of that name. */
bool variant_apply(const char *name, rp_game *game);

/* "close" fails the closing of each written file. "kill N" kills the process that comes to the Nth
 * call that renames or removes, and "plain N" does so on a disk that cannot swap two folders. */
void disk_break(const char *how);

/* Whether `earn` raises its cue, and its sound. */
bool fault_is_heard(void);
const rp_sound *fault_sound(const rp_sound *right);
int16_t fault_sample(const toy *now, int16_t right);

/* `callback` is "load", "check", "shown" or "invariant". */
void fault_call(const char *callback);

/* Each runs at the end of the callback that it is named for. */
rp_outcome fault_tick(toy *now, const rp_input *input);
void fault_finish(profile *saved);
void fault_animate(sparks *effects, const toy *now, rp_cosmetic *cosmetic);
void fault_draw(const rp_frame *frame, const toy *now, const sparks *effects);

/* How many of the frame's first pixels `draw` forgets. */
size_t fault_unpainted(const toy *now);

#endif
