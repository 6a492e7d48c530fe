/* The players that judge a move by one rule: Gunnar Farneback's Brown, and four of Holigor's. */

#include "player.h"

enum { MOST_STONES_RISKED = 5 };

/* Under simple ko it plays the very moves of the brown program. */
static int choose_brown(struct turn *turn)
{
    int point;

    FOR_EACH_POINT (turn->board, point)
        if (turn->allowed[point] && brown_is_candidate(turn->board, turn->colour, point))
            turn->score[point] = 1;
    return best_move(turn);
}

const struct player_kind brown_player = {
    "brown", "random, but spares small eyes: the move of brown itself", choose_brown, NULL, NULL,
};

static int choose_random(struct turn *turn)
{
    int point;

    FOR_EACH_POINT (turn->board, point)
        if (is_sensible(turn, point))
            turn->score[point] = 1;
    return best_move(turn);
}

const struct player_kind random_player = {
    "random", "random, but never fills a one-point eye of its own", choose_random, NULL, NULL,
};

static int choose_damezumari(struct turn *turn)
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
    "damezumari",
    "random, but never puts more than 5 of its stones in atari",
    choose_damezumari,
    NULL,
    NULL,
};

static int choose_eater(struct turn *turn)
{
    int point;

    FOR_EACH_POINT (turn->board, point)
        if (is_sensible(turn, point))
            turn->score[point] = move_outcome(turn->board, turn->colour, point).captured;
    return best_move(turn);
}

const struct player_kind eater_player = {
    "eater", "takes the biggest capture, and otherwise plays at random", choose_eater, NULL, NULL,
};

static int choose_crawler(struct turn *turn)
{
    int point;

    FOR_EACH_POINT (turn->board, point)
        if (is_sensible(turn, point)) {
            const struct outcome outcome = move_outcome(turn->board, turn->colour, point);

            turn->score[point] = outcome.liberties + 2 * outcome.captured;
        }
    return best_move(turn);
}

const struct player_kind crawler_player = {
    "crawler",      "most liberties for its string, plus twice the stones captured",
    choose_crawler, NULL,
    NULL,
};
