/* The plan of a run. It goes in rounds, each with every kind of game that is due, so that a run
 * which is cut short has still seen some of each. Small boards come first in a round, since their
 * faults make the shortest scripts. */

#include "compare.h"
#include "games.h"
#include "report.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { ROUNDS = 48, STANDARD_SECONDS = 20, SECONDS_BETWEEN_NEWS = 2 };

/* What an engine may spend on choosing moves, and again on scoring. */
#define SECONDS_TO_THINK_AT_FIRST 1.0
#define SECONDS_TO_THINK_A_ROUND (4.0 / ROUNDS)

/* A game that fills its board comes less often when it must move to a larger one. One that goes
 * upward takes every size in turn, from its own on. */
enum { FILLS = 1, UPWARD = 2 };

static const struct fixture {
    void (*play)(struct tester *tester);
    int size, first_round, period, times;
    int manner;
} plan[] = {
    /* clang-format off */
    {play_crossroads,      5,  0,  1, 3, 0},
    {play_fight,           3,  0,  1, 1, FILLS},
    {play_fight,           4,  0,  1, 1, FILLS},
    {play_kos,             7,  0,  1, 2, 0},
    {play_forced_choices,  3,  0,  1, 3, FILLS},
    {play_forced_choices,  4,  0,  1, 2, FILLS},
    {play_walls,           5,  0, 24, 1, 0},
    {play_for_score,       5,  0,  1, 2, FILLS},
    {play_fight,           2,  1,  2, 1, FILLS},
    {play_fight,           5,  0,  1, 1, FILLS},
    {play_crossroads,      9,  0,  1, 3, 0},
    {play_for_score,       7,  0,  1, 1, FILLS},
    {play_fight,           9,  0,  2, 1, FILLS},
    {play_for_score,       9,  1,  2, 1, FILLS},
    {play_handicaps,       9,  0, 12, 1, 0},
    {play_handicaps,      19,  1, 12, 1, 0},
    {play_crossroads,     19,  0,  1, 3, 0},
    {play_kos,            19,  0,  1, 1, 0},
    {play_fight,          19,  1, 12, 1, FILLS},
    {play_for_score,      19,  2,  6, 1, FILLS},
    {play_giant,          19,  3,  6, 1, FILLS},
    {play_forced_choices,  9,  3,  6, 1, FILLS},
    {play_forced_choices, 19,  4, 24, 1, FILLS},
    {play_free_choices,    5,  6,  2, 1, FILLS},
    {play_free_choices,    9,  7,  6, 1, FILLS},
    {play_free_choices,   19,  8, 20, 1, FILLS},
    {play_handicaps,       2,  0,  2, 1, UPWARD},
    {play_crossroads,      2,  0,  1, 2, UPWARD},
    {play_fight,           2,  1,  2, 1, UPWARD | FILLS},
    {play_for_score,       5,  0,  2, 1, UPWARD | FILLS},
    {play_off_board,       2, 24,  1, 1, UPWARD},
    {play_marathon,       19, 47, 48, 1, 0},
    /* clang-format on */
};

struct run {
    const struct comparison *comparison;
    struct tester tester;
    unsigned char sizes[MAX_SIZE + 1];
    int played[sizeof plan / sizeof *plan];
    unsigned long games;
    time_t last_news;
};

/* ---- Playing ---- */

static int is_over(const struct run *run)
{
    return run->tester.exam.fault.kind || has_used_its_time(&run->tester) ||
           (run->comparison->games > 0 && run->games >= run->comparison->games);
}

static int set_size(struct run *run, int size)
{
    int is_accepted;

    if (size < MIN_SIZE || size > MAX_SIZE || run->sizes[size] == SIZE_REFUSED)
        return 0;
    is_accepted = exam_take(&run->tester.exam, make_step(DO_BOARDSIZE, 0, size));
    if (!run->tester.exam.fault.kind)
        run->sizes[size] = is_accepted ? SIZE_ACCEPTED : SIZE_REFUSED;
    return is_accepted;
}

/* The size that the user chose, or else the nearest that the engine accepts, larger by choice.
 * Returns 0 if there is none. */
