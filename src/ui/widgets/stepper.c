#include "ui/widgets/stepper.h"

#include <glib/gi18n.h>
#include <math.h>

#define SHORTEST_INTERVAL 16.0 /* milliseconds: there is no point in outrunning the screen */

struct _SolventStepper
{
  AdwBin parent_instance;

  GtkAdjustment *adjustment;
  GtkWidget *play;
  GtkWidget *slider;

  guint position, last;
  double rate;
  guint play_source;
  gint64 play_started;
  guint play_origin;
};

G_DEFINE_FINAL_TYPE (SolventStepper, solvent_stepper, ADW_TYPE_BIN)

static guint moved_signal;

void
solvent_stepper_update_play_button (GtkWidget *button, gboolean playing)
{
  const char *name = playing ? _ ("Pause") : C_ ("playback", "Play");

  if (g_strcmp0 (gtk_widget_get_tooltip_text (button), name) == 0)
    return;
  gtk_button_set_icon_name (GTK_BUTTON (button), playing ? "media-playback-pause-symbolic"
                                                         : "media-playback-start-symbolic");
  gtk_widget_set_tooltip_text (button, name);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

static void
update_controls (SolventStepper *self)
{
  g_autofree char *count = g_strdup_printf (_ ("Step %u of %u"), self->position, self->last);

  gtk_adjustment_configure (self->adjustment, self->position, 0, self->last, 1,
                            MAX (self->last / 10, 1), 0);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->slider), GTK_ACCESSIBLE_PROPERTY_VALUE_TEXT,
                                  count, -1);
  solvent_stepper_update_play_button (self->play, self->play_source != 0);
  gtk_widget_set_sensitive (adw_bin_get_child (ADW_BIN (self)), self->last > 0);
}

static void
stop (SolventStepper *self)
{
  g_clear_handle_id (&self->play_source, g_source_remove);
}

static void
move_to (SolventStepper *self, gint64 position)
{
  guint before = self->position;

  self->position = CLAMP (position, 0, (gint64) self->last);
  update_controls (self);
  if (self->position != before)
    g_signal_emit (self, moved_signal, 0);
}

void
solvent_stepper_reset (SolventStepper *self, guint position, guint last)
{
  stop (self);
  self->last = last;
  self->position = MIN (position, last);
  update_controls (self);
}

void
solvent_stepper_hide_slider (SolventStepper *self)
{
  gtk_widget_set_visible (self->slider, FALSE);
}

guint
solvent_stepper_get_position (SolventStepper *self)
{
  return self->position;
}

static void
stop_at (SolventStepper *self, gint64 position)
{
  stop (self);
  move_to (self, position);
}

static gboolean
advance (gpointer data)
{
  SolventStepper *self = data;
  double seconds = (double) (g_get_monotonic_time () - self->play_started) / G_USEC_PER_SEC;
  gint64 position = self->play_origin + llround (seconds * self->rate);

  if (position >= self->last)
    stop (self);
  move_to (self, position);
  return G_SOURCE_CONTINUE;
}

static void
play_from (SolventStepper *self, guint position)
{
  stop (self);
  self->play_origin = position;
  self->play_started = g_get_monotonic_time ();
  if (position < self->last)
    self->play_source = g_timeout_add (fmax (1000 / self->rate, SHORTEST_INTERVAL), advance, self);
  move_to (self, position);
}

void
solvent_stepper_set_rate (SolventStepper *self, double steps_per_second)
{
  self->rate = steps_per_second;
  if (self->play_source != 0)
    play_from (self, self->position);
}

void
solvent_stepper_toggle_play (SolventStepper *self)
{
  if (self->play_source != 0)
    stop_at (self, self->position);
  else
    play_from (self, self->position < self->last ? self->position + 1 : 0);
}

static void
on_slid (SolventStepper *self)
{
  gint64 position = llround (gtk_adjustment_get_value (self->adjustment));

  if (position != self->position)
    stop_at (self, position);
}

static void
on_back (SolventStepper *self)
{
  stop_at (self, (gint64) self->position - 1);
}

static void
on_forward (SolventStepper *self)
{
  stop_at (self, (gint64) self->position + 1);
}

static gboolean
on_space (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  solvent_stepper_toggle_play (SOLVENT_STEPPER (widget));
  return TRUE;
}

static void
solvent_stepper_unmap (GtkWidget *widget)
{
  stop_at (SOLVENT_STEPPER (widget), SOLVENT_STEPPER (widget)->position);
  GTK_WIDGET_CLASS (solvent_stepper_parent_class)->unmap (widget);
}

static void
solvent_stepper_dispose (GObject *object)
{
  stop (SOLVENT_STEPPER (object));
  G_OBJECT_CLASS (solvent_stepper_parent_class)->dispose (object);
}

static void
solvent_stepper_class_init (SolventStepperClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = solvent_stepper_dispose;
  widget_class->unmap = solvent_stepper_unmap;
  /* Space must still work after a click on the slider has taken the focus from the board. */
  gtk_widget_class_add_binding (widget_class, GDK_KEY_space, 0, on_space, NULL);
  moved_signal = g_signal_new ("moved", SOLVENT_TYPE_STEPPER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class, SOLVENT_RESOURCES "/stepper.ui");
  gtk_widget_class_bind_template_child (widget_class, SolventStepper, adjustment);
  gtk_widget_class_bind_template_child (widget_class, SolventStepper, play);
  gtk_widget_class_bind_template_child (widget_class, SolventStepper, slider);
  gtk_widget_class_bind_template_callback (widget_class, on_back);
  gtk_widget_class_bind_template_callback (widget_class, on_forward);
  gtk_widget_class_bind_template_callback (widget_class, on_slid);
  gtk_widget_class_bind_template_callback (widget_class, solvent_stepper_toggle_play);
}

static void
solvent_stepper_init (SolventStepper *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->rate = 1;
  update_controls (self);
}
