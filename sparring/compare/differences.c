/* A shrunk script needs every feature that it has, so avoiding any one of them steps past the
 * fault. We avoid the one that costs least. If that was too little, the fault comes back by a
 * related feature, and is then taken for the same. */

#include "differences.h"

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

static enum fault_kind symptom_of(const struct difference *difference)
{
    return fault_types[difference->example.fault.kind].symptom;
}

static void keep_last_words(struct checker *checker, struct difference *difference)
{
    if (checker->status <= EXTERNAL_REFUSED ||
        checker->fault.kind != difference->example.fault.kind)
        return;
    if (difference->last_words)
        fclose(difference->last_words);
    if ((difference->last_words = tmpfile()) != NULL)
        external_report(checker->engine, difference->last_words);
}

struct difference *new_difference(struct checker *checker, const struct fault *fault)
{
    struct difference *const difference = allocate(1, sizeof *difference);

    take_example(&difference->example, &checker->log, 0, fault);
    difference->spelling = checker->spelling;
    keep_last_words(checker, difference);
    return difference;
}

void free_difference(struct difference *difference)
{
    if (difference->last_words)
        fclose(difference->last_words);
    free(difference->example.script.steps);
    free(difference);
}

void shrink_difference(struct differences *differences, struct difference *difference)
{
    struct tester *const tester = differences->tester;
    struct checker *const checker = &tester->checker;
    const struct coverage coverage = checker->coverage;
    const double seconds =
        MOST_SECONDS_TO_SHRINK -
        (tester->has_time_limit ? seconds_used(tester) / SECONDS_TO_LOSE_ONE : 0);

    warn_user("shortening a difference: %s", fault_types[difference->example.fault.kind].title);
    shrink_example(&difference->example, checker,
                   seconds > LEAST_SECONDS_TO_SHRINK ? seconds : LEAST_SECONDS_TO_SHRINK);
    keep_last_words(checker, difference);
    checker->coverage = coverage;
    differences->is_stuck |= ++differences->examined >= MOST_DIFFERENCES - QUESTIONS;
    difference->family =
        first_cause(LAST_STEP(&difference->example.script)->features & OPTIONAL_VERBS)->family;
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
                                 : BIT(LONG_GAME) | (((kind == BREAKS_DOWN ? 0 : before) | last) &
                                                     OPTIONAL_VERBS);
    return ((before | (kind == BREAKS_DOWN || kind == REFUSES_LEGAL_MOVE ? last : 0)) &
            ~BIT(OUT_OF_TURN)) |
           turns | (has_earlier_games ? BIT(EARLIER_GAMES) : 0);
}

/* Half of what the script took leaves the other half for the game that has begun. */
static void limit_age(struct checker *checker, struct difference *difference, int feature)
{
    const long length = (long)difference->example.script.length;

    if (length > LONG_SCRIPT)
        checker->most_per_game = feature == LONG_GAME ? length * 3 / 4 : length / 3;
    if (feature == EARLIER_GAMES)
        checker->most_per_process = length > LONG_SCRIPT ? length / 3 : 1;
    if (feature == LONG_GAME)
        sprintf(difference->workaround,
                "It needs a long game. The run went on with games of up to %ld commands.",
                checker->most_per_game);
    else
        sprintf(difference->workaround, "%s The run went on with a fresh engine %s.",
                length > LONG_SCRIPT ? "It builds up from game to game, in spite of clear_board."
                                     : "It needs an earlier game.",
                length > LONG_SCRIPT ? "now and then" : "for each game");
}

/* Returns 0 if there is no way. */
static int step_past(struct checker *checker, struct difference *difference)
{
    const struct script *const script = &difference->example.script;
    const enum fault_kind kind = difference->example.fault.kind;
    const struct cause *cause = first_cause(find_suspects(checker, &difference->example));
    int other;

    difference->needs = features_before(script, script->length) |
                        (difference->example.fault.dead_stones > 0 ? LIBERTY_FEATURES : 0);
    if (!cause->family && kind >= MISCOUNTS)
        cause = first_cause(LAST_STEP(script)->features);
    if (!difference->family || (cause->family && cause->feature < VERBS) ||
        cause->family == STRINGS)
        difference->family = cause->family;
    if ((cause->feature == EARLIER_GAMES && checker->most_per_process == 1) ||
        (cause->feature == PLACES_STONE && symptom_of(difference) == BREAKS_DOWN))
        return 0;
    if (kind == UNDOES_NOTHING && cause->family == HANDICAPS) {
        difference->ignored = BIT(kind); /* which leaves the handicaps to be checked */
    } else if (cause->family == AGE) {
        limit_age(checker, difference, cause->feature);
    } else if (cause->family) {
        difference->avoided =
            (cause->feature == ON_STONE ? NOT_LEGAL_EVERYWHERE : BIT(cause->feature)) &
            ~checker->avoided;
        sprintf(difference->workaround, "The run went on without %s.",
                cause->name ? cause->name : verb_names[cause->feature]);
    } else if (kind > DRAWS_OTHER_BOARD) {
        for (other = CHOOSES_NO_MOVE; other <= MIXES_COUNTING; other++)
            if (fault_types[other].symptom == symptom_of(difference))
                difference->ignored |= BIT(other);
    }
    if (difference->ignored)
        strcpy(difference->workaround, "The run went on, and passed over more of the same.");
    checker->avoided |= difference->avoided;
    checker->ignored |= difference->ignored;
    return difference->workaround[0] || (difference->example.tries == 0 && kind != HANGS);
}

