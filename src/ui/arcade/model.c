#include "ui/arcade/model.h"

#include <glib/gi18n.h>

struct _ArcadeModel
{
  SolventModel parent_instance;

  GtkWidget *page;
  guint tick;
  gint64 tick_time;
};

G_DEFINE_FINAL_TYPE (ArcadeModel, arcade_model, SOLVENT_TYPE_MODEL)

static gpointer
solve (gconstpointer program, SolventBudget *budget, GError **error)
{
  return arcade_answers_find (program, ARCADE_ANSWERS_ALL, budget);
}

static void
on_solved (gpointer owner, gpointer result, const GError *error)
{
  ArcadeAnswers *answers = result != NULL ? result : arcade_answers_new_cancelled ();

  solvent_model_announce (owner,
                          arcade_state_set_answers (solvent_model_get_state (owner), answers));
}

static void
follow_with_solver (SolventModel *self, const ArcadeState *state)
{
  SolventJob *job = solvent_model_get_job (self, ARCADE_JOB_SOLVE);
  IntcodeProgram *program = arcade_state_get_timeline (state)->document->program;
  gboolean wanted = arcade_state_needs_answers (state);

  if (wanted && !solvent_job_is_running (job))
    solvent_job_start (job, intcode_program_ref (program));
  else if (!wanted && solvent_job_is_running (job))
    solvent_job_abandon (job);
}

typedef struct
{
  ArcadeSearchBack search_back;
  ArcadeDocument *document;
} SearchBackInput;

static void
search_back_input_free (gpointer input)
{
  arcade_document_free (((SearchBackInput *) input)->document);
  g_free (input);
}

static gpointer
run_search_back (gconstpointer data, SolventBudget *budget, GError **error)
{
  const SearchBackInput *input = data;
  ArcadeSearchBack search_back = input->search_back;

  return arcade_search_back_run (&search_back, input->document, budget, error)
             ? g_memdup2 (&search_back, sizeof search_back)
             : NULL;
}

static void
on_searched_back (gpointer owner, gpointer result, const GError *error)
{
  ArcadeState *state = solvent_model_get_state (owner);
  g_autofree ArcadeSearchBack *found = result;

  solvent_model_announce (owner, found != NULL ? arcade_state_end_search_back (state, found)
                                               : arcade_state_drop_search_back (state));
}

static void
follow_with_search_back (SolventModel *self, const ArcadeState *state)
{
  SolventJob *job = solvent_model_get_job (self, ARCADE_JOB_SEARCH_BACK);
  const ArcadeSearchBack *search_back = arcade_state_get_search_back (state);

  if (search_back != NULL && search_back->outcome == ARCADE_SEARCH_BACK_UNDER_WAY)
    solvent_job_start (job,
                       g_memdup2 (&(SearchBackInput){ *search_back, arcade_state_snapshot (state) },
                                  sizeof (SearchBackInput)));
  else
    solvent_job_abandon (job);
}

static gpointer
run_question (gconstpointer question, SolventBudget *budget, GError **error)
{
  return solvent_question_answer (question, budget, error);
}

static void
on_replied (gpointer owner, gpointer reply, const GError *error)
{
  ArcadeState *state = solvent_model_get_state (owner);

  if (reply == NULL)
    reply = solvent_question_fail (arcade_state_get_question (state),
                                   g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED)
                                       ? _ ("Cancelled")
                                       : error->message);
  solvent_model_announce (owner, arcade_state_take_reply (state, reply));
}

static void
follow_with_question (SolventModel *self, const ArcadeState *state)
{
  SolventJob *job = solvent_model_get_job (self, ARCADE_JOB_QUESTION);
  SolventQuestion *question = arcade_state_get_question (state);

  if (question != NULL && question->findings == NULL)
    solvent_job_start (job, solvent_question_ref (question));
  else
    solvent_job_abandon (job);
}

