/* A few short games are played on each size. If one goes wrong, they are played again in other
 * spellings and on other sizes. Where the engine gets further, the fault lies in the spelling or
 * the size, however much it looked like one of the rules. */

#include "basics.h"
#include "../board/points.h"

#include <stdlib.h>
#include <string.h>

enum stage {
    FIRST_MOVE,
    ILLEGAL_MOVE,
    DIAGRAM,
    PASSING,
    NEAR_CORNER,
    FAR_CORNER,
    OWN_MOVES,
    STAGES
};

/* A result has a bit for each stage that was passed, the highest for the first. */
#define STAGE_BIT(stage) (1 << (STAGES - 1 - (stage)))
enum { ALL_PASSED = (1 << STAGES) - 1, NOT_ACCEPTED = -1 };

/* Where the engine's choices have a part, the other way must do better so often in so many tries.
 */
enum { TRIES = 8, MOST_MISSES = 2, SECONDS_TO_EXPLAIN = 10 };

struct basics {
    struct tester *tester;
    struct checker *checker;
    struct findings *findings;
    int base;                  /* the first size that works, or 0 */
    int fails_on_some_size[2]; /* before the engine's own moves, and in them */
    struct finding
        *failures[STAGES]; /* of the size in hand; without a kind if it was only a doubt */
    int forgets_own_moves; /* which the games show better, where it has no choice */
    int answers_twice;     /* when it refuses a size */
    char *empty_diagrams[MAX_SIZE + 1];
    time_t began;
};

/* ---- The games. Each returns 0 if it leaves a doubt, which is no fault in itself ---- */

static char *ask_for_diagram(struct tester *tester)
{
    const char *const reply =
        send_command(tester, DO_SHOWBOARD, 0) ? external_reply(tester->checker.engine) : "";

    return strcpy(allocate(strlen(reply) + 1, 1), reply);
}

static int learn_diagram(struct basics *basics)
{
    struct tester *const tester = basics->tester;
    int moves[SAMPLES] = {NO_POINT, POINT(1, 1), POINT(2, 1), POINT(1, 2), POINT(2, 2)};
    struct layout *const layout = &basics->checker->layouts[tester->size];
    char *diagrams[SAMPLES];
    int i;

    layout->is_known = 0;
    if (!avoids(tester, ON_STONE) || avoids(tester, DO_SHOWBOARD) || tester->size < 3)
        return 1;
    free(basics->empty_diagrams[tester->size]);
    basics->empty_diagrams[tester->size] = ask_for_diagram(tester);
    moves[0] = POINT(tester->size, tester->size);
    for (i = 0; i < SAMPLES; i++) {
        send_move(tester, i % 2 ? WHITE : BLACK, moves[i]);
        diagrams[i] = ask_for_diagram(tester);
    }
    learn_layout(layout, tester->size, moves, diagrams);
    while (i-- > 0)
        free(diagrams[i]);
    return layout->is_known;
}

static int from_corner(const struct tester *tester, int is_far, int column, int row)
{
    return is_far ? POINT(tester->size + 1 - column, tester->size + 1 - row) : POINT(column, row);
}

/* With nothing else to see it by: Black takes a block of stones and fills the rest of the board but
 * for two eyes. White then has no move unless the block is gone. */
static int capture_unseen(struct tester *tester, int is_far)
{
    const int size = tester->size, block = size > 5 ? 3 : 2;
    int colour, i;

    if (size < 4 || avoids(tester, PASSES) || !may_ask(tester, DO_GENMOVE))
        return 0;
    for (colour = WHITE; colour >= BLACK; colour--)
        for (i = size * size - 1; i >= 0; i--) {
            const int column = 1 + i % size, row = 1 + i / size;

            if ((column <= block && row <= block) == (colour == WHITE) &&
                (row < size || (column != size && column != size - 2)))
                place_stone(tester, colour, from_corner(tester, is_far, column, row));
        }
    if (!send_step(tester, make_step(DO_GENMOVE, WHITE, 0)) || !is_going(tester))
        return 0;
    return distance(LAST_STEP(&tester->checker.log)->points[0], from_corner(tester, is_far, 1, 1)) <
               2 * block - 1 &&
           LAST_STEP(&tester->checker.log)->points[0] > PASS;
}

static int capture_in_corner(struct tester *tester, int is_far)
{
    const int corner = from_corner(tester, is_far, 1, 1);

    if (is_blind(&tester->checker, tester->size))
        return capture_unseen(tester, is_far);
    place_stone(tester, BLACK, from_corner(tester, is_far, 1, 2));
    place_stone(tester, WHITE, corner);
    place_stone(tester, BLACK, from_corner(tester, is_far, 2, 1));
    look_at_board(tester);
    send_move(tester, WHITE, tester->size > 2 ? from_corner(tester, is_far, 3, 3) : PASS);
    place_stone(tester, BLACK, corner);
    return 1;
}

