#include "core/arcade/rules/screen.h"

#include "core/base/error.h"

#include <glib/gi18n.h>

#define FIRST_SIDE 32

void
arcade_screen_init (ArcadeScreen *self)
{
  *self = (ArcadeScreen){ .ball = { -1, -1 }, .paddle = { -1, -1 } };
}

void
arcade_screen_init_copy (ArcadeScreen *self, const ArcadeScreen *other)
{
  *self = *other;
  self->tiles = g_memdup2 (other->tiles, (gsize) other->stride * other->rows);
}

void
arcade_screen_clear (ArcadeScreen *self)
{
  g_clear_pointer (&self->tiles, g_free);
}

static int
room_for (int length)
{
  return MAX (FIRST_SIDE, 1 << g_bit_storage (length - 1));
}

void
arcade_screen_grow (ArcadeScreen *self, int width, int height)
{
  if (width > self->stride || height > self->rows)
    {
      int stride = room_for (width), rows = room_for (height);
      guint8 *tiles = g_malloc0 ((gsize) stride * rows);

      for (int y = 0; y < self->height; y++)
        memcpy (tiles + y * stride, self->tiles + y * self->stride, self->width);
      g_free (self->tiles);
      self->tiles = tiles;
      self->stride = stride;
      self->rows = rows;
    }
  self->width = width;
  self->height = height;
}

gboolean
arcade_screen_fail_to_draw (const gint64 triple[3], GError **error)
{
  long long x = triple[0], y = triple[1], tile = triple[2];

  if (x < 0 || y < 0)
    return solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT,
                              _ ("The program drew at %lld, %lld, which is off the screen"), x, y);
  if (x >= ARCADE_MAX_SIDE || y >= ARCADE_MAX_SIDE)
    return solvent_error_set (
        error, SOLVENT_ERROR_TOO_LARGE,
        _ ("The program drew at %lld, %lld, and a screen is at most %d by %d"), x, y,
        ARCADE_MAX_SIDE, ARCADE_MAX_SIDE);
  return solvent_error_set (
      error, SOLVENT_ERROR_BAD_INPUT,
      _ ("The program drew tile %lld at %lld, %lld, and tiles go from 0 to 4"), tile, x, y);
}

int
arcade_screen_get_paddle_column (const ArcadeScreen *self)
{
  int left = self->paddle.x, right = self->paddle.x;

  while (arcade_screen_get (self, left - 1, self->paddle.y) == ARCADE_PADDLE)
    left--;
  while (arcade_screen_get (self, right + 1, self->paddle.y) == ARCADE_PADDLE)
    right++;
  return (left + right) / 2;
}

char *
arcade_screen_to_text (const ArcadeScreen *self)
{
  GString *text = g_string_new (NULL);

  for (int y = 0; y < self->height; y++)
    {
      for (int x = 0; x < self->width; x++)
        g_string_append_c (text, " #=_o"[arcade_screen_get (self, x, y)]);
      g_string_append_c (text, '\n');
    }
  return g_string_free (text, FALSE);
}
