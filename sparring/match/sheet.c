#include "sheet.h"
#include "../base/charset.h"
#include "../base/files.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_MEGABYTES = 1000 };

/* With fewer cells than this, a row may be one that has another separator. */
enum { FEWEST_CELLS = 3 };

#define NO_BREAK_SPACE "\302\240"
#define BYTE_ORDER_MARK "\357\273\277"

void sheet_open(struct sheet *sheet, const char *path)
{
    char error[ERROR_SIZE];
    struct bytes *const text = &sheet->text;

    memset(sheet, 0, sizeof *sheet);
    if (!read_whole_file(text, path, MOST_MEGABYTES, error))
        give_up(EXIT_FAILED, "cannot open %s: %s", path, error);
    narrow_wide_text(text);
    /* A power cut can leave NULs at the end, and DOS left a control-Z. */
    while (text->length > 0 && strchr("\032", text->data[text->length - 1]))
        text->data[--text->length] = '\0';
    if (strlen((const char *)text->data) < text->length)
        give_up(EXIT_FAILED, "%s is not text; save a spreadsheet as CSV or with tabs", path);
    sheet->path = path;
    sheet->next = (const char *)text->data;
    sheet->separator = '\t';
}

void sheet_close(struct sheet *sheet)
{
    free(sheet->text.data);
    free(sheet->cells.data);
}

/* Files that were joined bring their byte-order marks along, so those count as space. */
static const char *skip_space(const char *at, int separator)
{
    for (;;)
        if (*at == ' ' || (*at == '\t' && separator != '\t'))
            at++;
        else if (strncmp(at, NO_BREAK_SPACE, 2) == 0)
            at += 2;
        else if (strncmp(at, BYTE_ORDER_MARK, 3) == 0)
            at += 3;
        else
            return at;
}

static int ends_cell(const char *at, int separator)
{
    return *at == separator || *at == '\r' || *at == '\n' || *at == '\0';
}

/* The quote that closes the cell at `at`, or NULL if the cell is not in quotes. */
static const char *closing_quote(const char *at, int separator)
{
    if (*at != '"')
        return NULL;
    while ((at = strchr(at + 1, '"')) != NULL && at[1] == '"')
        at++;
    return at && ends_cell(skip_space(at + 1, separator), separator) ? at : NULL;
}

/* Appends the text up to `end` as a cell, less the space around it. In quotes, "" stands for ". */
static void append_cell(struct sheet *sheet, const char *at, const char *end, int is_quoted)
{
    struct bytes *const cells = &sheet->cells;
    const size_t start = cells->length;

    while (at < end) {
        const char *const letter = skip_space(at, 0);

        if (letter >= end)
            break;
        if (cells->length > start)
            append_bytes(cells, at, (size_t)(letter - at));
        append_bytes(cells, letter, 1);
        at = letter + (is_quoted && *letter == '"' ? 2 : 1);
    }
    sheet->filled += cells->length > start;
    append_byte(cells, '\0');
    if (sheet->count < MOST_CELLS)
        sheet->start[sheet->count++] = start;
}

/* Adds a cell to the row, and returns where it ends. */
static const char *take_cell(struct sheet *sheet, const char *at, int separator)
{
    const char *const first = skip_space(at, separator);
    const char *const quote = closing_quote(first, separator);

    if (quote) {
        append_cell(sheet, first + 1, quote, 1);
        return skip_space(quote + 1, separator);
    }
    while (!ends_cell(at, separator))
        at++;
    append_cell(sheet, first, at, 0);
    return at;
}

/* Splits the next row, and returns where it ends. */
static const char *split_row(struct sheet *sheet, int separator)
{
    const char *at = sheet->next;

    sheet->cells.length = 0;
    sheet->count = sheet->filled = 0;
    while (*(at = take_cell(sheet, at, separator)) == separator)
        at++;
    return at;
}

/* The separator stays until a row shows it to be wrong. The commas of a comment show nothing. */
static const char *split_by_any_separator(struct sheet *sheet)
{
    const char *end = split_row(sheet, sheet->separator);
    const char *other;

    if (sheet->count >= FEWEST_CELLS || strncmp(sheet_cell(sheet, 0), "# ", 2) == 0)
        return end;
    for (other = "\t;,"; *other; other++) {
        end = split_row(sheet, *other);
        if (sheet->count >= FEWEST_CELLS) {
            sheet->separator = *other;
            return end;
        }
    }
    return split_row(sheet, sheet->separator);
}

int sheet_next_row(struct sheet *sheet)
{
    do {
        const char *end;

        if (*sheet->next == '\0')
            return 0;
        end = split_by_any_separator(sheet);
        sheet->line = sheet->lines_read + 1;
        sheet->has_line_end = *end != '\0';
        for (end += sheet->has_line_end; sheet->next < end; sheet->next++)
            sheet->lines_read +=
                *sheet->next == '\n' || (*sheet->next == '\r' && sheet->next[1] != '\n');
    } while (sheet->filled == 0);
    return 1;
}

const char *sheet_cell(const struct sheet *sheet, int column)
{
    return column >= 0 && column < sheet->count
               ? (const char *)sheet->cells.data + sheet->start[column]
               : "";
}

int sheet_is_last_row(const struct sheet *sheet)
{
    return sheet->next[strspn(sheet->next, " \t;,\"\r\n")] == '\0';
}

void sheet_reject(const struct sheet *sheet, const char *fault)
{
    give_up(EXIT_FAILED, "%s, line %ld: %s", sheet->path, sheet->line, fault);
}
