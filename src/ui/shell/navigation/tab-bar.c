#include "ui/shell/navigation/tab-bar.h"

struct _SolventTabBar
{
  GtkBox parent_instance;

  GPtrArray *tabs; /* the box owns them */
};

G_DEFINE_FINAL_TYPE (SolventTabBar, solvent_tab_bar, GTK_TYPE_BOX)

static void
on_clicked (GtkWidget *tab, SolventTabBar *self)
{
  guint index;

  if (g_ptr_array_find (self->tabs, tab, &index))
    gtk_widget_activate_action (tab, "win.page", "u", index);
}

static GtkWidget *
tab_new (const char *title, const char *icon_name)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 4);
  GtkWidget *tab = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", box, "has-frame", FALSE,
                                 "hexpand", TRUE, NULL);

  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_IMAGE, "icon-name", icon_name, "accessible-role",
                                GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  gtk_box_append (GTK_BOX (box), gtk_label_new (title));
  gtk_accessible_update_property (GTK_ACCESSIBLE (tab), GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);
  return tab;
}

void
solvent_tab_bar_append (SolventTabBar *self, const char *title, const char *icon_name)
{
  GtkWidget *tab = tab_new (title, icon_name);
  GtkWidget *last = self->tabs->len > 0 ? self->tabs->pdata[self->tabs->len - 1] : NULL;

  gtk_toggle_button_set_group (GTK_TOGGLE_BUTTON (tab), GTK_TOGGLE_BUTTON (last));
  g_signal_connect (tab, "clicked", G_CALLBACK (on_clicked), self);
  g_ptr_array_add (self->tabs, tab);
  gtk_box_append (GTK_BOX (self), tab);
}

void
solvent_tab_bar_select (SolventTabBar *self, guint index)
{
  gtk_toggle_button_set_active (self->tabs->pdata[index], TRUE);
}

static void
solvent_tab_bar_finalize (GObject *object)
{
  g_ptr_array_unref (SOLVENT_TAB_BAR (object)->tabs);
  G_OBJECT_CLASS (solvent_tab_bar_parent_class)->finalize (object);
}

static void
solvent_tab_bar_class_init (SolventTabBarClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = solvent_tab_bar_finalize;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "puzzle-tabs");
}

static void
solvent_tab_bar_init (SolventTabBar *self)
{
  self->tabs = g_ptr_array_new ();
}
