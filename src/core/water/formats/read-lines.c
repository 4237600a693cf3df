/* Levels in plain text. The text is cut into bottles, and each bottle into cells, in the one
 * style that the whole text shows: delimiters, spaces, or a letter to a layer. */
#include "core/water/formats/read-lines.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/water/colour-name.h"
#include "core/water/formats/listing.h"

#include <glib/gi18n.h>

/* Room for the largest level with the longest names, twice over. */
#define MAX_TEXT_BYTES ((gsize) 2 * WATER_MAX_BOTTLES * WATER_MAX_LAYERS * WATER_MAX_NAME_BYTES)
#define MAX_TITLE_LINES 3
#define DELIMITERS ",;\t"

/* The text of one bottle. */
typedef struct
{
  const char *start;
  const char *end;
  const char *blank; /* a blank line just above it, or NULL */
} Span;

typedef struct
{
  const char *text;
  WaterRule rule;
  /* With room for a title, and for the one too many that gives the error. */
  Span spans[WATER_MAX_BOTTLES + MAX_TITLE_LINES + 1];
  guint n_spans;

} Source;

static void
add_span (Source *source, Span span)
{
  if (source->n_spans < G_N_ELEMENTS (source->spans))
    source->spans[source->n_spans++] = span;
}

static gboolean
read_comment (Source *source, const SolventLine *line, GError **error)
{
  g_autofree char *comment = g_strndup (line->start, MIN (line->end - line->start, 80));

  if (g_str_has_prefix (comment, "# rule: ") &&
      !water_level_rule_from_string (comment + strlen ("# rule: "), &source->rule))
    return solvent_error_set_at (error, SOLVENT_ERROR_BAD_INPUT, source->text, line->start,
                                 _ ("The rule must be “water”, “ball” or “drain”"));
  return TRUE;
}

/* Spreadsheets write an empty bottle as a row of tabs, so those are kept. */
static gboolean
find_lines (Source *source, GError **error)
{
  SolventLine line = { 0 };
  const char *start = source->text, *blank = NULL;
  gboolean tabbed = FALSE;

  if (strnlen (source->text, MAX_TEXT_BYTES) == MAX_TEXT_BYTES)
    return solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT, _ ("This is too long to be a level"));

  for (; source->n_spans < G_N_ELEMENTS (source->spans) &&
         solvent_text_next_line (source->text, &line);
       start = line.next)
    {
      const char *end = start + strcspn (start, "\n");

      tabbed |= memchr (line.start, '\t', line.end - line.start) != NULL;

      if (g_str_has_prefix (line.start, "# ") || g_str_has_prefix (line.start, "//"))
        {
          if (!read_comment (source, &line, error))
            return FALSE;
        }
      else if (line.start == line.end && (!tabbed || memchr (start, '\t', end - start) == NULL))
        blank = start;
      else
        add_span (source, (Span){ start, end, g_steal_pointer (&blank) });
    }
  return TRUE;
}

static gboolean
check_blank_lines (const Source *source, GError **error)
{
  const char *stray = NULL;
  gboolean double_spaced = TRUE;

  for (guint i = 1; i < source->n_spans; i++)
    {
      double_spaced &= source->spans[i].blank != NULL;
      stray = stray != NULL ? stray : source->spans[i].blank;
    }
  return stray == NULL || double_spaced ||
         solvent_error_set_at (
             error, SOLVENT_ERROR_BAD_INPUT, source->text, stray,
             _ ("This blank line may or may not be an empty bottle. Write “-” for an "
                "empty bottle, or remove the line"));
}

/* Drops "Bottle 3:", "3." or a bullet from the start of every line, where all have one. */
static gboolean
drop_labels (Source *source, const char *pattern)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_ANCHORED | G_REGEX_RAW, 0, NULL);
  Source bare = *source;

  for (guint i = 0; i < source->n_spans; i++)
    {
      Span *span = &bare.spans[i];
      g_autoptr (GMatchInfo) match = NULL;
      int length;

      if (!g_regex_match_full (regex, span->start, span->end - span->start, 0, 0, &match, NULL))
        return FALSE;
      g_match_info_fetch_pos (match, 0, NULL, &length);
      span->start += length;
    }
  *source = bare;
  return TRUE;
}

static void
split_at_semicolons (Source *source)
{
  Span line = source->spans[0];
  const char *stop;

  source->n_spans = 0;
  for (; (stop = memchr (line.start, ';', line.end - line.start)) != NULL; line.start = stop + 1)
    add_span (source, (Span){ line.start, stop });
  add_span (source, line);
}

