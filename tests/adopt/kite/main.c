/* The variable KITE chooses the kind of kite: "noisy", a fault, or both. MOD names a source. */
#include "kite/kite.h"

#include <reprise/main.h>

#include <stdlib.h>
#include <string.h>

int main(int argc, char **argv) {
    static const char *const faults[] = {"sound", "heavy",   "forgetful",
                                         "lossy", "cramped", "shady"};
    const char *kind = getenv("KITE");
    kind = kind != NULL ? kind : "";
    for (size_t fault = 0; fault < sizeof faults / sizeof faults[0]; fault++) {
        kite_has_fault = strstr(kind, faults[fault]) != NULL ? (kite_fault)fault : kite_has_fault;
    }
    rp_game game = kite_game(strstr(kind, "noisy") != NULL);
    const char *mod = getenv("MOD");
    const rp_source sources[] = {{"mod", mod, mod, mod != NULL ? strlen(mod) : 0}, {0}};
    game.sources = mod != NULL ? sources : NULL;
    return rp_main(&game, argc, argv);
}
