/* A program written against version 2.0.0 of brown.h and gtp.h. It uses everything that they
 * declared, and nothing newer, so it must go on passing as it stands. */

#include "../../brown.h"
#include "../../gtp.h"
#include "../lib/check.h"

#include <string.h>

static struct game game;
static struct engine engine;

static void constants_and_points_keep_their_values(void)
{
    CHECK(strncmp(BROWN_VERSION, "2.", 2) == 0);
    CHECK(EDGE == 0 && BLACK == 1 && WHITE == 2 && EMPTY == 4);
    CHECK(OPPONENT(BLACK) == WHITE && OPPONENT(WHITE) == BLACK);
    CHECK(MIN_SIZE == 2 && MAX_SIZE == 25 && STRIDE == 32 && GRID_POINTS == 864);
    CHECK_EQUAL(NO_POINT, 0);
    CHECK_EQUAL(PASS, 0);
    CHECK(ALIVE == 0 && DEAD == 1 && SEKI == 2);
    CHECK(POINT(3, 2) == 67 && COLUMN(67) == 3 && ROW(67) == 2);
    CHECK(NORTH == -32 && WEST == -1 && EAST == 1 && SOUTH == 32);
    CHECK(side_steps[0] == NORTH && side_steps[1] == WEST && side_steps[2] == EAST);
    CHECK_EQUAL(NEIGHBOUR(67, 3), 99);
    CHECK(MAX_SEED == 4294967295UL && RNG_WORDS == 31 && MAX_FIXED_HANDICAP == 9);
    CHECK(ONE_LIBERTY == 0x100000UL && LIBERTY(67) == 0x100043UL);
    CHECK(CHECKPOINT_MOVES == 64 && CHECKPOINTS == 158 && HISTORY_MOVES == 10112);
    CHECK_EQUAL(GTP_SCORE_SIZE, 128);
}

static void the_generator_keeps_its_state_in_the_open(void)
{
    struct rng rng;
    int oldest;

    rng_seed(&rng, 1);
    oldest = rng.oldest;
    CHECK_EQUAL(rng_next(&rng), 1804289383L);
    CHECK_EQUAL(rng.word[oldest] >> 1, 1804289383L);
}

/* X X O
 * a . O    Black is in atari after White at the centre, and White captures at a.
 * . . . */
static void a_board_shows_its_strings_and_captures(void)
{
    const int corner = POINT(1, 1), side = POINT(2, 1), a = POINT(1, 2), centre = POINT(2, 2);
    struct board board, copy;

    board_clear(&board, 3);
    CHECK(board.size == 3 && board_is_empty(&board) && board.colour[POINT(4, 1)] == EDGE);
    board_add_stone(&board, BLACK, corner);
    board_play(&board, BLACK, side);
    board_play(&board, WHITE, POINT(3, 1));
    CHECK(board_try(&board, WHITE, POINT(3, 2)) && !board_is_empty(&board));
    CHECK(IS_STONE(&board, corner) && !IS_STONE(&board, a));
    CHECK_EQUAL(COLOURS_AROUND(&board, centre), BLACK | WHITE | EMPTY);
    CHECK(board.string[corner] == board.string[side]);
    CHECK(board.string[side] == corner || board.string[side] == side);
    CHECK(board.next_stone[corner] == side && board.next_stone[side] == corner);
    CHECK(board.liberties[board.string[side]] == LIBERTY(a) + LIBERTY(centre));
    CHECK_EQUAL(board_last_liberty(&board, side), NO_POINT);
    board_play(&board, WHITE, centre);
    CHECK_EQUAL(board_last_liberty(&board, side), a);
    CHECK_EQUAL(board.last_removed, NO_POINT);
    copy = board;
    board_play(&board, WHITE, a);
    CHECK(board.prisoners[BLACK] == 2 && board.prisoners[WHITE] == 0 && IS_STONE(&copy, side));
    CHECK_EQUAL(board.last_removed + board.next_stone[board.last_removed], corner + side);
    CHECK_EQUAL(board.next_stone[board.next_stone[board.last_removed]], board.last_removed);
}

/* O a O    Black at a starts a ko.
 * X O .
 * . . . */
static void start_ko(void)
{
    board_clear(&game.board, 3);
    board_add_stone(&game.board, WHITE, POINT(1, 1));
    board_add_stone(&game.board, WHITE, POINT(3, 1));
    board_add_stone(&game.board, WHITE, POINT(2, 2));
    board_add_stone(&game.board, BLACK, POINT(1, 2));
    game_forget_moves(&game);
    game_play(&game, BLACK, POINT(2, 1));
}

