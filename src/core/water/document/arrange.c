#include "core/water/document/arrange.h"

#include "core/water/document/box.h"
#include "core/water/document/play.h"
#include "core/water/rules/obstacle.h"

/* One place in the new order. */
typedef struct
{
  int source; /* the bottle's old number, or -1 for a new one */
  int row;    /* any number that it shares with its row alone */
} Entry;

static GArray *
list_entries (const WaterDocument *document)
{
  GArray *entries = g_array_new (FALSE, FALSE, sizeof (Entry));
  guint64 starts = water_rows_find_starts (&document->rows);

  for (int i = 0, row = 0; i < (int) document->level.n_bottles; i++)
    {
      Entry entry = { i, row += (int) (starts >> i & 1) };

      g_array_append_val (entries, entry);
    }
  return entries;
}

static void
rearrange (WaterDocument *document, const GArray *entries)
{
  g_autoptr (WaterDocument) old = water_document_copy (document);
  const Entry *all = (const Entry *) entries->data;
  int places[WATER_MAX_BOTTLES];

  memset (places, -1, sizeof places);
  document->level.n_bottles = entries->len;
  document->picture.unknown_covers = 0;
  document->rows = (WaterRows){ 0 };
  for (guint i = 0; i < WATER_MAX_BOTTLES; i++)
    {
      int source = i < entries->len ? all[i].source : -1;

      document->level.bottles[i] = source >= 0 ? old->level.bottles[source] : (WaterBottle){ 0 };
      document->picture.boxes[i] = source >= 0 ? old->picture.boxes[source] : (WaterBox){ 0 };
      document->learned[i] = source >= 0 ? old->learned[source] : 0;
      document->picture.doubtful[i] = source >= 0 ? old->picture.doubtful[source] : 0;
      if (source >= 0)
        {
          places[source] = (int) i;
          document->picture.unknown_covers |= (old->picture.unknown_covers >> source & 1) << i;
        }
    }
  for (guint i = 0; i < entries->len && old->rows.count > 0; i++)
    {
      document->rows.count += i == 0 || all[i].row != all[i - 1].row;
      document->rows.lengths[document->rows.count - 1]++;
    }
  water_obstacle_renumber (&document->level, places);
  water_play_restart (document);
  memset (document->deal.secrets, 0, sizeof document->deal.secrets);
  document->deal.number = 0;
}

/* In the row of @like, unless it @starts_row. */
static guint
insert (WaterDocument *document, guint index, guint like, gboolean starts_row, WaterBox box)
{
  g_autoptr (GArray) entries = list_entries (document);
  Entry entry = { -1, starts_row ? -1 : g_array_index (entries, Entry, like).row };
  guint8 capacity = document->level.bottles[like].capacity;

  g_array_insert_val (entries, index, entry);
  rearrange (document, entries);
  document->level.bottles[index].capacity = capacity;
  document->picture.boxes[index] = box;
  return index;
}

/* How far apart the closest neighbours stand in the picture; 0 where there are none. */
static int
measure_spacing (const WaterDocument *document)
{
  int spacing = 0;

  for (guint i = 1; i < document->level.n_bottles; i++)
    {
      WaterBox left = document->picture.boxes[i - 1], right = document->picture.boxes[i];

      if (left.width > 0 && right.x > left.x && water_box_is_level_with (left, right) &&
          (spacing == 0 || right.x - left.x < spacing))
        spacing = right.x - left.x;
    }
  return spacing;
}

static WaterBox
find_room (const WaterDocument *document, guint beside, gboolean after)
{
  WaterBox box = document->picture.boxes[beside];
  int spacing = measure_spacing (document);

  box.x += after ? spacing : -spacing;
  if (document->picture.pixels == NULL ||
      water_box_clip (box, document->picture.pixels).width < box.width)
    return (WaterBox){ 0 };
  for (guint i = 0; i < document->level.n_bottles; i++)
    if (water_box_is_level_with (box, document->picture.boxes[i]) &&
        ABS (box.x - document->picture.boxes[i].x) < box.width)
      return (WaterBox){ 0 };
  return box;
}

guint
water_arrange_insert (WaterDocument *document, guint beside, gboolean after)
{
  return insert (document, after ? beside + 1 : beside, beside, FALSE,
                 find_room (document, beside, after));
}

/* The nearest bottle at the height of that point, or else the first below it, or else none. */
static guint
find_neighbour (const WaterDocument *document, int x, int y, gboolean *level)
{
  guint count = document->level.n_bottles, nearest = count, below = count;
  int least = G_MAXINT;

  for (guint i = count; i-- > 0;)
    {
      WaterBox box = document->picture.boxes[i];
      int distance = ABS (box.x + box.width / 2 - x);

      if (water_box_contains (box, box.x, y) && distance < least)
        least = distance, nearest = i;
      if (box.y > y)
        below = i;
    }
  *level = nearest < count;
  return *level ? nearest : below;
}

guint
water_arrange_insert_at (WaterDocument *document, int x, int y)
{
  gboolean level;
  guint neighbour = find_neighbour (document, x, y, &level);
  guint like = MIN (neighbour, document->level.n_bottles - 1);
  WaterBox box = water_box_centre_on (document->picture.boxes[like], x, y), room;
  gboolean after = box.x > document->picture.boxes[like].x;

  if (!level)
    return insert (document, neighbour, like, TRUE, box);

  /* The box is lined up with its neighbours, which is more exact than the user's click. */
  box.y = document->picture.boxes[like].y;
  room = find_room (document, like, after);
  return insert (document, after ? like + 1 : like, like, FALSE,
                 water_box_contains (room, x, y) ? room : box);
}

void
water_arrange_remove (WaterDocument *document, guint bottle)
{
  g_autoptr (GArray) entries = list_entries (document);

  rearrange (document, g_array_remove_index (entries, bottle));
}

void
water_arrange_move (WaterDocument *document, guint bottle, guint to)
{
  g_autoptr (GArray) entries = list_entries (document);
  Entry entry = { (int) bottle, g_array_index (entries, Entry, to).row };

  g_array_remove_index (entries, bottle);
  rearrange (document, g_array_insert_val (entries, to, entry));
}
