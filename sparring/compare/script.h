/* Commands as data, so that a run can be repeated and shortened.
 *
 * Throughout this folder the board is upside down: a point's row is the number in its vertex. So
 * a step means the same vertex on a board of any size, and may name one that lies off the board. */

#ifndef SCRIPT_H
#define SCRIPT_H

#include "../../brown.h"
#include "../outside/vertex.h"

#include <stddef.h>

/* Those from DO_GENMOVE on may be left out of a run. */
enum verb {
    DO_BOARDSIZE,
    DO_CLEAR_BOARD,
    DO_KOMI,
    DO_PLAY,
    DO_GENMOVE,
    DO_REG_GENMOVE,
    DO_UNDO,
    DO_FIXED_HANDICAP,
    DO_PLACE_FREE_HANDICAP,
    DO_SET_FREE_HANDICAP,
    DO_FINAL_SCORE,
    DO_FINAL_STATUS_LIST,
    VERBS
};

/* Up to a NULL. */
extern const char *const verb_names[];

enum { MOST_STEP_POINTS = 9, STEP_TEXT_SIZE = 80 };

struct step {
    enum verb verb;
    short colour;
    short number;                   /* a size, twice a komi, a count of stones, or a status */
    short points[MOST_STEP_POINTS]; /* of play or set_free_handicap, or what genmove chose */
    short was_refused;
    const char *remark; /* what the reply told of the engine's rules, or NULL */
};

/* It starts as all zeros, and free(steps) ends it. */
struct script {
    struct step *steps;
    size_t length, room;
};

struct step make_step(enum verb verb, int colour, int number);
struct step make_play(int colour, int point);

/* Both return the text. */
const char *format_step(char text[STEP_TEXT_SIZE], const struct step *step);
const char *name_point(char text[VERTEX_SIZE], int point);

/* As read_vertex, and from an upright point to ours. */
int read_point(const char **text, int size);
int turn_over(int size, int point);

void append_step(struct script *script, struct step step);

/* Appends the steps of another script from `first` up to `end`. */
void append_steps(struct script *script, const struct script *other, size_t first, size_t end);
void copy_script(struct script *script, const struct script *other);

/* Whether the engine chooses any move or stone, so that two runs may differ. */
int leaves_choices(const struct script *script);

#endif
