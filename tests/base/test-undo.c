#include "core/base/undo.h"

static void
test_branching (void)
{
  g_autoptr (SolventUndo) undo = solvent_undo_new (g_free, 100);

  solvent_undo_reset (undo, g_strdup ("a"), 1);
  g_assert_false (solvent_undo_can_go_back (undo));
  solvent_undo_push (undo, g_strdup ("b"), 1);
  g_assert_cmpstr (solvent_undo_back (undo), ==, "a");
  g_assert_cmpstr (solvent_undo_back (undo), ==, "a");
  g_assert_cmpstr (solvent_undo_forward (undo), ==, "b");

  solvent_undo_back (undo);
  solvent_undo_push (undo, g_strdup ("c"), 1);
  g_assert_false (solvent_undo_can_go_forward (undo));
  g_assert_cmpstr (solvent_undo_back (undo), ==, "a");

  solvent_undo_reset (undo, g_strdup ("d"), 1);
  g_assert_false (solvent_undo_can_go_back (undo) || solvent_undo_can_go_forward (undo));
}

static void
test_weight (void)
{
  g_autoptr (SolventUndo) undo = solvent_undo_new (g_free, 100);

  solvent_undo_reset (undo, g_strdup ("a"), 1);
  solvent_undo_push (undo, g_strdup ("b"), 500);
  solvent_undo_push (undo, g_strdup ("c"), 500);
  g_assert_cmpstr (solvent_undo_back (undo), ==, "b");
  g_assert_false (solvent_undo_can_go_back (undo));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/undo/branching", test_branching);
  g_test_add_func ("/undo/weight", test_weight);
  return g_test_run ();
}
