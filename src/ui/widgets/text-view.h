/* A GtkTextView that is never drawn before its text is laid out. */
#pragma once

#include <gtk/gtk.h>

#define SOLVENT_TYPE_TEXT_VIEW (solvent_text_view_get_type ())
G_DECLARE_FINAL_TYPE (SolventTextView, solvent_text_view, SOLVENT, TEXT_VIEW, GtkTextView)
