/* What defines each of Gomer's simple players. */

#include "../lib/asking.h"
#include "../lib/check.h"

extern const struct player_kind randy_player, kilgore_player, kilkenny_player, kilmer_player,
    terry_player, kilroy_player;

static void randy_keeps_out_of_atari_and_its_own_territory(void)
{
    CHECK(never_plays_a(&randy_player, BLACK,
                        "a a X . ."
                        "a a X . ."
                        "X X X . ."
                        ". . . . ."
                        ". . . O a"));
}

static void randy_keeps_out_of_the_eyes_of_the_living(void)
{
    CHECK(never_plays_a(&randy_player, BLACK,
                        "a a a O a"
                        "O O O O O"
                        ". . . . ."
                        ". . X . ."
                        ". . . . ."));
}

static void randy_plays_anywhere_else(void)
{
    const char *const diagram = "a b c"
                                "d X e"
                                "f O g";
    int mark;

    for (mark = 'a'; mark <= 'e'; mark++)
        CHECK(times_on(&randy_player, BLACK, diagram, mark, 100) >= 10);
}

static void randy_captures_even_in_its_own_eye_and_then_passes(void)
{
    CHECK(always_plays_a(&randy_player, BLACK,
                         "O a X"
                         "X X X"
                         ". X ."));
    CHECK_EQUAL(answer(&randy_player, BLACK, ". X X  X X X  . X .", 1), PASS);
}

static int opening(const struct player_kind *kind, int size)
{
    char diagram[MAX_POINTS + 1] = "";

    memset(diagram, '.', (size_t)(size * size));
    return answer(kind, BLACK, diagram, 1);
}

static void all_but_randy_open_on_the_upper_right_star_point(void)
{
    const struct player_kind *const kinds[] = {&kilgore_player, &kilkenny_player, &kilmer_player,
                                               &terry_player};
    int i;

    for (i = 0; i < 4; i++) {
        CHECK_EQUAL(opening(kinds[i], 19), POINT(16, 4));
        CHECK_EQUAL(opening(kinds[i], 13), POINT(10, 4));
        CHECK_EQUAL(opening(kinds[i], 12), POINT(10, 3));
        CHECK_EQUAL(opening(kinds[i], 3), POINT(2, 2));
        CHECK_EQUAL(opening(kinds[i], 2), POINT(2, 1));
    }
}

static void none_takes_the_open_board_for_its_territory(void)
{
    const struct player_kind *const kinds[] = {&randy_player,  &kilgore_player, &kilkenny_player,
                                               &kilmer_player, &terry_player,   &kilroy_player};
    const char *const one_stone = ". . . . . . ."
                                  ". . . . . . ."
                                  ". . . . X . ."
                                  ". . . . . . ."
                                  ". . . . . . ."
                                  ". . . . . . ."
                                  ". . . . . . .";
    const char *const one_corner = ". . X a a a a"
                                   ". . X a a a a"
                                   "X X X a a a a"
                                   "a a a a a a a"
                                   "a a a a a a a"
                                   "a a a a a a a"
                                   "a a a a a a a";
    int i;

    for (i = 0; i < 6; i++) {
        CHECK(answer(kinds[i], BLACK, one_stone, 1) != PASS);
        CHECK_EQUAL(times_on(kinds[i], BLACK, one_corner, 'a', 3), 3);
    }
}

static void kilgore_attacks_the_fewest_liberties_then_the_most_stones(void)
{
    CHECK(always_plays_a(&kilgore_player, BLACK,
                         "O a . . ."
                         "a . . . ."
                         ". . . . ."
                         ". . O O O"
                         ". . . . ."));
    CHECK(always_plays_a(&kilgore_player, BLACK,
                         "O . . . ."
                         ". . . . ."
                         ". . . . ."
                         ". . . X a"
                         ". . a O O"));
}

static void kilgore_walks_into_atari_and_kilkenny_does_not(void)
{
    const char *const diagram = "O a O . ."
                                ". . O . ."
                                ". . . . ."
                                ". . . . ."
                                ". . . . .";

    CHECK(times_on(&kilgore_player, BLACK, diagram, 'a', 40) >= 10);
    CHECK(never_plays_a(&kilkenny_player, BLACK, diagram));
}

static void none_attacks_the_unconditionally_alive(void)
{
    const char *const diagram = ". O . O X . ."
                                "O O O O X . ."
                                ". X X X X . ."
                                ". . . . a . ."
                                ". . . a O a ."
                                ". . . . a . ."
                                ". . . . . . .";

    CHECK(always_plays_a(&kilgore_player, BLACK, diagram));
    CHECK(always_plays_a(&kilkenny_player, BLACK, diagram));
    CHECK(always_plays_a(&kilmer_player, BLACK, diagram));
}

