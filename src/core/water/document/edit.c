#include "core/water/document/edit.h"

#include "core/water/document/play.h"
#include "core/water/rules/counts.h"
#include "core/water/rules/obstacle.h"

#define BLANK_BOTTLES 12
#define BLANK_CAPACITY 4

static void
replay (WaterDocument *document)
{
  WaterLevel position;

  if (water_play_get_position (document, &position) < document->played.n_pours)
    water_play_rewind (document, 0);
  document->played.step = 0;
}

/* Whether the colour counts confirm a picture's reading. They cannot while layers are hidden. */
static gboolean
counts_bear_out (const WaterDocument *document)
{
  WaterCounts counts;

  water_counts_take (&counts, &document->level);
  return !document->picture.hinted && counts.valid && counts.hidden == 0;
}

void
water_edit_excuse_reading (WaterDocument *document)
{
  if (counts_bear_out (document))
    document->picture.misread = FALSE;
}

/* A misreading has been corrected once no mark is left, and the counts bear that out. */
static void
review_reading (WaterDocument *document)
{
  document->picture.unknown_covers &= water_obstacle_find_unexplained (&document->level);
  if (counts_bear_out (document) && water_document_count_doubtful (document) == 0)
    document->picture.misread = FALSE;
}

/* Ends an edit that makes this a different level, so it forgets the dealt level's number and
 * secrets. Adding an extra bottle is not such an edit. */
static void
settle (WaterDocument *document)
{
  memset (document->deal.secrets, 0, sizeof document->deal.secrets);
  document->deal.number = 0;
  if (document->played.resumed.is_set)
    water_play_restart (document);
  review_reading (document);
  replay (document);
}

void
water_edit_clear (WaterDocument *document)
{
  for (guint i = 0; i < document->level.n_bottles; i++)
    {
      document->level.bottles[i] = (WaterBottle){ document->level.bottles[i].capacity };
      document->learned[i] = document->picture.doubtful[i] = document->played.unchecked[i] = 0;
    }
  document->played.n_undone = 0;
  while (document->level.n_obstacles > 0)
    water_obstacle_remove (&document->level, 0);
  g_clear_pointer (&document->text.pack, g_ptr_array_unref);
  document->text.assumptions = (WaterAssumptions){ 0 };
  document->picture.misread = document->unknown_rule = document->unknown_order = FALSE;
  settle (document);
}

void
water_edit_stock_palette (WaterDocument *document)
{
  while (document->palette.n_colours + 2 < MIN (document->level.n_bottles, WATER_MAX_COLOURS + 2))
    water_palette_add_distinct (&document->palette);
}

WaterDocument *
water_edit_new_blank (const WaterDocument *like)
{
  WaterLevel level = { WATER_RULE_WATER };
  WaterDocument *document;

  if (like == NULL || like->picture.pixels != NULL || like->picture.misread)
    {
      while (level.n_bottles < BLANK_BOTTLES)
        water_level_add_bottle (&level, BLANK_CAPACITY);
      document = water_document_new (&level);
    }
  else
    document = water_document_copy (like);
  water_edit_clear (document);
  document->palette = (WaterPalette){ 0 };
  water_edit_stock_palette (document);
  return document;
}

static guint16
remove_bit (guint16 bits, guint index)
{
  return (bits & ((1u << index) - 1)) | (bits >> (index + 1) << index);
}

static void
remove_layer (WaterDocument *document, guint index, guint layer)
{
  WaterBottle *bottle = &document->level.bottles[index];

  memmove (bottle->layers + layer, bottle->layers + layer + 1, --bottle->height - layer);
  bottle->layers[bottle->height] = WATER_EMPTY;
  document->learned[index] = remove_bit (document->learned[index], layer);
  document->picture.doubtful[index] = remove_bit (document->picture.doubtful[index], layer);
}

