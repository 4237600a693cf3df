#include "core/document/undo.h"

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

static SolventUndo *
start_with (const char *text, GFile *file)
{
  SolventUndo *undo = solvent_undo_new (&text_kind, 20);

  solvent_undo_replace (undo, g_strdup (text), &(SolventOrigin){ "first", file, "sum" });
  return undo;
}

static void
edit (SolventUndo *undo, const char *text)
{
  solvent_undo_record (undo, g_strdup (text), SOLVENT_CHANGED_WORK);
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
  g_autoptr (SolventUndo) undo = start_with ("a", NULL);

  g_assert_false (solvent_undo_can_go_back (undo));
  edit (undo, "b");
  assert_reaches (solvent_undo_back (undo), "a");
  assert_reaches (solvent_undo_back (undo), NULL);
  assert_reaches (solvent_undo_forward (undo), "b");
  assert_reaches (solvent_undo_back (undo), "a");
  edit (undo, "c");
  g_assert_false (solvent_undo_can_go_forward (undo));
  assert_reaches (solvent_undo_back (undo), "a");
}

static void
test_a_place_is_no_step (void)
{
  g_autoptr (SolventUndo) undo = start_with ("a0", NULL);

  solvent_undo_record (undo, g_strdup ("a1"), SOLVENT_CHANGED_PLACE);
  g_assert_false (solvent_undo_can_go_back (undo));
  g_assert_false (solvent_undo_get_origin (undo).modified);
  edit (undo, "b");
  assert_reaches (solvent_undo_back (undo), "a1");
  solvent_undo_record (undo, g_strdup ("a2"), SOLVENT_CHANGED_PLACE);
  assert_reaches (solvent_undo_forward (undo), "b");
}

static void
test_a_stroke_is_one_step (void)
{
  g_autoptr (SolventUndo) undo = start_with ("a", NULL);
  g_autoptr (GFile) file = g_file_new_for_path ("saved");
  SolventChanges further = SOLVENT_CHANGED_WORK | SOLVENT_CHANGED_FURTHER;

  edit (undo, "b");
  solvent_undo_mark_saved (undo, solvent_undo_get_version (undo), file, NULL);
  solvent_undo_record (undo, g_strdup ("bb"), further);
  g_assert_true (solvent_undo_get_origin (undo).modified);
  assert_reaches (solvent_undo_back (undo), "a");

  /* A stroke that goes on after an undo must not overwrite what was reached. */
  solvent_undo_record (undo, g_strdup ("c"), further);
  assert_reaches (solvent_undo_back (undo), "a");
}

static void
test_replacing_is_undone_with_name_and_file (void)
{
  g_autoptr (GFile) file = g_file_new_for_path ("first");
  g_autoptr (SolventUndo) undo = start_with ("a", file);
  SolventOrigin origin;

  edit (undo, "b");
  solvent_undo_replace (undo, g_strdup ("new"), &(SolventOrigin){ "second\n" });
  origin = solvent_undo_get_origin (undo);
  g_assert_cmpstr (origin.name, ==, "second\\x0a");
  g_assert_null (origin.file);
  g_assert_false (origin.modified);

  assert_reaches (solvent_undo_back (undo), "b");
  origin = solvent_undo_get_origin (undo);
  g_assert_cmpstr (origin.name, ==, "first");
  g_assert_cmpstr (origin.checksum, ==, "sum");
  g_assert_true (origin.file == file && origin.modified);
  assert_reaches (solvent_undo_back (undo), "a");
  g_assert_false (solvent_undo_get_origin (undo).modified);
}

static void
test_a_late_save_marks_its_own_document (void)
{
  g_autoptr (GFile) file = g_file_new_for_path ("kept");
  g_autoptr (SolventUndo) undo = start_with ("a", NULL);
  SolventVersion saved;

  edit (undo, "b");
  saved = solvent_undo_get_version (undo);
  solvent_undo_replace (undo, g_strdup ("new"), &(SolventOrigin){ "second" });
  solvent_undo_mark_saved (undo, saved, file, NULL);
  g_assert_null (solvent_undo_get_origin (undo).file);

  assert_reaches (solvent_undo_back (undo), "b");
  g_assert_cmpstr (solvent_undo_get_origin (undo).name, ==, "kept");
  g_assert_false (solvent_undo_get_origin (undo).modified);
  assert_reaches (solvent_undo_back (undo), "a");
  g_assert_true (solvent_undo_get_origin (undo).modified);
}

static void
test_weight (void)
{
  g_autoptr (SolventUndo) undo = start_with ("a", NULL);

  edit (undo, "heavier than the whole limit");
  edit (undo, "and so is this other version");
  assert_reaches (solvent_undo_back (undo), "heavier than the whole limit");
  g_assert_false (solvent_undo_can_go_back (undo));
}

static void
test_returning (void)
{
  g_autoptr (SolventUndo) undo = start_with ("a", NULL);
  SolventVersion first = solvent_undo_get_version (undo);

  assert_reaches (solvent_undo_return_to (undo, first), NULL);
  edit (undo, "b");
  solvent_undo_replace (undo, g_strdup ("c"), &(SolventOrigin){ "second" });
  assert_reaches (solvent_undo_return_to (undo, first), "a");
  g_assert_cmpstr (solvent_undo_get_origin (undo).name, ==, "first");
  assert_reaches (solvent_undo_forward (undo), "b");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/undo/branching", test_branching);
  g_test_add_func ("/undo/place", test_a_place_is_no_step);
  g_test_add_func ("/undo/stroke", test_a_stroke_is_one_step);
  g_test_add_func ("/undo/replace", test_replacing_is_undone_with_name_and_file);
  g_test_add_func ("/undo/late-save", test_a_late_save_marks_its_own_document);
  g_test_add_func ("/undo/weight", test_weight);
  g_test_add_func ("/undo/returning", test_returning);
  return g_test_run ();
}
