#include "result.h"

#include <ctype.h>

const char *const column_names[COLUMNS] = {
    "game",          "seed",          "size",          "komi",          "black",      "white",
    "result",        "moves",         "ending",        "handicap",      "moves_hash", "run_options",
    "black_seconds", "white_seconds", "black_slowest", "white_slowest",
};

const char *const ending_names[ENDINGS] = {
    "passes", "cap", "resignation", "illegal", "refusal", "malformed", "crash", "timeout",
};

double share_of(const struct result *result, int colour)
{
    return result->score[0] == '0' ? 0.5 : (result->score[0] == 'B') == (colour == BLACK);
}

void lose_game(struct result *result, int loser, enum ending ending)
{
    const int reason = ending == BY_RESIGNATION ? 'R' : ending == BY_TIMEOUT ? 'T' : 'F';

    result->ending = ending;
    sprintf(result->score, "%c+%c", loser == BLACK ? 'W' : 'B', reason);
}

void append_heading(struct bytes *text, int last_column)
{
    int column;

    for (column = 0; column <= last_column; column++)
        append_format(text, "%s%c", column_names[column], column < last_column ? '\t' : '\n');
}

/* A spreadsheet would take a label such as =1+1, 3.10 or "a" for a formula, a number or a
 * quotation. An apostrophe in front keeps it text. */
static void append_label(struct bytes *text, const char *label)
{
    const int first = (unsigned char)*label;

    append_format(text, "%s%s\t", isalpha(first) || first >= 0x80 ? "" : "'", label);
}

void append_row(struct bytes *text, int last_column, const struct result *result,
                const char *run_options)
{
    append_format(text, "%lu\t%lu\t%d\t%.15g\t", result->number, result->seed, result->size,
                  result->komi);
    append_label(text, result->black);
    append_label(text, result->white);
    append_format(text, "%s\t%d\t%s", result->score, result->moves, ending_names[result->ending]);
    if (last_column >= HANDICAP)
        append_format(text, "\t%d", result->handicap);
    if (last_column >= RUN_OPTIONS)
        append_format(text, "\t%lu\t%s", result->moves_hash, run_options);
    if (last_column >= WHITE_SLOWEST)
        append_format(text, "\t%.2f\t%.2f\t%.2f\t%.2f", result->seconds[BLACK],
                      result->seconds[WHITE], result->slowest_move[BLACK],
                      result->slowest_move[WHITE]);
    append_byte(text, '\n');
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
