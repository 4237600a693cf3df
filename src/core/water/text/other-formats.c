#include "core/water/text/other-formats.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/water/text/move-text.h"
#include "core/water/text/vocabulary.h"

#include <glib/gi18n.h>

#define SAMPLE_BYTES 16384
#define SAMPLE_LINES 60

static gboolean
is_xml (const char *text)
{
  return g_str_has_prefix (text, "<?xml") ||
         (*text == '<' && (strstr (text, "</") != NULL || strstr (text, "/>") != NULL));
}

/* A link, or one long word of mixed letters and digits as base64 gives. */
static gboolean
is_share_code (const char *text)
{
  gsize length = strcspn (text, " \t\n,;");
  gboolean seen[256] = { FALSE };
  guint n_seen = 0, lower = 0, upper = 0;

  if (text[length + strspn (text + length, " \t\n")] != '\0')
    return FALSE;
  for (gsize i = 0; i < length; i++)
    {
      n_seen += !seen[(guchar) text[i]];
      seen[(guchar) text[i]] = TRUE;
      lower += g_ascii_islower (text[i]);
      upper += g_ascii_isupper (text[i]);
    }
  return g_str_has_prefix (text, "http") ||
         (length >= 20 && n_seen >= 14 && lower > 0 && upper > 0);
}

static gboolean
is_instruction (const char *line)
{
  const char *colon = strchr (line, ':');
  const char *start = colon != NULL && colon < line + strcspn (line, " \t") ? colon + 1 : line;
  g_autofree char *word = NULL;

  start += strspn (start, " \t.");
  word = g_strndup (start, strcspn (start, " \t"));
  return water_vocabulary_means (word, WATER_MEANING_INSTRUCTION);
}

static gboolean
is_most (const char *text, gboolean (*matches) (const char *line), guint share)
{
  guint n_lines = 0, n_matches = 0;

  for (SolventLine line = { 0 }; n_lines < SAMPLE_LINES && solvent_text_next_line (text, &line);)
    {
      g_autofree char *copy = g_strndup (line.start, line.end - line.start);

      if (*copy != '\0' && *copy != ';' && *copy != '#')
        n_lines++, n_matches += matches (copy);
      if (share == 1 && n_matches < n_lines)
        return FALSE;
    }
  return n_matches > 0 && share * n_matches >= n_lines;
}

static const char *
describe (const char *text, gboolean unread)
{
  g_autoptr (WaterMoveText) moves = unread ? water_move_text_read (text, NULL) : NULL;

  if (is_xml (text))
    return _ ("This is XML, which Solvent does not read. List the bottles as text or JSON, or open "
              "a screenshot");
  if (is_most (text, water_move_text_is_worded, unread ? 2 : 1) ||
      (moves != NULL && moves->is_plain))
    return _ ("This is a list of moves, not a level. Open its level first, and then check the "
              "moves against that");
  if (unread && is_share_code (text))
    return _ ("This is a share code or a link, which only the app that made it can read. Open it "
              "there, and take a screenshot of the level");
  if (is_most (text, is_instruction, unread ? 2 : 1))
    return _ ("This is assembly source, not a level");
  return NULL;
}

gboolean
water_other_formats_check (const char *text, gboolean unread, GError **error)
{
  g_autofree char *cut = g_strndup (text, strnlen (text, SAMPLE_BYTES));
  g_autofree char *sample = g_utf8_make_valid (cut, -1);
  const char *cause = describe (g_strstrip (sample), unread);

  return cause == NULL || solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT, "%s", cause);
}
