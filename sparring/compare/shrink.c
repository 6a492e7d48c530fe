/* Delta debugging (Zeller and Hildebrandt), with some reductions that know Go. A candidate script
 * is kept if the engine shows the same kind of fault on it. Most are tried in the running engine,
 * which is quick, and the result is confirmed in a fresh one. If that fails, the fault feeds on
 * what earlier games left behind, and every candidate gets a fresh engine. So does every candidate
 * for a breakdown, which may build up unseen. The script that is left has always shown the fault.
 */

#include "shrink.h"
#include "../board/points.h"

#include <math.h>
#include <stdlib.h>
#include <time.h>

/* Every script starts with boardsize and clear_board. */
enum { OPENING_STEPS = 2, MOST_STEPS_AFTER_LAYOUT = 6, MANY_STEPS = 500, SECONDS_OF_GRACE = 3 };

/* Where the engine chooses moves, a script is sure if it shows the fault many times running.
 * Otherwise it is flaky, and must show it a few times within a number of runs. */
enum { SURE_RUNS = 24, SLOW_SURE_RUNS = 2, FEW_MOVES_A_SECOND = 200, FRESH_TRIES = 3 };
enum { FLAKY_SHOWINGS = 4, MOST_FLAKY_RUNS = 400, MOST_FLAKY_RESTARTS = 12, MOST_COPIES = 200 };
#define MOST_FLAKY_COMMANDS 80000L
#define CHANCE_OF_A_MISS 0.001

enum { EVERY_CHOICE, ALL_BUT_THE_LAST_CHOICE, NO_CHOICE, WAYS_TO_PIN };

struct shrinker {
    struct checker *checker;
    struct example *best;
    struct example seen, start; /* the latest run that showed the fault, and the first */
    struct script candidate;
    int runs_to_be_sure;
    int flaky_runs; /* within which a flaky script must show the fault; 0 for a sure one */
    int always_restarts;
    time_t stage_began;
    double seconds_per_stage, stage_seconds; /* at most, and for this one */
};

void take_example(struct example *example, const struct checker *checker, size_t first,
                  const struct fault *fault)
{
    example->script.length = 0;
    append_steps(&example->script, &checker->log, first, fault->step + 1);
    example->fault = *fault;
    example->copies = 1;
}

static void copy_example(struct example *to, const struct example *from)
{
    copy_script(&to->script, &from->script);
    to->fault = from->fault;
}

/* ---- Trying a script ---- */

static void begin_stage(struct shrinker *shrinker, double share)
{
    shrinker->stage_began = time(NULL);
    shrinker->stage_seconds = 1 + share * (shrinker->seconds_per_stage - 1);
}

static int has_stage_time(const struct shrinker *shrinker)
{
    return difftime(time(NULL), shrinker->stage_began) < shrinker->stage_seconds;
}

/* Repeats go on beyond their stage, but not for ever. */
static int is_overdue(const struct shrinker *shrinker)
{
    return difftime(time(NULL), shrinker->stage_began) > shrinker->stage_seconds + SECONDS_OF_GRACE;
}

static int replay(struct shrinker *shrinker, const struct script *script, int restarts)
{
    struct checker *const checker = shrinker->checker;
    const struct fault *const wanted = &shrinker->best->fault;
    const struct fault *const fault = IS_MIX(wanted->kind)
                                          ? &checker->mixes[wanted->kind - MIXES_SUICIDE_RULES]
                                          : &checker->fault;
    size_t i;

    if (!checker_reset(checker, restarts, 1))
        return 0;
    for (i = 0; i < script->length && !fault->kind; i++)
        if (!script->steps[i].is_filler || i + 1 == script->length)
            checker_send(checker, script->steps[i]);
    if (fault->kind != wanted->kind || fault->dead_stones > wanted->dead_stones)
        return 0;
    take_example(&shrinker->seen, checker, 0, fault);
    return 1;
}

static int shows_fault(struct shrinker *shrinker, const struct script *script)
{
    const struct checker *const checker = shrinker->checker;
    const int is_used = external_is_running(checker->engine) && checker->in_process > 0;

    if (!shrinker->always_restarts || !is_used)
        return replay(shrinker, script, 0);
    /* Most candidates fail, which a used engine tells sooner. */
    return (leaves_choices(script) || replay(shrinker, script, 0)) && replay(shrinker, script, 1);
}

