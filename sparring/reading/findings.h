/* Every local fight on the board, read once with each colour starting. If it matters who starts,
 * each move that wins the fight for the mover is a finding, with a value in points. */

#ifndef FINDINGS_H
#define FINDINGS_H

#include "evaluation.h"
#include "reader.h"

enum { MAX_FINDINGS = 512 };

/* Taking a dead string off gains nothing, but must be done before every stone is counted alive. */
enum { CLEANING_VALUE = 1 };

/* A move that wins a fight. */
struct finding {
    int point;
    enum fight_kind kind;
    int stone; /* at stake: the mover's if the move saves, connects or makes eyes */
    long value;
};

struct findings {
    int count;
    struct finding list[MAX_FINDINGS]; /* the most valuable first */
    struct board living; /* without the strings that are captured even if their owner starts */
    unsigned char owner[GRID_POINTS]; /* of each point of that board, or 0 */
};

/* Reads from the reader's position, with so many nodes for each question. `life` is Benson's. */
void gather_findings(struct reader *reader, int colour, long nodes,
                     const unsigned char life[GRID_POINTS], struct findings *findings);

/* Whether a stone played there can be captured by force. */
int is_doomed_move(struct reader *reader, int colour, long nodes, int point);

#endif
