/* The rules, Brown's candidates and scoring, as diagrams. */

#include "../lib/check.h"
#include "../lib/diagram.h"

static struct board board;

/* Draws the diagram and plays on its mark 'a'. */
static void play_a(int colour, const char *diagram)
{
    draw(&board, diagram);
    CHECK(board_is_legal(&board, colour, marked(diagram, 'a')));
    board_play(&board, colour, marked(diagram, 'a'));
}

static void a_move_captures_every_string_it_smothers(void)
{
    play_a(BLACK, "O O a O X"
                  "X X O X ."
                  ". . X . ."
                  ". . . . ."
                  ". . . . .");
    CHECK(shows(&board, ". . X . X"
                        "X X . X ."
                        ". . X . ."
                        ". . . . ."
                        ". . . . ."));
    CHECK_EQUAL(board.prisoners[WHITE], 4);
}

static void a_string_touched_on_every_side_is_captured_once(void)
{
    play_a(WHITE, "X X X"
                  "X a X"
                  "X X X");
    CHECK(shows(&board, ". . ."
                        ". O ."
                        ". . ."));
    CHECK_EQUAL(board.prisoners[BLACK], 8);
}

static void suicide_is_played_but_not_tried(void)
{
    const char *const diagram = "O a X"
                                "X X ."
                                ". . .";

    draw(&board, diagram);
    CHECK(!board_try(&board, WHITE, marked(diagram, 'a')));
    CHECK(shows(&board, diagram));
    play_a(WHITE, diagram);
    CHECK(shows(&board, ". . X"
                        "X X ."
                        ". . ."));
    CHECK_EQUAL(board.prisoners[WHITE], 2);
}

static void ko_bans_one_colour_for_one_move(void)
{
    const int recapture = POINT(2, 2);

    play_a(BLACK, ". X O ."
                  "X O a O"
                  ". X O ."
                  ". . . .");
    CHECK(!board_is_legal(&board, WHITE, recapture));
    CHECK(!board_try(&board, WHITE, recapture));
    CHECK(board_is_legal(&board, BLACK, recapture));
    board_play(&board, BLACK, PASS);
    CHECK(board_is_legal(&board, WHITE, recapture));
}

static void a_snapback_is_no_ko(void)
{
    play_a(BLACK, "O a X O"
                  "X O O O"
                  ". . . ."
                  ". . . .");
    CHECK(board_is_legal(&board, WHITE, POINT(1, 1)));
}

static void taking_two_stones_is_no_ko(void)
{
    play_a(BLACK, "O O a O"
                  "X X O ."
                  ". . . ."
                  ". . . .");
    CHECK(board_is_legal(&board, WHITE, POINT(2, 1)));
}

static void setup_stones_capture_nothing(void)
{
    draw(&board, "O X ."
                 "X . ."
                 ". . .");
    CHECK_EQUAL(board.colour[POINT(1, 1)], WHITE);
}

static void two_liberties_around_their_mean_are_not_atari(void)
{
    const char *const diagram = "X X X O ."
                                ". O . O ."
                                "O O O O ."
                                "O a X X O"
                                ". O O O .";

    draw(&board, diagram);
    CHECK_EQUAL(board_last_liberty(&board, POINT(1, 1)), NO_POINT);
    CHECK_EQUAL(board_last_liberty(&board, POINT(4, 4)), marked(diagram, 'a'));
}

static void a_liberty_that_two_stones_share_counts_once(void)
{
    draw(&board, ". . . ."
                 ". X X O"
                 "O X . ."
                 ". . . .");
    CHECK_EQUAL(board_count_liberties(&board, POINT(2, 2)), 5);
    CHECK_EQUAL(board_count_liberties(&board, POINT(4, 2)), 2);
    CHECK_EQUAL(board_count_liberties(&board, POINT(1, 1)), 0);
}

static void a_capture_is_no_suicide(void)
{
    draw(&board, ". O ."
                 "X O ."
                 "O . .");
    CHECK(board_is_suicide(&board, BLACK, POINT(1, 1)));
    CHECK(!board_is_suicide(&board, WHITE, POINT(1, 1)));
    CHECK(!board_is_suicide(&board, BLACK, PASS));
}

