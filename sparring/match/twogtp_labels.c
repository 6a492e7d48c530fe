#include "twogtp_labels.h"
#include "../base/charset.h"
#include "cells.h"

#include <string.h>

/* twogtp's own label is the name, with a colon and the version if the other engine shares it. */
static int has_chosen_label(const struct twogtp_engine *engine)
{
    const char *const rest = after(engine->given_label, engine->name);

    if (!*engine->name || !rest)
        return *engine->given_label != '\0';
    return *rest != '\0' && !(*rest == ':' && strcmp(rest + 1, engine->version) == 0);
}

/* An engine that is built on brown may keep its name, but is seldom started by it. */
static int is_brown(const struct twogtp_engine *engine)
{
    const char *const end = engine->command + strcspn(engine->command, " ");
    const char *program = end;

    while (program > engine->command && !strchr("/\\", program[-1]))
        program--;
    return !has_chosen_label(engine) && strcmp(engine->name, "Brown") == 0 &&
           (after(program, "brown") == end || after(program, "brown.exe") == end);
}

/* Gives each engine the label that it has in our own files, so that the two kinds join up. */
static void label_engine(struct twogtp_engine *engine)
{
    const char *const name = has_chosen_label(engine) ? engine->given_label : engine->name;
    const char *const level = after(name, "Brown level ");
    const char *const own = after(name, "Brown sparring ");
    const int version_length = has_chosen_label(engine) ? 0 : (int)strcspn(engine->version, " :");
    char error[ERROR_SIZE];
    struct player player;
    int i;

    if (level) {
        strcat(strcpy(engine->label, "level-"), level);
    } else if (own && player_parse(&player, own, error)) {
        for (i = 0; i < option_count(player.kind); i++)
            player.is_given[i] = player.option[i] != player.kind->options[i].standard;
        player_label(&player, GIVEN_OPTIONS, engine->label);
    } else if (is_brown(engine)) {
        strcpy(engine->label, "brown");
    } else {
        char text[2 * LABEL_SIZE];

        sprintf(text, "%s%s%.*s", name, version_length > 0 ? " " : "", version_length,
                engine->version);
        copy_printable(engine->label, LABEL_SIZE, text);
    }
}

/* Adds the command to the label if that tells and fits, and else the flag that started it. */
static void qualify_label(struct twogtp_engine *engine, int has_own_command, const char *flag)
{
    const int fits = strlen(engine->label) + strlen(engine->command) + sizeof " ()" <= LABEL_SIZE;
    char text[2 * LABEL_SIZE + 8];

    sprintf(text, "%.*s (%.*s)", LABEL_SIZE, engine->label, LABEL_SIZE,
            has_own_command && fits ? engine->command : flag);
    copy_printable(engine->label, LABEL_SIZE, text);
}

void label_engines(struct twogtp_engine *black, struct twogtp_engine *white)
{
    const int have_two_commands = strcmp(black->command, white->command) != 0;

    label_engine(black);
    label_engine(white);
    if (strcmp(black->label, white->label) == 0) {
        qualify_label(black, have_two_commands, "-black");
        qualify_label(white, have_two_commands, "-white");
    }
}

void note_command(const struct twogtp_engine *engine, const char *path, struct results *results)
{
    unsigned long *const known =
        &results->commands[crosstable_index(&results->table, engine->label)];
    const unsigned long command =
        crc32_of((const unsigned char *)engine->command, strlen(engine->command));
    char error[ERROR_SIZE];
    struct player ours;

    if (*known && *known != command && !has_chosen_label(engine) &&
        !player_parse(&ours, engine->label, error))
        warn_user("%s: %s has another command than before; if it is another player, edit its label",
                  path, engine->label);
    *known = command;
}
