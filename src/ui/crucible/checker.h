/* The Check tab, which says whether a typed route is legal and how it compares with the best. */
#pragma once

#include <adwaita.h>

#define CRUCIBLE_TYPE_CHECKER (crucible_checker_get_type ())
G_DECLARE_FINAL_TYPE (CrucibleChecker, crucible_checker, CRUCIBLE, CHECKER, AdwBin)