/* A cell with nothing in it is "", and one that holds a pair of quotes is "-". */
static GPtrArray *
split_cells (Span span, const char *separators)
{
  GPtrArray *cells = g_ptr_array_new_with_free_func (g_free);

  for (const char *p = span.start; p <= span.end; p++)
    {
      const char *start = p, *close = NULL;
      char *cell;

      while (start < span.end && *start == ' ')
        start++;
      if (start < span.end && (*start == '"' || *start == '\''))
        close = memchr (start + 1, *start, span.end - start - 1);
      p = close != NULL ? close : start;
      while (p < span.end && strchr (separators, *p) == NULL)
        p++;

      cell = g_strstrip (g_strndup (start, p - start));
      if (close != NULL && strlen (cell) == (gsize) (close + 1 - start))
        {
          g_free (cell);
          cell = close > start + 1 ? g_strndup (start + 1, close - start - 1) : g_strdup ("-");
        }
      g_ptr_array_add (cells, cell);
    }
  return cells;
}

static guint
count_filled (GPtrArray *cells)
{
  guint count = 0;

  for (guint i = 0; i < cells->len; i++)
    count += *(char *) cells->pdata[i] != '\0';
  return count;
}

static gboolean
has_several_cells (const Source *source, const char *separators)
{
  for (guint i = 0; i < source->n_spans; i++)
    {
      g_autoptr (GPtrArray) cells = split_cells (source->spans[i], separators);

      if (count_filled (cells) > 1)
        return TRUE;
    }
  return FALSE;
}

/* Between spaces, "light blue" is still one colour. */
static GPtrArray *
split_words (Span span)
{
  g_autoptr (GPtrArray) cells = split_cells (span, DELIMITERS " ");
  GPtrArray *words = g_ptr_array_new_with_free_func (g_free);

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

static gboolean
is_lone_empty (GPtrArray *cells)
{
  const char *first = cells->len > 0 ? cells->pdata[0] : "";

  return count_filled (cells) == 0 ||
         (count_filled (cells) == 1 &&
          (g_str_equal (first, "-") || g_ascii_strcasecmp (first, "empty") == 0 ||
           g_str_equal (first, "[]")));
}

static gboolean
add_letters (WaterListing *listing, const char *word, GError **error)
{
  for (const char *p = word; *p != '\0'; p = g_utf8_next_char (p))
    {
      g_autofree char *letter = g_strndup (p, g_utf8_next_char (p) - p);

      /* An emoji's variation selector is no layer of its own. */
      if (!g_unichar_ismark (g_utf8_get_char (p)) &&
          !water_listing_add_word (listing, letter, error))
        return FALSE;
    }
  return TRUE;
}

/* A word to each bottle is a letter to each layer, unless the words are colours' names. */
static gboolean
is_lettered (const Source *source)
{
  gboolean named = TRUE;

  for (guint i = 0; i < source->n_spans; i++)
    {
      g_autoptr (GPtrArray) words = split_words (source->spans[i]);

      if (words->len > 1)
        return FALSE;
      named &= is_lone_empty (words) || water_colour_name_to_rgb (words->pdata[0], NULL);
    }
  return !named;
}

/* A spreadsheet pads short rows with blank cells, which hint at the capacity but do not set it;
 * and a file that has a word for "empty" does not mean a wholly blank row as a bottle. */
static gboolean
add_table (const Source *source, gboolean indented, WaterListing *listing, GError **error)
{
  g_autoptr (GPtrArray) rows = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);
  gboolean says_empty = FALSE;
  guint indent = indented ? G_MAXUINT : 0;

  for (guint i = 0; i < source->n_spans; i++)
    {
      GPtrArray *cells = split_cells (source->spans[i], DELIMITERS);

      g_ptr_array_add (rows, cells);
      for (guint j = 0; j < cells->len; j++)
        if (*(char *) cells->pdata[j] != '\0')
          {
            indent = MIN (indent, j);
            says_empty |= water_palette_word_is_empty (cells->pdata[j]);
          }
    }

  for (guint i = 0; i < rows->len; i++)
    {
      GPtrArray *cells = rows->pdata[i];

      g_ptr_array_remove_range (cells, 0, MIN (indent, cells->len));
      if (i == 0 || listing->likely_capacity != cells->len)
        listing->likely_capacity = i == 0 && cells->len <= WATER_MAX_LAYERS ? cells->len : 0;
      while (cells->len > 0 && *(char *) cells->pdata[cells->len - 1] == '\0')
        g_ptr_array_remove_index (cells, cells->len - 1);
      if (cells->len == 0 && says_empty)
        continue;

      if (!water_listing_add_bottle (listing, source->spans[i].start, error))
        return FALSE;
      for (guint j = 0; j < cells->len && !is_lone_empty (cells); j++)
        if (!water_listing_add_word (listing, cells->pdata[j], error))
          return FALSE;
    }
  return TRUE;
}

