#include "instinct.h"
#include "../board/eyes.h"
#include "../board/territory.h"
#include "priors.h"

/* It looks at the points so near the last move, at fights, and at about so many others. */
enum { NEARBY = 3, SAMPLED_POINTS = 24 };

/* Lists the allowed moves that do no plain harm, and returns their number. */
static int list_harmless_moves(const struct turn *turn, struct prior moves[MAX_POINTS])
{
    const struct board *const board = turn->board;
    unsigned char owner[GRID_POINTS];
    int point, count = 0, colours = 0;

    count_all_alive(board, owner);
    FOR_EACH_POINT (board, point)
        colours |= board->colour[point];
    FOR_EACH_POINT (board, point) {
        /* While only one colour has played, the whole board looks like its territory. */
        const int is_territory = owner[point] && (colours & BLACK) && (colours & WHITE);

        if (turn->allowed[point] && is_playable(board, turn->colour, point) &&
            !is_self_atari(board, turn->colour, point) &&
            (!is_territory || !(COLOURS_AROUND(board, point) & EMPTY)))
            moves[count++].point = point;
    }
    return count;
}

int hurried_move(struct turn *turn, const struct knowledge *knowledge)
{
    struct line *const line = turn->lines;
    struct prior moves[MAX_POINTS];
    struct scene scene;
    const int count = list_harmless_moves(turn, moves);
    const int stride = count / SAMPLED_POINTS + 1, offset = random_below(turn->rng, stride);
    int recent[RECENT_MOVES], i, kept = 0;

    list_recent_moves(turn->game, recent);
    set_scene(&scene, &knowledge->database->disc, turn->board, turn->colour, recent);
    for (i = 0; i < count; i++)
        if (i % stride == offset || scene.reading[moves[i].point] ||
            distance(moves[i].point, turn->last_move) <= NEARBY)
            moves[kept++] = moves[i];
    weigh_priors(knowledge->database, &scene, moves, kept);
    for (i = 0; i < kept; i++)
        turn->score[moves[i].point] = 100 * moves[i].chance;

    turn->line_count = line->length = 1;
    line->visits = 0;
    line->win_rate = 0.5;
    line->lead = 0;
    return line->moves[0] = best_move(turn);
}
