#include "ui/crucible/model.h"

#include "core/base/undo.h"
#include "ui/widgets/settings.h"

#include <glib/gi18n.h>

#define UNDO_BYTES ((gsize) 128 << 20)

struct _CrucibleModel
{
  GObject parent_instance;

  CrucibleState state;
  CrucibleRuns preference;
  SolventUndo *history;
  SolventJob *job;
};

G_DEFINE_FINAL_TYPE (CrucibleModel, crucible_model, G_TYPE_OBJECT)

typedef enum
{
  SIGNAL_CHANGED,
  SIGNAL_REPLACED,
  SIGNAL_SOLVED,
  SIGNAL_STEPPED,
  SIGNAL_COMPARED,
  SIGNAL_EDITED,
  SIGNALS,
} Signal;

static guint signals[SIGNALS];

const CrucibleState *
crucible_model_get_state (CrucibleModel *self)
{
  return &self->state;
}

SolventJob *
crucible_model_get_job (CrucibleModel *self)
{
  return self->job;
}

CrucibleScene
crucible_model_get_scene (CrucibleModel *self)
{
  const CrucibleState *state = &self->state;
  const CrucibleDisplay *display = &state->display;
  CrucibleScene scene = { .route = state->survey->answers[0].route, .step = display->step };

  if (display->comparison != NULL)
    scene = *display->comparison;
  scene.map = state->document->map;
  scene.start = state->trip.start;
  scene.goal = state->trip.goal;
  scene.costs = state->survey->costs;
  scene.highest_cost = state->survey->highest_cost;
  scene.show_costs = display->show_costs;
  scene.show_frontier = display->show_frontier;
  scene.frontier = display->frontier;

  /* The search knows no route until it reaches the goal. */
  if (scene.show_frontier && scene.route != NULL && scene.frontier < scene.route->heat_loss)
    scene.route = NULL;
  return scene;
}

static void
announce (CrucibleModel *self, Signal signal)
{
  if (self->state.document == NULL)
    return;
  if (signal != SIGNAL_CHANGED)
    g_signal_emit (self, signals[signal], 0);
  g_signal_emit (self, signals[SIGNAL_CHANGED], 0);
}

/* Takes @survey. */
static void
set_survey (CrucibleModel *self, CrucibleSurvey *survey)
{
  CrucibleState *state = &self->state;

  if (state->survey != NULL && state->survey->answers[0].route != survey->answers[0].route)
    state->display.step = 0;
  g_clear_pointer (&state->survey, crucible_survey_free);
  state->survey = survey;
}

static CrucibleSurvey *
what_still_holds (CrucibleModel *self)
{
  return crucible_survey_new (self->state.document->map, &self->state.trip, self->state.survey);
}

static gboolean
survey_is_current (CrucibleModel *self)
{
  const CrucibleState *state = &self->state;

  return state->survey != NULL && state->survey->map == state->document->map &&
         crucible_trip_equal (&state->survey->answers[0].trip, &state->trip);
}

static gpointer
run_survey (gconstpointer input, SolventBudget *budget, GError **error)
{
  return crucible_survey_complete (input, budget, error);
}

static void
on_survey_grown (gpointer owner, gpointer survey)
{
  set_survey (owner, survey);
  announce (owner, SIGNAL_SOLVED);
}

static void
on_survey_done (gpointer owner, gpointer survey, const GError *error)
{
  CrucibleModel *self = owner;

  if (error != NULL)
    self->state.failure =
        g_strdup (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED) ? _ ("Cancelled")
                                                                            : error->message);
  on_survey_grown (self, survey != NULL ? survey : what_still_holds (self));
}

static void
on_job_progress (CrucibleModel *self)
{
  if (solvent_job_is_slow (self->job) && !survey_is_current (self))
    on_survey_grown (self, what_still_holds (self));
}

