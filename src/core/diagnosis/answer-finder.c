/* One printout cannot say which of its numbers is the answer, least of all a wrong one. Many can:
 * a solver prints its answer in the same place each time, and that place holds the right number or
 * one near it. So every number is known by its places, such as "the last after the word ‘loss’" or
 * "the second of all", and each place gathers points over all the runs. */
#include "core/diagnosis/answer-finder.h"

#include "core/diagnosis/printout.h"

#include <math.h>

/* Only this many numbers at each end of a series are given a place, and there is a limit on places.
 */
#define DEPTH 8
#define MOST_PLACES 2000

/* A number in a printout. */
typedef struct
{
  guint index; /* among the numbers of its text */
  gint64 value;
  gboolean announced[SOLVENT_TEST_CASE_PARTS]; /* a label or a cue stands right before it */
} Spot;

/* The printout for one test case. */
typedef struct
{
  GHashTable *spots; /* by place */
  gint64 expected[SOLVENT_TEST_CASE_PARTS];
  double weight;
  guint count;                             /* of its numbers */
  gboolean holds[SOLVENT_TEST_CASE_PARTS]; /* the right answer is among them */
} Sample;

struct _SolventAnswerFinder
{
  const SolventTestSuite *suite;
  guint parts;
  GArray *samples;
  GHashTable *points; /* by place: a double for each part */
  const char *places[SOLVENT_TEST_CASE_PARTS];
};

static void
sample_clear (gpointer sample)
{
  g_hash_table_unref (((Sample *) sample)->spots);
}

SolventAnswerFinder *
solvent_answer_finder_new (const SolventTestSuite *suite, guint parts)
{
  SolventAnswerFinder self = { suite, parts, g_array_new (FALSE, FALSE, sizeof (Sample)),
                               g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free) };

  g_array_set_clear_func (self.samples, sample_clear);
  return g_memdup2 (&self, sizeof self);
}

void
solvent_answer_finder_free (SolventAnswerFinder *self)
{
  g_array_unref (self->samples);
  g_hash_table_unref (self->points);
  g_free (self);
}

static gboolean
is_announced (const SolventTestSuite *suite, const SolventPrintoutNumber *number, guint part)
{
  g_autofree char *word = g_strdup_printf (" %s ", number->word);

  if (number->label == part + 1 && g_str_equal (number->word, "part"))
    return TRUE;
  return (number->label == 0 || number->label == part + 1) &&
         strstr (suite->cues[part], word) != NULL;
}

static double
rate (const SolventPrintoutNumber *number, gboolean announced, guint part, gint64 expected)
{
  double distance =
      fabs ((double) number->value - (double) expected) / (1 + fabs ((double) expected));
  double points = number->value == expected                      ? 1.5
                  : number->value == SOLVENT_TEST_CASE_NO_ANSWER ? 0.2
                                                                 : 0.5 / (1 + 4 * distance);

  if (number->label != 0)
    points += number->label == part + 1 ? 0.2 : -0.2;
  return points + (!announced ? 0 : number->label != 0 ? 3 : 0.5);
}

static void
add_spot (SolventAnswerFinder *self,
          Sample *sample,
          const GArray *numbers,
          guint index,
          char *place,
          double bonus)
{
  const SolventPrintoutNumber *number = &g_array_index (numbers, SolventPrintoutNumber, index);
  double *points = g_hash_table_lookup (self->points, place);
  Spot spot = { index, number->value };

  if (points == NULL)
    {
      points = g_new0 (double, SOLVENT_TEST_CASE_PARTS);
      g_hash_table_insert (self->points, g_strdup (place), points);
    }
  for (guint part = 0; part < self->suite->parts; part++)
    {
      spot.announced[part] = is_announced (self->suite, number, part);
      /* Bare answers come in the order of the parts, and after whatever else is printed. */
      points[part] += sample->weight *
                      (rate (number, spot.announced[part], part, sample->expected[part]) +
                       (numbers->len == self->suite->parts && index == part && number->label == 0) +
                       bonus + 0.001 * index / numbers->len);
    }
  g_hash_table_insert (sample->spots, place, g_memdup2 (&spot, sizeof spot));
}

static gboolean
share_line (const GArray *numbers, guint a, guint b)
{
  return b < numbers->len && g_array_index (numbers, SolventPrintoutNumber, a).line ==
                                 g_array_index (numbers, SolventPrintoutNumber, b).line;
}

