#include "core/document/inbox.h"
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
assert_finds (SolventInbox *inbox, const char *expected)
{
  g_autoptr (GPtrArray) files = solvent_inbox_look (inbox, NULL, NULL);
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i < files->len; i++)
    {
      g_autofree char *name = g_file_get_basename (files->pdata[i]);

      g_string_append_printf (names, "%s%s", i > 0 ? " " : "", name);
    }
  g_assert_cmpstr (names->str, ==, expected);
}

static SolventInbox *
watch (void)
{
  g_autoptr (GFile) folder = g_file_new_for_path (FOLDER);
  SolventInbox *inbox = solvent_inbox_new (folder);

  write_file ("old.png", "old", 100);
  assert_finds (inbox, "");
  return inbox;
}

static void
test_a_picture_waits_until_it_stands_still (void)
{
  g_autoptr (SolventInbox) inbox = watch ();

  write_file ("new.JPG", "half", 50);
  assert_finds (inbox, "");
  write_file ("new.JPG", "half and the rest", 50);
  assert_finds (inbox, "");
  assert_finds (inbox, "new.JPG");
  assert_finds (inbox, "");

  write_file ("old.png", "new", 200);
  assert_finds (inbox, "");
  assert_finds (inbox, "old.png");
}

static void
test_other_files_are_passed_over (void)
{
  g_autoptr (SolventInbox) inbox = watch ();
  g_autofree char *folder = g_build_filename (FOLDER, "folder.png", NULL);

  write_file ("shot.png.part", "a", 200);
  write_file (".pending-shot.png", "a", 200);
  write_file ("png", "a", 200);
  g_mkdir (folder, 0700);
  assert_finds (inbox, "");
  assert_finds (inbox, "");
}

static void
test_a_flood (void)
{
  g_autoptr (SolventInbox) inbox = watch ();

  for (char name[] = "a.png"; name[0] <= 'j'; name[0]++)
    write_file (name, "a", 1000 - name[0]);
  assert_finds (inbox, "");
  assert_finds (inbox, "d.png c.png b.png a.png");
  assert_finds (inbox, "");
}

static void
test_a_folder_that_goes_and_comes_back (void)
{
  g_autoptr (SolventInbox) inbox = watch ();
  g_autofree char *away = g_strconcat (FOLDER, "-away", NULL);
  g_autoptr (GError) error = NULL;

  g_rename (FOLDER, away);
  g_assert_null (solvent_inbox_look (inbox, NULL, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND);
  g_mkdir (FOLDER, 0700); /* as a mount point is */
  assert_finds (inbox, "");

  g_rename (away, FOLDER);
  write_file ("new.png", "a", 200);
  assert_finds (inbox, "");
  assert_finds (inbox, "new.png");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/inbox/stands-still", test_a_picture_waits_until_it_stands_still);
  g_test_add_func ("/inbox/other-files", test_other_files_are_passed_over);
  g_test_add_func ("/inbox/flood", test_a_flood);
  g_test_add_func ("/inbox/unplugged", test_a_folder_that_goes_and_comes_back);
  return g_test_run ();
}
