#include "result.h"

#include <ctype.h>

const char *const column_names[COLUMNS] = {
    "game", "seed", "size", "komi", "black", "white", "result", "moves", "ending", "handicap",
};

const char *const ending_names[ENDINGS] = {
    "passes", "cap", "resignation", "illegal", "refusal", "malformed", "crash", "timeout",
};

double black_share(const struct result *result)
{
    return result->score[0] == 'B' ? 1 : result->score[0] == 'W' ? 0 : 0.5;
}

void lose_game(struct result *result, int loser, enum ending ending)
{
    const int reason = ending == BY_RESIGNATION ? 'R' : ending == BY_TIMEOUT ? 'T' : 'F';

    result->ending = ending;
    sprintf(result->score, "%c+%c", loser == BLACK ? 'W' : 'B', reason);
}

void write_heading(FILE *file, int handicap)
{
    const int last = handicap > 0 ? HANDICAP : ENDING;
    int column;

    for (column = 0; column <= last; column++)
        fprintf(file, "%s%c", column_names[column], column < last ? '\t' : '\n');
}

/* A spreadsheet would take a label such as =1+1, 3.10 or "a" for a formula, a number or a
 * quotation. An apostrophe in front keeps it text. */
static void write_label(FILE *file, const char *label)
{
    const int first = (unsigned char)*label;

    fprintf(file, "%s%s\t", isalpha(first) || first >= 0x80 ? "" : "'", label);
}

void write_result(FILE *file, const struct result *result)
{
    fprintf(file, "%lu\t%lu\t%d\t%.15g\t", result->number, result->seed, result->size,
            result->komi);
    write_label(file, result->black);
    write_label(file, result->white);
    fprintf(file, "%s\t%d\t%s", result->score, result->moves, ending_names[result->ending]);
    if (result->handicap > 0)
        fprintf(file, "\t%d", result->handicap);
    putc('\n', file);
}

void print_forfeits(FILE *stream, const char *label, const unsigned long losses[ENDINGS])
{
    static const char *const causes[ENDINGS - BY_ILLEGAL_MOVE] = {
        "an illegal move", "refusing a command", "a malformed reply", "a crash", "a time-out",
    };
    const char *separator = ":";
    unsigned long total = 0;
    int ending;

    for (ending = BY_ILLEGAL_MOVE; ending < ENDINGS; ending++)
        total += losses[ending];
    if (total == 0)
        return;
    fprintf(stream, "%s forfeited %lu game%s", label, total, total == 1 ? "" : "s");
    for (ending = BY_ILLEGAL_MOVE; ending < ENDINGS; ending++)
        if (losses[ending] > 0) {
            fprintf(stream, "%s %lu by %s", separator, losses[ending],
                    causes[ending - BY_ILLEGAL_MOVE]);
            separator = ",";
        }
    putc('\n', stream);
}
