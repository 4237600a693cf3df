#include "levels.h"

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/water/document/play.h"

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GBytes) bytes = g_bytes_new (data, size);
  g_autofree char *text = solvent_text_decode (bytes, NULL);
  g_autoptr (JsonNode) root = text != NULL ? solvent_json_parse (text, NULL) : NULL;
  g_autoptr (WaterDocument) document = NULL;
  g_autoptr (GError) error = NULL;

  if (root == NULL || !JSON_NODE_HOLDS_OBJECT (root))
    return 0;

  document = water_kind.from_json (json_node_get_object (root), &error);
  g_assert_true ((document == NULL) == (error != NULL));
  if (document != NULL)
    {
      test_level_check_round_trips (document);
      water_play_deduce (document);
      test_level_check_round_trips (document);
    }
  return 0;
}
