#include "series.h"
#include "../base/files.h"
#include "../base/hash.h"
#include "../players/scale.h"
#include "../sgf/sgf_writer.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_GAME = 10000, USUAL_TIMEOUT = 60 };

#define HANDICAP_KOMI 0.5

const char series_help[] = "  --size N         the board (9)\n"
                           "  --komi K         (7.5, or 0.5 with a handicap)\n"
                           "  --seed N         for our players (1)\n"
                           "  --ko RULE        simple, positional or situational\n"
                           "  --moves N        the move cap (400 on 9x9)\n"
                           "  --timeout S      for each reply of an engine (60)\n"
                           "  --cleanup        our players capture all dead stones\n"
                           "  --patterns FILE  a database for the players tree and patterns\n"
                           "  --results FILE   write one tab-separated row per game\n"
                           "  --sgf FILE       write the games as one SGF collection\n";

/* ---- Flags ---- */

struct series *series_new(void)
{
    struct series *const series = allocate(1, sizeof *series);

    series->terms.size = 9;
    series->terms.komi = SCALE_KOMI;
    series->terms.seed = 1;
    series->terms.conditions.ko_rule = KO_POSITIONAL;
    /* Our players play alike against everyone, so that their ratings hold. */
    series->terms.conditions.all_alive = 1;
    series->timeout = USUAL_TIMEOUT;
    return series;
}

static double flag_seconds(struct arguments *arguments)
{
    const double seconds = flag_decimal(arguments);

    if (seconds < 0)
        usage_error(arguments, "%s takes a number of seconds, or 0 for no limit", arguments->flag);
    return seconds;
}

int take_scale_flag(struct arguments *arguments, struct series *series)
{
    if (take_flag(arguments, "--games"))
        series->games = flag_whole(arguments, 1, 1000000UL);
    else if (take_flag(arguments, "--size"))
        series->terms.size = (int)flag_whole(arguments, MIN_SIZE, MAX_SIZE);
    else if (take_flag(arguments, "--seed"))
        series->terms.seed = flag_whole(arguments, 0, MAX_SEED);
    else if (take_flag(arguments, "--timeout"))
        series->timeout = flag_seconds(arguments);
    else if (take_flag(arguments, "--results"))
        series->results.path = flag_path(arguments);
    else if (take_flag(arguments, "--sgf"))
        series->sgf.path = flag_path(arguments);
    else
        return 0;
    return 1;
}

int take_series_flag(struct arguments *arguments, struct series *series)
{
    struct terms *const terms = &series->terms;

    if (take_flag(arguments, "--komi")) {
        terms->komi = flag_decimal(arguments);
        series->has_komi = 1;
    } else if (take_flag(arguments, "--handicap")) {
        terms->handicap = (int)flag_whole(arguments, 0, MAX_FIXED_HANDICAP);
    } else if (take_flag(arguments, "--ko")) {
        terms->conditions.ko_rule = (enum ko_rule)flag_choice(arguments, ko_rule_names);
        terms->binds_engines = 1;
    } else if (take_flag(arguments, "--moves")) {
        terms->move_cap = (int)flag_whole(arguments, 1, LONGEST_GAME);
    } else if (take_flag(arguments, "--cleanup")) {
        terms->conditions.cleanup = 1;
    } else if (take_flag(arguments, "--patterns")) {
        series->resources.patterns = flag_path(arguments);
    } else {
        return take_scale_flag(arguments, series);
    }
    return 1;
}

void settle_terms(const struct arguments *arguments, struct series *series)
{
    struct terms *const terms = &series->terms;
    int points[MAX_FIXED_HANDICAP];

    if (terms->handicap == 0)
        return;
    if (!fixed_handicap_points(terms->size, terms->handicap, points))
        usage_error(arguments,
                    "%dx%d has no handicap of %d: boards from 7x7 take 2 to 4 stones, and odd ones "
                    "from 9x9 up to 9",
                    terms->size, terms->size, terms->handicap);
    terms->conditions.handicap = terms->handicap;
    terms->conditions.compensation = FOR_EACH_STONE;
    if (!series->has_komi)
        terms->komi = HANDICAP_KOMI;
}

/* ---- Games ---- */

void series_add_input(struct series *series, const char *path)
{
    if (path && file_exists(path))
        append_bytes(&series->inputs, path, strlen(path) + 1);
}

static void add_words_as_inputs(struct series *series, const char *command)
{
    static const char breaks[] = " \t\n'\"=<>;&|()";
    char *const words = strcpy(allocate(strlen(command) + 1, 1), command);
    const char *word;

    for (word = strtok(words, breaks); word; word = strtok(NULL, breaks))
        series_add_input(series, word);
    free(words);
}

