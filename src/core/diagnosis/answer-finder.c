/* One printout cannot say which of its numbers is the answer, least of all a wrong one. Many can:
 * a solver prints its answer in the same place each time, and that place holds the right number or
 * one near it. So each place gathers points over all the runs, and the best is taken among those
 * that there is a ground to take. With no ground, the solver does not print that part, and a time
 * or a count that it prints is never held against it. */
#include "core/diagnosis/answer-finder.h"

#include "core/diagnosis/fit.h"
#include "core/diagnosis/places.h"

#define NEAR_FACTOR 2
#define OWN_INPUT_WEIGHT 4
#define MISHAP_WEIGHT 0.01
#define ENOUGH_SAMPLES 3
/* Known mistakes are slow to try, so they are tried on only the best places. */
#define PLACES_TO_EXPLAIN 6
/* Among more numbers than this, an answer may move about. */
#define FEW_NUMBERS 8

/* The printout for one test case. */
typedef struct
{
  SolventTestCase *test_case;
  SolventPlaces places;
  SolventSolverRunFate fate;
} Sample;

/* A place, as a candidate for one part. All but the points count only whole printouts. */
typedef struct
{
  const char *place;
  double points;
  guint numbers, right, near, named, alone;
  guint other_right; /* numbers that are the other part's answer, and not this one's */
  gboolean varies, right_varies, right_on_own, far_on_own;
  const char *word;
  SolventAnswerFinderGround ground;
} Tally;

struct _SolventAnswerFinder
{
  const SolventTestSuite *suite;
  guint only_part;
  GArray *samples;
  gboolean always_crashes;
  gboolean is_constant;
  char *places[SOLVENT_TEST_CASE_PARTS];
};

static void
sample_clear (gpointer data)
{
  Sample *sample = data;

  solvent_test_case_unref (sample->test_case);
  solvent_places_clear (&sample->places);
}

SolventAnswerFinder *
solvent_answer_finder_new (const SolventTestSuite *suite, guint part)
{
  SolventAnswerFinder self = { suite, part, g_array_new (FALSE, FALSE, sizeof (Sample)) };

  g_array_set_clear_func (self.samples, sample_clear);
  return g_memdup2 (&self, sizeof self);
}

void
solvent_answer_finder_free (SolventAnswerFinder *self)
{
  g_array_unref (self->samples);
  g_free (self->places[0]);
  g_free (self->places[1]);
  g_free (self);
}

void
solvent_answer_finder_add (SolventAnswerFinder *self,
                           SolventTestCase *test_case,
                           const char *text,
                           SolventSolverRunFate fate)
{
  Sample sample = { solvent_test_case_ref (test_case), .fate = fate };

  solvent_places_init (&sample.places, self->suite, test_case, text);
  g_array_append_val (self->samples, sample);
}

void
solvent_answer_finder_keep (SolventAnswerFinder *self, guint count)
{
  g_array_set_size (self->samples, count);
}

gboolean
solvent_answer_finder_is_near (const SolventTestSuite *suite,
                               const SolventTestCase *test_case,
                               guint part,
                               gint64 value,
                               double factor)
{
  double expected = (double) test_case->expected[part];

  if (value == test_case->expected[part])
    return TRUE;
  if (suite->takes_value || !solvent_test_suite_is_number (suite, value))
    return FALSE;
  return ((double) value * factor >= expected && (double) value <= expected * factor) ||
         (suite->is_lost != NULL && suite->is_lost (test_case, part, value));
}

static const Sample *
sample_at (const SolventAnswerFinder *self, guint index)
{
  return &g_array_index (self->samples, Sample, index);
}

/* A solver that never ends well, like a C program whose main() returns nothing, may yet print all
 * that it has to. */
static gboolean
is_whole (const SolventAnswerFinder *self, const Sample *sample)
{
  return sample->fate == SOLVENT_SOLVER_RUN_ENDED ||
         (sample->fate == SOLVENT_SOLVER_RUN_CRASHED && self->always_crashes);
}

/* NULL where there is none, or @part is not asked for. */
static const SolventPlacesSpot *
find_spot (const Sample *sample, const char *place, guint part)
{
  return sample->test_case->expected[part] != SOLVENT_TEST_CASE_UNASKED
             ? g_hash_table_lookup (sample->places.spots, place)
             : NULL;
}