static int usable_size(struct run *run, int wanted)
{
    int step;

    for (step = 0; step < 2 * MAX_SIZE; step++) {
        const int size = run->comparison->size ? run->comparison->size
                         : step < MAX_SIZE     ? wanted + step
                                               : wanted - (step - MAX_SIZE);

        if (size >= MIN_SIZE && size <= MAX_SIZE &&
            (run->sizes[size] == SIZE_ACCEPTED || set_size(run, size)))
            return size;
    }
    return 0;
}

static void play_game(struct run *run, void (*play)(struct tester *tester), int size)
{
    struct tester *const tester = &run->tester;
    const long before = tester->exam.coverage.commands;

    /* Controllers send clear_board alone too. */
    if ((tester->exam.size != size || one_in(tester, 2)) && !set_size(run, size))
        return;
    exam_take(&tester->exam, make_step(DO_CLEAR_BOARD, 0, 0));
    tester->size = size;
    tester->uses_undo = tester->may_use[DO_UNDO] && one_in(tester, 2);
    if (tester->uses_undo && one_in(tester, 8))
        send_command(tester, DO_UNDO, 0); /* the last game's moves must be gone */
    if (is_going(tester))
        play(tester);
    run->games += tester->exam.coverage.commands > before;
    if (difftime(time(NULL), run->last_news) >= SECONDS_BETWEEN_NEWS) {
        run->last_news = time(NULL);
        warn_user("%lu games and %ld commands so far", run->games, tester->exam.coverage.commands);
    }
}

static void play_fixture(struct run *run, const struct fixture *fixture, unsigned long round)
{
    const unsigned long since = round - (unsigned long)fixture->first_round;
    const unsigned long turn = since / (unsigned long)fixture->period;
    const int sizes = fixture->manner & UPWARD ? MAX_SIZE + 1 - fixture->size : 1;
    const int wanted = fixture->size + (int)(turn % (unsigned long)sizes);
    int size, times = fixture->times;

    if (round < (unsigned long)fixture->first_round || since % (unsigned long)fixture->period != 0)
        return;
    size = usable_size(run, wanted);
    if (size == 0 || (size != wanted && sizes > 1 && !run->comparison->size))
        return;
    if ((fixture->manner & FILLS) &&
        turn % (unsigned long)(1 + size * size / (2 * wanted * wanted)) != 0)
        return;
    while (times-- > 0 && !is_over(run)) {
        run->tester.variant = run->played[fixture - plan]++;
        play_game(run, fixture->play, size);
    }
}

/* Returns 0 if the engine accepts no size. */
static int play_rounds(struct run *run)
{
    struct exam *const exam = &run->tester.exam;
    const int size = usable_size(run, 9);
    unsigned long round;
    size_t i;

    if (size == 0)
        return exam->fault.kind != NO_FAULT;
    play_game(run, play_habits, size);
    play_game(run, play_cycle, usable_size(run, 4));
    play_game(run, play_suicides, usable_size(run, 4));
    exam->may_have_nz_rules = (exam->answers[ON_SUICIDE] & ANY_SUICIDE) &&
                              (exam->answers[ON_KO] & (ANY_RETAKE | SITUATIONAL_SUPERKO));
    if (!exam->fault.kind)
        run->games = 0; /* --games counts from here */
    for (round = 0; !is_over(run) && (run->comparison->games > 0 || round < ROUNDS); round++) {
        if (!memchr(run->sizes, SIZE_ACCEPTED, sizeof run->sizes))
            return 0;
        run->tester.seconds_to_think =
            SECONDS_TO_THINK_AT_FIRST + SECONDS_TO_THINK_A_ROUND * (double)round;
        for (i = 0; i < sizeof plan / sizeof *plan && !is_over(run); i++)
            play_fixture(run, &plan[i], round);
    }
    return 1;
}

/* ---- Before and after ---- */

static void print_reply(struct outside *engine, const char *command)
{
    const char *reply = outside_ask(engine, command) == OUTSIDE_OK ? outside_reply(engine) : "";

    if (*reply)
        printf(" %.*s", (int)(strcspn(reply, "\n") < 40 ? strcspn(reply, "\n") : 40), reply);
}

