/* Playing several games at once. Each worker is this program with the same arguments, so it has the
 * same terms and participants, and needs to be told only a pairing. Games are handed out in the
 * order of their numbers and taken back in it, so the caller sees what one job would give. */

#ifndef JOBS_H
#define JOBS_H

#include "outputs.h"
#include "referee.h"

struct jobs;

/* The caller may order up to `lead` games beyond those that it has collected. The workers' log
 * lines go to the log. Returns NULL after telling the user why. */
struct jobs *jobs_start(char *const arguments[], int count, int lead, int has_engines,
                        struct output *log);

/* Whether a worker can take a game, when so many are still to be ordered. */
int jobs_have_room(const struct jobs *jobs, unsigned long games_left);

void jobs_order(struct jobs *jobs, const struct pairing *pairing);

/* Gives the earliest game that is not yet collected, if it has ended. If not, it waits until some
 * game ends, so that the caller can order another. The result still needs fill_in_terms. */
enum collection { COLLECTED, STILL_PLAYING, NOT_PLAYED };
enum collection jobs_collect(struct jobs *jobs, struct played_game *played);

/* Engines end their games and quit, unless we are interrupted. Those games are not collected. */
void jobs_stop(struct jobs *jobs);

/* For a worker: plays the games that are ordered on standard input, until that ends. */
void serve_orders(int worker, const struct terms *terms, struct participant participants[],
                  int count, struct game *game);
void send_log_line(int worker, const struct bytes *line);

#endif
