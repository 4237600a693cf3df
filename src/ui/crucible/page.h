#pragma once

#include "ui/shell/page.h"

#define SOLVENT_TYPE_CRUCIBLE_PAGE (solvent_crucible_page_get_type ())
G_DECLARE_FINAL_TYPE (
    SolventCruciblePage, solvent_crucible_page, SOLVENT, CRUCIBLE_PAGE, SolventPage)
