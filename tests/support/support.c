#include "support.h"

#include "core/base/file.h"
#include "core/document/document.h"
#include "picture/decode.h"

#include <glib/gstdio.h>
#include <signal.h>

TestRun *
test_run_cli (const char *input, ...)
{
  g_autoptr (GPtrArray) argv = g_ptr_array_new ();
  g_autoptr (GSubprocess) process = NULL;
  g_autoptr (GError) error = NULL;
  TestRun *run = g_new0 (TestRun, 1);
  va_list args;

  g_ptr_array_add (argv, (gpointer) g_getenv ("SOLVENT_CLI"));
  g_assert_nonnull (argv->pdata[0]);
  va_start (args, input);
  while (argv->pdata[argv->len - 1] != NULL)
    g_ptr_array_add (argv, va_arg (args, char *));
  va_end (args);

  process = g_subprocess_newv ((const char *const *) argv->pdata,
                               G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE |
                                   G_SUBPROCESS_FLAGS_STDERR_PIPE,
                               &error);
  g_assert_no_error (error);

  /* A program that refuses its options exits unread, so the input must not be a failed write. */
  signal (SIGPIPE, SIG_IGN);
  if (input != NULL && strlen (input) <= 4096)
    {
      g_output_stream_write_all (g_subprocess_get_stdin_pipe (process), input, strlen (input), NULL,
                                 NULL, NULL);
      input = NULL;
    }
  g_subprocess_communicate_utf8 (process, input, NULL, &run->out, &run->err, &error);
  g_assert_no_error (error);
  if (!g_subprocess_get_if_exited (process))
    g_error ("solvent-cli was killed: %s", run->err);
  run->status = g_subprocess_get_exit_status (process);
  return run;
}

void
test_run_free (TestRun *self)
{
  g_free (self->out);
  g_free (self->err);
  g_free (self);
}

gpointer
test_read_text (const SolventKind *kind, const char *text, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return solvent_document_read_as (bytes, kind, solvent_decode_picture, error);
}

gpointer
test_read_fixture (const SolventKind *kind, const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (g_test_get_filename (G_TEST_DIST, path, NULL));
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = solvent_file_read (file, NULL, &error);
  gpointer content;

  g_assert_no_error (error);
  content = solvent_document_read_as (bytes, kind, solvent_decode_picture, &error);
  g_assert_no_error (error);
  return content;
}

void
test_assert_round_trip (const SolventKind *kind, gconstpointer content)
{
  g_autoptr (GBytes) first = solvent_document_write (kind, content);
  g_autoptr (GBytes) second = NULL;
  g_autoptr (GError) error = NULL;
  gpointer reopened = solvent_document_read_as (first, kind, solvent_decode_picture, &error);

  g_assert_no_error (error);
  second = solvent_document_write (kind, reopened);
  g_assert_true (g_bytes_equal (first, second));
  kind->free (reopened);
}

static void
remove_tree (const char *path)
{
  g_autoptr (GDir) folder =
      g_file_test (path, G_FILE_TEST_IS_SYMLINK) ? NULL : g_dir_open (path, 0, NULL);

  for (const char *name; folder != NULL && (name = g_dir_read_name (folder)) != NULL;)
    {
      g_autofree char *child = g_build_filename (path, name, NULL);

      remove_tree (child);
    }
  g_assert_cmpint (g_remove (path), ==, 0);
}

static char *scratch_parent, *scratch;

static void
remove_scratch (gpointer unused)
{
  remove_tree (scratch_parent);
  g_clear_pointer (&scratch_parent, g_free);
  g_clear_pointer (&scratch, g_free);
}

/* G_TEST_OPTION_ISOLATE_DIRS would do, but it leaks on purpose. */
const char *
test_get_scratch (void)
{
  if (scratch == NULL)
    {
      scratch_parent = g_dir_make_tmp (NULL, NULL);
      scratch = g_build_filename (scratch_parent, "scratch", NULL);
      g_test_queue_destroy (remove_scratch, NULL);
    }
  return scratch;
}
