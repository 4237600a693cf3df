/* Two children, such as a sentence and its buttons: side by side where that leaves the first enough
 * room, and one above the other where it does not. Side by side, the first takes the spare width.
 */
#pragma once

#include "ui/widgets/layout.h"

#define SOLVENT_TYPE_PAIR (solvent_pair_get_type ())
G_DECLARE_FINAL_TYPE (SolventPair, solvent_pair, SOLVENT, PAIR, SolventLayout)
