/* The window's layout. Its children are a sidebar, the content, and a bar that stands in for the
 * sidebar, underneath, when the window is narrow. */
#pragma once

#include "ui/widgets/layout.h"

#define SOLVENT_TYPE_FOLD (solvent_fold_get_type ())
G_DECLARE_FINAL_TYPE (SolventFold, solvent_fold, SOLVENT, FOLD, SolventLayout)
