/* Holigor's damezumari player. */

#include "player.h"

enum { MOST_STONES_RISKED = 5 };

static int choose(struct turn *turn)
{
    int point;

    FOR_EACH_POINT (turn->board, point)
        if (is_sensible(turn, point)) {
            const struct outcome outcome = move_outcome(turn->board, turn->colour, point);

            if (outcome.liberties > 1 || outcome.stones <= MOST_STONES_RISKED)
                turn->score[point] = 1;
        }
    return best_move(turn);
}

const struct player_kind damezumari_player = {
    "damezumari", "random, but never puts more than 5 of its stones in atari", choose, NULL, NULL,
};
