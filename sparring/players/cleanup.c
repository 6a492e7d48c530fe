#include "cleanup.h"
#include "../board/outcome.h"
#include "ending.h"

int touches_dead_enemy(const struct turn *turn, const unsigned char status[GRID_POINTS], int point)
{
    int side;

    for (side = 0; side < 4; side++)
        if (turn->board->colour[NEIGHBOUR(point, side)] == OPPONENT(turn->colour) &&
            status[NEIGHBOUR(point, side)] == DEAD)
            return 1;
    return 0;
}

/* A capture is best; then a safe liberty; then the connection that must come first; then a
 * sacrifice. */
static void rate_attack(struct turn *turn, int point)
{
    struct board after = *turn->board;
    const struct outcome outcome = move_outcome(turn->board, turn->colour, point);
    int approach;

    if (outcome.captured > 0 || outcome.liberties > 1) {
        turn->score[point] = MAX_POINTS * outcome.captured + outcome.liberties;
        return;
    }
    turn->score[point] = -outcome.stones;
    board_play(&after, turn->colour, point);
    approach = board_last_liberty(&after, point);
    if (turn->allowed[approach] && turn->score[approach] < 0 &&
        !is_self_atari(turn->board, turn->colour, approach))
        turn->score[approach] = 0;
}

static int would_break_seki(const struct turn *turn, const unsigned char status[GRID_POINTS],
                            int point)
{
    int heads[4];
    int count = strings_beside(turn->board, point, turn->colour, heads);

    while (count-- > 0)
        if (status[heads[count]] == SEKI)
            return is_self_atari(turn->board, turn->colour, point);
    return 0;
}

int attack_dead_stones(struct turn *turn, const unsigned char status[GRID_POINTS])
{
    int point;

    forget_scores(turn);
    FOR_EACH_POINT (turn->board, point)
        if (turn->allowed[point] && touches_dead_enemy(turn, status, point) &&
            !would_break_seki(turn, status, point))
            rate_attack(turn, point);
    return best_move(turn);
}

int cleanup_move(struct turn *turn)
{
    struct ending ending;

    if (has_time_to_check(turn))
        judge_ending(turn, &ending);
    else
        glance_at_ending(turn, &ending);
    return attack_dead_stones(turn, ending.status);
}
