/* What a rollout is worth to the colour that the search is for.
 *
 * In a close game that is mostly whether it was won. Far ahead or far behind, nearly every rollout
 * ends the same way, and moves would be told apart by luck alone. So the reward also has a share
 * for beating the usual margin, which acts as a dynamic komi, and that share grows as the game
 * gets lopsided. The usual rollout is always worth a half. */

#ifndef REWARD_H
#define REWARD_H

/* It starts zeroed, and learns what is usual from the first rollouts of a search. */
struct dynamic_komi {
    double rollouts, wins, leads, squared_leads; /* sums */
};

/* `lead` is the colour's, after komi. */
void learn_dynamic_komi(struct dynamic_komi *usual, double lead);
double reward_for(const struct dynamic_komi *usual, double lead);

/* About what a point of local score adds to the reward. */
double reward_for_a_point(const struct dynamic_komi *usual, int size);

/* 1, a half or 0. */
double win_for(double lead);

#endif
