#include "diagram.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Lays the marks out by point and returns the size. */
static int lay_out(const char *diagram, char marks[GRID_POINTS])
{
    int count = 0, size = 1, i;

    for (i = 0; diagram[i]; i++)
        count += diagram[i] != ' ';
    while (size * size < count)
        size++;
    if (size * size != count || size > MAX_SIZE) {
        printf("a diagram of %d points is not a board: %s\n", count, diagram);
        exit(1);
    }
    memset(marks, 0, GRID_POINTS);
    for (count = 0; *diagram; diagram++)
        if (*diagram != ' ') {
            marks[POINT(count % size + 1, count / size + 1)] = *diagram;
            count++;
        }
    return size;
}

void draw(struct board *board, const char *diagram)
{
    char marks[GRID_POINTS];
    int point;

    board_clear(board, lay_out(diagram, marks));
    for (point = 0; point < GRID_POINTS; point++)
        if (marks[point] == 'X' || marks[point] == 'O')
            board_add_stone(board, marks[point] == 'X' ? BLACK : WHITE, point);
}

int marked(const char *diagram, int mark)
{
    char marks[GRID_POINTS];
    const char *found;

    lay_out(diagram, marks);
    found = memchr(marks, mark, GRID_POINTS);
    if (!found) {
        printf("no mark '%c' in the diagram %s\n", mark, diagram);
        exit(1);
    }
    return (int)(found - marks);
}

int mark_at(const char *diagram, int point)
{
    char marks[GRID_POINTS];

    lay_out(diagram, marks);
    return marks[point];
}

int shows(const struct board *board, const char *diagram)
{
    struct board expected;
    int row, column;

    draw(&expected, diagram);
    if (memcmp(board->colour, expected.colour, sizeof expected.colour) == 0)
        return 1;
    for (row = 1; row <= board->size; row++)
        for (column = 1; column <= board->size; column++)
            printf("%c%c", "?XO?."[board->colour[POINT(column, row)]],
                   column < board -> size ? ' ' : '\n');
    return 0;
}
