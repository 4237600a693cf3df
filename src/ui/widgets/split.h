/* A page's layout. Its first child is the main view, and its second a panel: at the side, at its
 * minimum width or 320 px, where there is room, and underneath where there is not.
 *
 * Each child must fit 360 px, and the panel should scroll. Hiding the panel gives the view all the
 * room. */
#pragma once

#include "ui/widgets/layout.h"

#define SOLVENT_TYPE_SPLIT (solvent_split_get_type ())
G_DECLARE_FINAL_TYPE (SolventSplit, solvent_split, SOLVENT, SPLIT, SolventLayout)

/* While it is @even, a panel that is underneath gets as much height as the view. */
void solvent_split_set_even (SolventSplit *self, gboolean even);