/* Only a capture shows the colour of a stone. Thinking on a large board would take too long. */
static void take_own_moves(struct basics *basics)
{
    struct tester *const tester = basics->tester;
    int colour, point;

    for (colour = BLACK; colour <= WHITE && (!basics->base || tester->size <= 5) &&
                         (colour == BLACK || !basics->forgets_own_moves);
         colour++)
        if (may_ask(tester, DO_GENMOVE))
            send_step(tester, make_step(DO_GENMOVE, colour, 0));
    if (basics->forgets_own_moves)
        return;
    look_at_board(tester);
    FOR_EACH_POINT (tester->board, point)
        if (IS_STONE(tester->board, point))
            fill_liberties(tester, point);
}

static int play_stage(struct basics *basics, int stage)
{
    struct tester *const tester = basics->tester;

    if (basics->base && stage != DIAGRAM && stage < FAR_CORNER)
        return 1; /* the size has no part in these */
    if (stage > ILLEGAL_MOVE)
        start_game(tester, tester->size, 1);
    if (stage == DIAGRAM)
        return learn_diagram(basics);
    if (stage == NEAR_CORNER || stage == FAR_CORNER)
        return capture_in_corner(tester, stage == FAR_CORNER);
    if (stage == FIRST_MOVE)
        send_command(tester, DO_KOMI, USUAL_KOMI);
    if (stage == OWN_MOVES)
        take_own_moves(basics);
    else
        play_moves(tester, 2,
                   stage == FIRST_MOVE     ? "b A2"
                   : stage == ILLEGAL_MOVE ? "w A2"
                                           : "b B1 w pass");
    if (stage != OWN_MOVES)
        look_at_board(tester);
    return 1;
}

static void keep_failure(struct basics *basics, int stage)
{
    struct checker *const checker = basics->checker;
    struct fault doubt;

    if (checker->fault.kind) {
        basics->failures[stage] = new_finding(checker, &checker->fault);
        return;
    }
    checker_describe(checker,
                     set_fault(&doubt, NO_FAULT, NO_POINT,
                               stage == DIAGRAM ? "a diagram of this position"
                                                : "a move where the stones were captured"));
    basics->failures[stage] = new_finding(checker, &doubt);
    take_example(&basics->failures[stage]->example, checker,
                 find_last(&checker->log, DO_CLEAR_BOARD) - 1, &doubt);
    basics->failures[stage]->example.tries = NOT_REPLAYED;
}

static int play_stages(struct basics *basics, int size, int keeps_failures)
{
    int result = 0, stage;

    basics->tester->uses_undo = 0;
    if (!start_game(basics->tester, size, 1) && !basics->checker->fault.kind)
        return NOT_ACCEPTED;
    for (stage = 0; stage < STAGES; stage++) {
        if (play_stage(basics, stage) && !basics->checker->fault.kind)
            result |= STAGE_BIT(stage);
        else if (keeps_failures)
            keep_failure(basics, stage);
        if (basics->checker->fault.kind)
            break;
    }
    return result;
}

/* ---- Other ways ---- */

struct way {
    int spelling, size, result;
};

static int try_way(struct basics *basics, struct way *way)
{
    const int spelling = basics->checker->spelling;

    basics->checker->spelling = way->spelling;
    way->result =
        checker_reset(basics->checker, 0, 1) ? play_stages(basics, way->size, 0) : NOT_ACCEPTED;
    basics->checker->spelling = spelling;
    return way->result;
}

static int has_time(const struct basics *basics)
{
    return difftime(time(NULL), basics->began) < SECONDS_TO_EXPLAIN;
}

static int first_stage(int stages)
{
    int stage = 0;

    while (stage < STAGES - 1 && !(stages & STAGE_BIT(stage)))
        stage++;
    return stage;
}

/* Returns the failure that the best of the other ways reliably gets past, or -1. */
static int find_better_way(struct basics *basics, struct way usual, int changes_size,
                           struct way *best)
{
    static const int sizes[] = {9, 19, 13, 7, 5, 11, 15};
    const int is_about_pass =
        !basics->failures[FIRST_MOVE] && basics->failures[PASSING] && !basics->failures[DIAGRAM];
    struct way way = usual;
    int stage, tries, misses = 0, i;

