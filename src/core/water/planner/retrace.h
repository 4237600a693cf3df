/* The ways from one position to a given later one, and what they say of the layers that were
 * uncovered on the way. */
#pragma once

#include "core/base/budget.h"
#include "core/water/rules/level.h"

typedef struct
{
  /* Both as the game shows them. */
  WaterLevel from, to;
  /* The bottles of @from with all that is known of them; a hidden layer here is an open question.
   */
  WaterBottle known[WATER_MAX_BOTTLES];
  /* How many of the layers in question that @to no longer hides have each colour, or are air. */
  guint16 found[WATER_MAX_COLOURS + 1];
  guint max_states;
} WaterRetraceTask;

typedef struct
{
  gboolean reached;
  gboolean certain; /* no way was overlooked that could change the rest */
  GArray *pours;    /* of WaterPour: one way, where it was reached. Owned. */
  /* As @known, with each layer in question on which all the ways that were found agree. */
  WaterBottle agreed[WATER_MAX_BOTTLES];
} WaterRetrace;

WaterRetrace *water_retrace (const WaterRetraceTask *task, SolventBudget *budget);
void water_retrace_free (WaterRetrace *self);

/* How many layers at the bottom of @bottle have never moved, by its looks alone. */
guint water_retrace_count_unmoved (WaterRule rule, const WaterBottle *bottle);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WaterRetrace, water_retrace_free)
