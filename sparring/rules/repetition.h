/* Ko and superko: the one filter on what any player may play. */

#ifndef REPETITION_H
#define REPETITION_H

#include "../../brown.h"

/* Positional superko bans a return to any earlier arrangement of stones; situational, only to one
 * that the same colour was to move from. */
enum ko_rule { KO_SIMPLE, KO_POSITIONAL, KO_SITUATIONAL };

extern const char *const ko_rule_names[];

/* Marks the points that are legal, no suicide, and no repetition of a position in the record. */
void find_allowed_moves(const struct game *game, int colour, enum ko_rule rule,
                        unsigned char allowed[GRID_POINTS]);

/* Returns NULL if that filter allows the move, or else the reason, such as "is suicide". */
const char *find_move_fault(const struct game *game, int colour, int point, enum ko_rule rule);

#endif
