/* The desktop's colours and font, for widgets that draw with cairo. */
#pragma once

#include "draw/theme.h"

#include <gtk/gtk.h>

/* Call this once, before the first widget is made. */
void solvent_theme_init (void);

DrawTheme solvent_theme_get (void);
/* Redraws @widget whenever the theme changes. */
void solvent_theme_follow (GtkWidget *widget);
