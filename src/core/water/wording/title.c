#include "core/water/wording/title.h"

#include "core/water/wording/obstacle-wording.h"

#include <glib/gi18n.h>

/* What most sets the level apart from others of its size, or NULL. */
static const char *
find_trait (const WaterDocument *document)
{
  const WaterLevel *level = &document->level;
  gboolean hides = water_level_count (level, WATER_HIDDEN) > 0;

  for (guint i = 0; i < level->n_bottles; i++)
    hides |= document->learned[i] != 0;
  if (level->n_obstacles > 0)
    return water_obstacle_wording_name (water_obstacle_get_appearance (&level->obstacles[0]));
  if (hides)
    return _ ("Hidden Layers");
  return level->rule == WATER_RULE_BALL && !document->pegs ? _ ("Ball Sort") : NULL;
}

char *
water_title_make (const WaterDocument *document)
{
  guint n_bottles = document->level.n_bottles, n_colours = 0;
  g_autofree char *colours = NULL, *bottles = NULL;

  if (water_document_is_blank (document))
    return document->picture.pixels != NULL ? g_strdup (_ ("Picture")) : NULL;

  for (guint colour = 1; colour <= WATER_MAX_COLOURS; colour++)
    n_colours += water_level_count (&document->level, colour) > 0;
  colours = g_strdup_printf (ngettext ("%u Colour", "%u Colours", n_colours), n_colours);
  bottles = g_strdup_printf (document->pegs ? ngettext ("%u Peg", "%u Pegs", n_bottles)
                                            : ngettext ("%u Bottle", "%u Bottles", n_bottles),
                             n_bottles);
  return g_strjoin (", ", colours, bottles, find_trait (document), NULL);
}
