#include "findings.h"
#include "../board/contact.h"
#include "../board/territory.h"
#include "draco.h"
#include "enclosure.h"
#include "fights.h"

enum { CAPTURE_SLACK = 2, CONNECTION_SLACK = 1 };

/* Eyes are read to the last point of their space, which takes more nodes. */
enum { EYE_NODES_FACTOR = 3 };

struct study {
    struct reader *reader;
    const struct board *board;
    const unsigned char *life;
    int colour;
    long nodes;
    struct findings *findings;
};

/* Keeps the list in order, and drops the least valuable from a full one. */
static void add_finding(struct findings *findings, const struct fight *fight, int point, long value)
{
    struct finding *const list = findings->list;
    int i;

    if (findings->count == MAX_FINDINGS && value <= list[MAX_FINDINGS - 1].value)
        return;
    findings->count += findings->count < MAX_FINDINGS;
    for (i = findings->count - 1; i > 0 && list[i - 1].value < value; i--)
        list[i] = list[i - 1];
    list[i].point = point;
    list[i].kind = fight->kind;
    list[i].stone = fight->stone;
    list[i].value = value;
}

static void allow_nodes(const struct study *study, const struct fight *fight)
{
    reader_allow(study->reader, study->nodes * (fight->kind == EYE_FIGHT ? EYE_NODES_FACTOR : 1));
}

static int solve(const struct study *study, const struct fight *fight, int colour, int slack)
{
    allow_nodes(study, fight);
    return reader_solve(study->reader, fight, colour, slack);
}

/* Tries less slack first in a capture, or side lines would use up the nodes of a plain ladder. */
static int solve_try(const struct study *study, const struct fight *fight, int slack,
                     const struct tries *tries, int index)
{
    int used = fight->kind == CAPTURE_FIGHT ? 0 : slack, winner;

    do {
        allow_nodes(study, fight);
        winner = reader_solve_try(study->reader, fight, study->colour, used, tries, index);
    } while (winner != OPPONENT(fight->owner) && used++ < slack);
    return winner;
}

/* Strings that face each other across their own territory need no joining. */
static int is_idle(const struct study *study, const struct fight *fight, int point)
{
    return point == PASS ||
           (fight->kind == CONNECTION_FIGHT && study->findings->owner[point] == study->colour);
}

/* Records the mover's winning tries at one value and the unsure ones at another, unless that is 0.
 * Returns whether every try loses. */
static int record_tries(const struct study *study, const struct fight *fight, int slack,
                        long if_winning, long if_unsure)
{
    const int colour = study->colour;
    struct tries tries;
    int all_lose = 1, i;

    tries.count = 0;
    allow_nodes(study, fight);
    if (fight->examine(study->reader, fight, colour, slack, &tries) == colour)
        return 0;
    for (i = 0; i < tries.count; i++) {
        const int winner = solve_try(study, fight, slack, &tries, i);
        const long value = winner == colour ? if_winning : winner == UNSURE ? if_unsure : 0;

        all_lose &= winner == OPPONENT(colour);
        if (value > 0 && !is_idle(study, fight, tries.point[i]))
            add_finding(study->findings, fight, tries.point[i], value);
    }
    return all_lose;
}

/* Records the moves that decide a fight, at less than the stake if the threat or the answer is in
 * doubt. Returns the colour that wins whoever starts, if there is one. */
static int weigh_fight(const struct study *study, const struct fight *fight, int slack, long stake)
{
    const int enemy = OPPONENT(study->colour);
    const int if_ignored = solve(study, fight, enemy, slack);
    const long if_unsure = fight->owner == study->colour ? stake / 2 : 0; /* attacks must be sure */

    if (if_ignored == study->colour)
        return study->colour;
    if (if_ignored == UNSURE)
        return record_tries(study, fight, slack, stake / 4, 0) ? enemy : UNSURE;
    return record_tries(study, fight, slack, stake, if_unsure) ? enemy : UNSURE;
}

/* ---- Strings ---- */

/* Returns whether the string is dead. The stake is more than its stones, since the appraisal of a
 * rival move takes their area for granted. */
