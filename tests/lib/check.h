/* Assertions for the C suites. A suite's main() runs its cases and returns finish(). */

#ifndef CHECK_H
#define CHECK_H

/* A case passes if none of its checks fails, and it made at least one. */
#define RUN(test) run_case(#test, test)

/* Both return whether they held. Only the first few failures of a case are printed. */
#define CHECK(claim) check_true((claim) != 0, #claim, __FILE__, __LINE__)
#define CHECK_EQUAL(actual, expected)                                                              \
    check_equal((long)(actual), (long)(expected), #actual, __FILE__, __LINE__)

void run_case(const char *name, void (*test)(void));
int check_true(int held, const char *claim, const char *file, int line);
int check_equal(long actual, long expected, const char *what, const char *file, int line);
int finish(void);

#endif
