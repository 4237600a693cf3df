#include "ui/widgets/number-field.h"

static int
on_input (GtkSpinButton *field, double *value)
{
  g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (GTK_EDITABLE (field))));
  double least, most;
  gint64 number;

  gtk_spin_button_get_range (field, &least, &most);
  *value = g_ascii_string_to_signed (text, 10, (gint64) least, (gint64) most, &number, NULL)
               ? (double) number
               : gtk_spin_button_get_value (field);
  return TRUE;
}

/* A popover keeps the keyboard until it closes. */
static gboolean
hand_back (gpointer field)
{
  if (gtk_widget_get_ancestor (field, GTK_TYPE_POPOVER) == NULL)
    gtk_widget_activate_action (field, "page.focus", NULL);
  return G_SOURCE_REMOVE;
}

/* GTK takes the focus for the text as it handles the press, whatever "focus-on-click" says. */
static gboolean
on_button_event (GtkWidget *field, GdkEvent *event)
{
  GdkEventType type = gdk_event_get_event_type (event);

  if (type == GDK_BUTTON_PRESS || type == GDK_TOUCH_BEGIN)
    g_idle_add_full (G_PRIORITY_HIGH, hand_back, g_object_ref (field), g_object_unref);
  return GDK_EVENT_PROPAGATE;
}

static void
on_enter (GtkSpinButton *field)
{
  gtk_spin_button_update (field);
  hand_back (field);
}

void
solvent_number_field_set_up (GtkSpinButton *field)
{
  g_signal_connect (field, "input", G_CALLBACK (on_input), NULL);
  g_signal_connect_swapped (gtk_editable_get_delegate (GTK_EDITABLE (field)), "activate",
                            G_CALLBACK (on_enter), field);

  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (field)); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (GTK_IS_BUTTON (child))
      {
        GtkEventController *events = gtk_event_controller_legacy_new ();

        gtk_event_controller_set_propagation_phase (events, GTK_PHASE_CAPTURE);
        g_signal_connect_swapped (events, "event", G_CALLBACK (on_button_event), field);
        gtk_widget_add_controller (child, events);
      }
}
