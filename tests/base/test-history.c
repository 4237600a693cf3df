#include "core/base/file.h"
#include "core/document/history-list.h"
#include "core/document/history.h"
#include "core/water/document/edit.h"
#include "support.h"

#include <glib/gstdio.h>
#include <unistd.h>

#define HISTORY test_get_scratch ()

static SolventSession *
work_new (const char *puzzle, const char *text, gint64 date)
{
  const SolventKind *kind = solvent_document_find_kind (puzzle);
  g_autofree char *entry = g_uuid_string_random ();
  SolventSession *work = solvent_session_new (kind, test_read_text (kind, text, NULL),
                                              &(SolventOrigin){ .name = text, .entry = entry });

  work->date = date;
  return work;
}

static SolventSession *
put (const char *map, gint64 date)
{
  SolventSession *work = work_new ("crucible", map, date);

  g_assert_true (solvent_history_put (HISTORY, work, "half way", NULL, NULL));
  return work;
}

static void
assert_lists (const char *expected)
{
  g_autoptr (GPtrArray) cards = solvent_history_list (HISTORY);
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i < cards->len; i++)
    {
      const SolventHistoryCard *card = cards->pdata[i];

      g_string_append_printf (names, "%s%s", i > 0 ? " " : "",
                              card->kind != NULL ? card->name : "damaged");
    }
  g_assert_cmpstr (names->str, ==, expected);
}

static void
damage (const SolventSession *work, const char *name)
{
  g_autofree char *path = g_build_filename (HISTORY, work->origin.entry, name, NULL);

  g_assert_true (g_file_set_contents (path, "{\"format\": \"sol", -1, NULL));
}

static void
test_newest_first (void)
{
  g_autoptr (SolventSession) a = put ("11", 20), b = put ("22", 30), c = put ("33", 10);
  g_autoptr (GPtrArray) cards = solvent_history_list (HISTORY);
  const SolventHistoryCard *first = cards->pdata[0];

  assert_lists ("22 11 33");
  g_assert_cmpstr (first->entry, ==, b->origin.entry);
  g_assert_cmpstr (first->progress, ==, "half way");
  g_assert_cmpint (first->date, ==, 30);

  g_assert_true (solvent_history_remove (HISTORY, a->origin.entry, NULL));
  assert_lists ("22 33");
  g_assert_true (solvent_history_holds (HISTORY, c));
  g_assert_true (solvent_history_remove (HISTORY, NULL, NULL));
  g_assert_cmpint (g_rmdir (HISTORY), ==, 0);
}

static void
test_damage_harms_no_other (void)
{
  g_autoptr (SolventSession) a = put ("11", 10), b = put ("22", 20), c = put ("33", 30);
  g_autoptr (SolventSession) whole = NULL;
  g_autoptr (GError) error = NULL;

  damage (c, SOLVENT_HISTORY_CARD);
  assert_lists ("33 22 11");
  damage (c, SOLVENT_HISTORY_WORK);
  assert_lists ("damaged 22 11");
  g_assert_null (solvent_history_read (HISTORY, c->origin.entry, &error));
  assert_contains (error->message, "damaged");

  damage (a, SOLVENT_HISTORY_CARD);
  whole = solvent_history_read (HISTORY, a->origin.entry, NULL);
  g_assert_cmpstr (whole->origin.entry, ==, a->origin.entry);
  g_assert_true (solvent_history_holds (HISTORY, b));
}

static const char *const none_open[] = { NULL };

/* Returns how many entries the user would be asked about. */
static guint
trim (const SolventSession *open, SolventHistoryBounds bounds)
{
  const char *entries[] = { open->origin.entry, NULL };
  g_autoptr (GPtrArray) excess = solvent_history_list_trim (HISTORY, entries[0], entries, bounds);

  return excess->len;
}

static SolventSession *
put_edited (const char *map, gint64 date)
{
  SolventSession *work = work_new ("crucible", map, date);

  work->origin.modified = TRUE;
  g_assert_true (solvent_history_put (HISTORY, work, NULL, NULL, NULL));
  return work;
}

