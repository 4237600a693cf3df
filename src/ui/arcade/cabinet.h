/* The cabinet, which the pointer can play. */
#pragma once

#include "ui/arcade/model.h"

#include <adwaita.h>

#define ARCADE_TYPE_CABINET (arcade_cabinet_get_type ())
G_DECLARE_FINAL_TYPE (ArcadeCabinet, arcade_cabinet, ARCADE, CABINET, GtkWidget)

void arcade_cabinet_watch (ArcadeCabinet *self, ArcadeModel *model);
