#include "ui/arcade/memory.h"

#include "ui/arcade/rows.h"

#include <glib/gi18n.h>

#define COLUMNS 5
#define ROWS 5
#define CELLS (COLUMNS * ROWS)
#define LAST_ROW ((INTCODE_ADDRESS_LIMIT - 1) / COLUMNS)

struct _ArcadeMemory
{
  AdwBin parent_instance;

  const ArcadeState *state;
  GtkLabel *places[ROWS];
  GtkButton *cells[CELLS];
  gsize top; /* an address */
  gssize chosen;
  guint64 followed_step;
};

G_DEFINE_FINAL_TYPE (ArcadeMemory, arcade_memory, ADW_TYPE_BIN)

static guint chosen_signal;

static void
show_cell (ArcadeMemory *self, GtkButton *cell, gssize address)
{
  const ArcadeTimeline *timeline = arcade_state_get_timeline (self->state);
  long long value = intcode_machine_read (&timeline->game.machine, address);
  g_autofree char *text = g_strdup_printf ("%lld", value);
  g_autofree char *name = NULL;
  gboolean written = FALSE;

  for (int i = 0; i < ARCADE_RECENT_WRITES; i++)
    written = written || timeline->recent_writes[i] == address;
  gtk_label_set_text (GTK_LABEL (gtk_button_get_child (cell)), text);
  gtk_widget_set_child_visible (GTK_WIDGET (cell), address < INTCODE_ADDRESS_LIMIT);
  arcade_rows_set_class (cell, "written", written);
  arcade_rows_set_class (cell, "latest", timeline->recent_writes[0] == address);
  arcade_rows_set_class (cell, "chosen", self->chosen == address);
  arcade_rows_set_class (cell, "watched",
                         arcade_document_marks_contain (timeline->document->watchpoints, address));

  name = g_strdup_printf (written ? _ ("Address %lld holds %lld, just written")
                                  : _ ("Address %lld holds %lld"),
                          (long long) address, value);
  gtk_widget_set_tooltip_text (GTK_WIDGET (cell), name);
  gtk_accessible_update_property (GTK_ACCESSIBLE (cell), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

static void
show_cells (ArcadeMemory *self)
{
  for (int row = 0; row < ROWS; row++)
    {
      g_autofree char *place = g_strdup_printf ("%zu", self->top + row * COLUMNS);

      gtk_label_set_text (self->places[row], place);
      gtk_label_set_width_chars (self->places[row], MAX (5, (int) strlen (place)));
    }
  for (int i = 0; i < CELLS; i++)
    show_cell (self, self->cells[i], self->top + i);
}

static void
set_top_row (ArcadeMemory *self, gssize row)
{
  self->top = CLAMP (row, 0, LAST_ROW - ROWS + 1) * COLUMNS;
}

static void
bring_into_view (ArcadeMemory *self, gssize address)
{
  if (address >= 0 && (gsize) address - self->top >= CELLS)
    set_top_row (self, address / COLUMNS - ROWS / 2);
}

void
arcade_memory_show (ArcadeMemory *self, const ArcadeState *state)
{
  self->state = state;
  if (self->chosen < 0 && self->followed_step != arcade_state_get_game (state)->machine.steps)
    bring_into_view (self, arcade_state_get_timeline (state)->recent_writes[0]);
  self->followed_step = arcade_state_get_game (state)->machine.steps;
  show_cells (self);
}

void
arcade_memory_choose (ArcadeMemory *self, gssize address)
{
  self->chosen = address;
  bring_into_view (self, address);
  show_cells (self);
}

static void
scroll (gpointer widget, int rows)
{
  ArcadeMemory *self = widget;

  set_top_row (self, (gssize) self->top / COLUMNS + rows);
  show_cells (self);
}

static void
on_cell_clicked (ArcadeMemory *self, GtkButton *cell)
{
  for (int i = 0; i < CELLS; i++)
    if (self->cells[i] == cell)
      g_signal_emit (self, chosen_signal, 0, (guint) (self->top + i));
}

static void
arcade_memory_class_init (ArcadeMemoryClass *klass)
{
  chosen_signal = g_signal_new ("chosen", ARCADE_TYPE_MEMORY, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "memory");
}

static void
arcade_memory_init (ArcadeMemory *self)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-spacing", 2, "row-spacing", 1, NULL);

  self->chosen = -1;
  for (int row = 0; row < ROWS; row++)
    {
      self->places[row] = arcade_rows_new_label (5, 1);
      gtk_widget_add_css_class (GTK_WIDGET (self->places[row]), "dim-label");
      gtk_grid_attach (grid, GTK_WIDGET (self->places[row]), 0, row, 1, 1);
    }
  for (int i = 0; i < CELLS; i++)
    {
      self->cells[i] = g_object_new (GTK_TYPE_BUTTON, "child", arcade_rows_new_label (3, 1),
                                     "has-frame", FALSE, "hexpand", TRUE, NULL);
      g_signal_connect_swapped (self->cells[i], "clicked", G_CALLBACK (on_cell_clicked), self);
      gtk_grid_attach (grid, GTK_WIDGET (self->cells[i]), 1 + i % COLUMNS, i / COLUMNS, 1, 1);
    }
  gtk_widget_add_css_class (GTK_WIDGET (grid), "card");
  arcade_rows_scroll (GTK_WIDGET (self), ROWS, scroll);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (grid));
}
