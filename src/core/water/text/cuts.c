#include "core/water/text/cuts.h"

#include "core/water/rules/colour-name.h"
#include "core/water/text/arrangement.h"
#include "core/water/text/words.h"

#define DELIMITERS ",;\t|"
#define DOUBT_OTHER_CUT 1

typedef GPtrArray *Splitter (const char *text);

typedef struct
{
  const WaterListing *texts;
  const WaterHints *hints;
  WaterTrust trust;
  WaterReading *best;
} Search;

static const char *
get_text (const WaterListing *texts, guint index)
{
  return texts->bottles[index].length > 0 ? texts->bottles[index].words[0] : "";
}

static guint
count_filled (GPtrArray *cells)
{
  guint count = 0;

  for (guint i = 0; i < cells->len; i++)
    count += *(char *) cells->pdata[i] != '\0';
  return count;
}

/* Whether @cells are a whole empty bottle, whose slots are not spelled out. */
static gboolean
is_lone_empty (GPtrArray *cells)
{
  const char *first = cells->len > 0 ? cells->pdata[0] : "";

  return count_filled (cells) == 0 ||
         (count_filled (cells) == 1 && water_words_is_among (first, "- empty []"));
}

static GPtrArray *
split_table_row (const char *text)
{
  return water_words_split_cells (text, DELIMITERS);
}

static gboolean
has_several (const WaterListing *texts, Splitter *split)
{
  for (guint i = 0; i < texts->n_bottles; i++)
    {
      g_autoptr (GPtrArray) cells = split (get_text (texts, i));

      if (count_filled (cells) > 1)
        return TRUE;
    }
  return FALSE;
}

/* A spreadsheet pads short rows with blank cells, which hint at the capacity but do not set it;
 * and a file that has a word for "empty" does not mean a wholly blank row as a bottle. Blank first
 * columns may be a @margin. */
static WaterReading *
read_table (const Search *search, gboolean margin)
{
  g_autoptr (GPtrArray) table = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);
  g_autoptr (WaterListing) rows = water_listing_new ();
  WaterHints hints = *search->hints;
  gboolean says_empty = FALSE;
  guint indent = G_MAXUINT;

  for (guint i = 0; i < search->texts->n_bottles; i++)
    {
      GPtrArray *cells = split_table_row (get_text (search->texts, i));

      g_ptr_array_add (table, cells);
      for (guint j = 0; j < cells->len; j++)
        if (*(char *) cells->pdata[j] != '\0')
          {
            indent = MIN (indent, j);
            says_empty |= water_palette_word_is_empty (cells->pdata[j]);
          }
    }
  if (!margin && indent == 0)
    return NULL;

  for (guint i = 0; i < table->len; i++)
    {
      GPtrArray *cells = table->pdata[i];

      g_ptr_array_remove_range (cells, 0, margin ? MIN (indent, cells->len) : 0);
      hints.width = i == 0 || hints.width == cells->len ? cells->len : 0;
      while (cells->len > 0 && *(char *) cells->pdata[cells->len - 1] == '\0')
        g_ptr_array_remove_index (cells, cells->len - 1);
      if (cells->len == 0 && says_empty && *get_text (search->texts, i) != '\0')
        continue;

      water_listing_add_bottle (rows, search->texts->bottles[i].position);
      if (!is_lone_empty (cells))
        water_listing_add_words (rows, g_ptr_array_ref (cells));
    }
  return water_arrangement_read (rows, &hints, search->trust);
}

/* Cuts each text into words, and each word at any of @separators or by @split, if given. A text
 * that says "empty", or that equals @whole, stays one word; with no @whole, none does. */
static WaterReading *
read_words (const Search *search,
            Splitter *split,
            const char *separators,
            const char *whole,
            WaterTrust trust)
{
  g_autoptr (WaterListing) rows = water_listing_new ();

  for (guint i = 0; i < search->texts->n_bottles && rows->n_words < WATER_MAX_LISTED; i++)
    {
      const char *text = get_text (search->texts, i);
      g_autoptr (GPtrArray) words = water_words_split (text);

      water_listing_add_bottle (rows, search->texts->bottles[i].position);
      if (is_lone_empty (words) || (whole != NULL && water_words_says_empty (text)))
        continue;
      if (separators != NULL)
        water_listing_add_words (rows, water_words_split_cells (text, separators));
      else if (split == NULL || g_strcmp0 (text, whole) == 0)
        water_listing_add_words (rows, g_ptr_array_ref (words));
      else
        water_listing_add_words (rows, split (words->pdata[0]));
    }
  return water_arrangement_read (rows, search->hints, MAX (trust, search->trust));
}

