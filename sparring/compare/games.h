/* The kinds of game. Each starts on a cleared board of the tester's size. */

#ifndef GAMES_H
#define GAMES_H

#include "tester.h"

/* The shortest ways to see the engine's rules on turns, ko and suicide. */
void play_rule_questions(struct tester *tester);

/* A whole game, steered toward captures, joins, suicides and repetitions. */
void play_fight(struct tester *tester);

/* The same, but for more moves than any real game has, and taken back whole. */
void play_long_game(struct tester *tester);

/* Positions that leave a random player one move or none, so that a fault of genmove repeats. */
void play_forced_choices(struct tester *tester);
void play_only_ko(struct tester *tester);

/* The engine plays one side, or both. */
void play_free_choices(struct tester *tester);

/* One move amid up to four strings of either colour, in atari or not, and then their capture. */
void play_contact_fight(struct tester *tester);

/* Up to three kos at once, which make cycles, and a new game while a ban stands. */
void play_kos(struct tester *tester);

/* A string that fills most of the board, and its capture. */
void play_large_string(struct tester *tester);

void play_handicaps(struct tester *tester);
void play_off_board(struct tester *tester);

/* Reaches a settled position, and asks for its score and its dead stones. */
void play_for_score(struct tester *tester);
void play_walls(struct tester *tester);

#endif
