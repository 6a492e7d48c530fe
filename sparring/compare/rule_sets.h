/* The questions on which rule sets differ. An engine starts with every answer open, and each reply
 * leaves those that explain it. A set of answers is a set of bits. */

#ifndef RULE_SETS_H
#define RULE_SETS_H

#include "history.h"

enum question { ON_SUICIDE, ON_KO, ON_COUNTING, QUESTIONS };

enum { NO_SUICIDE = 1, SUICIDE_OF_SEVERAL = 2, ANY_SUICIDE = 4 };
enum { ANY_RETAKE = 1, SIMPLE_KO = 2, POSITIONAL_SUPERKO = 4, SITUATIONAL_SUPERKO = 8 };
enum { BY_AREA = 1, BY_TERRITORY = 2 };

/* What one reply tells. */
struct evidence {
    enum question question;
    unsigned answers;
    const char *remark; /* such as "accepted: a suicide of one stone" */
};

unsigned all_answers(enum question question);

/* For a move that is not plain. */
struct evidence evidence_of_move(const struct effect *effect, int accepted);

/* Writes a line such as "ko: simple ko, or positional superko". */
void print_answers(enum question question, unsigned answers);

#endif
