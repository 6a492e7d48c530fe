/* Commands that choose the rules and count the game. */

#include "../search/counting.h"
#include "../search/ownership.h"
#include "session.h"

const char *const rule_set_names[] = {"area", "territory",   "chinese", "japanese",
                                      "aga",  "new_zealand", NULL};

void set_rules(struct conditions *conditions, int rule_set)
{
    enum { AREA, TERRITORY, CHINESE, JAPANESE, AGA };

    conditions->territory = rule_set == TERRITORY || rule_set == JAPANESE;
    conditions->compensation = rule_set == CHINESE ? FOR_EACH_STONE
                               : rule_set == AGA   ? FOR_ALL_BUT_ONE
                                                   : FOR_NO_STONE;
}

static void kgs_rules(struct gtp *gtp, void *context)
{
    struct session *const session = context;
    int rule_set;

    if (gtp_read_choice(gtp, rule_set_names,
                        "area, territory, chinese, japanese, aga or new_zealand", &rule_set) &&
        gtp_read_end(gtp))
        set_rules(&session->conditions, rule_set);
}

static void judge(const struct board *board, unsigned char status[GRID_POINTS])
{
    struct ownership ownership;

    survey_ownership(&ownership, board);
    judge_stones(&ownership, board, status);
}

static void final_score(struct gtp *gtp, void *context)
{
    const struct session *const session = context;
    const struct game *const game = &session->engine.game;
    unsigned char status[GRID_POINTS], owner[GRID_POINTS];
    char score[GTP_SCORE_SIZE];

    judge(&game->board, status);
    gtp_format_score(score, count_game(game, &session->conditions, status, owner), game->komi);
    gtp_print(gtp, "%s", score);
}

static void final_status_list(struct gtp *gtp, void *context)
{
    const struct board *const board = &((const struct session *)context)->engine.game.board;
    unsigned char status[GRID_POINTS];

    judge(board, status);
    engine_list_status(gtp, board, status);
}

const struct gtp_command scoring_commands[] = {{"final_score", final_score},
                                               {"final_status_list", final_status_list},
                                               {"kgs-rules", kgs_rules},
                                               {NULL, NULL}};
