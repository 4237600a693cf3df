#include "ui/shell/page/model.h"

typedef struct
{
  const SolventStateVtable *vtable;
  gpointer state;
  GPtrArray *jobs; /* NULL once disposed */
  SolventChanges unannounced;
  gboolean announcing;
} SolventModelPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (SolventModel, solvent_model, G_TYPE_OBJECT)

static guint changed_signal;

static SolventModelPrivate *
private_of (SolventModel *self)
{
  return solvent_model_get_instance_private (self);
}

void
solvent_model_set_state (SolventModel *self, const SolventStateVtable *vtable, gpointer state)
{
  private_of (self)->vtable = vtable;
  private_of (self)->state = state;
}

gpointer
solvent_model_get_state (SolventModel *self)
{
  return private_of (self)->state;
}

void
solvent_model_announce (SolventModel *self, SolventChanges changes)
{
  SolventModelPrivate *priv = private_of (self);

  priv->unannounced |= changes;
  if (priv->announcing || priv->jobs == NULL)
    return;

  priv->announcing = TRUE;
  while (priv->unannounced != SOLVENT_UNCHANGED)
    {
      changes = priv->unannounced;
      priv->unannounced = SOLVENT_UNCHANGED;
      SOLVENT_MODEL_GET_CLASS (self)->follow (self, changes);
      g_signal_emit (self, changed_signal, 0, changes);
    }
  priv->announcing = FALSE;
}

void
solvent_model_watch (SolventModel *self, SolventWatcher watcher, gpointer widget)
{
  g_object_set_data_full (widget, "solvent-model", g_object_ref (self), g_object_unref);
  if (watcher != NULL)
    g_signal_connect_object (self, "changed", G_CALLBACK (watcher), widget, G_CONNECT_SWAPPED);
}

SolventJob *
solvent_model_add_job (SolventModel *self, const SolventWork *work)
{
  SolventModelPrivate *priv = private_of (self);
  SolventJob *job = solvent_job_new (work, self);

  g_ptr_array_add (priv->jobs, job);
  return job;
}

SolventJob *
solvent_model_get_job (SolventModel *self, guint number)
{
  return g_ptr_array_index (private_of (self)->jobs, number);
}

/* Loading and undoing must not make an undo step, even if the state reports them as edits. */
static void
announce_without_edit (SolventModel *self, SolventChanges changes)
{
  solvent_model_announce (self, (changes & ~(SOLVENT_CHANGED_WORK | SOLVENT_CHANGED_FURTHER)) |
                                    SOLVENT_CHANGED_PLACE | SOLVENT_CHANGED_VIEW);
}

void
solvent_model_load (SolventModel *self, gpointer content, gboolean has_file)
{
  SolventModelPrivate *priv = private_of (self);

  for (guint i = 0; priv->jobs != NULL && i < priv->jobs->len; i++)
    solvent_job_abandon (priv->jobs->pdata[i]);
  announce_without_edit (self, priv->vtable->load (priv->state, content, has_file) |
                                   SOLVENT_CHANGED_DOCUMENT);
}

void
solvent_model_revert (SolventModel *self, gpointer content)
{
  SolventModelPrivate *priv = private_of (self);

  announce_without_edit (self, priv->vtable->revert (priv->state, content));
}

gpointer
solvent_model_snapshot (SolventModel *self)
{
  return private_of (self)->vtable->snapshot (private_of (self)->state);
}

static void
solvent_model_dispose (GObject *object)
{
  SolventModelPrivate *priv = private_of (SOLVENT_MODEL (object));

  g_clear_pointer (&priv->jobs, g_ptr_array_unref);
  G_OBJECT_CLASS (solvent_model_parent_class)->dispose (object);
}

static void
solvent_model_finalize (GObject *object)
{
  SolventModelPrivate *priv = private_of (SOLVENT_MODEL (object));

  priv->vtable->free (priv->state);
  G_OBJECT_CLASS (solvent_model_parent_class)->finalize (object);
}

static void
solvent_model_class_init (SolventModelClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = solvent_model_dispose;
  G_OBJECT_CLASS (klass)->finalize = solvent_model_finalize;
  changed_signal = g_signal_new ("changed", SOLVENT_TYPE_MODEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void
solvent_model_init (SolventModel *self)
{
  SolventModelPrivate *priv = private_of (self);

  priv->jobs = g_ptr_array_new_with_free_func (g_object_unref);
}
