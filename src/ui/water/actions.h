/* The page's "water." actions, which its buttons, menus and shortcuts share. */
#pragma once

#include "ui/water/model.h"

void water_actions_install (GtkWidgetClass *page_class);
/* Enables those that make sense now. A button whose action is disabled hides. */
void water_actions_update (SolventWaterModel *model);
void water_actions_export_picture (SolventWaterModel *model);
