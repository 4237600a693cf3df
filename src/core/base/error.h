/* Solvent's errors. Messages are translated plain text, and may quote the user's input. */
#pragma once

#include <glib.h>

#define SOLVENT_ERROR (solvent_error_quark ())

typedef enum
{
  SOLVENT_ERROR_BAD_INPUT,
  SOLVENT_ERROR_TOO_LARGE,     /* past a limit in limits.h */
  SOLVENT_ERROR_OUT_OF_BUDGET, /* time, steps or memory ran out */
} SolventError;

GQuark solvent_error_quark (void);

/* Sets @error, and returns FALSE so that a caller can return the call. */
gboolean solvent_error_set (GError **error, SolventError code, const char *format, ...)
    G_GNUC_PRINTF (3, 4);

/* As solvent_error_set(), naming the line and column of @position, which points into @text. */
gboolean solvent_error_set_at (GError **error,
                               SolventError code,
                               const char *text,
                               const char *position,
                               const char *format,
                               ...) G_GNUC_PRINTF (5, 6);
