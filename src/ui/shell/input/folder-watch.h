/* Watch a Folder: brings in each new picture of a puzzle in the folder that the settings name. */
#pragma once

#include "ui/shell/input/opener.h"

#define SOLVENT_TYPE_FOLDER_WATCH (solvent_folder_watch_get_type ())
G_DECLARE_FINAL_TYPE (SolventFolderWatch, solvent_folder_watch, SOLVENT, FOLDER_WATCH, GObject)

#define SOLVENT_FOLDER_WATCH_KEY "watched-folder"

/* Drop it before what it is given. */
SolventFolderWatch *solvent_folder_watch_new (SolventOpener *opener, SolventPageStack *page_stack);

/* These change the setting. @parent is any widget in a window. */
void solvent_folder_watch_choose (GtkWidget *parent);
void solvent_folder_watch_stop (void);
/* The folder's name, printable; or NULL where none is watched. The caller frees it. */
char *solvent_folder_watch_dup_name (void);
