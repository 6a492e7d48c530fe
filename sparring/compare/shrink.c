/* A candidate script is kept if the engine shows the same kind of fault on it. Most are tried in
 * the running engine, which is quick, and the result is confirmed in a fresh one. If that fails,
 * the fault feeds on what earlier games left behind, and every candidate is confirmed. */

#include "trials.h"

#include <math.h>
#include <stdlib.h>

enum { SURE_RUNS = 24, SLOW_SURE_RUNS = 2, FEW_MOVES_A_SECOND = 200, FRESH_TRIES = 3 };
enum { MOST_CHANCY_RUNS = 400, MOST_COPIES = 200 };
#define MOST_CHANCY_COMMANDS 80000L
#define CHANCE_OF_A_MISS 0.001

enum { EVERY_CHOICE, ALL_BUT_THE_LAST_CHOICE, NO_CHOICE, WAYS_TO_PIN };

static size_t next_game(const struct script *log, size_t step)
{
    while (++step < log->length && log->steps[step].verb != DO_CLEAR_BOARD)
        continue;
    return step;
}

/* Takes the last games of the log and, if asked, the earlier ones that told of the rules. */
static void select_games(struct script *script, const struct script *log, size_t last,
                         int with_telling)
{
    size_t games = 0, first, end, i;
    int size = 0, size_sent = 0, komi_step = -1;

    for (i = 0; i < log->length; i++)
        games += log->steps[i].verb == DO_CLEAR_BOARD;
    script->length = 0;
    for (first = 0; first < log->length; first = end) {
        const int is_game = log->steps[first].verb == DO_CLEAR_BOARD;
        int is_wanted = is_game && games-- <= last;

        end = next_game(log, first);
        for (i = first; i < end; i++)
            is_wanted |= with_telling && log->steps[i].remark;
        if (is_wanted) {
            if (size != size_sent)
                append_step(script, make_step(DO_BOARDSIZE, 0, size));
            append_step(script, log->steps[first]);
            if (komi_step >= 0)
                append_step(script, log->steps[komi_step]);
            append_steps(script, log, first + 1, end);
        }
        for (i = first; i < end; i++) {
            if (log->steps[i].verb == DO_BOARDSIZE)
                size = log->steps[i].number;
            if (log->steps[i].verb == DO_KOMI)
                komi_step = (int)i;
        }
        if (is_wanted) {
            size_sent = size;
            komi_step = -1;
        }
    }
    if (script->length == 0)
        copy_script(script, log); /* no game had begun */
}

/* Turns the engine's choices into plays of the same moves, which every run will follow. Returns 0
 * if that gives nothing that another way gives. */
static int pin_choices(struct script *script, int way)
{
    const int had_choices = leaves_choices(script);
    size_t i = script->length, kept = 0;
    int spared = way == ALL_BUT_THE_LAST_CHOICE;

    while (way != NO_CHOICE && i-- > 0) {
        struct step *const step = &script->steps[i];

        if (step->verb != DO_GENMOVE && step->verb != DO_REG_GENMOVE)
            continue;
        if (spared-- <= 0 && i + 1 < script->length)
            *step = step->verb == DO_GENMOVE && step->points[0] >= PASS
                        ? make_play(step->colour, step->points[0])
                        : make_step(VERBS, 0, 0);
    }
    for (i = 0; i < script->length; i++)
        if (script->steps[i].verb != VERBS)
            script->steps[kept++] = script->steps[i];
    script->length = kept;
    return had_choices || way == EVERY_CHOICE;
}

/* Returns how many runs should show the fault a few times, or 0 if none of those tried did. */
static int estimate_runs(struct shrinker *shrinker, const struct script *script)
{
    long commands = 0;
    int runs = 0, showings = 0;

    for (; showings < CHANCY_SHOWINGS && runs < MOST_CHANCY_RUNS &&
           commands < MOST_CHANCY_COMMANDS && has_stage_time(shrinker);
         runs++) {
        showings += shows_fault(shrinker, script);
        commands += (long)script->length;
    }
    return showings > 0 ? runs * CHANCY_SHOWINGS / showings * 3 / 2 : 0;
}

