#include "runner.h"
#include "../base/files.h"
#include "../base/interrupt.h"
#include "chart.h"
#include "jobs.h"
#include "result_file.h"
#include "resume.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { MOST_GAMES_WITHOUT_EVIDENCE = 12, SECONDS_PER_REPORT = 10 };

/* How many games each job may be ahead of the earliest that is still being played. */
enum { USUAL_LEAD = 64, ADAPTIVE_LEAD = 2 };

/* ---- Participants ---- */

void run_add_input(struct run *run, const char *path)
{
    if (path && file_exists(path))
        append_bytes(&run->inputs, path, strlen(path) + 1);
}

static void add_command(struct run *run, const char *command)
{
    static const char breaks[] = " \t\n'\"=<>;&|()";
    char *const words = strcpy(allocate(strlen(command) + 1, 1), command);
    const char *word;

    append_bytes(&run->commands, command, strlen(command) + 1);
    for (word = strtok(words, breaks); word; word = strtok(NULL, breaks))
        run_add_input(run, word);
    free(words);
}

/* Engines are started before the log is opened, so that one that will not start harms no file. */
static void write_log(void *context, const struct bytes *line)
{
    struct run *const run = context;

    if (run->worker)
        send_log_line(run->worker, line);
    else if (run->log.file)
        output_write(&run->log, line);
    else
        append_bytes(&run->early_log, line->data, line->length);
}

struct participant *run_enter(struct run *run, const char *text)
{
    if (run->count == MAX_RATED)
        give_up(EXIT_USAGE, "there are more than %d players", MAX_RATED);
    if (names_engine(text))
        add_command(run, strstr(text, ENGINE_PREFIX) + strlen(ENGINE_PREFIX));
    run->options.log = run->log.path ? write_log : NULL;
    run->options.log_context = run;
    participant_enter(&run->participants[run->count], text, &run->options);
    tell_apart(run->participants, run->count);
    return &run->participants[run->count++];
}

static void dismiss_participants(struct run *run)
{
    int i;

    for (i = 0; i < run->count; i++)
        participant_leave(&run->participants[i]);
}

/* ---- Counting ---- */

static unsigned long next_number(const struct run *run)
{
    return run->first + run->played;
}

static void pair(const struct run *run, unsigned long number, struct pairing *pairing)
{
    pairing->number = number;
    run->schedule->pair(run->context, pairing);
}

static void add_to_totals(struct totals *totals, const struct played_game *game, int colour)
{
    const struct result *const result = &game->result;

    totals->games++;
    totals->losses[result->ending] += share_of(result, colour) == 0;
    totals->seconds += result->seconds[colour];
    if (result->slowest_move[colour] > totals->slowest_move)
        totals->slowest_move = result->slowest_move[colour];
    if (game->cpu_seconds[colour] != UNKNOWN_TIME) {
        totals->cpu_games++;
        totals->cpu_seconds += game->cpu_seconds[colour];
    }
}

static void count_latest(struct run *run)
{
    const struct result *const result = &run->latest.result;
    const int *const player = run->latest.pairing.player;
    const int is_repeat = was_seen(&run->seen, player[BLACK], player[WHITE], result->moves_hash);

    if (is_repeat && run->repeated++ == 0)
        warn_user("warning: game %lu repeats an earlier game move for move", result->number);
    run->played++;
    run->capped += result->ending == BY_CAP;
    run->forfeited += IS_FORFEIT(result->ending);
    add_to_totals(&run->totals[player[BLACK]], &run->latest, BLACK);
    add_to_totals(&run->totals[player[WHITE]], &run->latest, WHITE);
    run->games_without_evidence++;
    if (run->schedule->count(run->context, &run->latest, is_repeat))
        run->games_without_evidence = 0;
}

int is_stuck_on_repeats(const struct run *run)
{
    return run->stops_at_repeats && run->games_without_evidence >= MOST_GAMES_WITHOUT_EVIDENCE;
}

static int is_over(const struct run *run)
{
    return next_number(run) > run->last || is_stuck_on_repeats(run) ||
           (run->schedule->is_decided && run->schedule->is_decided(run->context));
}

