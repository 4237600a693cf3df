#include "ui/shell/storage/writer.h"

typedef struct
{
  GTask *task;
  SolventWriteFunc write;
  gpointer data;
  GError *error;
} Order;

static GThreadPool *pool;

/* The task holds a widget, so it is let go on the UI thread. */
static gboolean
conclude (gpointer data)
{
  g_autofree Order *order = data;

  if (order->error != NULL)
    g_task_return_error (order->task, order->error);
  else
    g_task_return_boolean (order->task, TRUE);
  g_object_unref (order->task);
  return G_SOURCE_REMOVE;
}

static void
carry_out (gpointer data, gpointer unused)
{
  Order *order = data;

  order->write (order->data, &order->error);
  g_idle_add_full (G_PRIORITY_DEFAULT, conclude, order, NULL);
}

void
solvent_writer_run_async (gpointer source_object,
                          SolventWriteFunc write,
                          GAsyncReadyCallback callback,
                          gpointer data)
{
  Order order = { g_task_new (source_object, NULL, callback, data), write, data };

  if (pool == NULL)
    pool = g_thread_pool_new (carry_out, NULL, 1, FALSE, NULL);
  g_thread_pool_push (pool, g_memdup2 (&order, sizeof order), NULL);
}

gboolean
solvent_writer_run_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}

void
solvent_writer_drain (void)
{
  if (pool != NULL)
    g_thread_pool_free (g_steal_pointer (&pool), FALSE, TRUE);
}
