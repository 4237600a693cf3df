/* Keeps the searches in step with a document, and holds what they have found. */
#pragma once

#include "core/water/document.h"
#include "core/water/solver/planner.h"
#include "core/water/solver/rescue.h"
#include "ui/widgets/job.h"

/* Others only read these. */
typedef struct
{
  /* From the present position; NULL until there is one. It may improve while the job runs. */
  WaterPlan *plan;
  guint serial;          /* rises whenever the plan's moves change */
  WaterSolution *better; /* a shorter solution, kept back while the user follows the plan */
  gboolean cancelled;

  WaterSolution *par; /* from the start, or NULL */
  /* For a position that is lost. */
  WaterExtraBottles extra;
  WaterLastWinnable winnable;

  SolventJob *plan_job;
  SolventJob *review_job;
  WaterDocument *subject;
  gboolean following;
  void (*changed) (gpointer owner);
  gpointer owner;
} WaterAdviser;

/* @changed is called when a search has news, and never from within the functions below. */
void water_adviser_init (WaterAdviser *self, void (*changed) (gpointer owner), gpointer owner);
void water_adviser_clear (WaterAdviser *self);

/* Starts afresh, unless @document poses the same question as before. NULL stops all. */
void water_adviser_consider (WaterAdviser *self, const WaterDocument *document);
/* While the user is part of the way through the plan, no other takes its place. */
void water_adviser_set_following (WaterAdviser *self, gboolean following);

WaterSolution *water_adviser_copy_solution (const WaterSolution *solution);

/* Proved: the present position cannot be won. */
gboolean water_adviser_is_lost (const WaterAdviser *self);
