/* The book of final positions, in every view. */

#define VIEW_STEP 1

#include "judge_test.c"
