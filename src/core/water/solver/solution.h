/* What a search found, and how much of that is proved. */
#pragma once

#include "core/water/rules/level.h"

typedef enum
{
  WATER_STATUS_SOLVED,
  WATER_STATUS_UNSOLVABLE, /* proved */
  WATER_STATUS_REVEAL,     /* layers are hidden: the moves uncover the next one */
  WATER_STATUS_LIMIT,      /* the budget ran out before any answer */
} WaterStatus;

typedef struct
{
  WaterStatus status;
  gboolean shortest; /* proved */
  guint lower_bound; /* no solution has fewer moves */
  guint64 states;
  guint n_rounds; /* that the searches of solve.c began; 0 in a line that uncovers a layer */
  guint n_moves;
  WaterMove moves[];
} WaterSolution;

/* Copies @moves. Nothing is marked as proved. */
WaterSolution *water_solution_new (WaterStatus status, const WaterMove *moves, guint n_moves);
WaterSolution *water_solution_copy (const WaterSolution *self);
void water_solution_free (WaterSolution *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WaterSolution, water_solution_free)
