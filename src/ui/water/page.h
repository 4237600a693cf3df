/* The Water Sort page: a level to edit, a solution to follow, or a game to play. */
#pragma once

#include "ui/shell/page/page.h"

#define WATER_TYPE_PAGE (water_page_get_type ())
G_DECLARE_FINAL_TYPE (WaterPage, water_page, WATER, PAGE, SolventPage)
