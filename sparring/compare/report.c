#include "report.h"
#include "../../gtp.h"

#include <string.h>

enum { LINE_WIDTH = 96, LABEL_WIDTH = 10, MOST_STEPS_SHOWN = 50, STEPS_AT_EACH_END = 12 };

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

static void print_answers(int question, unsigned answers)
{
    static const char *const names[QUESTIONS][5] = {
        {"suicide", "refused", "accepted for two stones or more", "accepted"},
        {"ko", "play is tolerant (it accepts even an immediate recapture)", "simple ko",
         "positional superko", "situational superko"},
        {"counting", "area", "territory"}};
    int count = 0, i;

    printf("  %s: ", names[question][0]);
    for (i = 0; answers != ALL_ANSWERS(question) && answers >> i; i++)
        if (answers >> i & 1)
            printf("%s%s", count++ ? ", or " : "", names[question][i + 1]);
    puts(count > 0 ? "" : "not seen");
}

static void print_rules(const struct checker *checker)
{
    const struct coverage *const coverage = &checker->coverage;
    const int *const listed = checker->scoring.ever_listed;
    int question;

    puts("Its rules, as far as its replies show:");
    for (question = 0; question < QUESTIONS; question++)
        print_answers(question, checker->answers[question]);
    if (listed[0] || listed[1])
        printf("  dead stones: %s\n", !listed[0]   ? "taken off"
                                      : !listed[1] ? "counted as alive"
                                                   : "taken off in some positions");
    if (checker->scoring.repeats_scores)
        puts("  final_score repeats its last answer for the same stones, even if komi has changed");
    if (coverage->chosen_suicides > 0)
        puts("  genmove plays suicide, which most rule sets forbid");
    if (checker->refused & BIT(OUT_OF_TURN))
        puts("  play refuses two moves in a row by one colour, though GTP allows them");
    if (checker->refused & BIT(AFTER_TWO_PASSES))
        puts("  play refuses moves after two passes");
    if (coverage->undo_limit > 0)
        printf("  undo keeps only part of the history: it has failed after %d moves\n",
               coverage->undo_limit);
}

static void print_verbs(const char *label, unsigned long verbs)
{
    int verb, count = 0;

    for (verb = DO_GENMOVE; verb < DO_SHOWBOARD; verb++)
        if (verbs & BIT(verb))
            printf("%s%s", count++ ? ", " : label, verb_names[verb]);
    if (count > 0)
        putchar('\n');
}

static void print_legal_only(const struct tester *tester)
{
    const long diagrams = tester->checker.coverage.judged[DO_SHOWBOARD];

    printf("Not checked, since only legal moves were sent: what play refuses.\n");
    if (diagrams > 0)
        printf("The board was seen in %ld diagrams from showboard.\n", diagrams);
    else if (tester->never_sent & BIT(DO_SHOWBOARD))
        puts("There is no showboard, so only genmove, scores and crashes could show the board.");
    else
        printf("The diagram from showboard cannot be read%s.\nSo only genmove, scores and crashes "
               "could show the board.\n",
               tester->diagram_trouble);
}

void print_summary(const struct tester *tester, unsigned long games, int is_stuck)
{
    const struct coverage *const seen = &tester->checker.coverage;
    const unsigned char *const sizes = tester->checker.sizes;
    const long *const judged = seen->judged;
    unsigned long unjudged = 0;
    int verb;

    for (verb = 0; verb < VERBS; verb++)
        unjudged |= judged[verb] ? 0 : BIT(verb);
    print_rules(&tester->checker);
    printf("Covered, in %lu game%s and %ld commands:\n", games, games == 1 ? "" : "s",
           seen->commands);
    print_sizes("  sizes ", sizes, SIZE_WORKS);
    print_sizes("; it refuses ", sizes, SIZE_REFUSED);
    print_sizes("; it accepts but fails on ", sizes, SIZE_FAILS);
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
    print_verbs("Not checked, since unlisted or left out: ", tester->never_sent);
    print_verbs("Not checked, since not reached or always declined: ",
                unjudged & ~tester->checker.avoided);
    print_verbs("Asked for less often, since it thinks for long: ", tester->too_slow);
    if (avoids(tester, ON_STONE))
        print_legal_only(tester);
    if (is_stuck)
        puts("The run ended early, since it found no way past a difference.");
    if (has_used_its_time(tester))
        printf("The run was cut short after %.0f s. With --games it has no time limit.\n",
               seconds_used(tester));
}

