/* A candidate script is kept if the engine shows the same kind of fault on it. Most are tried in
 * the running engine, which is quick, and the result is confirmed in a fresh one. If that fails,
 * the fault feeds on what earlier games left behind, and every candidate is confirmed. */

#include "shrink.h"
#include "../board/points.h"

#include <stdlib.h>
#include <time.h>

enum { SECONDS_PER_STAGE = 12, FRESH_TRIES = 3, MOST_STEPS_AFTER_LAYOUT = 6 };

/* Every script starts with boardsize and clear_board. */
enum { OPENING_STEPS = 2 };

/* Where the engine chooses moves, a script is sure if it shows the fault so many times running.
 * Otherwise it is chancy, and is sent often enough to expect the fault several times. */
enum { SURE_RUNS = 16, CHANCY_SHOWINGS = 4, MOST_CHANCY_RUNS = 400, EXPECTED_SHOWINGS = 7 };
#define MOST_CHANCY_COMMANDS 30000L
enum { MOST_COPIES = 200, SLOW_SURE_RUNS = 2, FEW_MOVES_A_SECOND = 200 };

struct shrinker {
    struct exam *exam;
    enum fault_kind kind;
    struct finding *best;
    struct script candidate;
    struct finding seen; /* by the latest run that showed the fault */
    int runs_to_be_sure;
    int chancy_runs; /* within which a chancy script must show the fault; 0 for a sure one */
    int confirms_all;
    time_t stage_began;
};

static int has_time(const struct shrinker *shrinker)
{
    return difftime(time(NULL), shrinker->stage_began) < SECONDS_PER_STAGE;
}

static void copy_finding(struct finding *to, const struct finding *from)
{
    copy_script(&to->script, &from->script);
    to->fault = from->fault;
}

/* ---- Trying a script ---- */

static int shows_fault(struct shrinker *shrinker, const struct script *script)
{
    struct exam *const exam = shrinker->exam;
    const struct fault *const fault =
        shrinker->kind < FIRST_PLAIN_FAULT ? &exam->first_mix : &exam->fault;
    size_t i;

    exam_reset(exam);
    if (!outside_is_running(exam->engine) && outside_start(exam->engine) != OUTSIDE_OK)
        return 0;
    for (i = 0; i < script->length && !fault->kind; i++)
        exam_take(exam, script->steps[i]);
    if (fault->kind != shrinker->kind || fault->distractions > shrinker->best->fault.distractions)
        return 0;
    copy_script(&shrinker->seen.script, &exam->log);
    shrinker->seen.fault = *fault;
    return 1;
}

static int shows_afresh(struct shrinker *shrinker, const struct script *script, int copies)
{
    outside_stop(shrinker->exam->engine);
    while (copies-- > 0)
        if (shows_fault(shrinker, script))
            return 1;
    return 0;
}

static int is_sure(struct shrinker *shrinker, const struct script *script)
{
    int runs = leaves_choices(script) ? shrinker->runs_to_be_sure : 1;

    while (runs-- > 0)
        if (!shows_fault(shrinker, script))
            return 0;
    return 1;
}

/* Returns how many runs it takes to show the fault a few times, or 0 if more than `most`. */
static int runs_needed(struct shrinker *shrinker, const struct script *script, int most)
{
    int runs, showings = 0;

    for (runs = 1; runs <= most && has_time(shrinker); runs++)
        if ((showings += shows_fault(shrinker, script)) == CHANCY_SHOWINGS)
            return runs;
    return 0;
}

/* Passes that the exam adds may make up for the steps that were left out. */
static int try_candidate(struct shrinker *shrinker)
{
    const struct script *const script = &shrinker->candidate;
    const size_t must_be_shorter = script->length < shrinker->best->script.length;

    if (!has_time(shrinker) ||
        !(shrinker->chancy_runs && leaves_choices(script)
              ? runs_needed(shrinker, script, shrinker->chancy_runs)
              : is_sure(shrinker, script)) ||
        shrinker->seen.script.length > shrinker->best->script.length - must_be_shorter ||
        (shrinker->confirms_all && !shows_afresh(shrinker, script, 1 + shrinker->chancy_runs)))
        return 0;
    copy_finding(shrinker->best, &shrinker->seen);
    return 1;
}

/* ---- Making it shorter ---- */

static void drop_refusals(struct shrinker *shrinker)
{
    const struct script *const best = &shrinker->best->script;
    size_t i;

    shrinker->candidate.length = 0;
    for (i = 0; i < best->length; i++)
        if (!best->steps[i].was_refused || best->steps[i].remark || i + 1 == best->length)
            append_step(&shrinker->candidate, best->steps[i]);
    if (shrinker->candidate.length < best->length)
        try_candidate(shrinker);
}

