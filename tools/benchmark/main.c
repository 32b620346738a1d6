/* reprise-probe NAME [OPERAND]...: takes one measurement for tools/bench. */
#include "benchmark/probes.h"
#include "drivers/drivers.h"
#include "format/asset_packs.h"
#include "game/game.h"

static const struct {
    const char *name;
    int32_t least_operands;
    probe *run;
} probes[] = {
    {"floor", 0, probe_floor},         {"scenes", 1, probe_scenes}, {"blank", 1, probe_blank},
    {"recording", 2, probe_recording}, {"seek", 2, probe_seek},     {"undrawn", 2, record_undrawn},
    {"busy", 1, record_busy},
};

/* As the window does, so that no tick is charged for it. The start-up measure has that cost. */
static bool load_packs(rp_runtime *runtime, rp_error *error) {
    rp_packs_load_installed(runtime, RP_LOAD_AT_ONCE, NULL);
    if (runtime->missing_packs != 0) {
        return RP_FAIL(error, RP_BAD_INPUT, "an asset pack did not load");
    }
    return true;
}

static bool run_probe(rp_runtime *runtime, int argc, char **argv, rp_error *error) {
    for (size_t i = 0; i < sizeof probes / sizeof probes[0]; i++) {
        if (argc >= 2 + probes[i].least_operands && strcmp(argv[1], probes[i].name) == 0) {
            return load_packs(runtime, error) && probes[i].run(runtime, argv + 2, error);
        }
    }
    return RP_FAIL(error, RP_USAGE, "this program is a part of tools/bench; run that");
}

int main(int argc, char **argv) {
    rp_error error;
    rp_runtime *runtime = rp_runtime_new(&night_owl, &error);
    const bool done = runtime != NULL && run_probe(runtime, argc, argv, &error);
    rp_runtime_free(runtime);
    if (!done) {
        fprintf(stderr, "error: %s\n", error.message);
    }
    return done ? RP_OK : (int)error.status;
}