static gboolean
on_tick (GtkWidget *page, GdkFrameClock *clock, gpointer data)
{
  ArcadeModel *self = data;
  gint64 now = gdk_frame_clock_get_frame_time (clock);
  double seconds = (double) MAX (now - self->tick_time, 0) / G_USEC_PER_SEC;

  self->tick_time = now;
  solvent_model_announce (data, arcade_state_tick (solvent_model_get_state (data), seconds));
  return G_SOURCE_CONTINUE;
}

static void
stop_clock (ArcadeModel *self)
{
  if (self->tick != 0)
    gtk_widget_remove_tick_callback (self->page, self->tick);
  self->tick = 0;
}

static void
follow_with_clock (ArcadeModel *self)
{
  if (!arcade_state_is_active (solvent_model_get_state (SOLVENT_MODEL (self))) ||
      !gtk_widget_get_mapped (self->page))
    stop_clock (self);
  else if (self->tick == 0)
    {
      self->tick_time = g_get_monotonic_time ();
      self->tick = gtk_widget_add_tick_callback (self->page, on_tick, self, NULL);
    }
}

/* A hidden game must not play on. A seek keeps its goal, and goes on when the page is back. */
static void
on_page_hidden (ArcadeModel *self)
{
  ArcadeState *state = solvent_model_get_state (SOLVENT_MODEL (self));

  stop_clock (self);
  if (arcade_state_get_motion (state) != ARCADE_PAUSED)
    solvent_model_announce (SOLVENT_MODEL (self), arcade_state_pause (state));
}

SolventModel *
arcade_model_new (GtkWidget *page)
{
  ArcadeModel *self = g_object_new (ARCADE_TYPE_MODEL, NULL);

  self->page = page;
  g_signal_connect_object (page, "map", G_CALLBACK (follow_with_clock), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (page, "unmap", G_CALLBACK (on_page_hidden), self, G_CONNECT_SWAPPED);
  return SOLVENT_MODEL (self);
}

static void
follow (SolventModel *model, SolventChanges changes)
{
  const ArcadeState *state = solvent_model_get_state (model);

  follow_with_solver (model, state);
  follow_with_clock (ARCADE_MODEL (model));
  if (changes & ARCADE_CHANGED_SEARCH_BACK)
    follow_with_search_back (model, state);
  if (changes & ARCADE_CHANGED_QUESTION)
    follow_with_question (model, state);
}

/* The model may outlive its page, but the clock must not. */
static void
arcade_model_dispose (GObject *object)
{
  stop_clock (ARCADE_MODEL (object));
  G_OBJECT_CLASS (arcade_model_parent_class)->dispose (object);
}

static void
arcade_model_class_init (ArcadeModelClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = arcade_model_dispose;
  SOLVENT_MODEL_CLASS (klass)->follow = follow;
}

static void
arcade_model_init (ArcadeModel *self)
{
  static const SolventWork solving = {
    .run = solve,
    .done = on_solved,
    .free_input = (GDestroyNotify) intcode_program_unref,
    .free_result = (GDestroyNotify) arcade_answers_free,
  };
  static const SolventWork searching_back = {
    .run = run_search_back,
    .done = on_searched_back,
    .free_input = search_back_input_free,
    .free_result = g_free,
  };
  static const SolventWork answering = {
    .run = run_question,
    .done = on_replied,
    .free_input = (GDestroyNotify) solvent_question_unref,
    .free_result = (GDestroyNotify) solvent_question_unref,
    .may_hang = TRUE,
  };

  solvent_model_set_state (SOLVENT_MODEL (self), &arcade_state_vtable, arcade_state_new ());
  /* In the order of ARCADE_JOB_*. */
  solvent_model_add_job (SOLVENT_MODEL (self), &solving);
  solvent_model_add_job (SOLVENT_MODEL (self), &searching_back);
  solvent_model_add_job (SOLVENT_MODEL (self), &answering);
}
