/* Manners for a spin button of whole numbers, on a page where typing means something else. */
#pragma once

#include <gtk/gtk.h>

/* Text that is no number in range leaves the value as it was. The keyboard stays only while the
 * user is in the text: Enter and the + and - buttons hand it back with "page.focus". */
void solvent_number_field_set_up (GtkSpinButton *field);