static int start_run(struct run *run)
{
    const struct comparison *const comparison = run->comparison;
    struct tester *const tester = &run->tester;
    struct outside *const engine = tester->exam.engine;
    int verb;

    if (outside_start(engine) != OUTSIDE_OK)
        return 0;
    printf("Comparing");
    print_reply(engine, "name");
    print_reply(engine, "version");
    printf(" with Brown, seed %lu.\n", comparison->seed);
    fflush(stdout);
    for (verb = 0; verb < VERBS; verb++)
        tester->may_use[verb] = !comparison->is_left_out[verb] &&
                                (verb <= DO_GENMOVE || outside_lists(engine, verb_names[verb]));
    exam_reset(&tester->exam);
    tester->exam.out_of_turn = comparison->keeps_turns ? HABIT_AVOIDED : HABIT_UNKNOWN;
    tester->board = &tester->exam.history.game.board;
    rng_seed(&tester->rng, comparison->seed);
    tester->started = run->last_news = time(NULL);
    tester->time_limit = comparison->games ? 0 : STANDARD_SECONDS;
    return outside_is_running(engine);
}

static void save_script(const struct finding *finding, const char *path)
{
    FILE *const file = fopen(path, "wb");
    int failed = !file;

    if (file) {
        write_script(finding, file);
        failed = ferror(file);
        failed |= fclose(file) != 0;
    }
    if (failed)
        warn_user("cannot write %s: %s", path, strerror(errno));
    else
        printf("It is in %s.\n", path);
}

static void report_fault(struct run *run, const struct fault *fault)
{
    struct exam *const exam = &run->tester.exam;
    struct finding *const finding = allocate(1, sizeof *finding);

    if (fault->kind == BREAKS_DOWN || fault->kind == HANGS) {
        printf("\nThe engine %s.\n", outside_trouble(exam->engine));
        outside_report(exam->engine, stdout);
    }
    fflush(stdout);
    if (fault->kind != HANGS)
        warn_user("found a difference at command %lu; shortening it",
                  (unsigned long)fault->step + 1);
    shrink_fault(exam, fault, run->comparison->size != 0, finding);
    print_finding(finding);
    if (run->comparison->script_path)
        save_script(finding, run->comparison->script_path);
    free(finding->script.steps);
    free(finding);
}

/* A ko rule that play is known to apply unevenly shows there without the help of chance. */
static const struct fault *clearest_fault(const struct exam *exam)
{
    const int is_same_fault =
        exam->fault.kind == CHOOSES_KO && exam->first_mix.kind == MIXES_KO_RULES;

    return exam->fault.kind && !is_same_fault ? &exam->fault : &exam->first_mix;
}

int compare_engine(const struct comparison *comparison)
{
    struct run *const run = allocate(1, sizeof *run);
    struct exam *const exam = &run->tester.exam;
    int result = COULD_NOT_RUN;

    run->comparison = comparison;
    exam->timeout = comparison->timeout;
    exam->engine = outside_new(comparison->command, exam->timeout);
    if (!start_run(run) || !play_rounds(run)) {
        warn_user("the engine %s", !outside_is_running(exam->engine) ? outside_trouble(exam->engine)
                                   : comparison->size                ? "refuses that board size"
                                                                     : "refuses every board size");
        outside_report(exam->engine, stderr);
    } else if (run->games == 0 && !exam->fault.kind && !exam->first_mix.kind) {
        warn_user("the engine answered only %ld commands in %d s; --games lifts that limit",
                  exam->coverage.commands, STANDARD_SECONDS);
    } else {
        print_summary(&run->tester, run->games, run->sizes);
        result = exam->fault.kind || exam->first_mix.kind ? FOUND_DIFFERENCE : NO_DIFFERENCE;
        if (result == FOUND_DIFFERENCE)
            report_fault(run, clearest_fault(exam));
        else
            puts("\nNo difference.");
    }
    outside_free(exam->engine);
    free(exam->log.steps);
    free(run);
    return result;
}
