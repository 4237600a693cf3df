#include "core/diagnosis/test-case.h"

SolventTestCase *
solvent_test_case_new (char *text, gpointer content, GDestroyNotify free_content)
{
  SolventTestCase *self = g_atomic_rc_box_new0 (SolventTestCase);

  self->text = text;
  self->expected[0] = self->expected[1] = SOLVENT_TEST_CASE_UNASKED;
  self->most_mistakes = SOLVENT_TEST_CASE_MOST_MISTAKES;
  self->content = content;
  self->free_content = free_content;
  return self;
}

SolventTestCase *
solvent_test_case_ref (SolventTestCase *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
test_case_clear (gpointer data)
{
  SolventTestCase *self = data;

  g_free (self->text);
  g_free (self->abridged);
  self->free_content (self->content);
}

void
solvent_test_case_unref (SolventTestCase *self)
{
  g_atomic_rc_box_release_full (self, test_case_clear);
}
