/* The Search tab: the overlay of least losses, and a slider that spreads the search's frontier.
 * The frontier is drawn only while this is shown. */
#pragma once

#include <adwaita.h>

#define CRUCIBLE_TYPE_FRONTIER (crucible_frontier_get_type ())
G_DECLARE_FINAL_TYPE (CrucibleFrontier, crucible_frontier, CRUCIBLE, FRONTIER, AdwBin)
