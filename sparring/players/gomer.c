#include "gomer.h"
#include "../board/benson.h"
#include "../board/territory.h"
#include "../reading/jiyu.h"

#include <string.h>

/* Scales a count of stones or liberties to less than 1. A power of two never rounds. */
#define TIE_BREAK (1.0 / 1024)

static void take_survey(const struct turn *turn, struct survey *survey)
{
    unsigned char owner[GRID_POINTS];
    int point;

    memset(survey, 0, sizeof *survey);
    benson_life(turn->board, survey->life);
    find_territory(turn->board, owner);
    FOR_EACH_POINT (turn->board, point)
        if (turn->allowed[point]) {
            const struct outcome outcome = move_outcome(turn->board, turn->colour, point);

            survey->outcome[point] = outcome;
            survey->is_reasonable[point] =
                outcome.captured > 0 ||
                (outcome.liberties >= 2 && owner[point] != turn->colour && !survey->life[point]);
        }
}

int follow_tactics(struct turn *turn, tactic *const tactics[])
{
    struct survey survey;
    int move = PASS;

    take_survey(turn, &survey);
    for (; *tactics && move == PASS; tactics++) {
        (*tactics)(turn, &survey);
        move = best_move(turn);
    }
    return move;
}

static void raise_score(struct turn *turn, int point, double score)
{
    if (score > turn->score[point])
        turn->score[point] = score;
}

void take_star_point(struct turn *turn, const struct survey *survey)
{
    const int size = turn->board->size;
    const int line = size >= 13 ? 4 : size >= 5 ? 3 : (size + 1) / 2;
    const int point = POINT(size + 1 - line, line);

    if (board_is_empty(turn->board) && survey->is_reasonable[point])
        turn->score[point] = 1;
}

void take_biggest_capture(struct turn *turn, const struct survey *survey)
{
    int point;

    FOR_EACH_POINT (turn->board, point)
        if (survey->outcome[point].captured > 0)
            turn->score[point] = survey->outcome[point].captured;
}

static void attack_string(struct turn *turn, const struct survey *survey, enum care care, int head)
{
    int liberties[MAX_POINTS];
    const int count = string_liberties(turn->board, head, MAX_POINTS, liberties);
    const double weakness = TIE_BREAK * string_size(turn->board, head) - count;
    int i;

    for (i = 0; i < count; i++) {
        const int kept = survey->outcome[liberties[i]].liberties;

        if (care == HEEDLESS && kept > 0)
            raise_score(turn, liberties[i], weakness);
        else if (kept > 1)
            raise_score(turn, liberties[i], weakness + TIE_BREAK * TIE_BREAK * kept);
    }
}

void attack_weakest(struct turn *turn, const struct survey *survey, enum care care,
                    target_test *is_target)
{
    const struct board *const board = turn->board;
    const int enemy = OPPONENT(turn->colour);
    int head;

    FOR_EACH_POINT (board, head)
        if (IS_HEAD(board, head) && board->colour[head] == enemy && survey->life[head] != enemy &&
            (!is_target || is_target(board, head)))
            attack_string(turn, survey, care, head);
}

void defend_weak_string(struct turn *turn, const struct survey *survey)
{
    const struct board *const board = turn->board;
    int liberties[3];
    int head, i;

    FOR_EACH_POINT (board, head)
        if (IS_HEAD(board, head) && board->colour[head] == turn->colour &&
            survey->life[head] != turn->colour) {
            const int count = string_liberties(board, head, 3, liberties);

            /* Only an atari is worth a move in its own territory, which may cost it an eye. */
            for (i = 0; i < count && count < 3; i++)
                if (survey->outcome[liberties[i]].liberties > count &&
                    (count == 1 || survey->is_reasonable[liberties[i]]))
                    raise_score(turn, liberties[i], TIE_BREAK * string_size(board, head) - count);
        }
}

void gain_most_jiyu(struct turn *turn, const struct survey *survey)
{
    long worth[GRID_POINTS];
    int point;

    FOR_EACH_POINT (turn->board, point)
        if (survey->is_reasonable[point]) {
            struct board after = *turn->board;
            long jiyu;

            board_play(&after, turn->colour, point);
            jiyu = jiyu_map(&after, worth);
            turn->score[point] = (double)(turn->colour == BLACK ? jiyu : -jiyu) / JIYU_STONE;
        }
}

void play_at_random(struct turn *turn, const struct survey *survey)
{
    int point;

    FOR_EACH_POINT (turn->board, point)
        if (survey->is_reasonable[point])
            turn->score[point] = 0;
}
