/* A table in a text file, however an editor or a spreadsheet has saved it: in UTF-8, UTF-16 or
 * Latin-1, with any line ends, with tabs, semicolons or commas, and with or without quotes. */

#ifndef SHEET_H
#define SHEET_H

#include "../base/bytes.h"

enum { MOST_CELLS = 256 };

struct sheet {
    const char *path;
    struct bytes text;
    const char *next; /* the rest of the text */
    int separator;

    /* The current row. */
    long line, lines_read;
    int count, filled; /* of its cells, and of those that are not empty */
    int has_line_end;
    struct bytes cells;
    size_t start[MOST_CELLS];
};

/* Gives up if the file cannot be read, or is not text. */
void sheet_open(struct sheet *sheet, const char *path);
void sheet_close(struct sheet *sheet);

/* Moves to the next row that is not empty, and returns 0 if there is none. */
int sheet_next_row(struct sheet *sheet);

/* A cell without its quotes and the space around it, or "" for a column that the row lacks. */
const char *sheet_cell(const struct sheet *sheet, int column);

/* Whether only empty rows follow. */
int sheet_is_last_row(const struct sheet *sheet);

/* Gives up over the current row. */
void sheet_reject(const struct sheet *sheet, const char *fault);

#endif
