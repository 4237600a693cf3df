#include "ui/shell/navigation/welcome.h"

#include "ui/shell/page/page.h"

#include <glib/gi18n.h>

struct _SolventWelcome
{
  AdwBin parent_instance;

  GtkListBox *list;
};

G_DEFINE_FINAL_TYPE (SolventWelcome, solvent_welcome, ADW_TYPE_BIN)

static GtkWidget *
icon_new (const char *name, int size)
{
  return g_object_new (GTK_TYPE_IMAGE, "icon-name", name, "pixel-size", size, "accessible-role",
                       GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
}

GtkWidget *
solvent_welcome_new (GPtrArray *pages)
{
  SolventWelcome *self = g_object_new (SOLVENT_TYPE_WELCOME, NULL);

  for (guint i = 0; i < pages->len; i++)
    {
      const SolventPageClass *class = SOLVENT_PAGE_GET_CLASS (pages->pdata[i]);
      AdwActionRow *row =
          g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title", _ (class->title),
                        "subtitle", _ (class->summary), "activatable", TRUE, NULL);

      adw_action_row_add_prefix (row, icon_new (class->icon_name, 24));
      adw_action_row_add_suffix (row, icon_new ("go-next-symbolic", 16));
      gtk_actionable_set_action_target (GTK_ACTIONABLE (row), "u", i);
      gtk_actionable_set_action_name (GTK_ACTIONABLE (row), "win.page");
      gtk_list_box_append (self->list, GTK_WIDGET (row));
    }
  return GTK_WIDGET (self);
}

static void
solvent_welcome_class_init (SolventWelcomeClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, SOLVENT_RESOURCES "/welcome.ui");
  gtk_widget_class_bind_template_child (widget_class, SolventWelcome, list);
}

static void
solvent_welcome_init (SolventWelcome *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
