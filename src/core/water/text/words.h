/* What the single words of a level's text may mean, and how a piece of text falls into them. */
#pragma once

#include <glib.h>

/* Whether @word is a whole number of up to four digits. @number may be NULL. */
gboolean water_words_read_number (const char *word, guint *number);
/* Whether @word is in @list, which is in lower case with a space between words. */
gboolean water_words_is_among (const char *word, const char *list);
/* Whether @word says "empty" in some language, as "(empty)", "EMPTY_TUBE" and "leer" do. */
gboolean water_words_says_empty (const char *word);
/* Whether it is a mark that people choose for an empty slot, though it may be a colour: "x", "*".
 */
gboolean water_words_looks_empty (const char *word);
/* Whether it is a colour's name, a letter or a number. */
gboolean water_words_looks_like_colour (const char *word);
/* Whether @text has few different characters for its length, as every level has. */
gboolean water_words_is_repetitive (const char *text);
/* A name in code without its numbers and single letters: "tube" for "Tube 3" and "tube_a".
 * The caller frees it. */
char *water_words_find_stem (const char *name);

/* Where a string starts at @p, the last character of its closing quote; otherwise NULL. Only one
 * in triple quotes or backticks goes on past the end of its line. */
const char *water_words_find_closing_quote (const char *p);
/* The inside of a string, with its escapes undone. The caller frees it. */
char *water_words_unescape (const char *start, const char *end);

/* Each of these returns strings, at most one more than a level has layers. */

/* What stands between any of @separators, without space or quotes around it. A cell with nothing
 * in it is "", and a pair of quotes is "-". */
GPtrArray *water_words_split_cells (const char *text, const char *separators);
/* The cells between spaces or punctuation, none blank. "light blue" is still one. */
GPtrArray *water_words_split (const char *text);
GPtrArray *water_words_split_letters (const char *word);
/* Codes of two characters each: "01", "12" for "0112". */
GPtrArray *water_words_split_pairs (const char *word);
/* Codes that each start with a capital: "Lb", "R" for "LbR". */
GPtrArray *water_words_split_capitals (const char *word);
/* The words of a name in code, in lower case and without digits: "num", "tubes" for "numTubes2". */
GPtrArray *water_words_split_name (const char *name);
