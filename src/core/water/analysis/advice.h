/* What the searches have found out about a document, and which search is due.
 *
 * First comes the plan: the moves from the present position. Then comes the review: the fewest
 * moves from the start and, where the position is lost, the ways out. */
#pragma once

#include "core/water/document/retry.h"
#include "core/water/planner/ways.h"

typedef enum
{
  WATER_ADVICE_SEARCH_NONE,
  WATER_ADVICE_SEARCH_PLAN,
  WATER_ADVICE_SEARCH_REVIEW,
} WaterAdviceSearch;

/* Owns all that it points to. Only the functions below change it. */
typedef struct
{
  WaterDocument *subject; /* NULL where there is no level to solve */
  WaterHabits habits;
  WaterAdviceSearch due;
  gboolean cancelled; /* the plan's search was */

  WaterPlan *plan;         /* the best so far, or NULL */
  WaterSolution *moves;    /* those to follow, which may be older than the plan's; or NULL */
  WaterSolution *par;      /* from the start, or NULL */
  double chance;           /* of winning, for one who does as advised */
  WaterExtraBottles extra; /* for a position that is lost */
  WaterWays ways;          /* likewise; otherwise only the moves, if any, that are worth undos */
} WaterAdvice;

WaterAdvice *water_advice_new (void);
void water_advice_free (WaterAdvice *self);

/* Starts afresh, unless @document poses the same question as before; returns whether it did.
 * NULL asks nothing. */
gboolean water_advice_consider (WaterAdvice *self, const WaterDocument *document);
/* Forgets a subject to which they matter, so that it is considered afresh. */
void water_advice_set_habits (WaterAdvice *self, WaterHabits habits);
/* Makes the plan due again, after it was cancelled. */
void water_advice_retry (WaterAdvice *self);
/* Brings the moves up to date, and returns whether they changed. Those that @document is part of
 * the way through always stay; others give way only to fewer. */
gboolean water_advice_choose_moves (WaterAdvice *self, const WaterDocument *document);

/* Proved: the present position cannot be won. */
gboolean water_advice_is_lost (const WaterAdvice *self);
/* Proved too, of the level as it was given; but that shows a game under way, not a start. */
gboolean water_advice_is_lost_mid_game (const WaterAdvice *self);
/* Whether the plan's search has run to its end. */
gboolean water_advice_is_final (const WaterAdvice *self);
/* A solution shorter than the moves being followed, or NULL. */
const WaterSolution *water_advice_get_better (const WaterAdvice *self);

/* A copy of all that the search which is due needs. */
typedef struct _WaterAdviceRequest WaterAdviceRequest;

WaterAdviceRequest *water_advice_request_new (const WaterAdvice *advice);
void water_advice_request_free (WaterAdviceRequest *self);

typedef struct
{
  WaterPlan *plan;    /* NULL for a review */
  WaterSolution *par; /* or NULL */
  double chance;
  WaterExtraBottles extra;
  WaterWays ways;
} WaterAdviceFindings;

/* May run on any thread, and fails only when cancelled. While planning, it offers each better
 * WaterSolution to @budget. */
WaterAdviceFindings *
water_advice_search (const WaterAdviceRequest *request, SolventBudget *budget, GError **error);
void water_advice_findings_free (WaterAdviceFindings *self);

/* These take their result. The @findings are NULL where the search was cancelled. */
void water_advice_take_offer (WaterAdvice *self, WaterSolution *solution);
void water_advice_take_findings (WaterAdvice *self, WaterAdviceFindings *findings);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WaterAdviceRequest, water_advice_request_free)
