/* The window's header bar: the File menu, Undo, the document's name, the main menu, and what the
 * page that is shown adds to them. Where the page's tools do not fit beside the name, they get a
 * row of their own. */
#pragma once

#include "ui/shell/page/page.h"
#include "ui/widgets/layout.h"

#define SOLVENT_TYPE_HEADER (solvent_header_get_type ())
G_DECLARE_FINAL_TYPE (SolventHeader, solvent_header, SOLVENT, HEADER, SolventLayout)

/* Lists the examples of @page, and lets its tools and menu items reach its actions. */
void solvent_header_add_page (SolventHeader *self, SolventPage *page);
/* Call this whenever @page changes, or takes the place of another. @name is its document's. */
void solvent_header_show_page (SolventHeader *self, SolventPage *page, const char *name);
