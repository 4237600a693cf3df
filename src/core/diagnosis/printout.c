#include "core/diagnosis/printout.h"

#include "core/base/lexer.h"

#include <math.h>

#define DIGITS "0123456789"
#define NAME DIGITS "_abcdefghijklmnopqrstuvwxyz"
#define TITLE "advent of code"
#define UNITS "% s ms ns us µs μs sec secs msec msecs usec nsec second seconds"

/* What is kept of a long printout, in bytes. */
#define KEPT_START 4096
#define KEPT_MIDDLE 8192
#define KEPT_END 8192
#define LONGEST_KEPT_LINE 200
#define MOST_LINES_ALIKE 4
#define MOST_SHAPES 4096

typedef struct
{
  SolventLexer lexer;
  GArray *numbers;
  SolventPrintoutNumber next;
  guint first_on_line; /* an index into the numbers */
  guint first_after_label;
  gboolean line_has_label;
} Scanner;

static void
end_line (Scanner *self)
{
  /* As in "102 (part 1)". */
  if (self->line_has_label && self->first_after_label == self->numbers->len)
    for (guint i = self->first_on_line; i < self->numbers->len; i++)
      g_array_index (self->numbers, SolventPrintoutNumber, i).label = self->next.label;
  self->next.line++;
  self->next.word[0] = '\0';
  self->first_on_line = self->numbers->len;
  self->line_has_label = FALSE;
}

static void
add_number (Scanner *self, gint64 value)
{
  self->next.value = value;
  g_array_append_val (self->numbers, self->next);
  if (g_str_equal (self->next.word, "part"))
    self->next.word[0] = '\0';
}

/* Moves past the label at the lexer's token, and returns its part; or 0. It may be "part two",
 * "p1", "answer 2:", or "1:" between the start of a line and a number. */
static guint
read_label (SolventLexer *lexer, gboolean starts_line)
{
  gboolean is_part = solvent_lexer_is_among (&lexer->token, "part teil star task puzzle") ||
                     (solvent_lexer_is_among (&lexer->token, "p") && g_ascii_isdigit (*lexer->at));
  gboolean is_answer = solvent_lexer_is_among (&lexer->token, "answer solution result");
  SolventLexer ahead = *lexer;
  gboolean is_label;
  const char *rest;
  guint part;

  if (is_part || is_answer || solvent_lexer_is_sign (&ahead.token, "#[("))
    do
      solvent_lexer_next (&ahead);
    while (solvent_lexer_is_sign (&ahead.token, is_part ? "_#-" : is_answer ? "_#" : ""));
  rest = ahead.at;
  if (solvent_lexer_is_among (&ahead.token, is_part ? "1 01 one a i" : "1 partone"))
    part = 1;
  else if (solvent_lexer_is_among (&ahead.token, is_part ? "2 02 two b ii" : "2 parttwo"))
    part = 2;
  else
    return 0;

  if (is_answer)
    is_label = strspn (rest + strspn (rest, " "), ":=") > 0;
  else if (is_part || ahead.token.kind == SOLVENT_TOKEN_WORD)
    is_label = !g_ascii_isalnum (*rest);
  else
    is_label = starts_line && strspn (rest, "]:.)") == 1 && rest[1] == ' ' &&
               g_ascii_isdigit (rest[1 + strspn (rest + 1, " -")]);
  if (!is_label)
    return 0;
  *lexer = ahead;
  return part;
}

static void
take_number (Scanner *self)
{
  SolventLexer *lexer = &self->lexer, unit = *lexer;
  const char *start = lexer->token.start, *after = lexer->at;
  double value;

  /* A time of day, a duration or a share. */
  if (*after == ':' && strspn (after + 1, DIGITS) == 2 && after[3] == ':' &&
      strspn (after + 4, DIGITS) == 2)
    {
      lexer->at += 4;
      solvent_lexer_next (lexer);
      return;
    }
  if (solvent_lexer_next (&unit) && unit.token.n_spaces <= 1 &&
      (solvent_lexer_is_among (&unit.token, UNITS) || strncmp (unit.token.start, "millis", 6) == 0))
    {
      *lexer = unit;
      return;
    }

  /* A minus after a word or another minus is a dash. */
  if (start > lexer->text && start[-1] == '-' &&
      (start - 1 == lexer->text ||
       (!g_ascii_isalnum (start[-2]) && strchr ("_-", start[-2]) == NULL)))
    start--;
  if (strspn (lexer->token.start, DIGITS) == lexer->token.length)
    add_number (self, MAX (g_ascii_strtoll (start, NULL, 10), SOLVENT_TEST_CASE_UNASKED + 1));
  else if (value = g_ascii_strtod (start, NULL), value == floor (value) && fabs (value) < 1e18)
    add_number (self, (gint64) value);
}

static void
take_word (Scanner *self)
{
  SolventLexer *lexer = &self->lexer;
  const char *start = lexer->token.start;
  gboolean is_title = strncmp (start, TITLE, strlen (TITLE)) == 0;
  const char *number = is_title ? start + strlen (TITLE) : lexer->at;

  number += strspn (number, " _-");
  if ((is_title || solvent_lexer_is_among (&lexer->token, "day aoc year")) &&
      g_ascii_isdigit (*number))
    lexer->at = number + strspn (number, DIGITS);
  else if (solvent_lexer_is_among (&lexer->token,
                                   "none null nil nothing undefined nan inf infinity") &&
           strspn (lexer->at, NAME) == 0)
    add_number (self, SOLVENT_TEST_CASE_NO_ANSWER);
  else
    {
      lexer->at += strspn (lexer->at, NAME);
      g_strlcpy (self->next.word, start,
                 MIN (sizeof self->next.word, (gsize) (lexer->at - start) + 1));
    }
}

