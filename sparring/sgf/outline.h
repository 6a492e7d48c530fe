/* Where the nodes of a game's main line lie in its text, for those who would add to them and leave
 * every other byte alone. */

#ifndef OUTLINE_H
#define OUTLINE_H

#include "sgf_syntax.h"

/* The kinds of property that matter to one who annotates. */
enum {
    HAS_SETUP = 1,
    HAS_LABELS = 2,
    HAS_MOVE_MARK = 4, /* BM, DO, IT or TE, of which a node may have one */
    HAS_HOTSPOT = 8,
    HAS_VALUE = 16,
    HAS_WIN_RATE = 32,
    HAS_SCORE = 64
};

/* A value, from its name or '[' to just after its ']'. It is NULL where the node has none. */
struct span {
    const unsigned char *start, *end;
};

struct outline_node {
    struct span text;           /* from the ';' to the end of its last value */
    const unsigned char *close; /* the ')' of its sequence, or the end of a text that lacks it */
    long depth;
    size_t moves_before, moves_after;
    struct span comment, charset;
    int properties;
};

/* free(nodes) ends it. */
struct outline {
    struct outline_node *nodes;
    size_t count;
    int lacks_final_parenthesis;
};

/* Takes a copy of the scanner as it stood before a good game. */
struct outline outline_game(struct sgf_scanner scanner);

#endif
