#include "core/base/error.h"
#include "core/base/json.h"
#include "core/base/limits.h"
#include "support.h"

static void
assert_reads_as (const char *text, const char *expected)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (JsonNode) root = solvent_json_parse (text, &error);
  g_autofree char *line = NULL;

  g_assert_no_error (error);
  line = solvent_json_to_line (root);
  g_assert_cmpstr (line, ==, expected);
}

static void
assert_refused (const char *text, const char *cause)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (solvent_json_parse (text, &error));
  assert_contains (error->message, cause);
}

static void
test_dialects (void)
{
  assert_reads_as ("[['a\"', None], /* ] */ [], ] // end", "[[\"a\\\"\",null],[]]");
  assert_reads_as ("{\"a\": [-9223372036854775807, true]}", "{\"a\":[-9223372036854775807,true]}");
  assert_reads_as ("[\"\\ud83d\\ude00\\/\"]", "[\"😀/\"]");
}

static void
test_control_characters_stay_escaped (void)
{
  assert_reads_as ("[\"\\u001b\\u001f\\u007f\\u009b\\u202e\"]",
                   "[\"\\u001b\\u001f\\u007f\\u009b\\u202e\"]");
}

static void
test_what_json_glib_would_misread (void)
{
  assert_refused ("", "cut off");
  assert_refused ("[1,\n 2", "Line 2, column 3: The JSON is cut off");
  assert_refused ("[010]", "column 2: A JSON number may not start with 0");
  assert_refused ("[18446744073709551617]", "64 bits");
  assert_refused ("[\"a\\u0000b\"]", "column 4: This escape");
  assert_refused ("[\"\\ud83d\"]", "This escape");
  assert_refused ("[1] [2]", "column 5: There is more text");
  assert_refused ("{\"a\": 1, \"a\": 2}", "column 10: This key is given twice");
  assert_refused ("[red]", "quotation marks");
  assert_refused ("[1 2]", "comma");
}

static void
test_limits (void)
{
  g_autofree char *open = g_strnfill (SOLVENT_MAX_JSON_DEPTH, '[');
  g_autofree char *close = g_strnfill (SOLVENT_MAX_JSON_DEPTH, ']');
  g_autofree char *deepest = g_strconcat (open, close, NULL);
  g_autofree char *hidden = g_strconcat ("[']]', /* ]] */", deepest, "]", NULL);
  g_autoptr (GString) many = g_string_new ("[");

  assert_reads_as (deepest, deepest);
  assert_refused (hidden, "32 levels");
  for (int i = 0; i < SOLVENT_MAX_JSON_VALUES; i++)
    g_string_append (many, "0,");
  assert_refused (many->str, "1000000 values");
}

static void
test_typed_members (void)
{
  g_autoptr (JsonNode) root = solvent_json_parse ("{\"n\": 7, \"s\": null}", NULL);
  JsonObject *object = json_node_get_object (root);
  g_autoptr (GError) range = NULL;
  g_autoptr (GError) type = NULL;
  g_autoptr (GError) missing = NULL;
  gint64 value = 0;

  g_assert_true (solvent_json_get_int (object, "n", 7, 7, &value, NULL));
  g_assert_cmpint (value, ==, 7);
  g_assert_false (solvent_json_get_int (object, "n", 1, 6, &value, &range));
  g_assert_cmpstr (range->message, ==, "“n” holds 7, but must be from 1 to 6");
  g_assert_null (solvent_json_get_string (object, "s", &type));
  g_assert_cmpstr (type->message, ==, "“s” must hold text");
  g_assert_null (solvent_json_get_array (object, "x", &missing));
  g_assert_cmpstr (missing->message, ==, "The key “x” is missing");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/json/dialects", test_dialects);
  g_test_add_func ("/json/control-characters", test_control_characters_stay_escaped);
  g_test_add_func ("/json/misreads", test_what_json_glib_would_misread);
  g_test_add_func ("/json/limits", test_limits);
  g_test_add_func ("/json/typed-members", test_typed_members);
  return g_test_run ();
}