GArray *
solvent_printout_scan (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autofree char *lower = g_ascii_strdown (valid, -1);
  Scanner self = { solvent_lexer_start (lower, SOLVENT_LEXER_DECIMALS),
                   g_array_new (FALSE, FALSE, sizeof (SolventPrintoutNumber)) };
  const SolventToken *token = &self.lexer.token;

  for (gboolean starts_line = TRUE; solvent_lexer_next (&self.lexer);
       starts_line = token->kind == '\n')
    {
      guint part = read_label (&self.lexer, starts_line);

      if (part > 0)
        {
          self.next.label = part;
          g_strlcpy (self.next.word, "part", sizeof self.next.word);
          self.first_after_label = self.numbers->len;
          self.line_has_label = TRUE;
        }
      else if (token->kind == SOLVENT_TOKEN_NUMBER)
        take_number (&self);
      else if (token->kind == SOLVENT_TOKEN_WORD)
        take_word (&self);
      else if (token->kind == '\n')
        end_line (&self);
    }
  end_line (&self);
  return self.numbers;
}

/* The lines that have one shape. */
typedef struct
{
  guint count;
  const char *last[MOST_LINES_ALIKE];
} Shape;

/* Lines have one shape if they use the same characters, whatever their digits, and both have
 * either few digits or many. Returns 0 for a line that holds neither a number nor a label. */
static guint
hash_shape (const char *line, const char *end)
{
  guint64 used[2] = { 0 };
  guint digits = 0;

  for (const char *p = line; p < end; p++)
    if (g_ascii_isdigit (*p))
      digits++;
    else
      used[*p >> 6 & 1] |= (guint64) 1 << (*p & 63);
  if (digits == 0 && g_strstr_len (line, end - line, "art ") == NULL)
    return 0;
  return (guint) ((used[0] * 0x9e3779b97f4a7c15U + used[1]) * 0x9e3779b97f4a7c15U >> 34) << 2 |
         (digits > 12 ? 2 : 1);
}

static int
by_address (gconstpointer a, gconstpointer b)
{
  const char *first = *(const char *const *) a, *second = *(const char *const *) b;

  return (first > second) - (first < second);
}

/* Appends the whole lines from @start to @end that have a rare shape, or are the last of theirs. */
static void
append_rare_lines (GString *kept, const char *start, const char *end)
{
  g_autoptr (GHashTable) shapes = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  g_autoptr (GPtrArray) lines = g_ptr_array_new ();
  gsize most = kept->len + KEPT_MIDDLE;
  GHashTableIter iter;
  Shape *shape;

  for (const char *stop; (stop = memchr (start, '\n', end - start)) != NULL; start = stop + 1)
    {
      guint hash = stop - start <= LONGEST_KEPT_LINE ? hash_shape (start, stop) : 0;

      shape = hash != 0 ? g_hash_table_lookup (shapes, GUINT_TO_POINTER (hash)) : NULL;
      if (hash != 0 && shape == NULL && g_hash_table_size (shapes) < MOST_SHAPES)
        g_hash_table_insert (shapes, GUINT_TO_POINTER (hash), shape = g_new0 (Shape, 1));
      if (shape != NULL)
        shape->last[shape->count++ % MOST_LINES_ALIKE] = start;
    }

  g_hash_table_iter_init (&iter, shapes);
  while (g_hash_table_iter_next (&iter, NULL, (gpointer *) &shape))
    for (guint i = shape->count > MOST_LINES_ALIKE ? shape->count - 1 : 0; i < shape->count; i++)
      g_ptr_array_add (lines, (gpointer) shape->last[i % MOST_LINES_ALIKE]);
  g_ptr_array_sort (lines, by_address);
  for (guint i = 0; i < lines->len && kept->len < most; i++)
    {
      const char *line = lines->pdata[i], *stop = memchr (line, '\n', end - line);

      g_string_append_len (kept, line, stop + 1 - line);
    }
}

/* The place at or soon after @at where a line starts, or failing that, where a number does not go
 * on. */
static const char *
find_cut (const char *at)
{
  const char *stop = memchr (at, '\n', LONGEST_KEPT_LINE), *cut = at;

  while (cut < at + LONGEST_KEPT_LINE && g_ascii_isdigit (*cut))
    cut++;
  return stop != NULL ? stop + 1 : cut;
}

char *
solvent_printout_condense (const char *text, gsize length)
{
  GString *kept = g_string_new (NULL);

  if (length <= KEPT_START + KEPT_MIDDLE + KEPT_END)
    g_string_append_len (kept, text, (gssize) length);
  else
    {
      const char *start = find_cut (text + KEPT_START), *end = find_cut (text + length - KEPT_END);

      g_string_append_len (kept, text, start - text);
      g_string_append (kept, "…\n");
      append_rare_lines (kept, start, end);
      g_string_append (kept, "…\n");
      g_string_append_len (kept, end, text + length - end);
    }
  for (gsize i = 0; i < kept->len; i++)
    if (kept->str[i] == '\0')
      kept->str[i] = ' ';
  return g_string_free (kept, FALSE);
}
