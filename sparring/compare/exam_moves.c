/* Judging play, genmove and undo. */

#include "../board/liberties.h"
#include "exam.h"

#include <string.h>

/* Appends what we know of a point: how it came to be as it is, which is where to look first. */
static void explain_point(const struct exam *exam, int point, char *reason)
{
    const struct board *const board = &exam->history.game.board;
    const size_t number = exam->changed_by[point];
    const enum verb verb = exam->log.steps[number].verb;
    const int is_move = verb == DO_PLAY || verb == DO_GENMOVE;
    char vertex[VERTEX_SIZE], command[STEP_TEXT_SIZE];
    const char *story;

    if (IS_STONE(board, point))
        story = verb == DO_UNDO ? "holds a stone that was put back by" : "holds a stone from";
    else
        story = is_move ? "is empty: its stone was taken off by" : "has been empty since";
    reason += strlen(reason);
    reason += sprintf(reason, "%s %s command %lu, '%s'.", name_point(vertex, point), story,
                      (unsigned long)number + 1, format_step(command, &exam->log.steps[number]));
    if (IS_STONE(board, point))
        sprintf(reason, " Its string has %d stone%s and %d libert%s.", string_size(board, point),
                string_size(board, point) == 1 ? "" : "s", board_count_liberties(board, point),
                board_count_liberties(board, point) == 1 ? "y" : "ies");
}

static void refuse_legal_move(struct exam *exam, int point, const struct nature *nature)
{
    char *const reason = find_fault(exam, REFUSES_LEGAL_MOVE, point, "=")->reason;

    if (point == PASS) {
        strcpy(reason, "A pass is always legal.");
        return;
    }
    explain_point(exam, point, reason);
    if (nature->stones_taken > 0)
        sprintf(reason + strlen(reason), " The move captures %d stone%s, so it is no suicide,",
                nature->stones_taken, nature->stones_taken == 1 ? "" : "s");
    else
        strcat(reason, " The stone would have a liberty,");
    strcat(reason, " and the position would be new.");
}

static void make_move(struct exam *exam, int colour, int point, const struct nature *nature)
{
    struct coverage *const coverage = &exam->coverage;
    unsigned char before[GRID_POINTS];

    memcpy(before, exam->history.game.board.colour, sizeof before);
    history_play(&exam->history, colour, point);
    note_changes(exam, before);
    exam->changed_by[point] = exam->log.length - 1; /* even if the stone came straight off */
    exam->undos = 0;
    exam->has_suicide |= nature->suicide > 0;
    coverage->moves++;
    coverage->captures[nature->strings_taken]++;
    coverage->joins[nature->strings_joined]++;
    RAISE_TO(coverage->largest_capture, nature->stones_taken);
    RAISE_TO(coverage->longest_game, exam->history.game.length);
}

/* Returns whether the habit accounts for a refusal. */
static int follow_habit(enum habit *habit, int accepted, const struct nature *nature)
{
    if (*habit == HABIT_UNKNOWN && is_plain(nature))
        *habit = accepted ? HABIT_ACCEPTS : HABIT_REFUSES;
    return !accepted && *habit != HABIT_ACCEPTS;
}

static int is_excused(struct exam *exam, const struct step *step, const struct nature *nature)
{
    const int accepted = !step->was_refused;

    if (step->colour != whose_turn(&exam->history) &&
        follow_habit(&exam->out_of_turn, accepted, nature))
        return 1;
    if (!ends_in_two_passes(&exam->history) ||
        !follow_habit(&exam->after_two_passes, accepted, nature))
        return 0;
    exam->knows_board = 0;
    return 1;
}

void judge_play(struct exam *exam, const struct step *step)
{
    const int point = step->points[0], accepted = !step->was_refused;
    const struct board *const board = &exam->history.game.board;
    struct nature nature;

    if (point != PASS && board->colour[point] != EMPTY) {
        if (accepted && board->colour[point] == EDGE)
            find_fault(exam, PLAYS_OFF_BOARD, NO_POINT, "a failure");
        else if (accepted)
            explain_point(exam, point,
                          find_fault(exam, PLAYS_ON_STONE, point, "? illegal move")->reason);
        return;
    }
    nature = nature_of(&exam->history, step->colour, point);
    if (is_excused(exam, step, &nature))
        return;
    exam->coverage.kos += nature.retakes_ko;
    exam->coverage.suicides += nature.suicide > 0;
    exam->coverage.repetitions += nature.repetition && !nature.retakes_ko && !nature.suicide;
    if (!is_plain(&nature))
        weigh_evidence(exam, evidence_of_move(&nature, accepted), point);
    else if (!accepted)
        refuse_legal_move(exam, point, &nature);
    if (accepted)
        make_move(exam, step->colour, point, &nature);
}

static void judge_chosen_move(struct exam *exam, const struct step *step, int point)
{
    const struct nature nature = nature_of(&exam->history, step->colour, point);

    exam->coverage.judged[step->verb]++;
    if (nature.retakes_ko) {
        find_fault(exam, CHOOSES_KO, point, "any other move");
    } else if (nature.suicide == 1 && !exam->may_have_nz_rules) {
        find_fault(exam, CHOOSES_SUICIDE, point, "any other move");
    } else {
        exam->coverage.chosen_suicides += nature.suicide > 0;
        if (!is_plain(&nature))
            weigh_evidence(exam, evidence_of_move(&nature, 1), point);
        if (step->verb == DO_GENMOVE)
            make_move(exam, step->colour, point, &nature);
    }
}

void judge_choice(struct exam *exam, struct step *step)
{
    const char *reply = outside_reply(exam->engine);
    const int point = read_point(&reply, exam->size);
    const int may_refuse =
        (ends_in_two_passes(&exam->history) && exam->after_two_passes != HABIT_ACCEPTS) ||
        (step->colour != whose_turn(&exam->history) && exam->out_of_turn != HABIT_ACCEPTS);

    step->points[0] = (short)(step->was_refused ? VERTEX_INVALID : point);
    if (step->was_refused ? may_refuse : point == VERTEX_RESIGN)
        exam->knows_board = step->verb == DO_REG_GENMOVE; /* the game is over */
    else if (step->was_refused || point < PASS || *reply)
        find_fault(exam, CHOOSES_NO_MOVE, NO_POINT, "a vertex of the board, pass or resign");
    else if (IS_STONE(&exam->history.game.board, point))
        explain_point(exam, point,
                      find_fault(exam, CHOOSES_STONE, point, "an empty point")->reason);
    else
        judge_chosen_move(exam, step, point);
}

/* The specification lets an engine keep only part of the history. */
void judge_undo(struct exam *exam, const struct step *step)
{
    struct game *const game = &exam->history.game;
    unsigned char before[GRID_POINTS];

    exam->coverage.judged[DO_UNDO]++;
    if (game->length == 0) {
        if (!step->was_refused)
            find_fault(exam, UNDOES_NOTHING, NO_POINT, "? cannot undo");
    } else if (step->was_refused && exam->undos == 0) {
        find_fault(exam, REFUSES_UNDO, game_move(game, 1).point, "=");
    } else if (step->was_refused) {
        RAISE_TO(exam->coverage.undo_limit, exam->undos);
    } else {
        memcpy(before, game->board.colour, sizeof before);
        game_undo(game);
        note_changes(exam, before);
        exam->undos++;
        RAISE_TO(exam->coverage.deepest_undo, exam->undos);
    }
}
