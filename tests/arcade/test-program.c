#include "core/arcade/document/document.h"
#include "core/arcade/kind.h"
#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/intcode/machine/numbers.h"
#include "support.h"

static void
assert_reads_as (const char *text, const char *expected)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (ArcadeDocument) document = test_read_text (&arcade_kind, text, &error);
  g_autofree char *actual = NULL;

  g_assert_no_error (error);
  actual = intcode_numbers_to_text (document->program->words, document->program->length);
  g_assert_cmpstr (actual, ==, expected);
}

static void
test_spellings (void)
{
  static const char *const spellings[] = {
    "1101,-20,3,0,99",         "\xef\xbb\xbf 1101, -20 ,3,0,99,\r\n\r\n",
    "[1101,-20,3,0,99]",       "{\n  1101,\n  -20, 3, 0,\n  99\n};\n",
    "1101,-20,3,0\n99\n",      "```\n1101,-20\n,3,0,99\n```",
    "1101\n-20\n+3\n00\n99\n", "1101\t-20\t3\t0\t99",
    "1101;-20;3;0;99",         "\"1101,-20,3,0,99\"\n",
    "1101,−20,3,0,99",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (spellings); i++)
    assert_reads_as (spellings[i], "1101,-20,3,0,99");
  assert_reads_as ("9223372036854775807,-9223372036854775808",
                   "9223372036854775807,-9223372036854775808");
}

/* As a terminal or a mail program wraps it: through the middle of numbers. */
static void
test_cut_at_any_width (void)
{
  g_autoptr (GString) whole = g_string_new ("1");
  guint read = 0;

  for (int i = 1; i < 300; i++)
    g_string_append_printf (whole, ",%d", (i * i * 37 % 2311) * (i % 5 == 0 ? -1 : 1));
  for (gsize width = 12; width < whole->len; width++)
    {
      g_autoptr (GString) cut = g_string_new (whole->str);
      g_autoptr (IntcodeProgram) program = NULL;

      for (gsize at = width; at < cut->len; at += width + 1)
        g_string_insert_c (cut, at, '\n');
      program = intcode_program_parse (cut->str, NULL);
      if (program != NULL)
        assert_reads_as (cut->str, whole->str);
      read += program != NULL && width >= 40 && width <= 132;
    }
  g_assert_cmpuint (read, ==, 132 - 40 + 1);
}

static void
test_errors (void)
{
  static const char *const cases[][2] = {
    { "1,2,,3", "Line 1, column 5: A number is missing here" },
    { "1,2,\n3x,4", "Line 2, column 1: “3x” is not a whole number" },
    { "1,2.5", "“2.5” is not a whole number" },
    { "1,-", "“-” is not a whole number" },
    { "1,9223372036854775808", "does not fit in 64 bits" },
    { "1,-9223372036854775809", "does not fit in 64 bits" },
    { "1,10 02,3", "Line 1, column 5: A comma is missing here, or a space" },
    { "1,2,\n3,10\n02,4", "Line 2, column 5: A comma is missing here, or a line break" },
    { "[1,2,3", "The closing “]” is missing" },
    { "[1,2] 3", "There is more after" },
    { "1,2]", "A number is missing here" },
    { "[]", "no numbers" },
    { "2413432\n3215453\n", "a Crucible map" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (test_read_text (&arcade_kind, cases[i][0], &error));
      assert_contains (error->message, cases[i][1]);
    }
}

static void
test_too_long (void)
{
  gsize length = 2 * (gsize) INTCODE_ADDRESS_LIMIT + 1;
  g_autofree char *text = g_strnfill (length, '0');
  g_autoptr (GError) error = NULL;

  for (gsize i = 1; i < length; i += 2)
    text[i] = ',';
  g_assert_null (intcode_program_parse (text, &error));
  g_assert_error (error, SOLVENT_ERROR, SOLVENT_ERROR_TOO_LARGE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/intcode/program/spellings", test_spellings);
  g_test_add_func ("/intcode/program/cut-at-any-width", test_cut_at_any_width);
  g_test_add_func ("/intcode/program/errors", test_errors);
  g_test_add_func ("/intcode/program/too-long", test_too_long);
  return g_test_run ();
}
