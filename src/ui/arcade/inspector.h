/* The debugger's pane. */
#pragma once

#include "ui/arcade/model.h"

#include <adwaita.h>

#define ARCADE_TYPE_INSPECTOR (arcade_inspector_get_type ())
G_DECLARE_FINAL_TYPE (ArcadeInspector, arcade_inspector, ARCADE, INSPECTOR, AdwBin)

void arcade_inspector_watch (ArcadeInspector *self, ArcadeModel *model);
