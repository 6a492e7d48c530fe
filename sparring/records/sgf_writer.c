#include "sgf_writer.h"

enum { MOVES_PER_LINE = 12 };

static void write_text(FILE *file, const char *property, const char *text)
{
    fprintf(file, "%s[", property);
    for (; *text; text++) {
        if (*text == ']' || *text == '\\')
            putc('\\', file);
        putc(*text, file);
    }
    putc(']', file);
}

void sgf_write_game(FILE *file, const struct game *game, const char *black, const char *white,
                    const char *result)
{
    int i;

    fprintf(file, "(;GM[1]FF[4]CA[UTF-8]AP[brown-sparring:%s]SZ[%d]KM[%.10g]RU[Chinese]\n",
            BROWN_VERSION, game->board.size, game->komi);
    write_text(file, "PB", black);
    write_text(file, "PW", white);
    write_text(file, "RE", result);
    for (i = 0; i < game->length; i++) {
        const struct move move = game_move(game, game->length - i);

        fprintf(file, "%s;%c[", i % MOVES_PER_LINE == 0 ? "\n" : "",
                move.colour == BLACK ? 'B' : 'W');
        if (move.point != PASS)
            fprintf(file, "%c%c", 'a' + COLUMN(move.point) - 1, 'a' + ROW(move.point) - 1);
        putc(']', file);
    }
    fputs(")\n", file);
}
