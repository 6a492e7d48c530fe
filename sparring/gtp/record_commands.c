/* Commands that read game records. */

#include "../sgf/sgf_reader.h"
#include "session.h"

/* Plays the record's first moves, or all that it has, and returns the colour to play. */
static int load_record(struct session *session, const struct record *record, unsigned long moves)
{
    struct replay replay;

    session_end_game(session);
    replay_start(&replay, record, &session->engine.game);
    while (replay.played < moves && replay.played < record->move_count)
        replay_move(&replay);
    return replay.played < record->move_count ? record->moves[replay.played].colour
                                              : record->next_colour;
}

/* Like GNU Go it names the colour to play, which controllers have come to expect. */
static void loadsgf(struct gtp *gtp, void *context)
{
    const char *const path = gtp_word(gtp);
    struct sgf_reader reader;
    char error[ERROR_SIZE];
    long stop = 2147483647L;

    if (*path == '\0') {
        gtp_fail(gtp, "syntax error: expected a file name, found nothing");
        return;
    }
    if ((gtp_has_word(gtp) && !gtp_read_int(gtp, &stop)) || !gtp_read_end(gtp))
        return;
    if (!sgf_open(&reader, path, error)) {
        gtp_fail(gtp, "cannot load file: %s", error);
        return;
    }
    if (sgf_read_game(&reader, error) == SGF_GOOD) {
        const unsigned long moves = stop > 0 ? (unsigned long)stop - 1 : 0;

        gtp_print(gtp, load_record(context, &reader.record, moves) == BLACK ? "black" : "white");
    } else {
        gtp_fail(gtp, "cannot load file: %s", error);
    }
    sgf_close(&reader);
}

const struct gtp_command record_commands[] = {
    {"loadsgf", loadsgf},
    {NULL, NULL},
};