/* ---- The list ---- */

/* What a controller can avoid by sending only legal moves matters least. */
static int rank_of(const struct difference *difference)
{
    return (int)difference->example.fault.kind +
           (difference->family == ILLEGAL ? DIES_ON_ILLEGAL_MOVE : 0);
}

/* Faults of liberties take many shapes, but hardly ever need the capture of three strings. A ko
 * ban that lasts too long also shows out of turn, where no pass comes to lift it. */
static int is_same_fault(const struct difference *one, const struct difference *other)
{
    const int share_ko = (BIT(one->family) | BIT(other->family)) == (BIT(ORDER) | BIT(STRINGS)) &&
                         (one->needs & other->needs & BIT(TAKES_KO));

    return symptom_of(one) == symptom_of(other) && (one->family == other->family || share_ko) &&
           one->family != OTHER && !((one->avoided | other->avoided) & BIT(CAPTURES_THREE));
}

void add_difference(struct differences *differences, struct difference *difference)
{
    int i;

    for (i = 0; i < differences->count; i++)
        if (is_same_fault(differences->list[i], difference)) {
            free_difference(difference);
            return;
        }
    for (i = differences->count++; i > 0 && rank_of(differences->list[i - 1]) > rank_of(difference);
         i--)
        differences->list[i] = differences->list[i - 1];
    differences->list[i] = difference;
}

/* A wrong board explains whatever else went wrong after the same kind of move. A command that goes
 * wrong explains the same symptom in a script that needed more besides. */
static int explains(const struct difference *plainer, const struct difference *earlier)
{
    const unsigned long blamed = plainer->avoided | LAST_STEP(&plainer->example.script)->features;

    if (symptom_of(earlier) == BREAKS_DOWN)
        return 0;
    if (plainer->family == STRINGS && symptom_of(plainer) == DRAWS_OTHER_BOARD)
        return (earlier->needs & plainer->avoided) &&
               (plainer->avoided != BIT(PLACES_STONE) || earlier->family == STRINGS);
    return symptom_of(earlier) == symptom_of(plainer) && earlier->family != plainer->family &&
           (earlier->needs & blamed & OPTIONAL_VERBS);
}

/* What was dropped wrongly will be found again. The shorter script of a wrong board is kept. */
static void drop_explained(struct differences *differences, struct checker *checker,
                           struct difference *plainer)
{
    int kept = 0, i;

    for (i = 0; i < differences->count; i++) {
        struct difference *const difference = differences->list[i];

        if (explains(plainer, difference)) {
            if (symptom_of(difference) == DRAWS_OTHER_BOARD &&
                difference->spelling == plainer->spelling && difference->example.tries > 0 &&
                difference->example.script.length < plainer->example.script.length) {
                const struct example longer = plainer->example;

                plainer->example = difference->example;
                difference->example = longer;
            }
            checker->avoided &= ~difference->avoided;
            checker->ignored &= ~difference->ignored;
            free_difference(difference);
        } else {
            differences->list[kept++] = difference;
        }
    }
    differences->count = kept;
}

void examine_difference(struct differences *differences, struct difference *difference)
{
    struct checker *const checker = &differences->tester->checker;
    struct example *const example = &difference->example;

    shrink_difference(differences, difference);
    /* Replies that no longer conflict came of a fault that has been stepped past. */
    if (IS_MIX(example->fault.kind) && example->tries == 0 && differences->count > 0) {
        free_difference(difference);
        return;
    }
    /* Only now is it clear that the engine did not just happen to die at that move. */
    if (example->fault.kind == BREAKS_DOWN && example->script.length <= LONG_SCRIPT &&
        example->tries > 0 && (LAST_STEP(&example->script)->features & ILLEGAL_MOVES))
        example->fault.kind = DIES_ON_ILLEGAL_MOVE;
    differences->is_stuck |= !step_past(checker, difference);
    drop_explained(differences, checker, difference);
    add_difference(differences, difference);
}

/* A ko rule that play applies unevenly shows there without the help of chance, so it takes the
 * place of a chosen recapture. */
void examine_faults(struct differences *differences)
{
    struct checker *const checker = &differences->tester->checker;
    const int is_ko_first = checker->fault.kind == CHOOSES_KO && checker->mixes[ON_KO].kind;
    struct difference *found[1 + QUESTIONS];
    int count = 0, i;

    if (checker->fault.kind && !is_ko_first)
        found[count++] = new_difference(checker, &checker->fault);
    for (i = 0; i < QUESTIONS; i++)
        if (checker->mixes[i].kind)
            found[count++] = new_difference(checker, &checker->mixes[i]);
    for (i = 0; i < count; i++)
        examine_difference(differences, found[i]);
}
