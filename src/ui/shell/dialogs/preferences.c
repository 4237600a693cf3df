#include "ui/shell/dialogs/preferences.h"

#include "ui/shell/input/folder-watch.h"
#include "ui/widgets/settings.h"

#include <glib/gi18n.h>

struct _SolventPreferences
{
  AdwPreferencesPage parent_instance;

  AdwActionRow *folder;
  GtkButton *folder_button;
  GtkAdjustment *min_run;
  GtkAdjustment *max_run;
  gboolean showing;
};

G_DEFINE_FINAL_TYPE (SolventPreferences, solvent_preferences, ADW_TYPE_PREFERENCES_PAGE)

/* The controls that show one key as it is. */
static const struct
{
  const char *key, *id, *property;
} bindings[] = {
  { "water-symbols", "symbols", "active" },    { "water-warn-unwinnable", "warn", "active" },
  { "water-step-seconds", "pace", "value" },   { "water-next-level", "next_level", "value" },
  { "invite-screenshot", "invite", "active" }, { "water-deals-again", "deals_again", "active" },
};

static void
show_settings (SolventPreferences *self)
{
  g_autofree char *folder = solvent_folder_watch_dup_name ();
  const char *purpose = folder != NULL ? _ ("Stop Watching") : _ ("Choose…");
  int min_run, max_run;

  adw_action_row_set_subtitle (
      self->folder, folder != NULL ? folder : _ ("Its new screenshots are opened or offered"));
  gtk_button_set_icon_name (self->folder_button,
                            folder != NULL ? "edit-clear-symbolic" : "folder-open-symbolic");
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->folder_button), purpose);
  /* Or it would be called after its row. */
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (self->folder_button),
                                 GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->folder_button),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, purpose, -1);

  solvent_settings_get_runs (&min_run, &max_run);
  self->showing = TRUE;
  gtk_adjustment_set_value (self->min_run, min_run);
  gtk_adjustment_set_value (self->max_run, max_run);
  self->showing = FALSE;
}

static void
on_folder_clicked (SolventPreferences *self)
{
  g_autofree char *folder = solvent_folder_watch_dup_name ();

  if (folder != NULL)
    solvent_folder_watch_stop ();
  else
    solvent_folder_watch_choose (GTK_WIDGET (self));
}

/* The limit that the user moves pushes the other along. */
static void
on_run_changed (SolventPreferences *self, GtkAdjustment *moved)
{
  int min_run = (int) gtk_adjustment_get_value (self->min_run);
  int max_run = (int) gtk_adjustment_get_value (self->max_run);

  if (!self->showing)
    solvent_settings_set_runs (moved == self->max_run ? MIN (min_run, max_run) : min_run, max_run);
}

static void
solvent_preferences_class_init (SolventPreferencesClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, SOLVENT_RESOURCES "/preferences.ui");
  for (gsize i = 0; i < G_N_ELEMENTS (bindings); i++)
    gtk_widget_class_bind_template_child_full (widget_class, bindings[i].id, FALSE, 0);
  gtk_widget_class_bind_template_child (widget_class, SolventPreferences, folder);
  gtk_widget_class_bind_template_child (widget_class, SolventPreferences, folder_button);
  gtk_widget_class_bind_template_child (widget_class, SolventPreferences, min_run);
  gtk_widget_class_bind_template_child (widget_class, SolventPreferences, max_run);
  gtk_widget_class_bind_template_callback (widget_class, on_run_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_folder_clicked);
}

static void
solvent_preferences_init (SolventPreferences *self)
{
  self->showing = TRUE;
  gtk_widget_init_template (GTK_WIDGET (self));
  for (gsize i = 0; i < G_N_ELEMENTS (bindings); i++)
    g_settings_bind (
        solvent_settings_get (), bindings[i].key,
        gtk_widget_get_template_child (GTK_WIDGET (self), SOLVENT_TYPE_PREFERENCES, bindings[i].id),
        bindings[i].property, G_SETTINGS_BIND_DEFAULT);
  g_signal_connect_object (solvent_settings_get (), "changed", G_CALLBACK (show_settings), self,
                           G_CONNECT_SWAPPED);
  show_settings (self);
}