static void
test_own_work_outlasts_what_was_looked_at (void)
{
  g_autofree char *long_row = g_strnfill (3000, '4');
  g_autoptr (SolventSession) typed = put_edited ("11", 10), latest = NULL, large = NULL;

  solvent_session_free (put ("22", 20));
  solvent_session_free (put ("33", 30));
  latest = put ("55", 50);
  g_assert_cmpuint (trim (latest, (SolventHistoryBounds){ 3, 3000 }), ==, 0);
  assert_lists ("55 33 11");

  large = put (long_row, 60);
  g_assert_cmpuint (trim (large, (SolventHistoryBounds){ 3, 3000 }), ==, 0);
  g_assert_true (solvent_history_holds (HISTORY, typed));
  g_assert_true (solvent_history_holds (HISTORY, large));
  g_assert_false (solvent_history_holds (HISTORY, latest));
}

static void
test_own_work_at_the_bound_is_asked_about (void)
{
  g_autoptr (SolventSession) oldest = put_edited ("11", 10), seen = put ("99", 90);
  g_autoptr (GPtrArray) excess = NULL;

  solvent_session_free (put_edited ("22", 20));
  solvent_session_free (put_edited ("33", 30));
  solvent_session_free (put_edited ("44", 40));
  g_assert_cmpuint (trim (seen, (SolventHistoryBounds){ 5, 9000 }), ==, 0);
  g_assert_cmpuint (trim (seen, (SolventHistoryBounds){ 5, 1 }), ==, 4);
  assert_lists ("99 44 33 22 11");

  excess = solvent_history_list_trim (HISTORY, seen->origin.entry, none_open,
                                      (SolventHistoryBounds){ 4, 9000 });
  g_assert_cmpuint (excess->len, ==, 1);
  g_assert_cmpstr (((SolventHistoryCard *) excess->pdata[0])->name, ==, "11");
  g_assert_cmpuint (trim (oldest, (SolventHistoryBounds){ 4, 9000 }), ==, 0);
  assert_lists ("44 33 22 11");
}

static void
test_bounds (void)
{
  g_autofree char *long_row = g_strnfill (3000, '4');
  g_autoptr (SolventSession) oldest = put ("11", 10), latest = NULL;

  solvent_session_free (put ("22", 20));
  solvent_session_free (put (long_row, 25));
  solvent_session_free (put ("33", 30));
  latest = put ("55", 50);

  trim (oldest, (SolventHistoryBounds){ 10, 3000 });
  assert_lists ("55 33 11");
  trim (latest, (SolventHistoryBounds){ 2, 3000 });
  assert_lists ("55 33");
}

static void
test_the_same_work_is_kept_once (void)
{
  g_autoptr (SolventSession) first = put ("11", 10), again = put ("11", 30);
  g_autoptr (SolventSession) namesake = work_new ("crucible", "12", 20);

  memcpy ((char *) namesake->origin.name, "11", 3);
  g_assert_true (solvent_history_put (HISTORY, namesake, NULL, NULL, NULL));
  trim (again, SOLVENT_HISTORY_BOUNDS);
  g_assert_false (solvent_history_holds (HISTORY, first));
  g_assert_true (solvent_history_holds (HISTORY, namesake));
  g_assert_true (solvent_history_holds (HISTORY, again));
}

static void
test_only_entries_are_removed (void)
{
  g_autoptr (SolventSession) work = put ("11", 10);
  g_autofree char *other = g_build_filename (HISTORY, "notes", NULL);
  g_autofree char *note = g_build_filename (other, "note", NULL);
  g_autofree char *link = g_build_filename (HISTORY, "0f0f0f0f-0f0f-4f0f-8f0f-0f0f0f0f0f0f", NULL);

  g_mkdir (other, 0700);
  g_assert_true (g_file_set_contents (note, "mine", -1, NULL));
  g_assert_cmpint (symlink (other, link), ==, 0);
  g_assert_true (solvent_history_remove (HISTORY, NULL, NULL));
  g_assert_false (solvent_history_holds (HISTORY, work));
  g_assert_true (g_file_test (note, G_FILE_TEST_EXISTS));
}

/* As wide as the file is long, which tells one picture from another. */
static SolventPixels *
decode (GBytes *bytes, GError **error)
{
  SolventPixels *pixels = solvent_pixels_new ((int) g_bytes_get_size (bytes), 100);

  pixels->source = g_bytes_ref (bytes);
  return pixels;
}

