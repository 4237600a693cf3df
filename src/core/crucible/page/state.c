#include "core/crucible/page/state.h"

#include "core/base/limits.h"
#include "core/crucible/page/results.h"

struct _CrucibleState
{
  CrucibleDocument *document;
  CrucibleRuns preference;
  CrucibleStateDisplay display;
  CrucibleDrag drag;
  CrucibleResults results;
};

CrucibleState *
crucible_state_new (CrucibleRuns preference)
{
  CrucibleState *self = g_new0 (CrucibleState, 1);

  self->preference = preference;
  self->display.brush = CRUCIBLE_MAX_LOSS;
  crucible_state_load (self, crucible_document_new (crucible_map_new (1, 1)), FALSE);
  return self;
}

void
crucible_state_free (CrucibleState *self)
{
  crucible_results_clear (&self->results);
  crucible_document_free (self->document);
  g_free (self);
}

const CrucibleDocument *
crucible_state_get_document (const CrucibleState *self)
{
  return self->document;
}

const CrucibleStateDisplay *
crucible_state_get_display (const CrucibleState *self)
{
  return &self->display;
}

CrucibleRuns
crucible_state_get_preference (const CrucibleState *self)
{
  return self->preference;
}

CrucibleTrip
crucible_state_get_trip (const CrucibleState *self)
{
  return crucible_document_get_trip (self->document, self->preference);
}

const CrucibleSolutions *
crucible_state_get_solutions (const CrucibleState *self)
{
  return self->results.solutions;
}

const char *
crucible_state_get_failure (const CrucibleState *self)
{
  return self->results.failure;
}

const SolventQuestion *
crucible_state_get_reply (const CrucibleState *self, CrucibleQuestionTopic topic)
{
  return self->results.replies[topic];
}

/* Negative where the tab asks nothing. */
static int
shown_topic (const CrucibleState *self)
{
  return (int) self->display.tab - CRUCIBLE_STATE_TAB_CHECK;
}

gboolean
crucible_state_is_asking (const CrucibleState *self)
{
  return shown_topic (self) >= 0;
}

gboolean
crucible_state_is_dragging (const CrucibleState *self)
{
  return self->drag.kind != CRUCIBLE_DRAG_NONE;
}

/* The user's own route, or that of the chosen cause. May be NULL. */
static const CrucibleRoute *
find_rival (const CrucibleState *self, const SolventQuestion *reply)
{
  const CrucibleCheck *check = crucible_question_get_check (reply);
  const SolventCause *cause = solvent_question_get_cause (reply, self->display.cause, NULL);

  if (check != NULL)
    return check->route;
  return cause != NULL ? cause->detail : NULL;
}

const SolventQuestion *
crucible_state_get_comparison (const CrucibleState *self)
{
  int topic = shown_topic (self);
  const SolventQuestion *reply = topic >= 0 ? self->results.replies[topic] : NULL;
  const CrucibleQuestionSubject *subject = reply != NULL ? reply->subject : NULL;

  if (reply == NULL || !crucible_results_are_for (&self->results, subject->map, &subject->trip))
    return NULL;
  return find_rival (self, reply) != NULL ? reply : NULL;
}

const CrucibleRoute *
crucible_state_get_walk (const CrucibleState *self)
{
  const SolventQuestion *reply = crucible_state_get_comparison (self);

  return reply != NULL ? find_rival (self, reply) : self->results.solutions->answers[0].route;
}

guint
crucible_state_get_step (const CrucibleState *self)
{
  return crucible_state_get_comparison (self) != NULL ? self->display.rival_step
                                                      : self->display.step;
}

guint
crucible_state_count_steps (const CrucibleState *self)
{
  const CrucibleRoute *route = crucible_state_get_walk (self);

  return route != NULL ? route->moves : 0;
}

CrucibleDocument *
crucible_state_snapshot (const CrucibleState *self)
{
  CrucibleDocument *snapshot = crucible_document_copy (self->document);

  snapshot->follows_preference = !snapshot->has_runs;
  snapshot->has_runs = TRUE;
  snapshot->runs = crucible_state_get_trip (self).runs;
  return snapshot;
}

CrucibleSolutions *
crucible_state_dup_solutions (const CrucibleState *self)
{
  return crucible_results_dup_solutions (&self->results);
}

SolventQuestion *
crucible_state_dup_question (const CrucibleState *self)
{
  return shown_topic (self) >= 0
             ? crucible_results_dup_question (&self->results, shown_topic (self))
             : NULL;
}

static SolventChanges
shown (gboolean changed, SolventChanges more)
{
  return changed ? SOLVENT_CHANGED_VIEW | more : SOLVENT_UNCHANGED;
}

