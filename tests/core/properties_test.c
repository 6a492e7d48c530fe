/* Seeded random games on every size, checked against the naive board. */

#include "../lib/check.h"
#include "../lib/diagram.h"
#include "../lib/naive.h"

#include <string.h>

enum { LONGEST_WALK = 2000 };

static struct game game;
static struct rng rng;

static int below(int bound)
{
    return (int)(rng_next(&rng) % (unsigned long)bound);
}

static int any_point(int size)
{
    const int column = 1 + below(size);

    return POINT(column, 1 + below(size));
}

static void start(struct naive *naive, int size)
{
    board_clear(&game.board, size);
    game_forget_moves(&game);
    naive_clear(naive, size);
}

static int margin(const struct board *board)
{
    unsigned char status[GRID_POINTS], owner[GRID_POINTS];

    board_judge(board, status);
    return board_area(board, status, owner);
}

static void check_same_position(const struct board *board, const struct naive *naive)
{
    CHECK(memcmp(board->colour, naive->colour, sizeof naive->colour) == 0);
    CHECK_EQUAL(board->ko_point, naive->ko_point);
}

/* Everything that the board derives from its stones. */
static void check_thoroughly(const struct board *board, const struct naive *naive, int colour)
{
    int candidates[GRID_POINTS], point, liberty = NO_POINT;
    const int count = naive_candidates(naive, colour, candidates);
    struct rng used = rng, expected = rng;

    CHECK_EQUAL(brown_move(board, colour, &used),
                count ? candidates[rng_next(&expected) % (unsigned long)count] : PASS);
    CHECK_EQUAL(rng_next(&used), rng_next(&expected));
    CHECK_EQUAL(margin(board), naive_margin(naive));
    for (point = 0; point < GRID_POINTS; point++) {
        const int liberties = IS_STONE(naive, point) ? naive_liberties(naive, point, &liberty) : 0;

        CHECK_EQUAL(board_is_legal(board, colour, point), naive_is_legal(naive, colour, point));
        CHECK_EQUAL(board_is_suicide(board, colour, point),
                    naive->colour[point] == EMPTY && naive_is_suicide(naive, colour, point));
        CHECK_EQUAL(board_is_eye(board, colour, point),
                    naive->colour[point] == EMPTY && naive_is_eye(naive, colour, point));
        CHECK_EQUAL(board_count_liberties(board, point), liberties);
        if (IS_STONE(naive, point))
            CHECK_EQUAL(board_last_liberty(board, point), liberties == 1 ? liberty : NO_POINT);
    }
}

static void check_try(const struct naive *before, const struct naive *after, int colour, int point)
{
    struct board tried = game.board;
    const int played = board_try(&tried, colour, point);

    CHECK_EQUAL(played,
                naive_is_legal(before, colour, point) && !naive_is_suicide(before, colour, point));
    if (played)
        check_same_position(&tried, after);
    else
        CHECK(memcmp(tried.liberties, game.board.liberties, sizeof tried.liberties) == 0);
}

static int is_enclosed_last_liberty(const struct board *board, int point)
{
    int side;

    if (board->colour[point] != EMPTY || (COLOURS_AROUND(board, point) & EMPTY))
        return 0;
    for (side = 0; side < 4; side++)
        if (board_last_liberty(board, NEIGHBOUR(point, side)) == point)
            return 1;
    return 0;
}

/* The game's cache holds what the plain scan finds, and gives the same move. */
static void check_kept_candidates(int colour)
{
    struct rng one = rng, other = rng;
    int in_row[STRIDE] = {0}, point;

    for (point = 0; point < POINT(0, game.board.size + 1); point++) {
        const int is_candidate = brown_is_candidate(&game.board, colour, point);

        CHECK_EQUAL((game.candidates.colours[point] & colour) != 0, is_candidate);
        CHECK_EQUAL(game.candidates.beside_atari[point],
                    is_enclosed_last_liberty(&game.board, point));
        in_row[ROW(point)] += is_candidate;
    }
    CHECK(memcmp(game.candidates.in_row[colour], in_row, sizeof in_row) == 0);
    CHECK_EQUAL(game_brown_move(&game, colour, &one), brown_move(&game.board, colour, &other));
    CHECK_EQUAL(rng_next(&one), rng_next(&other));
}

