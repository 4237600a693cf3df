/* Time runs backward by running forward: from a checkpoint, with the recorded inputs and edits. */
#include "core/arcade/timeline/timeline.h"

#include "core/arcade/solver/detect.h"

/* The costs of one call's work, in fast instructions. */
#define WORK_PER_CALL 400000
#define CAREFUL_STEP_COST 24
#define RUN_COST 32
/* Short runs let the checkpoints fall where they are due. */
#define LONGEST_RUN 8192
#define CAREFUL_FRAMES 4

static void
forget_writes (ArcadeTimeline *self)
{
  for (guint i = 0; i < ARCADE_RECENT_WRITES; i++)
    self->recent_writes[i] = -1;
}

static void
note_write (ArcadeTimeline *self, gssize address)
{
  guint place = 0;

  while (place < ARCADE_RECENT_WRITES - 1 && self->recent_writes[place] != address)
    place++;
  memmove (self->recent_writes + 1, self->recent_writes, place * sizeof address);
  self->recent_writes[0] = address;
}

static const ArcadeEdit *
next_edit (const ArcadeTimeline *self)
{
  GArray *edits = self->document->edits;

  return self->edits_made < edits->len ? &g_array_index (edits, ArcadeEdit, self->edits_made)
                                       : NULL;
}

/* Makes the state that of the present step, with its edits. */
static void
arrive (ArcadeTimeline *self)
{
  const ArcadeEdit *edit;

  for (; (edit = next_edit (self)) != NULL && edit->step <= self->game.machine.steps;
       self->edits_made++)
    {
      arcade_game_write (&self->game, edit->address, edit->value);
      note_write (self, edit->address);
    }
  arcade_game_settle (&self->game);
}

static void
restore (ArcadeTimeline *self, const ArcadeCheckpoint *checkpoint)
{
  arcade_game_clear (&self->game);
  if (checkpoint != NULL)
    arcade_game_init_copy (&self->game, &checkpoint->game);
  else
    arcade_game_init (&self->game, self->document->program, self->document->wiring);
  self->edits_made = checkpoint != NULL ? checkpoint->edits_made : 0;
  forget_writes (self);
  arrive (self);
}

void
arcade_timeline_advance (ArcadeTimeline *self, guint64 frame, guint64 step)
{
  self->busy = TRUE;
  self->seeking = FALSE;
  self->goal_frame = frame;
  self->goal_step = step;
  self->broke = ARCADE_BREAK_NONE;
}

void
arcade_timeline_seek (ArcadeTimeline *self, guint64 frame, guint64 step)
{
  /* For the inspector, start a checkpoint earlier, so that the latest writes are seen. */
  const ArcadeCheckpoint *checkpoint =
      arcade_checkpoints_find (&self->checkpoints, frame, step, self->inspecting ? 1 : 0);
  const ArcadeGame *game = &self->game;

  if (game->frame > frame || game->machine.steps >= step || game->phase == ARCADE_STUCK ||
      (checkpoint != NULL && checkpoint->game.machine.steps > game->machine.steps))
    restore (self, checkpoint);
  arcade_timeline_advance (self, frame, step);
  self->seeking = TRUE;
}

void
arcade_timeline_stop (ArcadeTimeline *self)
{
  self->busy = FALSE;
}

ArcadeTimeline *
arcade_timeline_new (ArcadeDocument *document, gboolean inspecting)
{
  ArcadeTimeline *self = g_new0 (ArcadeTimeline, 1);

  if (!document->has_wiring)
    {
      document->wiring = arcade_detect_wiring (document->program);
      document->ascii = document->ascii || arcade_detect_ascii (document->program);
    }
  document->has_wiring = TRUE;
  self->document = document;
  self->inspecting = inspecting;
  arcade_checkpoints_init (&self->checkpoints);
  arcade_transcript_init (&self->transcript);
  restore (self, NULL);
  arcade_timeline_seek (self, document->frame, document->has_step ? document->step : ARCADE_ANY);
  return self;
}

void
arcade_timeline_free (ArcadeTimeline *self)
{
  arcade_document_free (self->document);
  arcade_game_clear (&self->game);
  arcade_checkpoints_clear (&self->checkpoints);
  arcade_transcript_clear (&self->transcript);
  g_free (self);
}

guint64
arcade_timeline_get_frame (const ArcadeTimeline *self)
{
  gboolean sought = self->busy && self->seeking && self->goal_step == ARCADE_ANY;

  return sought ? MIN (self->goal_frame, self->document->inputs.count) : self->game.frame;
}

void
arcade_timeline_store_position (const ArcadeTimeline *self, ArcadeDocument *document)
{
  gboolean seeking = self->busy && self->seeking;

  document->frame = MIN (seeking ? self->goal_frame : self->game.frame, document->inputs.count);
  document->step = seeking ? self->goal_step : self->game.machine.steps;
  document->has_step = seeking ? self->goal_step != ARCADE_ANY : arcade_game_can_run (&self->game);
}

/* Feeds a waiting game. Returns FALSE where the goal is met, or cannot be. */
static gboolean
prepare_to_run (ArcadeTimeline *self)
{
  ArcadeGame *game = &self->game;
  const ArcadeInputs *inputs = &self->document->inputs;
  gint64 input;

  if (game->machine.steps >= self->goal_step)
    return FALSE;
  if (game->phase != ARCADE_WAITING)
    return arcade_game_can_run (game);
  if (game->frame >= MIN (self->goal_frame, inputs->count))
    return FALSE;

  input = inputs->values[game->frame];
  arcade_game_feed (game, input);
  arcade_transcript_note (&self->transcript, game, input, TRUE);
  return TRUE;
}

