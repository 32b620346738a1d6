#include "check/audit.h"
#include "cli/console.h"

typedef struct subject {
    const char *path;
    rp_verdict *verdicts; /* one a disturbance, from its first result until it is told */
    uint32_t done;
} subject;

typedef struct auditor {
    const rp_cli *cli;
    subject *subjects;
    size_t count, told, failed;
    rp_status status;
} auditor;

static void describe(void *context, size_t job, rp_buffer *input) {
    const auditor *auditing = context;
    const rp_audit_input head = {rp_path_of(auditing->subjects[job / RP_AUDIT_COUNT].path),
                                 (rp_disturbance)(job % RP_AUDIT_COUNT)};
    rp_buffer_add(input, &head, sizeof head);
}

#define BIT(name) (1U << RP_AUDIT_##name)

/* Whether a failure says anything that an earlier one does not. */
static bool is_telling(const rp_verdict *verdicts, rp_disturbance disturbance) {
    static const uint32_t follows_from[RP_AUDIT_COUNT] = {
        [RP_AUDIT_RESTORE] = BIT(REPEAT) | BIT(INVARIANTS),
        [RP_AUDIT_MEMORY] = BIT(REPEAT),
        [RP_AUDIT_NO_DRAW] = BIT(REPEAT),
        [RP_AUDIT_TWO_DRAWS] = BIT(REPEAT),
        [RP_AUDIT_COSMETIC] = BIT(REPEAT),
        [RP_AUDIT_SEEKS] = BIT(SEEKS) - 1,
        [RP_AUDIT_RELAY] = BIT(RELAY) - 1,
    };
    const rp_result replayed = verdicts[RP_AUDIT_REPLAY].result;
    bool telling = verdicts[disturbance].result != RP_RESULT_OK &&
                   (disturbance == RP_AUDIT_REPLAY ||
                    (replayed != RP_RESULT_DAMAGED && replayed != RP_RESULT_CRASHED));
    for (rp_disturbance earlier = 0; earlier < disturbance; earlier++) {
        telling = telling && !((follows_from[disturbance] >> earlier & 1U) != 0 &&
                               rp_result_is_failure(verdicts[earlier].result));
    }
    return telling;
}

static void tell(auditor *auditing, const subject *audited) {
    const rp_cli *cli = auditing->cli;
    bool clean = true;
    for (rp_disturbance disturbance = 0; disturbance < RP_AUDIT_COUNT; disturbance++) {
        const rp_verdict *verdict = &audited->verdicts[disturbance];
        if (!is_telling(audited->verdicts, disturbance)) {
            continue;
        }
        const rp_status status = rp_result_status(verdict->result);
        const rp_audit_note *note = &rp_audit_notes[disturbance];
        rp_say_result(
            cli, rp_result_names[verdict->result], status, "%s [%s]%s", audited->path, note->name,
            verdict->result == RP_RESULT_DIVERGED ? rp_word_format(" %s", note->meaning).text : "");
        rp_say_verdict(cli, verdict);
        auditing->status = rp_status_worse(auditing->status, status);
        clean = false;
    }
    if (clean) {
        rp_say_result(cli, "ok", RP_OK, "%s (%u ticks)", audited->path, audited->verdicts[0].ticks);
    }
    auditing->failed += !clean;
    rp_say_warnings(cli, audited->path, &audited->verdicts[RP_AUDIT_REPLAY].warnings);
}

static void done(void *context, size_t job, const rp_worker_exit *end, void *verdict) {
    auditor *auditing = context;
    subject *audited = &auditing->subjects[job / RP_AUDIT_COUNT];
    if (audited->done++ == 0) {
        audited->verdicts = rp_allocate(RP_AUDIT_COUNT, sizeof(rp_verdict));
    }
    rp_verdict_settle(verdict, end);
    audited->verdicts[job % RP_AUDIT_COUNT] = *(const rp_verdict *)verdict;
    for (; auditing->told < auditing->count &&
           auditing->subjects[auditing->told].done == RP_AUDIT_COUNT;
         auditing->told++) {
        tell(auditing, &auditing->subjects[auditing->told]);
        free(auditing->subjects[auditing->told].verdicts);
    }
    rp_say_progress("auditing: %zu of %zu demos", auditing->told, auditing->count);
}

static rp_status run(rp_cli *cli, rp_error *error) {
    auditor auditing = {cli};
    rp_cli_gather(cli);
    for (const rp_case *found = cli->corpus.cases; found < cli->corpus.cases + cli->corpus.count;
         found++) {
        for (size_t i = 0; i < found->demos.count; i++) {
            RP_PUSH(auditing.subjects, auditing.count)->path = found->demos.items[i];
        }
        rp_error fault;
        if (!rp_case_has_demos(found, &fault)) {
            rp_say_error(cli, &fault);
            auditing.status = rp_status_worse(auditing.status, fault.status);
        }
    }
    const rp_pool pool = {&cli->workers, &rp_audit_job, auditing.count * RP_AUDIT_COUNT,
                          &auditing,     describe,      done};
    const bool ran = rp_pool_run(&pool, error);
    rp_say(cli, "%zu of %zu demos came through every disturbance", auditing.told - auditing.failed,
           auditing.count);
    free(auditing.subjects);
    return ran ? auditing.status : error->status;
}

const rp_command rp_audit_command = {
    .name = "audit",
    .usage = "PATH...",
    .operands = RP_OPERANDS,
    .options = RP_WITH(JOBS),
    .summary = "Find what keeps a game from being deterministic",
    .details =
        "It replays each demo under disturbances that must not matter: a second run, restoring\n"
        "on every tick, other bytes in memory, no drawing or two, another cosmetic seed, seeks,\n"
        "and going on in new processes. It also checks ranges and invariants on every tick.",
    .example = "goldens",
    .packs = RP_PACKS_AT_ONCE,
    .run = run,
};
