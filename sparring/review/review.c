#include "review.h"

#include <stdlib.h>

enum { MOVES_PER_REPORT = 10 };

/* The worst moves of a first search owe some of their loss to chance. So more of them than will be
 * marked are searched again, and longer. */
enum { SUSPECTS_PER_MISTAKE = 2, SECOND_SEARCH_FACTOR = 3 };

/* Once a game is decided the win rate hardly moves, so points count too: this many for each line of
 * the board weigh as much as the whole game. */
#define POINTS_PER_LINE 5.0

/* A smaller share of the game is within the error of the search. */
#define LEAST_MISTAKE 0.12

struct prospects prospects_for(int colour, const struct position *position)
{
    struct prospects prospects;

    prospects.win_rate =
        colour == position->colour ? position->best.win_rate : 1 - position->best.win_rate;
    prospects.lead = colour == position->colour ? position->best.lead : -position->best.lead;
    return prospects;
}

struct prospects loss_at(const struct position *position)
{
    struct prospects loss = prospects_for(position->colour, position);
    const struct prospects after = prospects_for(position->colour, position + 1);

    loss.win_rate -= after.win_rate;
    loss.lead -= after.lead;
    return loss;
}

/* ---- Searching ---- */

/* Whether it got at least half the visits of the best move. */
static int is_favoured(const struct turn *turn, int point)
{
    int i;

    for (i = 0; i < turn->line_count; i++)
        if (turn->lines[i].moves[0] == point)
            return 2 * turn->lines[i].visits >= turn->lines[0].visits;
    return 0;
}

/* Whether stones are set up after the next move, which would be blamed for them. */
static int precedes_setup(const struct replay *replay)
{
    return replay->set_up < replay->record->setup_count &&
           replay->record->setups[replay->set_up].moves_before == replay->played + 1;
}

static void search_position(struct reviewer *reviewer, const struct replay *replay, long playouts,
                            struct position *position)
{
    const struct record *const record = replay->record;
    char text[32], error[ERROR_SIZE];
    struct turn turn;

    sprintf(text, "%ld", playouts);
    if (!player_set_option(&reviewer->tree, "playouts", text, error))
        give_up(EXIT_USAGE, "%s", error);
    position->colour = replay_colour(replay);
    player_move(&reviewer->tree, replay->game, position->colour, &reviewer->conditions,
                &reviewer->rng, &turn);
    position->best = turn.lines[0];
    position->may_be_mistake = replay->played < record->move_count && !precedes_setup(replay) &&
                               !is_favoured(&turn, record->moves[replay->played].point);
}

static void start_replay(struct replay *replay, const struct review *review, struct game *game)
{
    replay_start(replay, review->record, game);
    game->komi = review->reviewer->komi;
}

static void search_all(struct review *review, struct reviewer *reviewer, struct game *game)
{
    const size_t moves = review->record->move_count;
    struct replay replay;

    start_replay(&replay, review, game);
    search_position(reviewer, &replay, reviewer->playouts, review->positions);
    while (replay.played < moves) {
        replay_move(&replay);
        search_position(reviewer, &replay, reviewer->playouts, &review->positions[replay.played]);
        if (replay.played % MOVES_PER_REPORT == 0 || replay.played == moves)
            fprintf(stderr, "move %lu of %lu\n", (unsigned long)replay.played,
                    (unsigned long)moves);
    }
}

/* Searches again before and after each move that has a rank. */
static void search_suspects(struct review *review, struct reviewer *reviewer, struct game *game)
{
    struct replay replay;
    unsigned long done = 0;
    size_t i;

    start_replay(&replay, review, game);
    for (i = 0; i <= review->record->move_count; i++) {
        struct position *const position = &review->positions[i];
        const int follows_suspect = i > 0 && position[-1].mistake_rank > 0;

        if (i > 0)
            replay_move(&replay);
        if (follows_suspect || position->mistake_rank > 0)
            search_position(reviewer, &replay, SECOND_SEARCH_FACTOR * reviewer->playouts, position);
        if (follows_suspect)
            fprintf(stderr, "second look %lu of %lu\n", ++done, (unsigned long)review->mistakes);
    }
    for (i = 0; i < review->record->move_count; i++)
        review->positions[i].may_be_mistake &= review->positions[i].mistake_rank > 0;
}

/* ---- Mistakes ---- */

/* The share of the game that the record's move gave away. */
static double gravity(const struct position *position, int size)
{
    const struct prospects loss = loss_at(position);

    return loss.win_rate + loss.lead / (POINTS_PER_LINE * size);
}

static struct position *worst_unranked(const struct review *review)
{
    struct position *position, *worst = NULL;
    double highest = LEAST_MISTAKE;

    for (position = review->positions; position < review->positions + review->record->move_count;
         position++)
        if (position->may_be_mistake && position->mistake_rank == 0 &&
            gravity(position, review->record->size) > highest) {
            highest = gravity(position, review->record->size);
            worst = position;
        }
    return worst;
}

static void rank_mistakes(struct review *review, size_t most)
{
    struct position *worst;
    size_t i;

    for (i = 0; i < review->record->move_count; i++)
        review->positions[i].mistake_rank = 0;
    review->mistakes = 0;
    while (review->mistakes < most && (worst = worst_unranked(review)) != NULL)
        worst->mistake_rank = ++review->mistakes;
}

struct review review_game(struct reviewer *reviewer, const struct record *record)
{
    struct game *const game = allocate(1, sizeof *game);
    struct review review = {NULL, NULL, NULL, 0};

    review.reviewer = reviewer;
    review.record = record;
    review.positions = allocate(record->move_count + 1, sizeof *review.positions);
    search_all(&review, reviewer, game);
    rank_mistakes(&review, SUSPECTS_PER_MISTAKE * reviewer->most_mistakes);
    search_suspects(&review, reviewer, game);
    rank_mistakes(&review, reviewer->most_mistakes);
    free(game);
    return review;
}
