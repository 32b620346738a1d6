#include "check/monkey.h"
#include "cli/console.h"
#include "demo/run.h"

/* A shortcut holds for one demo only, so with one the game is begun afresh this often. */
enum { SHORTCUT_SECONDS = 30, PROGRESS_TICKS = 2000 };

static bool is_sound(const rp_run *run, rp_error *error) {
    rp_flaw flaw;
    return rp_session_check(run->session, &flaw) || rp_flaw_report(&flaw, RP_DIVERGED, error);
}

static bool play(const rp_cli *cli, rp_run *run, rp_monkey *monkey, uint32_t ticks,
                 rp_error *error) {
    rp_events events;
    bool sound = true;
    while (sound && run->ticks < ticks) {
        rp_monkey_play(monkey, &events);
        sound = rp_run_step(run, &events, error) && is_sound(run, error);
        if (run->ticks % PROGRESS_TICKS == 0) {
            rp_say_progress("fuzzing: demo %u, tick %u", run->demos, run->ticks);
        }
    }
    rp_error later;
    if (!sound && error->status == RP_DIVERGED) {
        rp_run_quit(run, &later); /* it stays unfinished if its save is impossible too */
    }
    sound = sound && rp_run_quit(run, error);
    return sound || error->status == RP_ENVIRONMENT
               ? sound
               : RP_FAIL_AT(
                     error, "%s: tick %u (%s)", run->path.text, run->session->ticks - 1,
                     rp_word_clock(run->session->ticks - 1, cli->runtime->game.tick_rate).text);
}

static rp_status run(rp_cli *cli, rp_error *error) {
    const uint64_t seed = cli->request.number[RP_OPTION_SEED];
    const uint32_t ticks = (uint32_t)cli->request.number[RP_OPTION_TICKS];
    rp_run_plan plan = {rp_opening_new(cli->runtime, seed),
                        .folder = cli->request.text[RP_OPTION_OUTPUT]};
    bool made_folder = false;
    if (!rp_request_apply_settings(&cli->request, cli->runtime, &plan.opening, error) ||
        !rp_cli_claim_folder(cli, &made_folder, error)) {
        return error->status;
    }
    const bool has_shortcut = rp_input_opening(cli->runtime, &plan.opening).shortcuts_given != 0;
    const uint32_t round = has_shortcut ? SHORTCUT_SECONDS * cli->runtime->game.tick_rate : ticks;
    uint32_t demos = 0;
    bool sound = true;
    for (uint32_t done = 0; sound && done < ticks; done += round) {
        rp_monkey monkey = rp_monkey_new(cli->runtime, plan.opening.seed, plan.opening.given);
        rp_run *fuzzed = rp_run_new(cli->runtime, &plan);
        fuzzed->demos = demos;
        sound = play(cli, fuzzed, &monkey, ticks - done < round ? ticks - done : round, error);
        demos = fuzzed->demos;
        if (!sound && error->status == RP_ENVIRONMENT && !fuzzed->unplaced) {
            rp_remove(fuzzed->path.text);
        }
        rp_run_free(fuzzed);
        rp_opening_reseed(&plan.opening, rp_seed_derive(plan.opening.seed, "round"));
    }
    if (sound) {
        rp_say(cli, "no failure in %u ticks; %s has the %u demo%s", ticks, plan.folder, demos,
               demos == 1 ? "" : "s");
    }
    return rp_status_of(sound, error);
}

const rp_command rp_fuzz_command = {
    .name = "fuzz",
    .operands = "-o DIR",
    .options = RP_WITH(SEED) | RP_WITH(TICKS) | RP_WITH(SET),
    .required = RP_WITH(OUTPUT),
    .summary = "Play generated input with every invariant checked, and keep the demos",
    .details =
        "It stops at the first failure, which is then in the last demo: hand that to shrink.",
    .example = "-o out --seed 7 --ticks 100000",
    .needs_packs = true,
    .supervised = true,
    .keeps_demos = true,
    .run = run,
};
