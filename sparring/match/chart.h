/* Showing ratings, which come strongest first. */

#ifndef CHART_H
#define CHART_H

#include "elo.h"

void print_rating_table(const struct rating ratings[], int count, const char *title);

/* Gives up unless the path can be written, and holds a chart or nothing. It may be NULL. */
void require_chart_path(const char *path);
void write_rating_chart(const char *path, const struct rating ratings[], int count,
                        const char *title);

#endif
