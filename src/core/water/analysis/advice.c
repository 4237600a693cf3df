#include "core/water/analysis/advice.h"

#include "core/water/document/play.h"
#include "core/water/planner/deal-shape.h"

/* The plan may take as long as the user lets it; each question of the review gets this long. */
#define REVIEW_SECONDS 10

struct _WaterAdviceRequest
{
  WaterAdviceSearch search;
  WaterDocument *document;
  WaterHabits habits;
  gboolean wants_par;
  /* For a review of a position that is lost; otherwise the plan has no solution. */
  WaterPlan loss;
  WaterExtraBottles extra;
};

static gboolean
base_hides (const WaterDocument *document)
{
  WaterLevel base;

  water_play_get_base (document, &base);
  return water_level_count (&base, WATER_HIDDEN) > 0;
}

static gboolean
wants_par (const WaterAdvice *self)
{
  return self->par == NULL && water_level_count (&self->subject->level, WATER_HIDDEN) == 0;
}

static const WaterAdvice blank = {
  .chance = WATER_CHANCE_UNKNOWN,
  .extra = { WATER_STATUS_LIMIT },
  .ways = WATER_WAYS_NONE,
};

WaterAdvice *
water_advice_new (void)
{
  return g_memdup2 (&blank, sizeof blank);
}

static void
forget (WaterAdvice *self)
{
  WaterHabits habits = self->habits;

  g_clear_pointer (&self->subject, water_document_free);
  g_clear_pointer (&self->plan, water_plan_free);
  g_clear_pointer (&self->moves, water_solution_free);
  g_clear_pointer (&self->par, water_solution_free);
  *self = blank;
  self->habits = habits;
}

void
water_advice_free (WaterAdvice *self)
{
  forget (self);
  g_free (self);
}

gboolean
water_advice_consider (WaterAdvice *self, const WaterDocument *document)
{
  WaterSolution *par = NULL;

  if (document == NULL && self->subject == NULL)
    return FALSE;
  if (document != NULL && self->subject != NULL)
    {
      if (water_document_has_same_game (self->subject, document))
        return FALSE;
      if (memcmp (&self->subject->level, &document->level, sizeof (WaterLevel)) == 0)
        par = g_steal_pointer (&self->par);
    }

  forget (self);
  if (document != NULL)
    {
      self->subject = water_document_copy (document);
      self->due = WATER_ADVICE_SEARCH_PLAN;
      self->par = par;
    }
  return TRUE;
}

void
water_advice_set_habits (WaterAdvice *self, WaterHabits habits)
{
  self->habits = habits;
  if (self->subject != NULL && water_retry_has_habits (self->subject))
    forget (self);
}

void
water_advice_retry (WaterAdvice *self)
{
  self->cancelled = FALSE;
  self->due = WATER_ADVICE_SEARCH_PLAN;
}

gboolean
water_advice_is_lost (const WaterAdvice *self)
{
  return self->plan != NULL &&
         (self->plan->restart || self->plan->solution->status == WATER_STATUS_UNSOLVABLE);
}

gboolean
water_advice_is_lost_mid_game (const WaterAdvice *self)
{
  return water_advice_is_lost (self) && !self->plan->restart &&
         water_deal_shape_shows_moves (&self->subject->level);
}

gboolean
water_advice_is_final (const WaterAdvice *self)
{
  return self->plan != NULL && self->due != WATER_ADVICE_SEARCH_PLAN && !self->cancelled;
}

/* The plan's moves, where they lead on from the present position. */
static const WaterSolution *
get_found (const WaterAdvice *self)
{
  if (self->plan == NULL || water_advice_is_lost (self) ||
      self->plan->solution->status == WATER_STATUS_LIMIT)
    return NULL;
  return self->plan->solution;
}

const WaterSolution *
water_advice_get_better (const WaterAdvice *self)
{
  const WaterSolution *found = get_found (self);

  return found != NULL && self->moves != NULL && found->status == WATER_STATUS_SOLVED &&
                 found->n_moves < self->moves->n_moves
             ? found
             : NULL;
}

static gboolean
set_moves (WaterAdvice *self, WaterStatus status, const WaterMove *moves, guint n_moves)
{
  if (self->moves != NULL && self->moves->n_moves == n_moves &&
      memcmp (self->moves->moves, moves, n_moves * sizeof (WaterMove)) == 0)
    return FALSE;
  g_clear_pointer (&self->moves, water_solution_free);
  self->moves = water_solution_new (status, moves, n_moves);
  return TRUE;
}

gboolean
water_advice_choose_moves (WaterAdvice *self, const WaterDocument *document)
{
  const WaterSolution *found = get_found (self);
  gboolean hiding = base_hides (document), changed = FALSE;

  if (self->subject != NULL && document->played.step > 0 && document->played.n_solution > 0)
    changed = set_moves (self, hiding ? WATER_STATUS_REVEAL : WATER_STATUS_SOLVED,
                         document->played.solution, document->played.n_solution);
  else if (found != NULL && (self->moves == NULL || document->played.step > 0 ||
                             found->n_moves < self->moves->n_moves))
    changed = set_moves (self, found->status, found->moves, found->n_moves);

  /* The lower bound belongs to the position, so it also holds for a solution that the user is
   * already following. */
  if (found != NULL && found->status == WATER_STATUS_SOLVED)
    {
      self->moves->lower_bound = found->lower_bound;
      self->moves->shortest = found->shortest && self->moves->n_moves == found->n_moves;
    }
  return changed;
}

