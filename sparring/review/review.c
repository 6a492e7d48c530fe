/* A review searches every position, and charges each move with the win rate and the points that
 * it lost. The biggest losses are searched again, and those that remain are the mistakes.
 *
 * Two things are known better than a search knows them. A finished game has a count. And a ladder
 * is lost by its first move, though a search may see the loss only as the stones come off, so that
 * move is charged with the whole run. No loss is charged twice. */

#include "review.h"
#include "../judge/judge.h"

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

/* ---- Evaluations ---- */

static struct evaluation searched_evaluation(int colour, const struct position *position)
{
    struct evaluation evaluation;

    evaluation.win_rate =
        colour == position->colour ? position->best.win_rate : 1 - position->best.win_rate;
    evaluation.lead = colour == position->colour ? position->best.lead : -position->best.lead;
    return evaluation;
}

static struct evaluation counted_evaluation(int colour, const struct review *review)
{
    struct evaluation evaluation;

    evaluation.lead = ((double)review->count - review->reviewer->komi) * (colour == BLACK ? 1 : -1);
    evaluation.win_rate = evaluation.lead > 0 ? 1 : evaluation.lead < 0 ? 0 : 0.5;
    return evaluation;
}

struct evaluation evaluation_for(int colour, const struct review *review,
                                 const struct position *position)
{
    return position->is_counted ? counted_evaluation(colour, review)
                                : searched_evaluation(colour, position);
}

static struct move move_at(const struct review *review, const struct position *position)
{
    return review->record->moves[position - review->positions];
}

/* The last stone of a game is not to blame if the search and the count disagree. */
struct evaluation loss_at(const struct review *review, const struct position *position)
{
    const int colour = position->colour;
    const struct position *const end = position + 1 + position->ladder_moves;
    const struct evaluation after = move_at(review, position).point == PASS
                                        ? evaluation_for(colour, review, end)
                                        : searched_evaluation(colour, end);
    struct evaluation loss = searched_evaluation(colour, position);

    loss.win_rate -= after.win_rate;
    loss.lead -= after.lead;
    return loss;
}

/* ---- Going through the game ---- */

struct walk {
    struct review *review;
    struct reviewer *reviewer;
    struct replay replay;
    unsigned long second_looks;
};

/* Visits every position, with the replay standing there. */
static void walk_game(struct walk *walk, void (*visit)(struct walk *, struct position *))
{
    struct replay *const replay = &walk->replay;

    replay_start(replay, walk->review->record, replay->game);
    replay->game->komi = walk->reviewer->komi;
    visit(walk, walk->review->positions);
    while (replay->played < replay->record->move_count) {
        replay_move(replay);
        visit(walk, &walk->review->positions[replay->played]);
    }
}

static int is_last(const struct walk *walk)
{
    return walk->replay.played == walk->replay.record->move_count;
}

/* Joins a move that runs a lost ladder to its player's last, if that ran with the same string. */
static void follow_ladder(struct walk *walk, struct position *position)
{
    const struct board *const board = &walk->replay.game->board;
    const struct review *const review = walk->review;
    const size_t played = walk->replay.played;
    const int runner =
        is_last(walk) ? NO_POINT : lost_ladder_runner(board, move_at(review, position));

    position->reason.kind = runner ? RUNS_LOST_LADDER : NO_REASON;
    if (runner && played >= 2 && position[-2].reason.kind == RUNS_LOST_LADDER &&
        board->string[move_at(review, position - 2).point] == runner) {
        const size_t start = position[-2].ladder_start ? position[-2].ladder_start : played - 1;

        position->ladder_start = start;
        review->positions[start - 1].ladder_moves = played - (start - 1);
    }
}

