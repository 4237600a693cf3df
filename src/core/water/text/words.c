#include "core/water/text/words.h"

#include "core/base/limits.h"
#include "core/water/rules/colour-name.h"

#define MAX_WORDS (WATER_MAX_BOTTLES * WATER_MAX_LAYERS + 1)

gboolean
water_words_read_number (const char *word, guint *number)
{
  gsize length = strspn (word, "0123456789");

  if (length == 0 || length > 4 || word[length] != '\0')
    return FALSE;
  if (number != NULL)
    *number = g_ascii_strtoull (word, NULL, 10);
  return TRUE;
}

gboolean
water_words_is_among (const char *word, const char *list)
{
  gsize length = strlen (word);

  for (const char *p = list; *p != '\0'; p += strspn (p, " "))
    {
      gsize span = strcspn (p, " ");

      if (span == length && g_ascii_strncasecmp (p, word, length) == 0)
        return TRUE;
      p += span;
    }
  return FALSE;
}

gboolean
water_words_says_empty (const char *word)
{
  g_autoptr (GPtrArray) parts = NULL;
  gboolean empty = FALSE;

  if (strlen (word) < 3 || strlen (word) > 32 || strpbrk (word, "0123456789,;") != NULL)
    return FALSE;
  parts = water_words_split_name (word);
  for (guint i = 0; i < parts->len; i++)
    if (!empty &&
        water_words_is_among (parts->pdata[i],
                              "empty nil null nullptr none nothing undefined void blank leer leere "
                              "vide vacío vacio vacía vacia vazio vazia vuoto vuota leeg pusty "
                              "pusta boş kosong пусто пустая пустой 空 空瓶 空白 なし 빈"))
      empty = TRUE;
    else if (!water_words_is_among (parts->pdata[i], "bottle tube vial flask glass jar slot cell "
                                                     "color colour is flasche"))
      return FALSE;
  return empty;
}

gboolean
water_words_looks_empty (const char *word)
{
  gboolean repeated = TRUE;

  for (const char *p = word; *p != '\0'; p++)
    repeated &= *p == *word;
  return (repeated && strchr ("0eExX", *word) != NULL) ||
         word[strspn (word, "*#.-_~=+/()[]{}<> ")] == '\0' ||
         water_words_is_among (
             word,
             "n na n/a nan air free space clear transparent false ⬜ ⬛ ⚪ ⚫ □ ▢ ◻ ○ ◯ · • ∅ ␣ ❌");
}

gboolean
water_words_looks_like_colour (const char *word)
{
  return g_utf8_strlen (word, -1) == 1 || water_words_read_number (word, NULL) ||
         water_colour_name_to_rgb (word, NULL);
}

gboolean
water_words_is_repetitive (const char *text)
{
  gboolean seen[256] = { FALSE };
  gsize length = 0, n_seen = 0;

  for (; text[length] != '\0'; length++)
    {
      n_seen += !seen[(guchar) text[length]];
      seen[(guchar) text[length]] = TRUE;
    }
  return 2 * n_seen <= length;
}

char *
water_words_find_stem (const char *name)
{
  g_autoptr (GPtrArray) words = water_words_split_name (name);
  GString *stem = g_string_new (NULL);

  for (guint i = 0; i < words->len; i++)
    if (strlen (words->pdata[i]) > 1)
      g_string_append (stem, words->pdata[i]);
  return g_string_free (stem, FALSE);
}

const char *
water_words_find_closing_quote (const char *p)
{
  const char quote = *p;

  if (quote != '"' && quote != '\'' && quote != '`')
    return NULL;
  if (p[1] == quote && p[2] == quote)
    {
      const char *close = strstr (p + 3, (const char[]){ quote, quote, quote, '\0' });

      if (close != NULL)
        return close + 2;
    }

  /* An apostrophe, or Lisp's quote, has no end or one in the middle of a word. */
  for (p++; *p != '\0' && (*p != '\n' || quote == '`'); p++)
    if (*p == quote)
      return quote == '\'' && (g_ascii_isalnum (p[1]) || p[1] == '(') ? NULL : p;
    else if (*p == '\\' && (p[1] == '\\' || p[1] == quote))
      p++;
  return NULL;
}

/* The four digits after "\u", or 0. */
static gunichar
read_code_unit (const char *p, const char *end)
{
  gunichar unit = 0;

  if (end - p < 6 || p[0] != '\\' || p[1] != 'u')
    return 0;
  for (int i = 2; i < 6; i++)
    {
      if (!g_ascii_isxdigit (p[i]))
        return 0;
      unit = unit << 4 | g_ascii_xdigit_value (p[i]);
    }
  return unit;
}

