/* A search back through a timeline, for the last time that something happened. */
#pragma once

#include "core/arcade/timeline.h"
#include "core/base/budget.h"

typedef enum
{
  ARCADE_HUNT_MARK,  /* a breakpoint or a watchpoint */
  ARCADE_HUNT_WRITE, /* to one of some words */
  ARCADE_HUNT_TILE,  /* being drawn; at -1, 0 it is the score */
} ArcadeHuntQuarry;

typedef enum
{
  ARCADE_HUNT_UNDER_WAY,
  ARCADE_HUNT_NOTHING,
  ARCADE_HUNT_INSTRUCTION, /* the next one writes, draws or has the breakpoint */
  ARCADE_HUNT_WATCHED,     /* the last one wrote to a watchpoint */
  ARCADE_HUNT_EDIT,
} ArcadeHuntOutcome;

typedef struct
{
  ArcadeHuntQuarry quarry;
  gsize first;
  gsize count;
  ArcadePoint tile;

  ArcadeHuntOutcome outcome;
  guint64 step; /* where it starts from, and then where it leads */
  guint64 home; /* where the user was before it, and before any that led to its start */
  gsize ip;
  gsize written;
  gint64 value; /* that was written or drawn */
} ArcadeHunt;

/* Gives @self its outcome, by replaying @document. Fails only where @budget says to stop. */
gboolean arcade_hunt_run (ArcadeHunt *self,
                          const ArcadeDocument *document,
                          SolventBudget *budget,
                          GError **error);
/* The outcome, as a sentence that the caller frees. */
char *arcade_hunt_describe (const ArcadeHunt *self, const ArcadeDocument *document);
