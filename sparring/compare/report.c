#include "report.h"
#include "../../gtp.h"

#include <string.h>

enum { LINE_WIDTH = 96, LABEL_WIDTH = 10, MOST_STEPS_SHOWN = 50, STEPS_AT_EACH_END = 12 };

/* By kind of fault. */
static const struct {
    const char *title, *rule;
} faults[] = {
    {"", ""},
    {"suicide is sometimes accepted and sometimes refused",
     "Rules forbid all suicide, or that of a single stone, or none. None of them explains all the "
     "marked replies."},
    {"the ko rule is not the same from move to move",
     "A ko may not be retaken at once, and any other move or two passes lift the ban. Superko "
     "forbids every repetition instead. Neither these nor a tolerant play explain all the marked "
     "replies."},
    {"the count is sometimes by area and sometimes by territory",
     "One way of counting holds for all games. Neither explains all the marked replies."},
    {"a legal move is refused",
     "A move on an empty point is legal unless it is suicide or repeats a position. A string "
     "leaves the board, whole, when its last liberty is filled."},
    {"a move is accepted on an occupied point",
     "A stone stays on the board for as long as its string has a liberty, and nothing may be "
     "played on it."},
    {"a move is accepted off the board", "A vertex must lie within the size that boardsize set."},
    {"the engine does not name a move",
     "Asked for a move, an engine names one vertex of the board, passes or resigns."},
    {"the engine chooses an occupied point", "A move is made on an empty point."},
    {"the engine retakes a ko at once",
     "No rule set allows the recapture that brings back the position of one move ago."},
    {"the engine chooses the suicide of a single stone",
     "The move leaves the board as it was. Only New Zealand's rules allow that, and play has shown "
     "that the engine does not follow them."},
    {"undo succeeds with no move to take back",
     "clear_board empties the history, and neither a handicap nor a refused move enters it."},
    {"undo fails straight after a move",
     "An engine that lists undo may fail only when its history is empty or used up."},
    {"clear_board fails", "clear_board never fails."},
    {"the handicap is wrong",
     "An empty board takes a handicap, and section 4.1 of the specification says where the stones "
     "go."},
    {"the score is wrong",
     "Every group here is settled. A side scores its territory, and either its living stones or "
     "its prisoners. Neutral points go to neither, and White adds komi."},
    {"the status of a stone is wrong",
     "Every group here is settled, and each stone has exactly one status."},
    {"the engine breaks down", "Every command gets one well-formed reply."},
    {"the engine stops answering",
     "Every command gets one well-formed reply. If the engine only needs more time, raise "
     "--timeout."}};

/* ---- The summary ---- */

static void print_sizes(const char *label, const unsigned char sizes[MAX_SIZE + 1], int state)
{
    int size, last, count = 0;

    for (size = MIN_SIZE; size <= MAX_SIZE; size = last + 1) {
        for (last = size; last < MAX_SIZE && sizes[last + 1] == sizes[size];)
            last++;
        if (sizes[size] == state)
            printf(last > size ? "%s%d-%d" : "%s%d", count++ ? ", " : label, size, last);
    }
}

static void print_rules(const struct exam *exam)
{
    const struct coverage *const coverage = &exam->coverage;
    int question;

    puts("Its rules, as far as its replies show:");
    for (question = 0; question < QUESTIONS; question++)
        print_answers((enum question)question, exam->answers[question]);
    if (coverage->dead_seen[0] + coverage->dead_seen[1] > 0)
        printf("  dead stones: %s\n", !coverage->dead_seen[0]   ? "taken off"
                                      : !coverage->dead_seen[1] ? "counted as alive"
                                                                : "taken off in some positions");
    if (coverage->stale_scores > 0)
        puts("  final_score repeats its last answer for the same stones, even if komi has changed");
    if (coverage->chosen_suicides > 0)
        puts("  genmove plays suicide, which most rule sets forbid");
    if (exam->out_of_turn == HABIT_REFUSES)
        puts("  play refuses two moves in a row by one colour, though GTP allows them");
    if (exam->after_two_passes == HABIT_REFUSES)
        puts("  play refuses moves after two passes");
    if (coverage->undo_limit > 0)
        printf("  undo keeps only part of the history: it has failed after %d moves\n",
               coverage->undo_limit);
}

static void print_verbs(const char *label, const int flags[VERBS], int wanted)
{
    int verb, count = 0;

    for (verb = DO_GENMOVE; verb < VERBS; verb++)
        if (!flags[verb] == !wanted)
            printf("%s%s", count++ ? ", " : label, verb_names[verb]);
    if (count > 0)
        putchar('\n');
}

