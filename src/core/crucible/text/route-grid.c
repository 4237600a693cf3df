#include "core/crucible/text/route-grid.h"

#include "core/base/lexer.h"
#include "core/base/text.h"

#define MOST_BYTES_PER_CELL 80

typedef struct
{
  gunichar sign;
  guint colour; /* 0 for the terminal's own */
  guint32 offset;
} Glyph;

typedef struct
{
  CrucibleRouteGrid *grid;
  const char *text;
  const CrucibleMap *map;
  guint colour;
  GArray *glyphs; /* of the present line */
  guint rows;     /* that have fitted, one after another */
} Scanner;

static gboolean
is_among (gunichar sign, const char *signs)
{
  return g_utf8_strchr (signs, -1, sign) != NULL;
}

/* Returns the length of any escape at @p. Those that stand together make one colour. */
static int
read_escape (Scanner *self, const char *p, gboolean follows_another)
{
  gsize length = solvent_lexer_measure_escape (p);
  g_autofree char *escape = length > 0 ? g_strndup (p, length) : NULL;
  const char *code;

  if (length == 0)
    return 0;
  code = strrchr (escape, '[') + 1;
  if (g_strv_contains (
          (const char *[]){ "m", "0m", "00m", "22m", "27m", "39m", "49m", "39;49m", NULL }, code))
    self->colour = 0;
  else if (g_str_has_suffix (code, "m"))
    self->colour = (follows_another ? 31 * self->colour : 0) + g_str_hash (code);
  return (int) length;
}

static void
read_glyphs (Scanner *self, const char *p, const char *end)
{
  int escape = 0;

  g_array_set_size (self->glyphs, 0);
  for (; p < end; p = escape != 0 ? p + escape : g_utf8_next_char (p))
    {
      Glyph glyph = { *p == '\t' ? ' ' : g_utf8_get_char (p), self->colour, p - self->text };

      escape = read_escape (self, p, escape > 0);
      if (escape == 0 && !g_unichar_iszerowidth (glyph.sign))
        g_array_append_val (self->glyphs, glyph);
    }
}

static gboolean
is_letter (const Glyph *glyph)
{
  return glyph->sign < 128 && g_ascii_isalpha (glyph->sign);
}

/* Signs among the @ignored are no part of the cell's look. */
static void
add_cell (Scanner *self, const Glyph *first, const Glyph *end, const char *ignored)
{
  CrucibleRouteGridCell cell = { first < end ? first->offset : 0, 0, -1, -1 };
  guint look = 0, colour = 0, digits = 0, letters = 0, signs = 0;

  for (const Glyph *glyph = first; glyph < end; glyph++)
    {
      gboolean is_digit = glyph->sign < 128 && g_ascii_isdigit (glyph->sign);

      colour = MAX (colour, glyph->colour);
      if (is_among (glyph->sign, ignored))
        continue;
      signs++;
      letters += is_letter (glyph);
      if (is_digit)
        cell.digit = (gint8) (digits++ == 0 ? (int) glyph->sign - '0' : -1);
      else
        look = 31 * look + glyph->sign;
      if (cell.arrow < 0)
        cell.arrow = (gint8) crucible_direction_from_arrow (glyph->sign);
    }
  cell.look = (guint16) ((2 * (31 * look + colour) + (digits > 0)) % 65521);
  self->grid->is_table |= signs > 1;
  self->grid->is_coloured |= colour != 0;
  self->grid->has_ground |= letters == 0 && cell.arrow < 0;
  g_array_append_val (self->grid->cells, cell);
}

/* A sign is a cell, and so is one in brackets. */
static void
split_signs (Scanner *self, const Glyph *glyph, const Glyph *end, const char *gaps)
{
  for (int length; glyph < end; glyph += length)
    {
      length = end - glyph > 2 && is_among (glyph[0].sign, "[(") && is_among (glyph[2].sign, "])")
                   ? 3
                   : 1;
      if (!is_among (glyph->sign, gaps))
        add_cell (self, glyph, glyph + length, " ");
    }
}

