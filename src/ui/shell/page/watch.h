/* Connects a widget to the model of the page that it is in.
 *
 * Call these in the widget's init. They take effect when it is first put in a window, which for the
 * widgets of a page's template is before the page has a document. Of two widgets that hear of a
 * change, the inner one hears first. */
#pragma once

#include "ui/shell/page/model.h"
#include "ui/widgets/job-bar.h"

/* Points @state at the model's state, which then lasts as long as @widget. Calls @watcher, which
 * may be NULL, after every change. */
void solvent_watch (GtkWidget *widget, gconstpointer *state, SolventWatcher watcher);

/* The same, for a widget @self that has a member named "state". */
#define SOLVENT_WATCH(self, watcher)                                                               \
  solvent_watch (GTK_WIDGET (self), (gconstpointer *) &(self)->state, SOLVENT_WATCHER (watcher))

/* Shows the progress of the model's job number @job on @bar. @title must outlive the bar. */
void solvent_watch_job (SolventJobBar *bar, guint job, const char *title);
