#include "core/crucible/text/moves.h"

#include "core/base/error.h"

#include <glib/gi18n.h>

CrucibleMoves *
crucible_moves_new (CruciblePoint start)
{
  CrucibleMoves self = { g_byte_array_new (), start,
                         .notes = g_ptr_array_new_with_free_func (g_free) };

  return g_memdup2 (&self, sizeof self);
}

void
crucible_moves_free (CrucibleMoves *self)
{
  g_byte_array_unref (self->directions);
  g_ptr_array_unref (self->notes);
  g_free (self);
}

gboolean
crucible_moves_append (CrucibleMoves *self,
                       CrucibleDirection direction,
                       guint64 count,
                       GError **error)
{
  guint length = self->directions->len;

  if (count > CRUCIBLE_MAX_MOVES - length)
    return solvent_error_set (error, SOLVENT_ERROR_TOO_LARGE,
                              _ ("A route can have at most %d steps"), CRUCIBLE_MAX_MOVES);
  if (count > 0)
    memset (g_byte_array_set_size (self->directions, length + count)->data + length, direction,
            count);
  self->end = crucible_point_move (self->end, direction, (int) count);
  return TRUE;
}

void
crucible_moves_note (CrucibleMoves *self, const char *sentence)
{
  g_ptr_array_add (self->notes, g_strdup (sentence));
}
