/* The shortcuts window, each puzzle's rules, and About. */
#pragma once

#include "ui/shell/page.h"

/* Lists the keys of the @current page, then the window's @general ones, then those of the other
 * @pages. */
void
solvent_help_show_shortcuts (SolventPage *current, const SolventAction *general, GPtrArray *pages);
void solvent_help_show_rules (SolventPage *page);
void solvent_help_show_about (GtkWidget *parent);
