#include "core/base/tidy.h"

#include "core/base/error.h"

#include <glib/gi18n.h>

/* The ASCII that @c stands for; 0 where it is invisible; -1 where it is itself. */
static int
plain_equivalent (gunichar c)
{
  if (c == 0x85 || c == 0x2028 || c == 0x2029)
    return '\n';
  if (c == 0xad || c == 0x200b || c == 0x200e || c == 0x200f || c == 0x2060 || c == 0xfeff)
    return 0;
  if (c == 0x2018 || c == 0x2019)
    return '\'';
  if (c >= 0x201c && c <= 0x201e)
    return '"';
  if ((c >= 0x2010 && c <= 0x2014) || c == 0x2212)
    return '-';
  if (c >= 0xff01 && c <= 0xff5e) /* the full-width forms */
    return (int) (c - 0xff01 + '!');
  return g_unichar_isspace (c) ? ' ' : -1;
}

void
solvent_tidy_characters (char *text)
{
  gboolean quoted = FALSE;
  char *out = text;

  for (const char *in = text; *in != '\0';)
    {
      char c = *in;

      if ((guchar) c >= 0x80)
        {
          const char *next = g_utf8_next_char (in);
          int plain = quoted ? -1 : plain_equivalent (g_utf8_get_char (in));

          if (plain > 0)
            *out++ = (char) plain;
          while (plain < 0 && in < next)
            *out++ = *in++;
          in = next;
          continue;
        }

      in++;
      if (c > '"' && c != '\\')
        *out++ = c;
      else if (c == '\r' || c == '\n')
        {
          in += c == '\r' && in[0] == '\r' && in[1] == '\n'; /* CRLF, converted twice */
          in += c == '\r' && *in == '\n';
          *out++ = '\n';
          quoted = FALSE;
        }
      else if (c != '\x1a' || *in != '\0') /* DOS marks the end of a file */
        {
          *out++ = c;
          if (c == '"')
            quoted = !quoted;
          else if (c == '\\' && (*in == '"' || *in == '\\'))
            *out++ = *in++;
        }
    }
  *out = '\0';
}

static void
blank (char *start, const char *end)
{
  for (; start < end; start++)
    if (*start != '\n')
      *start = ' ';
}

static const char *
skip_space (const char *text)
{
  return text + strspn (text, " \t\n");
}

/* The next run of @mark at the start or the end of a line. */
static char *
find_fence (char *text, char *from, const char *mark)
{
  for (char *p = strstr (from, mark); p != NULL; p = strstr (p + strspn (p, mark), mark))
    {
      const char *before = p, *after = p + strspn (p, mark);

      while (before > text && (before[-1] == ' ' || before[-1] == '\t'))
        before--;
      after += strspn (after, " \t");
      if (before == text || before[-1] == '\n' || *after == '\n' || *after == '\0')
        return p;
    }
  return NULL;
}

/* Chat programs let the code start right after the fence, so only known words are languages. */
static gsize
language_length (const char *text)
{
  static const char *const languages[] = {
    "asm",   "bash",      "c",  "console", "csv", "intcode", "javascript", "js",  "json", "md",
    "plain", "plaintext", "py", "python",  "sh",  "text",    "tsv",        "txt", NULL,
  };
  gsize length = strcspn (text, "\n");
  g_autofree char *word = g_ascii_strdown (text, (gssize) MIN (length, 32));

  return length < 32 && g_strv_contains (languages, g_strstrip (word)) ? length : 0;
}

static gboolean
keep_fenced_code (char *text, const char *mark, GError **error)
{
  char *open = find_fence (text, text, mark);
  char *code, *close, *another;

  if (open == NULL)
    return TRUE;

  code = open + strspn (open, mark);
  code += language_length (code);
  if (*skip_space (code) == '\0') /* only the closing fence was copied */
    {
      *open = '\0';
      return TRUE;
    }

  close = find_fence (text, code, mark);
  if (close != NULL)
    {
      another = find_fence (text, close + strspn (close, mark), mark);
      if (another != NULL)
        return solvent_error_set_at (error, SOLVENT_ERROR_BAD_INPUT, text, another,
                                     _ ("A second code block starts here; keep only the puzzle’s"));
      *close = '\0';
    }
  blank (text, code);
  return TRUE;
}

static void
drop_inline_code_marks (char *text)
{
  char *open = text + (skip_space (text) - text);
  char *close = *open == '`' ? strchr (open + 1, '`') : NULL;

  if (close != NULL && *skip_space (close + 1) == '\0')
    *open = *close = ' ';
}

gboolean
solvent_tidy_code_marks (char *text, GError **error)
{
  if (!keep_fenced_code (text, "```", error) || !keep_fenced_code (text, "~~~", error))
    return FALSE;
  drop_inline_code_marks (text);
  return TRUE;
}
