/* Any text is refused with a reason, or read as a level that can be saved and read back. */
#include "levels.h"

#include "core/base/text.h"
#include "core/water/rules/counts.h"
#include "core/water/text/read.h"

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GBytes) bytes = g_bytes_new (data, size);
  g_autofree char *text = solvent_text_decode (bytes, NULL);
  g_autoptr (WaterDocument) document = NULL;
  g_autoptr (GError) error = NULL;
  WaterDocument *draft = NULL;

  if (text == NULL)
    return 0;

  water_kind.resemblance (text);
  document = water_read (text, NULL, &draft, &error);
  g_assert_true ((document == NULL) == (error != NULL));
  if (document == NULL)
    {
      g_assert_true (g_utf8_validate (error->message, -1, NULL));
      document = draft;
    }
  else
    g_assert_true (water_counts_check (&document->level, &document->palette, NULL));
  if (document != NULL && document->text.pack != NULL)
    {
      g_autoptr (WaterDocument) first = g_steal_pointer (&document);

      document = water_read_from_pack (first, first->text.pack->len - 1, NULL);
    }

  if (document != NULL)
    {
      for (WaterNote note = 0; note < WATER_N_NOTES; note++)
        {
          g_autofree char *words = water_assumptions_describe (&document->text.assumptions, note);

          g_assert_true (g_utf8_validate (words, -1, NULL));
        }
      test_level_check_round_trips (document);
    }
  return 0;
}
