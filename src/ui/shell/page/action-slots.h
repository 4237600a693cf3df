/* Macros by which a row of an action table names a puzzle's own functions, with no adapter. A
 * function of the wrong type fails to compile. The file with the table first names its state:
 *
 *   typedef CrucibleState ActionState;
 *   ...
 *   { "board.brush", COMMAND (crucible_state_set_brush) },
 *   { "crucible.solve", COMMAND (crucible_state_solve_again), ENABLED (has_failed) },
 */
#pragma once

#include "ui/shell/page/page.h"

/* clang-format off */
// NOLINTBEGIN(bugprone-macro-parentheses): a type cannot be put in brackets
#define TAKES(...) SolventChanges (*) (ActionState *, __VA_ARGS__)
#define PREDICATE(f)                                                                               \
  (gboolean (*) (gconstpointer)) _Generic (f, gboolean (*) (const ActionState *): (f))

/* The action's parameter has the type of the command's argument, where an enum counts as a guint.
 * If the command gives an error, the bell rings and a toast shows it. */
#define COMMAND(f)                                                                                 \
  .function.any = G_CALLBACK (f),                                                                  \
  .signature = _Generic (f,                                                                        \
    SolventChanges (*) (ActionState *): SOLVENT_SIGNATURE_PLAIN,                                   \
    TAKES (guint8): SOLVENT_SIGNATURE_BYTE,                                                        \
    TAKES (int): SOLVENT_SIGNATURE_INT,                                                            \
    TAKES (guint): SOLVENT_SIGNATURE_UINT,                                                         \
    TAKES (gint64): SOLVENT_SIGNATURE_INT64,                                                       \
    TAKES (const char *): SOLVENT_SIGNATURE_STRING,                                                \
    TAKES (guint, GError **): SOLVENT_SIGNATURE_UINT_OR_ERROR,                                     \
    TAKES (const char *, GError **): SOLVENT_SIGNATURE_STRING_OR_ERROR)

/* C cannot tell a gboolean from an int. */
#define COMMAND_BOOLEAN(f)                                                                         \
  .function.any = G_CALLBACK (f),                                                                  \
  .signature = _Generic (f, TAKES (gboolean): SOLVENT_SIGNATURE_BOOLEAN)

/* The action has no parameter, and the command gets @value: a number, an enum or a boolean. */
#define COMMAND_WITH(f, value)                                                                     \
  .function.any = G_CALLBACK (f), .constant = (value),                                             \
  .signature = _Generic (f, TAKES (int): SOLVENT_SIGNATURE_CONSTANT,                               \
                            TAKES (guint): SOLVENT_SIGNATURE_CONSTANT)

/* For a command that takes a struct @Type. @unpacker reads one from a parameter of @type_string,
 * and calls the command with it. */
#define COMMAND_VIA(unpacker, type_string, Type, f)                                                \
  .function.any = G_CALLBACK (f), .unpack = (unpacker), .parameter_type = (type_string),           \
  .signature = _Generic (f, TAKES (Type): SOLVENT_SIGNATURE_STRUCT)

/* A toggle button that shows @get, and gives @set the opposite. */
#define TOGGLE(get, set)                                                                           \
  CHECKED (get), .function.any = G_CALLBACK (set),                                                 \
  .signature = _Generic (set, TAKES (gboolean): SOLVENT_SIGNATURE_TOGGLE)

#define ENABLED(f) .enabled = PREDICATE (f)
#define CHECKED(f) .checked = PREDICATE (f)

/* For what leaves the state alone. These call @f on the page or window that has the table: alone,
 * with a constant @value, or on the part of it that @find returns. */
#define RUN(f)                                                                                     \
  .function.any = G_CALLBACK (f),                                                                  \
  .signature = _Generic (f, void (*) (GtkWidget *): SOLVENT_SIGNATURE_RUN,                         \
                            void (*) (SolventPage *): SOLVENT_SIGNATURE_RUN)
#define RUN_WITH(f, value)                                                                         \
  .function.any = G_CALLBACK (f), .constant = (value),                                             \
  .signature = _Generic (f, void (*) (SolventPage *, int): SOLVENT_SIGNATURE_RUN_CONSTANT,         \
                            void (*) (SolventPage *, guint): SOLVENT_SIGNATURE_RUN_CONSTANT)
#define RUN_ON(find, f)                                                                            \
  .function.any = G_CALLBACK (f), .find_target = (gpointer (*) (gpointer)) (find),                 \
  .signature = _Generic (f, void (*) (__typeof__ (find ((GtkWidget *) NULL))): SOLVENT_SIGNATURE_RUN)
// NOLINTEND(bugprone-macro-parentheses)
/* clang-format on */
