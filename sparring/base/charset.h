/* As much about character sets as it takes to tell a file's punctuation from the text within. */

#ifndef CHARSET_H
#define CHARSET_H

#include "bytes.h"

/* In a PLAIN set, such as UTF-8 or Latin-1, a byte that looks like ASCII is ASCII. */
enum charset { PLAIN, SHIFT_JIS, DOUBLE_BYTE, ISO_2022 };

enum charset charset_named(const char *name);

/* How many bytes from here on belong together. The text ends in NUL. */
size_t character_length(enum charset charset, const unsigned char *text);

/* The same for UTF-8, or 0 if the bytes are not UTF-8. */
size_t utf8_length(const unsigned char *text);

int is_utf8(const struct bytes *text);

/* Copies as many whole characters as fit, with '?' for each control character and each byte that
 * is not UTF-8. What comes out is safe on a terminal, in a row of a table and in XML. */
void copy_printable(char *to, size_t room, const char *text);

/* Turns UTF-16 and UTF-32 into UTF-8, and leaves other text alone. */
void narrow_wide_text(struct bytes *text);

/* Takes text that is not UTF-8 for Latin-1, and turns it into UTF-8. */
void widen_latin_text(struct bytes *text);

#endif
