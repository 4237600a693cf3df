#include "ui/water/picture/correction-bar.h"

#include "core/water/page/state.h"
#include "ui/shell/page/watch.h"
#include "ui/water/common/obstacle-button.h"
#include "ui/widgets/compat.h"
#include "ui/widgets/number-field.h"

struct _WaterCorrectionBar
{
  AdwBin parent_instance;

  const WaterState *state;
  GtkWidget *tools, *check, *rules;
  GtkWidget *turning, *counting, *done;
  GtkSpinButton *count, *capacity;
  GtkGrid *gallery;
  GtkWidget *appearances[WATER_N_APPEARANCES];
  gboolean updating;
};

G_DEFINE_FINAL_TYPE (WaterCorrectionBar, water_correction_bar, ADW_TYPE_BIN)

static void
update_tools (WaterCorrectionBar *self, const WaterScene *scene)
{
  const WaterRowMarks *marks = water_correction_get_marks (scene->correction, scene->document);
  gboolean counting = scene->correction->tool == WATER_TOOL_ROWS;

  gtk_widget_set_visible (self->turning, !counting);
  gtk_widget_set_visible (self->counting, counting);
  gtk_widget_set_visible (self->done, counting || !scene->document->picture.unread);
  solvent_compat_set_sensitive (self->counting, marks->n_rows > 0);
  if (scene->correction->busy)
    return;

  self->updating = TRUE;
  gtk_spin_button_set_value (self->count, marks->rows[marks->latest].count);
  gtk_spin_button_set_value (self->capacity, water_level_usual_capacity (&scene->shown));
  self->updating = FALSE;
}

static void
update (WaterCorrectionBar *self, SolventChanges changes)
{
  const WaterScene *scene = water_state_get_scene (self->state);
  gboolean has_tool = scene->correction->tool != WATER_TOOL_NONE;
  WaterOpenQuestion question = has_tool ? WATER_OPEN_QUESTION_NONE : scene->open_question;

  update_tools (self, scene);
  gtk_widget_set_visible (GTK_WIDGET (self),
                          water_scene_is_correcting (scene) && !water_scene_is_choosing (scene));
  gtk_widget_set_visible (self->tools, has_tool);
  gtk_widget_set_visible (self->check, question == WATER_OPEN_QUESTION_MISREAD ||
                                           question == WATER_OPEN_QUESTION_DOUBT);
  gtk_widget_set_visible (GTK_WIDGET (self->gallery), question == WATER_OPEN_QUESTION_COVER);
  gtk_widget_set_visible (self->rules, question == WATER_OPEN_QUESTION_RULE);
  for (guint appearance = 0; appearance < WATER_N_APPEARANCES; appearance++)
    gtk_widget_set_sensitive (self->appearances[appearance],
                              water_scene_can_add_obstacle (scene, appearance));
}

static void
on_number (WaterCorrectionBar *self, GtkSpinButton *field)
{
  if (!self->updating)
    gtk_widget_activate_action (GTK_WIDGET (self),
                                field == self->count ? "water.count-row" : "water.count-layers",
                                "u", gtk_spin_button_get_value_as_int (field));
}

static void
on_appearance (GtkWidget *button, const char *name)
{
  gtk_widget_activate_action (button, "water.answer-cover", "s", name);
}

static void
water_correction_bar_class_init (WaterCorrectionBarClass *klass)
{
  GtkWidgetClass *class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (class, SOLVENT_RESOURCES "/water/correction-bar.ui");
  gtk_widget_class_bind_template_child (class, WaterCorrectionBar, tools);
  gtk_widget_class_bind_template_child (class, WaterCorrectionBar, check);
  gtk_widget_class_bind_template_child (class, WaterCorrectionBar, rules);
  gtk_widget_class_bind_template_child (class, WaterCorrectionBar, turning);
  gtk_widget_class_bind_template_child (class, WaterCorrectionBar, counting);
  gtk_widget_class_bind_template_child (class, WaterCorrectionBar, done);
  gtk_widget_class_bind_template_child (class, WaterCorrectionBar, count);
  gtk_widget_class_bind_template_child (class, WaterCorrectionBar, capacity);
  gtk_widget_class_bind_template_child (class, WaterCorrectionBar, gallery);
  gtk_widget_class_bind_template_callback (class, on_number);
}

static void
water_correction_bar_init (WaterCorrectionBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  solvent_number_field_set_up (self->count);
  solvent_number_field_set_up (self->capacity);
  water_obstacle_button_add_all (self->gallery, GTK_TYPE_BUTTON, self->appearances);
  for (guint appearance = 0; appearance < WATER_N_APPEARANCES; appearance++)
    g_signal_connect (self->appearances[appearance], "clicked", G_CALLBACK (on_appearance),
                      (gpointer) water_obstacle_appearance_to_string (appearance));
  SOLVENT_WATCH (self, update);
}
