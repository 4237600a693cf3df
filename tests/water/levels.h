/* What the tests of Water Sort's documents share. */
#pragma once

#include "core/water/document/document.h"
#include "core/water/kind.h"
#include "support.h"

/* @text must be a valid level. */
WaterDocument *test_level_new (const char *text);
/* As "ab;ba;--": colours lettered in order of appearance, bottom first. The caller frees it. */
char *test_level_sketch (const WaterLevel *level);

#define assert_level(level, expected)                                                              \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *sketch = test_level_sketch (level);                                           \
    g_assert_cmpstr (sketch, ==, (expected));                                                      \
  }                                                                                                \
  G_STMT_END

/* Checks that @document comes back whole from a save and, if it is valid, from both exports. */
void test_level_check_round_trips (const WaterDocument *document);
