/* Gomer's Kilkenny. */

#include "gomer.h"

enum { JUICY_LIBERTIES = 2 };

static int is_juicy(const struct board *board, int head)
{
    return count_liberties(board, head, JUICY_LIBERTIES + 1) <= JUICY_LIBERTIES;
}

static void attack_juicy_string(struct turn *turn, const struct survey *survey)
{
    attack_weakest(turn, survey, CAREFUL, is_juicy);
}

static void attack_any_string(struct turn *turn, const struct survey *survey)
{
    attack_weakest(turn, survey, CAREFUL, NULL);
}

static int choose(struct turn *turn)
{
    static tactic *const tactics[] = {
        take_star_point,
        take_biggest_capture,
        attack_juicy_string,
        defend_weak_string,
        attack_any_string,
        play_at_random,
        NULL,
    };

    return follow_tactics(turn, tactics);
}

const struct player_kind kilkenny_player = {
    "kilkenny", "captures, gives atari, defends, and then attacks any string", choose, NULL, NULL,
};
