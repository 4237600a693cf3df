#include "levels.h"

#include "core/base/text.h"
#include "core/water/counts.h"

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GBytes) bytes = g_bytes_new (data, size);
  g_autofree char *text = solvent_text_decode (bytes, NULL);
  g_autoptr (WaterDocument) document = NULL;
  g_autoptr (GError) error = NULL;

  if (text == NULL)
    return 0;

  water_kind.resemblance (text);
  document = water_kind.from_text (text, &error);
  g_assert_true ((document == NULL) == (error != NULL));
  if (document == NULL)
    g_assert_true (g_utf8_validate (error->message, -1, NULL));
  else
    {
      g_assert_true (water_counts_check (&document->level, &document->palette, NULL));
      test_level_check_round_trips (document);
    }
  return 0;
}