void print_summary(const struct tester *tester, unsigned long games,
                   const unsigned char sizes[MAX_SIZE + 1])
{
    const struct coverage *const seen = &tester->exam.coverage;
    const long *const judged = seen->judged;
    int is_unjudged[VERBS], verb;

    for (verb = 0; verb < VERBS; verb++)
        is_unjudged[verb] = tester->may_use[verb] && !judged[verb] && !tester->exam.fault.kind;
    print_rules(&tester->exam);
    printf("Covered, in %lu game%s and %ld commands:\n", games, games == 1 ? "" : "s",
           seen->commands);
    print_sizes("  sizes ", sizes, SIZE_ACCEPTED);
    print_sizes("; it refuses ", sizes, SIZE_REFUSED);
    printf("\n  %ld moves, up to %d in a game\n", seen->moves, seen->longest_game);
    printf("  captures of 1, 2, 3 and 4 strings: %ld, %ld, %ld and %ld, of up to %d stones\n",
           seen->captures[1], seen->captures[2], seen->captures[3], seen->captures[4],
           seen->largest_capture);
    printf("  joins of 2, 3 and 4 strings: %ld, %ld and %ld\n", seen->joins[2], seen->joins[3],
           seen->joins[4]);
    printf("  tries at %ld ko recaptures, %ld other repetitions and %ld suicides\n", seen->kos,
           seen->repetitions, seen->suicides);
    printf("  %ld moves of its own choice, and %ld undos, up to %d in a row\n",
           judged[DO_GENMOVE] + judged[DO_REG_GENMOVE], judged[DO_UNDO], seen->deepest_undo);
    printf("  %ld handicaps, %ld scores and %ld lists of stones\n",
           judged[DO_FIXED_HANDICAP] + judged[DO_PLACE_FREE_HANDICAP] +
               judged[DO_SET_FREE_HANDICAP],
           judged[DO_FINAL_SCORE], judged[DO_FINAL_STATUS_LIST]);
    print_verbs("Not checked, since unlisted or left out: ", tester->may_use, 0);
    print_verbs("Not checked, since not reached or always declined: ", is_unjudged, 1);
    print_verbs("Asked for less often, since it thinks for long: ", tester->saved_time, 1);
    if (has_used_its_time(tester))
        printf("The run was cut short after %g s of play. With --games it has no time limit.\n",
               tester->time_limit);
}

/* ---- A finding ---- */

static void print_paragraph(const char *label, const char *text)
{
    int column = printf("%-*s", LABEL_WIDTH, label);

    while (*text) {
        const int length = (int)strcspn(text, " ");

        if (column > LABEL_WIDTH && column + length >= LINE_WIDTH)
            column = printf("\n%*s", LABEL_WIDTH, "") - 1;
        column += printf(" %.*s", length, text);
        text += length + (text[length] == ' ');
    }
    putchar('\n');
}

static void print_diagram(const struct board *board, int marked)
{
    int row, column;

    printf("\n     ");
    for (column = 1; column <= board->size; column++)
        printf(" %c", gtp_column_letter(column));
    printf("    before the last command; X is Black\n");
    for (row = board->size; row >= 1; row--) {
        printf("%5d", row);
        for (column = 1; column <= board->size; column++) {
            const int point = POINT(column, row), colour = board->colour[point];

            putchar(point == marked ? '(' : point - 1 == marked ? ')' : ' ');
            putchar(colour == BLACK ? 'X' : colour == WHITE ? 'O' : '.');
        }
        puts(marked == POINT(board->size, row) ? ")" : "");
    }
}

static void print_step(const struct step *step, size_t number)
{
    const int has_choice = step->verb == DO_GENMOVE || step->verb == DO_REG_GENMOVE;
    char command[STEP_TEXT_SIZE], vertex[VERTEX_SIZE];

    format_step(command, step);
    printf("%5lu  ", (unsigned long)number);
    if (has_choice && !step->was_refused && step->points[0] >= PASS)
        printf("%-18s # %s%s%s\n", command, name_point(vertex, step->points[0]),
               step->remark ? ", " : "", step->remark ? step->remark : "");
    else if (step->remark)
        printf("%-18s # %s\n", command, step->remark);
    else
        puts(command);
}

static void print_script(const struct script *script)
{
    const size_t hidden =
        script->length > MOST_STEPS_SHOWN ? script->length - 2 * STEPS_AT_EACH_END : 0;
    size_t i;

    for (i = 0; i < script->length; i++)
        if (i < STEPS_AT_EACH_END || i >= STEPS_AT_EACH_END + hidden || script->steps[i].remark)
            print_step(&script->steps[i], i + 1);
        else if (i == STEPS_AT_EACH_END)
            puts("       ... (--script writes every command)");
}

static void print_confidence(const struct finding *finding)
{
    if (finding->fault.kind == HANGS)
        puts("This is the last game as it was played, since each replay would cost a timeout.");
    else if (finding->tries == 0)
        puts("A fresh engine did not show this again, so the script is the whole run.");
    else if (finding->copies > 1)
        printf("This depends on what the engine chooses, so the script holds these commands %d "
               "times.\n",
               finding->copies);
    if (finding->tries > 1 || finding->showings < finding->tries)
        printf("The script showed the difference in %d of %d freshly started engines.\n",
               finding->showings, finding->tries);
    else if (finding->tries == 1)
        puts("The script shows the difference in a freshly started engine.");
}

static const char *in_words(const char *reply)
{
    return strcmp(reply, "=") == 0 ? "= (success)" : reply;
}

void print_finding(const struct finding *finding)
{
    const struct fault *const fault = &finding->fault;

    printf("\nDifference: %s.\n\n", faults[fault->kind].title);
    print_script(&finding->script);
    if (fault->board.size > 0 && (fault->point != NO_POINT || !board_is_empty(&fault->board)))
        print_diagram(&fault->board, fault->point);
    putchar('\n');
    print_paragraph("Expected:", in_words(fault->expected));
    print_paragraph("Got:", in_words(fault->got));
    if (fault->reason[0])
        print_paragraph("Because:", fault->reason);
    print_paragraph("Rule:", faults[fault->kind].rule);
    putchar('\n');
    print_confidence(finding);
}

void write_script(const struct finding *finding, FILE *file)
{
    char command[STEP_TEXT_SIZE];
    size_t i;
    int copy;

    for (copy = 0; copy < finding->copies; copy++)
        for (i = 0; i < finding->script.length; i++)
            fprintf(file, "%s\n", format_step(command, &finding->script.steps[i]));
}
