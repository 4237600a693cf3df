#include "ui/water/mend-bar.h"

#include "ui/water/guise-button.h"
#include "ui/widgets/compat.h"
#include "ui/widgets/number-field.h"

struct _WaterMendBar
{
  AdwBin parent_instance;

  const WaterState *state;
  GtkWidget *tools, *check, *rules;
  GtkWidget *turning, *counting, *done;
  GtkSpinButton *count, *capacity;
  GtkGrid *gallery;
  GtkWidget *guises[WATER_N_GUISES];
  gboolean updating;
};

G_DEFINE_FINAL_TYPE (WaterMendBar, water_mend_bar, ADW_TYPE_BIN)

static void
update_tools (WaterMendBar *self, const WaterScene *scene)
{
  const WaterMarks *marks = water_mending_get_marks (&scene->mending, scene->document);
  gboolean counting = scene->mending.tool == WATER_TOOL_ROWS;

  gtk_widget_set_visible (self->turning, !counting);
  gtk_widget_set_visible (self->counting, counting);
  gtk_widget_set_visible (self->done, counting || !scene->document->unread);
  solvent_compat_set_sensitive (self->counting, marks->n_rows > 0);
  if (scene->mending.busy)
    return;

  self->updating = TRUE;
  gtk_spin_button_set_value (self->count, marks->rows[marks->latest].count);
  gtk_spin_button_set_value (self->capacity, water_level_usual_capacity (&scene->shown));
  self->updating = FALSE;
}

static void
update (WaterMendBar *self, SolventChanges changes)
{
  const WaterScene *scene = water_state_get_scene (self->state);
  gboolean has_tool = scene->mending.tool != WATER_TOOL_NONE;
  WaterMatter matter = has_tool ? WATER_MATTER_NONE : scene->matter;

  update_tools (self, scene);
  gtk_widget_set_visible (GTK_WIDGET (self), water_scene_is_mending (scene));
  gtk_widget_set_visible (self->tools, has_tool);
  gtk_widget_set_visible (self->check, matter == WATER_MATTER_READING);
  gtk_widget_set_visible (GTK_WIDGET (self->gallery), matter == WATER_MATTER_COVER);
  gtk_widget_set_visible (self->rules, matter == WATER_MATTER_RULE);
  for (guint guise = 0; guise < WATER_N_GUISES; guise++)
    gtk_widget_set_sensitive (self->guises[guise], water_scene_can_add_obstacle (scene, guise));
}

static void
on_number (WaterMendBar *self, GtkSpinButton *field)
{
  if (!self->updating)
    gtk_widget_activate_action (GTK_WIDGET (self),
                                field == self->count ? "water.count-row" : "water.count-layers",
                                "u", gtk_spin_button_get_value_as_int (field));
}

static void
on_guise (GtkWidget *button, const char *name)
{
  gtk_widget_activate_action (button, "water.answer-cover", "s", name);
}

void
water_mend_bar_watch (WaterMendBar *self, WaterModel *model)
{
  self->state = water_model_get_state (model);
  solvent_model_watch (SOLVENT_MODEL (model), SOLVENT_WATCHER (update), self);
}

static void
water_mend_bar_class_init (WaterMendBarClass *klass)
{
  GtkWidgetClass *class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (class, SOLVENT_RESOURCES "/water/mend-bar.ui");
  gtk_widget_class_bind_template_child (class, WaterMendBar, tools);
  gtk_widget_class_bind_template_child (class, WaterMendBar, check);
  gtk_widget_class_bind_template_child (class, WaterMendBar, rules);
  gtk_widget_class_bind_template_child (class, WaterMendBar, turning);
  gtk_widget_class_bind_template_child (class, WaterMendBar, counting);
  gtk_widget_class_bind_template_child (class, WaterMendBar, done);
  gtk_widget_class_bind_template_child (class, WaterMendBar, count);
  gtk_widget_class_bind_template_child (class, WaterMendBar, capacity);
  gtk_widget_class_bind_template_child (class, WaterMendBar, gallery);
  gtk_widget_class_bind_template_callback (class, on_number);
}

static void
water_mend_bar_init (WaterMendBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  solvent_number_field_set_up (self->count);
  solvent_number_field_set_up (self->capacity);
  water_guise_button_add_all (self->gallery, GTK_TYPE_BUTTON, self->guises);
  for (guint guise = 0; guise < WATER_N_GUISES; guise++)
    g_signal_connect (self->guises[guise], "clicked", G_CALLBACK (on_guise),
                      (gpointer) water_obstacle_guise_to_string (guise));
}
