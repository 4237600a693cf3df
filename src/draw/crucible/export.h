#pragma once

#include "draw/crucible/scene.h"
#include "draw/export.h"

/* The whole scene under @title, with its legend. Safe on any thread. */
GBytes *draw_crucible_export (const DrawCrucibleScene *scene,
                              const char *title,
                              DrawFormat format,
                              GError **error);
