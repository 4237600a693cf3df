#include "core/crucible/text/route-items.h"

#include "core/base/error.h"
#include "core/base/lexer.h"

#include <glib/gi18n.h>
#include <math.h>

#define MOST_NUMBERS 4000000
#define LARGEST_COORDINATE 99999

typedef struct
{
  CrucibleRouteItems *items;
  SolventLexer lexer;
  gboolean is_open[CRUCIBLE_ROUTE_ITEMS_GROUPINGS]; /* the next number joins the last item */
  int depth;
  char axis;            /* that the word before the next number names */
  gboolean has_complex; /* the text has such numbers */
} Scanner;

static char
axis_named (const SolventToken *word)
{
  if (solvent_lexer_is_among (word, "x c col column"))
    return 'x';
  /* A capital letter by itself may be a direction. */
  return solvent_lexer_is_among (word, "y r row line") && (word->length > 1 || *word->start != 'R')
             ? 'y'
             : 0;
}

static void
add_number (Scanner *self, const char *position, double value)
{
  gboolean fits = fabs (value) <= LARGEST_COORDINATE && value == floor (value);
  CrucibleRouteItemsNumber number = { fits ? (int) value : 0, fits, self->axis,
                                      position - self->lexer.text };
  GArray *numbers = self->items->numbers;

  self->is_open[CRUCIBLE_ROUTE_ITEMS_BY_PAIRS] = numbers->len % 2 == 1;
  for (int grouping = 0; grouping < CRUCIBLE_ROUTE_ITEMS_GROUPINGS; grouping++)
    {
      GArray *group = self->items->groups[grouping];

      if (grouping < CRUCIBLE_ROUTE_ITEMS_BY_LINES && grouping >= self->depth)
        continue;
      if (!self->is_open[grouping])
        g_array_append_vals (group, &(CrucibleRouteItemsItem){ numbers->len }, 1);
      g_array_index (group, CrucibleRouteItemsItem, group->len - 1).count++;
      self->is_open[grouping] = TRUE;
    }
  g_array_append_val (numbers, number);
  self->axis = 0;
}

/* The value of the lexer's number, with the minus before it. */
static double
read_number (const SolventLexer *lexer)
{
  const SolventToken *token = &lexer->token;
  /* To strtod(), the cell "0x1" is one number. */
  double size = memchr (token->start, '.', token->length) != NULL
                    ? g_ascii_strtod (token->start, NULL)
                    : (double) g_ascii_strtoull (token->start, NULL, 10);

  return token->start > lexer->text && token->start[-1] == '-' ? -size : size;
}

static gboolean
is_before_imaginary_unit (const SolventLexer *lexer)
{
  return lexer->token.kind == SOLVENT_TOKEN_NUMBER && (*lexer->at == 'j' || *lexer->at == 'i') &&
         !g_ascii_isalnum (lexer->at[1]);
}

/* Takes 3, 3j and 3+2j. Among complex numbers, (1+0j) may also be printed as 1. */
static void
scan_number (Scanner *self)
{
  double real = read_number (&self->lexer), imaginary = 0;
  const char *start = self->lexer.token.start - (signbit (real) != 0);
  SolventLexer ahead = self->lexer;

  if (is_before_imaginary_unit (&ahead))
    imaginary = real, real = 0;
  else if (solvent_lexer_next (&ahead) && solvent_lexer_is_sign (&ahead.token, "+-"))
    {
      double sign = ahead.token.kind == '-' ? -1 : 1;

      if (solvent_lexer_next (&ahead) && is_before_imaginary_unit (&ahead))
        imaginary = sign * fabs (read_number (&ahead)), self->lexer = ahead;
    }

  add_number (self, start, real);
  if (self->has_complex)
    add_number (self, start, imaginary);
  self->lexer.at += is_before_imaginary_unit (&self->lexer);
}

static void
scan_word (Scanner *self)
{
  const SolventToken *word = &self->lexer.token;
  const char *end = self->lexer.at;

  /* 'r' is a direction, and "r": a name. */
  if (word->length == 1 && word->start > self->lexer.text &&
      strchr ("'\"", word->start[-1]) != NULL && *end != '\0' && end[1] != ':')
    return;
  self->axis = axis_named (word);
  if (self->items->first_axis == 0)
    self->items->first_axis = self->axis;
  /* The digit in Vec2(0, 1) is no number, but those in x3y4 are. */
  if ((word->length > 1 || *word->start == 'V') && self->axis == 0)
    self->lexer.at += g_ascii_isdigit (*end) && !g_ascii_isdigit (end[1]);
}

static void
scan_sign (Scanner *self, const SolventToken *sign)
{
  if (solvent_lexer_is_sign (sign, "([{"))
    {
      if (self->depth < CRUCIBLE_ROUTE_ITEMS_BY_LINES)
        self->is_open[self->depth] = FALSE;
      self->depth++;
    }
  if (solvent_lexer_is_sign (sign, ")]}"))
    self->depth = MAX (self->depth - 1, 0);
  if (sign->kind == '\n')
    self->is_open[CRUCIBLE_ROUTE_ITEMS_BY_LINES] = FALSE;
  if (!solvent_lexer_is_sign (sign, g_ascii_isdigit (*self->lexer.at) ? "=:\"'-" : "=:\"'"))
    self->axis = 0;
}

CrucibleRouteItems *
crucible_route_items_new (const char *text, GError **error)
{
  Scanner self = { g_new0 (CrucibleRouteItems, 1),
                   solvent_lexer_start (text, SOLVENT_LEXER_DECIMALS),
                   .has_complex = g_regex_match_simple ("\\d[ij]\\b", text, G_REGEX_RAW, 0) };

  self.items->numbers = g_array_new (FALSE, FALSE, sizeof (CrucibleRouteItemsNumber));
  for (int grouping = 0; grouping < CRUCIBLE_ROUTE_ITEMS_GROUPINGS; grouping++)
    self.items->groups[grouping] = g_array_new (FALSE, FALSE, sizeof (CrucibleRouteItemsItem));
  while (solvent_lexer_next (&self.lexer) && self.items->numbers->len <= MOST_NUMBERS)
    {
      const SolventToken *token = &self.lexer.token;

      if (token->n_spaces > 0 || solvent_lexer_is_sign (token, "\t\n;|"))
        self.is_open[CRUCIBLE_ROUTE_ITEMS_BY_SPACES] = FALSE;
      if (token->kind == SOLVENT_TOKEN_NUMBER)
        scan_number (&self);
      else if (token->kind == SOLVENT_TOKEN_WORD)
        scan_word (&self);
      else
        scan_sign (&self, token);
    }
  if (self.items->numbers->len <= MOST_NUMBERS)
    return self.items;
  crucible_route_items_free (self.items);
  solvent_error_set (error, SOLVENT_ERROR_TOO_LARGE,
                     _ ("A list of cells can have at most %d numbers"), MOST_NUMBERS);
  return NULL;
}

void
crucible_route_items_free (CrucibleRouteItems *self)
{
  g_array_unref (self->numbers);
  for (int grouping = 0; grouping < CRUCIBLE_ROUTE_ITEMS_GROUPINGS; grouping++)
    g_array_unref (self->groups[grouping]);
  g_free (self);
}
