#include "core/base/file.h"
#include "core/document/document.h"
#include "core/document/session.h"
#include "support.h"

static GBytes *
read_bytes (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (g_test_get_filename (G_TEST_DIST, path, NULL));

  return solvent_file_read (file, NULL, NULL);
}

/* The fixtures are state files as version 1 wrote them, which has no checksum. */
static void
test_version_1 (gconstpointer puzzle)
{
  const SolventKind *kind = solvent_document_find_kind (puzzle);
  g_autofree char *path = g_strdup_printf ("fixtures/v1-kept-%s.json", kind->id);
  g_autofree char *name = g_strconcat (kind->id, ".solvent", NULL);
  g_autoptr (GBytes) bytes = read_bytes (path);
  g_autoptr (SolventSession) session = solvent_session_read (kind, bytes);
  gpointer whole = test_read_fixture (kind, path);
  g_autoptr (GBytes) expected = solvent_document_write (kind, whole);
  g_autoptr (GBytes) found = solvent_document_write (kind, session->content);
  g_autofree char *file_name = g_file_get_basename (session->origin.file);

  g_assert_true (g_bytes_equal (found, expected));
  g_assert_cmpstr (session->origin.name, ==, name);
  g_assert_cmpstr (file_name, ==, name);
  g_assert_null (session->origin.checksum);
  g_assert_cmpint (session->origin.modified, ==, g_str_equal (puzzle, "crucible"));
  kind->free (whole);
}

static void
test_round_trip (void)
{
  const SolventKind *kind = solvent_document_find_kind ("crucible");
  g_autoptr (SolventSession) session = solvent_session_new (
      kind, test_read_text (kind, "12\n34", NULL), &(SolventOrigin){ "“a”", NULL, "sum", TRUE });
  g_autoptr (GBytes) bytes = solvent_session_write (session);
  g_autoptr (GBytes) cut = g_bytes_new_from_bytes (bytes, 0, g_bytes_get_size (bytes) - 4);
  g_autoptr (SolventSession) again = solvent_session_read (kind, bytes);

  g_assert_cmpstr (again->origin.name, ==, "“a”");
  g_assert_cmpstr (again->origin.checksum, ==, "sum");
  g_assert_null (again->origin.file);
  g_assert_true (again->origin.modified);
  g_assert_null (solvent_session_read (kind, cut));
  g_assert_null (solvent_session_read (solvent_document_find_kind ("water"), bytes));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/session/version-1/crucible", "crucible", test_version_1);
  g_test_add_data_func ("/session/version-1/arcade", "arcade", test_version_1);
  g_test_add_data_func ("/session/version-1/water", "water", test_version_1);
  g_test_add_func ("/session/round-trip", test_round_trip);
  return g_test_run ();
}
