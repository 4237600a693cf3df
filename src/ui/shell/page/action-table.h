/* All that can be done on a page or in the window, as one table: each action's name, keys, title
 * and handler, and when it is enabled. The shortcuts window is made from these tables. */
#pragma once

#include "ui/shell/page/model.h"

#include <gtk/gtk.h>

/* Where the keyboard must be for an action's keys to work. */
typedef enum
{
  SOLVENT_KEYS_ANYWHERE, /* unless the widget with the focus uses that key */
  SOLVENT_KEYS_ON_BOARD,
  SOLVENT_KEYS_FIRST, /* ahead of the widget with the focus, unless that is a text field */
} SolventKeyScope;

/* A table ends in a row with neither a name nor keys.
 *
 * A row with no handler only adds keys to an action, and may give it a parameter: "win.page(1)".
 * A row with no name only tells the shortcuts window of keys that a widget handles itself. */
typedef struct
{
  const char *name;
  const char *keys;  /* like "<Control>z" or "plus|equal"; menus show the first */
  const char *title; /* marked with N_(). Keys with no title are listed under the one above. */

  /* Gives the state a command, whose changes are then announced. */
  SolventChanges (*command) (gpointer state, GVariant *parameter);
  /* Or else, for what leaves the state alone, such as copying or opening a dialog. */
  void (*run) (GtkWidget *owner, GVariant *parameter);

  gboolean (*enabled) (gconstpointer state); /* NULL for always */
  GVariant *(*value) (gconstpointer state);  /* what a toggle or a radio button shows */
  const char *parameter_type;
  SolventKeyScope scope;
  gboolean to_board; /* the keyboard goes to the board afterwards */
  gboolean unlisted; /* the shortcuts window leaves these keys out, since others stand for them */
} SolventAction;

typedef struct _SolventActionTable SolventActionTable;

/* Gives @owner the @actions, which must be static. They stay disabled until the first update.
 * With no @model, their state is @owner itself. Free the table in the owner's dispose. */
SolventActionTable *
solvent_action_table_new (GtkWidget *owner, const SolventAction *actions, SolventModel *model);
void solvent_action_table_free (SolventActionTable *self);

/* Asks each action whether it is enabled, and for its value. */
void solvent_action_table_update (SolventActionTable *self);

/* The board is the widget that shows the puzzle, and that the keyboard comes back to. */
void solvent_action_table_set_board (SolventActionTable *self, GtkWidget *board);
void solvent_action_table_focus_board (SolventActionTable *self);

gboolean solvent_action_table_ends_at (const SolventAction *row);
