#include "core/water/rules/counts.h"

#include "core/base/error.h"
#include "core/water/rules/inventory.h"
#include "core/water/rules/obstacle.h"

#include <glib/gi18n.h>

#define MAX_NAMED 4
#define MAX_SPARE 2 /* with more bottles than this to spare, some are still to be filled */
#define MAX_SHORT 3 /* with more colours than this short, the level is simply unfinished */

static void
find_blame (WaterCounts *self, const WaterInventory *inventory)
{
  guint64 too_many = 0, too_few = 0;

  for (guint colour = 1; colour <= WATER_MAX_COLOURS; colour++)
    {
      int count = self->layers[colour], extra = 0;

      while (!water_inventory_can_fill (inventory, count - extra))
        extra++;
      if (extra > 0 && extra < count && extra <= self->missing[colour])
        {
          self->missing[colour] = -extra;
          too_many |= G_GUINT64_CONSTANT (1) << colour;
        }
      else if (self->missing[colour] > (int) self->hidden)
        too_few |= G_GUINT64_CONSTANT (1) << colour;
    }
  self->blamed = too_many;
  if (too_many == 0 || __builtin_popcountll (too_few) <= MAX_SHORT)
    self->blamed |= too_few;
}

/* One or two short colours are as likely a slip in a layer, or one colour under two names. */
static void
find_missing_bottles (WaterCounts *self, guint capacity)
{
  guint n_short = 0, wanted = 0;

  for (guint colour = 1; colour <= WATER_MAX_COLOURS; colour++)
    {
      if (self->missing[colour] < 0)
        return;
      n_short += self->missing[colour] > 0;
      wanted += self->missing[colour];
    }
  self->lacking = wanted - MIN (wanted, self->hidden);
  if (n_short > 2 && 2 * self->lacking <= self->total)
    self->missing_bottles = (self->lacking + capacity - 1) / capacity;
}

void
water_counts_take (WaterCounts *self, const WaterLevel *level)
{
  WaterInventory inventory;
  guint wanted = 0;

  water_inventory_init (&inventory, level);
  *self = (WaterCounts){ .hidden = inventory.hidden, .total = inventory.hidden };
  for (guint colour = 1; colour <= WATER_MAX_COLOURS; colour++)
    {
      self->total += self->layers[colour] = inventory.layers[colour];
      while (!water_inventory_can_fill (&inventory, self->layers[colour] + self->missing[colour]))
        self->missing[colour]++;
      wanted += self->missing[colour];
    }
  for (guint air = 0; air <= inventory.covered; air++)
    self->valid |=
        self->total > air && wanted + air <= self->hidden &&
        (self->hidden == air || water_inventory_can_fill (&inventory, self->total - air));

  if (!self->valid)
    {
      find_blame (self, &inventory);
      find_missing_bottles (self, water_level_usual_capacity (level));
    }
  else
    self->stray_obstacle = !water_obstacle_check_all (level, NULL, NULL);
  self->valid &= !self->stray_obstacle;
}

gboolean
water_counts_blame (const WaterCounts *self, WaterColour colour)
{
  return colour != WATER_HIDDEN && (self->blamed >> colour & 1);
}

gboolean
water_counts_show_mistake (const WaterCounts *self, const WaterLevel *level)
{
  for (guint colour = 1; colour <= WATER_MAX_COLOURS; colour++)
    if (self->missing[colour] < 0)
      return TRUE;
  if (self->missing_bottles > 0)
    return water_level_count (level, WATER_EMPTY) <= MAX_SPARE * water_level_usual_capacity (level);
  return !self->valid && __builtin_popcountll (self->blamed) <= MAX_SHORT &&
         self->total > water_level_count (level, WATER_EMPTY);
}

static char *
list_bottles (const WaterLevel *level, WaterColour colour)
{
  GString *list = g_string_new (NULL);

  for (guint i = 0; i < level->n_bottles; i++)
    if (memchr (level->bottles[i].layers, colour, level->bottles[i].height) != NULL)
      g_string_append_printf (list, "%s%u", list->len > 0 ? ", " : "", i + 1);
  return g_string_free (list, FALSE);
}