static SolventChanges
follow_document (CrucibleState *self)
{
  return shown (crucible_results_set_trip (&self->results, self->document->map,
                                           crucible_state_get_trip (self)),
                CRUCIBLE_CHANGED_TRIP);
}

static SolventChanges
edited_if_changed (CrucibleState *self)
{
  return shown (follow_document (self) != SOLVENT_UNCHANGED,
                SOLVENT_CHANGED_WORK | CRUCIBLE_CHANGED_TRIP);
}

static SolventChanges
set_document (CrucibleState *self, CrucibleDocument *document, gboolean keeps_runs)
{
  if (document->follows_preference && !keeps_runs)
    document->has_runs = FALSE;
  g_clear_pointer (&self->document, crucible_document_free);
  self->document = document;
  self->drag = (CrucibleDrag){ CRUCIBLE_DRAG_NONE };
  return follow_document (self) | SOLVENT_CHANGED_VIEW | SOLVENT_CHANGED_PLACE;
}

SolventChanges
crucible_state_load (CrucibleState *self, CrucibleDocument *document, gboolean has_file)
{
  self->display = (CrucibleStateDisplay){
    .cursor = document->start,
    .painting = self->display.painting,
    .brush = self->display.brush,
    .tab = self->display.tab,
    .show_costs = self->display.show_costs,
    .frontier = CRUCIBLE_STATE_SEARCH_OVER,
    .cause = -1,
  };
  crucible_results_clear (&self->results);
  return set_document (self, document, has_file) | SOLVENT_CHANGED_DOCUMENT |
         CRUCIBLE_CHANGED_SOLUTIONS | CRUCIBLE_CHANGED_QUESTION | CRUCIBLE_CHANGED_REPLY;
}

SolventChanges
crucible_state_revert (CrucibleState *self, CrucibleDocument *document)
{
  return set_document (self, document, FALSE);
}

SolventChanges
crucible_state_choose_runs (CrucibleState *self, CrucibleRuns runs)
{
  SolventChanges changes;

  if (runs.min < 1 || runs.min > runs.max || runs.max > CRUCIBLE_MAX_RUN)
    return SOLVENT_UNCHANGED;

  /* The preference is no part of the document, but giving up limits of its own is an edit. */
  changes = shown (!crucible_runs_equal (runs, self->preference),
                   CRUCIBLE_CHANGED_PREFERENCE | SOLVENT_CHANGED_PLACE) |
            shown (self->document->has_runs, SOLVENT_CHANGED_WORK);
  self->preference = runs;
  self->document->has_runs = FALSE;
  return changes | follow_document (self);
}

SolventChanges
crucible_state_reset_ends (CrucibleState *self)
{
  CrucibleTrip across = crucible_trip_across (self->document->map, self->preference);

  self->document->start = across.start;
  self->document->goal = across.goal;
  return edited_if_changed (self);
}

static CruciblePoint *
end_of (CrucibleState *self, CrucibleDragKind end)
{
  return end == CRUCIBLE_DRAG_START ? &self->document->start : &self->document->goal;
}

static SolventChanges
move_end (CrucibleState *self, CrucibleDragKind end, CruciblePoint cell)
{
  *end_of (self, end) = cell;
  return edited_if_changed (self);
}

static SolventChanges
paint (CrucibleState *self, CruciblePoint from, CruciblePoint to, int loss)
{
  g_autoptr (CrucibleMap) before = self->document->map;

  self->document->map = crucible_map_paint (before, from, to, loss);
  return edited_if_changed (self);
}

static SolventChanges
put_cursor (CrucibleState *self, CruciblePoint cell)
{
  CrucibleStateDisplay *display = &self->display;
  gboolean changed = !crucible_point_equal (cell, display->cursor) || !display->cursor_shown ||
                     display->hovering || display->stepped_last;

  display->cursor = cell;
  display->cursor_shown = TRUE;
  display->hovering = display->stepped_last = FALSE;
  return shown (changed, CRUCIBLE_CHANGED_CURSOR);
}

static CruciblePoint
pointed_cell (const CrucibleState *self)
{
  return self->display.hovering ? self->display.hovered : self->display.cursor;
}

/* Brings the cursor to where a key has just made @changes. */
static SolventChanges
typed (CrucibleState *self, SolventChanges changes)
{
  return changes | shown (changes != SOLVENT_UNCHANGED, CRUCIBLE_CHANGED_CURSOR) |
         put_cursor (self, pointed_cell (self));
}

SolventChanges
crucible_state_put_end (CrucibleState *self, CrucibleDragKind end)
{
  return typed (self, move_end (self, end, pointed_cell (self)));
}

