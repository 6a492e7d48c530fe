/* What must hold for every player in the table, on every size. */

#define IS_TRIED(size) 1

#include "table_test.c"
