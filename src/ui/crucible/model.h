/* The page's state, with its undo history and its solving. Widgets read the state, ask for changes
 * here, and redraw on the signal "changed". These signals come just before it, to say more:
 *
 *   replaced   another map altogether has taken this one's place
 *   solved     the answers, or what is said of them, have changed
 *   stepped    the user chose a step
 *   compared   there are other routes to compare
 *
 * "edited" follows each step forwards or backwards in the undo history. */
#pragma once

#include "core/crucible/document.h"
#include "core/crucible/survey.h"
#include "draw/crucible/scene.h"
#include "ui/widgets/job.h"

/* What is drawn over the map; none of it is saved. */
typedef struct
{
  guint step;
  gboolean show_costs;
  gboolean show_frontier;
  guint32 frontier;
  /* A scene with only its two routes filled in, to draw in place of the trip's route; or NULL. */
  CrucibleScene *comparison;
} CrucibleDisplay;

typedef struct
{
  CrucibleDocument *document; /* NULL until the first load */
  CrucibleTrip trip;          /* the document's, under its own limits or the preference */
  /* For a moment after an edit this is of the map before it, so that the route does not blink. */
  CrucibleSurvey *survey;
  char *failure; /* why solving stopped short, or NULL */
  CrucibleDisplay display;
} CrucibleState;

#define CRUCIBLE_TYPE_MODEL (crucible_model_get_type ())
G_DECLARE_FINAL_TYPE (CrucibleModel, crucible_model, CRUCIBLE, MODEL, GObject)

const CrucibleState *crucible_model_get_state (CrucibleModel *self);
/* It borrows from the state, so it lasts until the next change. */
CrucibleScene crucible_model_get_scene (CrucibleModel *self);
SolventJob *crucible_model_get_job (CrucibleModel *self);

/* Takes @document, and forgets the history. */
void crucible_model_load (CrucibleModel *self, CrucibleDocument *document);
/* With the limits in force written in. The caller frees it. */
CrucibleDocument *crucible_model_snapshot (CrucibleModel *self);

/* These show at once, and crucible_model_commit() makes all since the last one a step to undo. */
void crucible_model_set_ends (CrucibleModel *self, CruciblePoint start, CruciblePoint goal);
void crucible_model_paint (CrucibleModel *self, CruciblePoint from, CruciblePoint to, int loss);
void crucible_model_commit (CrucibleModel *self);

/* Takes @map. This can be undone. */
void crucible_model_replace_map (CrucibleModel *self, CrucibleMap *map);
/* Sets the preference, and has the map follow it. */
void crucible_model_choose_runs (CrucibleModel *self, CrucibleRuns runs);
/* Carries on after a failure. */
void crucible_model_solve (CrucibleModel *self);

void crucible_model_undo (CrucibleModel *self);
void crucible_model_redo (CrucibleModel *self);
gboolean crucible_model_can_undo (CrucibleModel *self);
gboolean crucible_model_can_redo (CrucibleModel *self);

void crucible_model_set_step (CrucibleModel *self, guint step);
void crucible_model_set_show_costs (CrucibleModel *self, gboolean show);
void crucible_model_set_frontier (CrucibleModel *self, gboolean show, guint32 cost);
/* Copies @comparison, which may be NULL. It goes once the map or the trip changes. */
void crucible_model_set_comparison (CrucibleModel *self, const CrucibleScene *comparison);
