/* solvent_text_decode(): encodings, then typography, then code fences. */
#include "core/base/error.h"
#include "core/base/text.h"

#include <glib/gi18n.h>

static gboolean
starts_with (const char *data, gsize size, const char *prefix, gsize prefix_size)
{
  return size >= prefix_size && memcmp (data, prefix, prefix_size) == 0;
}

/* NULL for UTF-8. Puzzles start with ASCII, so UTF-16 shows even without a byte order mark. */
static const char *
guess_encoding (const char *data, gsize size)
{
  if (starts_with (data, size, "\xff\xfe\0\0", 4))
    return "UTF-32LE";
  if (starts_with (data, size, "\0\0\xfe\xff", 4))
    return "UTF-32BE";
  if (starts_with (data, size, "\xff\xfe", 2) ||
      (size >= 4 && data[0] && !data[1] && data[2] && !data[3]))
    return "UTF-16LE";
  if (starts_with (data, size, "\xfe\xff", 2) ||
      (size >= 4 && !data[0] && data[1] && !data[2] && data[3]))
    return "UTF-16BE";
  return g_utf8_validate_len (data, size, NULL) ? NULL : "WINDOWS-1252";
}

static char *
convert_to_utf8 (const char *data, gsize size, GError **error)
{
  const char *encoding = guess_encoding (data, size);
  g_autofree char *text = NULL;
  gsize length = 0;

  if (encoding == NULL)
    return g_strndup (size > 0 ? data : "", size);

  if (starts_with (data, size, "PK\3\4", 4) || starts_with (data, size, "\xd0\xcf\x11\xe0", 4))
    {
      solvent_fail (error, SOLVENT_ERROR_BAD_INPUT,
                    _ ("This is an archive or an office document. Save the puzzle as plain text "
                       "or CSV"));
      return NULL;
    }

  text = g_convert (data, (gssize) size, "UTF-8", encoding, NULL, &length, NULL);
  if (text != NULL && g_utf8_validate_len (text, length, NULL))
    return g_steal_pointer (&text);

  solvent_fail (error, SOLVENT_ERROR_BAD_INPUT,
                _ ("This is neither text nor a PNG, JPEG or WebP picture"));
  return NULL;
}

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

/* Quoted text is left alone, so that names in a saved file come back as they were. */
static void
simplify_characters (char *text)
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
        return solvent_fail_at (error, SOLVENT_ERROR_BAD_INPUT, text, another,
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

/* What people save by mistake in place of their input. NULL for anything else. */
static const char *
describe_impostor (const char *text)
{
  const char *start = skip_space (text);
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

char *
solvent_text_decode (GBytes *bytes, GError **error)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);
  g_autofree char *text = convert_to_utf8 (data, size, error);
  const char *impostor;

  if (text == NULL)
    return NULL;

  simplify_characters (text);
  impostor = describe_impostor (text);
  if (impostor == NULL)
    {
      if (!keep_fenced_code (text, "```", error) || !keep_fenced_code (text, "~~~", error))
        return NULL;
      drop_inline_code_marks (text);
      impostor = describe_impostor (text);
    }
  if (impostor != NULL)
    {
      solvent_fail (error, SOLVENT_ERROR_BAD_INPUT, "%s", impostor);
      return NULL;
    }
  return g_steal_pointer (&text);
}
