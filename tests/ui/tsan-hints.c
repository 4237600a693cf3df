/* Preloaded under ThreadSanitizer, to tell it of the orderings that GLib guarantees. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <gio/gio.h>

void __tsan_acquire (void *address) __attribute__ ((weak));
void __tsan_release (void *address) __attribute__ ((weak));

#define REAL(function) ((__typeof__ (function) *) dlsym (RTLD_NEXT, #function))

static void
acquire (void *address)
{
  if (__tsan_acquire != NULL)
    __tsan_acquire (address);
}

static void
release (void *address)
{
  if (__tsan_release != NULL)
    __tsan_release (address);
}

void
g_mutex_lock (GMutex *mutex)
{
  REAL (g_mutex_lock) (mutex);
  acquire (mutex);
}

void
g_mutex_unlock (GMutex *mutex)
{
  release (mutex);
  REAL (g_mutex_unlock) (mutex);
}

void
g_cond_wait (GCond *cond, GMutex *mutex)
{
  release (mutex);
  REAL (g_cond_wait) (cond, mutex);
  acquire (mutex);
}

typedef struct
{
  GFunc func;
  gpointer user_data;
} Worker;

static void
work (gpointer item, gpointer data)
{
  Worker *worker = data;

  acquire (item);
  worker->func (item, worker->user_data);
}

/* GTask's threads are a pool's too. */
GThreadPool *
g_thread_pool_new (
    GFunc func, gpointer user_data, gint max_threads, gboolean exclusive, GError **error)
{
  Worker worker = { func, user_data };

  return REAL (g_thread_pool_new) (work, g_memdup2 (&worker, sizeof worker), max_threads, exclusive,
                                   error);
}

gboolean
g_thread_pool_push (GThreadPool *pool, gpointer data, GError **error)
{
  release (data);
  return REAL (g_thread_pool_push) (pool, data, error);
}

void
g_task_return_pointer (GTask *task, gpointer result, GDestroyNotify result_destroy)
{
  release (task);
  REAL (g_task_return_pointer) (task, result, result_destroy);
}

void
g_task_return_error (GTask *task, GError *error)
{
  release (task);
  REAL (g_task_return_error) (task, error);
}

gpointer
g_task_propagate_pointer (GTask *task, GError **error)
{
  acquire (task);
  return REAL (g_task_propagate_pointer) (task, error);
}

typedef struct
{
  GSourceFunc func;
  gpointer data;
  GDestroyNotify notify;
} Idle;

static gboolean
run_idle (gpointer data)
{
  Idle *idle = data;

  acquire (idle);
  return idle->func (idle->data);
}

static void
free_idle (gpointer data)
{
  g_autofree Idle *idle = data;

  if (idle->notify != NULL)
    idle->notify (idle->data);
}

guint
g_idle_add_full (gint priority, GSourceFunc function, gpointer data, GDestroyNotify notify)
{
  Idle *idle = g_memdup2 (&(Idle){ function, data, notify }, sizeof *idle);

  release (idle);
  return REAL (g_idle_add_full) (priority, run_idle, idle, free_idle);
}
