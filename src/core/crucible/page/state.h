/* All that the Crucible page holds: the document, the cursor, the tool, what is displayed, and the
 * results. Only the commands below change it, and each says what changed. */
#pragma once

#include "core/base/state-vtable.h"
#include "core/crucible/diagnosis/question.h"
#include "core/crucible/document/document.h"
#include "core/crucible/page/drag.h"
#include "core/crucible/page/solutions.h"

typedef struct _CrucibleState CrucibleState;

enum
{
  /* The map, an end point or the limits, so there is something new to solve. */
  CRUCIBLE_CHANGED_TRIP = SOLVENT_CHANGED_OWN << 0,
  CRUCIBLE_CHANGED_PREFERENCE = SOLVENT_CHANGED_OWN << 1,
  /* The answers, or why they are missing. */
  CRUCIBLE_CHANGED_SOLUTIONS = SOLVENT_CHANGED_OWN << 2,
  CRUCIBLE_CHANGED_QUESTION = SOLVENT_CHANGED_OWN << 3,
  CRUCIBLE_CHANGED_REPLY = SOLVENT_CHANGED_OWN << 4,
  CRUCIBLE_CHANGED_TAB = SOLVENT_CHANGED_OWN << 5,
  /* The user chose a step, or used the keyboard's cursor, and will want to see that cell. */
  CRUCIBLE_CHANGED_STEP = SOLVENT_CHANGED_OWN << 6,
  CRUCIBLE_CHANGED_CURSOR = SOLVENT_CHANGED_OWN << 7,
};

/* What the panel beside the map shows. */
typedef enum
{
  CRUCIBLE_STATE_TAB_NONE,
  CRUCIBLE_STATE_TAB_STEPS,
  CRUCIBLE_STATE_TAB_SEARCH,
  CRUCIBLE_STATE_TAB_CHECK,
  CRUCIBLE_STATE_TAB_EXPLAIN,
  CRUCIBLE_STATE_TABS,
} CrucibleStateTab;

#define CRUCIBLE_STATE_SEARCH_OVER G_MAXUINT32

/* What is shown besides the document and the results. None of it is saved. */
typedef struct
{
  CruciblePoint cursor;
  gboolean cursor_shown;
  CruciblePoint hovered; /* the cell under the pointer, while it is hovering */
  gboolean hovering;

  gboolean painting;
  int brush;

  CrucibleStateTab tab;
  guint step;            /* where the crucible stands on the best route */
  guint rival_step;      /* the same, on the route that is compared with it */
  gboolean stepped_last; /* a step was chosen since a cell was last pointed at */
  gboolean show_costs;
  guint32 frontier; /* the cost that the search has spread to, or CRUCIBLE_STATE_SEARCH_OVER */
  int cause;        /* the index of the one whose route is drawn, or -1 */
} CrucibleStateDisplay;

/* It starts with a map of one cell. @preference limits the runs of a map with none of its own. */
CrucibleState *crucible_state_new (CrucibleRuns preference);
void crucible_state_free (CrucibleState *self);
extern const SolventStateVtable crucible_state_vtable;

/* What these return lasts until the next command. */

const CrucibleDocument *crucible_state_get_document (const CrucibleState *self);
const CrucibleStateDisplay *crucible_state_get_display (const CrucibleState *self);
/* Whether the tab is Check or Explain. */
gboolean crucible_state_is_asking (const CrucibleState *self);
gboolean crucible_state_is_dragging (const CrucibleState *self);
CrucibleRuns crucible_state_get_preference (const CrucibleState *self);
CrucibleTrip crucible_state_get_trip (const CrucibleState *self);
/* For a moment after an edit this is of the map before it, so that the route does not blink. */
const CrucibleSolutions *crucible_state_get_solutions (const CrucibleState *self);
/* Why solving stopped short, or NULL. */
const char *crucible_state_get_failure (const CrucibleState *self);
/* The last reply, or NULL. Like the solutions, it outlasts an edit for a moment. */
const SolventQuestion *crucible_state_get_reply (const CrucibleState *self,
                                                 CrucibleQuestionTopic topic);