static int shows_afresh(struct shrinker *shrinker, const struct script *script, int copies)
{
    int copy;

    for (copy = 0; copy < copies && (copy == 0 || !is_overdue(shrinker)); copy++)
        if (replay(shrinker, script, copy == 0))
            return 1;
    return 0;
}

static int is_sure(struct shrinker *shrinker, const struct script *script)
{
    int runs = leaves_choices(script) ? shrinker->runs_to_be_sure : 1;

    do {
        if (!shows_fault(shrinker, script))
            return 0;
    } while (--runs > 0 && !is_overdue(shrinker));
    return 1;
}

/* Gives up halfway on a script that has not shown the fault at all. */
static int is_likely_enough(struct shrinker *shrinker, const struct script *script)
{
    int runs, showings = 0;

    for (runs = 0; runs < shrinker->flaky_runs / (showings ? 1 : 2) && has_stage_time(shrinker);
         runs++)
        if ((showings += shows_fault(shrinker, script)) == FLAKY_SHOWINGS)
            return 1;
    return 0;
}

static int is_reliable(struct shrinker *shrinker, const struct script *script)
{
    return shrinker->flaky_runs && leaves_choices(script) ? is_likely_enough(shrinker, script)
                                                          : is_sure(shrinker, script);
}

/* Fillers may make up for the steps that were left out, but they are plainer. */
static size_t weight_of(const struct script *script)
{
    size_t weight = 0, i;

    for (i = 0; i < script->length; i++)
        weight += script->steps[i].is_filler ? 1 : 2;
    return weight;
}

/* Makes the candidate the best, and returns 1, if it shows the fault as reliably. */
static int try_candidate(struct shrinker *shrinker)
{
    const struct script *const script = &shrinker->candidate, *const best = &shrinker->best->script;

    if (!has_stage_time(shrinker) || !is_reliable(shrinker, script) ||
        weight_of(&shrinker->seen.script) + (script->length < best->length) > weight_of(best))
        return 0;
    copy_example(shrinker->best, &shrinker->seen);
    return 1;
}

/* ---- Shorter and plainer scripts ---- */

static void drop_probes(struct shrinker *shrinker)
{
    const struct script *const best = &shrinker->best->script;
    size_t i;

    shrinker->candidate.length = 0;
    for (i = 0; i < best->length; i++)
        if ((!best->steps[i].was_refused && best->steps[i].verb != DO_SHOWBOARD) ||
            best->steps[i].remark || i + 1 == best->length)
            append_step(&shrinker->candidate, best->steps[i]);
    if (shrinker->candidate.length < best->length)
        try_candidate(shrinker);
}

/* Leaves out ever shorter stretches. */
static void drop_stretches(struct shrinker *shrinker)
{
    const struct script *const best = &shrinker->best->script;
    size_t length = best->length, first;

    while (length > 1) {
        length = (length + 1) / 2;
        for (first = OPENING_STEPS; first + 1 < best->length && has_stage_time(shrinker);) {
            const size_t end = first + length < best->length ? first + length : best->length - 1;

            shrinker->candidate.length = 0;
            append_steps(&shrinker->candidate, best, 0, first);
            append_steps(&shrinker->candidate, best, end, best->length);
            if (!try_candidate(shrinker))
                first += length == 2 ? 1 : length; /* a move and its undo may lie anywhere */
        }
    }
}

/* Replaces all but the last steps by the stones that they leave on the board. */
static int lay_out_directly(struct shrinker *shrinker, size_t kept)
{
    const struct script *const best = &shrinker->best->script;
    const struct checker *const checker = shrinker->checker;
    const struct board *const board = &checker->history.game.board;
    struct script *const candidate = &shrinker->candidate;
    int point;

    candidate->length = 0;
    append_steps(candidate, best, 0, best->length - kept);
    if (!has_stage_time(shrinker) || shows_fault(shrinker, candidate) || !checker->knows_board)
        return 0;
    candidate->length = OPENING_STEPS;
    candidate->steps[0].number = (short)board->size;
    if (checker->knows_komi)
        append_step(candidate, make_step(DO_KOMI, 0, (int)(2 * checker->history.game.komi)));
    FOR_EACH_POINT (board, point)
        if (IS_STONE(board, point))
            append_step(candidate, make_play(board->colour[point], point));
    append_steps(candidate, best, best->length - kept, best->length);
    return candidate->length < best->length && try_candidate(shrinker);
}

