#pragma once

#include "ui/shell/page/page.h"

#define ARCADE_TYPE_PAGE (arcade_page_get_type ())
G_DECLARE_FINAL_TYPE (ArcadePage, arcade_page, ARCADE, PAGE, SolventPage)
