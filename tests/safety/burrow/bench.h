/* Playing Burrow on a profile in a scratch folder, and looking at what that left. */
#ifndef BURROW_BENCH_H
#define BURROW_BENCH_H

#include "burrow/disk.h"
#include "burrow/game.h"
#include "check/recovery.h"
#include "check/verify.h"
#include "demo/live.h"
#include "support/check.h"

enum { PATIENCE = 60 };

/* For cmocka_run_group_tests. */
int bench_open(void **unused);
int bench_close(void **unused);

rp_runtime *bench_runtime(void);
void must(bool done, const rp_error *error);

/* The folder that everything goes in. Emptying it also mends the disk. */
const char *bench_folder(void);
void bench_empty(void);

/* A play is a letter a tick: `d`ig, `s`tash, sleep (`z`), `c`ollapse, `m`ark, or `.` for nothing.
 */
rp_events events_of(char letter);

/* By the rules: what the first `ticks` ticks of a play leave. */
hoard hoard_after(const char *play, size_t ticks);

/* Opens and loads the profile. */
rp_profile *open_profile(void);

rp_live *start_live(const rp_profile *profile);

/* With `paced`, the background finishes its work between ticks, as on a quick disk. */
void play_live(rp_live *live, const char *play, bool paced);

/* A whole sitting. Unless it quits, its last demo stays unfinished. */
void sit(const char *play, bool quits);

/* The age of the save, which must be all that `play` had made by then and nothing else. */
uint32_t saved_age(const char *play);

rp_strings list_demos(void);
rp_verdict verdict_of(const char *demo);

/* Every demo must verify as far as it goes. Gives their ticks. */
uint32_t verified_ticks(void);

/* Takes every offer to restore, and counts them. */
uint32_t recover_all(void);

rp_buffer read_file(const char *path);
void write_file(const char *path, rp_span contents);

#endif
