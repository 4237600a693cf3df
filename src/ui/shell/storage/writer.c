#include "ui/shell/storage/writer.h"

typedef struct
{
  GTask *task;
  SolventWriteFunc write;
  gpointer data;
  GError *error;
} Request;

static GThreadPool *pool;

/* The task holds a widget, so it must be freed on the UI thread. */
static gboolean
finish (gpointer data)
{
  g_autofree Request *request = data;

  if (request->error != NULL)
    g_task_return_error (request->task, request->error);
  else
    g_task_return_boolean (request->task, TRUE);
  g_object_unref (request->task);
  return G_SOURCE_REMOVE;
}

static void
run_in_thread (gpointer data, gpointer unused)
{
  Request *request = data;

  request->write (request->data, &request->error);
  g_idle_add_full (G_PRIORITY_DEFAULT, finish, request, NULL);
}

void
solvent_writer_run_async (gpointer source_object,
                          SolventWriteFunc write,
                          GAsyncReadyCallback callback,
                          gpointer data)
{
  Request request = { g_task_new (source_object, NULL, callback, data), write, data };

  if (pool == NULL)
    pool = g_thread_pool_new (run_in_thread, NULL, 1, FALSE, NULL);
  g_thread_pool_push (pool, g_memdup2 (&request, sizeof request), NULL);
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
