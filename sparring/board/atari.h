/* Quick answers about strings with one or two liberties: rescues, races and ladders. */

#ifndef ATARI_H
#define ATARI_H

#include "liberties.h"

/* board_last_liberty, without the call where the count rules an atari out: a lone stone touches a
 * liberty once, and a string four times at most. */
#define LAST_LIBERTY(board, stone)                                                                 \
    (PACKED_COUNT(PACKED_LIBERTIES(board, stone)) >                                                \
             ((board)->next_stone[stone] == (stone) ? 1U : 4U)                                     \
         ? NO_POINT                                                                                \
         : board_last_liberty(board, stone))

/* A short list of moves. What does not fit is dropped. */
enum { MOST_SUGGESTIONS = 24 };

struct suggestions {
    int count;
    int points[MOST_SUGGESTIONS];
};

void suggest(struct suggestions *suggestions, int point);

/* Writes the string's liberties and returns 1 if it has exactly two. For speed it overlooks a
 * string whose stones touch them more than five times. */
int has_two_liberties(const struct board *board, int stone, int liberties[2]);

/* Suggests the captures and the extension that get a string out of atari. */
void suggest_rescues(const struct board *board, int stone, struct suggestions *suggestions);

/* For a string of either colour with two liberties, suggests those that it would gain by. */
void suggest_liberty_fight(const struct board *board, int colour, int stone,
                           struct suggestions *suggestions);

/* Whether a string in atari, to move, dies however far it runs. */
int is_caught_in_ladder(const struct board *board, int stone);

/* How many more ataris such a string meets as it runs, before it gets away. */
enum { NO_ESCAPE = -1 };
int ataris_before_escape(const struct board *board, int stone);

/* Suggests the ataris that catch a string with two liberties in a ladder. */
void suggest_ladders(const struct board *board, int stone, struct suggestions *suggestions);

#endif
