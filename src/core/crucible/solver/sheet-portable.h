/* A CrucibleSheetFunc for any processor. */
#pragma once

#include "core/crucible/solver/sheet.h"

gboolean crucible_sheet_portable_settle (CrucibleSheet *sheet);
