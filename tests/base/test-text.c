#include "core/base/error.h"
#include "core/base/text.h"
#include "support.h"

static char *
decode (const char *data, gssize size, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (data, size < 0 ? strlen (data) : (gsize) size);

  return solvent_text_decode (bytes, error);
}

/* The lines that are not blank, as "number:text" with spaces between. */
static void
assert_lines (const char *data, gssize size, const char *expected)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = decode (data, size, &error);
  g_autoptr (GString) found = g_string_new (NULL);
  SolventLine line = { 0 };

  g_assert_no_error (error);
  while (solvent_text_next_line (text, &line))
    if (line.end > line.start)
      g_string_append_printf (found, "%s%u:%.*s", found->len > 0 ? " " : "", line.number,
                              (int) (line.end - line.start), line.start);
  g_assert_cmpstr (found->str, ==, expected);
}

static void
assert_refused (const char *data, gssize size, const char *cause)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (decode (data, size, &error));
  g_assert_error (error, SOLVENT_ERROR, SOLVENT_ERROR_BAD_INPUT);
  assert_contains (error->message, cause);
}

static void
test_encodings (void)
{
  static const char *const encodings[] = { "UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE",
                                           "UTF-32BE" };

  for (gsize i = 0; i < G_N_ELEMENTS (encodings); i++)
    {
      gsize size;
      g_autofree char *data =
          g_convert ("\ufeffgrün\r\nrot", -1, encodings[i], "UTF-8", NULL, &size, NULL);

      assert_lines (data, (gssize) size, "1:grün 2:rot");
    }
  assert_lines ("a\0b\0", 4, "1:ab");
  assert_lines ("\0a\0b", 4, "1:ab");
  assert_lines ("[\0\x1c\x20", 4, "1:[\"");
  assert_lines ("1,0,\x96"
                "1,99",
                -1, "1:1,0,-1,99");
  assert_lines ("cr\xe8me", -1, "1:crème");
  assert_lines ("gr\xfcn", -1, "1:grün");
}

static void
test_line_ends (void)
{
  assert_lines ("\n  12 \r34\r\n56\r\r\n78\x1a", -1, "2:12 3:34 4:56 5:78");
}

static void
test_typography (void)
{
  assert_lines ("\u00a0“a”,‘b’,\u22121,\u200b２", -1, "1:\"a\",'b',-1,2");
  assert_lines ("\"Jo’s \\\" – x\"", -1, "1:\"Jo’s \\\" – x\"");
}

/* Plain stretches are copied many bytes at a time, so each oddity is tried at every offset. */
static void
test_long_lines (void)
{
  for (gsize length = 1; length < 70; length++)
    {
      g_autofree char *plain = g_strnfill (length, '7');
      g_autofree char *text =
          g_strdup_printf ("%s\u2212%s\r\n%s\"%s–\"%s\x1a", plain, plain, plain, plain, plain);
      g_autofree char *lines =
          g_strdup_printf ("1:%s-%s 2:%s\"%s–\"%s", plain, plain, plain, plain, plain);

      assert_lines (text, -1, lines);
    }
}

static void
test_fences (void)
{
  assert_lines ("Mine:\n```text\n12\n34\n```\nThanks", -1, "3:12 4:34");
  assert_lines ("```12\n34```", -1, "1:12 2:34");
  assert_lines ("```abab\nbaba\n```", -1, "1:abab 2:baba");
  assert_lines ("~~~\n12\n", -1, "2:12");
  assert_lines ("12\n```", -1, "1:12");
  assert_lines ("`1,2`\n", -1, "1:1,2");
  assert_lines ("[\"a```b\"]", -1, "1:[\"a```b\"]");
  assert_refused ("```\n12\n```\n```\n34\n```", -1, "Line 4, column 1");
}

static void
test_impostors (void)
{
  assert_refused ("", 0, "empty");
  assert_refused (" \r\n```\n```", -1, "empty");
  assert_refused ("Puzzle inputs differ by user.  Please log in to get your puzzle input.\n", -1,
                  "log in");
  assert_refused ("\n<!DOCTYPE html>\n<html>", -1, "web page");
  assert_refused ("{\\rtf1 123}", -1, "plain text");
  assert_refused ("PK\3\4\0\0\xff", 7, "office document");
  assert_refused ("123\0\0\0\0 456", 11, "neither text");
}

static void
test_printable (void)
{
  g_autofree char *printable = solvent_text_printable ("é\033[2J\n\xc2\x9b\xff<b>");
  const char *text = "üüüüüüüüüüüüüüüüüüüüüüüüx";
  g_autofree char *excerpt = solvent_text_excerpt (text, text + strlen (text));

  g_assert_cmpstr (printable, ==, "é\\x1b[2J\\x0a\\u009b\\xff<b>");
  g_assert_cmpstr (excerpt, ==, "üüüüüüüüüüüüüüüüüüüüüüüü…");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/text/encodings", test_encodings);
  g_test_add_func ("/text/line-ends", test_line_ends);
  g_test_add_func ("/text/typography", test_typography);
  g_test_add_func ("/text/long-lines", test_long_lines);
  g_test_add_func ("/text/fences", test_fences);
  g_test_add_func ("/text/impostors", test_impostors);
  g_test_add_func ("/text/printable", test_printable);
  return g_test_run ();
}