static int can_start_from_candidate(struct shrinker *shrinker)
{
    const struct script *const script = &shrinker->candidate;
    const int shows = shows_afresh(shrinker, script, 1);

    shrinker->chancy_runs = 0;
    if (leaves_choices(script) && !(shows && is_sure(shrinker, script)))
        shrinker->chancy_runs = estimate_runs(shrinker, script);
    if (!shows && !shrinker->chancy_runs)
        return 0;
    copy_finding(shrinker->best, &shrinker->seen);
    return 1;
}

/* Looks for as small a part of the log as shows the fault in a fresh engine. */
static int find_start(struct shrinker *shrinker, const struct script *log)
{
    static const size_t spans[] = {1, 2, 4, 16, 64, (size_t)-1};
    size_t span, length = 0, tried = 0;
    int way;

    for (span = 0; span < sizeof spans / sizeof *spans; span++, tried = length)
        for (way = 0; way < WAYS_TO_PIN; way++) {
            /* Replies that only conflict with others need the games of those others. */
            select_games(&shrinker->candidate, log, spans[span],
                         span > 0 && shrinker->kind < FIRST_PLAIN_FAULT);
            length = shrinker->candidate.length;
            if (length > tried && pin_choices(&shrinker->candidate, way) &&
                has_stage_time(shrinker) && can_start_from_candidate(shrinker))
                return 1;
        }
    return 0;
}

/* Settles how many copies the script needs, and returns whether fresh engines show the fault. */
static int confirm(struct shrinker *shrinker)
{
    struct finding *const best = shrinker->best;
    const int has_choices = leaves_choices(&best->script);

    shrinker->stage_began = time(NULL);
    best->copies = 1;
    if (has_choices && !(is_sure(shrinker, &best->script) && is_sure(shrinker, &best->script))) {
        int runs = 0, showings = 0;
        double miss;

        for (; runs < MOST_CHANCY_RUNS && has_stage_time(shrinker); runs++)
            showings += shows_fault(shrinker, &best->script);
        miss = 1 - showings / (runs + 1.0);
        while (best->copies < MOST_COPIES && pow(miss, best->copies) > CHANCE_OF_A_MISS)
            best->copies++;
    }
    best->showings = 0;
    for (best->tries = 0; best->tries < (has_choices ? FRESH_TRIES : 1); best->tries++)
        best->showings += shows_afresh(shrinker, &best->script, best->copies);
    return best->showings > 0;
}

static int thinks_slowly(const struct coverage *coverage)
{
    const long seconds = coverage->seconds[DO_GENMOVE];

    return seconds > 1 && coverage->asked[DO_GENMOVE] < seconds * FEW_MOVES_A_SECOND;
}

void shrink_fault(struct exam *exam, const struct fault *fault, int keeps_size,
                  struct finding *finding)
{
    struct shrinker *const shrinker = allocate(1, sizeof *shrinker);
    struct finding *const start = allocate(1, sizeof *start);
    struct script log = {NULL, 0, 0};

    append_steps(&log, &exam->log, 0, fault->step + 1);
    copy_script(&finding->script, &log);
    finding->fault = *fault;
    finding->copies = 1;
    shrinker->exam = exam;
    shrinker->kind = fault->kind;
    shrinker->best = finding;
    shrinker->keeps_size = keeps_size;
    shrinker->runs_to_be_sure = thinks_slowly(&exam->coverage) ? SLOW_SURE_RUNS : SURE_RUNS;
    shrinker->stage_began = time(NULL);
    if (fault->kind == HANGS) {
        /* Each replay would cost another timeout. */
        select_games(&finding->script, &log, 1, 0);
        pin_choices(&finding->script, EVERY_CHOICE);
    } else if (find_start(shrinker, &log)) {
        copy_finding(start, finding);
        shorten_best(shrinker);
        if (!confirm(shrinker)) {
            copy_finding(finding, start);
            shrinker->confirms_all = 1;
            shorten_best(shrinker);
            confirm(shrinker);
        }
    }
    free(log.steps);
    free(start->script.steps);
    free(start);
    free(shrinker->candidate.steps);
    free(shrinker->seen.script.steps);
    free(shrinker);
}
