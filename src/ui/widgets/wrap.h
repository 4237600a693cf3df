/* Children side by side, in centred rows that wrap as words do. */
#pragma once

#include "ui/widgets/layout.h"

#define SOLVENT_WRAP_GAP 6

#define SOLVENT_TYPE_WRAP (solvent_wrap_get_type ())
G_DECLARE_FINAL_TYPE (SolventWrap, solvent_wrap, SOLVENT, WRAP, SolventLayout)
