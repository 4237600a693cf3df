#include "crucible/document.h"

#include "base/error.h"

static gpointer
from_text (const char *text, GError **error)
{
  solvent_fail (error, SOLVENT_ERROR_BAD_INPUT, "Not built yet");
  return NULL;
}
static gpointer
from_json (JsonObject *object, GError **error)
{
  return from_text (NULL, error);
}
static int
resemblance (const char *text)
{
  return 0;
}

const SolventKind crucible_kind = { .id = "crucible",
                                    .noun = "crucible",
                                    .from_text = from_text,
                                    .resemblance = resemblance,
                                    .from_json = from_json,
                                    .free = g_free };
