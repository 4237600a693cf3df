#include "ui/shell/navigation/sidebar.h"

#include <glib/gi18n.h>

struct _SolventSidebar
{
  AdwBin parent_instance;

  GtkListBox *list;
  GtkListBoxRow *shown;
};

G_DEFINE_FINAL_TYPE (SolventSidebar, solvent_sidebar, ADW_TYPE_BIN)

void
solvent_sidebar_append (SolventSidebar *self, const char *title, const char *icon_name)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, "selectable", FALSE, NULL);

  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_IMAGE, "icon-name", icon_name, "accessible-role",
                                GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  gtk_box_append (GTK_BOX (box), gtk_label_new (title));
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);
  gtk_list_box_append (self->list, row);
}

/* A list selects whichever row the keyboard passes over, so only the shown one may be selected. */
void
solvent_sidebar_select (SolventSidebar *self, guint index)
{
  GtkListBoxRow *row = gtk_list_box_get_row_at_index (self->list, (int) index);

  if (self->shown != NULL && self->shown != row)
    gtk_list_box_row_set_selectable (self->shown, FALSE);
  self->shown = row;
  gtk_list_box_row_set_selectable (row, TRUE);
  gtk_list_box_select_row (self->list, row);
}

static void
on_row_activated (GtkWidget *self, GtkListBoxRow *row)
{
  gtk_widget_activate_action (self, "win.page", "u", (guint) gtk_list_box_row_get_index (row));
}

static void
solvent_sidebar_class_init (SolventSidebarClass *klass)
{
}

static void
solvent_sidebar_init (SolventSidebar *self)
{
  self->list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_BROWSE, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self->list), "navigation-sidebar");
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->list), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Puzzles"), -1);
  g_signal_connect_swapped (self->list, "row-activated", G_CALLBACK (on_row_activated), self);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->list));
}
