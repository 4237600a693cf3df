/* Holds a GtkPaned of the game and the inspector. It sets them side by side where there is room,
 * and one above the other where there is not. */
#pragma once

#include "ui/widgets/layout.h"

#define ARCADE_TYPE_PANES (arcade_panes_get_type ())
G_DECLARE_FINAL_TYPE (ArcadePanes, arcade_panes, ARCADE, PANES, SolventLayout)