static void
put_with_screenshot (SolventSession *work, const char *screenshot)
{
  g_autoptr (GBytes) bytes = g_bytes_new (screenshot, strlen (screenshot));
  WaterDocument *document = work->content;

  g_clear_pointer (&document->picture.pixels, solvent_pixels_unref);
  document->picture.pixels = decode (bytes, NULL);
  g_assert_false (solvent_history_holds (HISTORY, work));
  g_assert_true (solvent_history_put (HISTORY, work, NULL, NULL, NULL));
}

static void
test_screenshot (void)
{
  g_autoptr (SolventSession) work = work_new ("water", "red blue\nblue red\n-", 10);
  g_autoptr (SolventSession) again = NULL, without = NULL;
  g_autofree char *old = g_compute_checksum_for_string (G_CHECKSUM_SHA1, "first", -1);
  g_autofree char *old_name = g_strconcat ("screenshot-", old, NULL), *name = NULL;
  const WaterDocument *document;

  ((WaterDocument *) work->content)->picture.boxes[2] = (WaterBox){ 1, 2, 3, 4 };
  put_with_screenshot (work, "first");
  put_with_screenshot (work, "the second");
  g_assert_null (solvent_history_read_file (HISTORY, work->origin.entry, old_name));

  again = solvent_history_read (HISTORY, work->origin.entry, NULL);
  solvent_history_restore_screenshot (HISTORY, again, decode);
  document = again->content;
  g_assert_cmpint (document->picture.pixels->width, ==, 10);
  g_assert_cmpint (document->picture.boxes[2].height, ==, 4);

  name =
      g_strconcat ("screenshot-", json_object_get_string_member (again->picture, "checksum"), NULL);
  damage (work, name);
  without = solvent_history_read (HISTORY, work->origin.entry, NULL);
  solvent_history_restore_screenshot (HISTORY, without, decode);
  g_assert_null (((WaterDocument *) without->content)->picture.pixels);
}

static gboolean
is_mere_picture (void)
{
  g_autoptr (GPtrArray) cards = solvent_history_list (HISTORY);

  return solvent_history_list_is_unread_picture (HISTORY, cards->pdata[0]);
}

static void
test_pictures_with_no_level (void)
{
  g_autoptr (SolventSession) work = work_new ("water", "red blue\nblue red\n-", 10);
  WaterDocument *document = work->content;

  put_with_screenshot (work, "a level");
  g_assert_false (is_mere_picture ());
  document->picture.misread = TRUE;
  put_with_screenshot (work, "a calendar");
  g_assert_true (is_mere_picture ());
  document->picture.misread = FALSE;
  water_edit_clear (document);
  put_with_screenshot (work, "a letter");
  g_assert_true (is_mere_picture ());
  work->origin.modified = TRUE;
  put_with_screenshot (work, "a photo that is being marked");
  g_assert_false (is_mere_picture ());
}

static int
mode_of (const char *path)
{
  GStatBuf status;

  return g_stat (path, &status) == 0 ? (int) (status.st_mode & 0777) : -1;
}

static void
test_files_are_private (void)
{
  g_autoptr (SolventSession) work = put ("11", 10);
  g_autofree char *folder = g_build_filename (HISTORY, work->origin.entry, NULL);
  g_autofree char *file = g_build_filename (folder, SOLVENT_HISTORY_WORK, NULL);
  g_autofree char *leftover = g_build_filename (folder, ".solvent-a1B2c3", NULL);
  g_autofree char *users = g_build_filename (HISTORY, "mine", NULL);
  g_autofree char *link = g_build_filename (folder, "link", NULL);

  g_assert_cmpint (mode_of (file), ==, 0600);
  g_chmod (file, 0644);
  g_assert_true (solvent_history_put (HISTORY, work, NULL, NULL, NULL));
  g_assert_cmpint (mode_of (file), ==, 0600);

  g_chmod (file, 0644);
  g_assert_true (g_file_set_contents (leftover, "half", -1, NULL));
  g_assert_true (g_file_set_contents (users, "mine", -1, NULL));
  g_chmod (users, 0644);
  g_assert_cmpint (symlink (users, link), ==, 0);
  solvent_file_tidy_private (folder);
  g_assert_cmpint (mode_of (file), ==, 0600);
  g_assert_cmpint (mode_of (leftover), ==, -1);
  g_assert_cmpint (mode_of (users), ==, 0644);
}

