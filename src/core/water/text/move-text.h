/* Reads a list of moves, as people and other solvers write one. */
#pragma once

#include "core/water/rules/level.h"

/* Two bottles, by the numbers in the text. */
typedef struct
{
  guint from;
  guint to;
} WaterWrittenMove;

typedef struct
{
  gboolean counts_from_one; /* for certain, as Solvent's own lists do */
  gboolean is_worded;       /* with words or arrows, and not as bare pairs */
  gboolean is_plain;        /* the text is these moves and little else */
  guint n_moves;
  WaterWrittenMove moves[];
} WaterMoveText;

/* Reads decoded text. It has at least one move, and at most WATER_MAX_POURS. */
WaterMoveText *water_move_text_read (const char *text, GError **error);
void water_move_text_free (WaterMoveText *self);

/* Whether @line has a move with an arrow or a word between its bottles. */
gboolean water_move_text_is_worded (const char *line);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WaterMoveText, water_move_text_free)
