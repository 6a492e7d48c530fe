/* The learn subcommand. */

#include "../../gtp.h"
#include "../outside/disk.h"
#include "../patterns/syllabus.h"
#include "../sgf/library.h"
#include "../sgf/sgf_values.h"
#include "arguments.h"

#include <stdlib.h>
#include <string.h>

#define USUAL_WINDOWS "3,4,5:60,7:20,board:20"

#define MEGABYTE 1048576.0
#define MOST_BYTES (MOST_DATABASE_MEGABYTES * MEGABYTE)

enum { GAMES_PER_REPORT = 100 };

struct course {
    const char *path;
    unsigned last_move[WINDOW_KINDS];
    int has_new_windows;
    struct syllabus syllabus;
    struct learner learner;
    unsigned long games[LESSONS], moves; /* what the latest study made of the syllabus */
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

static void add_operand(struct library *library, const char *operand)
{
    struct bytes paths = {NULL, 0, 0};
    char error[ERROR_SIZE];
    size_t at;

    if (!is_folder(operand)) {
        add_to_library(library, operand);
        return;
    }
    library->operands++;
    if (!find_records(operand, &paths, error)) {
        warn_user("skipping part or all of the directory %s: %s", operand, error);
        library->unreadable++;
    } else if (paths.length == 0) {
        warn_user("%s holds no .sgf or .mgt file", operand);
    }
    for (at = 0; at < paths.length; at += strlen((const char *)paths.data + at) + 1)
        add_path(library, (const char *)paths.data + at);
    free(paths.data);
}

static void open_database(struct course *course)
{
    struct database *const database =
        file_exists(course->path) ? database_require(course->path) : database_new();

    if (course->has_new_windows || database->games.count == 0)
        memcpy(database->last_move, course->last_move, sizeof course->last_move);
    course->learner.database = database;
}

static void require_room(const struct course *course, double bytes)
{
    if (bytes >= MOST_BYTES)
        give_up(EXIT_FAILED,
                "%s would grow to %.0f MB or more, and the limit is %d MB; learn fewer games, or "
                "choose smaller --windows",
                course->path, bytes / MEGABYTE, MOST_DATABASE_MEGABYTES);
}

static void study(struct course *course)
{
    const struct syllabus *const syllabus = &course->syllabus;
    const struct database *const database = course->learner.database;
    const unsigned long moves_before = database->moves;
    size_t done = 0;

    require_room(course, database_bytes(database) + least_growth(syllabus, &course->learner));
    memset(course->games, 0, sizeof course->games);
    while (done < syllabus->count) {
        course->games[learn_game(&course->learner, &syllabus->records[done])]++;
        if (++done % GAMES_PER_REPORT != 0)
            continue;
        fprintf(stderr, "%lu of %lu games studied\n", (unsigned long)done,
                (unsigned long)syllabus->count);
        /* The store is larger than the patterns in it, and quicker to measure. */
        if ((double)database->patterns.store.length > MOST_BYTES / 2)
            require_room(course, database_bytes(database));
    }
    course->moves = database->moves - moves_before;
}

/* Returns 0 if another run has saved the database since it was opened. */
static int save(const struct course *course)
{
    char error[ERROR_SIZE];
    enum replacement outcome;

    if (course->games[LEARNT] == 0 &&
        (!course->has_new_windows || course->games[ALREADY_KNOWN] == 0))
        return 1;
    outcome = database_save(course->learner.database, course->path, error);
    if (outcome == NOT_WRITTEN)
        give_up(EXIT_FAILED, "%s", error);
    return outcome == REPLACED;
}

/* Returns the exit status. */
static int run_course(struct course *course, struct library *library)
{
    char error[ERROR_SIZE];

    open_database(course);
    if (!can_replace_file(course->path, error))
        give_up(EXIT_FAILED, "cannot write %s: %s", course->path, error);
    read_library(library, syllabus_add, &course->syllabus);
    for (study(course); !save(course); study(course)) {
        warn_user("%s has changed meanwhile, so these games are added to the new file",
                  course->path);
        database_free(course->learner.database);
        open_database(course);
    }
    printf("learnt: %lu games, %lu moves\n", course->games[LEARNT], course->moves);
    printf("skipped: %lu already known, %lu with nothing to learn, %lu unreadable\n",
           course->games[ALREADY_KNOWN], course->games[NOTHING_TO_LEARN], library->unreadable);
    if (course->games[LEARNT] + course->games[ALREADY_KNOWN] == 0) {
        warn_user("found no game to learn from");
        return EXIT_FAILED;
    }
    printf("%s: %lu games, %lu patterns\n", course->path,
           (unsigned long)course->learner.database->games.count,
           (unsigned long)course->learner.database->patterns.count);
    return 0;
}

static int run(struct arguments *arguments)
{
    struct course *const course = allocate(1, sizeof *course);
    struct library library = {0};
    int status;

    course->learner.weakest = NO_RANK;
    parse_windows(arguments, USUAL_WINDOWS, course->last_move);
    while (more_arguments(arguments))
        if (take_flag(arguments, "--windows")) {
            parse_windows(arguments, flag_text(arguments), course->last_move);
            course->has_new_windows = 1;
        } else if (take_flag(arguments, "--weakest")) {
            course->learner.weakest = flag_rank(arguments);
        } else if (take_flag(arguments, "--skip-unranked")) {
            course->learner.skips_unranked = 1;
        } else if (!course->path) {
            course->path = take_operand(arguments);
        } else {
            add_operand(&library, take_operand(arguments));
        }
    if (library.operands == 0)
        usage_error(arguments, "name a database and at least one SGF file");
    status = run_course(course, &library);
    database_free(course->learner.database);
    syllabus_free(&course->syllabus);
    free(course);
    return status;
}

const struct subcommand learn_subcommand = {
    "learn",
    "learn DATABASE FILE... [--windows LIST] [--weakest RANK] [--skip-unranked]",
    "Adds every game in the SGF files to a pattern database, which it makes if need be.\n"
    "A FILE may be a directory, or - for paths on standard input. No game is counted twice.\n",
    "  --windows LIST   window sizes (3 to 15, or board), each with an optional last move to\n"
    "                   learn it from. The database remembers them; at first " USUAL_WINDOWS "\n"
    "  --weakest RANK   leave out the moves of weaker players: 5k, 1d, 1p and so on\n"
    "  --skip-unranked  leave out the moves of players whose rank is not recorded\n",
    run,
    NULL,
};
