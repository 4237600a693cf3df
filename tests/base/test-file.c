#include "core/base/error.h"
#include "core/base/file.h"
#include "support.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

static char *scratch;
static gboolean refusing_modes;
static guint n_refused;

/* Takes the place of the C library's, to behave as some FUSE and network mounts do. */
int
fchmod (int fd, mode_t mode)
{
  if (!refusing_modes)
    return (int) syscall (SYS_fchmod, fd, mode);
  n_refused++;
  errno = EPERM;
  return -1;
}

static void
remove_file (gpointer path)
{
  g_unlink (path);
}

/* Whatever is made there goes when the test ends. */
static GFile *
scratch_file (const char *name)
{
  char *path = g_build_filename (scratch, name, NULL);

  g_test_queue_free (path);
  g_test_queue_destroy (remove_file, path);
  return g_file_new_for_path (path);
}

static gboolean
write_text (GFile *file, const char *text, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return solvent_file_write (file, bytes, error);
}

static void
assert_holds (GFile *file, const char *text)
{
  g_autoptr (GBytes) bytes = solvent_file_read (file, NULL, NULL);

  g_assert_cmpmem (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), text, strlen (text));
}

static void
test_unreadable (void)
{
  g_autoptr (GFile) endless = g_file_new_for_path ("/dev/zero");
  g_autoptr (GFile) folder = scratch_file (".");
  g_autoptr (GError) too_large = NULL;
  g_autoptr (GError) no_file = NULL;

  g_assert_null (solvent_file_read (endless, NULL, &too_large));
  g_assert_error (too_large, SOLVENT_ERROR, SOLVENT_ERROR_TOO_LARGE);
  g_assert_null (solvent_file_read (folder, NULL, &no_file));
  assert_contains (no_file->message, "folder");
}

/* A limit on file size fails a write part of the way through, as a full disk does. */
static void
test_failed_write_keeps_the_old_file (void)
{
  g_autoptr (GFile) file = scratch_file ("puzzle");
  g_autoptr (GError) error = NULL;
  struct rlimit usual, tight;
  gboolean written;

  g_assert_true (write_text (file, "old", NULL));
  getrlimit (RLIMIT_FSIZE, &usual);
  tight = (struct rlimit){ 5, usual.rlim_max };
  signal (SIGXFSZ, SIG_IGN);
  setrlimit (RLIMIT_FSIZE, &tight);
  written = write_text (file, "new and longer", &error);
  setrlimit (RLIMIT_FSIZE, &usual);

  g_assert_false (written);
  g_assert_cmpstr (error->message, ==, "File too large");
  assert_holds (file, "old");
}

static void
test_links_and_modes_survive (void)
{
  g_autoptr (GFile) file = scratch_file ("puzzle");
  g_autoptr (GFile) link = scratch_file ("link");
  GStatBuf status;

  g_assert_true (write_text (file, "old", NULL));
  g_chmod (g_file_peek_path (file), 0664);
  umask (022);
  g_assert_true (g_file_make_symbolic_link (link, "puzzle", NULL, NULL));
  g_assert_true (write_text (link, "new", NULL));

  assert_holds (file, "new");
  g_assert_cmpint (g_stat (g_file_peek_path (file), &status), ==, 0);
  g_assert_cmpint (status.st_mode & 0777, ==, 0664);
}

static void
test_a_mount_that_refuses_modes (void)
{
  g_autoptr (GFile) file = scratch_file ("puzzle");

  g_assert_true (write_text (file, "old", NULL));
  refusing_modes = TRUE;
  g_assert_true (write_text (file, "new", NULL));
  refusing_modes = FALSE;

  g_assert_cmpuint (n_refused, ==, 1);
  assert_holds (file, "new");
}

static void
test_the_longest_name (void)
{
  g_autofree char *name = g_strnfill (255, 'n');
  g_autoptr (GFile) file = scratch_file (name);

  g_assert_true (write_text (file, "new", NULL));
  assert_holds (file, "new");
}

/* Save tells this failure from others, to ask for another file. */
static void
test_a_folder_that_is_gone (void)
{
  g_autoptr (GFile) file = scratch_file ("gone/puzzle");
  g_autoptr (GError) error = NULL;

  g_assert_false (write_text (file, "new", &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND);
}

static void
test_a_changed_file_is_not_overwritten (void)
{
  g_autoptr (GFile) file = scratch_file ("puzzle");
  g_autoptr (GBytes) first = g_bytes_new_static ("1", 1);
  g_autoptr (GBytes) second = g_bytes_new_static ("2", 1);
  g_autofree char *checksum = solvent_file_checksum (first);
  g_autoptr (GError) error = NULL;

  g_assert_true (solvent_file_write_over (file, checksum, first, NULL)); /* it was deleted */
  g_assert_true (solvent_file_write_over (file, checksum, second, NULL));
  g_assert_false (solvent_file_write_over (file, checksum, first, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
  assert_holds (file, "2");
}

int
main (int argc, char **argv)
{
  int status;

  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/file/unreadable", test_unreadable);
  g_test_add_func ("/file/failed-write", test_failed_write_keeps_the_old_file);
  g_test_add_func ("/file/links-and-modes", test_links_and_modes_survive);
  g_test_add_func ("/file/no-modes", test_a_mount_that_refuses_modes);
  g_test_add_func ("/file/longest-name", test_the_longest_name);
  g_test_add_func ("/file/folder-gone", test_a_folder_that_is_gone);
  g_test_add_func ("/file/changed", test_a_changed_file_is_not_overwritten);

  scratch = g_dir_make_tmp (NULL, NULL);
  status = g_test_run ();
  g_assert_no_errno (g_rmdir (scratch)); /* so no temporary file was left behind */
  return status;
}
