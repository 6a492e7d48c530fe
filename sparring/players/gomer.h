/* What Gomer's players share. Each is a list of tactics, and plays the first that finds a move. */

#ifndef GOMER_H
#define GOMER_H

#include "../board/contact.h"
#include "player.h"

/* What is known before any tactic is tried. */
struct survey {
    unsigned char life[GRID_POINTS];     /* by Benson */
    struct outcome outcome[GRID_POINTS]; /* of each allowed move; zeros elsewhere */

    /* The captures, and the moves that keep two liberties outside the mover's territory and the
     * eyes of the unconditionally alive. */
    unsigned char is_reasonable[GRID_POINTS];
};

/* Scores the moves that it would play, if there are any. */
typedef void tactic(struct turn *turn, const struct survey *survey);

/* Takes a list that ends in NULL. */
int follow_tactics(struct turn *turn, tactic *const tactics[]);

tactic take_star_point, take_biggest_capture, defend_weak_string, gain_most_jiyu, play_at_random;

/* Scores the liberties of the enemy strings that may die and that pass the test, if there is one:
 * fewest liberties first, then most stones. With care it shuns self-atari, and breaks ties by its
 * own liberties. */
enum care { HEEDLESS, CAREFUL };
typedef int target_test(const struct board *board, int head);
void attack_weakest(struct turn *turn, const struct survey *survey, enum care care,
                    target_test *is_target);

#endif
