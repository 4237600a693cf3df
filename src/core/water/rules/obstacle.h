/* Obstacles by the names that files and players know them by, and whether they make sense. What
 * they do is in rules.h. */
#pragma once

#include "core/water/rules/palette.h"

/* "closed", "receive-only" or "one-colour", as in files. */
const char *water_obstacle_kind_to_string (WaterObstacleKind kind);
gboolean water_obstacle_kind_from_string (const char *name, WaterObstacleKind *kind);

/* What a player sees. Every kind and condition has one, though games use only some of the pairs. */
typedef enum
{
  WATER_APPEARANCE_CURTAIN, /* closed until a colour is finished */
  WATER_APPEARANCE_FIXED,   /* receive-only for good */
  WATER_APPEARANCE_WRAPPED, /* closed until a neighbour is finished */
  WATER_APPEARANCE_BOX,     /* closed until its key is freed */
  WATER_APPEARANCE_BAG,     /* closed until so many colours are finished */
  WATER_APPEARANCE_ICE,     /* receive-only until something lifts it */
  WATER_APPEARANCE_TAG,     /* one-colour */
  WATER_N_APPEARANCES,
} WaterAppearance;

WaterAppearance water_obstacle_get_appearance (const WaterObstacle *self);
/* The usual obstacle in that @appearance, on @bottles. Its colour, neighbours, key or number are
 * left for the caller to set. */
WaterObstacle water_obstacle_new (WaterAppearance appearance, guint64 bottles);
/* "curtain", "fixed", "wrapped", "box", "bag", "ice" or "tag", as on the command line. */
const char *water_obstacle_appearance_to_string (WaterAppearance appearance);
gboolean water_obstacle_appearance_from_string (const char *name, WaterAppearance *appearance);

/* The colours that it names. */
guint64 water_obstacle_get_colours (const WaterObstacle *self);

/* The obstacles of @level whose key is in @bottle. */
guint64 water_obstacle_find_keys (const WaterLevel *level, guint bottle);

/* The bottles of which a picture may leave open what lifts their obstacle: those that are covered,
 * and those that are fixed for good. */
guint64 water_obstacle_find_unexplained (const WaterLevel *level);

/* These change a level's start. An obstacle that loses its bottles or what lifts it is removed. */
void water_obstacle_remove (WaterLevel *level, guint index);
/* The colours after @colour move down by one. */
void water_obstacle_remove_colour (WaterLevel *level, WaterColour colour);
/* For when each bottle is about to move to its entry in @places, or to go where that is -1. */
void water_obstacle_renumber (WaterLevel *level, const int *places);

/* Fails, naming the obstacle, where one has a key under the drain rule, or names a colour that no
 * layer can have. @palette may be NULL where @error is. */
gboolean
water_obstacle_check_all (const WaterLevel *level, const WaterPalette *palette, GError **error);
