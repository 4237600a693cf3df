/* The part of a screenshot that a level was read from, with the doubtful layers ringed. */
#pragma once

#include "ui/water/model.h"

#define SOLVENT_TYPE_WATER_PICTURE (solvent_water_picture_get_type ())
G_DECLARE_FINAL_TYPE (SolventWaterPicture, solvent_water_picture, SOLVENT, WATER_PICTURE, GtkWidget)

void solvent_water_picture_bind (SolventWaterPicture *self, SolventWaterModel *model);
