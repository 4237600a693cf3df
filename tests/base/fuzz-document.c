/* File > Open on any text: every reading can be saved and opened again. */
#include "core/base/file.h"
#include "core/document/document.h"
#include "picture/decode.h"
#include "support.h"

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (data, size);
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) readings = NULL;

  if (solvent_file_is_picture (bytes))
    return 0;

  readings = solvent_document_read_any (bytes, solvent_decode_picture, &error);
  g_assert_true (readings != NULL || g_utf8_validate (error->message, -1, NULL));
  for (guint i = 0; readings != NULL && i < readings->len; i++)
    {
      const SolventDocument *document = readings->pdata[i];

      test_assert_round_trip (document->kind, document->content);
    }
  return 0;
}
