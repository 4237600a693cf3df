/* A page's model: it owns the page's state, which lives in core, and the jobs that work on it.
 *
 * Whoever gives the state a command hands what that returns to solvent_model_announce(). The model
 * then brings its jobs in line, and emits its one signal, "changed".
 *
 * The page disposes of its model as it goes, which ends the jobs and the signal. The state stays
 * until the last widget that holds the model is freed. */
#pragma once

#include "core/base/state-vtable.h"
#include "ui/widgets/job.h"

#define SOLVENT_TYPE_MODEL (solvent_model_get_type ())
G_DECLARE_DERIVABLE_TYPE (SolventModel, solvent_model, SOLVENT, MODEL, GObject)

struct _SolventModelClass
{
  GObjectClass parent_class;

  /* Starts and stops jobs after @changes, before any widget hears of them. */
  void (*follow) (SolventModel *self, SolventChanges changes);
};

/* For a subclass's init. Takes @state. */
void solvent_model_set_state (SolventModel *self, const SolventStateVtable *vtable, gpointer state);
/* It is the same for as long as the model lives. */
gpointer solvent_model_get_state (SolventModel *self);

/* Does nothing for SOLVENT_UNCHANGED. Changes made by a watcher are announced once every watcher
 * has heard of the present ones. */
void solvent_model_announce (SolventModel *self, SolventChanges changes);

/* Keeps the state alive for as long as @widget, which GTK may free long after its page: the widget
 * with the focus goes only with the window. Calls @watcher, which may be NULL, after every change.
 * A widget inside a page uses watch.h, which finds the model. */
typedef void (*SolventWatcher) (GObject *widget, SolventChanges changes);
void solvent_model_watch (SolventModel *self, SolventWatcher watcher, gpointer widget);
#define SOLVENT_WATCHER(function) ((SolventWatcher) G_CALLBACK (function))

/* The model owns its jobs, and is what their callbacks get. Loading another document abandons them.
 * They are numbered from 0, in the order in which they were added. */
SolventJob *solvent_model_add_job (SolventModel *self, const SolventWork *work);
SolventJob *solvent_model_get_job (SolventModel *self, guint number);

/* For the page. These call the state's vtable, and announce what it changed. */
void solvent_model_load (SolventModel *self, gpointer content, gboolean has_file);
void solvent_model_revert (SolventModel *self, gpointer content);
gpointer solvent_model_snapshot (SolventModel *self);