static Tally
count_place (const SolventAnswerFinder *self, const char *place, guint part)
{
  Tally tally = { place };
  gint64 last = 0, last_right = 0;

  for (guint i = 0; i < self->samples->len; i++)
    {
      const Sample *sample = sample_at (self, i);
      const SolventPlacesSpot *spot = find_spot (sample, place, part);
      gboolean is_own = sample->test_case->rank == SOLVENT_TEST_CASE_OWN, is_right, is_near;

      if (spot == NULL)
        continue;
      is_right = spot->value == sample->test_case->expected[part];
      tally.right_on_own |= is_own && is_right;
      tally.points += spot->points[part] * (is_own ? OWN_INPUT_WEIGHT : 1) *
                      (is_whole (self, sample) ? 1 : MISHAP_WEIGHT);
      if (!is_whole (self, sample) || spot->value == SOLVENT_TEST_CASE_NO_ANSWER)
        continue;

      is_near = solvent_answer_finder_is_near (self->suite, sample->test_case, part, spot->value,
                                               NEAR_FACTOR);
      tally.varies |= tally.numbers++ > 0 && spot->value != last;
      tally.right_varies |= is_right && tally.right++ > 0 && spot->value != last_right;
      tally.near += is_near;
      tally.far_on_own |= is_own && !is_near;
      tally.named += spot->is_named[part];
      tally.alone += sample->places.count <= SOLVENT_TEST_CASE_PARTS &&
                     sample->fate == SOLVENT_SOLVER_RUN_ENDED;
      tally.other_right += !is_right && spot->value == sample->test_case->expected[!part];
      tally.word = spot->word;
      last = spot->value;
      last_right = is_right ? spot->value : last_right;
    }
  return tally;
}

static gboolean
is_most (guint count, const Tally *tally)
{
  return count > 0 && 5 * count >= 4 * tally->numbers;
}

/* @first is the place of the other part, or NULL where this is the first to be found. A second
 * answer needs more to speak for it, since the solver may well print only one. */
static SolventAnswerFinderGround
find_ground (const SolventAnswerFinder *self, const Tally *tally, const Tally *first)
{
  gboolean is_named = is_most (tally->named, tally), is_alone = is_most (tally->alone, tally);
  gboolean is_peer = first != NULL && first->word != NULL && tally->word != NULL &&
                     *tally->word != '\0' && g_str_equal (tally->word, first->word);

  /* Among many small numbers, some are right by chance. */
  gboolean is_often_right = is_named || is_alone || !tally->far_on_own
                                ? 4 * tally->right >= tally->numbers
                                : 3 * tally->right >= 2 * tally->numbers;

  if (tally->right_on_own || (tally->right_varies && is_often_right))
    return SOLVENT_ANSWER_FINDER_BY_VALUE;
  if (tally->numbers > 1 && !tally->varies)
    return SOLVENT_ANSWER_FINDER_NONE;
  if (is_most (tally->other_right, tally) && self->only_part == 0 && !(is_named && first != NULL))
    return SOLVENT_ANSWER_FINDER_NONE;
  if (is_most (tally->near, tally) && !tally->far_on_own &&
      (is_named || is_alone || is_peer || (first == NULL && tally->numbers >= ENOUGH_SAMPLES)))
    return SOLVENT_ANSWER_FINDER_BY_VALUE;
  if (tally->numbers >= ENOUGH_SAMPLES &&
      (is_named || (first == NULL && (is_alone || self->only_part != 0))))
    return SOLVENT_ANSWER_FINDER_BY_POSITION;
  return SOLVENT_ANSWER_FINDER_NONE;
}

/* Whether a known mistake gives the numbers at a place, however far off they are. A constant, such
 * as the score of a game with no coin, counts only where it stands as a second answer would. */
static gboolean
is_explained (const SolventAnswerFinder *self, const Tally *tally, guint part, const Tally *first)
{
  g_autoptr (GArray) runs = solvent_solver_run_new_array ();

  if (is_most (tally->other_right, tally) ||
      (!tally->varies && (first == NULL || tally->word == NULL ||
                          !(g_str_equal (tally->word, "part") ||
                            (*tally->word == '\0' && is_most (tally->alone, tally))))))
    return FALSE;
  for (guint i = 0; i < self->samples->len; i++)
    {
      const Sample *sample = sample_at (self, i);
      const SolventPlacesSpot *spot = find_spot (sample, tally->place, part);

      if (spot != NULL && is_whole (self, sample))
        solvent_solver_run_append (
            runs, &(SolventSolverRun){ sample->test_case, { spot->value, spot->value } });
    }
  return solvent_fit_explains (self->suite, runs, part);
}

/* Whether @place names the number that @first does, in half of the whole printouts with both. */
static gboolean
is_taken (const SolventAnswerFinder *self, const char *place, const Tally *first)
{
  guint same = 0, apart = 0;

  for (guint i = 0; i < self->samples->len; i++)
    {
      const Sample *sample = sample_at (self, i);
      const SolventPlacesSpot *a = g_hash_table_lookup (sample->places.spots, place);
      const SolventPlacesSpot *b = g_hash_table_lookup (sample->places.spots, first->place);

      if (a == NULL || b == NULL || !is_whole (self, sample))
        continue;
      if (a->index != b->index && sample->test_case->rank == SOLVENT_TEST_CASE_OWN &&
          !self->suite->takes_value)
        return FALSE;
      *(a->index == b->index ? &same : &apart) += 1;
    }
  return same >= apart;
}

