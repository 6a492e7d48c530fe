/* Commands that set the clock. */

#include "session.h"

static void time_settings(struct gtp *gtp, void *context)
{
    struct session *const session = context;
    double main_time, period;
    long stones;

    if (gtp_read_float(gtp, &main_time) && gtp_read_float(gtp, &period) &&
        gtp_read_int(gtp, &stones) && gtp_read_end(gtp))
        clock_set(&session->clock, main_time, period, stones);
}

static void time_left(struct gtp *gtp, void *context)
{
    struct session *const session = context;
    int colour;
    double seconds;
    long stones;

    if (gtp_read_colour(gtp, &colour) && gtp_read_float(gtp, &seconds) &&
        gtp_read_int(gtp, &stones) && gtp_read_end(gtp))
        clock_correct(&session->clock, colour, seconds, stones);
}

static void kgs_time_settings(struct gtp *gtp, void *context)
{
    static const char *const systems[] = {"none", "absolute", "byoyomi", "canadian", NULL};
    enum { NONE, ABSOLUTE, BYOYOMI, CANADIAN };
    struct session *const session = context;
    double main_time = 0, period = 0;
    long count = 0;
    int chosen;

    if (!gtp_read_choice(gtp, systems, "none, absolute, byoyomi or canadian", &chosen) ||
        (chosen >= ABSOLUTE && !gtp_read_float(gtp, &main_time)) ||
        (chosen >= BYOYOMI && !(gtp_read_float(gtp, &period) && gtp_read_int(gtp, &count))) ||
        !gtp_read_end(gtp))
        return;
    /* Spare byo-yomi periods are kept for emergencies, so each is a period of one stone. */
    clock_set(&session->clock, main_time, count > 0 ? period : 0, chosen == CANADIAN ? count : 1);
    session->clock.counts_periods = chosen == BYOYOMI;
}

const struct gtp_command clock_commands[] = {
    {"time_settings", time_settings},
    {"time_left", time_left},
    {"kgs-time_settings", kgs_time_settings},
    {NULL, NULL},
};
