/* The dialogs that list the keyboard shortcuts and a puzzle's rules. */
#pragma once

#include "ui/shell/navigation/page-stack.h"

/* Lists the keys of the page that is shown, then the window's @general ones, then the rest. */
void solvent_help_show_shortcuts (SolventPageStack *page_stack, const SolventAction *general);
void solvent_help_show_rules (SolventPage *page);
