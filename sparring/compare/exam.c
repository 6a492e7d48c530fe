#include "exam.h"
#include "../board/points.h"

#include <math.h>
#include <string.h>
#include <time.h>

/* Well within what the game record can take back. */
enum { LONGEST_GAME = HISTORY_MOVES / 2 };

void exam_reset(struct exam *exam)
{
    int question;

    exam->log.length = 0;
    exam->last_score = HUGE_VAL;
    exam->fault.kind = exam->first_mix.kind = NO_FAULT;
    exam->size = exam->knows_board = exam->knows_komi = 0;
    for (question = 0; question < QUESTIONS; question++)
        exam->answers[question] = all_answers((enum question)question);
}

/* ---- Faults ---- */

static void record(const struct exam *exam, struct fault *fault, enum fault_kind kind, int point)
{
    const char *const reply = outside_reply(exam->engine);
    char *letter;

    fault->kind = kind;
    fault->step = exam->log.length - 1;
    fault->board = exam->history.game.board;
    if (!exam->knows_board)
        fault->board.size = 0;
    fault->point = point;
    fault->distractions = 0;
    fault->expected[0] = fault->reason[0] = '\0';
    sprintf(fault->got, "%c%s%.150s%s", exam->log.steps[fault->step].was_refused ? '?' : '=',
            *reply ? " " : "", reply, strlen(reply) > 150 ? "..." : "");
    for (letter = fault->got; *letter; letter++)
        if (*letter < ' ' || *letter > '~')
            *letter = *letter == '\n' ? ' ' : '?';
}

struct fault *find_fault(struct exam *exam, enum fault_kind kind, int point, const char *expected)
{
    record(exam, &exam->fault, kind, point);
    strcpy(exam->fault.expected, expected);
    return &exam->fault;
}

void weigh_evidence(struct exam *exam, struct evidence evidence, int point)
{
    unsigned *const open = &exam->answers[evidence.question];
    const unsigned left = *open & evidence.answers;

    if (left == *open || (!left && exam->first_mix.kind))
        return;
    exam->log.steps[exam->log.length - 1].remark = evidence.remark;
    if (left) {
        *open = left;
        return;
    }
    record(exam, &exam->first_mix, (enum fault_kind)(MIXES_SUICIDE_RULES + evidence.question),
           point);
    strcpy(exam->first_mix.expected, "a reply that agrees with those marked above");
}

void note_changes(struct exam *exam, const unsigned char before[GRID_POINTS])
{
    const struct board *const board = &exam->history.game.board;
    int point;

    FOR_EACH_POINT (board, point)
        if (board->colour[point] != before[point])
            exam->changed_by[point] = exam->log.length - 1;
    exam->lists_dead = DEAD_UNTOLD;
}

/* ---- Setting up ---- */

static void clear_board(struct exam *exam)
{
    static const unsigned char nothing[GRID_POINTS] = {EDGE};

    exam->knows_board = exam->size > 0;
    exam->has_suicide = exam->undos = 0;
    if (!exam->knows_board)
        return;
    board_clear(&exam->history.game.board, exam->size);
    history_begin(&exam->history);
    note_changes(exam, nothing);
}

/* Returns how many points the reply names, or 0 unless all are on the board and differ. */
static int read_handicap(const struct exam *exam, int points[MAX_POINTS + 1])
{
    const char *reply = outside_reply(exam->engine);
    int count = 0, point;

    while ((point = read_point(&reply, exam->size)) != VERTEX_NONE_LEFT) {
        if (point <= PASS || add_distinct(points, count, point) == count)
            return 0;
        count++;
    }
    return count;
}

/* Writes the points that the command must give, if it must, and returns their number. */
static int required_handicap(const struct step *step, int size, int points[])
{
    int i;

    if (step->verb == DO_PLACE_FREE_HANDICAP ||
        (step->verb == DO_FIXED_HANDICAP && !fixed_handicap_points(size, step->number, points)))
        return 0;
    for (i = 0; i < step->number; i++)
        points[i] = step->verb == DO_FIXED_HANDICAP ? turn_over(size, points[i]) : step->points[i];
    return step->number;
}

/* The specification puts the stones of a 12x12 board on the third line. Its own reference
 * implementation, GNU Go, puts them on the fourth, so either will do. */
static void move_to_fourth_line(int points[], int count)
{
    while (count-- > 0)
        points[count] +=
            (COLUMN(points[count]) == 3 ? EAST : WEST) + (ROW(points[count]) == 3 ? SOUTH : NORTH);
}

static void misplace_handicap(struct exam *exam, const struct step *step, const int required[])
{
    char *const expected = find_fault(exam, MISPLACES_HANDICAP, NO_POINT, "=")->expected;
    char vertex[VERTEX_SIZE];
    int i;

    if (step->verb == DO_PLACE_FREE_HANDICAP)
        sprintf(expected, "2 to %d different vertices of the board", step->number);
    for (i = 0; step->verb == DO_FIXED_HANDICAP && i < step->number; i++)
        strcat(strcat(expected, " "), name_point(vertex, required[i]));
}

