/* A shape learner after Holigor's student. Its rule is ours: it counts how often the side that
 * played a shape went on to win. */

#include "../analysis/playout.h"
#include "../analysis/shapes.h"
#include "../analysis/territory.h"
#include "player.h"

#include <stdlib.h>

enum { LESSONS };

static const struct option options[] = {
    {"lessons", 5000, 0, 1000000, WHOLE, "random 9x9 games that it studies at start-up"},
    {NULL, 0, 0, 0, WHOLE, NULL}};

/* The lessons are the same at every start, so that a label names one player. */
enum { LESSON_SIZE = 9, LESSON_SEED = 1, LESSON_MOVES = 400 };

struct tally {
    long wins, plays;
};

static long situation(const struct board *board, int colour, int point, int last_move)
{
    const int touches = last_move != PASS && abs(COLUMN(point) - COLUMN(last_move)) <= 1 &&
                        abs(ROW(point) - ROW(last_move)) <= 1;

    return 2L * canonical_shape(shape_at(board, colour, point)) + touches;
}

/* Counts a move and plays it. */
static void study(struct tally tallies[], struct board *board, struct move move, int last_move,
                  int winner)
{
    if (move.point != PASS) {
        struct tally *const tally = &tallies[situation(board, move.colour, move.point, last_move)];

        tally->plays++;
        tally->wins += move.colour == winner;
    }
    board_play(board, move.colour, move.point);
}

static void take_lesson(struct tally tallies[], struct playout *playout, struct rng *rng)
{
    short points[LESSON_MOVES];
    const int count = playout_run(playout, BLACK, LESSON_MOVES, rng, points);
    const int winner = playout_margin(&playout->end) > 0 ? BLACK : WHITE;
    struct board board = playout->start;
    struct move move;
    int i;

    for (i = 0; i < count; i++) {
        move.colour = i % 2 == 0 ? BLACK : WHITE;
        move.point = points[i];
        study(tallies, &board, move, i > 0 ? points[i - 1] : PASS, winner);
    }
}

static void *start(const double *option, const struct resources *resources, char error[ERROR_SIZE])
{
    struct tally *const tallies = allocate(2 * SHAPE_COUNT, sizeof *tallies);
    struct playout playout;
    struct board board;
    struct rng rng;
    long lesson;

    (void)resources;
    (void)error;
    rng_seed(&rng, LESSON_SEED);
    board_clear(&board, LESSON_SIZE);
    playout_prepare(&playout, &board);
    for (lesson = 0; lesson < (long)option[LESSONS]; lesson++)
        take_lesson(tallies, &playout, &rng);
    return tallies;
}

static void learn(void *memory, const struct game *game)
{
    unsigned char owner[GRID_POINTS];
    const int winner = count_all_alive(&game->board, owner) > game->komi ? BLACK : WHITE;
    struct board board;
    int ago;

    game_board_before(game, game->length, &board);
    for (ago = game->length; ago > 0; ago--)
        study(memory, &board, game_move(game, ago),
              ago < game->length ? game_move(game, ago + 1).point : PASS, winner);
}

static int choose(struct turn *turn)
{
    const struct tally *const tallies = turn->memory;
    int point;

    FOR_EACH_POINT (turn->board, point)
        if (is_sensible(turn, point)) {
            const struct tally tally =
                tallies[situation(turn->board, turn->colour, point, turn->last_move)];

            turn->score[point] = (double)(tally.wins + 10) / (double)(tally.plays + 20);
        }
    return best_move(turn);
}

static const struct memory_care care = {start, free, learn};

const struct player_kind student_player = {"student", "plays the 3x3 shape that has won most often",
                                           choose, options, &care};
