/* Gomer's Kilkenny. */

#include "gomer.h"

static void attack(struct turn *turn, const struct survey *survey)
{
    attack_weakest(turn, survey, CAREFUL, NULL);
}

static int choose(struct turn *turn)
{
    static tactic *const tactics[] = {take_star_point,    take_biggest_capture, attack,
                                      defend_weak_string, play_at_random,       NULL};

    return follow_tactics(turn, tactics);
}

const struct player_kind kilkenny_player = {
    "kilkenny", "captures, attacks without self-atari, and then defends", choose, NULL, NULL,
};