/* ---- Files ---- */

static int last_column(const struct run *run)
{
    if (run->run_options.length > 0)
        return has_clock(&run->terms) ? WHITE_SLOWEST : RUN_OPTIONS;
    return run->terms.handicap > 0 ? HANDICAP : ENDING;
}

static const char *run_options(const struct run *run)
{
    return run->run_options.length > 0 ? (const char *)run->run_options.data + 1 : "";
}

void run_open_outputs(struct run *run)
{
    struct output *outputs[5] = {NULL, NULL, NULL, NULL, NULL};

    outputs[0] = &run->results;
    outputs[1] = &run->sgf;
    outputs[2] = &run->log;
    outputs[3] = &run->chart;
    outputs_open(outputs, &run->inputs);
    require_chart(&run->chart);
}

/* An adaptive schedule may now choose another opponent than it did with several jobs. */
static int expect_game(void *context, const struct result *found, struct result *expected)
{
    struct run *const run = context;
    struct pairing *const pairing = &run->latest.pairing;
    int i, colour;

    pair(run, next_number(run), pairing);
    colour = pairing->player[BLACK] == 0 ? WHITE : BLACK;
    for (i = 1; i < run->count && run->schedule->is_adaptive; i++)
        if (strcmp(run->participants[i].label, colour == BLACK ? found->black : found->white) == 0)
            pairing->player[colour] = i;
    fill_in_terms(&run->latest, &run->terms, run->participants);
    *expected = run->latest.result;
    return pairing->number <= run->last;
}

static void take_game(void *context, const struct result *result)
{
    struct run *const run = context;

    run->latest.result = *result;
    run->latest.cpu_seconds[BLACK] = run->latest.cpu_seconds[WHITE] = UNKNOWN_TIME;
    count_latest(run);
}

static void begin_outputs(struct run *run)
{
    struct bytes heading = {NULL, 0, 0};
    struct resume resume = {0};

    append_heading(&heading, last_column(run));
    resume.results = &run->results;
    resume.sgf = &run->sgf;
    resume.heading = (const char *)heading.data;
    resume.run_options = run_options(run);
    resume.expect = expect_game;
    resume.take = take_game;
    resume.context = run;
    if (run->is_resuming)
        resume_read(&resume);
    run_open_outputs(run);
    if (run->is_resuming) {
        resume_outputs(&resume);
        output_join(&run->log);
    } else {
        output_begin(&run->results);
        output_begin(&run->sgf);
        output_begin(&run->log);
    }
    if (run->played > 0) {
        warn_user("resuming after %lu game%s", run->played, run->played == 1 ? "" : "s");
        heading.length = 0;
    }
    run->has_failed = !output_write(&run->results, &heading);
    output_write(&run->log, &run->early_log);
    output_admit_others(&run->results);
    output_admit_others(&run->sgf);
    output_admit_others(&run->log);
    free(heading.data);
}

static int record_latest(struct run *run)
{
    struct bytes row = {NULL, 0, 0};
    int is_recorded;

    if (run->results.path)
        append_row(&row, last_column(run), &run->latest.result, run_options(run));
    is_recorded = output_write(&run->sgf, &run->latest.record) && output_write(&run->results, &row);
    free(row.data);
    return is_recorded;
}

/* ---- Playing ---- */

static struct jobs *start_jobs(struct run *run)
{
    const unsigned long games = run->last - next_number(run) + 1;
    const int count = games < (unsigned long)run->jobs ? (int)games : run->jobs;
    int i;

    for (i = 0; i < run->count; i++)
        participant_stop(&run->participants[i]);
    return jobs_start(run->arguments, count,
                      count * (run->schedule->is_adaptive ? ADAPTIVE_LEAD : USUAL_LEAD),
                      run->commands.length > 0, &run->log);
}

/* Keeps the jobs busy until the next game has ended. Returns 0 if it never will. */
static int await_game(struct run *run, struct jobs *jobs, unsigned long *unordered)
{
    enum collection state;
    struct pairing pairing;

    do {
        while (jobs_have_room(jobs, run->last + 1 - *unordered)) {
            pair(run, (*unordered)++, &pairing);
            jobs_order(jobs, &pairing);
        }
        state = jobs_collect(jobs, &run->latest);
    } while (state == STILL_PLAYING);
    fill_in_terms(&run->latest, &run->terms, run->participants);
    return state == COLLECTED;
}

