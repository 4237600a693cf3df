/* The map on screen: it zooms and pans, and edits the model by pointer or keyboard.
 * It emits "pointed" when the pointer or the keyboard's cursor comes to another cell. */
#pragma once

#include "ui/crucible/model.h"

#include <gtk/gtk.h>

#define CRUCIBLE_TYPE_VIEW (crucible_view_get_type ())
G_DECLARE_FINAL_TYPE (CrucibleView, crucible_view, CRUCIBLE, VIEW, GtkDrawingArea)

#define CRUCIBLE_NO_BRUSH (-1)

/* Call it once, before the view is shown. */
void crucible_view_set_model (CrucibleView *self, CrucibleModel *model);
/* The loss that a drag paints. With CRUCIBLE_NO_BRUSH, it pans. */
void crucible_view_set_brush (CrucibleView *self, int loss);

/* The cell under the pointer, or else the cursor. Returns FALSE where neither is in use. */
gboolean crucible_view_get_pointed (CrucibleView *self, CruciblePoint *cell);

void crucible_view_zoom (CrucibleView *self, double factor);
/* Shows the whole map, and goes on doing so as the view is resized. */
void crucible_view_fit (CrucibleView *self);
/* Pans as little as it takes to show @cell. */
void crucible_view_reveal (CrucibleView *self, CruciblePoint cell);