void
crucible_model_solve (CrucibleModel *self)
{
  g_clear_pointer (&self->state.failure, g_free);
  solvent_job_start (self->job, what_still_holds (self));
  announce (self, SIGNAL_SOLVED);
}

/* Brings the rest of the state in line with the document. */
static void
follow_document (CrucibleModel *self, gboolean replaced)
{
  CrucibleState *state = &self->state;

  state->trip = crucible_document_get_trip (state->document, self->preference);
  g_clear_pointer (&state->display.comparison, crucible_scene_free);
  if (replaced)
    {
      set_survey (self, what_still_holds (self));
      g_signal_emit (self, signals[SIGNAL_REPLACED], 0);
    }
  crucible_model_solve (self);
}

/* Takes @document. */
static void
set_document (CrucibleModel *self, CrucibleDocument *document, gboolean replaced)
{
  g_clear_pointer (&self->state.document, crucible_document_free);
  self->state.document = document;
  follow_document (self, replaced);
}

static gboolean
is_same_size (const CrucibleMap *a, const CrucibleMap *b)
{
  return a->width == b->width && a->height == b->height;
}

/* What @map adds to a history that holds @earlier, with which it may share rows. */
static gsize
weigh (const CrucibleMap *map, const CrucibleMap *earlier)
{
  gsize bytes = sizeof (CrucibleDocument) + map->height * sizeof *map->rows;

  for (int y = 0; y < map->height; y++)
    if (earlier == NULL || !is_same_size (map, earlier) || map->rows[y] != earlier->rows[y])
      bytes += map->width;
  return bytes;
}

void
crucible_model_load (CrucibleModel *self, CrucibleDocument *document)
{
  solvent_undo_reset (self->history, crucible_document_copy (document),
                      weigh (document->map, NULL));
  set_document (self, document, TRUE);
}

CrucibleDocument *
crucible_model_snapshot (CrucibleModel *self)
{
  CrucibleDocument *snapshot = crucible_document_copy (self->state.document);

  snapshot->follows_preference = !snapshot->has_runs;
  snapshot->has_runs = TRUE;
  snapshot->runs = self->state.trip.runs;
  return snapshot;
}

void
crucible_model_set_ends (CrucibleModel *self, CruciblePoint start, CruciblePoint goal)
{
  CrucibleDocument *document = self->state.document;

  if (crucible_point_equal (start, document->start) && crucible_point_equal (goal, document->goal))
    return;
  document->start = start;
  document->goal = goal;
  follow_document (self, FALSE);
}

void
crucible_model_paint (CrucibleModel *self, CruciblePoint from, CruciblePoint to, int loss)
{
  CrucibleDocument *document = self->state.document;
  g_autoptr (CrucibleMap) before = document->map;

  document->map = crucible_map_paint (before, from, to, loss);
  if (document->map != before)
    follow_document (self, FALSE);
}

void
crucible_model_commit (CrucibleModel *self)
{
  const CrucibleDocument *now = self->state.document, *before = solvent_undo_get (self->history);

  if (now->map == before->map && now->has_runs == before->has_runs &&
      crucible_point_equal (now->start, before->start) &&
      crucible_point_equal (now->goal, before->goal))
    return;
  solvent_undo_push (self->history, crucible_document_copy (now), weigh (now->map, before->map));
  g_signal_emit (self, signals[SIGNAL_EDITED], 0);
}

void
crucible_model_replace_map (CrucibleModel *self, CrucibleMap *map)
{
  set_document (self, crucible_document_new (map), TRUE);
  crucible_model_commit (self);
}

static void
follow_preference (CrucibleModel *self, CrucibleRuns preference)
{
  self->preference = preference;
  if (self->state.document == NULL)
    return;
  self->state.document->has_runs = FALSE;
  follow_document (self, FALSE);
  crucible_model_commit (self);
}

static void
on_settings_changed (CrucibleModel *self)
{
  CrucibleRuns runs;

  solvent_settings_get_runs (&runs.min, &runs.max);
  if (!crucible_runs_equal (runs, self->preference))
    follow_preference (self, runs);
}