void
water_edit_set_layer (WaterDocument *document, guint bottle, guint layer, WaterColour colour)
{
  WaterBottle *edited = &document->level.bottles[bottle];
  gboolean miscounted = document->picture.misread && !counts_bear_out (document);

  g_return_if_fail (bottle < document->level.n_bottles && layer < edited->capacity);

  if (colour == WATER_EMPTY && layer < edited->height)
    remove_layer (document, bottle, layer);
  else
    document->picture.doubtful[bottle] &= ~(1 << layer);

  if (colour != WATER_EMPTY)
    {
      while (edited->height <= layer)
        edited->layers[edited->height++] = WATER_HIDDEN;
      edited->layers[layer] = colour;
    }
  if (colour == WATER_HIDDEN)
    document->learned[bottle] &= ~(1 << layer);
  /* Wrong counts put every layer of their colours in doubt, so the correction that makes them add
   * up clears all the marks. */
  if (miscounted && counts_bear_out (document))
    memset (document->picture.doubtful, 0, sizeof document->picture.doubtful);
  settle (document);
}

void
water_edit_set_capacity (WaterDocument *document, guint bottle, guint capacity)
{
  WaterBottle *edited = &document->level.bottles[bottle];

  g_return_if_fail (capacity >= 1 && capacity <= WATER_MAX_LAYERS);

  while (edited->height > capacity)
    remove_layer (document, bottle, edited->height - 1);
  if (edited->capacity == capacity)
    return;
  edited->capacity = capacity;
  WATER_FOR_EACH (i, water_obstacle_find_keys (&document->level, bottle))
    document->level.obstacles[i].key_layer =
        MIN (document->level.obstacles[i].key_layer, capacity - 1);
  document->picture.doubtful[bottle] &= (1u << capacity) - 1;
  document->learned[bottle] &= (1u << capacity) - 1;
  settle (document);
}

static gboolean
rows_are_even (const WaterRows *rows, guint n_bottles)
{
  WaterRows even = water_edit_even_rows (n_bottles, rows->count);

  return memcmp (rows->lengths, even.lengths, rows->count) == 0;
}

static gboolean
is_blank (const WaterLevel *level)
{
  for (guint i = 0; i < level->n_bottles; i++)
    if (level->bottles[i].height > 0)
      return FALSE;
  return TRUE;
}

void
water_edit_set_n_bottles (WaterDocument *document, guint n_bottles)
{
  WaterLevel *level = &document->level;
  WaterRows *rows = &document->rows;
  gboolean even = rows_are_even (rows, level->n_bottles) && is_blank (level);

  g_return_if_fail (n_bottles >= 1 && n_bottles <= WATER_MAX_BOTTLES);

  if (n_bottles < level->n_bottles)
    {
      int places[WATER_MAX_BOTTLES];

      for (guint i = 0; i < level->n_bottles; i++)
        places[i] = i < n_bottles ? (int) i : -1;
      water_obstacle_renumber (level, places);
      settle (document);
    }
  while (level->n_bottles > n_bottles)
    {
      guint last = --level->n_bottles;

      level->bottles[last] = (WaterBottle){ 0 };
      document->picture.boxes[last] = (WaterBox){ 0 };
      document->learned[last] = document->picture.doubtful[last] = 0;
      if (rows->count > 0 && --rows->lengths[rows->count - 1] == 0)
        rows->count--;
    }
  if (rows->count > 0)
    rows->lengths[rows->count - 1] += n_bottles - level->n_bottles;
  water_level_add_bottles (level, n_bottles - level->n_bottles);

  /* Games keep their rows even, so a blank level's stay so. Once filled, no bottle changes rows. */
  if (even)
    *rows = water_edit_even_rows (n_bottles, rows->count);
  replay (document);
}

void
water_edit_add_small_bottle (WaterDocument *document)
{
  guint last = document->level.n_bottles;

  water_edit_set_n_bottles (document, last + 1);
  document->level.bottles[last].capacity = 1;
}

void
water_edit_set_rule (WaterDocument *document, WaterRule rule)
{
  if (document->level.rule != rule)
    water_play_restart (document);
  document->level.rule = rule;
  document->unknown_rule = FALSE;
}

void
water_edit_set_whole_pours (WaterDocument *document, gboolean whole_pours)
{
  if (document->level.whole_pours != whole_pours)
    water_play_restart (document);
  document->level.whole_pours = whole_pours;
}

