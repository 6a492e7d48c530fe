#include "charset.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { ESCAPE = 0x1B };

enum charset charset_named(const char *name)
{
    /* Parts of names, so that "x-sjis", "Windows-31J" and "MS936" all find their set. */
    static const struct {
        const char *part;
        enum charset charset;
    } marks[] = {{"2022", ISO_2022},   {"sjis", SHIFT_JIS},    {"shift", SHIFT_JIS},
                 {"932", SHIFT_JIS},   {"31j", SHIFT_JIS},     {"kanji", SHIFT_JIS},
                 {"gb", DOUBLE_BYTE},  {"936", DOUBLE_BYTE},   {"big", DOUBLE_BYTE},
                 {"950", DOUBLE_BYTE}, {"johab", DOUBLE_BYTE}, {"1361", DOUBLE_BYTE}};
    char lower[32];
    size_t i;

    for (i = 0; i < sizeof lower - 1 && name[i]; i++)
        lower[i] = (char)tolower((unsigned char)name[i]);
    lower[i] = '\0';
    for (i = 0; i < sizeof marks / sizeof *marks; i++)
        if (strstr(lower, marks[i].part))
            return marks[i].charset;
    return PLAIN;
}

/* ISO 2022 writes a run of wide characters in ASCII's bytes, between two escapes on one line. */
static size_t shifted_run_length(const unsigned char *text)
{
    size_t length = 1;

    while (text[length] >= ' ')
        length++;
    return text[length] == ESCAPE ? length : 1;
}

size_t character_length(enum charset charset, const unsigned char *text)
{
    if (charset == ISO_2022)
        return text[0] == ESCAPE && text[1] == '$' ? shifted_run_length(text) : 1;
    if (charset == PLAIN || text[0] <= 0x80 || text[1] < '0')
        return 1;
    return charset == SHIFT_JIS && text[0] >= 0xA0 && text[0] < 0xE0 ? 1 : 2;
}

size_t utf8_length(const unsigned char *text)
{
    const int lead = text[0];
    const size_t length = lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
    /* These bounds shut out overlong forms, surrogates, and what lies beyond Unicode. */
    const int least = lead == 0xE0 ? 0xA0 : lead == 0xF0 ? 0x90 : 0x80;
    const int most = lead == 0xED ? 0x9F : lead == 0xF4 ? 0x8F : 0xBF;
    size_t i;

    if (lead < 0x80)
        return 1;
    if (lead < 0xC2 || lead > 0xF4 || text[1] < least || text[1] > most)
        return 0;
    for (i = 2; i < length; i++)
        if ((text[i] & 0xC0) != 0x80)
            return 0;
    return length;
}

int is_utf8(const struct bytes *text)
{
    size_t at, length;

    for (at = 0; at < text->length; at += length)
        if ((length = utf8_length(text->data + at)) == 0)
            return 0;
    return 1;
}

/* Besides ASCII's controls there are those from U+0080, and XML forbids U+FFFE and U+FFFF. */
static int is_control(const unsigned char *at)
{
    return at[0] < ' ' || at[0] == 0x7F || (at[0] == 0xC2 && at[1] < 0xA0) ||
           (at[0] == 0xEF && at[1] == 0xBF && at[2] >= 0xBE);
}

void copy_printable(char *to, size_t room, const char *text)
{
    while (*text) {
        const size_t length = utf8_length((const unsigned char *)text);
        const int is_kept = length > 0 && !is_control((const unsigned char *)text);
        const size_t written = is_kept ? length : 1;

        if (written >= room)
            break;
        memcpy(to, is_kept ? text : "?", written);
        to += written;
        room -= written;
        text += length > 0 ? length : 1;
    }
    *to = '\0';
}

static unsigned long wide_unit(const unsigned char *at, size_t width, int big_endian)
{
    unsigned long unit = 0;
    size_t i;

    for (i = 0; i < width; i++)
        unit = unit << 8 | at[big_endian ? i : width - 1 - i];
    return unit;
}

static void append_utf8(struct bytes *text, unsigned long code)
{
    static const unsigned char lead_bits[] = {0, 0xC0, 0xE0, 0xF0};
    int followers;

    if (code > 0x10FFFFUL || (code >= 0xD800 && code < 0xE000))
        code = '?';
    followers = (code >= 0x80) + (code >= 0x800) + (code > 0xFFFF);
    append_byte(text, lead_bits[followers] | code >> 6 * followers);
    while (followers-- > 0)
        append_byte(text, 0x80 | (code >> 6 * followers & 0x3F));
}

static void append_narrowed(struct bytes *narrow, const struct bytes *wide, size_t width,
                            int big_endian)
{
    size_t at;

    for (at = 0; at + width <= wide->length; at += width) {
        unsigned long code = wide_unit(wide->data + at, width, big_endian);
        const int is_last = at + 2 * width > wide->length;
        const unsigned long next =
            is_last ? 0 : wide_unit(wide->data + at + width, width, big_endian);

        /* A pair of surrogates spells one character beyond the basic plane. */
        if (code >> 10 == 0xD800 >> 10 && next >> 10 == 0xDC00 >> 10) {
            code = 0x10000UL + ((code & 0x3FF) << 10) + (next & 0x3FF);
            at += width;
        }
        append_utf8(narrow, code);
    }
}

/* Wide text shows itself by a byte-order mark, or by starting with two ASCII characters. */
static int starts_wide(const struct bytes *text, size_t width, int big_endian)
{
    unsigned long first, second;

    if (text->length < 2 * width)
        return 0;
    first = wide_unit(text->data, width, big_endian);
    second = wide_unit(text->data + width, width, big_endian);
    return first == 0xFEFF || (first > 0 && first < 0x80 && second > 0 && second < 0x80);
}

void narrow_wide_text(struct bytes *text)
{
    struct bytes narrow = {NULL, 0, 0};
    size_t width;
    int big_endian;

    for (width = 4; width >= 2; width -= 2)
        for (big_endian = 0; big_endian <= 1; big_endian++)
            if (starts_wide(text, width, big_endian)) {
                append_narrowed(&narrow, text, width, big_endian);
                free(text->data);
                *text = narrow;
                return;
            }
}

void widen_latin_text(struct bytes *text)
{
    struct bytes wide = {NULL, 0, 0};
    size_t at;

    if (is_utf8(text))
        return;
    for (at = 0; at < text->length; at++)
        append_utf8(&wide, text->data[at]);
    free(text->data);
    *text = wide;
}
