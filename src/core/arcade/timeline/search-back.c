/* Nothing is recorded as a program runs, so the past is replayed. What is sought is usually recent,
 * so a short stretch before the present is stepped through first, and then ever longer ones. */
#include "core/arcade/timeline/search-back.h"

#include <glib/gi18n.h>

#define FIRST_STRETCH 4096
#define GROWTH 4
#define STEPS_PER_CHECK 4096

static void
note (ArcadeSearchBack *found,
      ArcadeSearchBackOutcome outcome,
      guint64 count,
      const IntcodeStep *step)
{
  found->outcome = outcome;
  found->step = count;
  found->ip = step->ip;
  found->written = step->written;
  found->value = step->result;
}

static gboolean
is_sought (const ArcadeSearchBack *self, gssize address)
{
  return self->target == ARCADE_SEARCH_BACK_WRITE && address >= 0 &&
         address - self->first < self->count;
}

static gboolean
drew_the_tile (const ArcadeSearchBack *self, const ArcadeGame *game, const IntcodeStep *step)
{
  return self->target == ARCADE_SEARCH_BACK_TILE &&
         step->instruction.operation->opcode == INTCODE_OUTPUT && game->triple_length == 0 &&
         game->triple[0] == self->tile.x && game->triple[1] == self->tile.y;
}

/* @step has just run. Marks stop where they would on the way forward, but not at the start. */
static void
examine (const ArcadeSearchBack *self,
         ArcadeSearchBack *found,
         const ArcadeTimeline *timeline,
         const IntcodeStep *step)
{
  const ArcadeDocument *document = timeline->document;
  guint64 count = timeline->game.machine.steps;
  gboolean marks = self->target == ARCADE_SEARCH_BACK_MARK;

  if (marks && count < self->step && step->written >= 0 &&
      arcade_document_marks_contain (document->watchpoints, step->written))
    note (found, ARCADE_SEARCH_BACK_WATCHED, count, step);
  else if (marks ? arcade_document_marks_contain (document->breakpoints, step->ip)
                 : is_sought (self, step->written) || drew_the_tile (self, &timeline->game, step))
    note (found, ARCADE_SEARCH_BACK_INSTRUCTION, count - 1, step);
}

/* The last edit of the words, or else nothing at step 0: no older instruction matters. */
static ArcadeSearchBack
find_edit (const ArcadeSearchBack *self, const GArray *edits)
{
  ArcadeSearchBack found = *self;

  note (&found, ARCADE_SEARCH_BACK_NOTHING, 0, &(IntcodeStep){ 0 });
  for (guint i = 0; i < edits->len; i++)
    {
      const ArcadeEdit *edit = &g_array_index (edits, ArcadeEdit, i);

      if (edit->step <= self->step && is_sought (self, (gssize) edit->address))
        note (&found, ARCADE_SEARCH_BACK_EDIT, edit->step,
              &(IntcodeStep){ .written = (gssize) edit->address, .result = edit->value });
    }
  return found;
}

static gboolean
seek (ArcadeTimeline *timeline, guint64 step, SolventBudget *budget, GError **error)
{
  for (arcade_timeline_seek (timeline, ARCADE_ANY, step); timeline->busy;
       arcade_timeline_work (timeline))
    if (!solvent_budget_check (budget, error))
      return FALSE;
  return TRUE;
}

gboolean
arcade_search_back_run (ArcadeSearchBack *self,
                        const ArcadeDocument *document,
                        SolventBudget *budget,
                        GError **error)
{
  g_autoptr (ArcadeTimeline) timeline =
      arcade_timeline_new (arcade_document_copy (document), FALSE);
  const IntcodeMachine *machine = &timeline->game.machine;
  ArcadeSearchBack oldest = find_edit (self, document->edits), found = oldest;
  guint64 end = self->step, length = FIRST_STRETCH;
  IntcodeStep step;

  for (; end > oldest.step && found.outcome == oldest.outcome; length *= GROWTH)
    {
      guint64 start = end - MIN (length, end - oldest.step);

      if (!seek (timeline, start, budget, error))
        return FALSE;
      while (machine->steps < end && arcade_timeline_step (timeline, &step))
        {
          examine (self, &found, timeline, &step);
          if (machine->steps % STEPS_PER_CHECK != 0)
            continue;
          solvent_budget_report (budget, -1, self->step - end + machine->steps - start);
          if (!solvent_budget_check (budget, error))
            return FALSE;
        }
      end = start;
    }

  /* Where nothing is found, running backward ends at the start, and any other search stays where it
   * is. */
  if (found.outcome == ARCADE_SEARCH_BACK_NOTHING && self->target != ARCADE_SEARCH_BACK_MARK)
    found.step = self->step;
  *self = found;
  return TRUE;
}

static char *
describe_nothing (const ArcadeSearchBack *self, const ArcadeDocument *document)
{
  g_autofree char *first = intcode_names_describe (document->names, self->first);

  if (self->target == ARCADE_SEARCH_BACK_MARK)
    return g_strdup (_ ("Ran back to the start, and met no breakpoint or watchpoint."));
  if (self->target == ARCADE_SEARCH_BACK_TILE)
    return g_strdup (_ ("Nothing has been drawn there yet."));
  if (self->first == 0 && document->wiring == ARCADE_WIRING_PLAY)
    return g_strdup (_ ("No instruction has written there. Address 0 holds the coin."));
  if (self->count > 1)
    return g_strdup (_ ("Nothing has written to these words since the start."));
  return g_strdup_printf (_ ("Nothing has written to %s since the start."), first);
}

char *
arcade_search_back_describe (const ArcadeSearchBack *self, const ArcadeDocument *document)
{
  g_autofree char *ip = intcode_names_describe (document->names, self->ip);
  g_autofree char *written = intcode_names_describe (document->names, self->written);
  long long value = self->value;

  if (self->outcome == ARCADE_SEARCH_BACK_NOTHING)
    return describe_nothing (self, document);
  if (self->outcome == ARCADE_SEARCH_BACK_EDIT)
    return g_strdup_printf (_ ("You wrote %lld to %s at this point."), value, written);
  if (self->outcome == ARCADE_SEARCH_BACK_WATCHED)
    return g_strdup_printf (_ ("Ran back to just after the instruction at %s wrote %lld to %s."),
                            ip, value, written);
  if (self->target == ARCADE_SEARCH_BACK_MARK)
    return g_strdup_printf (_ ("Ran back to the breakpoint at %s."), ip);
  if (self->target == ARCADE_SEARCH_BACK_WRITE)
    return g_strdup_printf (_ ("The instruction at %s is about to write %lld to %s."), ip, value,
                            written);
  if (self->tile.x < 0)
    return g_strdup_printf (_ ("The instruction at %s is about to show the score %lld."), ip,
                            value);
  return g_strdup_printf (_ ("The instruction at %s is about to draw tile %lld at %d, %d."), ip,
                          value, self->tile.x, self->tile.y);
}
