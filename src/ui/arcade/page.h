#pragma once

#include "ui/shell/page.h"

#define SOLVENT_TYPE_ARCADE_PAGE (solvent_arcade_page_get_type ())
G_DECLARE_FINAL_TYPE (SolventArcadePage, solvent_arcade_page, SOLVENT, ARCADE_PAGE, SolventPage)
