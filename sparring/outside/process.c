/* C89 can neither start a process in the background nor time a read out. So system() starts a
 * shell script, the keeper, which runs the command on named pipes that fopen can open. The pipes
 * lose their names as soon as they are open. The keeper mixes notes into the command's output: a
 * tick a moment after we ask for one, which wakes a waiting read, and the exit status. */

#include "process.h"
#include "../base/hash.h"
#include "shell.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

/* A note is these two bytes, which no text holds, and then T, or X and a status on a line. */
enum { NOTE_FIRST = 026, NOTE_SECOND = 0377 };
enum { TICKS_PER_SECOND = 5, NAMES_TO_TRY = 3 };

/* A process group of its own keeps Ctrl-C from the keeper, and lets it end a whole family. */
#define DETACH                                                                                     \
    "if command -v setsid >/dev/null; then detach=setsid\n"                                        \
    "else detach=; [ -z \"$BASH_VERSION\" ] || set -m; fi\n"

/* Its arguments are a folder to make, the command, and our process id. */
static const char *const keeper[] = {
    /* Whoever reads our standard error to its end waits for the keeper too. */
    "exec 9>&2 2>/dev/null\n"
    "folder=$1 command=$2 owner=$3\n"
    "nap() { sleep 0.2 || { [ $? -lt 128 ] && sleep 1; }; }\n"
    "trap : PIPE HUP TERM\n"
    "mkdir -m 700 \"$folder\" || exit\n"
    "(cd \"$folder\" && mkfifo input output clock lifeline last_words errors) ||\n"
    "    { rm -rf \"$folder\"; exit; }\n",

    /* Opening a pipe blocks until we open its other end, so a guard sees to it if we never do. */
    "{\n"
    "    exec >/dev/null\n"
    "    naps=0\n"
    "    while kill -0 \"$owner\" && [ $((naps += 1)) -lt 300 ]; do\n"
    "        nap; case $(ps -o stat= -p \"$owner\") in *Z*) break ;; esac\n"
    "    done\n"
    "    rm -rf \"$folder\"; kill -s KILL $$\n"
    "} &\n"
    "guard=$!\n"
    "echo ready\n"
    "exec >/dev/null\n"
    "exec 3<\"$folder/input\" 4>\"$folder/output\" 5<\"$folder/clock\" \\\n"
    "    7>\"$folder/last_words\" 6<\"$folder/lifeline\"\n"
    "kill -s KILL $guard\n",

    /* However much comes on standard error, only its end is kept. */
    "tail -c 2000 <\"$folder/errors\" >&7 &\n"
    "tail=$!\n"
    "while read -r _; do nap; printf '\\026\\377T'; done <&5 >&4 &\n"
    "ticker=$!\n"
    "exec 8>\"$folder/errors\"\n"
    "rm -rf \"$folder\"\n",

    DETACH
    "$detach sh -c 'trap : TERM; (exec sh -c \"$1\" 2>&8); printf \"\\026\\377X%d\\n\" $?' \\\n"
    "    sh \"$command\" <&3 >&4 3<&- 4>&- 5<&- 6<&- 7>&- 9>&- &\n"
    "leader=$!\n"
    "set +m\n"
    "exec 8>&-\n"
    "read -r _ <&6\n",

    /* The family is the group, the descendants, and on Linux whoever has left both but still
     * holds the pipe for errors. A command that is still running gets a moment to tidy up. */
    "family=\n"
    "if kill -0 $leader; then\n"
    "    family=$(ps -A -o pid= -o ppid= | awk -v root=$leader '\n"
    "        function list(pid,  p) { print pid; for (p in up) if (up[p] == pid) list(p + 0) }\n"
    "        { up[$1] = $2 } END { list(root) }')\n"
    "    kill -s TERM -- -$leader $family\n"
    "    sleep 0\n"
    "    ! kill -0 $leader || nap\n"
    "fi\n",

    "for p in /proc/[0-9]*; do\n"
    "    if [ $p/fd/2 -ef /proc/$tail/fd/0 ] || [ $p/fd/8 -ef /proc/$tail/fd/0 ]; then\n"
    "        family=\"$family ${p#/proc/}\"\n"
    "    fi\n"
    "done\n"
    "kill -s KILL -- -$leader $family $ticker\n"
    "{ nap; nap; nap; nap; nap; kill $tail; } 7>&- 9>&- &\n"
    "wait $tail\n"
    "kill -s KILL -- $! -$$\n",
    NULL};

/* A name that is taken only costs another try, since mkdir refuses it. */
static void name_folder(struct bytes *folder, const char *parent, int attempt)
{
    const unsigned long now = hash_in((unsigned long)time(NULL), (unsigned long)clock());
    char name[sizeof "/" PROGRAM ".12345678/"];

    sprintf(name, "/" PROGRAM ".%08lx/",
            hash_in(hash_in(now, (unsigned long)(size_t)&now), (unsigned long)attempt));
    folder->length = 0;
    append_shell_text(folder, parent[0] == '/' ? "" : "./");
    append_shell_text(folder, parent);
    append_shell_text(folder, name);
}

