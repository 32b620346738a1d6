#include "burrow/game.h"

#include <reprise/main.h>

int main(int argc, char **argv) {
    return rp_main(&burrow, argc, argv);
}
