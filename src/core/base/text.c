#include "core/base/text.h"

#define EXCERPT_CHARACTERS 24

gboolean
solvent_text_next_line (const char *text, SolventLine *line)
{
  const char *start = line->number == 0 ? text : line->next;
  const char *end;

  if (*start == '\0')
    return FALSE;

  end = strchr (start, '\n');
  line->next = end != NULL ? end + 1 : start + strlen (start);
  for (end = line->next; end > start && g_ascii_isspace (end[-1]);)
    end--;
  while (start < end && g_ascii_isspace (*start))
    start++;

  line->start = start;
  line->end = end;
  line->number++;
  return TRUE;
}

static gboolean
is_unprintable (gunichar c)
{
  return g_unichar_iscntrl (c) || (c >= 0x2028 && c <= 0x202e) || (c >= 0x2066 && c <= 0x2069) ||
         c == 0xfffe || c == 0xffff;
}

char *
solvent_text_printable (const char *text)
{
  GString *out = g_string_new (NULL);

  while (*text != '\0')
    {
      gunichar c = g_utf8_get_char_validated (text, -1);

      if (!g_unichar_validate (c))
        {
          g_string_append_printf (out, "\\x%02x", (guchar) *text++);
          continue;
        }
      if (is_unprintable (c))
        g_string_append_printf (out, c < 0x80 ? "\\x%02x" : "\\u%04x", c);
      else
        g_string_append_unichar (out, c);
      text = g_utf8_next_char (text);
    }
  return g_string_free (out, FALSE);
}

char *
solvent_text_excerpt (const char *start, const char *end)
{
  g_autoptr (GString) piece = NULL;
  const char *cut = start;

  for (int i = 0; i < EXCERPT_CHARACTERS && cut < end; i++)
    cut = g_utf8_next_char (cut);

  piece = g_string_new_len (start, MIN (cut, end) - start);
  if (cut < end)
    g_string_append (piece, "…");
  return solvent_text_printable (piece->str);
}
