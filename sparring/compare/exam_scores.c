/* Judging final_score and final_status_list, in settled positions after two passes. An engine may
 * always decline to answer. */

#include "../../gtp.h"
#include "../board/points.h"
#include "exam.h"
#include "settled.h"

#include <ctype.h>
#include <math.h>
#include <string.h>

#define ROUNDING 0.01

static int can_judge(const struct exam *exam, const struct step *step, struct count *count)
{
    return !step->was_refused && ends_in_two_passes(&exam->history) &&
           count_settled(&exam->history.game.board, count);
}

/* Reads Black's lead from a score such as "W+2.5" or "0". */
static int read_score(const char *reply, double *lead)
{
    const int winner = toupper((unsigned char)reply[0]);

    *lead = 0;
    if ((winner != 'B' && winner != 'W') || reply[1] != '+')
        return gtp_parse_float(reply, lead) && *lead == 0;
    if (!gtp_parse_float(reply + 2, lead) || *lead < 0)
        return 0;
    *lead = winner == 'B' ? *lead : -*lead;
    return 1;
}

/* Some engines take Black's stones before White's first for a handicap. */
static int opening_stones(const struct history *history)
{
    int stones = history->handicap, ago;

    for (ago = history->game.length; ago >= 1; ago--) {
        const struct move move = game_move(&history->game, ago);

        if (move.point != PASS && move.colour == WHITE)
            break;
        stones += move.point != PASS;
    }
    return stones;
}

/* Whether a count by area may be off by so much. White may get a point for each handicap stone,
 * or for all but one, and either side may get the last of an odd number of neutral points. */
static int area_explains(const struct exam *exam, const struct count *count, double surplus)
{
    const int handicap = exam->history.handicap, opening = opening_stones(&exam->history);
    int stones, last_point;

    for (stones = 0; stones <= opening; stones++)
        if (stones == 0 || stones == handicap || stones == handicap - 1 ||
            (opening >= 2 && stones >= opening - 1))
            for (last_point = -(count->neutral % 2); last_point <= count->neutral % 2; last_point++)
                if (fabs(surplus + stones - last_point) < ROUNDING)
                    return 1;
    return 0;
}

static void miscount(struct exam *exam, const struct count *count)
{
    const struct game *const game = &exam->history.game;
    struct fault *const fault = find_fault(exam, MISCOUNTS, NO_POINT, "");
    const int removed = exam->lists_dead != 0;
    char area[GTP_SCORE_SIZE], territory[GTP_SCORE_SIZE];

    fault->distractions = count->hopeless;
    gtp_format_score(area, count->by_area[removed], game->komi);
    gtp_format_score(territory, count->by_territory[removed], game->komi);
    sprintf(fault->expected, "%.20s by area, or %.20s by territory", area, territory);
    sprintf(fault->reason,
            "Komi is %g. Black has lost %ld stones, and White %ld. Neutral points: %d. "
            "Dead stones: %d%s.",
            game->komi, game->board.prisoners[BLACK], game->board.prisoners[WHITE], count->neutral,
            count->hopeless,
            exam->lists_dead == DEAD_UNTOLD ? ""
            : removed                       ? ", which final_status_list calls dead too"
                                            : ", which final_status_list does not call dead");
}

/* Some engines keep a score for as long as the stones stay the same, whatever the komi. No game
 * is spoilt by that, so it earns only a remark. */
static int repeats_last_score(struct exam *exam, double lead)
{
    const struct fingerprint *const stones = &exam->history.positions[exam->history.game.length];
    const int repeats =
        lead == exam->last_score && !memcmp(stones, &exam->last_scored, sizeof *stones);

    exam->last_scored = *stones;
    exam->last_score = lead;
    return repeats;
}

void judge_score(struct exam *exam, const struct step *step)
{
    struct evidence evidence = {ON_COUNTING, 0, NULL};
    struct count count;
    double lead;
    const int is_readable = read_score(outside_reply(exam->engine), &lead);
    const int is_repeat = repeats_last_score(exam, lead);
    int removed;

    if (!exam->knows_komi || exam->has_suicide || !can_judge(exam, step, &count))
        return;
    exam->coverage.judged[step->verb]++;
    lead += exam->history.game.komi;
    for (removed = 0; is_readable && removed <= 1; removed++)
        if (exam->lists_dead == DEAD_UNTOLD || exam->lists_dead == removed) {
            if (area_explains(exam, &count, lead - (double)count.by_area[removed]))
                evidence.answers |= BY_AREA;
            if (fabs(lead - (double)count.by_territory[removed]) < ROUNDING)
                evidence.answers |= BY_TERRITORY;
        }
    evidence.remark =
        evidence.answers == BY_AREA ? "right only by area" : "right only by territory";
    if (is_readable && is_repeat)
        exam->coverage.stale_scores += !evidence.answers;
    else if (evidence.answers)
        weigh_evidence(exam, evidence, NO_POINT);
    else
        miscount(exam, &count);
}

static void misjudge(struct exam *exam, int point, int is_listed, const char *why)
{
    struct fault *const fault = find_fault(exam, MISJUDGES_STONES, point, "");
    char vertex[VERTEX_SIZE];

    name_point(vertex, point);
    sprintf(fault->expected, "a list %s %s", is_listed ? "without" : "with", vertex);
    sprintf(fault->reason, "%s %s.", vertex, why);
}

/* Tromp and Taylor's rules count every stone as alive. So an engine may call the hopeless stones
 * either, as long as it keeps to its word. */
static void judge_status(struct exam *exam, const struct count *count, int status, int point,
                         int is_listed)
{
    const int is_hopeless = count->status[point] == DEAD;
    const int says_dead = is_listed == (status == DEAD);

    if (!IS_STONE(&exam->history.game.board, point)) {
        if (is_listed)
            misjudge(exam, point, 1, "is empty");
    } else if (!is_hopeless) {
        /* Japanese rules say that a group beside a neutral point lives in seki. */
        if (is_listed != (status == ALIVE) && (status == DEAD || count->neutral == 0))
            misjudge(exam, point, is_listed, "has two eyes, and can never be captured");
    } else if (status == SEKI) {
        if (is_listed)
            misjudge(exam, point, 1, "lies in an eye of a living group, which can capture it");
    } else if (exam->lists_dead == DEAD_UNTOLD) {
        exam->lists_dead = says_dead;
        exam->coverage.dead_seen[says_dead]++;
    } else if (exam->lists_dead != says_dead) {
        misjudge(exam, point, is_listed,
                 says_dead ? "is as hopeless as a stone that the engine has called alive"
                           : "is as hopeless as a stone that the engine has called dead");
    }
}

void judge_status_list(struct exam *exam, const struct step *step)
{
    const char *reply = outside_reply(exam->engine);
    unsigned char listed[GRID_POINTS] = {0};
    struct count count;
    int point;

    if (!can_judge(exam, step, &count))
        return;
    exam->coverage.judged[step->verb]++;
    while ((point = read_point(&reply, exam->size)) > PASS)
        listed[point] = 1;
    if (point != VERTEX_NONE_LEFT)
        find_fault(exam, MISJUDGES_STONES, NO_POINT, "vertices of the board");
    FOR_EACH_POINT (&exam->history.game.board, point)
        if (!exam->fault.kind)
            judge_status(exam, &count, step->number, point, listed[point]);
}
