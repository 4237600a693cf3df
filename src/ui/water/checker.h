/* Check My Moves: a dialog that judges a list of moves, and steps through it. */
#pragma once

#include "ui/water/model.h"

#define WATER_TYPE_CHECKER (water_checker_get_type ())
G_DECLARE_FINAL_TYPE (WaterChecker, water_checker, WATER, CHECKER, AdwBin)

/* The action, which opens it with no moves yet. */
void water_checker_present (GtkWidget *page, GVariant *unused);
/* Opens it on @text, if that is a list of moves for the page's level. */
gboolean water_checker_offer (SolventPage *page, const char *text);
