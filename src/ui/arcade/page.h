/* The Arcade page: the answers, the cabinet or the console, and the inspector. */
#pragma once

#include "ui/shell/page/page.h"

#define ARCADE_TYPE_PAGE (arcade_page_get_type ())
G_DECLARE_FINAL_TYPE (ArcadePage, arcade_page, ARCADE, PAGE, SolventPage)
