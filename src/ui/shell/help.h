/* The shortcuts window, each puzzle's rules, and About. */
#pragma once

#include "ui/shell/page.h"

/* @pages holds every SolventPage; @current comes first. */
void solvent_help_show_shortcuts (SolventPage *current, GPtrArray *pages);
void solvent_help_show_rules (SolventPage *page);
void solvent_help_show_about (GtkWidget *parent);
