#include "core/crucible/text/route-items.h"

#include "core/base/error.h"

#include <glib/gi18n.h>
#include <math.h>

#define MOST_NUMBERS 4000000
#define LARGEST_COORDINATE 99999

typedef struct
{
  CrucibleRouteItems *items;
  const char *text;
  gboolean is_open[CRUCIBLE_ROUTE_ITEMS_GROUPINGS]; /* the next number joins the last item */
  int depth;
  char axis;            /* that the word before the next number names */
  gboolean has_complex; /* the text has such numbers */
} Scanner;

static char
axis_named (const char *word, gsize length)
{
  static const char *const names[] = { "x", "y", "c", "r", "col", "row", "column", "line" };

  /* A capital letter by itself may be a direction. */
  for (gsize i = 0; i < G_N_ELEMENTS (names) && (length > 1 || *word != 'R'); i++)
    if (strlen (names[i]) == length && g_ascii_strncasecmp (word, names[i], length) == 0)
      return "xy"[i % 2];
  return 0;
}

static void
add_number (Scanner *self, const char *position, double value)
{
  gboolean fits = fabs (value) <= LARGEST_COORDINATE && value == floor (value);
  CrucibleRouteItemsNumber number = { fits ? (int) value : 0, fits, self->axis,
                                      position - self->text };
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

/* Plain decimals only, since to strtod() the cell "0x1" is one number. */
static const char *
read_decimal (const char *p, double *value)
{
  char *end;

  *value = (double) g_ascii_strtoll (p, &end, 10);
  return *end == '.' && g_ascii_isdigit (end[1]) ? (*value = g_ascii_strtod (p, &end), end) : end;
}

static gboolean
is_imaginary_unit (const char *p)
{
  return (*p == 'j' || *p == 'i') && !g_ascii_isalnum (p[1]);
}

/* Takes 3, 3j and 3+2j. Among complex numbers, (1+0j) may also be printed as 1. */
static const char *
scan_number (Scanner *self, const char *start)
{
  double real, imaginary = 0;
  const char *end = read_decimal (start, &real), *sign = end + (*end == ' ');
  gboolean is_complex = is_imaginary_unit (end);

  if (is_complex)
    imaginary = real, real = 0;
  else if ((*sign == '+' || *sign == '-') && g_ascii_isdigit (sign[1 + (sign[1] == ' ')]))
    {
      double size;
      const char *unit = read_decimal (sign + 1, &size);

      is_complex = is_imaginary_unit (unit);
      if (is_complex)
        imaginary = *sign == '-' ? -size : size, end = unit;
    }

  add_number (self, start, real);
  if (is_complex || self->has_complex)
    add_number (self, start, imaginary);
  return end + is_complex;
}

static const char *
scan_word (Scanner *self, const char *start)
{
  const char *end = start;

  while (g_ascii_isalpha (*end))
    end++;
  /* The digit in Vec2(0, 1) is no number, but those in x3y4 are. */
  if (end - start > 1 || *start == 'V')
    end +=
        g_ascii_isdigit (*end) && !g_ascii_isdigit (end[1]) && axis_named (start, end - start) == 0;
  /* 'r' is a direction, and "r": a name. */
  if (end - start == 1 && start > self->text && strchr ("'\"", start[-1]) != NULL && *end != '\0' &&
      end[1] != ':')
    return end;
  self->axis = axis_named (start, end - start);
  if (self->items->first_axis == 0)
    self->items->first_axis = self->axis;
  return end;
}

static void
scan_sign (Scanner *self, char sign)
{
  if (strchr ("([{", sign) != NULL)
    {
      if (self->depth < CRUCIBLE_ROUTE_ITEMS_BY_LINES)
        self->is_open[self->depth] = FALSE;
      self->depth++;
    }
  if (strchr (")]}", sign) != NULL)
    self->depth = MAX (self->depth - 1, 0);
  if (strchr (" \t\n;|", sign) != NULL)
    self->is_open[CRUCIBLE_ROUTE_ITEMS_BY_SPACES] = FALSE;
  if (sign == '\n')
    self->is_open[CRUCIBLE_ROUTE_ITEMS_BY_LINES] = FALSE;
  if (strchr (" =:\"'", sign) == NULL)
    self->axis = 0;
}

CrucibleRouteItems *
crucible_route_items_new (const char *text, GError **error)
{
  Scanner self = { g_new0 (CrucibleRouteItems, 1), text,
                   .has_complex = g_regex_match_simple ("\\d[ij]\\b", text, G_REGEX_RAW, 0) };

  self.items->numbers = g_array_new (FALSE, FALSE, sizeof (CrucibleRouteItemsNumber));
  for (int grouping = 0; grouping < CRUCIBLE_ROUTE_ITEMS_GROUPINGS; grouping++)
    self.items->groups[grouping] = g_array_new (FALSE, FALSE, sizeof (CrucibleRouteItemsItem));
  for (const char *p = text; *p != '\0' && self.items->numbers->len <= MOST_NUMBERS;)
    if (g_ascii_isdigit (p[*p == '-']))
      p = scan_number (&self, p);
    else if (g_ascii_isalpha (*p))
      p = scan_word (&self, p);
    else
      scan_sign (&self, *p++);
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
