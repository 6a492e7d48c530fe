/* Another GTP engine, started from a shell command.
 *
 *     struct outside *engine = outside_new("gnugo --mode gtp", 60);
 *
 *     if (outside_start(engine) == OUTSIDE_OK && outside_ask(engine, "genmove b") == OUTSIDE_OK)
 *         puts(outside_reply(engine));
 *     else
 *         outside_report(engine, stderr);
 *     outside_free(engine);
 *
 * Any number may run at once. Nothing that an engine does ends this program, or holds it up for
 * longer than the timeout. However this program ends, even by SIGKILL, its engines and their
 * children are ended with it, so callers need no signal handler and may give_up() at any time. */

#ifndef OUTSIDE_H
#define OUTSIDE_H

#include <stdio.h>

/* After any status but the first two the engine has been stopped, and every question gets the
 * same status until outside_start is called again. */
enum outside_status {
    OUTSIDE_OK,            /* a reply that starts with = */
    OUTSIDE_REFUSED,       /* a reply that starts with ? */
    OUTSIDE_NEVER_STARTED, /* no shell, no such program, or no reply to the first command */
    OUTSIDE_TIMED_OUT,
    OUTSIDE_DIED,
    OUTSIDE_MALFORMED, /* output that is no reply, or more replies than commands */
    OUTSIDE_FLOODED    /* a megabyte of output without the end of a reply */
};

struct outside;

/* Starts nothing yet. The command is shell text, and is copied. The timeout is in seconds for each
 * command, the first of which includes starting up; 0 means no limit. */
struct outside *outside_new(const char *command, double timeout);
void outside_set_timeout(struct outside *engine, double timeout);

/* Hears every line, without its newline: a command after the mark '>', output after '<', and
 * standard error after '!'. What the engine wrote there before a reply is heard before the reply.
 * Set it before starting the engine, whose standard error is then a temporary file. */
typedef void outside_logger(void *context, int mark, const char *line);
void outside_set_logger(struct outside *engine, outside_logger *logger, void *context);

/* Starts the engine, after stopping it if it runs, and asks protocol_version and list_commands.
 * A banner before the first reply is passed over. It never returns OUTSIDE_REFUSED. */
enum outside_status outside_start(struct outside *engine);

int outside_is_running(const struct outside *engine);

/* Whether list_commands named this command. */
int outside_lists(const struct outside *engine, const char *name);

/* Sends a command, which is one line of at most 4000 bytes without its newline, and waits for the
 * reply. Every few hundred commands it slips in a protocol_version, to see that the engine's
 * replies are still in step. */
enum outside_status outside_ask(struct outside *engine, const char *command);

/* The text of the latest reply, good until the next call: without the = or ?, the space around it,
 * and any control character but the newlines within it. It is empty if there was no reply. */
const char *outside_reply(const struct outside *engine);

/* A status in a word or two, such as "timed out". */
const char *outside_status_name(enum outside_status status);

/* The latest status but OUTSIDE_OK as a line of ASCII that can follow the engine's name, such as
 * "gave no reply to 'genmove b' within 60 s". It is shorter than ERROR_SIZE. */
const char *outside_trouble(const struct outside *engine);

/* Writes the last commands with their replies and the end of standard error, as indented lines.
 * It stops the engine, since its standard error arrives only then. */
void outside_report(struct outside *engine, FILE *stream);

/* Sends quit, waits for the reply up to the timeout and then a few seconds for the engine's exit,
 * and ends whatever is left. It may be stopped already. Freeing stops it too, and takes NULL. */
void outside_stop(struct outside *engine);
void outside_free(struct outside *engine);

#endif