WaterAdviceRequest *
water_advice_request_new (const WaterAdvice *advice)
{
  WaterAdviceRequest request = {
    .search = advice->due,
    .document = water_document_copy (advice->subject),
    .wants_par = wants_par (advice),
    .habits = advice->habits,
    .extra = advice->extra,
  };

  if (water_advice_is_lost (advice))
    request.loss =
        (WaterPlan){ water_solution_copy (advice->plan->solution), advice->plan->restart };
  return g_memdup2 (&request, sizeof request);
}

void
water_advice_request_free (WaterAdviceRequest *self)
{
  water_document_free (self->document);
  g_clear_pointer (&self->loss.solution, water_solution_free);
  g_free (self);
}

static gboolean
find_plan (const WaterGame *game,
           WaterAdviceFindings *findings,
           SolventBudget *budget,
           GError **error)
{
  WaterLevel position = water_undos_get_position (game, 0);
  const WaterPlan *plan = findings->plan =
      water_rescue_plan (&game->start, &position, &findings->extra, budget, error);

  if (plan == NULL || plan->restart)
    return plan != NULL;
  findings->ways.take_back = water_undos_choose (game, plan, budget);
  if (plan->solution->status == WATER_STATUS_SOLVED ||
      (plan->solution->status == WATER_STATUS_REVEAL && plan->solution->n_moves > 0))
    findings->chance = water_ways_weigh (game, findings->ways.take_back, budget);
  return TRUE;
}

static gboolean
review_loss (const WaterAdviceRequest *request,
             const WaterGame *game,
             WaterAdviceFindings *findings,
             SolventBudget *budget,
             GError **error)
{
  g_autoptr (WaterDocument) restarted = water_document_copy (request->document);
  WaterLevel position = water_undos_get_position (game, 0);
  WaterGame retry;

  findings->extra = request->extra;
  solvent_budget_set_time_limit (budget, REVIEW_SECONDS);
  if (findings->extra.status == WATER_STATUS_LIMIT && !base_hides (request->document) &&
      !water_rescue_count_bottles (&position, &findings->extra, budget, error))
    return FALSE;

  water_retry_begin (restarted, request->habits);
  retry = water_play_get_game (restarted, water_retry_count_undos (restarted, request->habits));
  solvent_budget_set_time_limit (budget, REVIEW_SECONDS);
  findings->ways = water_ways_find (game, &request->loss, &findings->extra, &retry, budget);
  return !g_cancellable_set_error_if_cancelled (solvent_budget_get_cancellable (budget), error);
}

static gboolean
review (const WaterAdviceRequest *request,
        const WaterGame *game,
        WaterAdviceFindings *findings,
        SolventBudget *budget,
        GError **error)
{
  if (request->loss.solution != NULL && !review_loss (request, game, findings, budget, error))
    return FALSE;

  solvent_budget_set_time_limit (budget, REVIEW_SECONDS);
  if (request->wants_par)
    findings->par = water_solve_within (&game->start, (WaterEffort){ 0 }, budget, error);
  return !request->wants_par || findings->par != NULL;
}

WaterAdviceFindings *
water_advice_search (const WaterAdviceRequest *request, SolventBudget *budget, GError **error)
{
  WaterAdviceFindings findings = { .chance = blank.chance,
                                   .extra = blank.extra,
                                   .ways = blank.ways };
  WaterGame game = water_play_get_game (
      request->document, water_retry_count_undos (request->document, request->habits));

  if (request->search == WATER_ADVICE_SEARCH_PLAN
          ? !find_plan (&game, &findings, budget, error)
          : !review (request, &game, &findings, budget, error))
    return NULL;
  return g_memdup2 (&findings, sizeof findings);
}

void
water_advice_findings_free (WaterAdviceFindings *self)
{
  g_clear_pointer (&self->plan, water_plan_free);
  g_clear_pointer (&self->par, water_solution_free);
  g_free (self);
}

static void
adopt (WaterAdvice *self, WaterPlan *plan)
{
  const WaterSolution *found = plan->solution;

  g_clear_pointer (&self->plan, water_plan_free);
  self->plan = plan;
  if (water_play_is_at_start (self->subject) && found->status != WATER_STATUS_REVEAL)
    {
      g_clear_pointer (&self->par, water_solution_free);
      self->par = water_solution_copy (found);
    }
}

void
water_advice_take_offer (WaterAdvice *self, WaterSolution *solution)
{
  adopt (self, g_memdup2 (&(WaterPlan){ .solution = solution }, sizeof (WaterPlan)));
}

static gboolean
needs_review (const WaterAdvice *self)
{
  return wants_par (self) || (water_advice_is_lost (self) &&
                              (self->plan->restart || self->extra.status == WATER_STATUS_LIMIT));
}

void
water_advice_take_findings (WaterAdvice *self, WaterAdviceFindings *findings)
{
  gboolean planned = self->due == WATER_ADVICE_SEARCH_PLAN;

  self->due = WATER_ADVICE_SEARCH_NONE;
  self->cancelled = planned && findings == NULL;
  if (findings == NULL)
    return;

  if (planned)
    {
      adopt (self, g_steal_pointer (&findings->plan));
      self->chance = findings->chance;
    }
  if (self->par == NULL)
    self->par = g_steal_pointer (&findings->par);
  if (findings->extra.status != WATER_STATUS_LIMIT || findings->extra.small)
    self->extra = findings->extra;
  if (planned || water_advice_is_lost (self))
    self->ways = findings->ways;
  water_advice_findings_free (findings);

  if (planned && needs_review (self))
    self->due = WATER_ADVICE_SEARCH_REVIEW;
}
