#include "core/water/text/arrange-rows.h"

#include "core/water/text/find-gaps.h"

/* Whether each row's word at @column numbers it, counts its layers, or is the same in all. */
static gboolean
is_tag (const WaterListing *rows, guint column)
{
  gboolean same = TRUE, counted = TRUE, numbered = TRUE;
  guint first = 0;

  for (guint i = 0; i < rows->n_bottles; i++)
    {
      const WaterListedBottle *row = &rows->bottles[i];
      const WaterWord *word = column < row->length ? row->words[column] : NULL;
      guint number = G_MAXUINT;

      if (word == NULL || word->is_gap || word->is_hidden)
        return FALSE;
      water_vocabulary_read_number (word->text + (*word->text == '#'), &number);
      first = i == 0 ? number : first;
      same &= word == rows->bottles[0].words[column];
      counted &= number == row->length - column - 1;
      numbered &= first <= 1 && number == first + i;
    }
  return rows->n_bottles >= 3 && (same || counted || numbered);
}

/* "1 red blue" has one tag, and "Tube 1 red blue" two. */
static WaterParse *
read_after_tags (const WaterAttempt *attempt, const WaterListing *rows)
{
  WaterParse *best = NULL;

  for (guint last = 0; last < 2 && is_tag (rows, last); last++)
    {
      g_autofree WaterListing *bottles = water_listing_new ();

      bottles->width = rows->width;
      for (guint i = 0; i < rows->n_bottles; i++)
        {
          water_listing_add_bottle (bottles, rows->bottles[i].position);
          for (guint j = last + 1; j < rows->bottles[i].length; j++)
            water_listing_add_word (bottles, rows->bottles[i].words[j]);
        }
      water_parse_offer (&best, water_find_gaps (attempt, bottles), WATER_COST_ALTERNATIVE * last);
    }
  return best;
}

static WaterParse *
read_columns (const WaterAttempt *attempt, const WaterListing *rows)
{
  guint width = MAX (rows->longest, rows->width), step = 2;
  const WaterWord *blank = water_context_get_word (attempt->context, "");
  g_autofree WaterListing *columns = NULL;
  WaterAttempt upright = *attempt;
  WaterParse *parse;

  if (rows->n_bottles < 3 || rows->n_bottles > WATER_MAX_LAYERS || width < 3)
    return NULL;
  for (const WaterListedBottle *row = rows->bottles; row < rows->bottles + rows->n_bottles; row++)
    {
      /* Without cells, nothing shows which columns a short row leaves out. */
      if (rows->width == 0 && row->length != width)
        return NULL;
      /* Where each bottle has walls of its own, every second column is the space between. */
      for (guint i = 1; i < row->length; i += 2)
        step = row->words[i] != blank ? 1 : step;
    }

  columns = water_listing_new ();
  for (guint i = 0; i < width; i += step)
    {
      water_listing_add_bottle (columns, rows->bottles[0].position);
      for (const WaterListedBottle *row = rows->bottles; row < rows->bottles + rows->n_bottles;
           row++)
        water_listing_add_word (columns, i < row->length ? row->words[i] : blank);
    }
  upright.header.order = water_order_combine (upright.header.order, WATER_ORDER_LIKELY_TOP_FIRST);
  if ((parse = water_find_gaps (&upright, columns)) != NULL)
    water_assumptions_add (&parse->notes, WATER_NOTE_COLUMNS);
  return parse;
}

/* Cuts the words of @list into rows of @length. */
static WaterListing *
cut_evenly (const WaterListing *list, guint length)
{
  WaterListing *rows = water_listing_new ();

  for (guint i = 0; i < list->n_words; i++)
    {
      if (i % length == 0)
        water_listing_add_bottle (rows, list->bottles[list->n_bottles > 1 ? i : 0].position);
      water_listing_add_word (rows, list->words[i]);
    }
  return rows;
}

