/* Manners: any player can be made to pass, keep out of territory and resign as a person would. */

#ifndef MANNERS_H
#define MANNERS_H

#include "../rules/turn.h"

/* Returns the move that `choose` picks, or what the turn's conditions ask for in its place. */
int choose_with_manners(struct turn *turn, int (*choose)(struct turn *turn));

#endif