    *best = usual;
    for (i = 0; i < CAPITAL_PASS && best->result < ALL_PASSED && has_time(basics); i++) {
        if (changes_size)
            way.size = i == 0 ? basics->base : sizes[i - 1];
        else
            way.spelling = usual.spelling ^ (i + 1);
        if (way.size && (changes_size || !is_about_pass || i + 1 == CAPITAL_PASS) &&
            try_way(basics, &way) > best->result)
            *best = way;
    }
    stage = first_stage(best->result ^ usual.result);
    if (best->result == usual.result || !basics->failures[stage])
        return -1;
    way = *best;
    tries = stage > PASSING && leaves_choices(&basics->failures[stage]->example.script) ? TRIES : 1;
    for (i = 0; i < tries && has_time(basics); i++) {
        misses += (try_way(basics, &usual) & STAGE_BIT(stage)) ||
                  !(try_way(basics, &way) & STAGE_BIT(stage));
        if (misses > tries * MOST_MISSES / TRIES)
            return -1;
    }
    return stage;
}

/* Reports a failure under its real cause, which `why` puts before the reason that it had. */
static void report(struct basics *basics, int stage, enum fault_kind kind, const char *why,
                   const char *workaround)
{
    struct finding *const finding = basics->failures[stage];
    struct fault *const fault = &finding->example.fault;
    char reason[ERROR_SIZE];

    basics->failures[stage] = NULL;
    if (fault->kind)
        shrink_finding(basics->findings, basics->checker, finding);
    if (kind) {
        fault->kind = kind;
        finding->family = NO_FAMILY;
    }
    sprintf(fault->reason, "%s %.800s", why, strcpy(reason, fault->reason));
    strcpy(finding->workaround, workaround);
    add_finding(basics->findings, finding);
}

static void report_as_seen(struct basics *basics, int stage)
{
    basics->failures[stage]->example.tries = NOT_REPLAYED;
    add_finding(basics->findings, basics->failures[stage]);
    basics->failures[stage] = NULL;
}

static int blames_spelling(struct basics *basics, struct way usual)
{
    struct way better;
    const int stage = find_better_way(basics, usual, 0, &better),
              change = better.spelling ^ usual.spelling;
    const struct step move = make_play(BLACK, change == CAPITAL_PASS ? PASS : POINT(1, 2));
    char why[2 * FAULT_TEXT_SIZE], good[STEP_TEXT_SIZE], bad[STEP_TEXT_SIZE];

    if (stage < 0)
        return 0;
    sprintf(why, "This works if moves are written like '%s', but not like '%s'.",
            format_step(good, &move, better.spelling), format_step(bad, &move, usual.spelling));
    report(basics, stage,
           change == CAPITAL_PASS   ? MISREADS_PASS
           : change == SMALL_VERTEX ? MISREADS_VERTEX
                                    : MISREADS_COLOUR,
           why, "The run went on in the spelling that works.");
    basics->checker->spelling = better.spelling;
    return 1;
}

static int draws_same_board(const struct basics *basics, int size, int other)
{
    return basics->checker->layouts[other].is_known && basics->empty_diagrams[size] &&
           strcmp(basics->empty_diagrams[size], basics->empty_diagrams[other]) == 0;
}

/* Returns a size that works in its place, or 0. A doubt needs the proof of an unchanged diagram. */
static int blames_size(struct basics *basics, struct way usual)
{
    struct way better;
    const int stage = find_better_way(basics, usual, 1, &better);
    const struct fault *const fault = stage < 0 ? NULL : &basics->failures[stage]->example.fault;
    char why[FAULT_TEXT_SIZE];
    int is_own_fault;

    if (!fault || (!fault->kind && !draws_same_board(basics, usual.size, better.size)) ||
        fault->kind == CHOOSES_KO || fault->kind == CHOOSES_SUICIDE)
        return 0;
    is_own_fault = stage == OWN_MOVES && fault->kind != CHOOSES_NO_MOVE;
    sprintf(why, "This fails on %dx%d, but the like of it works on %dx%d.", usual.size, usual.size,
            better.size, better.size);
    report(basics, stage, is_own_fault ? NO_FAULT : IGNORES_SIZE, why,
           "The run went on with the sizes that work.");
    basics->fails_on_some_size[is_own_fault] = 1;
    return better.size;
}

/* ---- The sizes ---- */

/* Many print their diagram outside the reply, or with an empty line that ends it early. */
static int blames_showboard(struct basics *basics)
{
    struct checker *const checker = basics->checker;

    if (basics->base || checker->status <= EXTERNAL_REFUSED ||
        (checker->status == EXTERNAL_DIED && (LAST_STEP(&checker->log)->verb != DO_SHOWBOARD ||
                                              external_lists(checker->engine, "showboard"))))
        return 0;
    sprintf(basics->tester->diagram_trouble, ": the engine %.900s",
            external_trouble(checker->engine));
    checker->avoided |= BIT(DO_SHOWBOARD);
    return 1;
}

/* Settles the size's state, or else changes something so that it is worth another try. Returns a
 * size that works better, or 0. */
