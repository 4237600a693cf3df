#include "core/document/folder-scan.h"
#include "support.h"

#include <glib/gstdio.h>

#define FOLDER test_get_scratch ()

static void
write_file (const char *name, const char *text, guint64 time)
{
  g_autoptr (GFile) file = g_file_new_build_filename (FOLDER, name, NULL);

  g_mkdir_with_parents (FOLDER, 0700);
  g_assert_true (g_file_set_contents (g_file_peek_path (file), text, -1, NULL));
  g_assert_true (g_file_set_attribute_uint64 (file, "time::modified", time, 0, NULL, NULL));
}

static void
assert_finds_in (SolventFolderScan *folder_scan, const char *path, const char *expected)
{
  g_autoptr (GFile) folder = g_file_new_for_path (path);
  g_autoptr (GPtrArray) found = solvent_folder_scan_look (folder_scan, folder, NULL, NULL);
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i < found->len; i++)
    g_string_append_printf (names, "%s%s", i > 0 ? " " : "",
                            ((SolventFolderScanPicture *) found->pdata[i])->name);
  g_assert_cmpstr (names->str, ==, expected);
}

static void
assert_finds (SolventFolderScan *folder_scan, const char *expected)
{
  assert_finds_in (folder_scan, FOLDER, expected);
}

static void
assert_settles (SolventFolderScan *folder_scan, const char *expected)
{
  assert_finds (folder_scan, "");
  assert_finds (folder_scan, expected);
}

static SolventFolderScan *
watch (void)
{
  SolventFolderScan *folder_scan = solvent_folder_scan_new ((const char *[]){ "png", "jpg", NULL });

  write_file ("old.png", "old", 100);
  assert_finds (folder_scan, "");
  return folder_scan;
}

static void
test_a_picture_waits_until_it_stands_still (void)
{
  g_autoptr (SolventFolderScan) folder_scan = watch ();

  write_file ("new.JPG", "half", 50);
  assert_finds (folder_scan, "");
  write_file ("new.JPG", "half and the rest", 50);
  assert_finds (folder_scan, "");
  assert_finds (folder_scan, "new.JPG");
  assert_finds (folder_scan, "");

  write_file ("old.png", "new", 200);
  assert_finds (folder_scan, "");
  assert_finds (folder_scan, "old.png");
}

static void
test_other_files_are_passed_over (void)
{
  g_autoptr (SolventFolderScan) folder_scan = watch ();
  g_autofree char *folder = g_build_filename (FOLDER, "folder.png", NULL);

  write_file ("shot.png.part", "a", 200);
  write_file (".pending-shot.png", "a", 200);
  write_file ("png", "a", 200);
  g_mkdir (folder, 0700);
  assert_finds (folder_scan, "");
  assert_finds (folder_scan, "");
}

static void
test_a_flood (void)
{
  g_autoptr (SolventFolderScan) folder_scan = watch ();

  for (char name[] = "a.png"; name[0] <= 'j'; name[0]++)
    write_file (name, name, 1000 - name[0]);
  assert_finds (folder_scan, "");
  assert_finds (folder_scan, "d.png c.png b.png a.png");
  assert_finds (folder_scan, "");
}

static void
test_a_folder_that_goes_and_comes_back (void)
{
  g_autoptr (SolventFolderScan) folder_scan = watch ();
  g_autofree char *away = g_strconcat (FOLDER, "-away", NULL);
  g_autoptr (GFile) folder = g_file_new_for_path (FOLDER);
  g_autoptr (GError) error = NULL;

  g_rename (FOLDER, away);
  g_assert_null (solvent_folder_scan_look (folder_scan, folder, NULL, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND);
  g_mkdir (FOLDER, 0700); /* as a mount point is */
  assert_finds (folder_scan, "");

  g_rename (away, FOLDER);
  write_file ("new.png", "a", 200);
  assert_finds (folder_scan, "");
  assert_finds (folder_scan, "new.png");
}

static void
test_content_decides (void)
{
  g_autoptr (SolventFolderScan) folder_scan = watch ();

  write_file ("new.png", "first", 200);
  assert_settles (folder_scan, "new.png");
  write_file ("new.png", "first", 300);
  write_file ("old.png", "old", 300);
  write_file ("copy.png", "first", 400);
  assert_settles (folder_scan, "");
  write_file ("new.png", "other", 500);
  assert_settles (folder_scan, "new.png");
}

/* Most of these were never read, and none may crowd out the one that is new. */
static void
test_everything_is_touched (void)
{
  g_autoptr (SolventFolderScan) folder_scan = NULL;

  for (char name[] = "a.png"; name[0] <= 'j'; name[0]++)
    write_file (name, name, name[0] - 'a');
  folder_scan = watch ();
  for (char name[] = "a.png"; name[0] <= 'j'; name[0]++)
    write_file (name, name, 1000);
  write_file ("renamed.png", "b.png", 1);
  write_file ("new.png", "fresh", 500);
  assert_settles (folder_scan, "new.png");
}

static void
test_a_folder_at_another_path (void)
{
  g_autoptr (SolventFolderScan) folder_scan = watch ();
  g_autofree char *granted = g_strconcat (FOLDER, "-granted", NULL);

  write_file ("meanwhile.png", "a", 200);
  g_rename (FOLDER, granted);
  assert_finds_in (folder_scan, granted, "");
  assert_finds_in (folder_scan, granted, "meanwhile.png");
  g_rename (granted, FOLDER);
}

static void
test_what_may_open (void)
{
  g_assert_true (solvent_folder_scan_may_open (SOLVENT_ACTIVITY_IDLE, FALSE));
  g_assert_true (solvent_folder_scan_may_open (SOLVENT_ACTIVITY_PLAYING, TRUE));
  g_assert_false (solvent_folder_scan_may_open (SOLVENT_ACTIVITY_PLAYING, FALSE));
  g_assert_false (solvent_folder_scan_may_open (SOLVENT_ACTIVITY_BUSY, TRUE));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/folder-scan/stands-still", test_a_picture_waits_until_it_stands_still);
  g_test_add_func ("/folder-scan/other-files", test_other_files_are_passed_over);
  g_test_add_func ("/folder-scan/flood", test_a_flood);
  g_test_add_func ("/folder-scan/unplugged", test_a_folder_that_goes_and_comes_back);
  g_test_add_func ("/folder-scan/content-decides", test_content_decides);
  g_test_add_func ("/folder-scan/all-touched", test_everything_is_touched);
  g_test_add_func ("/folder-scan/another-path", test_a_folder_at_another_path);
  g_test_add_func ("/folder-scan/may-open", test_what_may_open);
  return g_test_run ();
}
