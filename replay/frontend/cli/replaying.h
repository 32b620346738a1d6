/* What `state`, `shot`, `hashes` and `frames` share: replaying a demo from its start to some ticks.
 */
#pragma once

#include "cli/command.h"
#include "playback/compare.h"

typedef bool rp_tick_visitor(const rp_cli *cli, void *context, rp_playback *playback,
                             const rp_hashes *hashes, rp_error *error);

/* Calls `visit` on each tick that was asked for, once its outputs on those channels are made. Warns
 * once if the state strays from the recording. */
rp_status rp_cli_replay(rp_cli *cli, rp_channels channels, rp_tick_visitor *visit, void *context,
                        rp_error *error);
