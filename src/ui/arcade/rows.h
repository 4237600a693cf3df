/* What the code and memory views share: scrolled rows of text in a fixed-width font. Memory is far
 * too large for a list, so a subclass is asked only for the cells that are in sight. */
#pragma once

#include "core/arcade/page/state.h"
#include "ui/arcade/cells.h"

#define ARCADE_TYPE_ROWS (arcade_rows_get_type ())
G_DECLARE_DERIVABLE_TYPE (ArcadeRows, arcade_rows, ARCADE, ROWS, GtkWidget)

struct _ArcadeRowsClass
{
  GtkWidgetClass parent_class;

  const char *mark_action; /* for Enter, a double click and the margin; it takes an address */

  /* Fits the rows to a width of so many @characters. */
  void (*arrange) (ArcadeRows *self, int characters);
  gsize (*find_row) (ArcadeRows *self, gsize address);
  /* Where an arrow key leads from @address. It may be out of range. */
  gssize (*move) (ArcadeRows *self, gsize address, int across, int down);
  /* Puts the cells of the rows from @first to just before @end. */
  void (*fill) (ArcadeRows *self, gsize first, gsize end);
  /* The machine, the settings or the choice have changed. Returns an address to keep in sight, or
   * -1. */
  gssize (*follow) (ArcadeRows *self, SolventChanges changes);
};

/* Scrolls to @address, unless it is in sight. */
void arcade_rows_reveal (ArcadeRows *self, gsize address);

/* For a subclass. */
const ArcadeState *arcade_rows_get_state (ArcadeRows *self);
void arcade_rows_put (ArcadeRows *self, const ArcadeCellsCell *cell);
