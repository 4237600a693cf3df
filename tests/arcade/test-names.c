/* Names and labels: in source that is opened, in saved files, and in the disassembly. */
#include "core/arcade/document/document.h"
#include "core/arcade/kind.h"
#include "core/document/document.h"
#include "core/intcode/assembly/disassemble.h"
#include "programs.h"
#include "support.h"

static GPtrArray *
read_any (const char *text, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return solvent_document_read_any (bytes, NULL, error);
}

static ArcadeDocument *
open_text (const char *text)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) readings = read_any (text, &error);
  const SolventDocument *reading;

  g_assert_no_error (error);
  g_assert_cmpuint (readings->len, ==, 1);
  reading = readings->pdata[0];
  g_assert_true (reading->kind == &arcade_kind);
  return arcade_document_copy (reading->content);
}

static void
test_source_opens (void)
{
  g_autoptr (ArcadeDocument) document =
      open_text ("; Counts.\nagain: out [n]\njmp again\nn: data 7");
  g_autoptr (GBytes) saved = solvent_document_write (&arcade_kind, document);
  g_autoptr (ArcadeDocument) reopened = solvent_document_read_as (saved, &arcade_kind, NULL, NULL);
  g_autofree char *source = intcode_disassemble_named (reopened->program, reopened->names);
  g_autoptr (GError) error = NULL;

  g_assert_cmpstr (intcode_names_get (reopened->names, 5), ==, "n");
  assert_contains (source, "again:\n        out [n]");
  assert_contains (source, "jnz 1, again");

  g_assert_null (read_any ("out 1\nout [nowhere]\nhlt", &error));
  assert_contains (error->message, "Intcode");
  assert_contains (error->message, "Line 2");
}

static void
test_comments (void)
{
  g_autoptr (ArcadeDocument) document = open_text ("# Day 13, mine\n104,-5, # prints\n99#ends\n");
  const gint64 words[] = { 104, -5, 99 };

  g_assert_cmpmem (document->program->words, document->program->length * sizeof (gint64), words,
                   sizeof words);
  g_assert_null (intcode_program_parse ("12#4\n5678\n", NULL));
  g_assert_null (intcode_program_parse ("1,2,#3584e4\n", NULL));
}

/* The word before the routine reads as an add that would swallow it. */
static void
test_follows_jumps_and_calls (void)
{
  g_autoptr (IntcodeProgram) program =
      program_from_source ("call f\nout 1\nhlt\ndata 1\nf: arb 2\narb -2\nret");
  g_autofree char *source = intcode_disassemble (program);

  assert_contains (source, "jnz 1, L11");
  assert_contains (source, "out 1");
  assert_contains (source, "data 1 ");
  assert_contains (source, "L11:\n        arb 2");
}

static void
test_addresses (void)
{
  g_autoptr (IntcodeNames) names = intcode_names_new ();
  g_autoptr (IntcodeNames) renamed = NULL;
  gsize first = 0, count = 0;

  g_assert_true (intcode_names_add (names, 40, "board", NULL));
  g_assert_false (intcode_names_add (names, 41, "board", NULL));
  g_assert_false (intcode_names_add (names, 41, "rb", NULL));
  g_assert_false (intcode_names_add (names, 41, "two words", NULL));
  g_assert_true (intcode_names_read_range (names, "board + 2..49", &first, &count, NULL));
  g_assert_cmpuint (first, ==, 42);
  g_assert_cmpuint (count, ==, 8);
  g_assert_false (intcode_names_read_range (names, "9..3", &first, &count, NULL));
  g_assert_false (intcode_names_read_range (names, "16777216", &first, &count, NULL));

  renamed = intcode_names_rename (names, 40, "", NULL);
  g_assert_null (intcode_names_get (renamed, 40));
  g_assert_cmpstr (intcode_names_get (names, 40), ==, "board");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/intcode/names/source-opens", test_source_opens);
  g_test_add_func ("/intcode/names/comments", test_comments);
  g_test_add_func ("/intcode/names/follows-jumps-and-calls", test_follows_jumps_and_calls);
  g_test_add_func ("/intcode/names/addresses", test_addresses);
  return g_test_run ();
}