void
water_edit_set_obstacle (WaterDocument *document, guint index, const WaterObstacle *obstacle)
{
  WaterLevel *level = &document->level;

  g_return_if_fail (index <= level->n_obstacles && index < WATER_MAX_OBSTACLES);

  if (index == level->n_obstacles && obstacle->kind == WATER_OBSTACLE_CLOSED)
    WATER_FOR_EACH (i, obstacle->bottles)
      if (level->bottles[i].height == 0)
        water_edit_set_layer (document, i, level->bottles[i].capacity - 1, WATER_HIDDEN);
  level->n_obstacles = MAX (level->n_obstacles, index + 1);
  level->obstacles[index] = *obstacle;
  settle (document);
}

void
water_edit_remove_obstacle (WaterDocument *document, guint index)
{
  WaterLevel *level = &document->level;
  guint64 covered = water_level_find_covered (level);

  water_obstacle_remove (level, index);
  WATER_FOR_EACH (i, covered & ~water_level_find_covered (level))
    while (level->bottles[i].height > 0)
      remove_layer (document, i, 0);
  settle (document);
}

static guint16
reverse_bits (guint16 bits, guint count)
{
  guint16 reversed = bits >> count << count;

  for (guint i = 0; i < count; i++)
    reversed |= (bits >> i & 1) << (count - 1 - i);
  return reversed;
}

void
water_edit_flip (WaterDocument *document)
{
  water_assumptions_remove (&document->text.assumptions, WATER_NOTE_BOTTOM_FIRST);
  document->unknown_order = FALSE;
  document->text.listed_top_first = !document->text.listed_top_first;
  for (guint i = 0; i < document->level.n_bottles; i++)
    {
      WaterBottle before = document->level.bottles[i];

      for (guint j = 0; j < before.height; j++)
        document->level.bottles[i].layers[j] = before.layers[before.height - 1 - j];
      document->learned[i] = reverse_bits (document->learned[i], before.height);
      document->picture.doubtful[i] = reverse_bits (document->picture.doubtful[i], before.height);
      WATER_FOR_EACH (key, water_obstacle_find_keys (&document->level, i))
        {
          guint8 *layer = &document->level.obstacles[key].key_layer;

          *layer = *layer < before.height ? before.height - 1 - *layer : *layer;
        }
    }
  water_play_restart (document);
  settle (document);
}

void
water_edit_remove_colour (WaterDocument *document, WaterColour colour)
{
  WaterPalette *palette = &document->palette;

  g_return_if_fail (colour >= 1 && colour <= palette->n_colours);

  for (guint i = 0; i < document->level.n_bottles; i++)
    for (int j = document->level.bottles[i].height - 1; j >= 0; j--)
      {
        WaterColour *layer = &document->level.bottles[i].layers[j];

        if (*layer == colour)
          remove_layer (document, i, j);
        else if (*layer > colour && *layer != WATER_HIDDEN)
          (*layer)--;
      }

  water_obstacle_remove_colour (&document->level, colour);
  for (guint i = colour; i < palette->n_colours; i++)
    palette->swatches[i] = palette->swatches[i + 1];
  palette->swatches[palette->n_colours--] = (WaterSwatch){ 0 };
  settle (document);
}

WaterRows
water_edit_even_rows (guint n_bottles, guint count)
{
  WaterRows rows = { MIN (count, n_bottles) };

  for (guint i = 0; i < rows.count; i++)
    rows.lengths[i] = n_bottles / rows.count + (i < n_bottles % rows.count);
  return rows;
}

void
water_edit_toggle_row_break (WaterDocument *document, const WaterRows *shown, guint bottle)
{
  guint64 starts = water_rows_find_starts (shown) ^ WATER_BIT (bottle);
  WaterRows rows = { 0 };

  for (guint i = 0; i < document->level.n_bottles; i++)
    {
      rows.count += i == 0 || (starts >> i & 1);
      rows.lengths[rows.count - 1]++;
    }
  document->rows = rows;
}