static void a_game_keeps_its_ko_and_candidates(void)
{
    const struct candidates *const candidates = &game.candidates;
    const int ko = POINT(1, 1);
    struct rng one, other;
    int i;

    start_ko();
    CHECK(game.board.ko_point == ko && game.board.ko_colour == WHITE);
    CHECK(!board_is_legal(&game.board, WHITE, ko) && !board_try(&game.board, WHITE, ko));
    CHECK(board_is_legal(&game.board, WHITE, PASS) && brown_is_candidate(&game.board, WHITE, ko));
    CHECK(candidates->colours[ko] == (BLACK | WHITE) && candidates->colours[POINT(2, 1)] == 0);
    CHECK(candidates->beside_atari[ko] == 1 && candidates->beside_atari[POINT(3, 2)] == 0);
    CHECK(candidates->in_row[WHITE][1] == 1 && candidates->in_row[BLACK][3] == 3);
    rng_seed(&one, 5);
    other = one;
    for (i = 0; i < 20; i++)
        CHECK_EQUAL(game_brown_move(&game, WHITE, &one), brown_move(&game.board, WHITE, &other));
}

static void a_game_keeps_its_record(void)
{
    struct board before;
    struct move move;

    start_ko();
    game_play(&game, WHITE, PASS);
    move = game_move(&game, 2);
    CHECK(move.colour == BLACK && move.point == POINT(2, 1));
    CHECK(game.length == 2 && game.next_slot == 2 && game.moves[1].point == PASS);
    game_board_before(&game, 2, &before);
    CHECK(before.colour[POINT(1, 1)] == WHITE && game.checkpoints[0].colour[POINT(1, 1)] == WHITE);
    CHECK(game_undo(&game) && game.board.ko_point == POINT(1, 1));
    CHECK(game_undo(&game) && game.length == 0);
    CHECK_EQUAL(game_undo(&game), 0);
}

static void handicap_and_scoring_fill_the_callers_arrays(void)
{
    unsigned char status[GRID_POINTS], owner[GRID_POINTS];
    int points[MAX_FIXED_HANDICAP];

    CHECK(fixed_handicap_points(9, 5, points) && points[4] == POINT(5, 5));
    CHECK(!fixed_handicap_points(8, 5, points));
    start_ko();
    board_judge(&game.board, status);
    CHECK_EQUAL(status[POINT(2, 1)], ALIVE);
    CHECK_EQUAL(board_area(&game.board, status, owner), 1);
    CHECK(owner[POINT(1, 1)] == BLACK && owner[POINT(3, 3)] == 0);
    status[POINT(2, 1)] = status[POINT(1, 2)] = DEAD;
    CHECK_EQUAL(board_area(&game.board, status, owner), -9);
}

static void words_parse_and_scores_format(void)
{
    char score[GTP_SCORE_SIZE];
    unsigned long whole;
    double decimal;

    CHECK(gtp_parse_unsigned("42", 42, &whole) && whole == 42);
    CHECK(!gtp_parse_unsigned("43", 42, &whole));
    CHECK(gtp_parse_float("-2.5", &decimal) && decimal == -2.5);
    CHECK_EQUAL(gtp_column_letter(9), 'J');
    gtp_format_score(score, 5, 7.5);
    CHECK(strcmp(score, "W+2.5") == 0);
}

static void echo(struct gtp *gtp, void *context)
{
    static const char *const choices[] = {"no", "yes", NULL};
    long whole;
    double decimal;
    int colour, point, choice;

    (void)context;
    if (gtp_read_int(gtp, &whole) && gtp_read_float(gtp, &decimal) &&
        gtp_read_colour(gtp, &colour) && gtp_read_vertex(gtp, 9, &point) &&
        gtp_read_choice(gtp, choices, "no or yes", &choice) && gtp_read_end(gtp)) {
        gtp_print(gtp, "%ld %.1f %d %d ", whole, decimal, colour, choice);
        gtp_print_vertex(gtp, 9, point);
    }
}

static void knows(struct gtp *gtp, void *context)
{
    (void)context;
    if (!gtp_has_word(gtp))
        gtp_print_commands(gtp);
    else if (!gtp_knows(gtp, gtp_peek(gtp)))
        gtp_fail(gtp, "no %s", gtp_word(gtp));
}

