#include "core/document/history.h"

static gpointer
copy_text (gconstpointer text)
{
  return g_strdup (text);
}

static gsize
weigh_text (gconstpointer text, gconstpointer earlier)
{
  return strlen (text);
}

static const SolventKind text_kind = { .copy = copy_text, .weigh = weigh_text, .free = g_free };

static SolventHistory *
start_with (const char *text, GFile *file)
{
  SolventHistory *history = solvent_history_new (&text_kind, 20);

  solvent_history_replace (history, g_strdup (text), &(SolventOrigin){ "first", file, "sum" });
  return history;
}

static void
edit (SolventHistory *history, const char *text)
{
  solvent_history_record (history, g_strdup (text), SOLVENT_CHANGED_WORK);
}

#define assert_reaches(call, text)                                                                 \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *reached = (call);                                                             \
    g_assert_cmpstr (reached, ==, (text));                                                         \
  }                                                                                                \
  G_STMT_END

static void
test_branching (void)
{
  g_autoptr (SolventHistory) history = start_with ("a", NULL);

  g_assert_false (solvent_history_can_undo (history));
  edit (history, "b");
  assert_reaches (solvent_history_undo (history), "a");
  assert_reaches (solvent_history_undo (history), NULL);
  assert_reaches (solvent_history_redo (history), "b");
  assert_reaches (solvent_history_undo (history), "a");
  edit (history, "c");
  g_assert_false (solvent_history_can_redo (history));
  assert_reaches (solvent_history_undo (history), "a");
}

static void
test_a_place_is_no_step (void)
{
  g_autoptr (SolventHistory) history = start_with ("a0", NULL);

  solvent_history_record (history, g_strdup ("a1"), SOLVENT_CHANGED_PLACE);
  g_assert_false (solvent_history_can_undo (history));
  g_assert_false (solvent_history_get_origin (history).modified);
  edit (history, "b");
  assert_reaches (solvent_history_undo (history), "a1");
  solvent_history_record (history, g_strdup ("a2"), SOLVENT_CHANGED_PLACE);
  assert_reaches (solvent_history_redo (history), "b");
}

static void
test_a_stroke_is_one_step (void)
{
  g_autoptr (SolventHistory) history = start_with ("a", NULL);
  g_autoptr (GFile) file = g_file_new_for_path ("saved");
  SolventChanges further = SOLVENT_CHANGED_WORK | SOLVENT_CHANGED_FURTHER;

  edit (history, "b");
  solvent_history_mark_saved (history, solvent_history_get_version (history), file, NULL);
  solvent_history_record (history, g_strdup ("bb"), further);
  g_assert_true (solvent_history_get_origin (history).modified);
  assert_reaches (solvent_history_undo (history), "a");

  /* A stroke that goes on after an undo must not overwrite what was reached. */
  solvent_history_record (history, g_strdup ("c"), further);
  assert_reaches (solvent_history_undo (history), "a");
}

static void
test_replacing_is_undone_with_name_and_file (void)
{
  g_autoptr (GFile) file = g_file_new_for_path ("first");
  g_autoptr (SolventHistory) history = start_with ("a", file);
  SolventOrigin origin;

  edit (history, "b");
  solvent_history_replace (history, g_strdup ("new"), &(SolventOrigin){ "second\n" });
  origin = solvent_history_get_origin (history);
  g_assert_cmpstr (origin.name, ==, "second\\x0a");
  g_assert_null (origin.file);
  g_assert_false (origin.modified);

  assert_reaches (solvent_history_undo (history), "b");
  origin = solvent_history_get_origin (history);
  g_assert_cmpstr (origin.name, ==, "first");
  g_assert_cmpstr (origin.checksum, ==, "sum");
  g_assert_true (origin.file == file && origin.modified);
  assert_reaches (solvent_history_undo (history), "a");
  g_assert_false (solvent_history_get_origin (history).modified);
}

static void
test_a_late_save_marks_its_own_document (void)
{
  g_autoptr (GFile) file = g_file_new_for_path ("kept");
  g_autoptr (SolventHistory) history = start_with ("a", NULL);
  SolventVersion saved;

  edit (history, "b");
  saved = solvent_history_get_version (history);
  solvent_history_replace (history, g_strdup ("new"), &(SolventOrigin){ "second" });
  solvent_history_mark_saved (history, saved, file, NULL);
  g_assert_null (solvent_history_get_origin (history).file);

  assert_reaches (solvent_history_undo (history), "b");
  g_assert_cmpstr (solvent_history_get_origin (history).name, ==, "kept");
  g_assert_false (solvent_history_get_origin (history).modified);
  assert_reaches (solvent_history_undo (history), "a");
  g_assert_true (solvent_history_get_origin (history).modified);
}

static void
test_weight (void)
{
  g_autoptr (SolventHistory) history = start_with ("a", NULL);

  edit (history, "heavier than the whole limit");
  edit (history, "and so is this other version");
  assert_reaches (solvent_history_undo (history), "heavier than the whole limit");
  g_assert_false (solvent_history_can_undo (history));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/history/branching", test_branching);
  g_test_add_func ("/history/place", test_a_place_is_no_step);
  g_test_add_func ("/history/stroke", test_a_stroke_is_one_step);
  g_test_add_func ("/history/replace", test_replacing_is_undone_with_name_and_file);
  g_test_add_func ("/history/late-save", test_a_late_save_marks_its_own_document);
  g_test_add_func ("/history/weight", test_weight);
  return g_test_run ();
}
