/* Writes an empty game for each name on the command line. */

#include "../../sparring/sgf/sgf_writer.h"

int main(int argc, char **argv)
{
    static struct game game;
    int i;

    board_clear(&game.board, 9);
    for (i = 1; i < argc; i++)
        sgf_write_game(stdout, &game, argv[i], argv[i], "?");
    return 0;
}