static void
test_released_state_comes_in_whole (gconstpointer puzzle)
{
  g_autofree char *name = g_strdup_printf ("fixtures/v1-kept-%s.json", (const char *) puzzle);
  g_autoptr (GFile) file = g_file_new_for_path (g_test_get_filename (G_TEST_DIST, name, NULL));
  g_autoptr (GBytes) bytes = solvent_file_read (file, NULL, NULL);
  g_autoptr (SolventSession) released = solvent_session_read (NULL, bytes);
  g_autoptr (SolventSession) again = NULL;
  g_autoptr (GBytes) before = solvent_session_write (released), after = NULL;

  g_assert_true (solvent_history_put (HISTORY, released, NULL, NULL, NULL));
  again = solvent_history_read (HISTORY, released->origin.entry, NULL);
  after = solvent_session_write (again);
  g_assert_true (g_bytes_equal (before, after));
}

static void
test_nameless_work_is_called_by_what_it_holds (void)
{
  static const char *const cases[][3] = {
    { "crucible", "123\n456", "Map of 3 × 2" },
    { "arcade", "104,17,99", "Program of 3 Words" },
    { "water", "rrbb;bbrr;;", "2 Colours, 4 Bottles" },
    { "water", "?rbb;?brr;;", "2 Colours, 4 Bottles, Hidden Layers" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (SolventSession) work = work_new (cases[i][0], cases[i][1], 1);
      g_autofree char *card = g_build_filename (HISTORY, work->origin.entry, "card.json", NULL);
      g_autofree char *released =
          g_strdup_printf ("{\"puzzle\": \"%s\", \"name\": \"Pasted input\"}", cases[i][0]);

      g_free ((char *) work->origin.name);
      work->origin.name = g_strdup ("Pasted input");
      g_assert_true (solvent_history_put (HISTORY, work, NULL, NULL, NULL));
      assert_lists (cases[i][2]);
      g_assert_true (g_file_set_contents (card, released, -1, NULL));
      assert_lists (cases[i][2]);
      g_assert_true (solvent_history_remove (HISTORY, NULL, NULL));
    }
}

static void
test_renaming_changes_only_the_name (void)
{
  g_autoptr (SolventSession) a = put ("11", 20), b = put ("22", 30), again = NULL;

  g_assert_true (solvent_history_rename (HISTORY, a->origin.entry, "“Mine”", NULL));
  assert_lists ("22 “Mine”");
  again = solvent_history_read (HISTORY, a->origin.entry, NULL);
  g_assert_cmpstr (again->origin.name, ==, "“Mine”");

  damage (b, SOLVENT_HISTORY_WORK);
  g_assert_false (solvent_history_rename (HISTORY, b->origin.entry, "Lost", NULL));
  assert_lists ("22 “Mine”");
  g_assert_true (solvent_history_remove (HISTORY, NULL, NULL));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/history/newest-first", test_newest_first);
  g_test_add_func ("/history/titles", test_nameless_work_is_called_by_what_it_holds);
  g_test_add_func ("/history/rename", test_renaming_changes_only_the_name);
  g_test_add_func ("/history/damage", test_damage_harms_no_other);
  g_test_add_func ("/history/bounds", test_bounds);
  g_test_add_func ("/history/own-work", test_own_work_outlasts_what_was_looked_at);
  g_test_add_func ("/history/full", test_own_work_at_the_bound_is_asked_about);
  g_test_add_func ("/history/no-level", test_pictures_with_no_level);
  g_test_add_func ("/history/private", test_files_are_private);
  g_test_add_func ("/history/repeats", test_the_same_work_is_kept_once);
  g_test_add_func ("/history/only-entries", test_only_entries_are_removed);
  g_test_add_func ("/history/screenshot", test_screenshot);
  g_test_add_data_func ("/history/released/crucible", "crucible",
                        test_released_state_comes_in_whole);
  g_test_add_data_func ("/history/released/arcade", "arcade", test_released_state_comes_in_whole);
  g_test_add_data_func ("/history/released/water", "water", test_released_state_comes_in_whole);
  return g_test_run ();
}
