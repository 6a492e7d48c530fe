#include "stopwatch.h"

#include <stdio.h>
#include <stdlib.h>

#define TICKS_IN_32_BITS 4294967296.0

/* About what a search does between two looks at the clock, on a large board. */
#define SECONDS_PER_FAILED_READING 0.002

double stopwatch_advance(struct stopwatch *stopwatch, clock_t reading)
{
    double ticks = (double)reading - (double)stopwatch->reading;

    if (reading == (clock_t)-1)
        return stopwatch->seconds += SECONDS_PER_FAILED_READING;
    /* A long way back is a wrap. A short way back is a fault, and counts for nothing. */
    if (ticks < -TICKS_IN_32_BITS / 2)
        ticks += TICKS_IN_32_BITS;
    if (ticks > 0)
        stopwatch->seconds += ticks / CLOCKS_PER_SEC;
    stopwatch->reading = reading;
    return stopwatch->seconds;
}

double cpu_seconds(void)
{
    /* The process has one set of clocks, so their state is not passed around. */
    static struct stopwatch stopwatch;

    return stopwatch_advance(&stopwatch, clock());
}

/* Returns 0 if the file gives no time. */
static double read_uptime(FILE *file)
{
    char text[32];

    rewind(file);
    text[fread(text, 1, sizeof text - 1, file)] = '\0';
    return strtod(text, NULL);
}

/* The file stays open, since opening it costs more than reading. Returns NULL if there is none. */
static FILE *uptime_file(void)
{
    static FILE *file;
    static int is_tried;

    if (!is_tried) {
        is_tried = 1;
        file = fopen("/proc/uptime", "rbe");
        /* A buffer would give the first reading for ever. */
        if (file && (setvbuf(file, NULL, _IONBF, 0) != 0 || read_uptime(file) <= 0)) {
            fclose(file);
            file = NULL;
        }
    }
    return file;
}

double wall_seconds(void)
{
    static double latest;
    FILE *const file = uptime_file();
    const double now = file ? read_uptime(file) : difftime(time(NULL), (time_t)0);

    return latest = now > latest ? now : latest;
}

double wall_resolution(void)
{
    return uptime_file() ? 0.01 : 1;
}
