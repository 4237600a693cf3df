/* Logs come with every kind of label and punctuation, so only the numbers and a few words count.
 * The text is read in three ways at once, and the first that fits is taken: all of it as joystick
 * moves; the last thing on each line as one; all the numbers as outputs. */
#include "core/arcade/diagnosis/recording.h"

#include "core/arcade/document/document.h"
#include "core/base/error.h"
#include "core/base/text.h"

#include <glib/gi18n.h>

/* In strings such as "LL.RR" and "<<=>". */
#define LEFTS "Ll<"
#define RIGHTS "Rr>"
#define RESTS ".=Nn"

typedef struct
{
  const char *text;
  GArray *numbers;
  GArray *moves;          /* the numbers, and the words for a direction */
  GArray *line_ends;      /* the last of those on each line */
  guint lines_of_triples; /* which have a multiple of three numbers, and no such word */
  guint labelled_lines;   /* which speak of the joystick */
} Reader;

static void
append (GArray *values, gint64 value)
{
  g_array_append_val (values, value);
}

static gboolean
is_one_of (const char *word, const char *const *words)
{
  g_autofree char *lower = g_ascii_strdown (word, -1);

  return g_strv_contains (words, lower);
}

static gboolean
read_letters (Reader *self)
{
  const char *text = self->text;

  if (text[strspn (text, LEFTS RIGHTS RESTS " \t\n,'\"[]")] != '\0')
    return FALSE;
  for (; *text != '\0' && self->moves->len <= ARCADE_MAX_INPUTS; text++)
    if (strchr (LEFTS RIGHTS RESTS, *text) != NULL)
      append (self->moves, (strchr (RIGHTS, *text) != NULL) - (strchr (LEFTS, *text) != NULL));
  return TRUE;
}

static gboolean
read_number (Reader *self, const char **next, GError **error)
{
  const char *start = *next;
  g_autofree char *digits = g_strndup (start, 1 + strspn (start + 1, "0123456789"));
  g_autofree char *excerpt = NULL;
  gint64 value;

  *next += strlen (digits);
  if (self->moves->len >= ARCADE_RECORDING_MOST_VALUES)
    return solvent_error_set_at (error, SOLVENT_ERROR_TOO_LARGE, self->text, start,
                                 _ ("There are more than %d numbers"),
                                 ARCADE_RECORDING_MOST_VALUES);
  if (g_ascii_string_to_signed (digits, 10, G_MININT64, G_MAXINT64, &value, NULL))
    {
      append (self->numbers, value);
      append (self->moves, value);
      return TRUE;
    }
  excerpt = solvent_text_excerpt (start, *next);
  return solvent_error_set_at (error, SOLVENT_ERROR_BAD_INPUT, self->text, start,
                               _ ("“%s” does not fit in 64 bits"), excerpt);
}

static gboolean
read_line (Reader *self, const SolventLine *line, GError **error)
{
  static const char *const lefts[] = { "left", "l", NULL };
  static const char *const rights[] = { "right", "r", NULL };
  static const char *const rests[] = { "neutral", "stay", "rest", "none", "still", NULL };
  static const char *const labels[] = { "joystick", "joy", "stick", "input", "move", NULL };
  guint numbers = self->numbers->len, moves = self->moves->len;
  gboolean is_score = FALSE, is_labelled = FALSE;

  for (const char *p = line->start; p < line->end;)
    if (g_ascii_isdigit (p[*p == '-']))
      {
        if (!read_number (self, &p, error))
          return FALSE;
      }
    else if (g_ascii_isalpha (*p))
      {
        const char *start = p;
        g_autofree char *word = NULL;

        while (g_ascii_isalpha (*p))
          p++;
        word = g_strndup (start, p - start);
        is_score = is_score || g_ascii_strcasecmp (word, "score") == 0;
        is_labelled = is_labelled || is_one_of (word, labels);
        if (is_one_of (word, lefts) || is_one_of (word, rights) || is_one_of (word, rests))
          append (self->moves, is_one_of (word, rights) - is_one_of (word, lefts));
      }
    else
      p++;

  numbers = self->numbers->len - numbers;
  moves = self->moves->len - moves;
  if (is_score && moves == 1 && numbers == 1)
    {
      /* "Score: 40" is no move, and stands for the three outputs that showed it. */
      g_array_set_size (self->moves, self->moves->len - 1);
      g_array_insert_vals (self->numbers, self->numbers->len - 1, (gint64[]){ -1, 0 }, 2);
    }
  else if (moves > 0)
    {
      append (self->line_ends, g_array_index (self->moves, gint64, self->moves->len - 1));
      self->lines_of_triples += numbers == moves && numbers % 3 == 0;
      self->labelled_lines += is_labelled;
    }
  return TRUE;
}

static gboolean
are_moves (const GArray *values)
{
  for (guint i = 0; i < values->len; i++)
    if (g_array_index (values, gint64, i) < -1 || g_array_index (values, gint64, i) > 1)
      return FALSE;
  return values->len > 0;
}

/* Whether each line ends in a joystick move. The outputs for the top wall also end in 1, so lines
 * of triples do not count unless they are labelled. */
static gboolean
has_a_move_a_line (const Reader *self)
{
  guint lines = self->line_ends->len;

  return are_moves (self->line_ends) &&
         (self->labelled_lines == lines || (lines > 1 && self->lines_of_triples < lines));
}

gboolean
arcade_recording_read (ArcadeRecording *self, const char *text, GError **error)
{
  g_autoptr (GArray) numbers = g_array_new (FALSE, FALSE, sizeof (gint64));
  g_autoptr (GArray) moves = g_array_new (FALSE, FALSE, sizeof (gint64));
  g_autoptr (GArray) line_ends = g_array_new (FALSE, FALSE, sizeof (gint64));
  Reader reader = { text, numbers, moves, line_ends };
  SolventLine line = { 0 };
  GArray *values;

  if (!read_letters (&reader))
    while (solvent_text_next_line (text, &line))
      if (!read_line (&reader, &line, error))
        return FALSE;

  values = are_moves (moves) ? moves : has_a_move_a_line (&reader) ? line_ends : numbers;
  if (values->len == 0)
    return solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT,
                              _ ("There are no joystick moves or outputs in this text"));
  if (values != numbers && values->len > ARCADE_MAX_INPUTS)
    return solvent_error_set (error, SOLVENT_ERROR_TOO_LARGE,
                              _ ("A joystick log may have at most %d moves"), ARCADE_MAX_INPUTS);
  *self = (ArcadeRecording){ values != numbers, g_array_ref (values) };
  return TRUE;
}

void
arcade_recording_clear (ArcadeRecording *self)
{
  g_clear_pointer (&self->values, g_array_unref);
}
