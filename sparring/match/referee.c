#include "referee.h"
#include "../analysis/territory.h"

#include <string.h>

enum { LONGEST_GAME = 10000 };

const char series_help[] =
    "  --size N         the board (9)\n"
    "  --komi K         (7.5)\n"
    "  --seed N         a game depends on this and its number alone (1)\n"
    "  --ko RULE        simple, positional (the default) or situational\n"
    "  --moves N        the move cap (400 on 9x9, in proportion elsewhere)\n"
    "  --cleanup        make every player capture dead stones before it passes\n"
    "  --patterns FILE  the database of the patterns player\n"
    "  --results FILE   write one tab-separated row per game\n";

void series_defaults(struct series *series, unsigned long games)
{
    memset(series, 0, sizeof *series);
    series->size = 9;
    series->komi = 7.5;
    series->seed = 1;
    series->games = games;
    series->conditions.ko_rule = KO_POSITIONAL;
    series->conditions.all_alive = 1;
}

int take_series_flag(struct arguments *arguments, struct series *series)
{
    if (take_flag(arguments, "--games"))
        series->games = flag_whole(arguments, 1, 1000000UL);
    else if (take_flag(arguments, "--size"))
        series->size = (int)flag_whole(arguments, MIN_SIZE, MAX_SIZE);
    else if (take_flag(arguments, "--komi"))
        series->komi = flag_decimal(arguments);
    else if (take_flag(arguments, "--seed"))
        series->seed = flag_whole(arguments, 0, MAX_SEED);
    else if (take_flag(arguments, "--ko"))
        series->conditions.ko_rule = (enum ko_rule)flag_choice(arguments, ko_rule_names);
    else if (take_flag(arguments, "--moves"))
        series->move_cap = (int)flag_whole(arguments, 1, LONGEST_GAME);
    else if (take_flag(arguments, "--cleanup"))
        series->conditions.cleanup = 1;
    else if (take_flag(arguments, "--patterns"))
        series->resources.patterns = flag_text(arguments);
    else if (take_flag(arguments, "--results"))
        series->results_path = flag_text(arguments);
    else
        return 0;
    return 1;
}

void require_separate(const struct arguments *arguments, const struct series *series,
                      const char *other_path)
{
    if (series->results_path && other_path && strcmp(series->results_path, other_path) == 0)
        usage_error(arguments, "%s is named for two outputs", other_path);
}

static int move_cap(const struct series *series)
{
    const int in_proportion = (int)(400L * series->size * series->size / 81);

    return series->move_cap > 0 ? series->move_cap : in_proportion > 100 ? in_proportion : 100;
}

/* A bijection of 32 bits that scatters neighbouring values. */
static unsigned long scatter(unsigned long bits)
{
    bits = ((bits ^ bits >> 16) * 0x7FEB352DUL) & MAX_SEED;
    bits = ((bits ^ bits >> 15) * 0x846CA68BUL) & MAX_SEED;
    return bits ^ bits >> 16;
}

/* Plays until the game ends, and returns the colour that resigned, if one did. */
static int play_out(const struct series *series, const struct player *const players[2],
                    struct game *game, struct rng *rng, const char **ending)
{
    struct turn turn;
    int colour = BLACK, passes = 0;

    for (; passes < 2 && game->length < move_cap(series); colour = OPPONENT(colour)) {
        const int point =
            player_move(players[colour - BLACK], game, colour, &series->conditions, rng, &turn);

        if (point == RESIGN) {
            *ending = "resignation";
            return colour;
        }
        game_play(game, colour, point);
        passes = point == PASS ? passes + 1 : 0;
    }
    *ending = passes == 2 ? "passes" : "cap";
    return 0;
}

void referee_game(const struct series *series, unsigned long number, const struct player *black,
                  const struct player *white, struct game *game, struct result *result)
{
    const struct player *players[2];
    unsigned char owner[GRID_POINTS];
    struct rng rng;
    int resigned;

    players[0] = black;
    players[1] = white;
    rng_seed(&rng, scatter((scatter(series->seed) + number) & MAX_SEED));
    board_clear(&game->board, series->size);
    game_forget_moves(game);
    game->komi = series->komi;
    resigned = play_out(series, players, game, &rng, &result->ending);

    result->number = number;
    result->seed = series->seed;
    result->size = series->size;
    result->komi = series->komi;
    result->moves = game->length;
    player_label(black, GIVEN_OPTIONS, result->black);
    player_label(white, GIVEN_OPTIONS, result->white);
    if (resigned)
        strcpy(result->score, resigned == BLACK ? "W+R" : "B+R");
    else
        gtp_format_score(result->score, count_all_alive(&game->board, owner), series->komi);
}

void show_progress(unsigned long done, unsigned long total)
{
    if (done % ((total + 9) / 10) == 0 || done == total)
        warn_user("%lu of %lu games played", done, total);
}
