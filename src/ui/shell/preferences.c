#include "ui/shell/preferences.h"

#include "ui/shell/page.h"
#include "ui/widgets/settings.h"

struct _SolventPreferences
{
  AdwPreferencesPage parent_instance;

  GtkAdjustment *min_run;
  GtkAdjustment *max_run;
  gboolean showing;
};

G_DEFINE_FINAL_TYPE (SolventPreferences, solvent_preferences, ADW_TYPE_PREFERENCES_PAGE)

static void
show_settings (SolventPreferences *self)
{
  int min_run, max_run;

  solvent_settings_get_runs (&min_run, &max_run);
  self->showing = TRUE;
  gtk_adjustment_set_value (self->min_run, min_run);
  gtk_adjustment_set_value (self->max_run, max_run);
  self->showing = FALSE;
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
  gtk_widget_class_bind_template_child (widget_class, SolventPreferences, min_run);
  gtk_widget_class_bind_template_child (widget_class, SolventPreferences, max_run);
  gtk_widget_class_bind_template_callback (widget_class, on_run_changed);
}

static void
solvent_preferences_init (SolventPreferences *self)
{
  self->showing = TRUE;
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_object (solvent_settings_get (), "changed", G_CALLBACK (show_settings), self,
                           G_CONNECT_SWAPPED);
  show_settings (self);
}