void
crucible_model_choose_runs (CrucibleModel *self, CrucibleRuns runs)
{
  follow_preference (self, runs);
  solvent_settings_set_runs (runs.min, runs.max);
}

static void
travel (CrucibleModel *self, const CrucibleDocument *to)
{
  set_document (self, crucible_document_copy (to),
                !is_same_size (to->map, self->state.document->map));
  g_signal_emit (self, signals[SIGNAL_EDITED], 0);
}

void
crucible_model_undo (CrucibleModel *self)
{
  crucible_model_commit (self);
  travel (self, solvent_undo_back (self->history));
}

void
crucible_model_redo (CrucibleModel *self)
{
  travel (self, solvent_undo_forward (self->history));
}

gboolean
crucible_model_can_undo (CrucibleModel *self)
{
  return solvent_undo_can_go_back (self->history);
}

gboolean
crucible_model_can_redo (CrucibleModel *self)
{
  return solvent_undo_can_go_forward (self->history);
}

void
crucible_model_set_step (CrucibleModel *self, guint step)
{
  const CrucibleRoute *route = self->state.survey->answers[0].route;

  self->state.display.step = route != NULL ? MIN (step, route->moves) : 0;
  announce (self, SIGNAL_STEPPED);
}

void
crucible_model_set_show_costs (CrucibleModel *self, gboolean show)
{
  self->state.display.show_costs = show;
  announce (self, SIGNAL_CHANGED);
}

void
crucible_model_set_frontier (CrucibleModel *self, gboolean show, guint32 cost)
{
  self->state.display.show_frontier = show;
  self->state.display.frontier = cost;
  announce (self, SIGNAL_CHANGED);
}

void
crucible_model_set_comparison (CrucibleModel *self, const CrucibleScene *comparison)
{
  CrucibleDisplay *display = &self->state.display;

  g_clear_pointer (&display->comparison, crucible_scene_free);
  display->comparison = comparison != NULL ? crucible_scene_copy (comparison) : NULL;
  announce (self, SIGNAL_COMPARED);
}

static void
crucible_model_dispose (GObject *object)
{
  CrucibleModel *self = CRUCIBLE_MODEL (object);

  g_clear_object (&self->job);
  g_clear_pointer (&self->history, solvent_undo_free);
  g_clear_pointer (&self->state.document, crucible_document_free);
  g_clear_pointer (&self->state.survey, crucible_survey_free);
  g_clear_pointer (&self->state.display.comparison, crucible_scene_free);
  g_clear_pointer (&self->state.failure, g_free);
  G_OBJECT_CLASS (crucible_model_parent_class)->dispose (object);
}

static void
crucible_model_class_init (CrucibleModelClass *klass)
{
  static const char *const names[SIGNALS] = { "changed", "replaced", "solved",
                                              "stepped", "compared", "edited" };

  G_OBJECT_CLASS (klass)->dispose = crucible_model_dispose;
  for (int i = 0; i < SIGNALS; i++)
    signals[i] = g_signal_new (names[i], CRUCIBLE_TYPE_MODEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 0);
}

static void
crucible_model_init (CrucibleModel *self)
{
  static const SolventWork work = {
    .run = run_survey,
    .done = on_survey_done,
    .interim = on_survey_grown,
    .free_input = (GDestroyNotify) crucible_survey_free,
    .free_result = (GDestroyNotify) crucible_survey_free,
  };

  self->history = solvent_undo_new ((GDestroyNotify) crucible_document_free, UNDO_BYTES);
  self->job = solvent_job_new (&work, self);
  g_signal_connect_object (self->job, "progress", G_CALLBACK (on_job_progress), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (solvent_settings_get (), "changed", G_CALLBACK (on_settings_changed),
                           self, G_CONNECT_SWAPPED);
  on_settings_changed (self);
}
