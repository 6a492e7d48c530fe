/* What the levels share with the tree player. */

#ifndef TREE_H
#define TREE_H

#include "../search/search.h"
#include "player.h"

/* The memory of such a player, with the weights at this path or, for NULL, those built in. */
struct searcher *start_searcher(const char *patterns, char error[ERROR_SIZE]);
void stop_searcher(void *memory);

/* The move of a search with at most so many playouts and bytes. */
int searched_move(struct turn *turn, long playouts, size_t memory);

#endif
