/* One way to read a route's text: its moves from the start of the trip, which need not be legal,
 * and what had to be assumed. */
#pragma once

#include "core/crucible/rules/trip.h"

#define CRUCIBLE_MAX_MOVES (1 << 24)

typedef struct
{
  GByteArray *directions; /* a CrucibleDirection a byte */
  CruciblePoint end;
  CruciblePointStyle style; /* in which the text names cells */
  gboolean is_aside;        /* it fits, but the text or the user has ruled it out */
  GPtrArray *notes;         /* translated sentences */
} CrucibleMoves;

CrucibleMoves *crucible_moves_new (CruciblePoint start);
void crucible_moves_free (CrucibleMoves *self);

/* Fails where that makes over CRUCIBLE_MAX_MOVES. */
gboolean crucible_moves_append (CrucibleMoves *self,
                                CrucibleDirection direction,
                                guint64 count,
                                GError **error);
void crucible_moves_note (CrucibleMoves *self, const char *sentence);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CrucibleMoves, crucible_moves_free)
