#include "sgf_writer.h"
#include "../base/charset.h"
#include "../board/liberties.h"

#include <stdlib.h>

enum { MOVES_PER_LINE = 12, MOST_DECIMALS = 60 };

/* Bytes that are not UTF-8 are taken for Latin-1, so that the file is what it declares. */
static void write_text(FILE *file, const char *property, const char *text)
{
    const unsigned char *at = (const unsigned char *)text;

    fprintf(file, "%s[", property);
    while (*at) {
        const size_t length = utf8_length(at);

        /* With '[' escaped too, no name can pass for a move. */
        if (*at == '[' || *at == ']' || *at == '\\')
            putc('\\', file);
        if (length > 0)
            fwrite(at, 1, length, file);
        else
            fprintf(file, "%c%c", 0xC0 | *at >> 6, 0x80 | (*at & 0x3F));
        at += length > 0 ? length : 1;
    }
    putc(']', file);
}

/* SGF has no exponents, so this takes as many decimals as it needs. */
static void write_komi(FILE *file, double komi)
{
    char text[320 + MOST_DECIMALS];
    int decimals = 0;

    do
        sprintf(text, "%.*f", decimals++, komi);
    while (strtod(text, NULL) != komi && decimals < MOST_DECIMALS);
    fprintf(file, "KM[%s]", text);
}

void sgf_write_point(FILE *file, int point)
{
    if (point != PASS)
        fprintf(file, "%c%c", 'a' + COLUMN(point) - 1, 'a' + ROW(point) - 1);
}

static void write_point_property(FILE *file, const char *property, int point)
{
    fprintf(file, "%s[", property);
    sgf_write_point(file, point);
    putc(']', file);
}

static void write_stones(FILE *file, const char *property, const struct board *board, int colour)
{
    int point;

    FOR_EACH_POINT (board, point)
        if (board->colour[point] == colour) {
            write_point_property(file, property, point);
            property = "";
        }
}

void sgf_write_game(FILE *file, const struct game *game, const struct sgf_notes *notes)
{
    struct board first = game->board;
    int i;

    if (game->length > 0)
        game_board_before(game, game->length, &first);
    fprintf(file, "(;GM[1]FF[4]CA[UTF-8]AP[" PROGRAM ":" BROWN_VERSION "]SZ[%d]", first.size);
    write_komi(file, game->komi);
    if (notes->handicap > 0)
        fprintf(file, "HA[%d]", notes->handicap);
    fputs("RU[Chinese]\n", file);
    write_text(file, "PB", notes->black);
    write_text(file, "PW", notes->white);
    write_text(file, "RE", notes->result);
    if (notes->comment)
        write_text(file, "\nC", notes->comment);
    write_stones(file, "\nAB", &first, BLACK);
    write_stones(file, "\nAW", &first, WHITE);
    for (i = 0; i < game->length; i++) {
        const struct move move = game_move(game, game->length - i);

        fputs(i % MOVES_PER_LINE == 0 ? "\n;" : ";", file);
        write_point_property(file, move.colour == BLACK ? "B" : "W", move.point);
    }
    fputs(")\n", file);
}