/* The reply whose route is drawn beside the best one, or NULL. */
const SolventQuestion *crucible_state_get_comparison (const CrucibleState *self);
/* The route that the crucible steps along, or NULL: the comparison's, or else the best. */
const CrucibleRoute *crucible_state_get_walk (const CrucibleState *self);
/* Where it stands on that, and how many steps there are to choose from. */
guint crucible_state_get_step (const CrucibleState *self);
guint crucible_state_count_steps (const CrucibleState *self);

/* The caller frees what these return. */

/* With the limits in force written in. */
CrucibleDocument *crucible_state_snapshot (const CrucibleState *self);
/* What is known so far of the present map and trip, for a job to complete. */
CrucibleSolutions *crucible_state_dup_solutions (const CrucibleState *self);
/* The question that awaits a reply, or NULL. That of a hidden tab waits until it is shown. */
SolventQuestion *crucible_state_dup_question (const CrucibleState *self);

/* The document. */

/* Takes @document, and drops the questions about the one before. A map whose limits were only the
 * preference goes on following the preference, unless it @has_file. */
SolventChanges
crucible_state_load (CrucibleState *self, CrucibleDocument *document, gboolean has_file);
/* Takes @document, an earlier or later snapshot of the present one. */
SolventChanges crucible_state_revert (CrucibleState *self, CrucibleDocument *document);
/* Sets the preference, and has the map follow it. */
SolventChanges crucible_state_choose_runs (CrucibleState *self, CrucibleRuns runs);
SolventChanges crucible_state_reset_ends (CrucibleState *self);
/* Both act on the cell under the pointer, or else the cursor. @end is the start or the goal. */
SolventChanges crucible_state_put_end (CrucibleState *self, CrucibleDragKind end);
SolventChanges crucible_state_set_loss (CrucibleState *self, int loss);

/* The cursor and the pointer. A point may be off the map. */

SolventChanges
crucible_state_move_cursor (CrucibleState *self, CrucibleDirection direction, int cells);
SolventChanges crucible_state_go_to_end (CrucibleState *self, CrucibleDragKind end);
SolventChanges crucible_state_hover (CrucibleState *self, CruciblePoint point);
/* Puts the cursor on a cell, or away. */
SolventChanges crucible_state_click (CrucibleState *self, CruciblePoint point);
/* All that one drag changes is one edit. */
SolventChanges
crucible_state_begin_drag (CrucibleState *self, CrucibleDragKind kind, CruciblePoint point);
SolventChanges crucible_state_drag_to (CrucibleState *self, CruciblePoint point);
SolventChanges crucible_state_end_drag (CrucibleState *self);

/* The display. */

SolventChanges crucible_state_set_painting (CrucibleState *self, gboolean painting);
SolventChanges crucible_state_set_brush (CrucibleState *self, int loss);
SolventChanges crucible_state_show_tab (CrucibleState *self, CrucibleStateTab tab);
SolventChanges crucible_state_set_step (CrucibleState *self, gint64 step);
SolventChanges crucible_state_toggle_costs (CrucibleState *self);
SolventChanges crucible_state_set_frontier (CrucibleState *self, guint32 cost);
SolventChanges crucible_state_choose_cause (CrucibleState *self, int cause);

/* Work for the jobs, and their results. One that is for another map, trip or text is dropped. */

/* Carries on after a failure. */
SolventChanges crucible_state_solve_again (CrucibleState *self);
/* Takes @solutions, whole or in part. */
SolventChanges crucible_state_take_solutions (CrucibleState *self, CrucibleSolutions *solutions);
SolventChanges crucible_state_fail_solutions (CrucibleState *self, const char *why);
/* Removes the solutions from before an edit. Call it when solving the edited map proves slow. */
SolventChanges crucible_state_drop_stale_solutions (CrucibleState *self);

/* Blank @text withdraws the question. */
SolventChanges
crucible_state_ask (CrucibleState *self, CrucibleQuestionTopic topic, const char *text);
/* Has the route's list read in its other order of axes, until the text changes. */
SolventChanges crucible_state_swap_axes (CrucibleState *self);
/* Takes @reply. */
SolventChanges crucible_state_take_reply (CrucibleState *self, SolventQuestion *reply);
SolventChanges crucible_state_fail_question (CrucibleState *self, const char *why);
SolventChanges crucible_state_drop_stale_reply (CrucibleState *self, CrucibleQuestionTopic topic);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CrucibleState, crucible_state_free)
