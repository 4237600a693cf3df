#include "ui/crucible/table.h"

#include "ui/widgets/compat.h"

#include <glib/gi18n.h>

#define LEAST_HEIGHT 120
/* GTK keeps some 200 rows filled in, which is too much work for every move of a drag. */
#define SETTLING_MILLISECONDS 120

struct _CrucibleTable
{
  GtkBox parent_instance;

  CrucibleModel *model;
  CrucibleRoute *route;
  guint step;
  GtkListView *list;
  GtkSingleSelection *selection;
  GPtrArray *items; /* the GtkListItems that are bound */
  guint settling;
  gboolean showing;
};

#define CRUCIBLE_TYPE_ROWS (crucible_rows_get_type ())
G_DECLARE_FINAL_TYPE (CrucibleRows, crucible_rows, CRUCIBLE, ROWS, GObject)

/* A list of blank items. A route can have millions of steps, and a row's position says all. */
struct _CrucibleRows
{
  GObject parent_instance;
  guint count;
};

static GType
rows_get_item_type (GListModel *rows)
{
  return G_TYPE_OBJECT;
}

static guint
rows_get_n_items (GListModel *rows)
{
  return CRUCIBLE_ROWS (rows)->count;
}

static gpointer
rows_get_item (GListModel *rows, guint position)
{
  return position < rows_get_n_items (rows) ? g_object_new (G_TYPE_OBJECT, NULL) : NULL;
}

static void
rows_model_init (GListModelInterface *iface)
{
  iface->get_item_type = rows_get_item_type;
  iface->get_n_items = rows_get_n_items;
  iface->get_item = rows_get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (CrucibleRows,
                               crucible_rows,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, rows_model_init))

static void
crucible_rows_class_init (CrucibleRowsClass *klass)
{
}

static void
crucible_rows_init (CrucibleRows *self)
{
}

G_DEFINE_FINAL_TYPE (CrucibleTable, crucible_table, GTK_TYPE_BOX)

/* A row of cells, each with its column's title in it. A screen reader gets the row as one
 * sentence instead. */
static GtkWidget *
new_row (void)
{
  static const int widths[CRUCIBLE_COLUMNS] = { 34, 60, 66, 36, 42, 32 };
  GtkWidget *row = g_object_new (GTK_TYPE_BOX, "accessible-role", GTK_ACCESSIBLE_ROLE_ROW, NULL);

  for (int column = 0; column < CRUCIBLE_COLUMNS; column++)
    gtk_box_append (GTK_BOX (row),
                    g_object_new (GTK_TYPE_INSCRIPTION, "accessible-role", GTK_ACCESSIBLE_ROLE_NONE,
                                  "text", crucible_column_title (column), "xalign", 1.0F,
                                  "min-chars", 0, "width-request", widths[column], "hexpand", TRUE,
                                  "text-overflow", GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END, NULL));
  return row;
}

static void
on_setup (CrucibleTable *self, GtkListItem *item)
{
  gtk_list_item_set_activatable (item, FALSE);
  gtk_list_item_set_child (item, new_row ());
}

