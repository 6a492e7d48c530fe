/* Compares engines' CPU time with the floor's, turn and turn about. It needs POSIX.
 * Usage: drive FLOOR ENGINE...    (the engines must play the same games for seed 1) */

#define _DEFAULT_SOURCE

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { ROUNDS = 21, LAUNCHES = 50, MOST_PROGRAMS = 5 };

struct process {
    pid_t id;
    int to, from;
};

struct cost {
    double seconds, kilobytes;
};

struct script {
    FILE *file;
    long commands;
};

typedef struct cost workload(const char *program, const struct script *script);

static void require(int condition, const char *what)
{
    if (!condition) {
        perror(what);
        exit(1);
    }
}

/* Its input is the file, if there is one, or else a pipe. */
static struct process launch(const char *program, FILE *input)
{
    struct process process;
    int down[2], up[2];

    require(pipe(down) == 0 && pipe(up) == 0, "pipe");
    process.id = fork();
    require(process.id >= 0, "fork");
    if (process.id == 0) {
        dup2(input ? fileno(input) : down[0], 0);
        dup2(up[1], 1);
        close(down[1]);
        execl(program, program, "1", (char *)NULL);
        require(0, program);
    }
    close(down[0]);
    close(up[1]);
    process.to = down[1];
    process.from = up[0];
    return process;
}

static struct cost reap(struct process process)
{
    char replies[65536];
    struct rusage usage;
    struct cost cost;
    int status;

    close(process.to);
    while (read(process.from, replies, sizeof replies) > 0)
        continue;
    close(process.from);
    require(wait4(process.id, &status, 0, &usage) == process.id && status == 0, "the engine");
    cost.seconds = (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
                   (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
    cost.kilobytes = (double)usage.ru_maxrss;
    return cost;
}

/* Returns whether the reply is a pass. */
static int converse(struct process process, const char *command)
{
    char reply[64];
    ssize_t length;

    require(write(process.to, command, strlen(command)) > 0, "write");
    length = read(process.from, reply, sizeof reply);
    require(length >= 4 && reply[0] == '=' && reply[length - 2] == '\n', "one whole reply");
    return length > 6 && memcmp(reply, "= PASS", 6) == 0;
}

static int record(struct script *script, struct process process, const char *command)
{
    fputs(command, script->file);
    script->commands++;
    return converse(process, command);
}

/* Whole games of self-play, each ending at two passes, so that idle passes do not flatter us. */
static struct script self_play(const char *engine, int size, long commands)
{
    const struct process process = launch(engine, NULL);
    struct script script;
    char boardsize[32];
    int moves, passes;

    script.file = tmpfile();
    script.commands = 0;
    require(script.file != NULL, "tmpfile");
    sprintf(boardsize, "boardsize %d\n", size);
    record(&script, process, boardsize);
    while (script.commands < commands) {
        record(&script, process, "clear_board\n");
        for (moves = passes = 0; passes < 2 && moves < 1000; moves++)
            passes = record(&script, process, moves % 2 ? "genmove w\n" : "genmove b\n")
                         ? passes + 1
                         : 0;
    }
    reap(process);
    fflush(script.file);
    return script;
}

static struct cost batch(const char *program, const struct script *script)
{
    lseek(fileno(script->file), 0, SEEK_SET);
    return reap(launch(program, script->file));
}

static struct cost lock_step(const char *program, const struct script *script)
{
    const struct process process = launch(program, NULL);
    char command[64];

    rewind(script->file);
    while (fgets(command, sizeof command, script->file))
        converse(process, command);
    return reap(process);
}

static struct cost start_up(const char *program, const struct script *script)
{
    struct cost mean = {0, 0};
    int i;

    for (i = 0; i < LAUNCHES; i++) {
        const struct cost cost = batch(program, script);

        mean.seconds += cost.seconds / LAUNCHES;
        mean.kilobytes += cost.kilobytes / LAUNCHES;
    }
    return mean;
}

static int ascending(const void *one, const void *other)
{
    const double difference = *(const double *)one - *(const double *)other;

    return (difference > 0) - (difference < 0);
}

static double median(double values[ROUNDS])
{
    qsort(values, ROUNDS, sizeof *values, ascending);
    return values[ROUNDS / 2];
}

/* The first of the programs is the floor, and NULL follows the last. */
static void compare(const char *title, workload *run, char **programs, int size, long commands)
{
    const struct script script = self_play(programs[1], size, commands);
    double seconds[MOST_PROGRAMS][ROUNDS], kilobytes[MOST_PROGRAMS][ROUNDS];
    double share[MOST_PROGRAMS][ROUNDS];
    int round, i;

    for (round = 0; round < ROUNDS; round++)
        for (i = 0; programs[i]; i++) {
            const struct cost cost = run(programs[i], &script);

            seconds[i][round] = cost.seconds;
            kilobytes[i][round] = cost.kilobytes;
            share[i][round] = seconds[0][round] / cost.seconds;
        }
    for (i = 0; programs[i]; i++)
        printf("%-16s %14.0f %11.0f%% %12.0f  %s\n", i == 0 ? title : "",
               (double)script.commands / median(seconds[i]), 100 * median(share[i]),
               median(kilobytes[i]), i == 0 ? "the floor" : programs[i]);
    fclose(script.file);
}

int main(int argc, char **argv)
{
    if (argc < 3 || argc > MOST_PROGRAMS + 1) {
        fprintf(stderr, "usage: drive FLOOR ENGINE... (at most %d engines)\n", MOST_PROGRAMS - 1);
        return 2;
    }
    printf("%-16s %14s %12s %12s\n", "", "per CPU second", "paired share", "resident kB");
    compare("lock-step 19x19", lock_step, argv + 1, 19, 10000);
    compare("batch 9x9", batch, argv + 1, 9, 100000);
    compare("batch 19x19", batch, argv + 1, 19, 100000);
    compare("start-ups", start_up, argv + 1, 9, 1);
    return 0;
}
