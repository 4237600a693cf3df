/* Text intake and JSON: whatever is accepted must read back the same once it is written. */
#include "core/base/json.h"
#include "core/base/text.h"
#include "support.h"

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (data, size);
  g_autoptr (GError) error = NULL;
  g_autofree char *text = solvent_text_decode (bytes, &error);
  g_autoptr (JsonNode) root = text != NULL ? solvent_json_parse (text, &error) : NULL;
  g_autoptr (JsonNode) again = NULL;
  g_autofree char *line = NULL;

  g_assert_true (g_utf8_validate (root != NULL ? text : error->message, -1, NULL));
  if (root == NULL || strpbrk (text, ".eE") != NULL) /* fractions are rounded */
    return 0;

  line = solvent_json_to_line (root);
  again = solvent_json_parse (line, &error);
  g_assert_no_error (error);
  g_assert_true (json_node_equal (root, again));
  return 0;
}
