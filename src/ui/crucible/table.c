#include "ui/crucible/table.h"

#include "core/crucible/page/state.h"
#include "ui/crucible/step-list.h"
#include "ui/shell/page/watch.h"
#include "ui/widgets/compat.h"

/* GTK keeps some 200 rows filled in, which is too much work for every move of a drag. */
#define SETTLING_MILLISECONDS 120

struct _CrucibleTable
{
  GtkBox parent_instance;

  GtkListView *list;
  GtkSingleSelection *selection;
  CrucibleStepList *steps;

  const CrucibleState *state;
  guint settling;
  gboolean showing;
};

G_DEFINE_FINAL_TYPE (CrucibleTable, crucible_table, GTK_TYPE_BOX)

/* A row of cells, each with its column's title in it. A screen reader gets the row as one
 * sentence instead. */
static GtkWidget *
new_row (void)
{
  GtkWidget *row = g_object_new (GTK_TYPE_BOX, "accessible-role", GTK_ACCESSIBLE_ROLE_ROW, NULL);

  for (int column = 0; column < CRUCIBLE_COLUMNS; column++)
    gtk_box_append (GTK_BOX (row),
                    g_object_new (GTK_TYPE_INSCRIPTION, "accessible-role", GTK_ACCESSIBLE_ROLE_NONE,
                                  "text", crucible_route_column_title (column), "xalign", 1.0F,
                                  "min-chars", 0, "hexpand", TRUE, "text-overflow",
                                  GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END, NULL));
  return row;
}

static void
on_setup (GtkListItemFactory *factory, GtkListItem *slot)
{
  gtk_list_item_set_activatable (slot, FALSE);
  gtk_list_item_set_child (slot, new_row ());
}

static void
fill_row (const CrucibleStepListItem *item, GtkWidget *row)
{
  GtkWidget *cell = gtk_widget_get_first_child (row);
  g_autofree char *name = crucible_route_describe_step (item->route, item->step);

  for (int column = 0; cell != NULL; column++, cell = gtk_widget_get_next_sibling (cell))
    {
      g_autofree char *text = crucible_route_tabulate (item->route, item->step, column);

      gtk_inscription_set_text (GTK_INSCRIPTION (cell), text);
    }
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

static void
on_bind (GtkListItemFactory *factory, GtkListItem *slot)
{
  fill_row (gtk_list_item_get_item (slot), gtk_list_item_get_child (slot));
  g_signal_connect_object (gtk_list_item_get_item (slot), "changed", G_CALLBACK (fill_row),
                           gtk_list_item_get_child (slot), 0);
}

static void
on_unbind (GtkListItemFactory *factory, GtkListItem *slot)
{
  g_signal_handlers_disconnect_by_data (gtk_list_item_get_item (slot),
                                        gtk_list_item_get_child (slot));
}

static guint
selected_step (CrucibleTable *self)
{
  guint position = gtk_single_selection_get_selected (self->selection);

  return position != GTK_INVALID_LIST_POSITION ? position + 1 : 0;
}

static void
on_selected (CrucibleTable *self)
{
  if (!self->showing)
    gtk_widget_activate_action (GTK_WIDGET (self), "board.go-to-step", "x",
                                (gint64) selected_step (self));
}

static void
select_step (CrucibleTable *self, guint step)
{
  if (step == selected_step (self))
    return;
  gtk_single_selection_set_selected (self->selection,
                                     step > 0 ? step - 1 : GTK_INVALID_LIST_POSITION);
  solvent_compat_scroll_to (self->list, MAX (step, 1) - 1);
}

static void
show_state (gpointer data)
{
  CrucibleTable *self = data;
  CrucibleRoute *route = crucible_state_get_solutions (self->state)->answers[0].route;

  g_clear_handle_id (&self->settling, g_source_remove);
  self->showing = TRUE;
  if (route != crucible_step_list_get_route (self->steps))
    {
      select_step (self, 0);
      solvent_compat_reset_scroll (self->list);
      crucible_step_list_set_route (self->steps, route);
    }
  select_step (self, crucible_state_get_display (self->state)->step);
  self->showing = FALSE;
}

static void
on_changed (CrucibleTable *self, SolventChanges changes)
{
  if (crucible_state_get_display (self->state)->tab != CRUCIBLE_STATE_TAB_STEPS)
    return;
  if (changes & (SOLVENT_CHANGED_DOCUMENT | CRUCIBLE_CHANGED_STEP | CRUCIBLE_CHANGED_TAB))
    show_state (self);
  else if (changes & CRUCIBLE_CHANGED_SOLUTIONS)
    {
      g_clear_handle_id (&self->settling, g_source_remove);
      self->settling = g_timeout_add_once (SETTLING_MILLISECONDS, show_state, self);
    }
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

/* The timer holds no reference to the table. */
static void
crucible_table_unroot (GtkWidget *widget)
{
  g_clear_handle_id (&CRUCIBLE_TABLE (widget)->settling, g_source_remove);
  GTK_WIDGET_CLASS (crucible_table_parent_class)->unroot (widget);
}

static void
crucible_table_class_init (CrucibleTableClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->focus = crucible_table_focus;
  widget_class->unroot = crucible_table_unroot;
  g_type_ensure (CRUCIBLE_TYPE_STEP_LIST);
  gtk_widget_class_set_css_name (widget_class, "crucible-table");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SOLVENT_RESOURCES "/crucible/table.ui");
  gtk_widget_class_bind_template_child (widget_class, CrucibleTable, list);
  gtk_widget_class_bind_template_child (widget_class, CrucibleTable, selection);
  gtk_widget_class_bind_template_child (widget_class, CrucibleTable, steps);
  gtk_widget_class_bind_template_callback (widget_class, on_setup);
  gtk_widget_class_bind_template_callback (widget_class, on_bind);
  gtk_widget_class_bind_template_callback (widget_class, on_unbind);
  gtk_widget_class_bind_template_callback (widget_class, on_selected);
}

static void
crucible_table_init (CrucibleTable *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_box_prepend (GTK_BOX (self), new_row ());
  SOLVENT_WATCH (self, on_changed);
}
