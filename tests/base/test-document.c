#include "core/document/document.h"
#include "picture/decode.h"
#include "support.h"

static GPtrArray *
read_any (const char *text, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return solvent_document_read_any (bytes, solvent_decode_picture, error);
}

static void
assert_readings (const char *text, const char *expected)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) readings = read_any (text, &error);
  g_autoptr (GString) found = g_string_new (NULL);

  g_assert_no_error (error);
  for (guint i = 0; i < readings->len; i++)
    g_string_append_printf (found, "%s%s", i > 0 ? " " : "",
                            ((SolventDocument *) readings->pdata[i])->kind->id);
  g_assert_cmpstr (found->str, ==, expected);
}

static void
assert_refused (const char *text, const char *cause)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (read_any (text, &error));
  assert_contains (error->message, cause);
}

static void
test_which_puzzle (void)
{
  assert_readings ("24134\n32154\n32552\n", "crucible");
  assert_readings ("104,1125899906842624,99\n", "arcade");
  assert_readings ("[[\"a\",\"b\"],[\"b\",\"a\"],[]]", "water");
  assert_readings ("1,2,\n2,1,\n", "crucible water arcade");
  /* Its last two lines alone would pass for a level. */
  assert_readings ("a: add [n], 3, [n]\njnz [t], a\nhlt\nn: data 0\nt: data 0", "arcade");
  /* Wrong counts open in the editor. */
  assert_readings ("red blue red\nblue red red\n-\n", "water");
}

/* Each of these rows is also a level, as one long list. */
static void
test_long_text_is_one_puzzle (void)
{
  g_autoptr (GString) map = g_string_new (NULL);

  for (int i = 0; i < 3; i++)
    g_string_append (map, "123231312000000000\n");
  assert_readings (map->str, "crucible water");
  for (int i = 0; i < 140; i++)
    g_string_append (map, "123231312000000000\n");
  assert_readings (map->str, "crucible");
}

static void
test_likeliest_error (void)
{
  assert_refused ("2413432311\n321545353\n3255245654\n", "a Crucible map");
  assert_refused ("1102,34,55,7,4,x7,99,0\n", "an Intcode program");
  assert_refused ("[[\"red\", \"blue\"], [\"blue\", \"red\"", "a Water Sort level");
}

static void
test_envelope (void)
{
  assert_refused ("{\"format\": \"solvent\", \"version\": 99, \"puzzle\": \"water\"}",
                  "newer Solvent");
  assert_refused ("{\"format\": \"solvent\", \"version\": 1, \"puzzle\": \"chess\"}", "“chess”");
  assert_refused ("{\"format\": \"solvent\", \"puzzle\": \"water\"}", "“version” is missing");
  assert_refused ("{\"format\": \"solvent\", \"version\": 1, \"puz", "cut off");
  assert_refused ("{\"format\": \"solvnt\", \"version\": 1, \"puzzle\": \"water\"}", "“format”");
}

static void
test_saving_changes_nothing (gconstpointer id)
{
  const SolventKind *kind = solvent_document_find_kind (id);
  g_autofree char *path = g_strdup_printf ("fixtures/v1-%s.json", kind->id);
  gpointer content = test_read_fixture (kind, path);

  test_assert_round_trip (kind, content);
  kind->free (content);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/document/which-puzzle", test_which_puzzle);
  g_test_add_func ("/document/long-text", test_long_text_is_one_puzzle);
  g_test_add_func ("/document/likeliest-error", test_likeliest_error);
  g_test_add_func ("/document/envelope", test_envelope);
  g_test_add_data_func ("/document/round-trip/crucible", "crucible", test_saving_changes_nothing);
  g_test_add_data_func ("/document/round-trip/arcade", "arcade", test_saving_changes_nothing);
  g_test_add_data_func ("/document/round-trip/water", "water", test_saving_changes_nothing);
  return g_test_run ();
}