static int within(int size, int line)
{
    return line < 1 ? 1 : line > size ? size : line;
}

/* Moves the games of one size to a smaller board, cutting lines off the left or the bottom as
 * `corner` says and the rest off the other sides. Moves that fall outside are left out, or come to
 * the nearest edge. */
static int move_to_size(struct shrinker *shrinker, int old_size, int size, int corner,
                        int keeps_all)
{
    const struct script *const best = &shrinker->best->script;
    const int cut = old_size - size;
    const int left = corner % 3 * cut / 2, bottom = corner / 3 * cut / 2;
    size_t i;
    int j, fits = 1, moves_game = 0;

    shrinker->candidate.length = 0;
    for (i = 0; i < best->length; i++) {
        struct step step = best->steps[i];
        const int has_points =
            moves_game && (step.verb == DO_PLAY || step.verb == DO_SET_FREE_HANDICAP);

        if (step.verb == DO_BOARDSIZE) {
            moves_game = step.number == old_size;
            step.number = moves_game ? (short)size : step.number;
        }
        for (fits = 1, j = 0; has_points && j < step.number && step.points[j] != PASS; j++) {
            const int column = COLUMN(step.points[j]) - left, row = ROW(step.points[j]) - bottom;

            fits = fits && column >= 1 && column <= size && row >= 1 && row <= size;
            step.points[j] = (short)POINT(within(size, column), within(size, row));
        }
        if (fits || keeps_all)
            append_step(&shrinker->candidate, step);
    }
    return fits && try_candidate(shrinker);
}

static void shrink_board(struct shrinker *shrinker, int old_size)
{
    static const int sizes[] = {3, 4, 5, 7, 9, 13};
    size_t i;
    int corner;

    for (i = 0; i < sizeof sizes / sizeof *sizes && sizes[i] < old_size; i++)
        for (corner = 0; corner < 9 && shrinker->checker->sizes[sizes[i]] == SIZE_WORKS; corner++)
            if (move_to_size(shrinker, old_size, sizes[i], corner, 0) ||
                move_to_size(shrinker, old_size, sizes[i], corner, 1))
                return;
}

/* An earlier game that is not needed leaves its opening behind. */
static void drop_first_opening(struct shrinker *shrinker)
{
    const struct script *const best = &shrinker->best->script;

    if (best->length < 2 * OPENING_STEPS || best->steps[OPENING_STEPS].verb != DO_BOARDSIZE ||
        best->steps[OPENING_STEPS + 1].verb != DO_CLEAR_BOARD)
        return;
    shrinker->candidate.length = 0;
    append_steps(&shrinker->candidate, best, OPENING_STEPS, best->length);
    try_candidate(shrinker);
}

/* Two replies that conflict are clearest if they answer the same move in the same game. */
static void ask_twice(struct shrinker *shrinker)
{
    const struct script *const best = &shrinker->best->script;
    struct script *const candidate = &shrinker->candidate;
    size_t game = best->length - 1, i;

    while (game > 0 && best->steps[game].verb != DO_CLEAR_BOARD)
        game--;
    for (i = best->length - 2; game > OPENING_STEPS && i > game; i--) {
        candidate->length = 0;
        append_step(candidate, make_step(DO_BOARDSIZE, 0, shrinker->best->fault.board.size));
        append_steps(candidate, best, game, i);
        append_step(candidate, best->steps[best->length - 1]);
        append_steps(candidate, best, i, best->length);
        if (try_candidate(shrinker))
            return;
    }
}

static void drop_handicap_stones(struct shrinker *shrinker, size_t at)
{
    const struct script *const best = &shrinker->best->script;
    int i = best->steps[at].number;

    while (i-- > 0 && at < best->length && best->steps[at].number > 2) {
        struct step *step;

        copy_script(&shrinker->candidate, best);
        step = &shrinker->candidate.steps[at];
        step->points[i] = step->points[--step->number];
        try_candidate(shrinker);
    }
}

