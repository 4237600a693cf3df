#include "ui/shell/page/watch.h"

#include "ui/shell/page/page.h"

/* What to connect once the page is known: a job if there is a title, or else the state. */
typedef struct
{
  gconstpointer *state;
  SolventWatcher watcher;
  guint job;
  const char *title;
} Request;

static void
on_rooted (GtkWidget *widget, GParamSpec *spec, Request *request)
{
  GtkWidget *page = gtk_widget_get_ancestor (widget, SOLVENT_TYPE_PAGE);
  SolventModel *model;

  g_return_if_fail (page != NULL);
  model = solvent_page_get_model (SOLVENT_PAGE (page));
  if (request->title != NULL)
    solvent_job_bar_watch (SOLVENT_JOB_BAR (widget), solvent_model_get_job (model, request->job),
                           request->title);
  else
    {
      *request->state = solvent_model_get_state (model);
      solvent_model_watch (model, request->watcher, widget);
    }
  g_signal_handlers_disconnect_by_data (widget, request);
}

static void
free_request (gpointer request, GClosure *closure)
{
  g_free (request);
}

static void
connect_when_rooted (gpointer widget, Request request)
{
  g_signal_connect_data (widget, "notify::root", G_CALLBACK (on_rooted),
                         g_memdup2 (&request, sizeof request), free_request, 0);
}

void
solvent_watch (GtkWidget *widget, gconstpointer *state, SolventWatcher watcher)
{
  connect_when_rooted (widget, (Request){ .state = state, .watcher = watcher });
}

void
solvent_watch_job (SolventJobBar *bar, guint job, const char *title)
{
  connect_when_rooted (bar, (Request){ .job = job, .title = title });
}