static gboolean
add_words (const Source *source, WaterListing *listing, GError **error)
{
  gboolean lettered = is_lettered (source);

  for (guint i = 0; i < source->n_spans; i++)
    {
      g_autoptr (GPtrArray) words = split_words (source->spans[i]);

      if (!water_listing_add_bottle (listing, source->spans[i].start, error))
        return FALSE;
      for (guint j = 0; j < words->len && !is_lone_empty (words); j++)
        if (!(lettered ? add_letters : water_listing_add_word) (listing, words->pdata[j], error))
          return FALSE;
    }
  return TRUE;
}

static WaterDocument *
read_cut (const Source *source, gboolean table, gboolean indented, GError **error)
{
  g_autoptr (WaterListing) listing = water_listing_new (source->text);

  listing->rule = source->rule;
  if (table ? !add_table (source, indented, listing, error) : !add_words (source, listing, error))
    return NULL;
  return water_listing_interpret (listing, error);
}

static WaterDocument *
read_bottles (const Source *source, GError **error)
{
  gboolean table = has_several_cells (source, DELIMITERS);
  g_autoptr (GError) cause = NULL;
  WaterDocument *document = read_cut (source, table, TRUE, &cause);

  /* A blank first column is a margin, unless it has to be every bottle's empty top. */
  if (document == NULL && table)
    document = read_cut (source, table, FALSE, NULL);
  if (document == NULL)
    g_propagate_error (error, g_steal_pointer (&cause));
  return document;
}

static WaterDocument *
read_source (Source source, GError **error)
{
  Source bulleted = source;
  WaterDocument *document;

  if (source.n_spans == 1)
    split_at_semicolons (&source);
  /* Dashes all down the margin are bullets if that makes sense, and otherwise empty slots. */
  else if (drop_labels (&bulleted, " *[-*] +(?=\\S)") &&
           (document = read_bottles (&bulleted, NULL)) != NULL)
    return document;

  drop_labels (&source, " *([A-Za-z]+ *)?[0-9]+ *([:)]|\\.(?= |$))");
  return read_bottles (&source, error);
}

/* A title has a word in it that is no colour's name, and uses no word twice or of the bottles'.
 * So a mistyped bottle is not taken for one. */
static gboolean
starts_with_title (const Source *source)
{
  g_autoptr (GPtrArray) words = NULL;
  g_autofree char *text = NULL;
  gboolean wordy = FALSE;

  if (source->n_spans < 2)
    return FALSE;

  words = split_words (source->spans[0]);
  text = g_ascii_strdown (source->spans[0].start, -1);
  for (guint i = 0; i < MIN (words->len, 2 * WATER_MAX_LAYERS); i++)
    {
      g_autofree char *word = g_ascii_strdown (words->pdata[i], -1);
      const char *first = strstr (text, word);

      if (g_str_equal (word, "?") || water_palette_word_is_empty (word))
        return FALSE;
      if (strspn (word, "abcdefghijklmnopqrstuvwxyz=") < 4)
        continue;
      if (water_colour_name_to_rgb (word, NULL) ||
          (first != NULL && strstr (first + 1, word) != NULL))
        return FALSE;
      wordy = TRUE;
    }
  return wordy && (words->len > 1 || !is_lettered (source));
}

WaterDocument *
water_read_lines (const char *text, GError **error)
{
  Source source = { .text = text }, whole;
  g_autoptr (GError) cause = NULL;
  g_autoptr (WaterDocument) document = NULL;
  g_autoptr (WaterDocument) untitled = NULL;

  if (!find_lines (&source, error))
    return NULL;

  whole = source;
  for (int i = 0; i < MAX_TITLE_LINES && starts_with_title (&source); i++)
    memmove (source.spans, source.spans + 1, --source.n_spans * sizeof (Span));
  if (check_blank_lines (&source, &cause))
    document = read_source (source, &cause);
  if (source.n_spans < whole.n_spans && check_blank_lines (&whole, NULL))
    untitled = read_source (whole, NULL);

  /* Hidden layers could make up the counts of colours that only the first line shows. */
  if (document != NULL && untitled != NULL &&
      water_level_count (&untitled->level, WATER_HIDDEN) > 0)
    {
      solvent_error_set_at (
          error, SOLVENT_ERROR_BAD_INPUT, text, whole.spans[0].start,
          _ ("This line may be a title or a bottle. Start a title with “# ”, or list "
             "the bottles as JSON"));
      return NULL;
    }
  if (document == NULL)
    document = g_steal_pointer (&untitled);
  if (document == NULL)
    g_propagate_error (error, g_steal_pointer (&cause));
  return g_steal_pointer (&document);
}
