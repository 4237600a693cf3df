/* A page's model: it owns the page's state, which lives in core, and the jobs that work on it.
 *
 * Whoever gives the state a command hands what that returns to solvent_model_announce(). The model
 * then brings its jobs in line, and emits its one signal, "changed".
 *
 * The page disposes of its model as it goes, which ends the jobs and the signal. The state stays
 * until the last widget that holds the model is freed. */
#pragma once

#include "core/base/changes.h"
#include "ui/widgets/job.h"

#define SOLVENT_TYPE_MODEL (solvent_model_get_type ())
G_DECLARE_DERIVABLE_TYPE (SolventModel, solvent_model, SOLVENT, MODEL, GObject)

struct _SolventModelClass
{
  GObjectClass parent_class;

  /* The state, for the page's actions. It is the same for as long as the model lives. */
  gpointer (*get_state) (SolventModel *self);
  /* Takes @content as another document. @has_file tells whether Save has a file to write it to. */
  SolventChanges (*load) (SolventModel *self, gpointer content, gboolean has_file);
  /* Takes @content as another version of the same document, for Undo and Redo. */
  SolventChanges (*revert) (SolventModel *self, gpointer content);
  /* New content with all of the present work. It is asked for after every change that is saved, so
   * share what is large. */
  gpointer (*snapshot) (SolventModel *self);
  /* Starts and stops jobs after @changes, before any widget hears of them. */
  void (*follow) (SolventModel *self, SolventChanges changes);
};

/* Does nothing for SOLVENT_UNCHANGED. Changes made by a watcher are announced once every watcher
 * has heard of the present ones. */
void solvent_model_announce (SolventModel *self, SolventChanges changes);

/* Keeps the state alive for as long as @widget, so that it may keep a pointer to it. GTK can free a
 * widget long after its page: the one with the focus goes only with the window. */
void solvent_model_hold (SolventModel *self, gpointer widget);

/* Holds the model for @widget, and calls @watcher after every change. */
typedef void (*SolventWatcher) (GObject *widget, SolventChanges changes);
void solvent_model_watch (SolventModel *self, SolventWatcher watcher, gpointer widget);
#define SOLVENT_WATCHER(function) ((SolventWatcher) G_CALLBACK (function))

/* A job whose owner is the model, which keeps it. Loading another document abandons it. */
SolventJob *solvent_model_add_job (SolventModel *self, const SolventWork *work);

/* For the page. Both take @content, and announce it. */
void solvent_model_load (SolventModel *self, gpointer content, gboolean has_file);
void solvent_model_revert (SolventModel *self, gpointer content);
