#include "game/game.h"

#include <reprise/main.h>

int main(int argc, char **argv) {
    return rp_main(&night_owl, argc, argv);
}