/* The list may go bottle by bottle or, if its gaps show that, layer by layer. */
static WaterParse *
read_one_list (const WaterAttempt *attempt, const WaterListing *list)
{
  WaterParse *best = NULL;

  if (list->n_bottles > 1 && (list->n_words != list->n_bottles || list->longest > 1))
    return NULL;
  for (guint capacity = 3; capacity <= MIN (WATER_MAX_LAYERS, list->n_words / 3); capacity++)
    if (list->n_words % capacity == 0 && list->n_words / capacity <= WATER_MAX_BOTTLES)
      {
        g_autofree WaterListing *bottles = cut_evenly (list, capacity);
        g_autofree WaterListing *layers = cut_evenly (list, list->n_words / capacity);
        WaterParse *parse = water_find_gaps (attempt, bottles);
        gboolean scatters_gaps = parse != NULL && water_parse_count_empty_bottles (parse) == 0 &&
                                 water_level_count (&parse->level, WATER_EMPTY) > 0;

        water_parse_offer (&best, parse, WATER_COST_UNUSUAL * scatters_gaps);
        water_parse_offer (&best, read_columns (attempt, layers), WATER_COST_ALTERNATIVE);
      }
  if (best != NULL)
    water_assumptions_add (&best->notes, WATER_NOTE_ONE_LIST);
  return best;
}

/* Whether each row is a bottle's name, a layer's number, and a colour. */
static gboolean
is_records (const WaterListing *rows)
{
  guint first = 0, before = 0, number;

  for (guint i = 0; i < rows->n_bottles; i++, before = number)
    {
      const WaterListedBottle *row = &rows->bottles[i];

      if (row->length != 3 || !water_vocabulary_read_number (row->words[1]->text, &number))
        return FALSE;
      first = i == 0 ? number : first;
      if (number != (i > 0 && row->words[0] == row[-1].words[0] ? before + 1 : first))
        return FALSE;
    }
  return rows->n_bottles > 8;
}

static WaterParse *
read_records (const WaterAttempt *attempt, const WaterListing *rows)
{
  g_autofree WaterListing *bottles = water_listing_new ();

  for (const WaterListedBottle *row = rows->bottles; row < rows->bottles + rows->n_bottles; row++)
    {
      if (row == rows->bottles || row->words[0] != row[-1].words[0])
        water_listing_add_bottle (bottles, row->position);
      water_listing_add_word (bottles, row->words[2]);
    }
  return water_find_gaps (attempt, bottles);
}

static const struct
{
  WaterParse *(*read) (const WaterAttempt *attempt, const WaterListing *rows);
  int cost;
  gboolean may_find_room; /* so it is tried even after a settled level that has none */
} layouts[] = {
  { water_find_gaps, 0 },                          /* a row is a bottle */
  { read_after_tags, WATER_COST_ALTERNATIVE },     /* 1 red blue */
  { read_columns, WATER_COST_FAR_FETCHED, TRUE },  /* as on the screen */
  { read_one_list, WATER_COST_FAR_FETCHED, TRUE }, /* 1,2,3,2,3,1,3,1,2,0,0,0 */
};

/* Rows that were far-fetched themselves are taken only as they are. */
WaterParse *
water_arrange_rows (const WaterAttempt *attempt, const WaterListing *rows)
{
  gsize n_layouts = attempt->cost < WATER_COST_FAR_FETCHED ? G_N_ELEMENTS (layouts) : 1;
  WaterParse *best = NULL;

  if (is_records (rows))
    return read_records (attempt, rows);
  for (gsize i = 0; i < n_layouts; i++)
    {
      WaterAttempt next = *attempt;

      next.cost += layouts[i].cost;
      if (!water_parse_is_settled (best) ||
          (layouts[i].may_find_room && water_parse_is_valid (best) &&
           water_assumptions_has (&best->notes, WATER_NOTE_NO_EMPTY_BOTTLE)))
        water_parse_offer (&best, layouts[i].read (&next, rows), 0);
    }
  return best;
}