static int study_string(const struct study *study, int head)
{
    const struct fight fight = capture_fight(study->board, head);
    const long stake = ONE_POINT * (4L * string_size(study->board, head) + 14);
    int slack = CAPTURE_SLACK;

    if (study->life[head] == fight.owner)
        return 0;
    if (fight.owner == study->colour)
        return weigh_fight(study, &fight, slack, stake) == OPPONENT(study->colour);

    /* The least slack that kills is the quickest to read, and leads straight to the capture. */
    for (slack = 0; slack <= CAPTURE_SLACK; slack++)
        if (solve(study, &fight, fight.owner, slack) == study->colour) {
            record_tries(study, &fight, slack, CLEANING_VALUE, 0);
            return 1;
        }
    weigh_fight(study, &fight, CAPTURE_SLACK, stake);
    return 0;
}

static void study_strings(const struct study *study)
{
    const struct board *const board = study->board;
    struct board *const living = &study->findings->living;
    int head, stone;

    board_clear(living, board->size);
    FOR_EACH_POINT (board, head)
        if (IS_HEAD(board, head) && !study_string(study, head)) {
            stone = head;
            do
                board_add_stone(living, board->colour[head], stone);
            while ((stone = board->next_stone[stone]) != head);
        }
    find_territory(living, study->findings->owner);
}

static int is_living_head(const struct study *study, int point)
{
    return IS_HEAD(study->board, point) && IS_STONE(&study->findings->living, point);
}

/* ---- Connections ---- */

/* What a Draco stands to lose alone: more with its stones, less with its liberties. */
static long draco_risk(const struct study *study, const struct dracos *dracos, int stone)
{
    const int leader = dracos->leader[stone];
    long stones = 0, liberties = 0;
    int point;

    if (study->life[stone] == study->board->colour[stone])
        return 0;
    FOR_EACH_POINT (study->board, point) {
        const unsigned short *const at = dracos->leader + point;

        stones += at[0] == leader;
        liberties +=
            study->board->colour[point] == EMPTY && (at[NORTH] == leader || at[WEST] == leader ||
                                                     at[EAST] == leader || at[SOUTH] == leader);
    }
    return 4 * ONE_POINT * (stones + 2) / (liberties + 1);
}

static void study_connection(const struct study *study, const struct dracos *dracos, int one,
                             int other)
{
    const struct fight fight = connection_fight(study->board, one, other);
    const long stake = draco_risk(study, dracos, one) + draco_risk(study, dracos, other);

    if (stake > 0)
        weigh_fight(study, &fight, CONNECTION_SLACK, stake);
}

static void study_connections(const struct study *study)
{
    const struct board *const board = study->board;
    struct dracos dracos;
    int one, other;

    find_dracos(board, &dracos);
    FOR_EACH_POINT (board, one)
        for (other = POINT(1, 1); other < one && is_living_head(study, one); other++)
            if (is_living_head(study, other) && board->colour[one] == board->colour[other] &&
                dracos.leader[one] != dracos.leader[other] && are_within_reach(board, one, other))
                study_connection(study, &dracos, one, other);
}

/* ---- Eyes ---- */

static void study_eyes(const struct study *study)
{
    unsigned char seen_by[GRID_POINTS] = {0};
    struct enclosure group;
    int head;

    FOR_EACH_POINT (study->board, head)
        if (is_living_head(study, head) && !(seen_by[head] & study->board->colour[head])) {
            enclose(&study->findings->living, head, seen_by, &group);
            if (group.room <= MAX_FIGHT_POINTS && !study->life[group.largest]) {
                const struct fight fight =
                    eye_fight(study->board, group.largest, group.space, group.room);

                weigh_fight(study, &fight, 0, ONE_POINT * (2L * group.stones + group.room));
            }
        }
}

void gather_findings(struct reader *reader, int colour, long nodes,
                     const unsigned char life[GRID_POINTS], struct findings *findings)
{
    struct study study;

    study.reader = reader;
    study.board = reader_board(reader);
    study.life = life;
    study.colour = colour;
    study.nodes = nodes;
    study.findings = findings;
    findings->count = 0;
    study_strings(&study);
    study_connections(&study);
    study_eyes(&study);
}

int is_doomed_move(struct reader *reader, int colour, long nodes, int point)
{
    struct fight fight;
    int slack, winner = colour;

    if (!reader_play(reader, colour, point))
        return 1;
    fight = capture_fight(reader_board(reader), point);
    for (slack = 0; slack <= CAPTURE_SLACK && winner != OPPONENT(colour); slack++) {
        reader_allow(reader, nodes);
        winner = reader_solve(reader, &fight, OPPONENT(colour), slack);
    }
    reader_undo(reader);
    return winner == OPPONENT(colour);
}