static void
split_fields (Scanner *self, const Glyph *first, const Glyph *end, const char *dividers)
{
  for (const Glyph *glyph = first; glyph <= end; glyph++)
    if (glyph == end || is_among (glyph->sign, dividers))
      {
        if (glyph > first)
          add_cell (self, first, glyph, *dividers == ',' ? " []'\"" : " ");
        first = glyph + 1;
      }
}

static gboolean
add_row (Scanner *self)
{
  static const char *const dividers[] = { NULL, "|│┃", ",", " " };
  const Glyph *first = (const Glyph *) self->glyphs->data, *end = first + self->glyphs->len;
  const CrucibleRouteGrid before = *self->grid;
  guint length = before.cells->len;

  for (gsize i = 0; i < G_N_ELEMENTS (dividers); i++)
    {
      (i == 0 ? split_signs : split_fields) (self, first, end, i == 0 ? " " : dividers[i]);
      if (before.cells->len == length + self->map->width)
        return TRUE;
      *self->grid = before;
      g_array_set_size (before.cells, length);
    }
  return FALSE;
}

/* Of rows that are too many for whole grids, the first are headings. */
static void
end_rows (Scanner *self)
{
  GArray *cells = self->grid->cells;

  if (self->rows % self->map->height > 0)
    g_array_remove_range (cells, cells->len - self->rows * self->map->width,
                          self->rows % self->map->height * self->map->width);
  self->rows = 0;
}

static gboolean
is_rule (const SolventLine *line)
{
  for (const char *p = line->start; p < line->end; p = g_utf8_next_char (p))
    if (!is_among (g_utf8_get_char (p), " -=+|:─━═┼┬┴├┤┌┐└┘"))
      return FALSE;
  return TRUE;
}

static gboolean
could_be_row (const Scanner *self, const char *start, const char *end)
{
  return end - start <= (self->map->width + 1) * (gssize) MOST_BYTES_PER_CELL;
}

static void
scan_full_rows (Scanner *self)
{
  SolventLine line = { 0 };

  while (solvent_text_next_line (self->text, &line))
    {
      if (is_rule (&line))
        continue;
      read_glyphs (self, line.start,
                   could_be_row (self, line.start, line.end) ? line.end : line.start);
      if (self->glyphs->len > 0 && add_row (self))
        self->rows++;
      else
        end_rows (self);
    }
  end_rows (self);
}

/* Where the cells off the route are spaces, which are lost at the ends of lines. */
static void
scan_sparse_rows (Scanner *self)
{
  const char *start = self->text;
  guint width = self->map->width;
  SolventLine line = { 0 };

  for (; solvent_text_next_line (self->text, &line); start = line.next)
    {
      if (line.start == line.end)
        continue;
      read_glyphs (self, start, could_be_row (self, start, line.end) ? line.end : start);
      if (self->glyphs->len == 0 || self->glyphs->len > width ||
          (int) self->rows == self->map->height)
        {
          self->rows = 0;
          g_array_set_size (self->grid->cells, 0);
          return;
        }
      for (guint x = 0; x < width; x++)
        add_cell (self, &g_array_index (self->glyphs, Glyph, MIN (x, self->glyphs->len)),
                  &g_array_index (self->glyphs, Glyph, MIN (x + 1, self->glyphs->len)), " ");
      self->rows++;
    }
  end_rows (self);
}

CrucibleRouteGrid *
crucible_route_grid_new (const char *text, const CrucibleMap *map)
{
  g_autoptr (GArray) glyphs = g_array_new (FALSE, FALSE, sizeof (Glyph));
  Scanner self = { g_new0 (CrucibleRouteGrid, 1), text, map, .glyphs = glyphs };

  self.grid->cells = g_array_new (FALSE, FALSE, sizeof (CrucibleRouteGridCell));
  scan_full_rows (&self);
  if (self.grid->cells->len == 0 && strstr (text, "\n ") != NULL)
    {
      *self.grid = (CrucibleRouteGrid){ self.grid->cells };
      scan_sparse_rows (&self);
    }
  return self.grid;
}

void
crucible_route_grid_free (CrucibleRouteGrid *self)
{
  g_array_unref (self->cells);
  g_free (self);
}
