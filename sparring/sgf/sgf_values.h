/* The ways that people write komi, ranks and rules. */

#ifndef SGF_VALUES_H
#define SGF_VALUES_H

/* The program that wrote a file, where it matters. */
enum sgf_author { ANY_AUTHOR, FOX_SERVER, OURSELVES };

/* Returns 0 if the text, which holds no blanks, names no komi. */
int parse_komi(const char *text, enum sgf_author author, double *komi);

/* Ranks ascend by one a grade: 1 kyu is 0, 1 dan is 1, and professionals come after 9 dan. */
enum { NO_RANK = -100, PROFESSIONAL = 9 };

int parse_rank(const char *text);

/* Returns the name under which --rules knows them, or NULL. The text holds no blanks. */
const char *parse_rules(const char *text);

#endif
