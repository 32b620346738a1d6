/* The library that is loaded into the game. It stands between the game and the C library, and
 * between the game and SDL. One thread runs at a time, so none of its globals needs a lock. */
#pragma once

#include "game_link.h"

#include <dlfcn.h>

#define EXPORT __attribute__((visibility("default")))

/* The function that the game would have called but for ours. */
#define REAL(name)                                                                                 \
    __extension__({                                                                                \
        static __typeof__(name) *next;                                                             \
        next = next != NULL ? next : (__typeof__(name) *)dlsym(RTLD_NEXT, #name);                  \
    })

/* ---- host.c ---- */

link_memory *host_memory(void);

/* From the first call of SDL on, this process is the game, and its ticks count. */
void host_claim(void);

/* Returns when the next tick is to begin, with its events in the memory. */
void host_end_tick(void);

_Noreturn void host_refuse(const char *format, ...) RP_PRINTF(1);

/* ---- clock.c. Times are nanoseconds from the start ---- */

#define FOREVER UINT64_MAX
enum { MILLISECOND = 1000000, SECOND = 1000 * MILLISECOND };

uint64_t clock_now(void);
void clock_start_ticks(void);

/* Moves towards `limit`, up to the first timer or end of a tick on the way. */
void clock_step(uint64_t limit);

void clock_sleep(uint64_t length);

/* Of a timer or of sound, on top of whatever the main thread was doing. */
bool clock_is_in_callback(void);

/* The game has asked the time, or for events. A loop that does only that must end too. */
void clock_poll(void);
void clock_present(bool waits_for_display);

/* The shortest sleep, for a game that shows by it that it keeps its own pace. */
void clock_pause(void);

struct timespec;
uint64_t clock_length(const struct timespec *time);

/* Of a time on either of the game's clocks. */
uint64_t clock_deadline(const struct timespec *time);

/* ---- threads.c ---- */

bool threads_exist(void);

/* Of the one that is running: 0 for the main one, and then in the order of their starts. */
uint32_t threads_number(void);

/* Lets other threads run, and time pass. Returns whether `address` was woken before the deadline.
 */
bool threads_wait(const void *address, uint64_t deadline);
void threads_wake(const void *address, bool all);

/* As the C library knows it, which in a copy of the process is still the first one's. */
int32_t threads_main_id(void);

/* ---- What each tick begins and ends with ---- */

uint64_t timers_next(void);
void timers_run(void);
bool timers_are_running(void);

void input_begin_tick(void);

void audio_end_tick(void);
bool audio_has_callbacks(void);

/* Writes a tick of what OpenAL plays. False if the game does not use it. */
bool openal_render(int16_t samples[LINK_TICK_SAMPLES][2]);
