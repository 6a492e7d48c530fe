/* Gomer's Terry. */

#include "gomer.h"

static int choose(struct turn *turn)
{
    static tactic *const tactics[] = {take_star_point, gain_most_jiyu, NULL};

    return follow_tactics(turn, tactics);
}

const struct player_kind terry_player = {
    "terry", "the move that leaves it the most room, measured as Jiyu", choose, NULL, NULL,
};
