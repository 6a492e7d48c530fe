/* Counting a game by area or by territory, with compensation for handicap stones. */

#ifndef COUNTING_H
#define COUNTING_H

#include "conditions.h"

int stone_count(const struct board *board);

/* Black's stones before White's first move, set up or played, if there are two or more, and White
 * did not answer with several stones in a row. */
int handicap_stones(const struct game *game);

/* The declared handicap, or else those stones. */
int handicap_of(const struct game *game, const struct conditions *conditions);

/* The opponent of the last mover. Before any move it is White after a handicap, and else Black. */
int colour_to_move(const struct game *game);

/* Black's lead before komi, given each stone's status. Writes each point's owner, as board_area
 * does. */
long count_game(const struct game *game, const struct conditions *conditions,
                const unsigned char status[GRID_POINTS], unsigned char owner[GRID_POINTS]);

/* The komi under which a count by area would name the same winner as the real count. */
double komi_by_area(const struct game *game, const struct conditions *conditions, int to_move);

#endif
