/* The cabinet's screen: what a program's output has drawn so far. */
#pragma once

#include "core/base/limits.h"

typedef enum
{
  ARCADE_EMPTY,
  ARCADE_WALL,
  ARCADE_BLOCK,
  ARCADE_PADDLE,
  ARCADE_BALL,
} ArcadeTile;

typedef struct
{
  int x;
  int y;
} ArcadePoint;

/* Anyone may read the members. Only these functions change them. */
typedef struct
{
  int width; /* enough for all that was drawn */
  int height;
  guint blocks;
  ArcadePoint ball; /* where each was last drawn; x is -1 until then */
  ArcadePoint paddle;
  gint64 score;
  gint64 last_nonzero_score;

  guint8 *tiles;
  int stride;
  int rows;
} ArcadeScreen;

void arcade_screen_init (ArcadeScreen *self);
void arcade_screen_init_copy (ArcadeScreen *self, const ArcadeScreen *other);
void arcade_screen_clear (ArcadeScreen *self);

/* Makes the screen this large, which is no smaller than it was. */
void arcade_screen_grow (ArcadeScreen *self, int width, int height);

/* Takes three outputs. Where they are neither a tile nor a score, it fails and changes nothing. */
static inline gboolean
arcade_screen_draw (ArcadeScreen *self, const gint64 triple[3])
{
  gint64 x = triple[0], y = triple[1], tile = triple[2];
  guint8 *cell;

  if (G_UNLIKELY ((guint64) x >= (guint64) self->width || (guint64) y >= (guint64) self->height ||
                  (guint64) tile > ARCADE_BALL))
    {
      if (x == -1 && y == 0)
        {
          self->score = tile;
          if (tile != 0)
            self->last_nonzero_score = tile;
          return TRUE;
        }
      if ((guint64) x >= ARCADE_MAX_SIDE || (guint64) y >= ARCADE_MAX_SIDE ||
          (guint64) tile > ARCADE_BALL)
        return FALSE;
      arcade_screen_grow (self, MAX (self->width, x + 1), MAX (self->height, y + 1));
    }

  cell = &self->tiles[y * self->stride + x];
  self->blocks += (tile == ARCADE_BLOCK) - (*cell == ARCADE_BLOCK);
  *cell = tile;
  if (tile == ARCADE_BALL)
    self->ball = (ArcadePoint){ x, y };
  else if (tile == ARCADE_PADDLE)
    self->paddle = (ArcadePoint){ x, y };
  return TRUE;
}

/* Sets @error to why @triple could not be drawn. Returns FALSE. */
gboolean arcade_screen_fail_to_draw (const gint64 triple[3], GError **error);

/* ARCADE_EMPTY outside the screen. */
static inline ArcadeTile
arcade_screen_get (const ArcadeScreen *self, int x, int y)
{
  gboolean inside = x >= 0 && y >= 0 && x < self->width && y < self->height;

  return inside ? self->tiles[y * self->stride + x] : ARCADE_EMPTY;
}

/* The middle column of the paddle, however wide it is. */
int arcade_screen_get_paddle_column (const ArcadeScreen *self);

/* A character a tile, and a newline after each row. The caller frees it. */
char *arcade_screen_to_text (const ArcadeScreen *self);
