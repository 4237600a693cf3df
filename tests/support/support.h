/* Helpers that tests share. */
#pragma once

#include "core/base/kind.h"

#include <stdint.h>

typedef struct
{
  int status;
  char *out;
  char *err;
} TestRun;

/* Runs the real solvent-cli with @input, which may be NULL, on standard input. */
TestRun *test_run_cli (const char *input, ...) G_GNUC_NULL_TERMINATED;
void test_run_free (TestRun *self);

/* Reads @text as a file of that @kind would be read, and returns the content. */
gpointer test_read_text (const SolventKind *kind, const char *text, GError **error);
/* Reads a file below tests/, which must be valid. */
gpointer test_read_fixture (const SolventKind *kind, const char *path);
/* A path of this test's own, with nothing there yet. Whatever it then holds goes at the end. */
const char *test_get_scratch (void);

/* Saving @content, opening that and saving again gives the same bytes. */
void test_assert_round_trip (const SolventKind *kind, gconstpointer content);

#define assert_contains(text, part)                                                                \
  G_STMT_START                                                                                     \
  {                                                                                                \
    if (strstr ((text), (part)) == NULL)                                                           \
      g_assert_cmpstr ((text), ==, (part));                                                        \
  }                                                                                                \
  G_STMT_END

/* What each fuzz target defines. */
int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TestRun, test_run_free)
