/* Gomer's Randy. */

#include "gomer.h"

static int choose(struct turn *turn)
{
    static tactic *const tactics[] = {play_at_random, NULL};

    return follow_tactics(turn, tactics);
}

const struct player_kind randy_player = {
    "randy", "plays at random, but not into atari, its own territory or sure eyes", choose, NULL,
    NULL,
};
