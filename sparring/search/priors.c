/* The kinds of knowledge follow Petr Baudis's Pachi and Michi. */

#include "priors.h"
#include "../board/atari.h"
#include "../board/contact.h"
#include "../board/eyes.h"
#include "../board/outcome.h"

#include <stdlib.h>
#include <string.h>

/* In imaginary rollouts, won or lost. They were tuned in 9x9 games against itself. */
enum {
    EVEN = 7,   /* of each, for every move */
    FIGHT = 10, /* twice that for more than one stone, and half for a string with two liberties */
    GOOD_SHAPE = 12,
    OPEN_SPACE = 12, /* for the third line and up, and against those below */
    SELF_ATARI = 15,
    HOPELESS_RUN = 15,
    FIRST_LINE = 8,
    SECOND_LINE = 3,
    PASSING = 25
};

enum { FARTHEST = 3 };

/* One more than the distance from the last move, with each string taken as one point; or 0 beyond
 * the farthest. */
static void measure_closeness(const struct board *board, int last_move,
                              unsigned char steps[GRID_POINTS])
{
    int queue[MAX_POINTS], count = 0, i, side;

    memset(steps, 0, GRID_POINTS);
    if (!IS_STONE(board, last_move))
        return;
    i = last_move;
    do {
        queue[count++] = i;
        steps[i] = 1;
    } while ((i = board->next_stone[i]) != last_move);
    for (i = 0; i < count && steps[queue[i]] <= FARTHEST; i++)
        for (side = 0; side < 4; side++) {
            const int first = NEIGHBOUR(queue[i], side);
            int point = first;

            if (board->colour[first] == EDGE || steps[first])
                continue;
            do {
                queue[count++] = point;
                steps[point] = (unsigned char)(steps[queue[i]] + 1);
            } while (IS_STONE(board, first) && (point = board->next_stone[point]) != first);
        }
}

/* Suggests the moves that attack or defend a string, and returns their weight. */
static int weigh_string(const struct board *board, int colour, int stone, struct suggestions *moves)
{
    const int liberty = board_last_liberty(board, stone), is_own = board->colour[stone] == colour;
    const int weight = board->next_stone[stone] == stone ? FIGHT : 2 * FIGHT;

    if (liberty == NO_POINT) {
        if (!is_own)
            suggest_ladders(board, stone, moves);
        if (moves->count > 0)
            return weight;
        suggest_liberty_fight(board, colour, stone, moves);
        return weight / 2;
    }
    if (is_own && !is_caught_in_ladder(board, stone)) {
        suggest_rescues(board, stone, moves);
        return weight;
    }
    suggest(moves, liberty);
    return is_own ? -HOPELESS_RUN : weight;
}

/* Each point gets the highest weight that any string gives it. */
static void weigh_fights(const struct board *board, int colour, int urgency[GRID_POINTS])
{
    struct suggestions moves;
    int stone;

    memset(urgency, 0, GRID_POINTS * sizeof *urgency);
    moves.count = 0;
    FOR_EACH_POINT (board, stone)
        if (IS_HEAD(board, stone)) {
            const int weight = weigh_string(board, colour, stone, &moves);

            for (; moves.count > 0; moves.count--) {
                int *const known = &urgency[moves.points[moves.count - 1]];

                *known = *known == 0 || weight > *known ? weight : *known;
            }
        }
}

/* Whether no stone lies within three steps. */
static int is_in_open_space(const struct board *board, int point)
{
    int down, across;

    for (down = -3; down <= 3; down++)
        for (across = abs(down) - 3; across <= 3 - abs(down); across++)
            if (point + POINT(across, down) > 0 && point + POINT(across, down) < GRID_POINTS &&
                IS_STONE(board, point + POINT(across, down)))
                return 0;
    return 1;
}

static int line_weight(const struct board *board, int point)
{
    const int line = line_of(board->size, point);
    const int usual = line == 1 ? -FIRST_LINE : line == 2 ? -SECOND_LINE : 0;

    if (line <= 4 && COLOURS_AROUND(board, point) == EMPTY && is_in_open_space(board, point))
        return usual + (line <= 2 ? -OPEN_SPACE : OPEN_SPACE);
    return usual;
}

static void believe(struct prior *prior, int weight)
{
    prior->wins += weight > 0 ? weight : 0;
    prior->losses += weight < 0 ? -weight : 0;
}

int list_priors(const struct rollout *rollout, const struct good_shapes *shapes,
                struct prior priors[MAX_POINTS + 1])
{
    static const int closeness[FARTHEST + 2] = {0, 0, 8, 7, 3};
    const struct board *const board = &rollout->board;
    const int colour = rollout->colour;
    unsigned char steps[GRID_POINTS];
    int urgency[GRID_POINTS], point, count = 0;

    measure_closeness(board, rollout->last_move, steps);
    weigh_fights(board, colour, urgency);
    FOR_EACH_POINT (board, point)
        if (board->colour[point] == EMPTY && is_playable(board, colour, point)) {
            struct prior *const prior = &priors[count++];
            const unsigned code = shape_at(board, colour, point);

            prior->point = point;
            prior->wins = prior->losses = EVEN;
            believe(prior, closeness[steps[point]]);
            believe(prior, GOOD_SHAPE * IS_GOOD_SHAPE(shapes, code));
            believe(prior, is_self_atari(board, colour, point) ? -SELF_ATARI : urgency[point]);
            believe(prior, line_weight(board, point));
        }
    priors[count].point = PASS;
    priors[count].wins = EVEN;
    priors[count].losses = EVEN + PASSING;
    return count + 1;
}
