/* The tools of the patterns subcommand. Each returns the exit status. */

#ifndef PATTERNS_H
#define PATTERNS_H

#include "arguments.h"

/* The arguments are those after the path of the database. */
int print_stats(const char *path, struct arguments *arguments);
int show_pattern(const char *path, struct arguments *arguments);
int embed_weights(const char *path, struct arguments *arguments);
int predict_games(const char *path, struct arguments *arguments);

#endif