static int play_game(struct run *run)
{
    pair(run, next_number(run), &run->latest.pairing);
    return referee_game(&run->terms, run->participants, &run->game, &run->latest);
}

static void play_games(struct run *run, struct jobs *jobs)
{
    const unsigned long games_per_report =
        run->games_per_report > 0 ? run->games_per_report : (run->last - run->first) / 10 + 1;
    unsigned long unordered = next_number(run);
    time_t last_report = time(NULL);

    while (!is_over(run) && !is_interrupted() && !run->log.has_failed &&
           (jobs ? await_game(run, jobs, &unordered) : play_game(run)) && record_latest(run)) {
        count_latest(run);
        if (run->played % games_per_report == 0 || is_over(run) ||
            difftime(time(NULL), last_report) >= SECONDS_PER_REPORT) {
            run->schedule->report(run->context);
            last_report = time(NULL);
        }
    }
}

void run_play(struct run *run, const struct schedule *schedule, void *context)
{
    struct jobs *jobs = NULL;

    if (run->worker) {
        serve_orders(run->worker, &run->terms, run->participants, run->count, &run->game);
        dismiss_participants(run);
        exit(run_finish(run, 0));
    }
    run->schedule = schedule;
    run->context = context;
    if (run->first > run->games)
        give_up(EXIT_USAGE, "the range starts after the last game, which is %lu", run->games);
    run->first += run->first == 0;
    run->last = run->last > 0 && run->last < run->games ? run->last : run->games;
    if (run->commands.length > 0)
        append_format(&run->run_options, " commands=%08lx",
                      crc32_of(run->commands.data, run->commands.length));
    begin_outputs(run);
    postpone_interrupts();
    if (!run->has_failed && !is_over(run) && (run->jobs <= 1 || (jobs = start_jobs(run)) != NULL))
        play_games(run, jobs);
    if (!is_over(run)) {
        warn_user("the run ends early, before game %lu", next_number(run));
        run->has_failed = 1;
    }
    if (jobs)
        jobs_stop(jobs);
    dismiss_participants(run);
    run->has_failed |= !output_close(&run->results);
    run->has_failed |= !output_close(&run->sgf);
    run->has_failed |= !output_close(&run->log);
    if (run->repeated > 0)
        warn_user("warning: %lu of the %lu games repeated the same game as before, and are no "
                  "evidence; " CURE_FOR_REPEATS,
                  run->repeated, run->played);
}

/* ---- Summing up ---- */

void run_print_times(const struct run *run, int count, FILE *stream)
{
    const struct totals *const totals = run->totals;
    int i;

    fputs("CPU seconds a game:", stderr);
    for (i = 0; i < count; i++) {
        fprintf(stderr, "%s %s ", i > 0 ? ";" : "", run->participants[i].label);
        if (totals[i].cpu_games > 0)
            fprintf(stderr, "%.3f", totals[i].cpu_seconds / (double)totals[i].cpu_games);
        else
            fputs("unknown", stderr);
    }
    putc('\n', stderr);
    for (i = 0; i < count && has_clock(&run->terms); i++)
        if (totals[i].games > 0)
            fprintf(stream, "%s took %.2f s a game, and %.2f s for its slowest move\n",
                    run->participants[i].label, totals[i].seconds / (double)totals[i].games,
                    totals[i].slowest_move);
}

int run_finish(struct run *run, int has_unpassed_test)
{
    const int has_failed =
        run->has_failed || (run->is_strict && (has_unpassed_test || run->forfeited > 0));

    obey_interrupt();
    openings_free(&run->terms.openings);
    free(run->run_options.data);
    free(run->inputs.data);
    free(run->commands.data);
    free(run->early_log.data);
    free(run->seen.keys);
    free(run->latest.record.data);
    free(run);
    return has_failed ? EXIT_FAILED : 0;
}
