/* What the levels share with the tree player. */

#ifndef TREE_H
#define TREE_H

#include "player.h"

/* The move of a search with at most so many playouts and bytes. The turn's memory is a database. */
int searched_move(struct turn *turn, long playouts, size_t memory);

#endif
