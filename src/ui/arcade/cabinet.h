/* The cabinet, which the pointer can play. */
#pragma once

#include <adwaita.h>

#define ARCADE_TYPE_CABINET (arcade_cabinet_get_type ())
G_DECLARE_FINAL_TYPE (ArcadeCabinet, arcade_cabinet, ARCADE, CABINET, GtkWidget)
