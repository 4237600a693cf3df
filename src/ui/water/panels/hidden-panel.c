#include "ui/water/panels/hidden-panel.h"

#include "core/water/page/state.h"
#include "core/water/page/summary.h"
#include "ui/shell/page/watch.h"
#include "ui/widgets/number-field.h"

struct _WaterHiddenPanel
{
  GtkBox parent_instance;

  GtkLabel *unknown;
  GtkWidget *undos_row;
  GtkSpinButton *undos;

  const WaterState *state;
  gboolean updating;
};

G_DEFINE_FINAL_TYPE (WaterHiddenPanel, water_hidden_panel, GTK_TYPE_BOX)

static void
update (WaterHiddenPanel *self, SolventChanges changes)
{
  const WaterScene *scene = water_state_get_scene (self->state);
  const WaterDocument *document = scene->document;
  g_autofree char *unknown = water_summary_count_unknown (scene);
  gboolean guides = document->mode == WATER_MODE_FOLLOW && water_retry_has_habits (document);

  gtk_widget_set_visible (GTK_WIDGET (self),
                          document->mode != WATER_MODE_EDIT && (guides || *unknown != '\0'));
  gtk_label_set_text (self->unknown, unknown);
  gtk_widget_set_visible (GTK_WIDGET (self->unknown), *unknown != '\0');

  gtk_widget_set_visible (self->undos_row, guides && (scene->counts.hidden > 0 || scene->lost));
  self->updating = TRUE;
  gtk_spin_button_set_value (self->undos,
                             water_retry_count_undos (document, scene->advice->habits));
  self->updating = FALSE;
}

static void
on_undos (WaterHiddenPanel *self)
{
  if (!self->updating)
    gtk_widget_activate_action (GTK_WIDGET (self), "water.set-undos", "u",
                                gtk_spin_button_get_value_as_int (self->undos));
}

static void
water_hidden_panel_class_init (WaterHiddenPanelClass *klass)
{
  GtkWidgetClass *class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (class, SOLVENT_RESOURCES "/water/hidden-panel.ui");
  gtk_widget_class_bind_template_child (class, WaterHiddenPanel, unknown);
  gtk_widget_class_bind_template_child (class, WaterHiddenPanel, undos_row);
  gtk_widget_class_bind_template_child (class, WaterHiddenPanel, undos);
  gtk_widget_class_bind_template_callback (class, on_undos);
}

static void
water_hidden_panel_init (WaterHiddenPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_spin_button_set_range (self->undos, 0, WATER_MAX_UNDOS);
  solvent_number_field_set_up (self->undos);
  SOLVENT_WATCH (self, update);
}
