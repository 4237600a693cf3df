#include "core/water/screenshot/places.h"

#include "core/water/document/box.h"
#include "core/water/screenshot/likeness.h"

/* Likenesses. A bottle by itself must be clear; in line with a clear one, it may be faint. */
#define CLEAR 0.6f
#define FAINT 0.36f
#define PRESENT 0.2f         /* where a marked row says that a bottle could be */
#define PRESENT_SHARE 0.6f   /* or this share of the likest in that row, if that is more */
#define SPACING_SUPPORT 0.6f /* for a count that spaces a row as the one above is spaced */
#define SAME_SPACING 0.08f   /* as a share of it */

/* In bottle widths. */
#define SCAN_STEP 0.15f
#define OUT_OF_LINE 0.3f
#define SLIP 0.25f /* how far a mark, or an even spacing, may be off */

typedef struct
{
  WaterBox box;
  float likeness;
} Place;

static int
compare_likeness (gconstpointer a, gconstpointer b)
{
  const Place *p = a, *q = b;

  return (p->likeness < q->likeness) - (p->likeness > q->likeness);
}

static int
compare_left (const void *a, const void *b)
{
  return ((const WaterBox *) a)->x - ((const WaterBox *) b)->x;
}

static int
compare_top (const void *a, const void *b)
{
  return ((const WaterBox *) a)->y - ((const WaterBox *) b)->y;
}

/* Every Place that is at least faintly like the model, likest first. */
static GArray *
scan (const ShotLikeness *likeness, const ShotImage *image)
{
  GArray *places = g_array_new (FALSE, FALSE, sizeof (Place));
  WaterBox model = shot_likeness_get_model (likeness);
  int step = MAX (2, (int) (SCAN_STEP * model.width));

  for (int y = -step; y <= image->height - model.height + step; y += 2 * step)
    for (int x = -step; x <= image->width - model.width + step; x += step)
      {
        Place place = { { x, y, model.width, model.height } };

        if (shot_likeness_settle (likeness, &place.box, 0, 0) < FAINT / 2)
          continue;
        place.likeness = shot_likeness_settle (likeness, &place.box, SCAN_STEP / 2, SCAN_STEP);
        if (place.likeness >= FAINT)
          g_array_append_val (places, place);
      }
  g_array_sort (places, compare_likeness);
  return places;
}

/* A bottle overlaps no other, and one in a row stands on that row's line. */
static void
consider (ShotPlaces *self, Place place)
{
  gboolean in_row = FALSE, in_line = FALSE;

  for (guint i = 0; i < self->count; i++)
    {
      WaterBox other = self->boxes[i];
      int across = ABS (other.x - place.box.x), down = ABS (other.y - place.box.y);

      if (across < 0.9f * other.width && down < other.height)
        return;
      in_row |= down < other.height;
      in_line |= down <= OUT_OF_LINE * other.width + 0.03f * across;
    }
  if (self->count < WATER_MAX_BOTTLES && (in_line || (!in_row && place.likeness >= CLEAR)))
    self->boxes[self->count++] = place.box;
}

static void
sort_into_rows (ShotPlaces *self)
{
  qsort (self->boxes, self->count, sizeof (WaterBox), compare_top);
  for (guint first = 0, end = 0; first < self->count; first = end)
    {
      do
        end++;
      while (end < self->count && water_box_is_level_with (self->boxes[first], self->boxes[end]));
      qsort (self->boxes + first, end - first, sizeof (WaterBox), compare_left);
      self->rows.lengths[self->rows.count++] = end - first;
    }
}

void
shot_places_find_alike (ShotPlaces *self, const ShotImage *image, WaterBox hint)
{
  g_autoptr (ShotLikeness) likeness =
      shot_likeness_new (image, water_box_scale (hint, 1 / image->scale));
  g_autoptr (GArray) places = scan (likeness, image);

  *self = (ShotPlaces){ 1, { shot_likeness_get_model (likeness) } };
  for (guint i = 0; i < places->len; i++)
    consider (self, g_array_index (places, Place, i));
  sort_into_rows (self);
  for (guint i = 0; i < self->count; i++)
    self->boxes[i] = water_box_scale (self->boxes[i], image->scale);
}

/* Spaces @count boxes evenly along @row, and returns how well the picture bears that out. */
static float
spread (const ShotLikeness *likeness, const WaterRowMarksRow *row, guint count, WaterBox *boxes)
{
  float sum = 0, bar = PRESENT;

  for (guint i = 0; i < count; i++)
    {
      WaterBox even = water_box_blend (row->first, row->last, (double) i / MAX (count - 1, 1));
      float found;

      boxes[i] = even;
      found = shot_likeness_settle (likeness, &boxes[i], SLIP / 2, 0);
      boxes[i].y = even.y;
      if (found < FAINT)
        boxes[i] = even;
      if (i > 0 && i + 1 < count)
        sum += found, bar = shot_float_max (bar, PRESENT_SHARE * found);
    }
  return sum - bar * (MAX (count, 2) - 2);
}

/* @spacing is that of another row, or 0. An empty peg is too unlike a full one to be seen, but rows
 * are mostly spaced alike. */
static guint
guess_count (const ShotLikeness *likeness, const WaterRowMarksRow *row, float spacing)
{
  int length = row->last.x - row->first.x;
  guint most = 1.2f * length / row->first.width + 1, best = 2;
  WaterBox boxes[WATER_MAX_BOTTLES];
  float firmest = -INFINITY;

  for (guint count = 2; count <= MIN (most, WATER_MAX_BOTTLES); count++)
    {
      float support = spread (likeness, row, count, boxes);

      if (fabsf ((float) length / (count - 1) - spacing) < SAME_SPACING * spacing)
        support += SPACING_SUPPORT;
      if (support > firmest)
        firmest = support, best = count;
    }
  return best;
}

/* Moves a mark onto its bottle, where that is plain to see. */
static WaterBox
steady (const ShotLikeness *likeness, WaterBox mark)
{
  WaterBox settled = mark;

  return shot_likeness_settle (likeness, &settled, SLIP, SLIP) >= FAINT ? settled : mark;
}

void
shot_places_fill_rows (ShotPlaces *self, const ShotImage *image, WaterRowMarks *marks)
{
  g_autoptr (ShotLikeness) likeness =
      shot_likeness_new (image, water_box_scale (marks->rows[0].first, 1 / image->scale));
  float spacing = 0;

  *self = (ShotPlaces){ 0 };
  for (guint i = 0; i < marks->n_rows && self->count < WATER_MAX_BOTTLES; i++)
    {
      WaterRowMarksRow *marked = &marks->rows[i];
      WaterRowMarksRow row = { steady (likeness, water_box_scale (marked->first, 1 / image->scale)),
                               steady (likeness,
                                       water_box_scale (marked->last, 1 / image->scale)) };

      if (marked->count == 0)
        marked->count = guess_count (likeness, &row, spacing);
      if (marked->count > 1)
        spacing = (float) (row.last.x - row.first.x) / (marked->count - 1);
      marked->count = MIN (marked->count, WATER_MAX_BOTTLES - self->count);
      spread (likeness, &row, marked->count, self->boxes + self->count);
      self->rows.lengths[self->rows.count++] = marked->count;
      self->count += marked->count;
    }
  for (guint i = 0; i < self->count; i++)
    self->boxes[i] = water_box_scale (self->boxes[i], image->scale);
}
