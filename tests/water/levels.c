#include "levels.h"

#include "core/base/text.h"
#include "core/document/document.h"
#include "core/water/rules/counts.h"
#include "core/water/text/export.h"

WaterDocument *
test_level_new (const char *text)
{
  g_autoptr (GError) error = NULL;
  WaterDocument *document = test_read_text (&water_kind, text, &error);

  if (error != NULL)
    g_error ("%s: %s", text, error->message);
  document->unknown_order = document->unknown_rule = FALSE;
  return document;
}

char *
test_level_sketch (const WaterLevel *level)
{
  char letters[256] = { [WATER_EMPTY] = '-', [WATER_HIDDEN] = '?' }, next = 'a';
  GString *sketch = g_string_new (NULL);

  for (guint i = 0; i < level->n_bottles; i++)
    {
      g_string_append (sketch, i > 0 ? ";" : "");
      for (guint j = 0; j < level->bottles[i].capacity; j++)
        {
          char *letter = &letters[level->bottles[i].layers[j]];

          if (*letter == '\0')
            {
              *letter = next;
              next = next == 'z' ? 'A' : next + 1;
            }
          g_string_append_c (sketch, *letter);
        }
    }
  return g_string_free (sketch, FALSE);
}

/* Text intake refuses the puzzle site's error messages, even within a colour's name. */
static gboolean
passes_intake (GBytes *bytes)
{
  g_autofree char *text = solvent_text_decode (bytes, NULL);

  return text != NULL;
}

static void
check_export (const WaterDocument *document, char *exported)
{
  g_autofree char *text = exported;
  g_autofree char *expected = test_level_sketch (&document->level);
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autoptr (WaterDocument) again = NULL;

  if (!passes_intake (bytes))
    return;
  again = test_level_new (text);
  assert_level (&again->level, expected);
}

void
test_level_check_round_trips (const WaterDocument *document)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) saved = solvent_document_write (&water_kind, document);
  g_autoptr (WaterDocument) again = solvent_document_read_as (saved, &water_kind, NULL, &error);
  g_autoptr (GBytes) saved_again = NULL;

  if (!passes_intake (saved))
    return;
  g_assert_no_error (error);
  saved_again = solvent_document_write (&water_kind, again);
  g_assert_true (g_bytes_equal (saved, saved_again));
  g_assert_cmpmem (&again->level, sizeof (WaterLevel), &document->level, sizeof (WaterLevel));
  g_assert_cmpmem (again->played.pours, again->played.n_pours * sizeof (WaterPour),
                   document->played.pours, document->played.n_pours * sizeof (WaterPour));

  /* Without an empty slot, an export cannot show the capacities. */
  if (water_counts_check (&document->level, &document->palette, NULL) &&
      water_level_count (&document->level, WATER_EMPTY) > 0)
    {
      check_export (document, water_export_json (&document->level, &document->palette));
      check_export (document, water_export_text (&document->level, &document->palette));
    }
}
