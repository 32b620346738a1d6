/* A player for the libraries, who plans with the game's own rules and then plays by input alone. */
#pragma once

#include "rig/rig.h"
#include "story/story.h"

/* From a library just entered, fetches the wanted book, the rare book or the ledger and takes the
 * tunnel home. Gives the ticks that it took, or 0 with nothing played if he finds no way. He throws
 * nothing and lights no candle, so some clean heists are beyond him. */
uint32_t burglar_steal(rig *bench, prize wanted, bool clean);