static void kilkenny_and_kilmer_take_the_biggest_capture(void)
{
    /* Two stones at once beat either stone, though no string is larger than another. */
    const char *const diagram = "O a O X ."
                                "X . X . ."
                                ". . . . ."
                                ". . . . X"
                                ". . . . O";

    CHECK(always_plays_a(&kilkenny_player, BLACK, diagram));
    CHECK(always_plays_a(&kilmer_player, BLACK, diagram));
}

static void kilkenny_attacks_from_where_it_keeps_most_liberties(void)
{
    CHECK(always_plays_a(&kilkenny_player, BLACK,
                         "O . . . ."
                         "a . . . ."
                         "X . . . ."
                         ". . . . ."
                         ". . . . ."));
}

static void with_nothing_to_attack_kilkenny_answers_atari_first(void)
{
    CHECK(always_plays_a(&kilkenny_player, BLACK,
                         ". O . O . O ."
                         "O O O O O O O"
                         "X O . . O X X"
                         "a . . . . . ."
                         ". . . . . . ."
                         ". . . . . . ."
                         ". . . . . . ."));
}

static void kilkenny_saves_its_stones_before_it_attacks_a_wall(void)
{
    CHECK(always_plays_a(&kilkenny_player, BLACK,
                         ". . . . . . ."
                         ". . O O O . ."
                         ". . O X O . ."
                         ". . O X O . ."
                         ". . . a . . ."
                         ". . . . . . ."
                         ". . . . . . ."));
}

static void then_it_lifts_its_largest_string_from_two_liberties(void)
{
    CHECK(always_plays_a(&kilkenny_player, BLACK,
                         ". O . O . O ."
                         "O O O O O O O"
                         "X . . . O X X"
                         ". . . . . a a"
                         ". . . . . . ."
                         ". . . . . . ."
                         ". . . . . . ."));
}

static void kilmer_defends_where_kilkenny_attacks_a_stronger_string(void)
{
    const char *const diagram = ". . . . ."
                                ". . . . ."
                                ". . . . ."
                                "a b . . ."
                                "X O b . .";

    CHECK(always_plays_a(&kilmer_player, BLACK, diagram));
    CHECK_EQUAL(times_on(&kilkenny_player, BLACK, diagram, 'b', 20), 20);
}

static void kilmer_leaves_a_stone_that_it_does_not_touch(void)
{
    const char *const diagram = ". . . . . . ."
                                ". . . . . . ."
                                ". . . . . . ."
                                ". . . . . . ."
                                ". . . . . . ."
                                "a . . . . . ."
                                "O a . . . . .";

    CHECK(always_plays_a(&kilkenny_player, BLACK, diagram));
    CHECK_EQUAL(times_on(&kilmer_player, BLACK, diagram, 'a', 20), 0);
}

static void kilmer_cuts_strings_too_strong_to_attack(void)
{
    CHECK(always_plays_a(&kilmer_player, BLACK,
                         ". . . . . . ."
                         ". O O a O O ."
                         ". . . . . . ."
                         ". . . . . . ."
                         ". . . . . . ."
                         ". . . . . . ."
                         ". . . . . . ."));
}

static void terry_takes_the_open_space_and_kilmer_falls_back_on_it(void)
{
    const char *const diagram = ". . . . . . ."
                                "X X X X X X X"
                                "O O O O O O O"
                                ". . . . . . ."
                                ". . . . . . ."
                                ". . a . a . ."
                                ". . . . . . .";

    CHECK(always_plays_a(&terry_player, BLACK, diagram));
    CHECK(always_plays_a(&kilmer_player, BLACK, diagram));
}

int main(void)
{
    RUN(randy_keeps_out_of_atari_and_its_own_territory);
    RUN(randy_keeps_out_of_the_eyes_of_the_living);
    RUN(randy_plays_anywhere_else);
    RUN(randy_captures_even_in_its_own_eye_and_then_passes);
    RUN(all_but_randy_open_on_the_upper_right_star_point);
    RUN(none_takes_the_open_board_for_its_territory);
    RUN(kilgore_attacks_the_fewest_liberties_then_the_most_stones);
    RUN(kilgore_walks_into_atari_and_kilkenny_does_not);
    RUN(none_attacks_the_unconditionally_alive);
    RUN(kilkenny_and_kilmer_take_the_biggest_capture);
    RUN(kilkenny_attacks_from_where_it_keeps_most_liberties);
    RUN(with_nothing_to_attack_kilkenny_answers_atari_first);
    RUN(kilkenny_saves_its_stones_before_it_attacks_a_wall);
    RUN(then_it_lifts_its_largest_string_from_two_liberties);
    RUN(kilmer_defends_where_kilkenny_attacks_a_stronger_string);
    RUN(kilmer_leaves_a_stone_that_it_does_not_touch);
    RUN(kilmer_cuts_strings_too_strong_to_attack);
    RUN(terry_takes_the_open_space_and_kilmer_falls_back_on_it);
    return finish();
}