static void shorten_best(struct shrinker *shrinker)
{
    const struct script *const best = &shrinker->best->script;
    size_t before, kept, i;

    begin_stage(shrinker, 1);
    drop_probes(shrinker);
    do {
        before = best->length;
        for (kept = 1; kept <= MOST_STEPS_AFTER_LAYOUT && kept + OPENING_STEPS < best->length;
             kept++)
            if (lay_out_directly(shrinker, kept))
                break;
        drop_stretches(shrinker);
        drop_first_opening(shrinker);
        if (IS_MIX(shrinker->best->fault.kind))
            ask_twice(shrinker);
        for (i = 0; i < best->length; i++)
            if (best->steps[i].verb == DO_BOARDSIZE)
                shrink_board(shrinker, best->steps[i].number);
            else if (best->steps[i].verb == DO_SET_FREE_HANDICAP)
                drop_handicap_stones(shrinker, i);
    } while (best->length < before);
}

/* ---- Where to start, and when to trust the result ---- */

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
    if (script->length == 0 || last == (size_t)-1)
        copy_script(script, log);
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
    const int most_runs = shrinker->always_restarts ? MOST_FLAKY_RESTARTS : MOST_FLAKY_RUNS;
    long commands = 0;
    int runs = 0, showings = 0;

    for (; showings < FLAKY_SHOWINGS && runs < most_runs && commands < MOST_FLAKY_COMMANDS &&
           has_stage_time(shrinker);
         runs++) {
        showings += shows_fault(shrinker, script);
        commands += (long)script->length;
    }
    return showings > 0 ? runs * FLAKY_SHOWINGS / showings * 3 / 2 : 0;
}

static int can_start_from_candidate(struct shrinker *shrinker)
{
    const struct script *const script = &shrinker->candidate;
    const int shows = shows_afresh(shrinker, script, 1);

    shrinker->flaky_runs = 0;
    if (leaves_choices(script) && !(shows && is_sure(shrinker, script)))
        shrinker->flaky_runs = estimate_runs(shrinker, script);
    if (!shows && !shrinker->flaky_runs)
        return 0;
    copy_example(shrinker->best, &shrinker->seen);
    return 1;
}

/* Looks for as small a part of the log as shows the fault in a fresh engine. */
static int find_start(struct shrinker *shrinker, const struct script *log)
{
    static const size_t spans[] = {1, 2, 4, 16, 64, (size_t)-1};
    const int count = sizeof spans / sizeof *spans;
    size_t tried[WAYS_TO_PIN] = {0};
    int i;

    /* A breakdown is more likely to need more games than to need the engine's own moves. */
    for (i = 0; i < count * WAYS_TO_PIN && has_stage_time(shrinker); i++) {
        const int span = shrinker->always_restarts ? i % count : i / WAYS_TO_PIN;
        const int way = shrinker->always_restarts ? i / count : i % WAYS_TO_PIN;

        /* Replies that only conflict with others need the games of those others. */
        select_games(&shrinker->candidate, log, spans[span],
                     span > 0 && IS_MIX(shrinker->best->fault.kind));
        if (shrinker->candidate.length == tried[way])
            continue;
        tried[way] = shrinker->candidate.length;
        if (pin_choices(&shrinker->candidate, way) && can_start_from_candidate(shrinker))
            return 1;
    }
    /* What builds up may need a little more than the log holds. */
    copy_script(&shrinker->candidate, log);
    append_steps(&shrinker->candidate, log, 0, log->length);
    return shrinker->always_restarts && pin_choices(&shrinker->candidate, EVERY_CHOICE) &&
           can_start_from_candidate(shrinker);
}

