#include "history.h"
#include "../base/hash.h"
#include "../board/contact.h"

static void toggle_stone(struct fingerprint *print, int colour, int point)
{
    const unsigned long stone = (unsigned long)point * 4 + (unsigned long)colour;

    print->half[0] ^= hash_in(hash_in(1, stone), 1);
    print->half[1] ^= hash_in(hash_in(2, stone), stone);
}

void history_begin(struct history *history)
{
    const struct board *const board = &history->game.board;
    int point;

    game_forget_moves(&history->game);
    history->handicap = 0;
    history->positions[0].half[0] = history->positions[0].half[1] = 0;
    FOR_EACH_POINT (board, point)
        if (IS_STONE(board, point)) {
            toggle_stone(&history->positions[0], board->colour[point], point);
            history->handicap++;
        }
}

static int toggle_string(struct fingerprint *print, const struct board *board, int first)
{
    int stone = first, count = 0;

    do {
        toggle_stone(print, board->colour[stone], stone);
        stone = board->next_stone[stone];
        count++;
    } while (stone != first);
    return count;
}

/* Returns the position after a move, and counts what it takes and joins. */
static struct fingerprint foresee(const struct history *history, int colour, int point,
                                  struct nature *nature)
{
    const struct board *const board = &history->game.board;
    struct fingerprint print = history->positions[history->game.length];
    int heads[4], count, i;

    if (point == PASS)
        return print;
    count = strings_beside(board, point, OPPONENT(colour), heads);
    for (i = 0; i < count; i++)
        if (board_last_liberty(board, heads[i]) == point) {
            nature->stones_taken += toggle_string(&print, board, heads[i]);
            nature->strings_taken++;
        }
    nature->strings_joined = strings_beside(board, point, colour, heads);
    nature->suicide = board_is_suicide(board, colour, point);
    if (!nature->suicide)
        toggle_stone(&print, colour, point);
    for (i = 0; nature->suicide && i < nature->strings_joined; i++)
        nature->suicide += toggle_string(&print, board, heads[i]);
    return print;
}

/* How a move by the colour would repeat the position that stood `ago` moves ago. */
static enum repetition repetition_of(const struct game *game, int colour, int ago)
{
    const int next = ago > 0 ? game_move(game, ago).colour : colour;
    struct move made;

    if (ago == game->length)
        return REPEATS_UNCLEARLY;
    made = game_move(game, ago + 1);
    if (made.colour == colour && made.point != PASS && next != colour)
        return REPEATS_SITUATION;
    return made.colour == colour || next != colour ? REPEATS_UNCLEARLY : REPEATS_POSITION;
}

static const struct nature no_nature = {0, 0, 0, 0, 0, 0, REPEATS_NOTHING, 0};

struct nature nature_of(const struct history *history, int colour, int point)
{
    const struct game *const game = &history->game;
    struct nature nature = no_nature;
    const struct fingerprint print = foresee(history, colour, point, &nature);
    int ago;

    if (point == PASS)
        return nature;
    nature.retakes_ko = !board_is_legal(&game->board, colour, point);
    for (ago = 0; ago <= game->length; ago++) {
        const struct fingerprint *const then = &history->positions[game->length - ago];

        if (then->half[0] == print.half[0] && then->half[1] == print.half[1]) {
            const enum repetition repetition = repetition_of(game, colour, ago);

            nature.repeats_only_start = ago == game->length && !nature.repetition;
            nature.retakes_after_one_pass |= ago == 2 && game_move(game, 1).point == PASS;
            if (repetition > nature.repetition)
                nature.repetition = repetition;
        }
    }
    return nature;
}

void history_play(struct history *history, int colour, int point)
{
    struct nature nature = no_nature;

    history->positions[history->game.length + 1] = foresee(history, colour, point, &nature);
    game_play(&history->game, colour, point);
}

int is_plain(const struct nature *nature)
{
    return !nature->suicide && !nature->retakes_ko && !nature->repetition;
}

int whose_turn(const struct history *history)
{
    if (history->game.length == 0)
        return history->handicap > 0 ? WHITE : BLACK;
    return OPPONENT(game_move(&history->game, 1).colour);
}

int ends_in_two_passes(const struct history *history)
{
    const struct game *const game = &history->game;

    return game->length >= 2 && game_move(game, 1).point == PASS &&
           game_move(game, 2).point == PASS;
}
