#include "deadline.h"
#include "stopwatch.h"

#include <math.h>

struct deadline deadline_after(struct time_limit limit)
{
    struct deadline deadline;

    deadline.limit = limit;
    deadline.cpu_start = cpu_seconds();
    deadline.wall_start = time(NULL);
    return deadline;
}

struct deadline deadline_share(const struct deadline *deadline, double share)
{
    struct deadline earlier = {{0, 0}, 0, 0};

    if (deadline && deadline->limit.wall_ticks > 0) {
        earlier = *deadline;
        earlier.limit.cpu_seconds -= (1 - share) * seconds_until(deadline);
    }
    return earlier;
}

double seconds_until(const struct deadline *deadline)
{
    double left;

    if (!deadline || deadline->limit.wall_ticks == 0)
        return HUGE_VAL;
    if (difftime(time(NULL), deadline->wall_start) >= deadline->limit.wall_ticks)
        return 0;
    left = deadline->limit.cpu_seconds - (cpu_seconds() - deadline->cpu_start);
    return left > 0 ? left : 0;
}

int is_past(const struct deadline *deadline)
{
    return seconds_until(deadline) <= 0;
}
