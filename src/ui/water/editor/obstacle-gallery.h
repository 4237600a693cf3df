/* A button for each kind of obstacle, with its picture. */
#pragma once

#include <adwaita.h>

#define WATER_TYPE_OBSTACLE_GALLERY (water_obstacle_gallery_get_type ())
G_DECLARE_FINAL_TYPE (WaterObstacleGallery, water_obstacle_gallery, WATER, OBSTACLE_GALLERY, AdwBin)

/* Each button gives its obstacle's name to @action. A last one has this @label and @other_action.
 * Returns that one. */
GtkWidget *water_obstacle_gallery_fill (WaterObstacleGallery *self,
                                        const char *action,
                                        const char *label,
                                        const char *other_action);
