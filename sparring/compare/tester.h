/* What the games are made of. The required commands cannot show a board, so we probe it: a move on
 * a stone must be refused, and a legal move on an empty point accepted. Where illegal moves are
 * avoided, showboard takes the place of the first. */

#ifndef TESTER_H
#define TESTER_H

#include "checker.h"

#include <time.h>

enum { SECONDS_OF_PLAY = 20, MOST_SECONDS_ASIDE = 28 };

struct tester {
    struct checker checker;
    const struct board *board; /* the checker's */
    struct rng rng;
    int size;      /* for this game */
    int variant;   /* how many games of this kind came before it, to take their variants in turn */
    int uses_undo; /* in this game: an undo that rebuilds the board would hide other faults */
    time_t started;
    int has_time_limit;
    double seconds_aside;     /* spent on differences */
    double seconds_to_think;  /* so far, on moves and again on scores */
    unsigned long never_sent; /* the features that the user left out, or the engine does not list */
    unsigned long too_slow;   /* the verbs that were at times left out for that */
    char diagram_trouble[ERROR_SIZE]; /* why showboard is not sent, if it broke the protocol */
};

int roll(struct tester *tester, int sides);
int one_in(struct tester *tester, int sides);
int any_colour(struct tester *tester);
int any_point(struct tester *tester);

int avoids(const struct tester *tester, int feature);
double seconds_used(const struct tester *tester); /* hangs apart */
int has_used_its_time(const struct tester *tester);

/* Sends boardsize, if asked or needed, and clear_board. Returns 0 if the size is refused. */
int start_game(struct tester *tester, int size, int sends_size);

/* Whether the game can go on. Once it cannot, the functions below do nothing. */
int is_going(const struct tester *tester);

/* Whether the engine has the command, and has not used up its time for thinking. */
int may_ask(struct tester *tester, enum verb verb);

/* These return whether the engine accepted. */
int send_step(struct tester *tester, struct step step);
int send_command(struct tester *tester, enum verb verb, int number);
int send_move(struct tester *tester, int colour, int point);

/* Plays moves such as "b A1 w pass", for as long as the board has room for them. */
void play_moves(struct tester *tester, const char *moves);

/* Plays a move only if every rule set allows it. */
int place_stone(struct tester *tester, int colour, int point);

/* Has the engine move, if it may be asked, and checks that it remembers. */
int ask_for_move(struct tester *tester, int colour);
int last_choice(const struct tester *tester);

/* Sends showboard, if its diagram is known and the board may have changed. */
void look_at_board(struct tester *tester);

void probe_stone(struct tester *tester, int point);
void probe_all_stones(struct tester *tester);

/* Plays on an empty point, and takes that back if the game uses undo. */
void probe_empty(struct tester *tester, int point);

/* Checks what the latest move may have changed, and tries a recapture. */
void probe_last_move(struct tester *tester);

/* Tries the recapture, at once and after things that should or should not lift the ban. */
void probe_ko(struct tester *tester);

/* Fills a string's liberties one by one: it must stand until the last, and then fall whole. */
void fill_liberties(struct tester *tester, int stone);
void capture_all(struct tester *tester, int colours);

/* Takes moves back, checking some of the positions on the way. */
void take_back(struct tester *tester, int moves);

#endif
