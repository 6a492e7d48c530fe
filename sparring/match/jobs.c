#include "jobs.h"
#include "../base/interrupt.h"
#include "../external/workers.h"

#include <stdlib.h>
#include <string.h>

/* A message is one of these, and then a line of the log; a game's numbers on one line, with its
 * record after them; or the number of a game that could not be played. */
enum { LOG_LINE = 'L', GAME_PLAYED = 'P', GAME_FAILED = 'F' };

/* Orders in waiting save a quick worker from idling. They would leave one idle near the end of a
 * run, so there is one more only for every so many games that each has still to play. With engines
 * there is none, since a run that stops must wait for its orders. */
enum { MOST_ORDERS_EACH = 16, GAMES_PER_WAITING_ORDER = 40 };

struct order {
    struct pairing pairing;
    struct bytes reply; /* empty until the game has ended */
};

struct jobs {
    struct workers *workers;
    struct output *log;
    int count, busy, has_engines;
    int orders_of[MOST_WORKERS + 1];
    struct order *orders; /* a ring of `lead`, by the game's number */
    unsigned long lead, earliest, pending;
};

/* ---- Messages ---- */

static void write_game(struct bytes *message, const struct played_game *played)
{
    const struct result *const result = &played->result;
    int colour;

    append_format(message, "%c%lu %s %d %d %lu", GAME_PLAYED, result->number, result->score,
                  result->moves, (int)result->ending, result->moves_hash);
    for (colour = BLACK; colour <= WHITE; colour++)
        append_format(message, " %g %g %g", played->cpu_seconds[colour], result->seconds[colour],
                      result->slowest_move[colour]);
    append_byte(message, '\n');
    append_bytes(message, played->record.data, played->record.length);
}

static void read_game(char *message, struct played_game *played)
{
    struct result *const result = &played->result;
    char *text = strchr(message, ' ') + 1;
    const size_t score_length = strcspn(text, " ");
    int colour;

    sprintf(result->score, "%.*s", (int)score_length, text);
    result->moves = (int)strtol(text + score_length, &text, 10);
    result->ending = (enum ending)strtol(text, &text, 10);
    result->moves_hash = strtoul(text, &text, 10);
    for (colour = BLACK; colour <= WHITE; colour++) {
        played->cpu_seconds[colour] = strtod(text, &text);
        result->seconds[colour] = strtod(text, &text);
        result->slowest_move[colour] = strtod(text, &text);
    }
    played->record.length = 0;
    append_bytes(&played->record, text + 1, strlen(text + 1));
}

void send_log_line(int worker, const struct bytes *line)
{
    struct bytes message = {NULL, 0, 0};

    append_byte(&message, LOG_LINE);
    append_bytes(&message, line->data, line->length);
    worker_send(worker, (const char *)message.data);
    free(message.data);
}

void serve_orders(int worker, const struct terms *terms, struct participant participants[],
                  int count, struct game *game)
{
    struct played_game played = {0};
    struct bytes message = {NULL, 0, 0};
    struct pairing *const pairing = &played.pairing;
    int *const player = pairing->player;

    while (scanf("%lu %lu %d %d", &pairing->number, &pairing->opening, &player[BLACK],
                 &player[WHITE]) == 4 &&
           player[BLACK] >= 0 && player[BLACK] < count && player[WHITE] >= 0 &&
           player[WHITE] < count) {
        message.length = 0;
        if (referee_game(terms, participants, game, &played))
            write_game(&message, &played);
        else
            append_format(&message, "%c%lu", GAME_FAILED, pairing->number);
        worker_send(worker, (const char *)message.data);
    }
    free(message.data);
    free(played.record.data);
}

/* Takes messages up to the end of a game. Returns 0 if no more will come. */
static int receive_game(struct jobs *jobs)
{
    struct bytes line = {NULL, 0, 0};
    struct order *order;
    const char *message;
    int worker;

    while ((message = workers_receive(jobs->workers, &worker)) != NULL && *message == LOG_LINE) {
        line.length = 0;
        append_bytes(&line, message + 1, strlen(message + 1));
        output_write(jobs->log, &line);
    }
    free(line.data);
    if (!message)
        return 0;
    order = &jobs->orders[strtoul(message + 1, NULL, 10) % jobs->lead];
    append_bytes(&order->reply, message, strlen(message));
    jobs->orders_of[worker]--;
    jobs->busy--;
    return 1;
}

/* ---- Orders ---- */

struct jobs *jobs_start(char *const arguments[], int count, int lead, int has_engines,
                        struct output *log)
{
    char error[ERROR_SIZE];
    struct workers *const workers = workers_start(arguments, count, error);
    struct jobs *jobs;

    if (!workers) {
        warn_user("cannot start %d jobs: %s", count, error);
        return NULL;
    }
    jobs = allocate(1, sizeof *jobs);
    jobs->workers = workers;
    jobs->log = log;
    jobs->count = count;
    jobs->has_engines = has_engines;
    jobs->lead = (unsigned long)lead;
    jobs->orders = allocate((size_t)lead, sizeof *jobs->orders);
    return jobs;
}

static int least_busy(const struct jobs *jobs)
{
    int worker, best = 1;

    for (worker = 2; worker <= jobs->count; worker++)
        if (jobs->orders_of[worker] < jobs->orders_of[best])
            best = worker;
    return best;
}

int jobs_have_room(const struct jobs *jobs, unsigned long games_left)
{
    const int orders = jobs->orders_of[least_busy(jobs)];

    return games_left > 0 && jobs->pending < jobs->lead &&
           orders < (jobs->has_engines ? 1 : MOST_ORDERS_EACH) &&
           (unsigned long)orders * GAMES_PER_WAITING_ORDER <=
               games_left / (unsigned long)jobs->count;
}

void jobs_order(struct jobs *jobs, const struct pairing *pairing)
{
    struct order *const order = &jobs->orders[pairing->number % jobs->lead];
    const int worker = least_busy(jobs);
    char line[64];

    order->pairing = *pairing;
    order->reply.length = 0;
    if (jobs->pending++ == 0)
        jobs->earliest = pairing->number;
    jobs->orders_of[worker]++;
    jobs->busy++;
    sprintf(line, "%lu %lu %d %d\n", pairing->number, pairing->opening, pairing->player[BLACK],
            pairing->player[WHITE]);
    workers_send(jobs->workers, worker, line);
}

enum collection jobs_collect(struct jobs *jobs, struct played_game *played)
{
    const struct order *const order = &jobs->orders[jobs->earliest % jobs->lead];

    if (order->reply.length == 0 && !receive_game(jobs)) {
        if (!is_interrupted())
            warn_user("one of the jobs has ended");
        return NOT_PLAYED;
    }
    if (order->reply.length == 0)
        return STILL_PLAYING;
    if (*order->reply.data == GAME_FAILED)
        return NOT_PLAYED;
    played->pairing = order->pairing;
    read_game((char *)order->reply.data, played);
    jobs->earliest++;
    jobs->pending--;
    return COLLECTED;
}

void jobs_stop(struct jobs *jobs)
{
    unsigned long i;

    if (jobs->has_engines || jobs->busy == 0) {
        workers_dismiss(jobs->workers);
        while (receive_game(jobs))
            continue;
    }
    workers_free(jobs->workers);
    for (i = 0; i < jobs->lead; i++)
        free(jobs->orders[i].reply.data);
    free(jobs->orders);
    free(jobs);
}
