/* Sends steps to the engine, follows them on our board, and judges the replies. It can judge any
 * sequence of steps, and leaves out those that the run avoids. So neither the games nor the
 * shrinker need foresee what will happen. */

#ifndef CHECKER_H
#define CHECKER_H

#include "../external/external.h"
#include "diagram.h"
#include "scores.h"

struct coverage {
    long commands, moves, captures[5], joins[5]; /* the last two by the number of strings */
    long kos, suicides, repetitions, chosen_suicides;
    long judged[VERBS]; /* which a resignation or a declined score is not */
    int largest_capture, longest_game, deepest_undo, undo_limit;
    long seconds_choosing, seconds_scoring; /* by a clock that ticks once a second */
};

enum { SIZE_UNTRIED, SIZE_WORKS, SIZE_REFUSED, SIZE_FAILS };

struct checker {
    struct external_engine *engine;
    double timeout; /* as the user gave it */
    long longest_wait;
    double seconds_hung;
    struct coverage coverage;

    /* What the engine is known to accept, and how the run steps past its faults. */
    int spelling;
    unsigned char sizes[MAX_SIZE + 1];
    struct layout layouts[MAX_SIZE + 1];
    unsigned long avoided;                /* features */
    unsigned long accepted, refused;      /* of OUT_OF_TURN and AFTER_TWO_PASSES */
    unsigned long ignored;                /* kinds of fault, which only end the game */
    long most_per_game, most_per_process; /* commands, or 0 for no limit */
    int may_have_nz_rules; /* New Zealand's, which alone allow the suicide of a single stone */

    /* Since the last reset. */
    struct script log;
    enum external_status status;   /* of the latest step */
    struct fault fault;            /* which ends the checking */
    struct fault mixes[QUESTIONS]; /* which do not, since another fault would tell more */
    unsigned answers[QUESTIONS];   /* those still open */
    struct scoring scoring;
    unsigned long has_refused; /* verbs */

    /* The engine's state, as far as the specification determines it. */
    int size, knows_board, knows_komi, has_suicide;
    int undos;                /* since the last move */
    long in_game, in_process; /* how many commands it has had, apart from those that set up */
    struct history history;
    size_t changed_by[GRID_POINTS]; /* the step that last changed each point */
};

/* Begins a new log. It restarts the engine if asked or if it has ended, and returns whether it
 * runs. A replay may hang the engine, so `is_replay` waits little longer than any reply so far. */
int checker_reset(struct checker *checker, int restarts, int is_replay);

/* Returns whether the engine accepted the step. It sends nothing after a fault, or if the step has
 * a feature that is avoided. Where turns must alternate, the other colour passes first. */
int checker_send(struct checker *checker, struct step step);

/* Whether neither illegal moves nor diagrams can show a board of this size. */
int is_blind(const struct checker *checker, int size);

/* Completes a fault with the latest step, its reply and the board. */
void checker_describe(const struct checker *checker, struct fault *fault);

#endif
