#include "core/base/text.h"

#include "core/base/error.h"

#include <glib/gi18n.h>

#define EXCERPT_CHARACTERS 24
#define VECTOR_BYTES 16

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

/* Whether tidy_characters() has no need to look at @c. */
static gboolean
is_ordinary (guchar c)
{
  return (c > '"') & (c < 0x80) & (c != '\\');
}

/* How many bytes at @start are ordinary, counted a whole vector at a time. */
static gsize
count_ordinary (const char *start, const char *end)
{
  const char *p = start;

  for (; end - p >= VECTOR_BYTES; p += VECTOR_BYTES)
    {
      guint8 count = 0;

      for (int i = 0; i < VECTOR_BYTES; i++)
        count += is_ordinary (p[i]);
      if (count < VECTOR_BYTES)
        break;
    }
  return p - start;
}

/* Line ends become "\n", and typography (curly quotes, odd spaces and dashes) becomes ASCII. Text
 * in double quotes is left alone, so that names in a saved file come back as they were. */
static void
tidy_characters (char *text)
{
  gboolean quoted = FALSE;
  const char *end = text + strlen (text);
  char *out = text;

  for (const char *in = text; in < end;)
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
      if (is_ordinary (c))
        {
          gsize more = count_ordinary (in, end);

          *out++ = c;
          if (more > 0)
            memmove (out, in, more);
          in += more, out += more;
        }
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

/* Where Markdown marks some of @text as code, only that stays. Fails on a second code block. */
static gboolean
tidy_code_marks (char *text, GError **error)
{
  if (!keep_fenced_code (text, "```", error) || !keep_fenced_code (text, "~~~", error))
    return FALSE;
  drop_inline_code_marks (text);
  return TRUE;
}

static gboolean
starts_with (const char *data, gsize size, const char *mark, gsize mark_size)
{
  return size >= mark_size && memcmp (data, mark, mark_size) == 0;
}

/* Of bytes that are not UTF-8. Puzzles start with ASCII, so UTF-16 shows even without a mark. */
static const char *
name_encoding (const char *data, gsize size)
{
  if (starts_with (data, size, "\xff\xfe\0\0", 4) || starts_with (data, size, "\0\0\xfe\xff", 4))
    return data[0] != '\0' ? "UTF-32LE" : "UTF-32BE";
  if (starts_with (data, size, "\xff\xfe", 2) || (size >= 2 && data[1] == '\0'))
    return "UTF-16LE";
  if (starts_with (data, size, "\xfe\xff", 2) || data[0] == '\0')
    return "UTF-16BE";
  return "WINDOWS-1252";
}

/* GLib converts, but has to be told from what. The libraries that guess do not serve: uchardet and
 * libmagic miss UTF-16 without a byte order mark, and ICU goes by the statistics of prose, so it
 * takes some short Windows-1252 texts for Latin-2 or UTF-16. */
char *
solvent_text_to_utf8 (GBytes *bytes)
{
  gsize size, length = 0;
  const char *data = g_bytes_get_data (bytes, &size);
  g_autofree char *text = NULL;

  if (size == 0 || g_utf8_validate_len (data, size, NULL))
    return g_strndup (size > 0 ? data : "", size);

  text = g_convert (data, (gssize) size, "UTF-8", name_encoding (data, size), NULL, &length, NULL);
  return text != NULL && g_utf8_validate_len (text, length, NULL) ? g_steal_pointer (&text) : NULL;
}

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
describe_wrong_file (const char *text)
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
check_is_no_wrong_file (const char *text, GError **error)
{
  const char *cause = describe_wrong_file (text);

  return cause == NULL || solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT, "%s", cause);
}

char *
solvent_text_decode (GBytes *bytes, GError **error)
{
  g_autofree char *text = solvent_text_to_utf8 (bytes);

  if (text == NULL)
    {
      solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT, "%s", describe_binary (bytes));
      return NULL;
    }

  /* A web page may hold a code block, and a code block may hold nothing. */
  tidy_characters (text);
  if (!check_is_no_wrong_file (text, error) || !tidy_code_marks (text, error) ||
      !check_is_no_wrong_file (text, error))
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
