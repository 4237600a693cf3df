/* A sheet's worth of 16-bit numbers, and turning them on their side. */
#pragma once

#include "core/crucible/solver/sheet.h"

/* A plane is CRUCIBLE_SHEET_SIDE of these. */
typedef gint16 CruciblePlaneRow[CRUCIBLE_SHEET_SIDE];

/* Makes the rows of @plane its columns. */
void crucible_plane_transpose (CruciblePlaneRow *plane);
