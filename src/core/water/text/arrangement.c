#include "core/water/text/arrangement.h"

#include "core/water/text/words.h"

enum
{
  DOUBT_TAGS = 1,
  DOUBT_COLUMNS = 3,
  DOUBT_ONE_LIST = 3,
  DOUBT_SCATTERED_ROOM = 2, /* a long list with gaps, but no empty bottle */
};

/* @rows without each one's first word, if that numbers it, counts its layers, or is the same in
 * all. Otherwise NULL. */
static WaterListing *
drop_tags (const WaterListing *rows)
{
  gboolean same = TRUE, counted = TRUE, numbered = TRUE;
  WaterListing *untagged;
  guint first = 0;

  for (guint i = 0; i < rows->n_bottles; i++)
    {
      const WaterListedBottle *row = &rows->bottles[i];
      guint number = G_MAXUINT;

      if (row->length == 0)
        return NULL;
      water_words_read_number (row->words[0] + (*row->words[0] == '#'), &number);
      first = i == 0 ? number : first;
      same &= g_str_equal (row->words[0], rows->bottles[0].words[0]);
      counted &= number == row->length - 1;
      numbered &= first <= 1 && number == first + i;
    }
  if (rows->n_bottles < 3 || !(same || counted || numbered) ||
      water_words_is_among (rows->bottles[0].words[0], "? - empty null") ||
      *rows->bottles[0].words[0] == '\0')
    return NULL;

  untagged = water_listing_new ();
  for (const WaterListedBottle *row = rows->bottles; row < rows->bottles + rows->n_bottles; row++)
    {
      water_listing_add_bottle (untagged, row->position);
      for (guint j = 1; j < row->length; j++)
        water_listing_add_word (untagged, row->words[j]);
    }
  return untagged;
}

static const char *
get_cell (const WaterListing *rows, guint row, guint column)
{
  return column < rows->bottles[row].length ? rows->bottles[row].words[column] : "";
}

/* Where each bottle is drawn with walls of its own, every second column is the space between. */
static gboolean
has_walls (const WaterListing *rows, guint width)
{
  for (guint i = 0; i < rows->n_bottles; i++)
    for (guint j = 1; j < width; j += 2)
      if (*get_cell (rows, i, j) != '\0')
        return FALSE;
  return TRUE;
}

static WaterReading *
read_columns (const WaterListing *rows, const WaterHints *hints)
{
  g_autoptr (WaterListing) columns = water_listing_new ();
  guint width = MAX (water_listing_measure_longest (rows), hints->width), step;
  WaterHints upright = *hints;
  WaterReading *reading;

  if (rows->n_bottles < 3 || rows->n_bottles > WATER_MAX_LAYERS || width < 3)
    return NULL;
  /* Without cells, nothing shows which columns a short row leaves out. */
  for (guint i = 0; i < rows->n_bottles; i++)
    if (hints->width == 0 && rows->bottles[i].length != width)
      return NULL;

  step = has_walls (rows, width) ? 2 : 1;
  for (guint j = 0; j < width; j += step)
    {
      water_listing_add_bottle (columns, rows->bottles[0].position);
      for (guint i = 0; i < rows->n_bottles; i++)
        water_listing_add_word (columns, get_cell (rows, i, j));
    }
  if (upright.order == WATER_ORDER_UNSTATED)
    upright.order = WATER_ORDER_TOP_FIRST;
  reading = water_meaning_find (columns, &upright, WATER_TRUST_WILD);
  if (reading != NULL)
    water_assumptions_add (&reading->notes, WATER_NOTE_COLUMNS);
  return reading;
}

/* Cuts the words of @list into @n_rows rows of equal length. */
static WaterListing *
cut_evenly (const WaterListing *list, guint n_rows)
{
  WaterListing *rows = water_listing_new ();

  for (const WaterListedBottle *row = list->bottles; row < list->bottles + list->n_bottles; row++)
    for (guint j = 0; j < row->length; j++)
      {
        if (rows->n_words % (list->n_words / n_rows) == 0)
          water_listing_add_bottle (rows, row->position);
        water_listing_add_word (rows, row->words[j]);
      }
  return rows;
}

/* The list may go bottle by bottle or, if its gaps show that, layer by layer. */
static WaterReading *
read_one_list (const WaterListing *list, const WaterHints *hints)
{
  WaterReading *best = NULL;

  for (guint capacity = 3; capacity <= MIN (WATER_MAX_LAYERS, list->n_words / 3); capacity++)
    if (list->n_words % capacity == 0 && list->n_words / capacity <= WATER_MAX_BOTTLES)
      {
        g_autoptr (WaterListing) bottles = cut_evenly (list, list->n_words / capacity);
        g_autoptr (WaterListing) layers = cut_evenly (list, capacity);
        WaterReading *reading = water_meaning_find (bottles, hints, WATER_TRUST_WILD);

        water_reading_offer (&best, reading,
                             reading != NULL && water_reading_count_empty_bottles (reading) == 0 &&
                                     water_level_count (&reading->level, WATER_EMPTY) > 0
                                 ? DOUBT_SCATTERED_ROOM
                                 : 0);
        water_reading_offer (&best, read_columns (layers, hints), 1);
      }
  if (best != NULL)
    water_assumptions_add (&best->notes, WATER_NOTE_ONE_LIST);
  return best;
}

WaterReading *
water_arrangement_read (const WaterListing *rows, const WaterHints *hints, WaterTrust trust)
{
  WaterReading *best = water_meaning_find (rows, hints, trust);
  g_autoptr (WaterListing) untagged = NULL;
  g_autoptr (WaterListing) bare = NULL;

  if ((water_reading_is_settled (best) &&
       !water_assumptions_has (&best->notes, WATER_NOTE_NO_EMPTY_BOTTLE)) ||
      trust == WATER_TRUST_WILD)
    return best;

  /* "Tube 1 red blue" has two tags. */
  if (!water_reading_is_settled (best) && (untagged = drop_tags (rows)) != NULL)
    water_reading_offer (&best, water_meaning_find (untagged, hints, WATER_TRUST_LOOSE),
                         DOUBT_TAGS);
  if (untagged != NULL && (bare = drop_tags (untagged)) != NULL)
    water_reading_offer (&best, water_meaning_find (bare, hints, WATER_TRUST_LOOSE),
                         2 * DOUBT_TAGS);

  water_reading_offer (&best, read_columns (rows, hints), DOUBT_COLUMNS);
  if (rows->n_bottles == 1 ||
      (rows->n_words == rows->n_bottles && water_listing_measure_longest (rows) == 1))
    water_reading_offer (&best, read_one_list (rows, hints), DOUBT_ONE_LIST);
  return best;
}
