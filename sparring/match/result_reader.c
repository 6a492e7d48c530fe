#include "result_reader.h"
#include "cells.h"
#include "twogtp.h"

#include <string.h>

enum { MISSING = -1, MOST_MOVES = 32767 };

/* Above the table, a row with no more cells than this is a title. */
enum { MOST_TITLE_CELLS = 4 };

/* Where each column lies, or MISSING. */
struct layout {
    int place[COLUMNS];
    int width; /* up to the last of them */
};

/* A file without a heading has the columns that we write. */
static struct layout usual_layout(void)
{
    struct layout layout;
    int column;

    for (column = 0; column < COLUMNS; column++)
        layout.place[column] = column;
    layout.width = ENDING + 1;
    return layout;
}

/* Returns 0, with the layout as it was, if the row is no heading. */
static int read_heading(const struct sheet *sheet, struct layout *layout)
{
    struct layout found;
    char fault[ERROR_SIZE];
    int column, place, named = 0;

    found.width = 0;
    for (column = 0; column < COLUMNS; column++) {
        for (place = 0; place < sheet->count; place++)
            if (cell_is(sheet_cell(sheet, place), column_names[column]))
                break;
        found.place[column] = place < sheet->count ? place : MISSING;
        found.width = found.place[column] < found.width ? found.width : place + 1;
        named += place < sheet->count;
    }
    /* Two could be the names of players. */
    if (named < 3)
        return 0;
    for (column = SIZE; column <= SCORE; column++)
        if (found.place[column] == MISSING) {
            sprintf(fault, "the heading has no column called %s", column_names[column]);
            sheet_reject(sheet, fault);
        }
    *layout = found;
    return 1;
}

/* The value stays as it is if the file has no such column. */
static int read_count(const struct sheet *sheet, int place, unsigned long most,
                      unsigned long *value)
{
    return place == MISSING || read_whole_cell(sheet_cell(sheet, place), most, value);
}

static int read_ending(const struct sheet *sheet, int place, enum ending *ending)
{
    int i = 0;

    while (place != MISSING && i < ENDINGS && !cell_is(sheet_cell(sheet, place), ending_names[i]))
        i++;
    *ending = (enum ending)i;
    return i < ENDINGS;
}

/* Returns NULL, or what is wrong with the row. */
static const char *read_row(const struct sheet *sheet, const struct layout *layout,
                            struct result *result)
{
    const int *const place = layout->place;
    unsigned long moves = 0, handicap = 0;

    result->number = (unsigned long)sheet->line;
    result->seed = 0;
    if (sheet->count < layout->width)
        return "the row has too few cells";
    if (!read_count(sheet, place[GAME], MAX_SEED, &result->number) ||
        !read_count(sheet, place[SEED], MAX_SEED, &result->seed) ||
        !read_count(sheet, place[MOVES], MOST_MOVES, &moves))
        return "the game, the seed and the moves must be whole numbers";
    if (!read_size_cell(sheet_cell(sheet, place[SIZE]), &result->size))
        return "the size must be from 2 to 25";
    if (!read_decimal_cell(sheet_cell(sheet, place[KOMI]), &result->komi))
        return "the komi must be a decimal number";
    if (!read_label_cell(sheet_cell(sheet, place[BLACK_LABEL]), result->black) ||
        !read_label_cell(sheet_cell(sheet, place[WHITE_LABEL]), result->white))
        return "a player's name must have 1 to 255 bytes";
    if (!read_score_cell(sheet_cell(sheet, place[SCORE]), result->score))
        return "the result must be like B+3.5, W+R or 0";
    if (!read_ending(sheet, place[ENDING], &result->ending))
        return "the ending must be passes, cap, resignation, illegal, refusal, malformed, crash or "
               "timeout";
    if (*sheet_cell(sheet, place[HANDICAP]) &&
        !read_count(sheet, place[HANDICAP], MAX_FIXED_HANDICAP, &handicap))
        return "the handicap must be from 0 to 9";
    result->moves = (int)moves;
    result->handicap = (int)handicap;
    return NULL;
}

/* Where the names come last, half a name would pass for a new player. */
static int ends_in_half_a_name(const struct sheet *sheet, const struct layout *layout,
                               const struct crosstable *table)
{
    const int last = sheet->count - 1;
    const char *const name = sheet_cell(sheet, last);
    int i, is_half = 0;

    if (last != layout->place[BLACK_LABEL] && last != layout->place[WHITE_LABEL])
        return 0;
    for (i = 0; i < table->count; i++)
        if (strcmp(table->label[i], name) == 0)
            return 0;
        else
            is_half |= strncmp(table->label[i], name, strlen(name)) == 0;
    return is_half;
}

static void take_row(const struct sheet *sheet, const struct layout *layout, struct ledger *ledger)
{
    struct result result;
    const char *fault = read_row(sheet, layout, &result);
    const int is_short = sheet->count < layout->width && sheet_is_last_row(sheet);

    if (is_short ||
        (!sheet->has_line_end && (fault || ends_in_half_a_name(sheet, layout, &ledger->table))))
        warn_user("%s, line %ld: the last row is cut short, so 1 game is left out", sheet->path,
                  sheet->line);
    else if (fault || (fault = ledger_add(ledger, &result)) != NULL)
        sheet_reject(sheet, fault);
}

void read_results(const char *path, struct ledger *ledger)
{
    struct layout layout = usual_layout();
    struct twogtp twogtp = {0};
    struct sheet sheet;
    int has_table = 0;

    sheet_open(&sheet, path);
    /* Files joined with cat repeat their headings, and may be of both kinds. */
    while (sheet_next_row(&sheet))
        if (*sheet_cell(&sheet, 0) == '#' && twogtp_take_comment(&twogtp, &sheet)) {
            has_table |= twogtp.has_heading;
        } else if (read_heading(&sheet, &layout)) {
            has_table = 1;
            twogtp.has_heading = 0;
        } else if (twogtp.has_heading) {
            twogtp_take_row(&twogtp, &sheet, ledger);
        } else if (has_table || sheet.filled > MOST_TITLE_CELLS) {
            has_table = 1;
            take_row(&sheet, &layout, ledger);
        }
    if (!has_table && sheet.text.length > 0)
        give_up(EXIT_FAILED, "%s is no result file: it has neither a heading nor a game", path);
    twogtp_finish(&twogtp, path);
    sheet_close(&sheet);
}
