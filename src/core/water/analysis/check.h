/* Somebody's own moves, checked against a level. Steps count from 1, and 0 stands for none. */
#pragma once

#include "core/base/budget.h"
#include "core/water/document/document.h"
#include "core/water/text/move-text.h"

typedef enum
{
  WATER_CHECK_SHORTEST,   /* they sort the level, and that is proved to take so many */
  WATER_CHECK_LONGER,     /* they sort it, but fewer would */
  WATER_CHECK_SORTS,      /* they sort it; the search found no fewer, but did not finish */
  WATER_CHECK_HIDDEN,     /* they are legal as far as the known layers show */
  WATER_CHECK_UNFINISHED, /* they are legal, and not known to lose */
  WATER_CHECK_LOSES,
  WATER_CHECK_ILLEGAL,
} WaterCheckVerdict;

/* A plain value. */
typedef struct
{
  WaterCheckVerdict verdict;
  gboolean from_zero; /* the list counts bottles from 0 */
  gboolean goes_on;   /* from the position that the document has reached, and not from its start */
  guint n_moves;
  guint n_legal;
  WaterMove moves[WATER_MAX_POURS];

  /* The searches fill these in, as far as they get. */
  gboolean unsolvable; /* before the first move */
  guint losing_step;   /* it is made in a position that can be won, and leads to one that cannot */
  guint lost_by_step;  /* where only this much is proved: the level is lost after it */
  guint wasting_step;  /* the first that is part of no shortest solution */
  gboolean has_solution;
  guint fewest; /* moves in the best of those found */
  guint lower_bound;
  guint n_left; /* moves that would finish the level, or 0 */

  /* Moves that are illegal here may be meant for the level upside down, or for another rule. */
  gboolean sorts_otherwise;
  gboolean flipped;
  gboolean other_rule;
  WaterRule rule;
} WaterCheck;

/* Whether a @text that was pasted is meant as moves for @document, and not as another puzzle. */
gboolean
water_check_is_meant (const WaterDocument *document, const char *text, SolventBudget *budget);

/* The legal moves, which takes no search. @document's counts add up. */
WaterCheck *water_check_new (const WaterDocument *document, const WaterMoveText *written);
void water_check_free (WaterCheck *self);
/* Finds out the rest, as far as @budget's time goes. Fails only when cancelled. */
gboolean water_check_search (WaterCheck *self,
                             const WaterDocument *document,
                             SolventBudget *budget,
                             GError **error);

/* The position after the first @n_moves, which are legal. */
void water_check_get_position (const WaterCheck *self,
                               const WaterDocument *document,
                               guint n_moves,
                               WaterLevel *position);
/* The step to look at first: the one that is illegal, loses or wastes a move. */
guint water_check_get_step (const WaterCheck *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WaterCheck, water_check_free)
