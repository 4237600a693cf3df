#include "core/diagnosis/places.h"

#include "core/diagnosis/printout.h"

#include <math.h>

/* Only this many numbers at each end of a series are given a place, and only so many series. */
#define DEPTH 8
#define MOST_SERIES 64

typedef struct
{
  SolventPlaces *places;
  const SolventTestSuite *suite;
  const gint64 *expected;
  const GArray *numbers;
  GPtrArray *looks;        /* for each number: how it shares its line, its label and its word */
  GHashTable *right_looks; /* with a bit for each part whose answer is printed that way */
} Reader;

static const SolventPrintoutNumber *
number_at (const Reader *self, guint index)
{
  return &g_array_index (self->numbers, SolventPrintoutNumber, index);
}

static gboolean
is_cued (const SolventTestSuite *suite, const SolventPrintoutNumber *number, guint part)
{
  g_autofree char *word = g_strdup_printf (" %s ", number->word);

  return (number->label == 0 || number->label == part + 1) &&
         strstr (suite->cues[part], word) != NULL;
}

/* Whether there are just two numbers, which stand to each other much as the answers do. */
static gboolean
is_pair_of_answers (const Reader *self)
{
  double ratio;

  if (self->numbers->len != SOLVENT_TEST_CASE_PARTS ||
      self->expected[1] == SOLVENT_TEST_CASE_UNASKED)
    return FALSE;
  ratio = (double) number_at (self, 0)->value * (double) self->expected[1] /
          MAX ((double) number_at (self, 1)->value * (double) self->expected[0], 1);
  return self->suite->takes_value || (ratio > 0.4 && ratio < 2.5);
}

static void
rate (const Reader *self, guint part, SolventPlacesSpot *spot)
{
  const SolventPrintoutNumber *number = number_at (self, spot->index);
  double expected = (double) self->expected[part];
  double distance = fabs ((double) number->value - expected) / (1 + fabs (expected));
  gboolean is_labelled = number->label == part + 1;
  gboolean cued = is_cued (self->suite, number, part);
  gboolean follows_label = is_labelled && (cued || g_str_equal (number->word, "part"));
  double points = number->value == self->expected[part]          ? 1.5
                  : number->value == SOLVENT_TEST_CASE_NO_ANSWER ? 0.2
                                                                 : 0.5 / (1 + 4 * distance);

  if (number->label != 0)
    points += is_labelled ? 0.2 : -0.2;
  points += follows_label ? 3 : cued ? 0.5 : 0;
  /* Bare answers come in the order of the parts, and after whatever else is printed. */
  points += spot->index == part && number->label == 0 && is_pair_of_answers (self);
  spot->points[part] += points + 0.001 * spot->index / self->numbers->len;
  spot->is_labelled[part] = follows_label;
  spot->is_named[part] = follows_label || (cued && !is_cued (self->suite, number, !part));
}

/* Takes @place. */
static void
add_spot (Reader *self, guint index, char *place, double bonus)
{
  SolventPlacesSpot spot = { index, number_at (self, index)->value, .points = { bonus, bonus } };
  guint right =
      GPOINTER_TO_UINT (g_hash_table_lookup (self->right_looks, self->looks->pdata[index]));

  g_strlcpy (spot.word, number_at (self, index)->word, sizeof spot.word);
  for (guint part = 0; part < SOLVENT_TEST_CASE_PARTS; part++)
    {
      rate (self, part, &spot);
      spot.has_right_peer[part] = (right & 1U << part) != 0;
    }
  g_hash_table_insert (self->places->spots, place, g_memdup2 (&spot, sizeof spot));
}

/* Gives each number its places, counting from one end: among all, and among those with its look. */
static void
add_spots (Reader *self, gboolean backwards)
{
  g_autoptr (GHashTable) counts = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < self->numbers->len && g_hash_table_size (counts) < MOST_SERIES; i++)
    {
      guint index = backwards ? self->numbers->len - 1 - i : i;
      /* A list of a program's outputs may have any length, so how they share a line tells nothing.
       */
      char *look = (char *) self->looks->pdata[index] + (self->suite->takes_value ? 2 : 0);
      guint count = GPOINTER_TO_UINT (g_hash_table_lookup (counts, look));

      if (i < DEPTH)
        add_spot (self, index, g_strdup_printf ("%d %u", backwards, i), 0);
      /* Of a number that is printed again and again, the last is the final one. */
      if (count < DEPTH)
        add_spot (self, index, g_strdup_printf ("%d %u %s", backwards, count, look),
                  backwards && count == 0 ? 0.25 : 0);
      g_hash_table_insert (counts, look, GUINT_TO_POINTER (count + 1));
    }
}

static gboolean
shares_line (const Reader *self, guint a, guint b)
{
  return b < self->numbers->len && number_at (self, a)->line == number_at (self, b)->line;
}

static void
find_looks (Reader *self)
{
  for (guint i = 0; i < self->numbers->len; i++)
    {
      const SolventPrintoutNumber *number = number_at (self, i);
      char *look = g_strdup_printf ("%d%d %u %s", shares_line (self, i, i - 1),
                                    shares_line (self, i, i + 1), number->label, number->word);

      g_ptr_array_add (self->looks, look);
      for (guint part = 0; part < SOLVENT_TEST_CASE_PARTS; part++)
        if (number->value == self->expected[part])
          {
            guint parts = GPOINTER_TO_UINT (g_hash_table_lookup (self->right_looks, look));

            g_hash_table_insert (self->right_looks, look, GUINT_TO_POINTER (parts | 1U << part));
            self->places->holds[part] = TRUE;
          }
    }
}

/* "1,076" may be one number or two. It is one where that makes it the right answer. */
static void
join_thousands (GString *text, gint64 expected)
{
  g_autofree char *plain = g_strdup_printf ("%" G_GINT64_FORMAT, expected);

  for (const char *separator = ",._' "; expected >= 1000 && *separator != '\0'; separator++)
    {
      g_autoptr (GString) grouped = g_string_new (plain);

      for (gssize at = (gssize) strlen (plain) - 3; at > 0; at -= 3)
        g_string_insert_c (grouped, at, *separator);
      g_string_replace (text, grouped->str, plain, 0);
    }
}

void
solvent_places_init (SolventPlaces *self,
                     const SolventTestSuite *suite,
                     const SolventTestCase *test_case,
                     const char *text)
{
  g_autoptr (GString) joined = g_string_new (text);
  g_autoptr (GPtrArray) looks = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GHashTable) right_looks = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GArray) numbers = NULL;
  Reader reader = { self, suite, test_case->expected, NULL, looks, right_looks };

  for (guint part = 0; part < SOLVENT_TEST_CASE_PARTS; part++)
    join_thousands (joined, test_case->expected[part]);
  reader.numbers = numbers = solvent_printout_scan (joined->str);
  *self = (SolventPlaces){ g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free),
                           numbers->len };
  find_looks (&reader);
  add_spots (&reader, FALSE);
  add_spots (&reader, TRUE);
}

void
solvent_places_clear (SolventPlaces *self)
{
  g_hash_table_unref (self->spots);
}
