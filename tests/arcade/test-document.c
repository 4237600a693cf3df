#include "core/arcade/document/document.h"
#include "core/arcade/kind.h"
#include "core/document/document.h"
#include "support.h"

#define SAVED(members)                                                                             \
  "{\"format\": \"solvent\", \"version\": 1, \"puzzle\": \"arcade\", " members "}"

static ArcadeDocument *
reopen (const ArcadeDocument *document)
{
  g_autoptr (GBytes) bytes = solvent_document_write (&arcade_kind, document);

  return solvent_document_read_as (bytes, &arcade_kind, NULL, NULL);
}

static void
assert_is_fixture (const ArcadeDocument *document)
{
  const gint64 inputs[] = { 1, 0, -1, 1, 1 };
  const guint breakpoints[] = { 2, 8 };
  const ArcadeEdit edit = { 4, 12, -9000000000000000000 };

  g_assert_cmpuint (document->program->length, ==, 13);
  g_assert_true (document->has_wiring && document->wiring == ARCADE_WIRING_CONSOLE);
  g_assert_cmpmem (document->inputs.values, document->inputs.count * sizeof (gint64), inputs,
                   sizeof inputs);
  g_assert_cmpmem (document->edits->data, document->edits->len * sizeof edit, &edit, sizeof edit);
  g_assert_cmpuint (document->frame, ==, 4);
  g_assert_true (document->has_step && document->step == 15);
  g_assert_cmpmem (document->breakpoints->data, document->breakpoints->len * sizeof (guint),
                   breakpoints, sizeof breakpoints);
  g_assert_true (arcade_document_marks_contain (document->watchpoints, 12));
  g_assert_true (document->ascii);
}

/* A console saves its history as "input", so the second reading covers that key too. */
static void
test_version_1 (void)
{
  g_autoptr (ArcadeDocument) document = test_read_fixture (&arcade_kind, "fixtures/v1-arcade.json");
  g_autoptr (ArcadeDocument) again = reopen (document);

  assert_is_fixture (document);
  assert_is_fixture (again);
}

static void
test_full_history_reopens (void)
{
  g_autoptr (ArcadeDocument) document = test_read_text (&arcade_kind, "3,0,99", NULL);
  g_autoptr (ArcadeDocument) again = NULL;

  for (gint64 i = 0; i < ARCADE_MAX_INPUTS; i++)
    arcade_inputs_splice (&document->inputs, i, &i, 1);
  for (guint i = 0; i < ARCADE_MAX_EDITS; i++)
    g_array_append_vals (document->edits, &(ArcadeEdit){ i, i, G_MININT64 }, 1);
  for (guint i = 0; i < ARCADE_MAX_MARKS + 5; i++)
    arcade_document_marks_set (document->breakpoints, i, TRUE);

  again = reopen (document);
  g_assert_cmpuint (again->inputs.count, ==, ARCADE_MAX_INPUTS);
  g_assert_cmpint (g_array_index (again->edits, ArcadeEdit, ARCADE_MAX_EDITS - 1).value, ==,
                   G_MININT64);
  g_assert_cmpuint (again->breakpoints->len, ==, ARCADE_MAX_MARKS);
}

static void
test_damage_is_named (void)
{
  static const char *const cases[][2] = {
    { SAVED ("\"frame\": 0"), "program" },
    { SAVED ("\"program\": \"1,x\""), "“program”: Line 1, column 3" },
    { SAVED ("\"program\": \"99\", \"mode\": \"tv\""), "mode" },
    { SAVED ("\"program\": \"99\", \"joystick\": \"LX\""), "joystick" },
    { SAVED ("\"program\": \"99\", \"joystick\": \"L\", \"input\": \"1\""), "both" },
    { SAVED ("\"program\": \"99\", \"joystick\": \"L\", \"frame\": 2"), "frame" },
    { SAVED ("\"program\": \"99\", \"edits\": [3]"), "edits" },
    { SAVED ("\"program\": \"99\", \"watchpoints\": [16777216]"), "watchpoints" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (test_read_text (&arcade_kind, cases[i][0], &error));
      assert_contains (error->message, cases[i][1]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/arcade/document/version-1", test_version_1);
  g_test_add_func ("/arcade/document/full-history-reopens", test_full_history_reopens);
  g_test_add_func ("/arcade/document/damage-is-named", test_damage_is_named);
  return g_test_run ();
}
