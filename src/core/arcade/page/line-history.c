#include "core/arcade/page/line-history.h"

#include "core/intcode/machine/numbers.h"

#define MOST_LINES 500
/* A text field is slow with more. */
#define LONGEST_LINE 10000

void
arcade_line_history_init (ArcadeLineHistory *self, const ArcadeDocument *document)
{
  const ArcadeInputs *inputs = &document->inputs;
  gint64 lines = arcade_document_count_turns (document, inputs->count);
  guint start = arcade_document_find_turn (document, lines - MOST_LINES);

  *self = (ArcadeLineHistory){ g_ptr_array_new_with_free_func (g_free) };
  for (guint end = start; arcade_document_has_lines (document) && end < inputs->count;)
    if (inputs->values[end++] == '\n')
      {
        arcade_line_history_note (self, inputs->values + start, end - start, TRUE);
        start = end;
      }
}

void
arcade_line_history_clear (ArcadeLineHistory *self)
{
  g_clear_pointer (&self->lines, g_ptr_array_unref);
}

static char *
to_characters (const gint64 *inputs, gsize count)
{
  GString *line = g_string_new (NULL);

  for (gsize i = 0; i < count; i++)
    if (inputs[i] == '\t' ||
        (inputs[i] >= ' ' && inputs[i] <= G_MAXINT32 && g_unichar_validate (inputs[i])))
      g_string_append_unichar (line, inputs[i]);
  return g_string_free (line, FALSE);
}

void
arcade_line_history_note (ArcadeLineHistory *self,
                          const gint64 *inputs,
                          gsize count,
                          gboolean ascii)
{
  GPtrArray *lines = self->lines;
  g_autofree char *line = NULL;

  self->back = 0;
  if (count > LONGEST_LINE)
    return;
  line = ascii ? to_characters (inputs, count) : intcode_numbers_to_text (inputs, count);
  if (*line == '\0' || (lines->len > 0 && g_str_equal (line, lines->pdata[lines->len - 1])))
    return;
  if (lines->len == MOST_LINES)
    g_ptr_array_remove_index (lines, 0);
  g_ptr_array_add (lines, g_steal_pointer (&line));
}

gboolean
arcade_line_history_move (ArcadeLineHistory *self, int lines)
{
  guint before = self->back;

  self->back = CLAMP ((gint64) before - lines, 0, self->lines->len);
  return self->back != before;
}

const char *
arcade_line_history_get (const ArcadeLineHistory *self)
{
  return self->back > 0 ? self->lines->pdata[self->lines->len - self->back] : NULL;
}
