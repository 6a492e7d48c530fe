/* A shrunk script needs every feature that it has, so avoiding any one of them steps past the
 * fault. We avoid the one that costs least. If that was too little, the fault comes back by a
 * related feature, and is then taken for the same. */

#include "findings.h"

#include <stdlib.h>
#include <string.h>

/* A script that stays longer than this shows a fault that builds up. */
enum { LONG_SCRIPT = 60 };

/* The later a fault is met, the less time there is for each stage of shrinking it. */
enum { MOST_SECONDS_TO_SHRINK = 12, LEAST_SECONDS_TO_SHRINK = 2, SECONDS_TO_LOSE_ONE = 3 };

#define OPTIONAL_VERBS (BIT(DO_SHOWBOARD) - BIT(DO_GENMOVE))
#define ANY_CAPTURE                                                                                \
    (BIT(CAPTURES_THREE) | BIT(CAPTURES_TWO) | BIT(TAKES_KO) | BIT(ON_CAPTURED_POINT) |            \
     BIT(LIVES_BY_CAPTURE) | BIT(CAPTURES))

/* The cheapest to do without come first. A verb is its own name. */
static const struct cause {
    int feature;
    enum family family;
    const char *name;
} causes[] = {{DO_FIXED_HANDICAP, HANDICAPS, NULL},
              {DO_PLACE_FREE_HANDICAP, HANDICAPS, NULL},
              {DO_SET_FREE_HANDICAP, HANDICAPS, NULL},
              {DO_REG_GENMOVE, CHOOSING, NULL},
              {DO_FINAL_STATUS_LIST, COUNTING, NULL},
              {DO_FINAL_SCORE, COUNTING, NULL},
              {DO_UNDO, UNDOING, NULL},
              {DO_GENMOVE, CHOOSING, NULL},
              {DO_SHOWBOARD, OTHER, NULL},
              {EARLIER_GAMES, AGE, NULL},
              {LONG_GAME, AGE, NULL},
              {OFF_BOARD, ILLEGAL, "moves off the board"},
              {SUICIDE, ILLEGAL, "suicide"},
              {REPETITION, ILLEGAL, "moves that repeat a position"},
              {ON_STONE, ILLEGAL, "illegal moves, as with --legal-only"},
              {AFTER_TWO_PASSES, ORDER, "moves after two passes"},
              {OUT_OF_TURN, ORDER, "two moves in a row by one colour, as with --in-turn"},
              {CAPTURES_THREE, STRINGS, "captures of three strings or more"},
              {ON_CAPTURED_POINT, STRINGS, "moves where a stone has just been captured"},
              {JOINS_THREE, STRINGS, "moves that join three strings or more"},
              {CAPTURES_TWO, STRINGS, "captures of several strings"},
              {TAKES_KO, STRINGS, "the taking of a ko"},
              {LIVES_BY_CAPTURE, STRINGS, "captures on a point that has no empty neighbour"},
              {CAPTURES, STRINGS, "captures"},
              {PASSES, OTHER, "passes"},
              {JOINS_TWO, STRINGS, "moves that join strings"},
              {DO_KOMI, OTHER, "komi, and so scores"},
              {PLACES_STONE, STRINGS, "placing stones"},
              {-1, NO_FAMILY, NULL}};

static const struct cause *first_cause(unsigned long features)
{
    const struct cause *cause = causes;

    while (cause->family && !(features & BIT(cause->feature)))
        cause++;
    return cause;
}

static enum fault_kind symptom_of(const struct finding *finding)
{
    return fault_types[finding->example.fault.kind].symptom;
}

static void keep_last_words(struct checker *checker, struct finding *finding)
{
    if (checker->status <= EXTERNAL_REFUSED || checker->fault.kind != finding->example.fault.kind)
        return;
    if (finding->last_words)
        fclose(finding->last_words);
    if ((finding->last_words = tmpfile()) != NULL)
        external_report(checker->engine, finding->last_words);
}

struct finding *new_finding(struct checker *checker, const struct fault *fault)
{
    struct finding *const finding = allocate(1, sizeof *finding);

    take_example(&finding->example, &checker->log, 0, fault);
    finding->spelling = checker->spelling;
    keep_last_words(checker, finding);
    return finding;
}

void free_finding(struct finding *finding)
{
    if (finding->last_words)
        fclose(finding->last_words);
    free(finding->example.script.steps);
    free(finding);
}

