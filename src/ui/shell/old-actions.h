/* A widget class's actions and their keys, as one table. */
#pragma once

#include <gtk/gtk.h>

typedef struct
{
  const char *name;
  GtkWidgetActionActivateFunc activate;
  const char *keys; /* like "<Control>z" or "plus|equal"; or NULL */
  const char *parameter_type;
} OldAction;

void solvent_install_actions (GtkWidgetClass *class, const OldAction *actions, gsize count);