static int start_keeper(const char *folder, const char *command)
{
    struct bytes text = {NULL, 0, 0}, script = {NULL, 0, 0};
    int i, started;

    for (i = 0; keeper[i]; i++)
        append_shell_text(&text, keeper[i]);
    append_shell_text(&script, ":; launch() {\n" DETACH "$detach sh -c");
    append_shell_word(&script, (const char *)text.data);
    append_shell_word(&script, PROGRAM);
    append_shell_word(&script, folder);
    append_shell_word(&script, command);
    append_shell_text(&script, " $PPID </dev/null &\n}\n[ \"$(launch)\" = ready ]");
    started = run_shell((const char *)script.data);
    free(text.data);
    free(script.data);
    return started;
}

/* The e of a mode asks that later processes not inherit the pipe. A library that does not know
 * it passes over it, and keepers then end one after another, the latest first. */
static int open_pipe(FILE **pipe, struct bytes *folder, const char *name, const char *mode)
{
    const size_t length = folder->length;

    append_shell_text(folder, name);
    *pipe = fopen((const char *)folder->data, mode);
    folder->length = length;
    return *pipe != NULL;
}

/* In the keeper's order. It removes the folder once the last is open. */
static int open_pipes(struct process *process, struct bytes *folder)
{
    return open_pipe(&process->input, folder, "input", "wbe") &&
           open_pipe(&process->readers[0], folder, "input", "rbe") &&
           open_pipe(&process->output, folder, "output", "rbe") &&
           open_pipe(&process->clock, folder, "clock", "wbe") &&
           open_pipe(&process->readers[1], folder, "clock", "rbe") &&
           open_pipe(&process->last_words, folder, "last_words", "rbe") &&
           open_pipe(&process->lifeline, folder, "lifeline", "wbe");
}

static void close_pipe(FILE **pipe)
{
    if (*pipe)
        fclose(*pipe);
    *pipe = NULL;
}

/* One tick is on order at all times, so at most one can be stale. */
static void order_tick(struct process *process)
{
    putc('\n', process->clock);
    fflush(process->clock);
}

int process_start(struct process *process, const char *command, char error[ERROR_SIZE])
{
    const char *const chosen = getenv("TMPDIR");
    const char *const parent = chosen && *chosen ? chosen : "/tmp";
    struct bytes folder = {NULL, 0, 0};
    int attempt, started = 0;

    for (attempt = 0; attempt < NAMES_TO_TRY && !started; attempt++) {
        name_folder(&folder, parent, attempt);
        started = start_keeper((const char *)folder.data, command);
    }
    started = started && open_pipes(process, &folder);
    free(folder.data);
    if (!started) {
        process_stop(process, NULL);
        /* Not asked beforehand, since each call of system() may swallow a Ctrl-C. */
        if (has_shell())
            sprintf(error, "cannot set up named pipes in %.500s (TMPDIR chooses where)", parent);
        else
            strcpy(error, "running another program needs a POSIX shell, and this system has none");
        return 0;
    }
    process->exit_status = -1;
    order_tick(process);
    return 1;
}

void process_write_line(struct process *process, const char *line)
{
    fputs(line, process->input);
    putc('\n', process->input);
    fflush(process->input);
}

void process_set_deadline(struct process *process, double seconds)
{
    const double most = 1e9, ticks = seconds * TICKS_PER_SECOND;

    /* Rounded up, and one more because the first may come at once. */
    process->ticks_left = ticks <= 0 || ticks > most ? 0 : (long)(ticks + 0.999) + 1;
}

int process_read(struct process *process)
{
    for (;;) {
        int byte = getc(process->output);

        if (byte != NOTE_FIRST)
            return byte == EOF ? PROCESS_ENDED : byte;
        byte = getc(process->output);
        if (byte != NOTE_SECOND) {
            ungetc(byte, process->output);
            return NOTE_FIRST;
        }
        if (getc(process->output) != 'T') {
            if (fscanf(process->output, "%3d", &process->exit_status) != 1)
                process->exit_status = -1;
            return PROCESS_ENDED;
        }
        order_tick(process);
        if (process->ticks_left > 0 && --process->ticks_left == 0)
            return PROCESS_LATE;
    }
}

void process_await_end(struct process *process, double seconds)
{
    close_pipe(&process->input);
    process_set_deadline(process, seconds);
    while (process_read(process) >= 0)
        continue;
}

void process_stop(struct process *process, struct bytes *errors)
{
    const int connected = process->lifeline != NULL;
    int byte;

    /* The input stays open meanwhile: a process that left at its end would orphan its children
     * before the keeper had listed them. */
    close_pipe(&process->lifeline);
    while (connected && (byte = getc(process->last_words)) != EOF)
        append_byte(errors, (unsigned long)byte);
    close_pipe(&process->last_words);
    close_pipe(&process->input);
    close_pipe(&process->output);
    close_pipe(&process->clock);
    close_pipe(&process->readers[0]);
    close_pipe(&process->readers[1]);
}