char *
water_words_unescape (const char *start, const char *end)
{
  GString *plain = g_string_new (NULL);

  for (const char *p = start; p < end; p++)
    {
      gunichar c = read_code_unit (p, end), low = c >> 10 == 0x36 ? read_code_unit (p + 6, end) : 0;
      const char *letter =
          *p == '\\' && p + 1 < end ? strchr ("n\nt\tr\rb\bf\f//\\\\\"\"''", p[1]) : NULL;

      if (low >> 10 == 0x37)
        c = 0x10000 + ((c & 0x3ff) << 10 | (low & 0x3ff)), p += 6;
      if (c != 0 && g_unichar_validate (c))
        g_string_append_unichar (plain, c), p += 5;
      else if (letter != NULL && !g_ascii_iscntrl (*letter))
        g_string_append_c (plain, letter[1]), p++;
      else
        g_string_append_c (plain, *p);
    }
  return g_string_free (plain, FALSE);
}

static GPtrArray *
strings_new (void)
{
  return g_ptr_array_new_with_free_func (g_free);
}

GPtrArray *
water_words_split_cells (const char *text, const char *separators)
{
  GPtrArray *cells = strings_new ();

  for (const char *p = text; cells->len < MAX_WORDS; p++)
    {
      const char *start = p + strspn (p, " "), *close = NULL;
      char *cell;

      if (*start == '"' || *start == '\'')
        close = strchr (start + 1, *start);
      p = close != NULL ? close : start;
      p += strcspn (p, separators);

      cell = g_strstrip (g_strndup (start, p - start));
      if (close != NULL && strlen (cell) == (gsize) (close + 1 - start))
        {
          g_free (cell);
          cell = close > start + 1 ? g_strstrip (g_strndup (start + 1, close - start - 1))
                                   : g_strdup ("-");
        }
      g_ptr_array_add (cells, cell);
      if (*p == '\0')
        break;
    }
  return cells;
}

GPtrArray *
water_words_split (const char *text)
{
  g_autoptr (GPtrArray) cells = water_words_split_cells (text, ",;\t ");
  GPtrArray *words = strings_new ();

  for (guint i = 0; i < cells->len; i++)
    {
      const char *word = cells->pdata[i];

      if (i + 1 < cells->len && water_colour_name_is_shade (word) &&
          water_colour_name_to_rgb (cells->pdata[i + 1], NULL))
        g_ptr_array_add (words, g_strconcat (word, " ", cells->pdata[++i], NULL));
      else if (*word != '\0')
        g_ptr_array_add (words, g_strdup (word));
    }
  return words;
}

GPtrArray *
water_words_split_letters (const char *word)
{
  g_autofree char *start =
      g_utf8_substring (word, 0, MIN (g_utf8_strlen (word, -1), 2 * MAX_WORDS));
  g_autofree char *composed = g_utf8_normalize (start, -1, G_NORMALIZE_NFC);
  GPtrArray *letters = strings_new ();

  /* An emoji's variation selector is no layer of its own. */
  for (const char *p = composed; *p != '\0' && letters->len < MAX_WORDS; p = g_utf8_next_char (p))
    if (!g_unichar_ismark (g_utf8_get_char (p)))
      g_ptr_array_add (letters, g_strndup (p, g_utf8_next_char (p) - p));
  return letters;
}

GPtrArray *
water_words_split_pairs (const char *word)
{
  g_autoptr (GPtrArray) letters = water_words_split_letters (word);
  GPtrArray *pairs = strings_new ();

  for (guint i = 0; i < letters->len; i += 2)
    g_ptr_array_add (pairs, g_strconcat (letters->pdata[i],
                                         i + 1 < letters->len ? letters->pdata[i + 1] : "", NULL));
  return pairs;
}

GPtrArray *
water_words_split_capitals (const char *word)
{
  GPtrArray *codes = strings_new ();

  for (const char *p = word; *p != '\0' && codes->len < MAX_WORDS;)
    {
      const char *start = p;

      for (p = g_utf8_next_char (p);
           g_unichar_islower (g_utf8_get_char (p)) || g_ascii_isdigit (*p);)
        p = g_utf8_next_char (p);
      g_ptr_array_add (codes, g_strndup (start, p - start));
    }
  return codes;
}

GPtrArray *
water_words_split_name (const char *name)
{
  GPtrArray *words = strings_new ();
  const char *start = NULL;
  gunichar before = 0;

  for (const char *p = name; words->len < MAX_WORDS; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);

      if (start != NULL &&
          (!g_unichar_isalpha (c) || (g_unichar_isupper (c) && g_unichar_islower (before))))
        {
          g_ptr_array_add (words, g_utf8_strdown (start, p - start));
          start = NULL;
        }
      if (c == 0)
        break;
      if (start == NULL && g_unichar_isalpha (c))
        start = p;
      before = c;
    }
  return words;
}
