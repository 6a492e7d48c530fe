/* Quick answers about ataris, for playouts and priors. */

#ifndef TACTICS_H
#define TACTICS_H

#include "../../brown.h"

/* A short list of moves. What does not fit is dropped. */
enum { MOST_SUGGESTIONS = 24 };

struct suggestions {
    int count;
    int points[MOST_SUGGESTIONS];
};

void suggest(struct suggestions *suggestions, int point);

/* Whether an empty point is legal and one of Brown's candidates. */
int is_playable(const struct board *board, int colour, int point);

/* Whether a move on an empty point leaves its string one liberty or none. A move that captures is
 * taken to be safe, unless it walks into a snapback. */
int is_self_atari(const struct board *board, int colour, int point);

/* Whether the string that a move would make is small and compact enough to kill by being captured:
 * the eye space that it leaves has a vital point. */
int makes_killing_shape(const struct board *board, int colour, int point);

/* The vital point of an eye space of three to five points that the stone helps to enclose, if any.
 */
int vital_point_beside(const struct board *board, int stone);

/* Suggests the captures and the extension that get a string out of atari. */
void suggest_rescues(const struct board *board, int stone, struct suggestions *suggestions);

/* For a string of either colour with two liberties, suggests those that it would gain by. */
void suggest_liberty_fight(const struct board *board, int colour, int stone,
                           struct suggestions *suggestions);

/* Whether a string in atari, to move, dies however far it runs. */
int is_caught_in_ladder(const struct board *board, int stone);

/* Suggests the ataris that catch a string with two liberties in a ladder. */
void suggest_ladders(const struct board *board, int stone, struct suggestions *suggestions);

#endif
