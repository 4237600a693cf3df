/* Solvent's keys are named by Latin letters and by digits. This finds them on any layout. */
#pragma once

#include <gtk/gtk.h>

/* The keyval that the event in @controller stands for. That is the event's own, except that a key
 * of another script stands for its Latin letter, and a key that needs Shift for its digit, as on
 * AZERTY, stands for the digit without. */
guint solvent_keyboard_get_key (GtkEventControllerKey *controller);

/* As gtk_widget_add_controller(), but the @shortcuts answer to those keys too. */
void solvent_keyboard_add_shortcuts (GtkWidget *widget, GtkEventController *shortcuts);
