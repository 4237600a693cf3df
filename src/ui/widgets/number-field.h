/* Sets up a spin button of whole numbers for a page whose board also takes typed keys. */
#pragma once

#include <gtk/gtk.h>

/* Text that is no number in range leaves the value as it was. It keeps the focus only while the
 * user is typing: Enter and the + and - buttons hand it back with "page.focus". */
void solvent_number_field_set_up (GtkSpinButton *field);
