/* A search back through a timeline, for the last time that something happened. */
#pragma once

#include "core/arcade/timeline/timeline.h"
#include "core/base/budget.h"

typedef enum
{
  ARCADE_SEARCH_BACK_MARK,  /* a breakpoint or a watchpoint */
  ARCADE_SEARCH_BACK_WRITE, /* to one of some words */
  ARCADE_SEARCH_BACK_TILE,  /* being drawn; at -1, 0 it is the score */
} ArcadeSearchBackTarget;

typedef enum
{
  ARCADE_SEARCH_BACK_UNDER_WAY,
  ARCADE_SEARCH_BACK_NOTHING,
  ARCADE_SEARCH_BACK_INSTRUCTION, /* the next one writes, draws or has the breakpoint */
  ARCADE_SEARCH_BACK_WATCHED,     /* the last one wrote to a watchpoint */
  ARCADE_SEARCH_BACK_EDIT,
} ArcadeSearchBackOutcome;

typedef struct
{
  ArcadeSearchBackTarget target;
  gsize first;
  gsize count;
  ArcadePoint tile;

  ArcadeSearchBackOutcome outcome;
  guint64 step; /* where it starts from, and then where it leads */
  guint64 home; /* where the user was before it, and before any that led to its start */
  gsize ip;
  gsize written;
  gint64 value; /* that was written or drawn */
} ArcadeSearchBack;

/* Gives @self its outcome, by replaying @document. Fails only where @budget says to stop. */
gboolean arcade_search_back_run (ArcadeSearchBack *self,
                                 const ArcadeDocument *document,
                                 SolventBudget *budget,
                                 GError **error);
/* The outcome, as a sentence that the caller frees. */
char *arcade_search_back_describe (const ArcadeSearchBack *self, const ArcadeDocument *document);