void series_enter(struct series *series, struct participant *participant, const char *text)
{
    if (names_engine(text))
        add_words_as_inputs(series, strstr(text, ENGINE_PREFIX) + strlen(ENGINE_PREFIX));
    participant_enter(participant, text, &series->resources, series->timeout);
}

/* As happens when `--svg *.tsv` lacks the chart's name. */
static void require_chart(const struct output *chart)
{
    if (output_has_contents(chart)) {
        FILE *const file = open_file(chart->path);
        int first;

        /* Space and a byte-order mark may come before the markup. */
        do
            first = getc(file);
        while (first >= 0x80 || isspace(first));
        if (first != '<')
            give_up(EXIT_FAILED, "will not draw over %s, which is no chart", chart->path);
        fclose(file);
    }
}

void series_begin(struct series *series)
{
    struct output *outputs[4] = {NULL, NULL, NULL, NULL};

    outputs[0] = &series->results;
    outputs[1] = &series->sgf;
    outputs[2] = &series->chart;
    series_add_input(series, series->resources.patterns);
    outputs_open(outputs, &series->inputs);
    free(series->inputs.data);
    require_chart(&series->chart);
    output_begin(&series->results);
    output_begin(&series->sgf);
    if (series->results.path)
        write_heading(series->results.file, series->terms.handicap);
    output_flush(&series->results);
}

static void record_game(void *context)
{
    struct series *const series = context;
    const struct bout *const bout = &series->bout;
    struct sgf_notes notes;

    notes.black = bout->result.black;
    notes.white = bout->result.white;
    notes.result = bout->result.score;
    notes.comment = bout->account;
    notes.handicap = bout->result.handicap;
    if (series->sgf.path)
        sgf_write_game(series->sgf.file, &bout->game, &notes);
    output_flush(&series->sgf);
    if (series->results.path)
        write_result(series->results.file, &bout->result);
    output_flush(&series->results);
}

static unsigned long hash_text(unsigned long hash, const char *text)
{
    do
        hash = hash_in(hash, (unsigned char)*text);
    while (*text++);
    return hash;
}

static void look_for_repeat(struct series *series)
{
    const struct bout *const bout = &series->bout;
    unsigned long fingerprint = hash_text(hash_text(0, bout->result.black), bout->result.white);
    int i;

    for (i = bout->game.length; i > 0; i--)
        fingerprint = hash_in(fingerprint, (unsigned long)game_move(&bout->game, i).point);
    for (i = 0; i < REMEMBERED_GAMES && series->fingerprints[i] != fingerprint;)
        i++;
    if (i < REMEMBERED_GAMES && series->repeated++ == 0)
        warn_user("warning: game %lu repeats an earlier game move for move", bout->result.number);
    series->fingerprints[series->played % REMEMBERED_GAMES] = fingerprint;
}

const struct result *series_play(struct series *series, unsigned long number,
                                 struct participant *black, struct participant *white)
{
    const struct result *const result = &series->bout.result;

    if (!participant_get_ready(black) || !participant_get_ready(white)) {
        warn_user("the run ends early, before game %lu", number);
        series->is_broken_off = 1;
        return NULL;
    }
    series->bout.side[BLACK] = black;
    series->bout.side[WHITE] = white;
    referee_game(&series->terms, number, &series->bout);
    if (series->sgf.path || series->results.path)
        write_undisturbed(record_game, series);
    if ((black->engine || white->engine) && !IS_FORFEIT(result->ending))
        look_for_repeat(series);
    series->played++;
    series->capped += result->ending == BY_CAP;
    return result;
}

void series_end(struct series *series)
{
    output_close(&series->results);
    output_close(&series->sgf);
    if (series->repeated > 0)
        warn_user(
            "warning: %lu of the %lu games repeated the same game as before, so the result is "
            "less sure than it says; let the engine vary its play, as with a fresh seed",
            series->repeated, series->played);
}

int series_free(struct series *series)
{
    const int status = series->is_broken_off ? EXIT_FAILED : 0;

    free(series);
    return status;
}

void show_progress(unsigned long done, unsigned long total)
{
    if (done % ((total + 9) / 10) == 0 || done == total)
        warn_user("%lu of %lu games played", done, total);
}

void show_cpu_time(const struct participant participants[], int count)
{
    int i;

    fputs("CPU seconds a game:", stderr);
    for (i = 0; i < count; i++) {
        const struct participant *const one = &participants[i];

        fprintf(stderr, "%s %s ", i > 0 ? ";" : "", one->label);
        if (one->timed_games > 0)
            fprintf(stderr, "%.3f", one->cpu_seconds / (double)one->timed_games);
        else
            fputs("unknown", stderr);
    }
    putc('\n', stderr);
}
