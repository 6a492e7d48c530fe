/* Measuring how well the patterns player foresees recorded moves. It asks the player itself. */

#include "../patterns/database.h"
#include "../players/player.h"
#include "../sgf/library.h"
#include "patterns.h"

#include <stdlib.h>
#include <string.h>

enum { GUESSES = 5 };

struct exam {
    struct player player;
    struct game game;
    struct turn turn;
    struct rng rng;
    unsigned long games, known_games, moves, first_guesses, any_guesses;
};

static void guess(struct exam *exam, struct move move)
{
    struct conditions conditions = {0};
    int point, guesses = 1;

    conditions.ko_rule = KO_POSITIONAL;
    point =
        player_move(&exam->player, &exam->game, move.colour, &conditions, &exam->rng, &exam->turn);
    exam->first_guesses += point == move.point;
    for (; point != move.point && guesses < GUESSES; guesses++) {
        exam->turn.allowed[point] = 0;
        point = best_move(&exam->turn);
    }
    exam->any_guesses += point == move.point;
    exam->moves++;
}

static void examine(void *context, const struct record *record)
{
    struct exam *const exam = context;
    const struct database *const database = exam->player.memory;
    unsigned char mark[GAME_BYTES];
    struct replay replay;

    fingerprint_game(record, mark);
    exam->games++;
    exam->known_games += (unsigned long)has_game(&database->games, mark);
    for (replay_start(&replay, record, &exam->game); replay.played < record->move_count;
         replay_move(&replay))
        if (record->moves[replay.played].point != PASS)
            guess(exam, record->moves[replay.played]);
}

static int report(const struct exam *exam)
{
    const double moves = (double)exam->moves;

    if (exam->moves == 0) {
        warn_user("found no move to predict");
        return EXIT_FAILED;
    }
    if (exam->known_games > 0)
        warn_user("the database has learnt %lu of these games, which flatters it",
                  exam->known_games);
    printf("%lu games, %lu moves\n", exam->games, exam->moves);
    printf("top 1: %.1f%%\n", 100 * (double)exam->first_guesses / moves);
    printf("top %d: %.1f%%\n", GUESSES, 100 * (double)exam->any_guesses / moves);
    return 0;
}

int predict_games(const char *path, struct arguments *arguments)
{
    struct exam *const exam = allocate(1, sizeof *exam);
    struct library library = {0};
    struct resources resources = {0};
    char error[ERROR_SIZE];
    int status;

    do
        add_to_library(&library, take_operand(arguments));
    while (more_arguments(arguments));
    resources.patterns = strcmp(path, "built-in") == 0 ? NULL : path;
    if (!player_parse(&exam->player, "patterns", error) ||
        !player_start(&exam->player, &resources, error))
        give_up(EXIT_FAILED, "%s", error);
    rng_seed(&exam->rng, 1);
    read_library(&library, examine, exam);
    status = report(exam);
    player_stop(&exam->player);
    free(exam);
    return status;
}