static int explain(struct basics *basics, struct way usual, int failed)
{
    unsigned char *const state = &basics->checker->sizes[usual.size];
    int better;

    basics->began = time(NULL);
    if (basics->checker->fault.kind == ANSWERS_TWICE && !basics->checker->size) {
        *state = SIZE_REFUSED;
        basics->answers_twice = 1;
        take_example(&basics->failures[failed]->example, basics->checker,
                     basics->checker->fault.step, &basics->checker->fault);
        report_as_seen(basics, failed);
        return 0;
    }
    if (failed == DIAGRAM && blames_showboard(basics))
        return 0;
    if (!basics->base && blames_spelling(basics, usual))
        return 0;
    if ((failed < STAGES || basics->failures[DIAGRAM]) && (basics->base || failed != OWN_MOVES) &&
        (better = blames_size(basics, usual)) != 0) {
        *state = SIZE_FAILS;
        return better;
    }
    if (failed == STAGES) {
        *state = SIZE_WORKS;
    } else if (!basics->base && basics->failures[failed]->example.script.length == 1) {
        basics->findings->is_stuck = 1; /* at boardsize, whatever the size */
        report_as_seen(basics, failed);
    } else if (failed == OWN_MOVES && !basics->forgets_own_moves &&
               fault_types[basics->failures[failed]->example.fault.kind].symptom ==
                   DRAWS_OTHER_BOARD) {
        basics->forgets_own_moves = 1;
    } else {
        examine_finding(basics->findings, basics->checker, basics->failures[failed]);
        basics->failures[failed] = NULL;
    }
    return 0;
}

static void check_size(struct basics *basics, int size)
{
    struct checker *const checker = basics->checker;
    struct way usual;
    int better = 0, failed, stage;

    while (checker->sizes[size] == SIZE_UNTRIED && !basics->findings->is_stuck &&
           !has_used_its_time(basics->tester)) {
        usual.spelling = checker->spelling;
        usual.size = size;
        usual.result = play_stages(basics, size, 1);
        for (failed = 0; failed < STAGES; failed++)
            if (basics->failures[failed] && basics->failures[failed]->example.fault.kind)
                break;
        if (usual.result == ALL_PASSED || usual.result == NOT_ACCEPTED) {
            checker->sizes[size] = usual.result == ALL_PASSED ? SIZE_WORKS : SIZE_REFUSED;
        } else if (basics->base && checker->fault.kind != ANSWERS_TWICE &&
                   basics->fails_on_some_size[failed == OWN_MOVES] &&
                   (failed < STAGES || draws_same_board(basics, size, basics->base))) {
            checker->sizes[size] = SIZE_FAILS;
            basics->findings->is_stuck |= !checker_reset(checker, 0, 1);
        } else {
            better = explain(basics, usual, failed);
            basics->tester->seconds_aside += difftime(time(NULL), basics->began);
            if (!basics->findings->is_stuck)
                basics->findings->is_stuck = !checker_reset(checker, 1, 0);
        }
        for (stage = 0; stage < STAGES; stage++) {
            free_finding(basics->failures[stage]);
            basics->failures[stage] = NULL;
        }
    }
    if (better && better != basics->base) {
        checker->sizes[basics->base] = SIZE_UNTRIED;
        basics->base = 0;
        check_size(basics, better);
    }
    if (!basics->base && checker->sizes[size] == SIZE_WORKS)
        basics->base = size;
}

/* A usual size sets the standard. A wrong size shows best on a small one, so those come next. */
void check_basics(struct tester *tester, struct findings *findings, int only_size)
{
    static const int first_sizes[] = {9, 19, 13, 4, 3, 5, 7, 19, 13};
    struct basics *const basics = allocate(1, sizeof *basics);
    const int count = sizeof first_sizes / sizeof *first_sizes;
    int i;

    basics->tester = tester;
    basics->checker = &tester->checker;
    basics->findings = findings;
    memset(tester->checker.sizes, SIZE_UNTRIED, sizeof tester->checker.sizes);
    if (only_size)
        check_size(basics, only_size);
    for (i = 0; !only_size && i < count + MAX_SIZE - 1; i++) {
        const int size = i < count ? first_sizes[i] : MIN_SIZE + i - count;

        if (basics->fails_on_some_size[0] && is_blind(basics->checker, basics->base))
            break; /* another size that fails might go unseen */
        if (i == count && basics->base &&
            (basics->answers_twice || tester->checker.most_per_process == 1))
            break; /* each further size would cost a start */
        /* 2x2 has no room for learning a diagram. */
        if ((i >= 3 || !basics->base) && (size > 2 || !avoids(tester, ON_STONE)))
            check_size(basics, size);
    }
    for (i = 0; i <= MAX_SIZE; i++)
        free(basics->empty_diagrams[i]);
    free(basics);
    external_set_timeout(tester->checker.engine, tester->checker.timeout);
    memset(tester->checker.coverage.seconds, 0, sizeof tester->checker.coverage.seconds);
}
