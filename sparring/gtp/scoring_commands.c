/* Commands that choose the rules and count the game. */

#include "../judge/judge.h"
#include "../rules/counting.h"
#include "session.h"

static void kgs_rules(struct gtp *gtp, void *context)
{
    struct session *const session = context;
    int rule_set;

    if (gtp_read_choice(gtp, rule_set_names,
                        "area, territory, chinese, japanese, aga or new_zealand", &rule_set) &&
        gtp_read_end(gtp))
        set_rules(&session->conditions, rule_set);
}

void session_judge(const struct session *session, struct verdict *verdict)
{
    const struct game *const game = &session->engine.game;

    judge_game(game, &session->conditions, colour_to_move(game), verdict);
}

static void final_score(struct gtp *gtp, void *context)
{
    const struct session *const session = context;
    struct verdict verdict;
    char score[GTP_SCORE_SIZE];

    session_judge(session, &verdict);
    gtp_format_score(score, verdict.lead, session->engine.game.komi);
    gtp_print(gtp, "%s", score);
}

static void final_status_list(struct gtp *gtp, void *context)
{
    const struct session *const session = context;
    struct verdict verdict;

    session_judge(session, &verdict);
    engine_list_status(gtp, &session->engine.game.board, verdict.status);
}

const struct gtp_command scoring_commands[] = {
    {"final_score", final_score},
    {"final_status_list", final_status_list},
    {"kgs-rules", kgs_rules},
    {NULL, NULL},
};
