#include "trials.h"

enum { SECONDS_PER_STAGE = 12, LEAST_SECONDS_TO_REPLY = 3 };

int has_stage_time(const struct shrinker *shrinker)
{
    return difftime(time(NULL), shrinker->stage_began) < SECONDS_PER_STAGE;
}

void copy_finding(struct finding *to, const struct finding *from)
{
    copy_script(&to->script, &from->script);
    to->fault = from->fault;
}

/* A fault may hang the engine on some other script. That must not use up a stage, so a reply may
 * take little longer than the slowest so far. */
static int make_engine_ready(struct exam *exam)
{
    const double patience = LEAST_SECONDS_TO_REPLY + 2.0 * (double)exam->coverage.longest_wait;

    outside_set_timeout(exam->engine, exam->timeout);
    if (!outside_is_running(exam->engine) && outside_start(exam->engine) != OUTSIDE_OK)
        return 0;
    if (patience < exam->timeout)
        outside_set_timeout(exam->engine, patience);
    return 1;
}

int shows_fault(struct shrinker *shrinker, const struct script *script)
{
    struct exam *const exam = shrinker->exam;
    const struct fault *const fault =
        shrinker->kind < FIRST_PLAIN_FAULT ? &exam->first_mix : &exam->fault;
    size_t i;

    exam_reset(exam);
    if (!make_engine_ready(exam))
        return 0;
    for (i = 0; i < script->length && !fault->kind; i++)
        exam_take(exam, script->steps[i]);
    if (fault->kind != shrinker->kind || fault->distractions > shrinker->best->fault.distractions)
        return 0;
    copy_script(&shrinker->seen.script, &exam->log);
    shrinker->seen.fault = *fault;
    return 1;
}

int shows_afresh(struct shrinker *shrinker, const struct script *script, int copies)
{
    outside_stop(shrinker->exam->engine);
    while (copies-- > 0)
        if (shows_fault(shrinker, script))
            return 1;
    return 0;
}

int is_sure(struct shrinker *shrinker, const struct script *script)
{
    int runs = leaves_choices(script) ? shrinker->runs_to_be_sure : 1;

    while (runs-- > 0)
        if (!shows_fault(shrinker, script))
            return 0;
    return 1;
}

/* Gives up halfway on a script that has not shown the fault at all. */
static int is_likely_enough(struct shrinker *shrinker, const struct script *script)
{
    int runs, showings = 0;

    for (runs = 0; runs < shrinker->chancy_runs / (showings ? 1 : 2) && has_stage_time(shrinker);
         runs++)
        if ((showings += shows_fault(shrinker, script)) == CHANCY_SHOWINGS)
            return 1;
    return 0;
}

/* Passes that the exam adds may make up for the steps that were left out. */
int try_candidate(struct shrinker *shrinker)
{
    const struct script *const script = &shrinker->candidate;
    const size_t must_be_shorter = script->length < shrinker->best->script.length;

    if (!has_stage_time(shrinker) ||
        !(shrinker->chancy_runs && leaves_choices(script) ? is_likely_enough(shrinker, script)
                                                          : is_sure(shrinker, script)) ||
        shrinker->seen.script.length > shrinker->best->script.length - must_be_shorter ||
        (shrinker->confirms_all && !shows_afresh(shrinker, script, 1 + shrinker->chancy_runs)))
        return 0;
    copy_finding(shrinker->best, &shrinker->seen);
    return 1;
}