static void any_moves_and_undos_agree_with_the_naive_board(void)
{
    static struct naive line[LONGEST_WALK + 1];
    long suicides = 0, ko_bans = 0;
    int size, step;

    for (size = MIN_SIZE; size <= MAX_SIZE; size++) {
        struct naive *now = line;

        start(now, size);
        for (step = 0; step < LONGEST_WALK; step++) {
            const int colour = BLACK + below(2), kind = below(16);
            const int point = kind == 0                   ? PASS
                              : kind % 2 && now->ko_point ? now->ko_point
                              : kind < 8                  ? any_point(size)
                                                          : brown_move(&game.board, colour, &rng);

            if (kind == 15) {
                CHECK_EQUAL(game_undo(&game), now > line);
                now -= now > line;
            } else if (point == PASS || now->colour[point] == EMPTY) {
                now[1] = now[0];
                naive_play(&now[1], colour, point);
                if (point != PASS)
                    check_try(&now[0], &now[1], colour, point);
                if (naive_is_legal(now, colour, point)) {
                    game_play(&game, colour, point);
                    now++;
                    suicides += point != PASS && now->colour[point] == EMPTY;
                } else {
                    ko_bans++;
                }
            }
            check_same_position(&game.board, now);
            check_kept_candidates(colour);
            if (below(1 + size * size / 8) == 0)
                check_thoroughly(&game.board, now, BLACK + below(2));
        }
    }
    CHECK(suicides > 100 && ko_bans > 10);
}

static void every_finished_game_is_scored_as_an_area_count_scores_it(void)
{
    struct naive naive;
    int size, games, moves, passes, finished = 0;

    for (size = MIN_SIZE; size <= MAX_SIZE; size++)
        for (games = 0; games < (size <= 9 ? 50 : 3); games++) {
            start(&naive, size);
            for (moves = passes = 0; passes < 2 && moves < LONGEST_WALK; moves++) {
                const int colour = BLACK + moves % 2;
                const int point = brown_move(&game.board, colour, &rng);

                game_play(&game, colour, point);
                naive_play(&naive, colour, point);
                passes = point == PASS ? passes + 1 : 0;
            }
            finished += passes == 2;
            CHECK_EQUAL(margin(&game.board), naive_margin(&naive));
        }
    CHECK(finished > 400);
}

static void every_candidate_is_as_likely_as_another(void)
{
    const char *const diagram = "- X - X ."
                                "X X X X O"
                                ". . O O O"
                                ". . O - O"
                                ". . O O -";
    enum { CANDIDATES = 7, EXPECTED = 4000 };
    static int chosen[GRID_POINTS];
    double chi_square = 0;
    int i;

    draw(&game.board, diagram);
    for (i = 0; i < CANDIDATES * EXPECTED; i++)
        chosen[brown_move(&game.board, BLACK, &rng)]++;
    for (i = 0; i < GRID_POINTS; i++)
        if (mark_at(diagram, i) == '.')
            chi_square += (double)(chosen[i] - EXPECTED) * (chosen[i] - EXPECTED) / EXPECTED;
        else
            CHECK_EQUAL(chosen[i], 0);
    CHECK(chi_square < 22.5); /* exceeded once in 1,000, at 6 degrees of freedom */
}

static void undo_reaches_ten_thousand_moves_back_wherever_the_ring_stands(void)
{
    enum { MOST = 2 * HISTORY_MOVES + 1 };
    static const int lengths[] = {10000, HISTORY_MOVES, HISTORY_MOVES + 1, MOST - 2, MOST};
    static struct naive line[MOST + 1];
    int i, length;

    for (i = 0; i < 5; i++) {
        start(line, 4);
        for (length = 0; length < lengths[i]; length++) {
            const int colour = BLACK + below(2), point = any_point(4);
            const int move = naive_is_legal(&line[length], colour, point) ? point : PASS;

            line[length + 1] = line[length];
            naive_play(&line[length + 1], colour, move);
            game_play(&game, colour, move);
        }
        while (game_undo(&game))
            check_same_position(&game.board, &line[--length]);
        CHECK(lengths[i] - length >= 10000);
    }
}

static void the_generator_gives_glibcs_numbers(void)
{
    struct rng seeded;

    rng_seed(&seeded, 1);
    CHECK_EQUAL(rng_next(&seeded), 1804289383L);
    CHECK_EQUAL(rng_next(&seeded), 846930886L);
    CHECK_EQUAL(rng_next(&seeded), 1681692777L);
}

int main(void)
{
    rng_seed(&rng, 2004);
    RUN(any_moves_and_undos_agree_with_the_naive_board);
    RUN(every_finished_game_is_scored_as_an_area_count_scores_it);
    RUN(every_candidate_is_as_likely_as_another);
    RUN(undo_reaches_ten_thousand_moves_back_wherever_the_ring_stands);
    RUN(the_generator_gives_glibcs_numbers);
    return finish();
}
