#include "check/input_generator.h"
#include "cli/console.h"
#include "record/run.h"

/* A shortcut holds for one demo only, so with one the game is begun afresh this often. */
enum { SHORTCUT_SECONDS = 30, PROGRESS_TICKS = 2000 };

static bool is_ok(const rp_run *run, rp_error *error) {
    rp_flaw flaw;
    return rp_session_check(run->session, &flaw) || rp_flaw_report(&flaw, RP_DIVERGED, error);
}

static bool play(const rp_cli *cli, rp_run *run, rp_input_generator *generator, uint32_t ticks,
                 rp_error *error) {
    bool ok = true;
    while (ok && run->ticks < ticks) {
        rp_input_generator_play(generator, &run->next);
        ok = rp_run_step(run, &run->next, error) && is_ok(run, error);
        if (run->ticks % PROGRESS_TICKS == 0) {
            rp_say_progress("fuzzing: demo %u, tick %u", run->demos, run->ticks);
        }
    }
    rp_error later;
    if (!ok && error->status == RP_DIVERGED) {
        rp_run_quit(run, &later); /* it stays unfinished if its save is impossible too */
    }
    ok = ok && rp_run_quit(run, error);
    if (!ok && error->status != RP_ENVIRONMENT) {
        rp_error_place(error, "%s: %s", run->path.text,
                       rp_word_tick(run->session->ticks - 1, cli->runtime->game.tick_rate).text);
    }
    return ok;
}

static rp_status run(rp_cli *cli, rp_error *error) {
    const uint64_t seed = cli->request.number[RP_OPTION_SEED];
    const uint32_t ticks = (uint32_t)cli->request.number[RP_OPTION_TICKS];
    rp_run_plan plan = {rp_start_params_new(cli->runtime, seed),
                        .folder = cli->request.text[RP_OPTION_OUTPUT]};
    bool made_folder = false;
    if (!rp_request_apply_settings(&cli->request, cli->runtime, &plan.params, error) ||
        !rp_cli_claim_folder(cli, &made_folder, error)) {
        return error->status;
    }
    const bool has_shortcut = rp_input_at_start(cli->runtime, &plan.params).shortcuts_given != 0;
    const uint32_t round = has_shortcut ? SHORTCUT_SECONDS * cli->runtime->game.tick_rate : ticks;
    uint32_t demos = 0;
    bool ok = true;
    for (uint32_t done = 0; ok && done < ticks; done += round) {
        rp_input_generator generator =
            rp_input_generator_new(cli->runtime, plan.params.seed, plan.params.given);
        rp_run *fuzzed = rp_run_new(cli->runtime, &plan);
        fuzzed->demos = demos;
        ok = play(cli, fuzzed, &generator, ticks - done < round ? ticks - done : round, error);
        demos = fuzzed->demos;
        if (!ok && error->status == RP_ENVIRONMENT && !fuzzed->unplaced) {
            rp_remove(fuzzed->path.text);
        }
        rp_run_free(fuzzed);
        rp_start_params_reseed(&plan.params, rp_seed_derive(plan.params.seed, "round"));
    }
    if (ok) {
        rp_say(cli, "no failure in %u ticks; %s has the %u demo%s", ticks, plan.folder, demos,
               rp_plural(demos));
    }
    return rp_status_of(ok, error);
}

const rp_command rp_fuzz_command = {
    .name = "fuzz",
    .usage = "-o DIR",
    .operands = RP_NO_OPERAND,
    .options = RP_WITH(SEED) | RP_WITH(TICKS) | RP_WITH(SET),
    .required = RP_WITH(OUTPUT),
    .summary = "Play generated input with every invariant checked, and keep the demos",
    .details =
        "It stops at the first failure, which is then in the last demo: hand that to shrink.",
    .example = "-o out --seed 7 --ticks 100000",
    .keeps_demos = true,
    .run = run,
};
