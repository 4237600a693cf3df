/* The desktop's style, for widgets that draw with cairo. */
#pragma once

#include "draw/theme.h"

#include <gtk/gtk.h>

DrawTheme solvent_theme_get (void);
/* Redraws @widget whenever the theme changes. */
void solvent_theme_follow (GtkWidget *widget);
gboolean solvent_theme_animates (GtkWidget *widget);