/* Zeller's delta debugging: leaves out ever shorter stretches. */
static void drop_stretches(struct shrinker *shrinker)
{
    const struct script *const best = &shrinker->best->script;
    size_t length = best->length, first;

    while (length > 1) {
        length = (length + 1) / 2;
        for (first = OPENING_STEPS; first + 1 < best->length && has_time(shrinker);) {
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
    const struct exam *const exam = shrinker->exam;
    const struct board *const board = &exam->history.game.board;
    struct script *const candidate = &shrinker->candidate;
    int point;

    candidate->length = 0;
    append_steps(candidate, best, 0, best->length - kept);
    if (!has_time(shrinker) || shows_fault(shrinker, candidate) || !exam->knows_board)
        return 0;
    candidate->length = OPENING_STEPS;
    candidate->steps[0].number = (short)board->size;
    if (exam->knows_komi)
        append_step(candidate, make_step(DO_KOMI, 0, (int)(2 * exam->history.game.komi)));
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

    for (i = 0; i < sizeof sizes / sizeof *sizes; i++)
        for (corner = 0; corner < 9; corner++)
            if (sizes[i] >= old_size || move_to_size(shrinker, old_size, sizes[i], corner, 0) ||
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

static void shorten(struct shrinker *shrinker)
{
    const struct script *const best = &shrinker->best->script;
    size_t before, kept, i;

    shrinker->stage_began = time(NULL);
    drop_refusals(shrinker);
    do {
        before = best->length;
        for (kept = 1; kept <= MOST_STEPS_AFTER_LAYOUT && kept + OPENING_STEPS < best->length;
             kept++)
            if (lay_out_directly(shrinker, kept))
                break;
        drop_stretches(shrinker);
        drop_first_opening(shrinker);
        if (shrinker->kind < FIRST_PLAIN_FAULT)
            ask_twice(shrinker);
        for (i = 0; i < best->length; i++)
            if (best->steps[i].verb == DO_BOARDSIZE)
                shrink_board(shrinker, best->steps[i].number);
            else if (best->steps[i].verb == DO_SET_FREE_HANDICAP)
                drop_handicap_stones(shrinker, i);
    } while (best->length < before);
}

/* ---- Where to start ---- */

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
        if (is_wanted && size != size_sent)
            append_step(script, make_step(DO_BOARDSIZE, 0, size));
        if (is_wanted)
            append_step(script, log->steps[first]);
        if (is_wanted && komi_step >= 0)
            append_step(script, log->steps[komi_step]);
        if (is_wanted)
            append_steps(script, log, first + 1, end);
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

static int can_start_from_candidate(struct shrinker *shrinker)
{
    const struct script *const script = &shrinker->candidate;
    const int shows = shows_afresh(shrinker, script, 1);
    const int affordable = (int)(MOST_CHANCY_COMMANDS / (long)script->length);

    shrinker->chancy_runs = 0;
    if (leaves_choices(script) && !(shows && is_sure(shrinker, script)))
        shrinker->chancy_runs =
            runs_needed(shrinker, script,
                        affordable < MOST_CHANCY_RUNS ? affordable : MOST_CHANCY_RUNS) *
            3 / 2;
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
            if (shrinker->candidate.length == 0)
                copy_script(&shrinker->candidate, log); /* no game had begun */
            length = shrinker->candidate.length;
            if (length > tried && pin_choices(&shrinker->candidate, way) && has_time(shrinker) &&
                can_start_from_candidate(shrinker))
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

        for (; runs < MOST_CHANCY_RUNS && has_time(shrinker); runs++)
            showings += shows_fault(shrinker, &best->script);
        best->copies = showings > 0 ? EXPECTED_SHOWINGS * runs / showings : MOST_COPIES;
        if (best->copies > MOST_COPIES)
            best->copies = MOST_COPIES;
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

void shrink_fault(struct exam *exam, const struct fault *fault, struct finding *finding)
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
    shrinker->runs_to_be_sure = thinks_slowly(&exam->coverage) ? SLOW_SURE_RUNS : SURE_RUNS;
    shrinker->stage_began = time(NULL);
    if (fault->kind == HANGS) {
        select_games(&finding->script, &log, 1, 0); /* each replay would cost another timeout */
    } else if (find_start(shrinker, &log)) {
        copy_finding(start, finding);
        shorten(shrinker);
        if (!confirm(shrinker)) {
            copy_finding(finding, start);
            shrinker->confirms_all = 1;
            shorten(shrinker);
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