static void judge_handicap(struct exam *exam, const struct step *step)
{
    struct board *const board = &exam->history.game.board;
    int required[MOST_STEP_POINTS], placed[MAX_POINTS + 1];
    const int required_count = required_handicap(step, exam->size, required);
    int is_clear = exam->history.game.length == 0 && exam->history.handicap == 0;
    int count = read_handicap(exam, placed), is_right = !step->was_refused, i;

    for (i = 0; i < required_count; i++)
        is_clear = is_clear && board->colour[required[i]] == EMPTY;
    if (!is_clear || (step->verb == DO_FIXED_HANDICAP && required_count == 0)) {
        exam->knows_board = step->was_refused;
        return;
    }
    exam->coverage.judged[step->verb]++;
    if (step->verb == DO_FIXED_HANDICAP && exam->size == 12 && count > 0 &&
        line_of(12, placed[0]) == 4)
        move_to_fourth_line(required, required_count);
    if (step->verb == DO_SET_FREE_HANDICAP)
        memcpy(placed, required, (size_t)(count = required_count) * sizeof *placed);
    for (i = 0; i < required_count; i++)
        is_right = is_right && add_distinct(placed, count, required[i]) == count;
    if (!is_right || count < 2 || count > step->number) {
        misplace_handicap(exam, step, required);
        return;
    }
    for (i = 0; i < count; i++) {
        board_add_stone(board, BLACK, placed[i]);
        exam->changed_by[placed[i]] = exam->log.length - 1;
    }
    history_begin(&exam->history);
}

/* ---- Taking a step ---- */

static void judge(struct exam *exam, struct step *step)
{
    if (step->verb == DO_BOARDSIZE) {
        exam->size = step->was_refused ? 0 : step->number;
        exam->knows_board = 0;
    } else if (step->verb == DO_KOMI) {
        exam->knows_komi = !step->was_refused;
        exam->history.game.komi = step->number / 2.0;
    } else if (step->verb == DO_CLEAR_BOARD && step->was_refused && exam->size > 0) {
        find_fault(exam, REFUSES_SETUP, NO_POINT, "=");
    } else if (step->verb == DO_CLEAR_BOARD) {
        clear_board(exam);
    } else if (!exam->knows_board || exam->history.game.length >= LONGEST_GAME) {
        exam->knows_board = 0;
    } else if (step->verb == DO_PLAY) {
        judge_play(exam, step);
    } else if (step->verb == DO_GENMOVE || step->verb == DO_REG_GENMOVE) {
        judge_choice(exam, step);
    } else if (step->verb == DO_UNDO) {
        judge_undo(exam, step);
    } else if (step->verb == DO_FINAL_SCORE) {
        judge_score(exam, step);
    } else if (step->verb == DO_FINAL_STATUS_LIST) {
        judge_status_list(exam, step);
    } else {
        judge_handicap(exam, step);
    }
}

static int send_and_judge(struct exam *exam, struct step step)
{
    const time_t asked = time(NULL);
    char text[STEP_TEXT_SIZE];
    enum outside_status status;
    long waited;

    if (exam->fault.kind)
        return 0;
    status = outside_ask(exam->engine, format_step(text, &step));
    waited = (long)difftime(time(NULL), asked);
    exam->coverage.seconds[step.verb] += waited;
    if (status != OUTSIDE_TIMED_OUT)
        RAISE_TO(exam->coverage.longest_wait, waited);
    exam->coverage.asked[step.verb]++;
    exam->coverage.commands++;
    step.was_refused = status != OUTSIDE_OK;
    step.remark = NULL;
    append_step(&exam->log, step);
    if (status == OUTSIDE_OK || status == OUTSIDE_REFUSED) {
        judge(exam, &exam->log.steps[exam->log.length - 1]);
    } else {
        find_fault(exam, status == OUTSIDE_TIMED_OUT ? HANGS : BREAKS_DOWN,
                   step.verb == DO_PLAY ? step.points[0] : NO_POINT, "a reply");
        sprintf(exam->fault.got, "none (%s)", outside_status_name(status));
        sprintf(exam->fault.reason, "The engine %.900s.", outside_trouble(exam->engine));
    }
    return status == OUTSIDE_OK;
}

int exam_take(struct exam *exam, struct step step)
{
    if (exam->out_of_turn >= HABIT_REFUSES && exam->knows_board && step.colour &&
        step.colour != whose_turn(&exam->history))
        send_and_judge(exam, make_play(OPPONENT(step.colour), PASS));
    return send_and_judge(exam, step);
}