void shrink_finding(struct findings *findings, struct finding *finding)
{
    struct tester *const tester = findings->tester;
    struct checker *const checker = &tester->checker;
    const struct coverage coverage = checker->coverage;
    const double seconds =
        MOST_SECONDS_TO_SHRINK -
        (tester->has_time_limit ? seconds_used(tester) / SECONDS_TO_LOSE_ONE : 0);

    warn_user("shortening a difference: %s", fault_types[finding->example.fault.kind].title);
    shrink_example(&finding->example, checker,
                   seconds > LEAST_SECONDS_TO_SHRINK ? seconds : LEAST_SECONDS_TO_SHRINK);
    keep_last_words(checker, finding);
    checker->coverage = coverage;
    findings->is_stuck |= ++findings->examined >= MOST_FINDINGS - QUESTIONS;
    finding->family =
        first_cause(LAST_STEP(&finding->example.script)->features & OPTIONAL_VERBS)->family;
}

/* ---- Stepping past ---- */

/* The features that may be to blame. The last step often does no more than look at the board. */
static unsigned long find_suspects(const struct checker *checker, const struct example *example)
{
    const struct script *const script = &example->script;
    const enum fault_kind kind = example->fault.kind;
    const unsigned long last = LAST_STEP(script)->features;
    const unsigned long before = features_before(script, script->length - 1);
    const unsigned long turns = example->shows_in_turn ? 0 : (before | last) & BIT(OUT_OF_TURN);
    const int has_earlier_games =
        find_last(script, DO_BOARDSIZE) > 0 || find_last(script, DO_CLEAR_BOARD) > 1;
    const int sees_nothing = is_blind(checker, example->fault.board.size);

    if (kind == REFUSES_SETUP)
        return (last & BIT(DO_KOMI)) ? last : BIT(EARLIER_GAMES);
    if (kind == HANGS || kind >= PLAYS_OFF_BOARD)
        return last;
    if (kind == PLAYS_ON_STONE && script->length <= 4 && (before & BIT(PLACES_STONE)))
        return BIT(ON_STONE); /* on the only stone: play checks nothing */
    if (example->tries == 0)
        return 0;
    if (kind > DRAWS_OTHER_BOARD) /* wrong in itself, unless a board that we cannot see is wrong */
        return (before & ~last & (OPTIONAL_VERBS | (sees_nothing ? ANY_CAPTURE : 0))) |
               (IS_MIX(kind) ? 0 : turns);
    if (script->length > LONG_SCRIPT)
        return has_earlier_games ? BIT(EARLIER_GAMES)
                                 : BIT(LONG_GAME) | ((before | last) & OPTIONAL_VERBS);
    return ((before | (kind == BREAKS_DOWN || kind == REFUSES_LEGAL_MOVE ? last : 0)) &
            ~BIT(OUT_OF_TURN)) |
           turns | (has_earlier_games ? BIT(EARLIER_GAMES) : 0);
}

/* Half of what the script took leaves the other half for the game that has begun. */
static void limit_age(struct checker *checker, struct finding *finding, int feature)
{
    const long length = (long)finding->example.script.length;

    if (length > LONG_SCRIPT)
        checker->most_per_game = feature == LONG_GAME ? length * 3 / 4 : length / 3;
    if (feature == EARLIER_GAMES)
        checker->most_per_process = length > LONG_SCRIPT ? length / 3 : 1;
    if (feature == LONG_GAME)
        sprintf(finding->workaround,
                "It needs a long game. The run went on with games of up to %ld commands.",
                checker->most_per_game);
    else
        sprintf(finding->workaround, "%s The run went on with a fresh engine %s.",
                length > LONG_SCRIPT ? "It builds up from game to game, in spite of clear_board."
                                     : "It needs an earlier game.",
                length > LONG_SCRIPT ? "now and then" : "for each game");
}

/* Returns 0 if there is no way. */
static int step_past(struct checker *checker, struct finding *finding)
{
    const struct script *const script = &finding->example.script;
    const enum fault_kind kind = finding->example.fault.kind;
    const struct cause *cause = first_cause(find_suspects(checker, &finding->example));
    int other;

    finding->needs = features_before(script, script->length) |
                     (finding->example.fault.dead_stones > 0 ? LIBERTY_FEATURES : 0);
    if (!cause->family && kind >= MISCOUNTS)
        cause = first_cause(LAST_STEP(script)->features);
    if (!finding->family || (cause->family && cause->feature < VERBS) || cause->family == STRINGS)
        finding->family = cause->family;
    if ((cause->feature == EARLIER_GAMES && checker->most_per_process == 1) ||
        (cause->feature == PLACES_STONE && symptom_of(finding) == BREAKS_DOWN))
        return 0;
    if (kind == UNDOES_NOTHING && cause->family == HANDICAPS) {
        finding->ignored = BIT(kind); /* which leaves the handicaps to be checked */
    } else if (cause->family == AGE) {
        limit_age(checker, finding, cause->feature);
    } else if (cause->family) {
        finding->avoided =
            (cause->feature == ON_STONE ? NOT_LEGAL_EVERYWHERE : BIT(cause->feature)) &
            ~checker->avoided;
        sprintf(finding->workaround, "The run went on without %s.",
                cause->name ? cause->name : verb_names[cause->feature]);
    } else if (kind > DRAWS_OTHER_BOARD) {
        for (other = CHOOSES_NO_MOVE; other <= MIXES_COUNTING; other++)
            if (fault_types[other].symptom == symptom_of(finding))
                finding->ignored |= BIT(other);
    }
    if (finding->ignored)
        strcpy(finding->workaround, "The run went on, and passed over more of the same.");
    checker->avoided |= finding->avoided;
    checker->ignored |= finding->ignored;
    return finding->workaround[0] || (finding->example.tries == 0 && kind != HANGS);
}