/* Each of these returns how much work it did. */

static guint64
run_fast (ArcadeTimeline *self)
{
  const ArcadeEdit *edit = next_edit (self);
  guint64 start = self->game.machine.steps;
  guint64 end = MIN (self->goal_step, edit != NULL ? edit->step : ARCADE_ANY);
  gint64 value;
  IntcodeOutput output = { &value, 1 };

  if (self->inspecting)
    forget_writes (self);
  arcade_game_run (&self->game, MIN (end - start, LONGEST_RUN), &output);
  if (output.count > 0)
    arcade_transcript_note (&self->transcript, &self->game, value, FALSE);
  return RUN_COST + self->game.machine.steps - start;
}

static guint64
run_carefully (ArcadeTimeline *self)
{
  IntcodeStep step;

  if (!arcade_game_step (&self->game, &step))
    return CAREFUL_STEP_COST;
  if (step.instruction.operation->opcode == INTCODE_OUTPUT)
    arcade_transcript_note (&self->transcript, &self->game, step.result, FALSE);
  if (step.written >= 0)
    note_write (self, step.written);

  if (self->seeking || self->game.machine.halted)
    return CAREFUL_STEP_COST;
  if (step.written >= 0 &&
      arcade_document_marks_contain (self->document->watchpoints, step.written))
    self->broke = ARCADE_BREAK_WATCH;
  else if (arcade_document_marks_contain (self->document->breakpoints, step.next_ip))
    self->broke = ARCADE_BREAK_POINT;
  return CAREFUL_STEP_COST;
}

/* A replay carries on through a seeming endless loop where the history shows that the user did. */
static gboolean
stops_for_spin (const ArcadeTimeline *self)
{
  gboolean went_on = self->goal_step != ARCADE_ANY || next_edit (self) != NULL;

  if (self->game.phase != ARCADE_STUCK || (self->seeking && went_on))
    return FALSE;
  return !self->seeking || self->game.frame == self->document->inputs.count ||
         intcode_machine_is_looping (&self->game.machine);
}

/* A replay needs to note writes and heed marks only near its goal. */
static gboolean
needs_care (const ArcadeTimeline *self)
{
  if (!self->inspecting || !self->seeking)
    return self->inspecting;
  if (self->goal_step != ARCADE_ANY)
    return self->goal_step - self->game.machine.steps < 2 * LONGEST_RUN;
  return arcade_timeline_get_frame (self) - self->game.frame < CAREFUL_FRAMES;
}

void
arcade_timeline_work (ArcadeTimeline *self)
{
  for (guint64 cost = 0; self->busy && cost < WORK_PER_CALL;)
    {
      if (!prepare_to_run (self))
        {
          self->busy = FALSE;
          break;
        }
      cost += needs_care (self) ? run_carefully (self) : run_fast (self);
      arrive (self);
      if (self->game.phase != ARCADE_STUCK)
        arcade_checkpoints_offer (&self->checkpoints, &self->game, self->edits_made);
      self->busy = self->broke == ARCADE_BREAK_NONE && !stops_for_spin (self);
    }
}

gboolean
arcade_timeline_step (ArcadeTimeline *self, IntcodeStep *step)
{
  gboolean ran;

  arcade_timeline_advance (self, ARCADE_ANY, ARCADE_ANY);
  ran = prepare_to_run (self) && arcade_game_step (&self->game, step);
  arrive (self);
  arcade_timeline_stop (self);
  return ran;
}

static void
replace_future (ArcadeTimeline *self, guint keep, const gint64 *inputs, guint count)
{
  arcade_inputs_splice (&self->document->inputs, keep, inputs, count);
  if (self->document->edits->len > self->edits_made)
    g_array_set_size (arcade_document_unshare (&self->document->edits), self->edits_made);
  arcade_checkpoints_drop_after (&self->checkpoints, self->game.machine.steps);
  arcade_transcript_cut (&self->transcript, &self->game);
}

gboolean
arcade_timeline_record (ArcadeTimeline *self, guint keep, const gint64 *inputs, guint count)
{
  if (count > ARCADE_MAX_INPUTS - keep)
    return FALSE;
  replace_future (self, keep, inputs, count);
  return TRUE;
}

gboolean
arcade_timeline_write (ArcadeTimeline *self, gsize first, gsize count, gint64 value)
{
  GArray *edits;

  if (count > ARCADE_MAX_EDITS - self->edits_made)
    return FALSE;
  replace_future (self, self->game.frame, NULL, 0);
  edits = arcade_document_unshare (&self->document->edits);
  for (gsize address = first; address < first + count; address++)
    g_array_append_vals (edits, &(ArcadeEdit){ self->game.machine.steps, address, value }, 1);
  self->broke = ARCADE_BREAK_NONE;
  arrive (self);
  return TRUE;
}

void
arcade_timeline_set_inspecting (ArcadeTimeline *self, gboolean inspecting)
{
  self->inspecting = inspecting;
  self->broke = ARCADE_BREAK_NONE;
  forget_writes (self);
  if (inspecting && !self->busy)
    arcade_timeline_seek (self, self->game.frame, self->game.machine.steps);
}
