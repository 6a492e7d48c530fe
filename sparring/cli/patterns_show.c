/* Drawing a pattern with its scores. */

#include "../patterns/database.h"
#include "patterns.h"

#include <ctype.h>
#include <string.h>

/* In the order of the cells, with Black to move. */
static const char symbols[] = ".xo-";

struct drawing {
    int side;
    unsigned char cells[GRID_POINTS];
};

/* Blanks and slashes may part the rows. */
static void parse_drawing(const struct arguments *arguments, const char *text,
                          struct drawing *drawing)
{
    unsigned char cells[MAX_CELLS];
    int count = 0, side = MIN_SIDE, cell;

    for (; *text; text++) {
        const char *const symbol = strchr(symbols, tolower((unsigned char)*text));

        if (symbol && count < MAX_CELLS)
            cells[count] = (unsigned char)(symbol - symbols);
        else if (!symbol && !isspace((unsigned char)*text) && *text != '/')
            usage_error(arguments, "a pattern is made of x, o, . and -, not '%s'", text);
        count += symbol != NULL;
    }
    while (side < WIDEST && side * side < count)
        side++;
    if (side * side != count)
        usage_error(arguments, "a pattern is a square of 9, 16, 25 or more points, not %d", count);
    drawing->side = side;
    for (cell = 0; cell < count; cell++)
        drawing->cells[POINT(cell % side, cell / side)] = cells[cell];
}

/* The pattern that a colour sees in the drawing, or NULL. */
static const unsigned char *look_up(const struct database *database, struct drawing drawing,
                                    int colour, struct window *window)
{
    const int side = drawing.side;
    const int is_whole =
        drawing.cells[POINT(0, 1)] == CELL_EDGE && drawing.cells[POINT(side - 1, 1)] == CELL_EDGE;
    int point;

    for (point = 0; colour == WHITE && point < GRID_POINTS; point++)
        if (drawing.cells[point] == CELL_OWN || drawing.cells[point] == CELL_ENEMY)
            drawing.cells[point] ^= CELL_OWN ^ CELL_ENEMY;
    cut_window(window, drawing.cells, POINT(0, 0), is_whole ? WHOLE_BOARD : side, side);
    return find_pattern(&database->patterns, window->key);
}

/* Returns whether the pattern has been seen with this colour to play. */
static int draw(const struct database *database, const struct drawing *drawing, int colour)
{
    const int side = drawing->side;
    struct window window;
    const unsigned char *const pattern = look_up(database, *drawing, colour, &window);
    int scores[GRID_POINTS] = {0}, i;

    printf("%s to play%s\n", colour == BLACK ? "x" : "o",
           !pattern             ? ": never seen"
           : is_maxxed(pattern) ? " (maxxed)"
                                : "");
    if (!pattern)
        return 0;
    for (i = 0; i < score_count(pattern); i++) {
        const struct score score = pattern_score(pattern, i);

        scores[POINT_OF_CELL(window.readings[0], side, score.cell)] = score.value;
    }
    for (i = 0; i < side * side; i++) {
        const int point = POINT(i % side, i / side);

        if (scores[point] > 0)
            printf("%4d", scores[point]);
        else
            printf("%4c", symbols[drawing->cells[point]]);
        if (i % side == side - 1)
            putchar('\n');
    }
    return 1;
}

int show_pattern(const char *path, struct arguments *arguments)
{
    struct drawing drawing = {0};
    struct database *database;
    int is_seen;

    /* A pattern often starts with dashes, so it is not taken as operands are. */
    take_flag(arguments, "--");
    if (!more_arguments(arguments))
        usage_error(arguments, "name a pattern, such as -----...-...-..x");
    parse_drawing(arguments, *arguments->next++, &drawing);
    if (more_arguments(arguments))
        reject_argument(arguments);
    database = database_require(path);
    is_seen = draw(database, &drawing, BLACK);
    is_seen |= draw(database, &drawing, WHITE);
    database_free(database);
    return is_seen ? 0 : EXIT_FAILED;
}
