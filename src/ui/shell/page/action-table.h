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

/* How a row's function is called. The macros in action-slots.h choose it. */
typedef enum
{
  SOLVENT_SIGNATURE_NONE,
  SOLVENT_SIGNATURE_PLAIN,
  SOLVENT_SIGNATURE_BOOLEAN,
  SOLVENT_SIGNATURE_BYTE,
  SOLVENT_SIGNATURE_INT,
  SOLVENT_SIGNATURE_UINT,
  SOLVENT_SIGNATURE_INT64,
  SOLVENT_SIGNATURE_STRING,
  SOLVENT_SIGNATURE_UINT_OR_ERROR,
  SOLVENT_SIGNATURE_STRING_OR_ERROR,
  SOLVENT_SIGNATURE_STRUCT,
  SOLVENT_SIGNATURE_CONSTANT,
  SOLVENT_SIGNATURE_TOGGLE,
  SOLVENT_SIGNATURE_RUN,
  SOLVENT_SIGNATURE_RUN_CONSTANT,
  SOLVENT_N_SIGNATURES,
} SolventSignature;

/* A table ends in a row with neither a name nor keys.
 *
 * A row with no handler only adds keys to an action, and may give it a parameter: "win.page(1)".
 * A row with no name only tells the shortcuts window of keys that a widget handles itself. */
typedef struct
{
  const char *name;
  const char *keys;  /* like "<Control>z" or "plus|equal"; menus show the first */
  const char *title; /* marked with N_(). Keys with no title are listed under the one above. */

  /* Handlers that unpack a parameter themselves; most rows use action-slots.h instead. The first
   * gives the state a command. The second is for what leaves the state alone, such as copying. */
  SolventChanges (*command) (gpointer state, GVariant *parameter);
  void (*run) (GtkWidget *owner, GVariant *parameter);
  const char *parameter_type;

  GVariant *(*value) (gconstpointer state); /* which of a group of radio buttons is on */
  SolventKeyScope scope;
  gboolean to_board; /* the keyboard goes to the board afterwards, unless the command fails */
  gboolean unlisted; /* the shortcuts window leaves these keys out, since others stand for them */

  /* The macros in action-slots.h set the rest. */
  SolventSignature signature;
  int constant;
  union
  {
    GCallback any;
    SolventChanges (*plain) (gpointer);
    SolventChanges (*with_byte) (gpointer, guint8);
    SolventChanges (*with_int) (gpointer, int);
    SolventChanges (*with_uint) (gpointer, guint);
    SolventChanges (*with_int64) (gpointer, gint64);
    SolventChanges (*with_string) (gpointer, const char *);
    SolventChanges (*try_uint) (gpointer, guint, GError **);
    SolventChanges (*try_string) (gpointer, const char *, GError **);
    void (*run) (gpointer);
    void (*run_with_int) (gpointer, int);
  } function;
  SolventChanges (*unpack) (GCallback command, gpointer state, GVariant *parameter);
  gpointer (*find_target) (gpointer owner);
  gboolean (*enabled) (gconstpointer state); /* NULL for always */
  gboolean (*checked) (gconstpointer state);
} SolventAction;

typedef struct _SolventActionTable SolventActionTable;

/* Gives @owner the @actions, which must be static. They stay disabled until the first update.
 * With no @model, their state is @owner itself. Free the table in the owner's dispose. */
SolventActionTable *
solvent_action_table_new (GtkWidget *owner, const SolventAction *actions, SolventModel *model);
void solvent_action_table_free (SolventActionTable *self);

/* Gives the same actions, without their keys, to a @widget that lies outside the owner. */
void solvent_action_table_share (SolventActionTable *self, GtkWidget *widget);

/* Asks each action whether it is enabled, and for its value. */
void solvent_action_table_update (SolventActionTable *self);

/* The board is the widget that shows the puzzle, and that the keyboard comes back to. */
void solvent_action_table_set_board (SolventActionTable *self, GtkWidget *board);
void solvent_action_table_focus_board (SolventActionTable *self);

gboolean solvent_action_table_ends_at (const SolventAction *row);
