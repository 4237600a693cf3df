/* The cells of an ArcadeRows that are in sight. Each is a label from a pool, so that it has a style
 * and a screen reader can read it. */
#pragma once

#include <gtk/gtk.h>

typedef struct
{
  gsize row;
  int column; /* in characters, as is the width */
  int width;  /* 0 reaches to the end of the row */
  const char *text;
  const char *classes; /* split by spaces. "number" aligns to the right. */
  gsize address;       /* which a click chooses */
  const char *name;    /* for a screen reader and the tooltip, or NULL */
  gboolean is_margin;  /* where a click sets a mark instead */
} ArcadeCellsCell;

typedef struct
{
  GtkWidget *parent;
  GArray *slots;
  guint count;
  int columns; /* how far the widest row reaches */
} ArcadeCells;

void arcade_cells_init (ArcadeCells *self, GtkWidget *parent);
void arcade_cells_clear (ArcadeCells *self);

/* The cells that are put between begin() and end() replace all others. They are copied. */
void arcade_cells_begin (ArcadeCells *self);
void arcade_cells_put (ArcadeCells *self, const ArcadeCellsCell *cell);
void arcade_cells_end (ArcadeCells *self);

/* @left and @top are how many pixels have been scrolled away. */
void arcade_cells_place (
    const ArcadeCells *self, double character_width, int row_height, double left, double top);

/* Both last until the next begin(). Picking gives NULL where there is no cell. */
const ArcadeCellsCell *arcade_cells_get (const ArcadeCells *self, guint index);
const ArcadeCellsCell *arcade_cells_pick (const ArcadeCells *self, double x, double y);