/* Whether the move runs on, or is the atari before one that does. */
static int is_within_ladder(const struct position *position)
{
    return position[0].ladder_start > 0 || position[1].ladder_start > 0;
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

/* A search that would run the ladder too must show what else there was. */
static void search_position(struct walk *walk, long playouts, struct position *position)
{
    struct reviewer *const reviewer = walk->reviewer;
    const int played = is_last(walk) ? PASS : move_at(walk->review, position).point;
    struct conditions conditions = reviewer->conditions;
    struct analysis_options analysis = {0};
    unsigned char avoided[GRID_POINTS] = {0};
    char text[32], error[ERROR_SIZE];
    struct turn turn;

    sprintf(text, "%ld", playouts);
    if (!player_set_option(&reviewer->tree, "playouts", text, error))
        give_up(EXIT_USAGE, "%s", error);
    avoided[played] = position->ladder_moves > 0;
    analysis.is_avoided = avoided;
    conditions.analysis = &analysis;
    position->colour = replay_colour(&walk->replay);
    player_move(&reviewer->tree, walk->replay.game, position->colour, &conditions, &reviewer->rng,
                &turn);
    position->best = turn.lines[0];
    position->may_be_mistake = !is_last(walk) && !is_within_ladder(position) &&
                               !precedes_setup(&walk->replay) && !is_favoured(&turn, played);
}

static void search_first(struct walk *walk, struct position *position)
{
    const unsigned long played = (unsigned long)walk->replay.played;

    search_position(walk, walk->reviewer->playouts, position);
    if (played > 0 && (played % MOVES_PER_REPORT == 0 || is_last(walk)))
        fprintf(stderr, "move %lu of %lu\n", played,
                (unsigned long)walk->replay.record->move_count);
}

/* Whether the move that led here has a rank, or ends a ladder whose first move has. */
static int follows_suspect(const struct walk *walk, const struct position *position)
{
    const struct position *first;

    if (walk->replay.played == 0)
        return 0;
    first = position[-1].ladder_start ? &walk->review->positions[position[-1].ladder_start - 1]
                                      : position - 1;
    return first->mistake_rank > 0 && first + 1 + first->ladder_moves == position;
}

static void search_suspect(struct walk *walk, struct position *position)
{
    const int ends_loss = follows_suspect(walk, position);

    if (ends_loss || position->mistake_rank > 0)
        search_position(walk, SECOND_SEARCH_FACTOR * walk->reviewer->playouts, position);
    position->may_be_mistake &= position->mistake_rank > 0;
    if (ends_loss)
        fprintf(stderr, "second look %lu of %lu\n", ++walk->second_looks,
                (unsigned long)walk->review->mistakes);
}

/* ---- The end of the game ---- */

static size_t closing_passes(const struct record *record)
{
    size_t passes = 0;

    while (passes < record->move_count &&
           record->moves[record->move_count - 1 - passes].point == PASS)
        passes++;
    return passes;
}

/* People seldom record their passes, so a game has also ended if its result is a score. The replay
 * must stand at the end. */
static int count_if_finished(struct walk *walk)
{
    const struct record *const record = walk->review->record;
    const int have_passed = closing_passes(record) >= 2;
    struct verdict verdict;

    if (!have_passed && !record->has_score)
        return 0;
    judge_game(walk->replay.game, &walk->reviewer->conditions, record->next_colour, &verdict);
    walk->review->count = verdict.lead;
    return have_passed || !verdict.is_open;
}

/* A closing pass is a mistake only if it loses a game that playing on would win. */
static void apply_count(struct review *review)
{
    struct position *const last = review->positions + review->record->move_count, *position;

    last->is_counted = 1;
    for (position = last - closing_passes(review->record); position < last; position++) {
        position->is_counted = counted_evaluation(position->colour, review).lead >= 0 ||
                               position->best.win_rate <= 0.5 || position->best.moves[0] == PASS;
        position->may_be_mistake &= !position->is_counted;
    }
}

/* ---- Mistakes ---- */

/* The share of the game that the record's move gave away. A player may pass a decided game, so a
 * pass is judged by the win rate alone. */
static double share_lost(const struct review *review, const struct position *position)
{
    const struct evaluation loss = loss_at(review, position);

    if (!position->may_be_mistake)
        return 0;
    if (move_at(review, position).point == PASS)
        return loss.win_rate;
    return loss.win_rate + loss.lead / (POINTS_PER_LINE * review->record->size);
}

/* Beginners overlook one point for many moves. The first time that it cost much takes the blame. */
static int repeats_mistake(const struct review *review, const struct position *position)
{
    const struct position *earlier;

    for (earlier = review->positions; earlier < position; earlier++)
        if (earlier->colour == position->colour &&
            earlier->best.moves[0] == position->best.moves[0] &&
            share_lost(review, earlier) > LEAST_MISTAKE &&
            2 * share_lost(review, earlier) > share_lost(review, position))
            return 1;
    return 0;
}

static struct position *worst_unranked(const struct review *review)
{
    struct position *position, *worst = NULL;
    double highest = LEAST_MISTAKE;

    for (position = review->positions; position < review->positions + review->record->move_count;
         position++)
        if (position->mistake_rank == 0 && share_lost(review, position) > highest &&
            (position->ladder_moves > 0 || !repeats_mistake(review, position))) {
            highest = share_lost(review, position);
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

static void explain_mistake(struct walk *walk, struct position *position)
{
    if (position->mistake_rank > 0)
        position->reason = explain_move(&walk->replay.game->board, move_at(walk->review, position),
                                        position->best.moves[0], position[1].best.moves[0]);
}

struct review review_game(struct reviewer *reviewer, const struct record *record)
{
    struct review review = {NULL, NULL, NULL, 0, 0};
    struct walk walk;
    int is_finished;

    review.reviewer = walk.reviewer = reviewer;
    review.record = record;
    review.positions = allocate(record->move_count + 1, sizeof *review.positions);
    walk.review = &review;
    walk.replay.game = allocate(1, sizeof *walk.replay.game);
    walk.second_looks = 0;

    walk_game(&walk, follow_ladder);
    is_finished = count_if_finished(&walk);
    walk_game(&walk, search_first);
    if (is_finished)
        apply_count(&review);
    rank_mistakes(&review, SUSPECTS_PER_MISTAKE * reviewer->most_mistakes);
    walk_game(&walk, search_suspect);
    if (is_finished)
        apply_count(&review);
    rank_mistakes(&review, reviewer->most_mistakes);
    walk_game(&walk, explain_mistake);
    free(walk.replay.game);
    return review;
}
