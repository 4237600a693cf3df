/* Draws the game's screen in an arcade cabinet, and lets the pointer steer the paddle. */
#pragma once

#include <adwaita.h>

#define ARCADE_TYPE_CABINET (arcade_cabinet_get_type ())
G_DECLARE_FINAL_TYPE (ArcadeCabinet, arcade_cabinet, ARCADE, CABINET, GtkWidget)