/* ---- A difference ---- */

static void print_paragraph(const char *label, const char *text)
{
    int column = printf("%-*s", LABEL_WIDTH, label);

    if (strcmp(text, "=") == 0)
        text = "= (success)";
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

static void print_step(const struct step *step, size_t number, int spelling)
{
    char command[STEP_TEXT_SIZE], vertex[VERTEX_SIZE];

    format_step(command, step, spelling);
    printf("%5lu  ", (unsigned long)number);
    if (IS_CHOSEN_MOVE(step) && !step->was_refused && step->points[0] >= PASS)
        printf("%-18s # %s%s%s\n", command, name_point(vertex, step->points[0]),
               step->remark ? ", " : "", step->remark ? step->remark : "");
    else if (step->remark)
        printf("%-18s # %s\n", command, step->remark);
    else
        puts(command);
}

static void print_script(const struct script *script, int spelling)
{
    const size_t hidden =
        script->length > MOST_STEPS_SHOWN ? script->length - 2 * STEPS_AT_EACH_END : 0;
    size_t i;

    for (i = 0; i < script->length; i++)
        if (i < STEPS_AT_EACH_END || i >= STEPS_AT_EACH_END + hidden || script->steps[i].remark)
            print_step(&script->steps[i], i + 1, spelling);
        else if (i == STEPS_AT_EACH_END)
            puts("       ... (--script writes every command)");
}

static void print_confidence(const struct example *example)
{
    if (example->fault.kind == HANGS)
        puts("This is the last game as it was played, since each replay would cost a timeout.");
    else if (example->tries == 0)
        puts("A fresh engine did not show this again, so the script is the whole run.");
    else if (example->copies > 1)
        printf("This depends on what the engine chooses, so the script holds these commands %d "
               "times.\n",
               example->copies);
    if (example->tries > 1 || example->showings < example->tries)
        printf("The script showed the difference in %d of %d freshly started engines.\n",
               example->showings, example->tries);
    else if (example->tries == 1)
        puts("The script shows the difference in a freshly started engine.");
}

void print_difference(const struct difference *difference)
{
    const struct fault *const fault = &difference->example.fault;
    int byte;

    printf("\nDifference: %s.\n\n", fault_types[fault->kind].title);
    print_script(&difference->example.script, difference->spelling);
    if (fault->board.size > 0 && (fault->point != NO_POINT || !board_is_empty(&fault->board)))
        print_diagram(&fault->board, fault->point);
    putchar('\n');
    print_paragraph("Expected:", fault->expected);
    print_paragraph("Got:", fault->got);
    if (fault->reason[0])
        print_paragraph("Because:", fault->reason);
    print_paragraph("Rule:", fault_types[fault->kind].rule);
    if (difference->workaround[0])
        print_paragraph("Then:", difference->workaround);
    if (difference->example.tries != NOT_REPLAYED || difference->last_words)
        putchar('\n');
    if (difference->last_words)
        for (rewind(difference->last_words); (byte = getc(difference->last_words)) != EOF;)
            putchar(byte);
    print_confidence(&difference->example);
}

/* In our replays the engine also got a few commands that keep it in step. They may count toward a
 * breakdown that builds up, so a long script makes up for them. */
void write_script(const struct difference *difference, FILE *file)
{
    const struct script *const script = &difference->example.script;
    char command[STEP_TEXT_SIZE];
    size_t i;

    for (i = 0; i < script->length * (size_t)difference->example.copies; i++)
        fprintf(file, "%s\n",
                format_step(command, &script->steps[i % script->length], difference->spelling));
    if (difference->family == AGE && difference->last_words &&
        find_last(script, DO_CLEAR_BOARD) > MOST_STEPS_SHOWN)
        for (i = 0; i < 4 + script->length / 100; i++)
            fputs("protocol_version\n", file);
}
