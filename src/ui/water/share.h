/* The level and its moves, on their way to the clipboard or a file. */
#pragma once

#include "ui/shell/page/page.h"

/* Handlers for the table of actions. */
void water_share_copy_level (GtkWidget *page);
void water_share_copy_moves (GtkWidget *page);
void water_share_json (GtkWidget *page);

SolventPrintable *water_share_get_printable (SolventPage *page);
