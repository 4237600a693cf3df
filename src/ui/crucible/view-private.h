/* Shared by view.c, which places and draws the map, and view-input.c. */
#pragma once

#include "ui/crucible/view.h"

typedef enum
{
  CRUCIBLE_DRAG_NONE,
  CRUCIBLE_DRAG_PAN,
  CRUCIBLE_DRAG_PAINT,
  CRUCIBLE_DRAG_START,
  CRUCIBLE_DRAG_GOAL,
} CrucibleDrag;

struct _CrucibleView
{
  GtkDrawingArea parent_instance;

  CrucibleModel *model;
  CrucibleViewport viewport;
  gboolean fitted;
  int brush;

  CruciblePoint cursor;
  gboolean cursor_used;
  CruciblePoint hovered;
  gboolean hovering;
  double pointer_x, pointer_y;

  CrucibleDrag drag;
  double drag_x, drag_y; /* how far it had gone when last seen */
  double pinch;
};

/* NULL until a map is loaded. */
const CrucibleDocument *crucible_view_get_document (CrucibleView *self);
void crucible_view_pan (CrucibleView *self, double right, double down);
/* Keeps the place at @x, @y where it is. */
void crucible_view_zoom_at (CrucibleView *self, double factor, double x, double y);
void crucible_view_emit_pointed (CrucibleView *self);

void crucible_view_add_controllers (CrucibleView *self);
void crucible_view_add_bindings (GtkWidgetClass *widget_class);
