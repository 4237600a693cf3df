#include "core/base/text.h"

#include "core/base/encoding.h"
#include "core/base/error.h"
#include "core/base/tidy.h"

#include <glib/gi18n.h>

#define EXCERPT_CHARACTERS 24

static const char *
describe_binary (GBytes *bytes)
{
  const char *mark = g_bytes_get_region (bytes, 1, 0, 4);

  if (mark != NULL &&
      (memcmp (mark, "PK\3\4", 4) == 0 || memcmp (mark, "\xd0\xcf\x11\xe0", 4) == 0))
    return _ ("This is an archive or an office document. Save the puzzle as plain text or CSV");
  return _ ("This is neither text nor a picture that this system can decode");
}

/* What people save by mistake in place of their input. NULL for anything else. */
static const char *
describe_impostor (const char *text)
{
  const char *start = text + strspn (text, " \t\n");
  g_autofree char *head = g_ascii_strdown (start, (gssize) strnlen (start, 200));

  if (*head == '\0')
    return _ ("The input is empty");
  if (g_str_has_prefix (head, "<!doctype") || g_str_has_prefix (head, "<html") ||
      (*head == '<' && (strstr (head, "<head") != NULL || strstr (head, "<body") != NULL)))
    return _ ("This is a web page, not a puzzle input. Open the input itself in the browser, and "
              "save it as plain text");
  if (strstr (head, "please log in") != NULL)
    return _ ("This is the puzzle site’s request to log in, not a puzzle input. Log in, and "
              "download the input again");
  if (strstr (head, "before it unlocks") != NULL || g_str_has_prefix (head, "404 not found"))
    return _ ("This is an error message from the puzzle site, not a puzzle input. Download the "
              "input again");
  if (g_str_has_prefix (head, "{\\rtf") || g_str_has_prefix (head, "%pdf-"))
    return _ ("This is a formatted document. Save the puzzle as plain text");
  return NULL;
}

static gboolean
check_is_no_impostor (const char *text, GError **error)
{
  const char *impostor = describe_impostor (text);

  return impostor == NULL || solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT, "%s", impostor);
}

char *
solvent_text_decode (GBytes *bytes, GError **error)
{
  g_autofree char *text = solvent_encoding_to_utf8 (bytes);

  if (text == NULL)
    {
      solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT, "%s", describe_binary (bytes));
      return NULL;
    }

  /* A web page may hold a code block, and a code block may hold nothing. */
  solvent_tidy_characters (text);
  if (!check_is_no_impostor (text, error) || !solvent_tidy_code_marks (text, error) ||
      !check_is_no_impostor (text, error))
    return NULL;
  return g_steal_pointer (&text);
}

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