/* Gives each of @numbers its places, counting from one end: among all of them, and among those with
 * the same label and the same word before them. */
static void
add_spots (SolventAnswerFinder *self, Sample *sample, const GArray *numbers, gboolean backwards)
{
  g_autoptr (GHashTable) counts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  gboolean by_line = !self->suite->takes_value; /* a list of outputs may have any length */

  for (guint i = 0; i < numbers->len && g_hash_table_size (counts) < MOST_PLACES / DEPTH; i++)
    {
      guint index = backwards ? numbers->len - 1 - i : i;
      const SolventPrintoutNumber *number = &g_array_index (numbers, SolventPrintoutNumber, index);
      char *look = g_strdup_printf ("%u %s %d%d", number->label, number->word,
                                    by_line && share_line (numbers, index, index - 1),
                                    by_line && share_line (numbers, index, index + 1));
      guint count = GPOINTER_TO_UINT (g_hash_table_lookup (counts, look));

      if (i < DEPTH)
        add_spot (self, sample, numbers, index, g_strdup_printf ("%d %u", backwards, i), 0);
      /* Of a number that is printed again and again, the last is the final one. */
      if (count < DEPTH)
        add_spot (self, sample, numbers, index,
                  g_strdup_printf ("%d %u %s", backwards, count, look),
                  backwards && count == 0 ? 0.25 : 0);
      g_hash_table_insert (counts, look, GUINT_TO_POINTER (count + 1));
    }
}

static gboolean
ever_coincide (const SolventAnswerFinder *self, const char *place, const char *other)
{
  for (guint i = 0; other != NULL && i < self->samples->len; i++)
    {
      GHashTable *spots = g_array_index (self->samples, Sample, i).spots;
      const Spot *a = g_hash_table_lookup (spots, place), *b = g_hash_table_lookup (spots, other);

      if (a != NULL && b != NULL && a->index == b->index)
        return TRUE;
    }
  return FALSE;
}

/* Sets the place of @part to the best that is not @taken, and returns its points. */
static double
choose_place (SolventAnswerFinder *self, guint part, const char *taken)
{
  double best = -INFINITY;
  GHashTableIter iter;
  gpointer place, points;

  self->places[part] = NULL;
  g_hash_table_iter_init (&iter, self->points);
  while ((self->parts & 1U << part) && g_hash_table_iter_next (&iter, &place, &points))
    if (((double *) points)[part] > best && !ever_coincide (self, place, taken))
      {
        best = ((double *) points)[part];
        self->places[part] = place;
      }
  return best;
}

gboolean
solvent_answer_finder_add (SolventAnswerFinder *self,
                           const SolventTestCase *test_case,
                           const char *text,
                           gboolean whole)
{
  g_autoptr (GArray) numbers = solvent_printout_scan (text);
  Sample sample = { g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free),
                    { test_case->expected[0], test_case->expected[1] },
                    whole ? 1 : 0.01,
                    numbers->len };
  gboolean any = FALSE;
  guint surer;

  for (guint i = 0; i < numbers->len; i++)
    {
      gint64 value = g_array_index (numbers, SolventPrintoutNumber, i).value;

      any |= value != SOLVENT_TEST_CASE_NO_ANSWER;
      for (guint part = 0; part < self->suite->parts; part++)
        sample.holds[part] |= value == sample.expected[part];
    }
  add_spots (self, &sample, numbers, FALSE);
  add_spots (self, &sample, numbers, TRUE);
  g_array_append_val (self->samples, sample);

  surer = choose_place (self, 1, NULL) > choose_place (self, 0, NULL);
  choose_place (self, !surer, self->places[surer]);
  return any;
}

gint64
solvent_answer_finder_get (const SolventAnswerFinder *self, guint index, guint part)
{
  const Sample *sample = &g_array_index (self->samples, Sample, index);
  const char *place = self->places[part];
  const Spot *spot = place != NULL ? g_hash_table_lookup (sample->spots, place) : NULL;

  if (!(self->parts & 1U << part))
    return SOLVENT_TEST_CASE_UNASKED;
  /* Where the answer moves about in the text, the solver counts as right if it printed the right
   * number anywhere. */
  if (sample->holds[part] && (spot == NULL ? place != NULL && sample->weight == 1
                                           : sample->count > DEPTH && !spot->announced[part]))
    return sample->expected[part];
  return spot != NULL ? spot->value : SOLVENT_TEST_CASE_NO_ANSWER;
}
