/* The learn subcommand. */

#include "../../gtp.h"
#include "../base/files.h"
#include "../patterns/learning.h"
#include "../sgf/library.h"
#include "../sgf/sgf_values.h"
#include "arguments.h"

#include <stdlib.h>
#include <string.h>

#define USUAL_WINDOWS "3,4,5:60,7:20,board:20"

struct course {
    struct learner learner;
    unsigned long games[LESSONS];
};

/* Reads "SIZE[:LAST]", and returns 0 if it is something else. */
static int parse_window(char *text, unsigned last_move[WINDOW_KINDS])
{
    char *const colon = strchr(text, ':');
    unsigned long kind = WHOLE_BOARD, last = EVERY_MOVE;

    if (colon)
        *colon = '\0';
    if ((colon && !gtp_parse_unsigned(colon + 1, EVERY_MOVE, &last)) ||
        (strcmp(text, "board") != 0 && !gtp_parse_unsigned(text, MAX_SIDE, &kind)) ||
        kind < MIN_SIDE)
        return 0;
    last_move[kind] = (unsigned)last;
    return 1;
}

static void parse_windows(const struct arguments *arguments, const char *list,
                          unsigned last_move[WINDOW_KINDS])
{
    memset(last_move, 0, WINDOW_KINDS * sizeof *last_move);
    do {
        const size_t length = strcspn(list, ",");
        char item[32] = "";

        if (length >= sizeof item || !parse_window(strncat(item, list, length), last_move))
            usage_error(arguments,
                        "--windows takes sizes from %d to %d or 'board', each with an optional "
                        "last move, as in " USUAL_WINDOWS "; not '%.*s'",
                        MIN_SIDE, MAX_SIDE, (int)length, list);
        list += length;
    } while (*list++ == ',');
}

static int flag_rank(struct arguments *arguments)
{
    const char *const text = flag_text(arguments);
    const int rank = parse_rank(text);

    if (rank == NO_RANK)
        usage_error(arguments, "%s takes a rank such as 5k, 1d or 1p, not '%s'", arguments->flag,
                    text);
    return rank;
}

static void study(void *context, const struct record *record)
{
    struct course *const course = context;

    course->games[learn_game(&course->learner, record)]++;
}

/* Returns the exit status. */
static int run_course(struct course *course, struct library *library, const char *path,
                      int has_new_windows)
{
    const struct database *const database = course->learner.database;
    const unsigned long moves_before = database->moves;
    char error[ERROR_SIZE];

    if (!can_replace_file(path, error))
        give_up(EXIT_FAILED, "cannot write %s: %s", path, error);
    read_library(library, study, course);
    if ((course->games[LEARNT] > 0 || (has_new_windows && course->games[ALREADY_KNOWN] > 0)) &&
        !database_save(database, path, error))
        give_up(EXIT_FAILED, "%s", error);
    printf("learnt: %lu games, %lu moves\n", course->games[LEARNT], database->moves - moves_before);
    printf("skipped: %lu already known, %lu with nothing to learn, %lu unreadable\n",
           course->games[ALREADY_KNOWN], course->games[NOTHING_TO_LEARN], library->unreadable);
    if (course->games[LEARNT] + course->games[ALREADY_KNOWN] == 0) {
        warn_user("found no game to learn from");
        return EXIT_FAILED;
    }
    printf("%s: %lu games, %lu patterns\n", path, (unsigned long)database->games.count,
           (unsigned long)database->patterns.count);
    return 0;
}

static int run(struct arguments *arguments)
{
    struct course *const course = allocate(1, sizeof *course);
    struct learner *const learner = &course->learner;
    struct library library = {0};
    unsigned last_move[WINDOW_KINDS];
    const char *path = NULL;
    int has_new_windows = 0, status;

    learner->weakest = NO_RANK;
    parse_windows(arguments, USUAL_WINDOWS, last_move);
    while (more_arguments(arguments))
        if (take_flag(arguments, "--windows")) {
            parse_windows(arguments, flag_text(arguments), last_move);
            has_new_windows = 1;
        } else if (take_flag(arguments, "--weakest")) {
            learner->weakest = flag_rank(arguments);
        } else if (take_flag(arguments, "--skip-unranked")) {
            learner->skips_unranked = 1;
        } else if (!path) {
            path = take_operand(arguments);
        } else {
            add_to_library(&library, take_operand(arguments));
        }
    if (library.operands == 0)
        usage_error(arguments, "name a database and at least one SGF file");
    learner->database = file_exists(path) ? database_require(path) : database_new();
    if (has_new_windows || learner->database->games.count == 0)
        memcpy(learner->database->last_move, last_move, sizeof last_move);
    status = run_course(course, &library, path, has_new_windows);
    database_free(learner->database);
    free(course);
    return status;
}

const struct subcommand learn_subcommand = {
    "learn",
    "learn DATABASE FILE... [--windows LIST] [--weakest RANK] [--skip-unranked]",
    "Adds every game in the SGF files to a pattern database, which it makes if need be.\n"
    "A FILE of - reads paths from standard input, one a line. No game is counted twice.\n",
    "  --windows LIST   window sizes (3 to 15, or board), each with an optional last move to\n"
    "                   learn it from. The database remembers them; at first " USUAL_WINDOWS "\n"
    "  --weakest RANK   leave out the moves of weaker players: 5k, 1d, 1p and so on\n"
    "  --skip-unranked  leave out the moves of players whose rank is not recorded\n",
    run,
};
