#include "referee.h"
#include "../judge/judge.h"
#include "../outside/vertex.h"
#include "../rules/counting.h"

#include <string.h>

#define REPEATS "repeats an earlier position"

static int move_cap(const struct terms *terms)
{
    const int in_proportion = (int)(400L * terms->size * terms->size / 81);

    return terms->move_cap > 0 ? terms->move_cap : in_proportion > 100 ? in_proportion : 100;
}

/* A bijection of 32 bits that scatters neighbouring values. */
static unsigned long scatter(unsigned long bits)
{
    bits = ((bits ^ bits >> 16) * 0x7FEB352DUL) & MAX_SEED;
    bits = ((bits ^ bits >> 15) * 0x846CA68BUL) & MAX_SEED;
    return bits ^ bits >> 16;
}

static void set_up(const struct terms *terms, struct game *game)
{
    int points[MAX_FIXED_HANDICAP], i;

    board_clear(&game->board, terms->size);
    if (fixed_handicap_points(terms->size, terms->handicap, points))
        for (i = 0; i < terms->handicap; i++)
            board_add_stone(&game->board, BLACK, points[i]);
    game_forget_moves(game);
    game->komi = terms->komi;
}

static int repeats(const struct terms *terms, const struct game *game, int colour, int point)
{
    unsigned char allowed[GRID_POINTS];

    find_allowed_moves(game, colour, terms->conditions.ko_rule, allowed);
    return point != PASS && !allowed[point];
}

/* Returns NULL, or what is wrong with an engine's move. */
static const char *find_fault(const struct terms *terms, const struct game *game, int colour,
                              int point)
{
    if (point == PASS)
        return NULL;
    if (IS_STONE(&game->board, point))
        return "is on a stone";
    if (!board_is_legal(&game->board, colour, point))
        return "retakes a ko at once";
    if (board_is_suicide(&game->board, colour, point))
        return "is suicide";
    return terms->binds_engines && repeats(terms, game, colour, point) ? REPEATS : NULL;
}

/* Checks a move and tells the opponent. Returns the colour that forfeits over it, or 0. */
static int submit_move(const struct terms *terms, struct bout *bout, int colour, int point)
{
    struct participant *const mover = bout->side[colour], *const other =
                                                              bout->side[OPPONENT(colour)];
    const char *fault = mover->engine ? find_fault(terms, &bout->game, colour, point) : NULL;
    char vertex[VERTEX_SIZE];

    if (!fault) {
        if (participant_hear(other, terms->size, colour, point))
            return 0;
        /* A repetition is let pass only while the opponent does not mind. */
        if (other->fault != BY_REFUSAL || !repeats(terms, &bout->game, colour, point))
            return OPPONENT(colour);
        fault = REPEATS;
    }
    participant_blame(mover, format_vertex(vertex, terms->size, point), fault);
    return colour;
}

/* Plays until the game ends. Returns the colour that resigned or forfeited, or 0 for a count. */
static int play_out(const struct terms *terms, struct bout *bout, struct rng *rng,
                    enum ending *ending)
{
    struct game *const game = &bout->game;
    int colour, point, passes = 0, loser = 0;

    for (colour = BLACK; colour <= WHITE && !loser; colour++)
        if (!participant_start_game(bout->side[colour], game))
            loser = colour;
    colour = terms->handicap > 0 ? WHITE : BLACK;
    for (; !loser && passes < 2 && game->length < move_cap(terms); colour = OPPONENT(colour))
        if (!participant_move(bout->side[colour], game, colour, &terms->conditions, rng, &point)) {
            loser = colour;
        } else if (point == RESIGN) {
            *ending = BY_RESIGNATION;
            return colour;
        } else if ((loser = submit_move(terms, bout, colour, point)) == 0) {
            game_play(game, colour, point);
            passes = point == PASS ? passes + 1 : 0;
        }
    *ending = loser ? bout->side[loser]->fault : passes == 2 ? BY_PASSES : BY_CAP;
    return loser;
}

static void count(const struct terms *terms, struct bout *bout)
{
    const struct game *const game = &bout->game;
    const int is_judged = bout->side[BLACK]->engine || bout->side[WHITE]->engine;
    const char *method = "Counted by area, with every stone alive.";
    struct verdict verdict;

    if (is_judged) {
        struct conditions conditions = terms->conditions;

        conditions.all_alive = 0;
        judge_game(game, &conditions, colour_to_move(game), &verdict);
        method = verdict.is_open && bout->result.ending == BY_CAP
                     ? "Estimated by the referee, since much of the board was undecided."
                     : "Counted by area, after the referee had judged which stones are dead and "
                       "how any gap in a border would close.";
    } else {
        memset(verdict.status, ALIVE, sizeof verdict.status);
        verdict.lead = count_game(game, &terms->conditions, verdict.status, verdict.owner);
    }
    gtp_format_score(bout->result.score, verdict.lead, terms->komi);
    sprintf(bout->account, "%s%s%s",
            bout->result.ending == BY_CAP ? "Stopped at the move cap. " : "", method,
            terms->handicap > 0 ? " White gets a point for each handicap stone." : "");
}

/* For a game that was resigned or forfeited. */
static void award(struct bout *bout, int loser)
{
    const char *const label = bout->side[loser]->label;
    const char *const complaint = bout->side[loser]->complaint;

    lose_game(&bout->result, loser, bout->result.ending);
    if (bout->result.ending == BY_RESIGNATION) {
        sprintf(bout->account, "Not counted: %s resigned.", label);
    } else {
        sprintf(bout->account, "Forfeited: %s %s.", label, complaint);
        warn_user("game %lu is forfeited: %s %s", bout->result.number, label, complaint);
    }
}

void referee_game(const struct terms *terms, unsigned long number, struct bout *bout)
{
    struct result *const result = &bout->result;
    struct rng rng;
    int loser, colour;

    rng_seed(&rng, scatter((scatter(terms->seed) + number) & MAX_SEED));
    set_up(terms, &bout->game);
    loser = play_out(terms, bout, &rng, &result->ending);

    result->number = number;
    result->seed = terms->seed;
    result->size = terms->size;
    result->komi = terms->komi;
    result->handicap = terms->handicap;
    result->moves = bout->game.length;
    strcpy(result->black, bout->side[BLACK]->label);
    strcpy(result->white, bout->side[WHITE]->label);
    if (loser)
        award(bout, loser);
    else
        count(terms, bout);
    for (colour = BLACK; colour <= WHITE; colour++)
        participant_end_game(bout->side[colour], colour == loser && IS_FORFEIT(result->ending));
}
