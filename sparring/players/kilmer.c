/* Gomer's Kilmer. */

#include "../reading/draco.h"
#include "gomer.h"

enum { MOST_TARGET_LIBERTIES = 4 };

static int is_no_stronger_than_its_attackers(const struct board *board, int head)
{
    const int liberties = count_liberties(board, head, MOST_TARGET_LIBERTIES + 1);
    int attackers[MAX_POINTS];
    int count = adjacent_enemies(board, head, attackers);

    /* It starts no fight: a stone that it does not yet touch is no target. */
    if (count == 0)
        return 0;
    while (count-- > 0)
        if (count_liberties(board, attackers[count], liberties) < liberties)
            return 0;
    return liberties <= MOST_TARGET_LIBERTIES;
}

static void attack(struct turn *turn, const struct survey *survey)
{
    attack_weakest(turn, survey, CAREFUL, is_no_stronger_than_its_attackers);
}

static int is_beside_mortal_enemy(const struct turn *turn, const struct survey *survey, int point)
{
    const int enemy = OPPONENT(turn->colour);
    int heads[4];
    int count = strings_beside(turn->board, point, enemy, heads);

    while (count-- > 0)
        if (survey->life[heads[count]] != enemy)
            return 1;
    return 0;
}

static void cut(struct turn *turn, const struct survey *survey)
{
    struct dracos dracos;
    int point;

    find_dracos(turn->board, &dracos);
    FOR_EACH_POINT (turn->board, point)
        if ((dracos.cuts[point] & OPPONENT(turn->colour)) && survey->is_reasonable[point] &&
            is_beside_mortal_enemy(turn, survey, point))
            turn->score[point] = 1;
}

static int choose(struct turn *turn)
{
    static tactic *const tactics[] = {take_star_point,
                                      take_biggest_capture,
                                      attack,
                                      defend_weak_string,
                                      cut,
                                      gain_most_jiyu,
                                      NULL};

    return follow_tactics(turn, tactics);
}

const struct player_kind kilmer_player = {
    "kilmer", "attacks only when ahead in liberties; else defends, cuts or takes room",
    choose,   NULL,
    NULL,
};