SolventChanges
crucible_state_set_loss (CrucibleState *self, int loss)
{
  if (loss < 0 || loss > CRUCIBLE_MAX_LOSS)
    return SOLVENT_UNCHANGED;
  return typed (self, paint (self, pointed_cell (self), pointed_cell (self), loss));
}

SolventChanges
crucible_state_move_cursor (CrucibleState *self, CrucibleDirection direction, int cells)
{
  CruciblePoint from = self->display.cursor;
  int room = crucible_map_room (self->document->map, from, direction);

  return put_cursor (self, crucible_point_move (from, direction, CLAMP (cells, 0, room)));
}

SolventChanges
crucible_state_go_to_end (CrucibleState *self, CrucibleDragKind end)
{
  return put_cursor (self, *end_of (self, end));
}

/* Puts the cursor or the pointer's mark on @point, or away if that is off the map. */
static SolventChanges
put_mark (CrucibleState *self, CruciblePoint *mark, gboolean *is_shown, CruciblePoint point)
{
  gboolean on_map = crucible_map_contains (self->document->map, point);

  if (on_map == *is_shown && (!on_map || crucible_point_equal (point, *mark)))
    return SOLVENT_UNCHANGED;
  *is_shown = on_map;
  if (on_map)
    *mark = point;
  self->display.stepped_last = FALSE;
  return SOLVENT_CHANGED_VIEW;
}

SolventChanges
crucible_state_hover (CrucibleState *self, CruciblePoint point)
{
  return put_mark (self, &self->display.hovered, &self->display.hovering, point);
}

SolventChanges
crucible_state_click (CrucibleState *self, CruciblePoint point)
{
  return put_mark (self, &self->display.cursor, &self->display.cursor_shown, point);
}

SolventChanges
crucible_state_begin_drag (CrucibleState *self, CrucibleDragKind kind, CruciblePoint point)
{
  self->drag = (CrucibleDrag){ kind, point };
  return SOLVENT_CHANGED_VIEW |
         (kind == CRUCIBLE_DRAG_PAINT ? crucible_state_drag_to (self, point) : SOLVENT_UNCHANGED);
}

SolventChanges
crucible_state_drag_to (CrucibleState *self, CruciblePoint point)
{
  CrucibleDrag *drag = &self->drag;
  SolventChanges changes;
  CruciblePoint from, to;

  if (drag->kind == CRUCIBLE_DRAG_NONE)
    return SOLVENT_UNCHANGED;
  changes = shown (!crucible_point_equal (point, drag->pointer), 0);
  if (!crucible_drag_follow (drag, self->document->map, point, &from, &to))
    return changes;

  changes |= shown (!crucible_point_equal (to, self->display.cursor), 0);
  self->display.cursor = to;
  changes |= drag->kind == CRUCIBLE_DRAG_PAINT ? paint (self, from, to, self->display.brush)
                                               : move_end (self, drag->kind, to);
  if ((changes & SOLVENT_CHANGED_WORK) && drag->edited)
    changes |= SOLVENT_CHANGED_FURTHER;
  drag->edited |= (changes & SOLVENT_CHANGED_WORK) != 0;
  return changes;
}

SolventChanges
crucible_state_end_drag (CrucibleState *self)
{
  gboolean dragging = self->drag.kind != CRUCIBLE_DRAG_NONE;

  self->drag = (CrucibleDrag){ CRUCIBLE_DRAG_NONE };
  return shown (dragging, 0);
}

SolventChanges
crucible_state_set_painting (CrucibleState *self, gboolean painting)
{
  if (painting == self->display.painting)
    return SOLVENT_UNCHANGED;
  self->display.painting = painting;
  return SOLVENT_CHANGED_VIEW | crucible_state_end_drag (self);
}

SolventChanges
crucible_state_set_brush (CrucibleState *self, int loss)
{
  if (loss == self->display.brush || loss < 0 || loss > CRUCIBLE_MAX_LOSS)
    return SOLVENT_UNCHANGED;
  self->display.brush = loss;
  return SOLVENT_CHANGED_VIEW;
}

SolventChanges
crucible_state_show_tab (CrucibleState *self, CrucibleStateTab tab)
{
  if (tab == self->display.tab || tab >= CRUCIBLE_STATE_TABS)
    return SOLVENT_UNCHANGED;
  self->display.tab = tab;
  self->display.rival_step = 0;
  return SOLVENT_CHANGED_VIEW | CRUCIBLE_CHANGED_TAB;
}

SolventChanges
crucible_state_set_step (CrucibleState *self, gint64 step)
{
  gint64 steps = crucible_state_count_steps (self);

  step = CLAMP (step, 0, steps);
  if (steps == 0 || step == crucible_state_get_step (self))
    return SOLVENT_UNCHANGED;
  *(crucible_state_get_comparison (self) != NULL ? &self->display.rival_step
                                                 : &self->display.step) = step;
  self->display.stepped_last = TRUE;
  return SOLVENT_CHANGED_VIEW | CRUCIBLE_CHANGED_STEP;
}

