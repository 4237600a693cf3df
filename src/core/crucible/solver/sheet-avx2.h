/* A CrucibleSheetFunc for processors that have AVX2. */
#pragma once

#include "core/crucible/solver/sheet.h"

#ifdef __x86_64__
gboolean crucible_sheet_avx2_settle (CrucibleSheet *sheet);
#endif