/* Whether each bottle is a colour's name, and so no row of letters. */
static gboolean
is_named (const WaterListing *texts)
{
  for (guint i = 0; i < texts->n_bottles; i++)
    {
      g_autoptr (GPtrArray) words = water_words_split (get_text (texts, i));

      if (!is_lone_empty (words) && !water_colour_name_to_rgb (words->pdata[0], NULL))
        return FALSE;
    }
  return TRUE;
}

static gboolean
has_text_that_says_empty (const WaterListing *texts)
{
  for (guint i = 0; i < texts->n_bottles; i++)
    if (water_words_says_empty (get_text (texts, i)) &&
        !water_palette_word_is_empty (get_text (texts, i)))
      return TRUE;
  return FALSE;
}

/* Each bottle is one word. */
static void
cut_single_words (Search *search)
{
  const char *first = get_text (search->texts, 0);
  const char *last = get_text (search->texts, search->texts->n_bottles - 1);
  gboolean named = is_named (search->texts);
  WaterReading **best = &search->best;

  if (!named)
    water_reading_offer (
        best, read_words (search, water_words_split_letters, NULL, "", WATER_TRUST_PLAIN), 0);
  if (water_reading_is_settled (*best))
    return;
  water_reading_offer (
      best, read_words (search, NULL, NULL, "", named ? WATER_TRUST_PLAIN : WATER_TRUST_LOOSE),
      named ? 0 : DOUBT_OTHER_CUT);
  if (named || water_reading_is_valid (*best))
    return;

  /* "leer" may be four layers after all, and the last word may be "empty" in another language. */
  if (search->trust == WATER_TRUST_PLAIN && has_text_that_says_empty (search->texts))
    water_reading_offer (
        best, read_words (search, water_words_split_letters, NULL, NULL, WATER_TRUST_PLAIN),
        DOUBT_OTHER_CUT);
  if (g_utf8_strlen (last, -1) != g_utf8_strlen (first, -1))
    water_reading_offer (
        best, read_words (search, water_words_split_letters, NULL, last, WATER_TRUST_WILD),
        DOUBT_OTHER_CUT);
  water_reading_offer (best,
                       read_words (search, water_words_split_capitals, NULL, "", WATER_TRUST_WILD),
                       DOUBT_OTHER_CUT);
  water_reading_offer (best,
                       read_words (search, water_words_split_pairs, NULL, "", WATER_TRUST_WILD),
                       2 * DOUBT_OTHER_CUT);
}

/* "red-blue-red", "1/2/1" */
static void
cut_at_punctuation (Search *search)
{
  for (const char *mark = "-/_:.+>"; *mark != '\0'; mark++)
    {
      const char *first = get_text (search->texts, 0);
      const char separator[] = { *mark, '\0' };

      if (*first != '\0' && strchr (first + 1, *mark) != NULL)
        water_reading_offer (&search->best,
                             read_words (search, NULL, separator, "", WATER_TRUST_LOOSE),
                             DOUBT_OTHER_CUT);
    }
}

WaterReading *
water_cuts_read (const WaterListing *texts, const WaterHints *hints, WaterTrust trust)
{
  Search search = { texts, hints, trust, NULL };

  if (texts->n_words == 0)
    return NULL;

  if (has_several (texts, split_table_row))
    {
      search.best = read_table (&search, TRUE);
      if (!water_reading_is_valid (search.best))
        water_reading_offer (&search.best, read_table (&search, FALSE), DOUBT_OTHER_CUT);
      if (!water_reading_is_valid (search.best))
        water_reading_offer (&search.best, read_words (&search, NULL, NULL, "", WATER_TRUST_LOOSE),
                             DOUBT_OTHER_CUT);
    }
  else if (has_several (texts, water_words_split))
    search.best = read_words (&search, NULL, NULL, "", WATER_TRUST_PLAIN);
  else
    cut_single_words (&search);

  if (!water_reading_is_settled (search.best))
    cut_at_punctuation (&search);
  return search.best;
}