/* "Blue has 5 layers and DarkBlue has 3" */
static char *
describe_counts (const WaterCounts *counts,
                 const WaterPalette *palette,
                 const WaterColour *blamed,
                 guint n_blamed)
{
  char *list = NULL;

  for (guint i = 0; i < MIN (n_blamed, MAX_NAMED); i++)
    {
      g_autofree char *name = water_palette_dup_label (palette, blamed[i]);
      g_autofree char *before = list;
      guint count = counts->layers[blamed[i]];

      if (i == 0)
        list =
            g_strdup_printf (ngettext ("%s has %u layer", "%s has %u layers", count), name, count);
      else if (i + 1 == n_blamed)
        /* Translators: the end of "Blue has 5 layers and Red has 3". */
        list = g_strdup_printf (_ ("%s and %s has %u"), before, name, count);
      else
        /* Translators: the middle of "Blue has 5 layers, Pink has 2 and Red has 3". */
        list = g_strdup_printf (_ ("%s, %s has %u"), before, name, count);
    }
  if (n_blamed > MAX_NAMED)
    {
      g_autofree char *before = list;
      guint rest = n_blamed - MAX_NAMED;

      list = g_strdup_printf (
          ngettext ("%s and %u more colour is wrong", "%s and %u more colours are wrong", rest),
          before, rest);
    }
  return list;
}

static gboolean
fail_with_blame (const WaterLevel *level,
                 const WaterPalette *palette,
                 const WaterCounts *counts,
                 const WaterColour *blamed,
                 guint n_blamed,
                 GError **error)
{
  g_autofree char *wrong = describe_counts (counts, palette, blamed, n_blamed);
  g_autofree char *name = water_palette_dup_label (palette, blamed[0]);
  g_autofree char *bottles = list_bottles (level, blamed[0]);
  guint n_bottles = 1;

  if (counts->missing_bottles > 0)
    return solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT,
                              /* Translators: "Blue has 3 layers, Pink has 3 and Red has 3". */
                              ngettext ("%s, so %u bottle is probably missing",
                                        "%s, so %u bottles are probably missing",
                                        counts->missing_bottles),
                              wrong, counts->missing_bottles);
  for (const char *p = bottles; *p != '\0'; p++)
    n_bottles += *p == ',';
  return solvent_error_set (
      error, SOLVENT_ERROR_BAD_INPUT,
      /* Translators: "Blue has 5 layers and Red has 3", a colour, bottle numbers. */
      ngettext ("%s, but a colour must fill whole bottles. %s is in bottle %s",
                "%s, but a colour must fill whole bottles. %s is in bottles %s", n_bottles),
      wrong, name, bottles);
}

gboolean
water_counts_check (const WaterLevel *level, const WaterPalette *palette, GError **error)
{
  WaterColour blamed[WATER_MAX_COLOURS];
  guint n_blamed = 0, wanted = 0;
  WaterCounts counts;

  water_counts_take (&counts, level);
  if (counts.valid)
    return TRUE;
  if (counts.stray_obstacle)
    return water_obstacle_check_all (level, palette, error);

  /* A colour with too many comes first, since the mistake is in one of its bottles. */
  for (int too_many = TRUE; too_many >= FALSE; too_many--)
    for (guint colour = 1; colour <= WATER_MAX_COLOURS; colour++)
      if (water_counts_blame (&counts, colour) && (counts.missing[colour] < 0) == too_many)
        blamed[n_blamed++] = colour;
  if (n_blamed > 0)
    return fail_with_blame (level, palette, &counts, blamed, n_blamed, error);
  if (counts.hidden == 0)
    return solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT, _ ("Every bottle is empty"));

  for (guint colour = 1; colour <= WATER_MAX_COLOURS; colour++)
    wanted += counts.missing[colour];
  if (wanted > counts.hidden)
    return solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT,
                              ngettext ("The colours lack %u layers, but only %u is hidden",
                                        "The colours lack %u layers, but only %u are hidden",
                                        counts.hidden),
                              wanted, counts.hidden);
  return solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT,
                            _ ("The layers, hidden ones included, do not fill whole bottles"));
}
