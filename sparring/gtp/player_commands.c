/* Commands that name the player or change it. */

#include "session.h"

static void print_label(struct gtp *gtp, const struct session *session)
{
    char label[LABEL_SIZE];

    player_label(&session->player, ALL_OPTIONS, label);
    gtp_print(gtp, "%s", label);
}

static void name(struct gtp *gtp, void *context)
{
    gtp_print(gtp, "Brown sparring ");
    print_label(gtp, context);
}

/* The message may quote what the controller sent, cut off in the middle of a character. */
static void fail_in_ascii(struct gtp *gtp, const char *error)
{
    for (; *error; error++)
        gtp_fail(gtp, "%c", *error >= ' ' && *error <= '~' ? *error : '?');
}

/* The old player stays unless the new one starts. */
static int replace_player(struct session *session, struct player *player, char error[ERROR_SIZE])
{
    if (!player_start(player, &session->resources, error))
        return 0;
    player_stop(&session->player);
    session->player = *player;
    return 1;
}

static void sparring_player(struct gtp *gtp, void *context)
{
    const char *const text = gtp_word(gtp);
    struct player player;
    char error[ERROR_SIZE];

    if (*text == '\0')
        print_label(gtp, context);
    else if (gtp_read_end(gtp) &&
             !(player_parse(&player, text, error) && replace_player(context, &player, error)))
        fail_in_ascii(gtp, error);
}

/* Lists and sets options in the form of GoGui's parameter dialog. */
static void sparring_options(struct gtp *gtp, void *context)
{
    struct session *const session = context;
    struct player player = session->player;
    const char *const key = gtp_word(gtp), *const value = gtp_word(gtp);
    char error[ERROR_SIZE];
    int i;

    if (*key == '\0')
        for (i = 0; i < option_count(player.kind); i++)
            gtp_print(gtp, "%s[string] %s %.10g", i > 0 ? "\n" : "", player.kind->options[i].name,
                      player.option[i]);
    else if (gtp_read_end(gtp) && !(player_set_option(&player, key, value, error) &&
                                    replace_player(session, &player, error)))
        fail_in_ascii(gtp, error);
}

const struct gtp_command player_commands[] = {
    {"name", name},
    {"sparring-player", sparring_player},
    {"sparring-options", sparring_options},
    {NULL, NULL},
};
