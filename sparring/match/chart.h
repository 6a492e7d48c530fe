/* Showing ratings, which come strongest first. */

#ifndef CHART_H
#define CHART_H

#include "elo.h"

void print_rating_table(const struct rating ratings[], int count, const char *title);

void write_rating_chart(FILE *file, const struct rating ratings[], int count, const char *title);

#endif
