/* The cabinet's screen: what a program's output has drawn so far. */
#pragma once

#include <glib.h>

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

/* Takes three outputs. Where they are neither a tile nor a score, it fails and changes nothing. */
gboolean arcade_screen_draw (ArcadeScreen *self, const gint64 triple[3], GError **error);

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