/* Settles how many copies the script needs, and returns whether fresh engines show the fault. */
static int confirm(struct shrinker *shrinker)
{
    struct example *const best = shrinker->best;
    const int has_choices = leaves_choices(&best->script);

    begin_stage(shrinker, 1.0 / 3);
    best->copies = 1;
    if (has_choices && !(is_sure(shrinker, &best->script) && is_sure(shrinker, &best->script))) {
        int runs = 0, showings = 0;
        double miss;

        for (; runs < MOST_FLAKY_RUNS && has_stage_time(shrinker); runs++)
            showings += shows_fault(shrinker, &best->script);
        miss = 1 - showings / (runs + 1.0);
        while (best->copies < MOST_COPIES && pow(miss, best->copies) > CHANCE_OF_A_MISS)
            best->copies++;
    }
    best->showings = 0;
    for (best->tries = 0; best->tries < (has_choices ? FRESH_TRIES : 1); best->tries++) {
        if (best->showings > 0 && !has_stage_time(shrinker))
            break;
        best->showings += shows_afresh(shrinker, &best->script, best->copies);
    }
    return best->showings > 0;
}

static int thinks_slowly(const struct coverage *coverage)
{
    const long seconds = coverage->seconds[DO_GENMOVE];

    return seconds > 1 && coverage->asked[DO_GENMOVE] < seconds * FEW_MOVES_A_SECOND;
}

/* If play accepts the occupied point that the engine chose, that shows more and needs no luck. */
static void probe_instead_of_choice(struct shrinker *shrinker, struct script *log)
{
    struct step *const last = LAST_STEP(log);
    const struct step choice = *last;

    *last = make_play(choice.colour, choice.points[0]);
    shrinker->best->fault.kind = PLAYS_ON_STONE;
    select_games(&shrinker->candidate, log, 1, 0);
    pin_choices(&shrinker->candidate, EVERY_CHOICE);
    if (!shows_afresh(shrinker, &shrinker->candidate, 1)) {
        *last = choice;
        shrinker->best->fault.kind = CHOOSES_STONE;
    }
}

static void test_in_turn(struct shrinker *shrinker)
{
    struct checker *const checker = shrinker->checker;
    const struct script *const best = &shrinker->best->script;

    if (!(features_before(best, best->length) & BIT(OUT_OF_TURN)))
        return;
    begin_stage(shrinker, 0);
    checker->avoided |= BIT(OUT_OF_TURN);
    shrinker->best->shows_in_turn = shows_afresh(shrinker, best, shrinker->best->copies);
    checker->avoided &= ~BIT(OUT_OF_TURN);
}

void shrink_example(struct example *example, struct checker *checker, double seconds)
{
    struct shrinker *const shrinker = allocate(1, sizeof *shrinker);
    const int is_breakdown = fault_types[example->fault.kind].symptom == BREAKS_DOWN;
    struct script log = {NULL, 0, 0};

    copy_script(&log, &example->script);
    shrinker->checker = checker;
    shrinker->best = example;
    shrinker->always_restarts = is_breakdown;
    shrinker->runs_to_be_sure =
        is_breakdown || thinks_slowly(&checker->coverage) ? SLOW_SURE_RUNS : SURE_RUNS;
    shrinker->seconds_per_stage = seconds;
    begin_stage(shrinker, is_breakdown ? 1 : 1.0 / 2);
    if (example->fault.kind == CHOOSES_STONE)
        probe_instead_of_choice(shrinker, &log);
    if (example->fault.kind == HANGS) {
        /* Each replay would cost another timeout. */
        select_games(&example->script, &log, 1, 0);
        pin_choices(&example->script, EVERY_CHOICE);
    } else if (find_start(shrinker, &log)) {
        copy_example(&shrinker->start, example);
        /* Little of what builds up over many games can go, and each try is slow. */
        if (is_breakdown && find_last(&example->script, DO_CLEAR_BOARD) > MANY_STEPS)
            shrinker->seconds_per_stage /= 4;
        shorten_best(shrinker);
        if (!confirm(shrinker) && !shrinker->always_restarts) {
            copy_example(example, &shrinker->start);
            shrinker->always_restarts = 1;
            shorten_best(shrinker);
            confirm(shrinker);
        }
        if (example->showings == 0) {
            copy_example(example, &shrinker->start);
            confirm(shrinker);
        }
        test_in_turn(shrinker);
    }
    free(log.steps);
    free(shrinker->candidate.steps);
    free(shrinker->seen.script.steps);
    free(shrinker->start.script.steps);
    free(shrinker);
}
