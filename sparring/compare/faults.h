/* What can be wrong with a reply. */

#ifndef FAULTS_H
#define FAULTS_H

#include "../../brown.h"
#include "../base/program.h"

/* The worst come first. The three that mix rules are in the order of the questions: they are
 * replies that some rule set explains one by one, but none together. */
enum fault_kind {
    NO_FAULT,
    MISREADS_COLOUR,
    MISREADS_VERTEX,
    MISREADS_PASS,
    IGNORES_GREETING,
    BREAKS_DOWN,
    HANGS,
    IGNORES_SIZE,
    REFUSES_SETUP,
    REFUSES_LEGAL_MOVE,
    PLAYS_ON_STONE,
    DRAWS_OTHER_BOARD,
    CHOOSES_NO_MOVE,
    CHOOSES_STONE,
    CHOOSES_KO,
    CHOOSES_SUICIDE,
    MIXES_SUICIDE_RULES,
    MIXES_KO_RULES,
    MIXES_COUNTING,
    MISCOUNTS,
    MISJUDGES_STONES,
    MISPLACES_HANDICAP,
    REFUSES_UNDO,
    UNDOES_NOTHING,
    PLAYS_OFF_BOARD,
    ANSWERS_TWICE,
    DIES_ON_ILLEGAL_MOVE
};

#define IS_MIX(kind) ((kind) >= MIXES_SUICIDE_RULES && (kind) <= MIXES_COUNTING)

struct fault_type {
    enum fault_kind symptom; /* shared by the kinds that one mistake may show as */
    const char *title, *rule;
};

/* By kind. */
extern const struct fault_type fault_types[];

enum { FAULT_TEXT_SIZE = 200 };

struct fault {
    enum fault_kind kind;
    size_t step;        /* in the log */
    struct board board; /* before that step; of size 0 if it is not known */
    int point;          /* to mark in a diagram, or NO_POINT */
    int dead_stones;    /* in a count, of which shrinking must not make more */
    char expected[FAULT_TEXT_SIZE], got[FAULT_TEXT_SIZE];
    char reason[ERROR_SIZE]; /* whole sentences, or empty */
};

/* Begins a fault, and returns it so that the caller can write its reason. */
struct fault *set_fault(struct fault *fault, enum fault_kind kind, int point, const char *expected);

#endif
