#include "ui/water/adviser.h"

#include "core/water/play.h"

/* The plan may take as long as the user lets it; each question of the review gets this long. */
#define REVIEW_SECONDS 10

/* What is asked once the plan is known. */
typedef struct
{
  WaterDocument *document;
  gboolean wants_par;
  gboolean lost;
} ReviewRequest;

typedef struct
{
  WaterSolution *par;
  WaterExtraBottles extra;
  WaterLastWinnable winnable;
} Review;

static const Review blank_review = { NULL, { WATER_STATUS_LIMIT }, { WATER_STATUS_LIMIT, -1 } };

static void
review_request_free (gpointer data)
{
  water_document_free (((ReviewRequest *) data)->document);
  g_free (data);
}

static void
review_free (gpointer data)
{
  g_clear_pointer (&((Review *) data)->par, water_solution_free);
  g_free (data);
}

static gboolean
review_loss (const WaterDocument *document, Review *review, SolventBudget *budget, GError **error)
{
  g_autofree WaterLevel *line = g_new (WaterLevel, document->n_pours + 1);

  line[0] = document->level;
  for (guint i = 0; i < document->n_pours; i++)
    {
      line[i + 1] = line[i];
      water_play_apply (&line[i + 1], document->pours[i]);
    }

  solvent_budget_set_time_limit (budget, REVIEW_SECONDS);
  if (document->n_pours > 0 &&
      !water_find_last_winnable (line, document->n_pours + 1, &review->winnable, budget, error))
    return FALSE;
  solvent_budget_set_time_limit (budget, REVIEW_SECONDS);
  return water_find_extra_bottles (&line[document->n_pours], &review->extra, budget, error);
}

static gpointer
run_review (gconstpointer input, SolventBudget *budget, GError **error)
{
  const ReviewRequest *request = input;
  Review review = blank_review;

  if (request->lost && !review_loss (request->document, &review, budget, error))
    return NULL;

  solvent_budget_set_time_limit (budget, REVIEW_SECONDS);
  if (request->wants_par &&
      (review.par = water_solve_within (&request->document->level, (WaterEffort){ 0 }, budget,
                                        error)) == NULL)
    return NULL;
  return g_memdup2 (&review, sizeof review);
}

static void
on_review (gpointer owner, gpointer result, const GError *error)
{
  WaterAdviser *self = owner;
  g_autofree Review *review = result;

  if (review != NULL)
    {
      self->extra = review->extra;
      self->winnable = review->winnable;
      if (review->par != NULL)
        self->par = review->par;
    }
  self->changed (self->owner);
}

static void
start_review (WaterAdviser *self)
{
  ReviewRequest request = { NULL, self->par == NULL, water_adviser_is_lost (self) };

  if ((request.wants_par || request.lost) &&
      water_level_count (&self->subject->level, WATER_HIDDEN) == 0)
    {
      request.document = water_document_copy (self->subject);
      solvent_job_start (self->review_job, g_memdup2 (&request, sizeof request));
    }
}

static gpointer
run_plan (gconstpointer input, SolventBudget *budget, GError **error)
{
  const WaterDocument *document = input;
  WaterLevel position;

  water_play_get_position (document, &position);
  return water_plan (&document->level, &position, budget, error);
}

WaterSolution *
water_adviser_copy_solution (const WaterSolution *solution)
{
  return g_memdup2 (solution, sizeof *solution + solution->n_moves * sizeof (WaterMove));
}

/* Takes @plan. */
static void
adopt (WaterAdviser *self, WaterPlan *plan)
{
  WaterSolution *found = plan->solution;

  g_clear_pointer (&self->better, water_solution_free);
  if (self->subject->n_pours == 0 && found->status != WATER_STATUS_REVEAL)
    {
      g_clear_pointer (&self->par, water_solution_free);
      self->par = water_adviser_copy_solution (found);
    }

  if (self->following && self->plan != NULL && found->status == WATER_STATUS_SOLVED)
    {
      WaterSolution *followed = self->plan->solution;

      followed->lower_bound = found->lower_bound;
      followed->shortest = followed->n_moves == found->lower_bound;
      if (found->n_moves < followed->n_moves)
        self->better = found;
      else
        water_solution_free (found);
      g_free (plan);
      return;
    }

  g_clear_pointer (&self->plan, water_plan_free);
  self->plan = plan;
  self->serial++;
}

static void
on_offer (gpointer owner, gpointer solution)
{
  WaterAdviser *self = owner;

  adopt (self, g_memdup2 (&(WaterPlan){ .solution = solution }, sizeof (WaterPlan)));
  self->changed (self->owner);
}

static void
on_plan (gpointer owner, gpointer plan, const GError *error)
{
  WaterAdviser *self = owner;

  self->cancelled = plan == NULL;
  if (plan != NULL)
    {
      adopt (self, plan);
      start_review (self);
    }
  self->changed (self->owner);
}

void
water_adviser_init (WaterAdviser *self, void (*changed) (gpointer owner), gpointer owner)
{
  static const SolventWork planning = { run_plan, on_plan, on_offer,
                                        (GDestroyNotify) water_document_free,
                                        (GDestroyNotify) water_plan_free };
  static const SolventWork reviewing = { run_review, on_review, NULL, review_request_free,
                                         review_free };

  *self = (WaterAdviser){
    .extra = blank_review.extra,
    .winnable = blank_review.winnable,
    .plan_job = solvent_job_new (&planning, self),
    .review_job = solvent_job_new (&reviewing, self),
    .changed = changed,
    .owner = owner,
  };
}

static void
forget (WaterAdviser *self)
{
  g_clear_pointer (&self->subject, water_document_free);
  g_clear_pointer (&self->plan, water_plan_free);
  g_clear_pointer (&self->better, water_solution_free);
  self->extra = blank_review.extra;
  self->winnable = blank_review.winnable;
  self->cancelled = self->following = FALSE;
  self->serial++;
}

void
water_adviser_clear (WaterAdviser *self)
{
  forget (self);
  g_clear_pointer (&self->par, water_solution_free);
  if (self->plan_job != NULL)
    {
      solvent_job_abandon (self->plan_job);
      solvent_job_abandon (self->review_job);
    }
  g_clear_object (&self->plan_job);
  g_clear_object (&self->review_job);
}

void
water_adviser_consider (WaterAdviser *self, const WaterDocument *document)
{
  const WaterDocument *before = self->subject;
  gboolean same_start = before != NULL && document != NULL &&
                        memcmp (&before->level, &document->level, sizeof (WaterLevel)) == 0;

  if (same_start && before->n_pours == document->n_pours &&
      memcmp (before->pours, document->pours, before->n_pours * sizeof (WaterPour)) == 0)
    return;

  forget (self);
  if (!same_start)
    g_clear_pointer (&self->par, water_solution_free);
  solvent_job_abandon (self->review_job);
  if (document == NULL)
    solvent_job_abandon (self->plan_job);
  else
    {
      self->subject = water_document_copy (document);
      solvent_job_start (self->plan_job, water_document_copy (document));
    }
}

void
water_adviser_set_following (WaterAdviser *self, gboolean following)
{
  self->following = following;
  if (!following && self->better != NULL)
    {
      water_solution_free (self->plan->solution);
      self->plan->solution = g_steal_pointer (&self->better);
      self->serial++;
    }
}

gboolean
water_adviser_is_lost (const WaterAdviser *self)
{
  return self->plan != NULL &&
         (self->plan->restart || self->plan->solution->status == WATER_STATUS_UNSOLVABLE);
}
