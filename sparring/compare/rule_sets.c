#include "rule_sets.h"

#include <stdio.h>

static const struct {
    const char *subject, *answers[5];
} questions[QUESTIONS] = {
    {"suicide", {"refused", "accepted for two stones or more", "accepted", NULL}},
    {"ko",
     {"play is tolerant (it accepts even an immediate recapture)", "simple ko",
      "positional superko", "situational superko", NULL}},
    {"counting", {"area", "territory", NULL}}};

unsigned all_answers(enum question question)
{
    int count = 0;

    while (questions[question].answers[count])
        count++;
    return (1U << count) - 1;
}

static struct evidence evidence(enum question question, unsigned answers, const char *remark)
{
    struct evidence made;

    made.question = question;
    made.answers = answers;
    made.remark = remark;
    return made;
}

static struct evidence evidence_of_suicide(const struct effect *effect, int accepted)
{
    const int is_single = effect->suicide == 1;

    if (accepted && is_single)
        return evidence(ON_SUICIDE, ANY_SUICIDE, "accepted: a suicide of one stone");
    if (accepted)
        return evidence(ON_SUICIDE, SUICIDE_OF_SEVERAL | ANY_SUICIDE,
                        "accepted: a suicide of several stones");
    /* Superko may be the reason. It is the usual reason for one stone, which changes nothing. */
    if (effect->repetition > (is_single ? REPEATS_POSITION : REPEATS_NOTHING))
        return evidence(ON_SUICIDE, all_answers(ON_SUICIDE), NULL);
    if (is_single)
        return evidence(ON_SUICIDE, NO_SUICIDE | SUICIDE_OF_SEVERAL,
                        "refused: a suicide of one stone");
    return evidence(ON_SUICIDE, NO_SUICIDE, "refused: a suicide of several stones");
}

static struct evidence evidence_of_repetition(const struct effect *effect, int accepted)
{
    const int is_situation = effect->repetition == REPEATS_SITUATION;
    unsigned answers;

    if (accepted) {
        answers = ANY_RETAKE | SIMPLE_KO | (is_situation ? 0 : SITUATIONAL_SUPERKO) |
                  (effect->repeats_only_start ? POSITIONAL_SUPERKO : 0);
        return evidence(ON_KO, answers,
                        is_situation ? "accepted: repeats a position, with the same side to move"
                                     : "accepted: repeats a position");
    }
    /* Some word the ko rule as "the position before the opponent's last move". */
    answers = POSITIONAL_SUPERKO | (effect->retakes_after_one_pass ? SIMPLE_KO : 0) |
              (effect->repetition == REPEATS_POSITION ? 0 : SITUATIONAL_SUPERKO);
    return evidence(ON_KO, answers,
                    effect->repetition == REPEATS_POSITION
                        ? "refused: only positional superko forbids this"
                        : "refused: only superko forbids this");
}

struct evidence evidence_of_move(const struct effect *effect, int accepted)
{
    if (effect->suicide)
        return evidence_of_suicide(effect, accepted);
    if (!effect->retakes_ko)
        return evidence_of_repetition(effect, accepted);
    if (accepted)
        return evidence(ON_KO, ANY_RETAKE, "accepted: retakes a ko at once");
    return evidence(ON_KO, SIMPLE_KO | POSITIONAL_SUPERKO | SITUATIONAL_SUPERKO,
                    "refused: retakes a ko at once");
}

void print_answers(enum question question, unsigned answers)
{
    const char *separator = "";
    int i;

    printf("  %s: ", questions[question].subject);
    if (answers == all_answers(question))
        printf("not seen");
    else
        for (i = 0; questions[question].answers[i]; i++)
            if (answers >> i & 1) {
                printf("%s%s", separator, questions[question].answers[i]);
                separator = ", or ";
            }
    putchar('\n');
}
