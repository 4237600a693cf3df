/* The Crucible page: the map, beside the answers and the tabs. */
#pragma once

#include "ui/shell/page/page.h"

#define CRUCIBLE_TYPE_PAGE (crucible_page_get_type ())
G_DECLARE_FINAL_TYPE (CruciblePage, crucible_page, CRUCIBLE, PAGE, SolventPage)