static void
fill_row (gpointer item, gpointer table)
{
  CrucibleTable *self = table;
  GtkWidget *row = gtk_list_item_get_child (item), *cell = gtk_widget_get_first_child (row);
  guint step = gtk_list_item_get_position (item) + 1;
  g_autofree char *name = crucible_route_describe_step (self->route, step);

  for (int column = 0; cell != NULL; column++, cell = gtk_widget_get_next_sibling (cell))
    {
      g_autofree char *text = crucible_route_tabulate (self->route, step, column);

      gtk_inscription_set_text (GTK_INSCRIPTION (cell), text);
    }
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

static void
on_bind (CrucibleTable *self, GtkListItem *item)
{
  g_ptr_array_add (self->items, item);
  fill_row (item, self);
}

static void
on_unbind (CrucibleTable *self, GtkListItem *item)
{
  g_ptr_array_remove_fast (self->items, item);
}

static void
on_selected (CrucibleTable *self)
{
  guint position = gtk_single_selection_get_selected (self->selection);

  if (self->showing)
    return;
  self->step = position != GTK_INVALID_LIST_POSITION ? position + 1 : 0;
  crucible_model_set_step (self->model, self->step);
}

static void
resize (CrucibleTable *self, guint count)
{
  CrucibleRows *rows = CRUCIBLE_ROWS (gtk_single_selection_get_model (self->selection));
  guint before = rows->count, kept = MIN (before, count);

  rows->count = count;
  g_list_model_items_changed (G_LIST_MODEL (rows), kept, before - kept, count - kept);
}

/* Refilling the rows that exist is several times as fast as having the list make new ones. */
static void
show_route (CrucibleTable *self, CrucibleRoute *route)
{
  guint moves = route != NULL ? route->moves : 0;

  if (self->route != NULL && moves < self->route->moves)
    resize (self, moves);
  g_clear_pointer (&self->route, crucible_route_unref);
  self->route = route != NULL ? crucible_route_ref (route) : NULL;
  g_ptr_array_foreach (self->items, fill_row, self);
  resize (self, moves);
}

static void
show_state (gpointer data)
{
  CrucibleTable *self = data;
  const CrucibleState *state = crucible_model_get_state (self->model);

  g_clear_handle_id (&self->settling, g_source_remove);
  self->showing = TRUE;
  if (state->survey->answers[0].route != self->route)
    show_route (self, state->survey->answers[0].route);
  if (state->display.step != self->step)
    {
      self->step = state->display.step;
      gtk_single_selection_set_selected (
          self->selection, self->step > 0 ? self->step - 1 : GTK_INVALID_LIST_POSITION);
      if (self->route != NULL && self->route->moves > 0)
        solvent_list_scroll_to (self->list, MAX (self->step, 1) - 1);
    }
  self->showing = FALSE;
}

static void
on_solved (CrucibleTable *self)
{
  g_clear_handle_id (&self->settling, g_source_remove);
  self->settling = g_timeout_add_once (SETTLING_MILLISECONDS, show_state, self);
}

void
crucible_table_set_model (CrucibleTable *self, CrucibleModel *model)
{
  self->model = g_object_ref (model);
  g_signal_connect_object (model, "solved", G_CALLBACK (on_solved), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (model, "replaced", G_CALLBACK (show_state), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (model, "stepped", G_CALLBACK (show_state), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->selection, "notify::selected", G_CALLBACK (on_selected), self,
                           G_CONNECT_SWAPPED);
}

/* Tab leaves the table, where it would otherwise visit every row. The arrow keys do that. */
static gboolean
crucible_table_focus (GtkWidget *widget, GtkDirectionType direction)
{
  gboolean tabbing = direction == GTK_DIR_TAB_FORWARD || direction == GTK_DIR_TAB_BACKWARD;

  if (tabbing && gtk_widget_get_focus_child (widget) != NULL)
    return FALSE;
  return GTK_WIDGET_CLASS (crucible_table_parent_class)->focus (widget, direction);
}

static void
crucible_table_dispose (GObject *object)
{
  g_clear_handle_id (&CRUCIBLE_TABLE (object)->settling, g_source_remove);
  G_OBJECT_CLASS (crucible_table_parent_class)->dispose (object);
}

static void
crucible_table_finalize (GObject *object)
{
  CrucibleTable *self = CRUCIBLE_TABLE (object);

  g_clear_object (&self->model);
  g_ptr_array_unref (self->items);
  g_clear_pointer (&self->route, crucible_route_unref);
  G_OBJECT_CLASS (crucible_table_parent_class)->finalize (object);
}

static void
crucible_table_class_init (CrucibleTableClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = crucible_table_dispose;
  G_OBJECT_CLASS (klass)->finalize = crucible_table_finalize;
  GTK_WIDGET_CLASS (klass)->focus = crucible_table_focus;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "crucible-table");
}

static void
crucible_table_init (CrucibleTable *self)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();
  g_autoptr (GListModel) rows = g_object_new (CRUCIBLE_TYPE_ROWS, NULL);

  self->items = g_ptr_array_new ();
  g_signal_connect_swapped (factory, "setup", G_CALLBACK (on_setup), self);
  g_signal_connect_swapped (factory, "bind", G_CALLBACK (on_bind), self);
  g_signal_connect_object (factory, "unbind", G_CALLBACK (on_unbind), self, G_CONNECT_SWAPPED);
  self->selection = g_object_new (GTK_TYPE_SINGLE_SELECTION, "autoselect", FALSE, "can-unselect",
                                  TRUE, "model", rows, NULL);
  self->list = GTK_LIST_VIEW (gtk_list_view_new (GTK_SELECTION_MODEL (self->selection), factory));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->list), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Steps of the route"), -1);

  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_box_append (GTK_BOX (self), new_row ());
  gtk_box_append (GTK_BOX (self),
                  g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->list, "vexpand", TRUE,
                                "hscrollbar-policy", GTK_POLICY_NEVER, "min-content-height",
                                LEAST_HEIGHT, NULL));
}
