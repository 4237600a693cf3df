/* Watch a Folder: brings in each new picture of a puzzle in the folder that the settings name. */
#pragma once

#include "ui/shell/opener.h"

#define SOLVENT_TYPE_LOOKOUT (solvent_lookout_get_type ())
G_DECLARE_FINAL_TYPE (SolventLookout, solvent_lookout, SOLVENT, LOOKOUT, GObject)

#define SOLVENT_LOOKOUT_KEY "watched-folder"

/* Keeps an item in @menu to start watching, or to stop. Drop it before what it is given. */
SolventLookout *solvent_lookout_new (SolventOpener *opener, SolventDeck *deck, GMenu *menu);

/* These change the setting. @parent is any widget in a window. */
void solvent_lookout_choose (GtkWidget *parent);
void solvent_lookout_stop (void);
/* The folder's name, printable; or NULL where none is watched. The caller frees it. */
char *solvent_lookout_dup_name (void);
