#include "sgf_values.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"

/* The length of the word, given in lower case, if the text starts with it in any case; else 0. */
static size_t starts_with(const char *text, const char *word)
{
    size_t i;

    for (i = 0; word[i]; i++)
        if (text[i] != word[i] && tolower((unsigned char)text[i]) != word[i])
            return 0;
    return i;
}

/* The Fox server writes hundredths, and under Chinese rules counts stones, worth two points each.
 * Its files often lose their signature, but no real komi lies in the hundreds. */
static double komi_in_points(double komi, enum sgf_author author)
{
    const int in_hundredths =
        author != OURSELVES && fmod(komi, 25) == 0 &&
        (author == FOX_SERVER ? fabs(komi) >= 50 : komi >= 275 && komi <= 750);

    if (in_hundredths)
        komi /= 100;
    return (in_hundredths || author == FOX_SERVER) && komi > 2.5 && komi < 4 ? 2 * komi : komi;
}

int parse_komi(const char *text, enum sgf_author author, double *komi)
{
    char number[80], *rest = number;
    size_t length = strspn(text, "+-" DIGITS ".,");
    /* "1/2", or its sign in UTF-8 or Latin-1, or the Chinese character for a half. */
    const int spells_half = length > 1 && text[length - 1] == '1' && !strcmp(text + length, "/2");
    const int has_half = spells_half || strstr(text, "\302\275") ||
                         !strcmp(text + length, "\275") || strstr(text, "\345\215\212");

    if (length >= sizeof number || (!spells_half && strpbrk(text + length, DIGITS)))
        return 0;
    length -= (size_t)spells_half;
    memcpy(number, text, length);
    number[length] = '\0';
    if (strchr(number, ','))
        *strchr(number, ',') = '.';
    *komi = strtod(number, &rest);
    if (rest == number || *rest != '\0')
        return 0;
    *komi = komi_in_points(*komi + (!has_half ? 0 : *number == '-' ? -0.5 : 0.5), author);
    return 1;
}

/* Reads digits, or a Chinese numeral in UTF-8, and returns 0 if there is neither. */
static int read_grade(const char **text)
{
    /* "First", then one to nine. */
    static const char numerals[][4] = {
        "\345\210\235", "\344\270\200", "\344\272\214", "\344\270\211", "\345\233\233",
        "\344\272\224", "\345\205\255", "\344\270\203", "\345\205\253", "\344\271\235"};
    int grade = 0, i;

    for (i = 0; i <= 9; i++)
        if (starts_with(*text, numerals[i])) {
            *text += strlen(numerals[i]);
            return i > 0 ? i : 1;
        }
    for (i = 0; i < 2 && isdigit((unsigned char)**text); i++)
        grade = 10 * grade + *(*text)++ - '0';
    return grade;
}

/* The words end in NULL. */
static int starts_with_any(const char *text, const char *const *words)
{
    while (*words && !starts_with(text, *words))
        words++;
    return *words != NULL;
}

static int contains_any(const char *text, const char *const *words)
{
    while (*text && !starts_with_any(text, words))
        text++;
    return *text != '\0';
}

int parse_rank(const char *text)
{
    /* Chinese, Japanese and Korean in UTF-8; then GBK, Shift JIS, Big5 and EUC-KR. */
    static const char *const dan[] = {"d",     "\346\256\265", "\353\213\250", "\266\316",
                                      "\222i", "\254q",        "\264\334",     NULL};
    static const char *const kyu[] = {
        "k",        "\347\272\247", "\347\264\232", "\352\270\211", "\274\266",
        "\213\211", "\257\305",     "\261\336",     "gup",          NULL};
    static const char *const titles[] = {"honinbo", "meijin", "kisei", "tengen",
                                         "judan",   "gosei",  "oza",   NULL};
    static const char *const pro[] = {"pro", NULL};
    const char *unit = text;
    int grade;

    while (isalpha((unsigned char)*unit))
        unit++;
    grade = read_grade(&unit);
    unit += strspn(unit, "-. ");
    if (contains_any(text, titles))
        return PROFESSIONAL + 9;
    if (grade > 0 && starts_with_any(unit, kyu))
        return 1 - grade;
    if (grade < 1 || grade > 10)
        return NO_RANK;
    if (starts_with(unit, "p") || starts_with(text, "p") || contains_any(text, pro))
        return PROFESSIONAL + grade;
    return starts_with_any(unit, dan) ? grade : NO_RANK;
}
