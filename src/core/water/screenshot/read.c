/* Two small nets say what the picture looks like, and the rules of the game choose among that:
 *
 *   search, locator    where the vessels stand
 *   board, inspector   what each is, and what shows in it, row by row
 *   stack, choices     the few things that each may hold
 *   palette, icons     the ways to group the pieces into colours
 *   readings, reading  the levels that follow, and how unlikely each is
 *   doubts, result     where the best differs from its rivals, and what is handed over
 *
 * This file runs them on the picture as it is and, unless that settles it, straightened or turned.
 */
#include "core/water/screenshot/read.h"

#include "core/base/error.h"
#include "core/water/screenshot/float.h"
#include "core/water/screenshot/image.h"
#include "core/water/screenshot/pose.h"
#include "core/water/screenshot/result.h"
#include "core/water/screenshot/search.h"

#include <glib/gi18n.h>
#include <string.h>

#define LEVEL_SLOPE 0.015f /* of rows that need no straightening */
/* How much the vessels look like vessels, to both nets together. */
#define SURE_SCORE 0.78f  /* a board, whatever it holds */
#define PLAIN_SCORE 0.68f /* a board, if most of it reads well */
#define FAIR_SCORE 0.58f
#define LEAST_SCORE 0.5f

/* The merit of a view, in log odds. */
#define PER_VESSEL 2.5f /* times its score */
#define EMPTIES_LAST                                                                               \
  2.0f                    /* as games have them, which tells up from down where nothing else does  \
                           */
#define STRAIGHTENED 1.5f /* for a picture whose rows were not level, and against any other */
#define TURNED 2.0f       /* against any turn; twice that for a half turn */
#define CLOSE_MERIT 2.0f

/* What came of reading the picture one way up. */
typedef struct
{
  WaterPictureReading result; /* with no picture if there is no level */
  float merit, slope;
  float score;       /* the vessels' mean */
  float upside_down; /* log odds */
  gboolean dimmed;
} View;

enum
{
  AS_GIVEN = 4, /* the others are straightened, and given so many quarter turns */
  N_VIEWS,
};

typedef struct
{
  SolventPixels *reduced;
  SolventBudget *budget;
  ShotPose pose;
  View views[N_VIEWS];
  View *best;
} Reader;

static void
reader_free (Reader *self)
{
  for (int i = 0; i < N_VIEWS; i++)
    water_picture_reading_clear (&self->views[i].result);
  solvent_pixels_unref (self->reduced);
  g_free (self);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Reader, reader_free)

/* From -1 to 1: how late the empty bottles come. */
static float
measure_order (const WaterLevel *level)
{
  float sum = 0, count = 0;

  for (guint i = 0; i < level->n_bottles; i++)
    if (level->bottles[i].height == 0)
      {
        sum += (2.0f * i + 1) / level->n_bottles - 1;
        count++;
      }
  return count > 0 ? sum / count : 0;
}

static guint
count_doubted_bottles (const WaterPictureReading *result)
{
  guint count = 0;

  for (guint i = 0; i < result->level.n_bottles; i++)
    count += result->doubtful[i] != 0;
  return count;
}

static gboolean
has_doubts (const WaterPictureReading *result)
{
  return result->misread || count_doubted_bottles (result) > 0;
}

/* Buttons, letters and the wares of a shop have some reading too, but hardly one that adds up in
 * several colours and leaves most bottles beyond doubt. The less a reading proves, the more its
 * vessels must look the part. */
static gboolean
shows_level (const View *view)
{
  const WaterPictureReading *result = &view->result;

  if (result->level.n_bottles < 2 || result->n_colours == 0 || view->score < LEAST_SCORE)
    return FALSE;
  if (2 * count_doubted_bottles (result) > result->level.n_bottles && view->score < SURE_SCORE)
    return FALSE;
  if (result->misread || result->n_colours == 1 || result->unknown_covers != 0)
    return result->level.n_bottles >= 3 && view->score >= PLAIN_SCORE;
  return !has_doubts (result) ||
         view->score >= (result->level.n_bottles >= 4 ? FAIR_SCORE : PLAIN_SCORE);
}

