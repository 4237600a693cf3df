#include "core/arcade/document/document.h"

ArcadeDocument *
arcade_document_new (IntcodeProgram *program)
{
  ArcadeDocument *self = g_new0 (ArcadeDocument, 1);

  self->program = intcode_program_ref (program);
  self->names = intcode_names_new ();
  self->edits = g_array_new (FALSE, FALSE, sizeof (ArcadeEdit));
  self->breakpoints = g_array_new (FALSE, FALSE, sizeof (guint));
  self->watchpoints = g_array_new (FALSE, FALSE, sizeof (guint));
  return self;
}

ArcadeDocument *
arcade_document_copy (const ArcadeDocument *self)
{
  ArcadeDocument *copy = g_memdup2 (self, sizeof *self);

  copy->program = intcode_program_ref (self->program);
  copy->names = intcode_names_ref (self->names);
  arcade_inputs_init_copy (&copy->inputs, &self->inputs);
  copy->edits = g_array_ref (self->edits);
  copy->breakpoints = g_array_ref (self->breakpoints);
  copy->watchpoints = g_array_ref (self->watchpoints);
  return copy;
}

void
arcade_document_free (ArcadeDocument *self)
{
  intcode_program_unref (self->program);
  intcode_names_unref (self->names);
  arcade_inputs_clear (&self->inputs);
  g_array_unref (self->edits);
  g_array_unref (self->breakpoints);
  g_array_unref (self->watchpoints);
  g_free (self);
}

void
arcade_document_set_names (ArcadeDocument *self, IntcodeNames *names)
{
  intcode_names_ref (names);
  intcode_names_unref (self->names);
  self->names = names;
}

GArray *
arcade_document_unshare (GArray **array)
{
  g_autoptr (GArray) shared = *array;

  return *array = g_array_copy (shared);
}

void
arcade_document_share_settings (ArcadeDocument *self, const ArcadeDocument *other)
{
  g_array_unref (self->breakpoints);
  g_array_unref (self->watchpoints);
  self->breakpoints = g_array_ref (other->breakpoints);
  self->watchpoints = g_array_ref (other->watchpoints);
  self->ascii = other->ascii;
}

gboolean
arcade_document_has_lines (const ArcadeDocument *self)
{
  return self->ascii && self->wiring == ARCADE_WIRING_CONSOLE;
}

guint
arcade_document_count_turns (const ArcadeDocument *self, guint64 frame)
{
  guint end = MIN (frame, self->inputs.count), turns = 0;

  if (!arcade_document_has_lines (self))
    return end;
  for (guint i = 0; i < end; i++)
    turns += i == 0 || self->inputs.values[i - 1] == '\n';
  return turns;
}

guint
arcade_document_find_turn (const ArcadeDocument *self, gint64 turns)
{
  guint frame = 0;

  if (!arcade_document_has_lines (self))
    return CLAMP (turns, 0, self->inputs.count);
  while (turns > 0 && frame < self->inputs.count)
    turns -= self->inputs.values[frame++] == '\n';
  return frame;
}

/* Where @address is, or would go. */
static guint
find_mark (GArray *marks, gsize address)
{
  guint low = 0, high = marks->len;

  while (low < high)
    {
      guint middle = (low + high) / 2;

      if (g_array_index (marks, guint, middle) < address)
        low = middle + 1;
      else
        high = middle;
    }
  return low;
}

gboolean
arcade_document_marks_contain (GArray *marks, gsize address)
{
  guint index = find_mark (marks, address);

  return index < marks->len && g_array_index (marks, guint, index) == address;
}

void
arcade_document_marks_set (GArray *marks, gsize address, gboolean marked)
{
  if (marked == arcade_document_marks_contain (marks, address))
    return;
  if (!marked)
    g_array_remove_index (marks, find_mark (marks, address));
  else if (marks->len < ARCADE_MAX_MARKS)
    g_array_insert_vals (marks, find_mark (marks, address), &(guint){ address }, 1);
}
