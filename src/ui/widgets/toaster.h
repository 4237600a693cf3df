/* Shows a toast over its child for a few seconds. A new message replaces the one that is shown. */
#pragma once

#include <adwaita.h>

#define SOLVENT_TYPE_TOASTER (solvent_toaster_get_type ())
G_DECLARE_FINAL_TYPE (SolventToaster, solvent_toaster, SOLVENT, TOASTER, AdwBin)

/* These take the toaster or any widget inside it, and plain text. */
void solvent_toaster_show (GtkWidget *widget, const char *text);
/* Puts @text on the clipboard, and says so. */
void solvent_toaster_copy (GtkWidget *widget, const char *text);
