/* Gomer's Kilgore. */

#include "gomer.h"

static void attack(struct turn *turn, const struct survey *survey)
{
    attack_weakest(turn, survey, HEEDLESS, NULL);
}

static int choose(struct turn *turn)
{
    static tactic *const tactics[] = {take_star_point, attack, play_at_random, NULL};

    return follow_tactics(turn, tactics);
}

const struct player_kind kilgore_player = {
    "kilgore", "attacks the weakest string, heedless of its own safety", choose, NULL, NULL,
};
