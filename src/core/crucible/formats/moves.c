#include "core/crucible/formats/moves.h"

#include "core/base/error.h"

#include <glib/gi18n.h>

gboolean
crucible_moves_append (GByteArray *moves,
                       CrucibleDirection direction,
                       guint64 count,
                       GError **error)
{
  guint length = moves->len;

  if (count > CRUCIBLE_MAX_MOVES - length)
    return solvent_error_set (error, SOLVENT_ERROR_TOO_LARGE,
                              _ ("A route can have at most %d steps"), CRUCIBLE_MAX_MOVES);
  if (count > 0)
    memset (g_byte_array_set_size (moves, length + count)->data + length, direction, count);
  return TRUE;
}
