/* The reasons that a review gives. In each diagram Black plays 'p', the search prefers 'b', and
 * would answer 'p' with 'r'. A mark that is missing stands for a pass. */

#include "../../sparring/review/reasons.h"
#include "../lib/check.h"
#include "../lib/diagram.h"

#include <string.h>

static int point_of(const char *diagram, int mark)
{
    return strchr(diagram, mark) ? marked(diagram, mark) : PASS;
}

static void expect(enum reason_kind kind, int stones, const char *diagram)
{
    struct board board;
    struct move move;
    struct reason reason;

    draw(&board, diagram);
    move.colour = BLACK;
    move.point = (short)point_of(diagram, 'p');
    reason = explain_move(&board, move, point_of(diagram, 'b'), point_of(diagram, 'r'));
    CHECK_EQUAL(reason.kind, kind);
    CHECK_EQUAL(reason.stones, stones);
}

static void a_ladder_is_lost_unless_a_stone_breaks_it(void)
{
    expect(RUNS_LOST_LADDER, 1,
           ". . . . . . ."
           ". . O . . . ."
           ". O X p . . ."
           ". . O O . . ."
           ". . . . . . ."
           ". . . . . b ."
           ". . . . . . .");
    expect(NO_REASON, 0,
           ". . . . . X ."
           ". . O . . X ."
           ". O X p . . ."
           ". . O O . . ."
           ". . . . . . ."
           ". . . . . b ."
           ". . . . . . .");
}

static void stones_in_atari_count_if_the_better_move_saves_them(void)
{
    expect(LEAVES_IN_ATARI, 2,
           ". O O . ."
           "O X X b ."
           ". O O . ."
           ". . . p ."
           ". . . . .");
    expect(NO_REASON, 0,
           ". O O . ."
           "O X X . ."
           ". O O . ."
           ". b . p ."
           ". . . . .");
}

static void a_capture_is_missed_if_the_better_move_makes_it(void)
{
    expect(MISSES_CAPTURE, 2,
           ". X X . ."
           "X O O b ."
           ". X X . ."
           ". . . p ."
           ". . . . .");
    expect(NO_REASON, 0,
           ". X X . ."
           "X O O . ."
           ". X X . ."
           ". b . p ."
           ". . . . .");
}

static void the_larger_string_gives_the_reason(void)
{
    expect(LEAVES_IN_ATARI, 3,
           ". . . . . . ."
           ". O O . X . ."
           "O X X b O X ."
           "O X O . X . ."
           ". O . . . . ."
           ". . . p . . ."
           ". . . . . . .");
    expect(MISSES_CAPTURE, 3,
           ". . . . . . ."
           ". X X . O . ."
           "X O O b X O ."
           "X O X . O . ."
           ". X . . . . ."
           ". . . p . . ."
           ". . . . . . .");
}

static void a_self_atari_is_named_but_a_snapback_is_not(void)
{
    expect(SELF_ATARI, 2,
           "X p . O ."
           "O O O O ."
           ". . . . ."
           ". . b . ."
           ". . . . .");
    expect(NO_REASON, 0,
           "p r O X ."
           "O O O X ."
           "X X X X ."
           ". . b . ."
           ". . . . .");
}

static void an_atari_that_traps_is_allowed_or_missed(void)
{
    expect(ALLOWS_LADDER, 1,
           ". . . . . . ."
           ". . r . . . ."
           ". O X b . . ."
           ". . O O . . ."
           ". . . . . . ."
           ". p . . . . ."
           ". . . . . . .");
    expect(MISSES_LADDER, 1,
           ". . . . . . ."
           ". . b . . . ."
           ". X O . . . ."
           ". . X X . . ."
           ". . . . . . ."
           ". p . . . . ."
           ". . . . . . .");
}

static void another_atari_that_traps_misses_nothing(void)
{
    expect(NO_REASON, 0,
           ". p O b ."
           ". X X X ."
           ". . . . ."
           ". . . . ."
           ". . . . .");
}

int main(void)
{
    RUN(a_ladder_is_lost_unless_a_stone_breaks_it);
    RUN(stones_in_atari_count_if_the_better_move_saves_them);
    RUN(a_capture_is_missed_if_the_better_move_makes_it);
    RUN(the_larger_string_gives_the_reason);
    RUN(a_self_atari_is_named_but_a_snapback_is_not);
    RUN(an_atari_that_traps_is_allowed_or_missed);
    RUN(another_atari_that_traps_misses_nothing);
    return finish();
}