SolventChanges
crucible_state_toggle_costs (CrucibleState *self)
{
  self->display.show_costs = !self->display.show_costs;
  return SOLVENT_CHANGED_VIEW;
}

SolventChanges
crucible_state_set_frontier (CrucibleState *self, guint32 cost)
{
  const CrucibleSolutions *solutions = self->results.solutions;
  guint32 before = self->display.frontier;

  self->display.frontier = solutions->costs != NULL && cost <= solutions->highest_cost
                               ? cost
                               : CRUCIBLE_STATE_SEARCH_OVER;
  return shown (self->display.frontier != before, 0);
}

SolventChanges
crucible_state_choose_cause (CrucibleState *self, int cause)
{
  const SolventQuestion *reply = self->results.replies[CRUCIBLE_QUESTION_EXPLAIN];
  int before = self->display.cause;

  self->display.cause = solvent_question_get_cause (reply, cause, NULL) != NULL ? cause : -1;
  if (self->display.cause != before)
    self->display.rival_step = 0;
  return shown (self->display.cause != before, 0);
}

SolventChanges
crucible_state_solve_again (CrucibleState *self)
{
  gboolean failed = self->results.failure != NULL;

  g_clear_pointer (&self->results.failure, g_free);
  return shown (failed, CRUCIBLE_CHANGED_TRIP);
}

SolventChanges
crucible_state_take_solutions (CrucibleState *self, CrucibleSolutions *solutions)
{
  gboolean same_route = solutions->answers[0].route == self->results.solutions->answers[0].route;

  if (!crucible_results_take_solutions (&self->results, solutions))
    return SOLVENT_UNCHANGED;
  if (!same_route)
    self->display.step = 0;
  crucible_state_set_frontier (self, self->display.frontier);
  return SOLVENT_CHANGED_VIEW | CRUCIBLE_CHANGED_SOLUTIONS;
}

SolventChanges
crucible_state_fail_solutions (CrucibleState *self, const char *why)
{
  g_free (self->results.failure);
  self->results.failure = g_strdup (why);
  return crucible_state_take_solutions (self, crucible_state_dup_solutions (self));
}

SolventChanges
crucible_state_drop_stale_solutions (CrucibleState *self)
{
  if (crucible_results_solutions_hold (&self->results, self->results.solutions))
    return SOLVENT_UNCHANGED;
  return crucible_state_take_solutions (self, crucible_state_dup_solutions (self));
}

SolventChanges
crucible_state_ask (CrucibleState *self, CrucibleQuestionTopic topic, const char *text)
{
  if (!crucible_results_ask (&self->results, topic, text))
    return SOLVENT_UNCHANGED;
  return SOLVENT_CHANGED_VIEW | CRUCIBLE_CHANGED_QUESTION |
         (self->results.questions[topic] == NULL ? crucible_state_drop_stale_reply (self, topic)
                                                 : SOLVENT_UNCHANGED);
}

SolventChanges
crucible_state_swap_axes (CrucibleState *self)
{
  return shown (crucible_results_swap_axes (&self->results), CRUCIBLE_CHANGED_QUESTION);
}

SolventChanges
crucible_state_take_reply (CrucibleState *self, SolventQuestion *reply)
{
  if (!crucible_results_take_reply (&self->results, reply))
    return SOLVENT_UNCHANGED;
  self->display.rival_step = 0;
  if (reply->topic == CRUCIBLE_QUESTION_EXPLAIN)
    self->display.cause = solvent_question_get_finding (reply)->causes->len > 0 ? 0 : -1;
  return SOLVENT_CHANGED_VIEW | CRUCIBLE_CHANGED_REPLY;
}

SolventChanges
crucible_state_fail_question (CrucibleState *self, const char *why)
{
  g_autoptr (SolventQuestion) question = crucible_state_dup_question (self);

  if (question == NULL)
    return SOLVENT_UNCHANGED;
  return crucible_state_take_reply (self, solvent_question_fail (question, why));
}

SolventChanges
crucible_state_drop_stale_reply (CrucibleState *self, CrucibleQuestionTopic topic)
{
  return shown (crucible_results_drop_stale_reply (&self->results, topic), CRUCIBLE_CHANGED_REPLY);
}

const SolventStateVtable crucible_state_vtable = SOLVENT_STATE_VTABLE (CrucibleState,
                                                                       CrucibleDocument,
                                                                       crucible_state_load,
                                                                       crucible_state_revert,
                                                                       crucible_state_snapshot,
                                                                       crucible_state_free);
