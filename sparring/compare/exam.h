/* Sends steps to the engine, follows them on our board, and judges the replies. Any sequence of
 * steps can be judged, so the games and the shrinker need not foresee what will happen. */

#ifndef EXAM_H
#define EXAM_H

#include "../base/program.h"
#include "../outside/outside.h"
#include "rule_sets.h"
#include "script.h"

/* Those before FIRST_PLAIN_FAULT are replies that some rule set explains one by one, but none
 * together. They are in the order of the questions. */
enum fault_kind {
    NO_FAULT,
    MIXES_SUICIDE_RULES,
    MIXES_KO_RULES,
    MIXES_COUNTING,
    REFUSES_LEGAL_MOVE,
    PLAYS_ON_STONE,
    PLAYS_OFF_BOARD,
    CHOOSES_NO_MOVE,
    CHOOSES_STONE,
    CHOOSES_KO,
    CHOOSES_SUICIDE,
    UNDOES_NOTHING,
    REFUSES_UNDO,
    REFUSES_SETUP,
    MISPLACES_HANDICAP,
    MISCOUNTS,
    MISJUDGES_STONES,
    BREAKS_DOWN,
    HANGS
};
#define FIRST_PLAIN_FAULT REFUSES_LEGAL_MOVE

enum { FAULT_TEXT_SIZE = 200 };

struct fault {
    enum fault_kind kind;
    size_t step;        /* in the log */
    struct board board; /* before that step; of size 0 if it is not known */
    int point;          /* to mark in a diagram, or NO_POINT */
    int distractions;   /* dead stones in a count, of which shrinking must not make more */
    char expected[FAULT_TEXT_SIZE], got[FAULT_TEXT_SIZE];
    char reason[ERROR_SIZE]; /* whole sentences, or empty */
};

/* The rules of Go end a game at two passes and make turns alternate, though GTP does neither. The
 * first such move decides whether the engine accepts them. */
enum habit { HABIT_UNKNOWN, HABIT_ACCEPTS, HABIT_REFUSES, HABIT_AVOIDED };

struct coverage {
    long commands, moves, captures[5], joins[5]; /* the last two by the number of strings */
    long kos, suicides, repetitions, chosen_suicides, stale_scores;
    long asked[VERBS], judged[VERBS]; /* a resignation or a declined score is not judged */
    long dead_seen[2];                /* left on, and taken off */
    int largest_capture, longest_game, deepest_undo, undo_limit;
    long seconds[VERBS], longest_wait; /* for replies, by a clock that ticks once a second */
};

#define RAISE_TO(most, value) ((most) = (value) > (most) ? (value) : (most))

enum { DEAD_UNTOLD = -1 };

struct exam {
    struct outside *engine;
    double timeout; /* as the user gave it */
    struct script log;
    struct fault fault;          /* a plain one, which ends the exam */
    struct fault first_mix;      /* which does not, since a plain fault would tell more */
    unsigned answers[QUESTIONS]; /* those still open */
    enum habit out_of_turn, after_two_passes;
    int may_have_nz_rules; /* New Zealand's, which alone allow the suicide of a single stone */
    struct fingerprint last_scored;
    double last_score;
    struct coverage coverage;

    /* The engine's state, as far as the specification determines it. */
    int size, knows_board, knows_komi, has_suicide;
    int undos;      /* since the last move */
    int lists_dead; /* whether final_status_list called the hopeless stones dead, or DEAD_UNTOLD */
    struct history history;
    size_t changed_by[GRID_POINTS]; /* the step that last changed each point */
};

/* Forgets all but the engine's habits and the coverage. */
void exam_reset(struct exam *exam);

/* Returns whether the engine accepted the step. After a plain fault it does nothing. Where turns
 * must alternate, the other colour passes first if need be. */
int exam_take(struct exam *exam, struct step step);

/* ---- For the judges of the several commands, whose step is the last of the log ---- */

/* Records a plain fault. The caller may go on to write its reason. */
struct fault *find_fault(struct exam *exam, enum fault_kind kind, int point, const char *expected);
void weigh_evidence(struct exam *exam, struct evidence evidence, int point);

/* Notes that the latest step changed the points where the board differs from these colours. */
void note_changes(struct exam *exam, const unsigned char before[GRID_POINTS]);

void judge_play(struct exam *exam, const struct step *step);
void judge_choice(struct exam *exam, struct step *step);
void judge_undo(struct exam *exam, const struct step *step);
void judge_score(struct exam *exam, const struct step *step);
void judge_status_list(struct exam *exam, const struct step *step);

#endif
