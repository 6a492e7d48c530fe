#include "faults.h"

#include <string.h>

const struct fault_type fault_types[] = {
    {NO_FAULT, "", ""},
    {MISREADS_COLOUR, "a colour is misread",
     "A colour is b, w, black or white, in capitals or small letters."},
    {MISREADS_VERTEX, "a vertex is misread", "The letter of a vertex may be capital or small."},
    {MISREADS_PASS, "a pass is misread", "The word pass may be in capitals or small letters."},
    {IGNORES_GREETING, "protocol_version gets no reply",
     "Every command gets a reply: '= 2' for this one, and '? unknown command' for one that the "
     "engine lacks."},
    {BREAKS_DOWN, "the engine breaks down", "Every command gets one well-formed reply."},
    {BREAKS_DOWN, "the engine stops answering",
     "Every command gets one well-formed reply. If the engine only needs more time, raise "
     "--timeout."},
    {IGNORES_SIZE, "boardsize accepts a size that the engine does not play on",
     "After boardsize the board has that size. An engine that cannot play on it answers "
     "'? unacceptable size'."},
    {REFUSES_SETUP, "a required command fails",
     "Every engine has clear_board and komi, and they never fail."},
    {DRAWS_OTHER_BOARD, "a legal move is refused",
     "A move on an empty point is legal unless it is suicide or repeats a position. A string "
     "leaves the board, whole, when its last liberty is filled."},
    {DRAWS_OTHER_BOARD, "a move is accepted on an occupied point",
     "A stone stays on the board for as long as its string has a liberty, and nothing may be "
     "played on it."},
    {DRAWS_OTHER_BOARD, "showboard shows a wrong position",
     "A stone stays where it was put for as long as its string has a liberty. A string leaves the "
     "board, whole, when its last liberty is filled."},
    {CHOOSES_NO_MOVE, "the engine does not name a move",
     "Asked for a move, an engine names one vertex of the board, passes or resigns."},
    {DRAWS_OTHER_BOARD, "the engine chooses an occupied point",
     "A move is made on an empty point."},
    {MIXES_KO_RULES, "the engine retakes a ko at once",
     "No rule set allows the recapture that brings back the position of one move ago."},
    {MIXES_SUICIDE_RULES, "the engine chooses the suicide of a single stone",
     "The move leaves the board as it was. Only New Zealand's rules allow that, and play has not "
     "shown that the engine follows them."},
    {MIXES_SUICIDE_RULES, "suicide is sometimes accepted and sometimes refused",
     "Rules forbid all suicide, or that of a single stone, or none. None of them explains all the "
     "marked replies."},
    {MIXES_KO_RULES, "the ko rule is not the same from move to move",
     "A ko may not be retaken at once, and any other move or two passes lift the ban. Superko "
     "forbids every repetition instead. Neither these nor a tolerant play explain all the marked "
     "replies."},
    {MISCOUNTS, "the count is sometimes by area and sometimes by territory",
     "One way of counting holds for all games. Neither explains all the marked replies."},
    {MISCOUNTS, "the score is wrong",
     "Every group here is settled. A side scores its territory, and either its living stones or "
     "its prisoners. Neutral points go to neither, and White adds komi."},
    {MISJUDGES_STONES, "the status of a stone is wrong",
     "Every group here is settled, and each stone has exactly one status."},
    {MISPLACES_HANDICAP, "the handicap is wrong",
     "An empty board takes a handicap, and section 4.1 of the specification says where the stones "
     "go."},
    {DRAWS_OTHER_BOARD, "undo fails straight after a move",
     "An engine that lists undo may fail only when its history is empty or used up."},
    {DRAWS_OTHER_BOARD, "undo succeeds with no move to take back",
     "clear_board empties the history, and neither a handicap nor a refused move enters it."},
    {PLAYS_OFF_BOARD, "a move is accepted off the board",
     "A vertex must lie within the size that boardsize set."},
    {ANSWERS_TWICE, "a failure is followed by a second reply",
     "Every command gets one reply. With one too many, each later command gets the wrong one."},
    {DIES_ON_ILLEGAL_MOVE, "the engine breaks down on an illegal move",
     "An engine answers an illegal move with '? illegal move', and goes on."}};

struct fault *set_fault(struct fault *fault, enum fault_kind kind, int point, const char *expected)
{
    fault->kind = kind;
    fault->point = point;
    fault->dead_stones = 0;
    fault->got[0] = fault->reason[0] = '\0';
    strcpy(fault->expected, expected);
    return fault;
}
