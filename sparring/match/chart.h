/* Showing ratings, which come strongest first. */

#ifndef CHART_H
#define CHART_H

#include "elo.h"
#include "outputs.h"

void print_rating_table(const struct rating ratings[], int count, const char *title);

/* Gives up if the open output holds no chart, as when `--svg *.tsv` lacks the chart's name. */
void require_chart(const struct output *chart);

void write_rating_chart(FILE *file, const struct rating ratings[], int count, const char *title);

#endif
