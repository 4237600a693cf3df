/* The main window: the header bar, the menus and their actions, around the stack of pages. */
#pragma once

#include <adwaita.h>

#define SOLVENT_TYPE_WINDOW (solvent_window_get_type ())
G_DECLARE_FINAL_TYPE (SolventWindow, solvent_window, SOLVENT, WINDOW, AdwApplicationWindow)

/* @page_types end in G_TYPE_INVALID. The window shows itself once each has its last work back. */
SolventWindow *solvent_window_new (GtkApplication *application, const GType *page_types);

/* Raises the window, and opens @files in turn; there may be none. */
void solvent_window_open (SolventWindow *self, GFile *const *files, guint n_files);