static int
by_points (gconstpointer a, gconstpointer b)
{
  const Tally *first = a, *second = b;

  if (first->points != second->points)
    return first->points < second->points ? 1 : -1;
  return strcmp (first->place, second->place);
}

/* The best of @places for @part. Its ground is none where the solver does not print that part. */
static Tally
choose_place (SolventAnswerFinder *self, char *const *places, guint part, const Tally *first)
{
  g_autoptr (GArray) tallies = g_array_new (FALSE, FALSE, sizeof (Tally));
  Tally best = { 0 };

  for (; *places != NULL && (self->only_part == 0 || self->only_part == part + 1); places++)
    {
      Tally tally = count_place (self, *places, part);

      if (tally.points > 0 && (first == NULL || !is_taken (self, *places, first)))
        g_array_append_val (tallies, tally);
    }
  g_array_sort (tallies, by_points);
  if (first == NULL && tallies->len > 0)
    self->is_constant |= g_array_index (tallies, Tally, 0).numbers >= ENOUGH_SAMPLES &&
                         !g_array_index (tallies, Tally, 0).varies;

  for (guint i = 0; i < tallies->len; i++)
    {
      Tally *tally = &g_array_index (tallies, Tally, i);

      tally->ground = find_ground (self, tally, first);
      if (tally->ground < SOLVENT_ANSWER_FINDER_BY_VALUE && i < PLACES_TO_EXPLAIN &&
          is_explained (self, tally, part, first))
        tally->ground = SOLVENT_ANSWER_FINDER_BY_VALUE;
      if (tally->ground > best.ground)
        best = *tally;
      if (best.ground == SOLVENT_ANSWER_FINDER_BY_VALUE)
        break;
    }
  return best;
}

SolventAnswerFinderGround
solvent_answer_finder_learn (SolventAnswerFinder *self)
{
  g_autoptr (GHashTable) set = g_hash_table_new (g_str_hash, g_str_equal);
  g_autofree char **places = NULL;
  Tally best[SOLVENT_TEST_CASE_PARTS];
  guint surer;

  self->always_crashes = TRUE;
  self->is_constant = FALSE;
  for (guint i = 0; i < self->samples->len; i++)
    {
      GHashTableIter iter;
      gpointer place;

      self->always_crashes &= sample_at (self, i)->fate != SOLVENT_SOLVER_RUN_ENDED;
      g_hash_table_iter_init (&iter, sample_at (self, i)->places.spots);
      while (g_hash_table_iter_next (&iter, &place, NULL))
        g_hash_table_add (set, place);
    }
  places = (char **) g_hash_table_get_keys_as_array (set, NULL);

  best[0] = choose_place (self, places, 0, NULL);
  best[1] = choose_place (self, places, 1, NULL);
  surer = best[1].ground != best[0].ground ? best[1].ground > best[0].ground
                                           : best[1].points > best[0].points;
  if (best[surer].ground != SOLVENT_ANSWER_FINDER_NONE)
    best[!surer] = choose_place (self, places, !surer, &best[surer]);
  for (guint part = 0; part < SOLVENT_TEST_CASE_PARTS; part++)
    {
      g_free (self->places[part]);
      self->places[part] = g_strdup (best[part].place);
    }
  return best[surer].ground;
}

/* Whether the answer has only moved, so that its place holds another number. Before its answer, a
 * program may put out any count of zeros. */
static gboolean
has_moved (const SolventAnswerFinder *self,
           const Sample *sample,
           const SolventPlacesSpot *spot,
           guint part)
{
  if (spot == NULL)
    return TRUE;
  if (self->suite->takes_value &&
      (spot->value == 0 || sample->test_case->rank == SOLVENT_TEST_CASE_OWN))
    return TRUE;
  if (spot->is_labelled[part])
    return FALSE;
  return !is_whole (self, sample) ||
         (spot->has_right_peer[part] && sample->places.count > FEW_NUMBERS);
}

gint64
solvent_answer_finder_get (const SolventAnswerFinder *self, guint index, guint part)
{
  const Sample *sample = sample_at (self, index);
  gint64 expected = sample->test_case->expected[part];
  const SolventPlacesSpot *spot;

  if (self->places[part] == NULL || expected == SOLVENT_TEST_CASE_UNASKED)
    return SOLVENT_TEST_CASE_UNASKED;
  spot = find_spot (sample, self->places[part], part);
  if (sample->places.holds[part] && has_moved (self, sample, spot, part))
    return expected;
  /* In a printout that was cut short, any number may have come to stand at the place. */
  if (spot == NULL || (!is_whole (self, sample) && !spot->is_labelled[part]))
    return SOLVENT_TEST_CASE_NO_ANSWER;
  return spot->value;
}

gboolean
solvent_answer_finder_is_constant (const SolventAnswerFinder *self)
{
  return self->is_constant;
}
