#include "analysis.h"
#include "../base/stopwatch.h"
#include "../board/territory.h"
#include "../playout/playout.h"
#include "../rules/counting.h"

#include <stddef.h>

/* The first line gets this many, the second half as many, and so on. GUIs colour a move by its
 * visits, so the player's own order shows. */
enum { FIRST_LINE_PLAYOUTS = 400 };

/* Sabaki graphs the highest win rate in a report, and that of a line with few visits is mostly
 * luck. So a side line needs this many, and this share of the first line's. */
enum { FEWEST_VISITS = 50 };
#define LEAST_SHARE_OF_VISITS 0.2

static int has_enough_visits(const struct analysis *analysis, long visits)
{
    return analysis->count == 0 ||
           (visits >= FEWEST_VISITS && visits >= LEAST_SHARE_OF_VISITS * analysis->lines[0].visits);
}

static void take_lines(struct analysis *analysis, const struct turn *turn, long wanted)
{
    const struct line *line;

    analysis->count = 0;
    for (line = turn->lines; line < turn->lines + turn->line_count; line++)
        if (!is_avoided(&turn->conditions, line->moves[0]) &&
            (analysis->count < wanted || has_enough_visits(analysis, line->visits)))
            analysis->lines[analysis->count++] = *line;
}

/* It has a generator of its own, so that a display does not change the next move. */
static void try_move(struct line *line, const struct turn *turn, int point, long playouts)
{
    const double komi = komi_by_area(turn->game, &turn->conditions, turn->colour);
    struct board after = *turn->board;
    struct playout playout;
    struct rng rng;

    rng_seed(&rng, (unsigned long)point + 1);
    board_play(&after, turn->colour, point);
    playout_prepare(&playout, &after);
    line->moves[0] = point;
    line->length = 1;
    line->win_rate = line->lead = 0;
    for (line->visits = 0; line->visits < playouts; line->visits++) {
        double lead;

        playout_run(&playout, OPPONENT(turn->colour), playout_limit(after.size), &rng, NULL);
        lead = (count_played_out(&playout.end, NULL) - komi) * (turn->colour == BLACK ? 1 : -1);
        line->win_rate += lead > 0 ? 1 : lead == 0 ? 0.5 : 0;
        line->lead += lead;
    }
    line->win_rate /= (double)playouts;
    line->lead /= (double)playouts;
}

/* The allowed move with the highest score that has no line yet, or PASS. */
static int next_best(const struct analysis *analysis, const struct turn *turn)
{
    unsigned char has_line[GRID_POINTS] = {0};
    int i, point, best = PASS;

    for (i = 0; i < analysis->count; i++)
        has_line[analysis->lines[i].moves[0]] = 1;
    FOR_EACH_POINT (turn->board, point)
        if (turn->allowed[point] && !has_line[point] &&
            (best == PASS || turn->score[point] > turn->score[best]))
            best = point;
    return best;
}

/* Under a clock the playouts get a tenth of the move's time. Whole lines are tried at once, so with
 * little time there are none. */
static int has_time(const struct turn *turn, double start)
{
    const double share = 0.1, seconds_for_a_line = 0.05;

    return turn->conditions.time.wall_ticks == 0 ||
           cpu_seconds() - start + seconds_for_a_line < share * turn->conditions.time.cpu_seconds;
}

void complete_analysis(struct analysis *analysis, const struct turn *turn, int choice, long wanted)
{
    const double start = cpu_seconds();
    int has_lines;

    take_lines(analysis, turn, wanted);
    has_lines = analysis->count > 0;
    if (!has_lines && has_time(turn, start)) {
        try_move(&analysis->lines[0], turn, choice == RESIGN ? next_best(analysis, turn) : choice,
                 FIRST_LINE_PLAYOUTS);
        analysis->count = 1;
    }
    while (analysis->count > 0 && has_time(turn, start)) {
        const int point = next_best(analysis, turn);
        long playouts = FIRST_LINE_PLAYOUTS / (analysis->count + 1) + 1;
        const int is_favoured = !has_lines && has_enough_visits(analysis, playouts) &&
                                turn->score[point] > NO_SCORE / 2;

        if (point == PASS || !(is_favoured || analysis->count < wanted))
            break;
        if (playouts > analysis->lines[analysis->count - 1].visits)
            playouts = analysis->lines[analysis->count - 1].visits;
        try_move(&analysis->lines[analysis->count++], turn, point, playouts > 0 ? playouts : 1);
    }
}
