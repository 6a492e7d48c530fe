/* Kilroy's diagrams, on many seeds. */

#define MANY_SEEDS 200

#include "kilroy_test.c"