/* ---- The list ---- */

/* What a controller can avoid by sending only legal moves matters least. */
static int rank_of(const struct finding *finding)
{
    return (int)finding->example.fault.kind +
           (finding->family == ILLEGAL ? DIES_ON_ILLEGAL_MOVE : 0);
}

/* Faults of liberties take many shapes, but hardly ever need the capture of three strings. */
static int is_same_fault(const struct finding *one, const struct finding *other)
{
    return symptom_of(one) == symptom_of(other) && one->family == other->family &&
           one->family != OTHER && !((one->avoided | other->avoided) & BIT(CAPTURES_THREE));
}

void add_finding(struct findings *findings, struct finding *finding)
{
    int i;

    for (i = 0; i < findings->count; i++)
        if (is_same_fault(findings->list[i], finding)) {
            free_finding(finding);
            return;
        }
    for (i = findings->count++; i > 0 && rank_of(findings->list[i - 1]) > rank_of(finding); i--)
        findings->list[i] = findings->list[i - 1];
    findings->list[i] = finding;
}

/* A wrong board explains whatever else went wrong after the same kind of move. If it does not, that
 * will be found again. The shorter script of a wrong board is kept. */
static void drop_explained(struct findings *findings, struct checker *checker,
                           struct finding *plainer)
{
    int kept = 0, i;

    for (i = 0; i < findings->count; i++) {
        struct finding *const finding = findings->list[i];

        if ((finding->needs & plainer->avoided) && symptom_of(finding) != BREAKS_DOWN &&
            (plainer->avoided != BIT(PLACES_STONE) || finding->family == STRINGS)) {
            if (symptom_of(finding) == DRAWS_OTHER_BOARD &&
                finding->spelling == plainer->spelling && finding->example.tries > 0 &&
                finding->example.script.length < plainer->example.script.length) {
                const struct example longer = plainer->example;

                plainer->example = finding->example;
                finding->example = longer;
            }
            checker->avoided &= ~finding->avoided;
            checker->ignored &= ~finding->ignored;
            free_finding(finding);
        } else {
            findings->list[kept++] = finding;
        }
    }
    findings->count = kept;
}

void examine_finding(struct findings *findings, struct finding *finding)
{
    struct checker *const checker = &findings->tester->checker;
    struct example *const example = &finding->example;

    shrink_finding(findings, finding);
    /* Replies that no longer conflict came of a fault that has been stepped past. */
    if (IS_MIX(example->fault.kind) && example->tries == 0 && findings->count > 0) {
        free_finding(finding);
        return;
    }
    /* Only now is it clear that the engine did not just happen to die at that move. */
    if (example->fault.kind == BREAKS_DOWN && example->script.length <= LONG_SCRIPT &&
        example->tries > 0 && (LAST_STEP(&example->script)->features & ILLEGAL_MOVES))
        example->fault.kind = DIES_ON_ILLEGAL_MOVE;
    findings->is_stuck |= !step_past(checker, finding);
    if (finding->family == STRINGS && symptom_of(finding) == DRAWS_OTHER_BOARD)
        drop_explained(findings, checker, finding);
    add_finding(findings, finding);
}

/* A ko rule that play applies unevenly shows there without the help of chance, so it takes the
 * place of a chosen recapture. */
void examine_faults(struct findings *findings)
{
    struct checker *const checker = &findings->tester->checker;
    const int is_ko_first = checker->fault.kind == CHOOSES_KO && checker->mixes[ON_KO].kind;
    struct finding *found[1 + QUESTIONS];
    int count = 0, i;

    if (checker->fault.kind && !is_ko_first)
        found[count++] = new_finding(checker, &checker->fault);
    for (i = 0; i < QUESTIONS; i++)
        if (checker->mixes[i].kind)
            found[count++] = new_finding(checker, &checker->mixes[i]);
    for (i = 0; i < count; i++)
        examine_finding(findings, found[i]);
}
