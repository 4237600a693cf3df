/* The page's keyboard. */
#pragma once

#include "ui/water/model.h"
#include "ui/widgets/stepper.h"

/* For the shortcuts window. */
extern const SolventShortcut water_shortcuts[];

/* Returns whether @key meant something in the present mode. Space and the arrows belong to the
 * control that has the focus, unless that is @on_board. */
gboolean
water_keys_handle (SolventWaterModel *model, SolventStepper *stepper, guint key, gboolean on_board);
