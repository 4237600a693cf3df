/* From Phone: starts and stops the link, opens the pictures that it brings, and replies to them. As
 * a widget, it is the sign above the pages that shows for as long as the link listens. */
#pragma once

#include "ui/shell/input/opener.h"

#define SOLVENT_TYPE_FROM_PHONE (solvent_from_phone_get_type ())
G_DECLARE_FINAL_TYPE (SolventFromPhone, solvent_from_phone, SOLVENT, FROM_PHONE, GtkBox)

/* Starts the link, unless it is on, and shows its code. One of the @pages reads pictures. */
void solvent_from_phone_present (SolventFromPhone *self, SolventOpener *opener, GPtrArray *pages);
