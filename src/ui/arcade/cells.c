#include "ui/arcade/cells.h"

#include "ui/widgets/layout.h"

typedef struct
{
  GtkWidget *label;
  ArcadeCellsCell cell; /* whose strings are the next three */
  char *text, *name, *classes;
  gboolean is_hidden; /* from a screen reader */
} Slot;

static Slot *
get_slot (const ArcadeCells *self, guint index)
{
  return &g_array_index (self->slots, Slot, index);
}

static void
slot_clear (gpointer data)
{
  Slot *slot = data;

  gtk_widget_unparent (slot->label);
  g_free (slot->text);
  g_free (slot->name);
  g_free (slot->classes);
}

void
arcade_cells_init (ArcadeCells *self, GtkWidget *parent)
{
  *self = (ArcadeCells){ parent, g_array_new (FALSE, FALSE, sizeof (Slot)) };
  g_array_set_clear_func (self->slots, slot_clear);
}

void
arcade_cells_clear (ArcadeCells *self)
{
  self->count = 0;
  g_clear_pointer (&self->slots, g_array_unref);
}

void
arcade_cells_begin (ArcadeCells *self)
{
  self->count = 0;
  self->columns = 0;
}

/* Copies @text into @copy, and points it there. Returns whether the copy changed. */
static gboolean
update_copy (char **copy, const char **text)
{
  gboolean changes = g_strcmp0 (*copy, *text) != 0;

  if (changes)
    {
      g_free (*copy);
      *copy = g_strdup (*text);
    }
  *text = *copy;
  return changes;
}

void
arcade_cells_put (ArcadeCells *self, const ArcadeCellsCell *cell)
{
  gboolean has_new_text;
  Slot *slot;

  if (self->count == self->slots->len)
    {
      g_array_append_vals (self->slots, &(Slot){ gtk_label_new (NULL) }, 1);
      gtk_widget_set_parent (get_slot (self, self->count)->label, self->parent);
    }
  slot = get_slot (self, self->count++);
  slot->cell = *cell;
  self->columns = MAX (self->columns, cell->column + cell->width);

  has_new_text = update_copy (&slot->text, &slot->cell.text);
  if (has_new_text)
    gtk_label_set_text (GTK_LABEL (slot->label), cell->text);
  if ((update_copy (&slot->name, &slot->cell.name) || has_new_text) && cell->name != NULL)
    gtk_accessible_update_property (GTK_ACCESSIBLE (slot->label), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                    cell->name, -1);
  if (update_copy (&slot->classes, &slot->cell.classes))
    {
      g_auto (GStrv) classes = g_strsplit (cell->classes, " ", -1);

      gtk_widget_set_css_classes (slot->label, (const char **) classes);
      gtk_label_set_xalign (GTK_LABEL (slot->label),
                            gtk_widget_has_css_class (slot->label, "number") ? 1 : 0);
    }
}

/* A screen reader skips the cells with no name, since a named cell already says the same. */
void
arcade_cells_end (ArcadeCells *self)
{
  for (guint i = 0; i < self->slots->len; i++)
    {
      Slot *slot = get_slot (self, i);
      gboolean is_hidden = i >= self->count || slot->name == NULL;

      gtk_widget_set_child_visible (slot->label, i < self->count);
      if (is_hidden != slot->is_hidden)
        gtk_accessible_update_state (GTK_ACCESSIBLE (slot->label), GTK_ACCESSIBLE_STATE_HIDDEN,
                                     is_hidden, -1);
      slot->is_hidden = is_hidden;
    }
}

void
arcade_cells_place (
    const ArcadeCells *self, double character_width, int row_height, double left, double top)
{
  for (guint i = 0; i < self->count; i++)
    {
      const Slot *slot = get_slot (self, i);
      int x = (int) (slot->cell.column * character_width - left);
      int y = (int) ((gssize) slot->cell.row * row_height - (gssize) top);
      int room = slot->cell.width > 0 ? (int) (slot->cell.width * character_width)
                                      : gtk_widget_get_width (self->parent) - x;

      solvent_layout_place (slot->label, x, y,
                            MAX (room, solvent_layout_minimum_width (slot->label)), row_height);
    }
}

const ArcadeCellsCell *
arcade_cells_get (const ArcadeCells *self, guint index)
{
  return &get_slot (self, index)->cell;
}

const ArcadeCellsCell *
arcade_cells_pick (const ArcadeCells *self, double x, double y)
{
  GtkWidget *label = gtk_widget_pick (self->parent, x, y, GTK_PICK_DEFAULT);

  for (guint i = 0; i < self->count; i++)
    if (get_slot (self, i)->label == label)
      return arcade_cells_get (self, i);
  return NULL;
}