static void count_and_forward(struct gtp *gtp, void *context)
{
    *(int *)context += gtp_forward(gtp);
}

static void list_all_as_seki(struct gtp *gtp, void *context)
{
    unsigned char status[GRID_POINTS];

    (void)context;
    memset(status, SEKI, sizeof status);
    engine_list_status(gtp, &engine.game.board, status);
}

static void stop(struct gtp *gtp, void *context)
{
    (void)context;
    gtp_quit(gtp);
}

static void check_replies(const struct gtp_table *tables, const char *commands,
                          const char *expected)
{
    FILE *const input = tmpfile(), *const output = tmpfile();
    char replies[512] = "";

    if (CHECK(input && output)) {
        fputs(commands, input);
        rewind(input);
        CHECK(gtp_serve(tables, input, output));
        rewind(output);
        CHECK(fread(replies, 1, sizeof replies - 1, output) > 0);
        if (!CHECK(strcmp(replies, expected) == 0))
            fputs(replies, stdout);
    }
    if (input)
        fclose(input);
    if (output)
        fclose(output);
}

static void a_table_serves_without_an_engine(void)
{
    static const struct gtp_command commands[] = {
        {"echo", echo}, {"knows", knows}, {"stop", stop}, {NULL, NULL}};
    static const struct gtp_table table = {commands, NULL, NULL};
    gtp_handler *const handler = table.commands[0].handler;

    CHECK(handler == echo && strcmp(commands[0].name, "echo") == 0);
    check_replies(&table, "1 echo 3 .5 white j9 yes\nknows\nknows echo\nknows go\nstop\nstop\n",
                  "=1 3 0.5 2 1 J9\n\n= echo\nknows\nstop\n\n= \n\n? no go\n\n= \n\n");
}

static void an_engine_may_be_started_from_uncleared_memory_and_overridden(void)
{
    static const struct gtp_command commands[] = {
        {"play", count_and_forward}, {"final_status_list", list_all_as_seki}, {NULL, NULL}};
    struct gtp_table own, standard;
    int plays = 0;

    own.commands = commands;
    own.context = &plays;
    own.next = &standard;
    standard.commands = engine_commands();
    standard.context = &engine;
    standard.next = NULL;
    memset(&engine, 0x55, sizeof engine);
    engine.scattered_moves = 0;
    engine_start(&engine, 1, 3, 0.5);
    CHECK(engine.game.komi == 0.5 && board_is_empty(&engine.game.board));
    check_replies(&own, "name\nplay b A1\nplay w A1\nfinal_status_list seki\ngenmove w\n",
                  "= Brown\n\n= \n\n? illegal move\n\n= A1\n\n= C1\n\n");
    CHECK_EQUAL(plays, 1);
    CHECK_EQUAL(rng_next(&engine.rng), 846930886L);
}

static void an_engine_may_be_laid_out_by_hand(void)
{
    struct gtp_table table = {NULL, &engine, NULL};

    memset(&engine, 0, sizeof engine);
    rng_seed(&engine.rng, 1);
    board_clear(&engine.game.board, 3);
    game_forget_moves(&engine.game);
    table.commands = engine_commands();
    check_replies(&table, "name\nreg_genmove b\ngenmove b\n", "= Brown\n\n= B3\n\n= B3\n\n");
}

/* It serves the process's own streams, so it runs before anything is printed. */
static void standard_input_is_served_to_its_end(void)
{
    static const struct gtp_table table = {NULL, NULL, NULL};
    unsigned long (*const pick_seed)(const char *) = fresh_seed;

    CHECK(freopen("/dev/null", "r", stdin) != NULL);
    CHECK_EQUAL(engine_serve(&table, "released"), 0);
    CHECK_EQUAL(finish_output("released"), 0);
    (void)pick_seed; /* it writes to standard error: process_test.sh calls it */
}

int main(void)
{
    RUN(standard_input_is_served_to_its_end);
    RUN(constants_and_points_keep_their_values);
    RUN(the_generator_keeps_its_state_in_the_open);
    RUN(a_board_shows_its_strings_and_captures);
    RUN(a_game_keeps_its_ko_and_candidates);
    RUN(a_game_keeps_its_record);
    RUN(handicap_and_scoring_fill_the_callers_arrays);
    RUN(words_parse_and_scores_format);
    RUN(a_table_serves_without_an_engine);
    RUN(an_engine_may_be_started_from_uncleared_memory_and_overridden);
    RUN(an_engine_may_be_laid_out_by_hand);
    return finish();
}
