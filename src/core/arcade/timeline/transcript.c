#include "core/arcade/timeline/transcript.h"

#include "core/intcode/machine/describe.h"

#define MOST_EVENTS (1 << 18)

typedef struct
{
  gint64 value;
  gboolean is_input;
  gboolean joins_line;
} Event;

void
arcade_transcript_init (ArcadeTranscript *self)
{
  *self = (ArcadeTranscript){ g_array_new (FALSE, FALSE, sizeof (Event)) };
}

void
arcade_transcript_clear (ArcadeTranscript *self)
{
  g_clear_pointer (&self->events, g_array_unref);
}

/* How many of the kept events lead up to @game; 0 where it lies outside them. */
static guint
count_up_to (const ArcadeTranscript *self, const ArcadeGame *game)
{
  guint64 count = game->frame + game->outputs - self->first;

  return count <= self->events->len ? count : 0;
}

void
arcade_transcript_note (ArcadeTranscript *self,
                        const ArcadeGame *game,
                        gint64 value,
                        gboolean is_input)
{
  guint64 index = game->frame + game->outputs - 1;
  Event event = { value, is_input,
                  !is_input && game->wiring != ARCADE_WIRING_CONSOLE && game->outputs % 3 != 1 };

  if (count_up_to (self, game) > 0)
    return;
  if (index != self->first + self->events->len)
    {
      g_array_set_size (self->events, 0);
      self->first = index;
    }
  if (self->events->len == MOST_EVENTS)
    {
      g_array_remove_range (self->events, 0, MOST_EVENTS / 2);
      self->first += MOST_EVENTS / 2;
    }
  g_array_append_val (self->events, event);
}

void
arcade_transcript_cut (ArcadeTranscript *self, const ArcadeGame *game)
{
  g_array_set_size (self->events, count_up_to (self, game));
}

/* Puts @mark, which nobody typed, in place of @length bytes. */
static void
elide (GString *text, GString *typed, gsize start, gsize length, const char *mark)
{
  g_string_insert (g_string_erase (text, start, length), start, mark);
  g_string_insert (g_string_erase (typed, start, length), start, mark);
  memset (typed->str + start, FALSE, strlen (mark));
}

static void
shorten_long_lines (GString *text, GString *typed)
{
  for (gsize start = 0; start < text->len; start += strcspn (text->str + start, "\n") + 1)
    {
      gsize length = strcspn (text->str + start, "\n");

      if (length > ARCADE_TRANSCRIPT_LONGEST_LINE)
        elide (text, typed, start, length - ARCADE_TRANSCRIPT_LONGEST_LINE, "…");
    }
}

char *
arcade_transcript_to_text (const ArcadeTranscript *self,
                           const ArcadeGame *game,
                           gboolean ascii,
                           guint max_events,
                           GString *typed)
{
  guint end = count_up_to (self, game), start = end - MIN (end, max_events);
  g_autoptr (GString) unwanted = g_string_new (NULL);
  GString *text = g_string_new (NULL);

  typed = g_string_truncate (typed != NULL ? typed : unwanted, 0);
  for (guint i = start; i < end; i++)
    {
      const Event *event = &g_array_index (self->events, Event, i);

      if (!ascii && i > start)
        g_string_append (text, event->joins_line ? ", " : "\n");
      if (ascii)
        intcode_describe_ascii (event->value, text);
      else
        g_string_append_printf (text, event->is_input ? "> %lld" : "%lld",
                                (long long) event->value);
      while (typed->len < text->len)
        g_string_append_c (typed, (char) event->is_input);
    }
  shorten_long_lines (text, typed);
  if (end - start < game->frame + game->outputs && !g_str_has_prefix (text->str, "…"))
    elide (text, typed, 0, 0, "…\n");
  return g_string_free (text, FALSE);
}
