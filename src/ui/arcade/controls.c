#include "ui/arcade/controls.h"

#include "core/arcade/page/state.h"
#include "ui/shell/page/watch.h"
#include "ui/widgets/stepper.h"

#include <math.h>

struct _ArcadeControls
{
  AdwBin parent_instance;

  GtkWidget *play;
  GtkWidget *timeline;
  GtkAdjustment *frames;
  GtkWidget *autopilot;
  GtkDropDown *speed;
  GtkStringList *speeds;
  GtkWidget *ascii;

  const ArcadeState *state;
  gboolean showing; /* the widgets are being updated, so ignore their signals */
};

G_DEFINE_FINAL_TYPE (ArcadeControls, arcade_controls, ADW_TYPE_BIN)

static void
on_changed (ArcadeControls *self, SolventChanges changes)
{
  const ArcadeState *state = self->state;
  const ArcadeTimeline *timeline = arcade_state_get_timeline (state);
  gboolean console = arcade_state_is_console (state);
  guint last;

  if (!(changes & (ARCADE_CHANGED_GAME | ARCADE_CHANGED_SETTINGS)))
    return;
  last = arcade_document_count_turns (timeline->document, ARCADE_ANY);
  self->showing = TRUE;
  solvent_stepper_update_play_button (self->play, arcade_state_is_active (state));
  gtk_adjustment_configure (
      self->frames,
      arcade_document_count_turns (timeline->document, arcade_timeline_get_frame (timeline)), 0,
      MAX (last, 1), 1, MAX (last / 20, 1), 0);
  gtk_widget_set_sensitive (self->timeline, last > 0);
  gtk_drop_down_set_selected (self->speed, arcade_state_get_speed (state));
  gtk_widget_set_visible (self->autopilot, !console);
  gtk_widget_set_visible (GTK_WIDGET (self->speed), !console);
  gtk_widget_set_visible (self->ascii, console);
  self->showing = FALSE;
}

static void
on_scrubbed (ArcadeControls *self)
{
  if (self->showing)
    return;
  gtk_widget_activate_action (
      GTK_WIDGET (self), "arcade.seek", "x",
      (gint64) arcade_document_find_turn (arcade_state_get_timeline (self->state)->document,
                                          lround (gtk_adjustment_get_value (self->frames))));
  /* After a drag, the arrow keys should move the paddle and not the slider. */
  if (gtk_widget_get_state_flags (self->timeline) & GTK_STATE_FLAG_ACTIVE)
    gtk_widget_activate_action (GTK_WIDGET (self), "page.focus", NULL);
}

static void
on_speed_chosen (ArcadeControls *self)
{
  if (self->showing)
    return;
  gtk_widget_activate_action (GTK_WIDGET (self), "arcade.speed", "i",
                              (int) gtk_drop_down_get_selected (self->speed));
  gtk_widget_activate_action (GTK_WIDGET (self), "page.focus", NULL);
}

/* Holding the button rewinds. Its action, one frame back, is only for the keyboard. The gesture is
 * on its parent, since one on the button itself would not stop the click. */
static void
on_rewind_pressed (GtkWidget *self, double x, double y, GtkGesture *gesture)
{
  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  gtk_widget_activate_action (self, "arcade.rewind", "b", TRUE);
}

static void
on_rewind_released (GtkWidget *self)
{
  gtk_widget_activate_action (self, "arcade.rewind", "b", FALSE);
}

static void
arcade_controls_class_init (ArcadeControlsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               SOLVENT_RESOURCES "/arcade/controls.ui");
  gtk_widget_class_bind_template_child (widget_class, ArcadeControls, play);
  gtk_widget_class_bind_template_child (widget_class, ArcadeControls, timeline);
  gtk_widget_class_bind_template_child (widget_class, ArcadeControls, frames);
  gtk_widget_class_bind_template_child (widget_class, ArcadeControls, autopilot);
  gtk_widget_class_bind_template_child (widget_class, ArcadeControls, speed);
  gtk_widget_class_bind_template_child (widget_class, ArcadeControls, speeds);
  gtk_widget_class_bind_template_child (widget_class, ArcadeControls, ascii);
  gtk_widget_class_bind_template_callback (widget_class, on_scrubbed);
  gtk_widget_class_bind_template_callback (widget_class, on_speed_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_rewind_pressed);
  gtk_widget_class_bind_template_callback (widget_class, on_rewind_released);
}

static void
arcade_controls_init (ArcadeControls *self)
{
  self->showing = TRUE;
  gtk_widget_init_template (GTK_WIDGET (self));
  for (ArcadeSpeed speed = ARCADE_SPEED_BY_KEY; speed <= ARCADE_SPEED_INSTANT; speed++)
    gtk_string_list_append (self->speeds, arcade_speed_get_title (speed));
  self->showing = FALSE;
  SOLVENT_WATCH (self, on_changed);
}