/* @shown is @pixels, or the same at another size. */
static void
read_view (View *view, const SolventPixels *pixels, SolventPixels *shown, SolventBudget *budget)
{
  g_autofree ShotBoard *board = shot_search_find_board (pixels, budget);
  g_autoptr (ShotReadings) readings = shot_readings_new (pixels, board, budget);
  const ShotReading *best = (const ShotReading *) readings->found->data;
  const WaterLevel *level = &view->result.level;

  view->dimmed = shot_board_is_dimmed (board);
  if (readings->found->len == 0 || view->dimmed)
    return;
  shot_result_fill (&view->result, readings, shown);
  for (int i = 0; i < board->count; i++)
    if (best->bottles[i].capacity > 0)
      {
        const ShotVessel *vessel = &board->vessels[i];

        view->score +=
            vessel->spot.score * (1 - vessel->kinds[SHOT_KIND_NOTHING]) / level->n_bottles;
        view->upside_down += vessel->upside_down / level->n_bottles;
      }
  view->slope = shot_board_measure_slope (board);
  view->merit = PER_VESSEL * view->score * level->n_bottles - best->cost +
                EMPTIES_LAST * measure_order (level) - CLAMP (view->upside_down, -7, 8);
  if (!shows_level (view))
    water_picture_reading_clear (&view->result);
}

static gboolean
has_level (const View *view)
{
  return view->result.picture != NULL;
}

static gboolean
is_level (const View *view)
{
  return has_level (view) && fabsf (view->slope) < LEVEL_SLOPE;
}

static void
try_turned (Reader *self, int turns)
{
  View *view = &self->views[turns];
  g_autoptr (SolventPixels) picture = NULL;

  if (!shot_search_may_go_on (self->budget))
    return;
  picture = shot_pose_straighten (&self->pose, self->reduced, turns);
  read_view (view, picture, picture, self->budget);
  /* The lines of a scene in perspective converge too, though its rows are level. */
  view->merit +=
      (is_level (&self->views[AS_GIVEN]) ? -STRAIGHTENED : STRAIGHTENED) * self->pose.askew -
      TURNED * MIN (turns, 4 - turns);
  /* Progress bars and buttons look like bottles on their side. */
  if (turns > 0 &&
      (view->result.misread || view->result.n_colours < 2 || view->result.level.n_bottles < 4))
    water_picture_reading_clear (&view->result);
  if (has_level (view) && (!has_level (self->best) || view->merit > self->best->merit))
    self->best = view;
}

static gboolean
is_convincing (const View *view)
{
  return has_level (view) && !view->result.misread && view->score >= PLAIN_SCORE;
}

static gboolean
may_be_upside_down (const View *view)
{
  return view->upside_down > 2 * EMPTIES_LAST * measure_order (&view->result.level) ||
         view->upside_down > 0;
}

static void
try_other_views (Reader *self)
{
  shot_pose_find (&self->pose, self->reduced);
  if (self->pose.askew)
    try_turned (self, 0);
  if (!is_convincing (self->best) && self->pose.may_be_sideways)
    {
      try_turned (self, 1);
      try_turned (self, 3);
    }
  if (may_be_upside_down (&self->views[0]) || may_be_upside_down (&self->views[AS_GIVEN]))
    try_turned (self, 2);
}

/* Whether another view reads almost as well, and gives another level. */
static gboolean
has_rival (const Reader *self)
{
  for (const View *view = self->views; view < self->views + N_VIEWS; view++)
    if (has_level (view) && view->merit > self->best->merit - CLOSE_MERIT &&
        memcmp (view->result.level.bottles, self->best->result.level.bottles,
                sizeof view->result.level.bottles) != 0)
      return TRUE;
  return FALSE;
}

gboolean
shot_read (SolventPixels *pixels,
           SolventBudget *budget,
           WaterPictureReading *result,
           GError **error)
{
  g_autoptr (Reader) self = g_new0 (Reader, 1);
  View *given = self->best = &self->views[AS_GIVEN];

  self->reduced = shot_image_reduce (pixels);
  self->budget = budget;
  read_view (given, self->reduced, pixels, budget);
  if (!is_convincing (given) || has_doubts (&given->result) || !is_level (given) ||
      may_be_upside_down (given))
    try_other_views (self);

  if (budget != NULL && !solvent_budget_check (budget, error))
    return FALSE;
  if (given->dimmed && !is_convincing (self->best))
    return solvent_error_set (
        error, SOLVENT_ERROR_BAD_INPUT,
        _ ("No level was found in the picture: the bottles are dimmed, as they "
           "are behind a dialog"));
  if (!has_level (self->best))
    return solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT,
                              _ ("No level was found in the picture: it must show all the bottles, "
                                 "with nothing in front of them"));
  *result = self->best->result;
  result->misread |= has_rival (self);
  solvent_pixels_ref (result->picture);
  return TRUE;
}
