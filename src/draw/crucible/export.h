#pragma once

#include "draw/crucible/scene.h"
#include "draw/picture.h"

/* The whole scene under @title, with its legend. It borrows both. */
DrawPicture *draw_crucible_export (const DrawCrucibleScene *scene, const char *title);