static void an_eye_turns_false_when_a_neighbour_is_in_atari(void)
{
    const char *const diagram = "a X b X c"
                                "X X X O O"
                                ". . . . ."
                                ". . . . ."
                                ". . . . .";

    draw(&board, diagram);
    CHECK(board_is_eye(&board, BLACK, marked(diagram, 'a')));
    CHECK(board_is_eye(&board, BLACK, marked(diagram, 'b')));
    CHECK(!board_is_eye(&board, WHITE, marked(diagram, 'a')));
    board_play(&board, WHITE, marked(diagram, 'c'));
    CHECK(board_is_eye(&board, BLACK, marked(diagram, 'a')));
    CHECK(!board_is_eye(&board, BLACK, marked(diagram, 'b')));
}

/* 'b' and 'w' mark the candidates of one colour alone, '-' those of neither, and '.' of both. */
static void check_candidates(const char *diagram)
{
    int point;

    draw(&board, diagram);
    for (point = 0; point < GRID_POINTS; point++)
        if (board.colour[point] == EMPTY) {
            const int mark = mark_at(diagram, point);

            CHECK_EQUAL(brown_is_candidate(&board, BLACK, point), mark == '.' || mark == 'b');
            CHECK_EQUAL(brown_is_candidate(&board, WHITE, point), mark == '.' || mark == 'w');
        }
}

static void safe_eyes_are_left_alone(void)
{
    check_candidates("- X - X ."
                     "X X X X O"
                     ". . O O O"
                     ". . O - O"
                     ". . O O -");
}

static void a_false_eye_is_filled_or_taken_once_in_atari(void)
{
    check_candidates(". X O ."
                     "X O O ."
                     "X . . ."
                     ". . . .");
}

static void a_last_eye_is_the_enemys_alone(void)
{
    check_candidates("w X O ."
                     "X X O ."
                     "O O O ."
                     ". . . .");
}

static int margin(const char *diagram)
{
    unsigned char status[GRID_POINTS], owner[GRID_POINTS];

    draw(&board, diagram);
    board_judge(&board, status);
    return board_area(&board, status, owner);
}

static void a_region_counts_if_one_colour_alone_touches_it(void)
{
    CHECK_EQUAL(margin(". . . ."), 0);
    CHECK_EQUAL(margin(". . X O ."
                       ". . X O ."
                       ". . X O ."
                       ". . X O ."
                       ". . X O ."),
                5);
    CHECK_EQUAL(margin(". X . O ."
                       ". X . O ."
                       ". X . O ."
                       ". X . O ."
                       ". X X O ."),
                1);
}

static void stones_in_atari_die_only_once_the_game_is_played_out(void)
{
    CHECK_EQUAL(margin(". O ."
                       "O . O"
                       "X X X"),
                -9);
    CHECK_EQUAL(margin(". . ."
                       "O . O"
                       "X X X"),
                1);
}

int main(void)
{
    RUN(a_move_captures_every_string_it_smothers);
    RUN(a_string_touched_on_every_side_is_captured_once);
    RUN(suicide_is_played_but_not_tried);
    RUN(ko_bans_one_colour_for_one_move);
    RUN(a_snapback_is_no_ko);
    RUN(taking_two_stones_is_no_ko);
    RUN(setup_stones_capture_nothing);
    RUN(two_liberties_around_their_mean_are_not_atari);
    RUN(a_liberty_that_two_stones_share_counts_once);
    RUN(a_capture_is_no_suicide);
    RUN(an_eye_turns_false_when_a_neighbour_is_in_atari);
    RUN(safe_eyes_are_left_alone);
    RUN(a_false_eye_is_filled_or_taken_once_in_atari);
    RUN(a_last_eye_is_the_enemys_alone);
    RUN(a_region_counts_if_one_colour_alone_touches_it);
    RUN(stones_in_atari_die_only_once_the_game_is_played_out);
    return finish();
}
