/* No stage can be sure by itself, so each offers the next a few choices:
 *
 *   image, edges          the picture in CIELAB, and its edges
 *   pose                  how it is turned, and so which views of it to read
 *   backdrop, silhouette  what stands out from the ground
 *   outline               shapes that recur
 *   finds, board          every bottle of one shape, in rows
 *   covers, tag, closed   bottles that something hides
 *   pegs, stacks          or else pieces on pegs, made to look like bottles
 *   lattice               heights for a layer
 *   cells, glyph          what shows where each layer would be
 *   light                 how alike those are under uneven light
 *   fills, padlocks       which of that is liquid, hidden or air, and which bottles are for show
 *   palette, twins        which layers share a colour
 *   readings, score       the level that follows, and how believable it is
 *   doubts, strays        where the best level differs from its rivals and from the picture
 *
 * view.c runs them on one view, and weights.h holds their numbers.
 */
#include "core/water/screenshot/read.h"

#include "core/base/error.h"
#include "core/water/screenshot/doubts.h"
#include "core/water/screenshot/pose.h"
#include "core/water/screenshot/strays.h"
#include "core/water/screenshot/view.h"
#include "core/water/screenshot/weights.h"

#include <glib/gi18n.h>

/* The views are of the straightened picture by quarter turns, and then of the picture as given. */
enum
{
  UPRIGHT,
  CLOCKWISE,
  UPSIDE_DOWN,
  ANTICLOCKWISE,
  ASKEW,
  N_VIEWS,
};

typedef struct
{
  SolventPixels *reduced;
  ShotPose pose;
  gint64 effort;
  ShotView *views[N_VIEWS]; /* NULL until needed */
} Reader;

static void
reader_clear (Reader *self)
{
  solvent_pixels_unref (self->reduced);
  for (int i = 0; i < N_VIEWS; i++)
    g_clear_pointer (&self->views[i], shot_view_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Reader, reader_clear)

/* From the pixels of @image to a box inside @picture. */
static WaterBox
restore_box (WaterBox box, const ShotImage *image, const SolventPixels *picture)
{
  double scale = (double) MAX (picture->width, picture->height) / MAX (image->width, image->height);
  int left = shot_float_round (box.x * scale), top = shot_float_round (box.y * scale);
  int right = shot_float_round ((box.x + box.width) * scale);
  int bottom = shot_float_round ((box.y + box.height) * scale);

  left = CLAMP (left, 0, picture->width - 1);
  top = CLAMP (top, 0, picture->height - 1);
  return (WaterBox){ left, top, CLAMP (right, left + 1, picture->width) - left,
                     CLAMP (bottom, top + 1, picture->height) - top };
}

/* From -1 to 1: how late the empty bottles come. Games put them last, which tells up from down
 * where the bottles themselves look the same either way. */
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

static const ShotReading *
get_best (const Reader *self, int view)
{
  return self->views[view] != NULL ? shot_search_rank (&self->views[view]->search) : NULL;
}

static gboolean
is_turned (int view)
{
  return view != UPRIGHT && view != ASKEW;
}

static float
get_merit (const Reader *self, int view)
{
  static const float costs[N_VIEWS] = { 0, TURN_QUARTER, TURN_HALF, TURN_QUARTER, 0 };
  const ShotReading *best = get_best (self, view);

  if (best == NULL)
    return -INFINITY;
  /* A stack reads as well from either end, and buttons on their side read about as well as pegs. */
  if (best->shot.pegs && is_turned (view) &&
      (view == UPSIDE_DOWN || !shot_search_is_convincing (&self->views[view]->search)))
    return -INFINITY;
  return best->score + TURN_ORDER * measure_order (&best->shot.level) - costs[view] -
         TURN_BOTTLES * logf (best->shot.level.n_bottles);
}

static int
choose_view (const Reader *self)
{
  int best = UPRIGHT;

  for (int view = 0; view < N_VIEWS; view++)
    if (get_merit (self, view) > get_merit (self, best))
      best = view;
  return best;
}

static gboolean
is_convinced (const Reader *self)
{
  return shot_search_is_convincing (&self->views[choose_view (self)]->search);
}

static ShotView *
get_view (Reader *self, int view)
{
  if (self->views[view] == NULL)
    {
      g_autoptr (SolventPixels) picture = shot_pose_straighten (&self->pose, self->reduced, view);

      self->views[view] = shot_view_new (picture, &self->effort);
    }
  return self->views[view];
}

/* Whether the layers start well above the floor, as they would upside down. */
static gboolean
floats (const ShotReading *reading)
{
  return !reading->shot.pegs && reading->lattice.base > TURN_FLOATING * reading->lattice.pitch;
}

/* Whether the picture reads as pegs, though not yet well. */
static gboolean
is_nearly_pegs (const Reader *self)
{
  const ShotReading *best = get_best (self, UPRIGHT);

  return !is_convinced (self) && best != NULL && best->shot.pegs &&
         best->quality > DOUBT_TRUSTED_QUALITY;
}

/* Whether the picture could be on its side, given what has been read of it so far. */
static gboolean
may_be_sideways (const Reader *self)
{
  const ShotReading *best = get_best (self, UPRIGHT);

  if (!is_convinced (self))
    return self->pose.sideways > 1 / TURN_SIDEWAYS && self->effort < EFFORT_NEW_VIEW;
  /* Stacks of flat pieces have as many level edges as bottles on their side. */
  return self->pose.sideways > 1 && !(best->shot.pegs && best->quality > QUALITY_CLEAN);
}

/* A scene in perspective has lines that converge, though the picture is straight, and round pieces
 * have too few lines to go by. */
static gboolean
may_be_straight (const Reader *self)
{
  const ShotReading *best = get_best (self, choose_view (self));

  return self->pose.askew && ((best != NULL && best->shot.pegs) ||
                              (!is_convinced (self) && self->pose.gain < POSE_SURE_GAIN));
}

/* The likeliest view first, so that most pictures are read only once. The others get a glance, and
 * only the best of them is read to the end. */
static void
read_views (Reader *self)
{
  float sideways = self->pose.sideways;
  ShotView *upright = get_view (self, UPRIGHT);

  if (sideways <= 1)
    shot_view_read (upright);
  else if (sideways < TURN_SIDEWAYS)
    shot_view_glance (upright);
  else
    shot_view_glance_at_pegs (upright);

  if (is_nearly_pegs (self))
    shot_view_read_pegs (upright);
  if (may_be_sideways (self))
    {
      shot_view_glance (get_view (self, CLOCKWISE));
      shot_view_glance (get_view (self, ANTICLOCKWISE));
    }
  if (!is_convinced (self) && upright->shows_pegs)
    shot_view_read_pegs (upright);
  if (may_be_straight (self))
    shot_view_glance (self->views[ASKEW]);
  if (sideways < 1 && self->effort < EFFORT_NEW_VIEW &&
      (!is_convinced (self) || floats (get_best (self, choose_view (self)))))
    shot_view_glance (get_view (self, UPSIDE_DOWN));

  shot_view_read (self->views[choose_view (self)]);
  if (!is_convinced (self))
    shot_view_read (upright);
}

static gboolean
has_close_rival (const Reader *self, int chosen)
{
  for (int view = 0; view < N_VIEWS; view++)
    if (get_merit (self, view) > get_merit (self, chosen) - DOUBT_CLOSE_SCORE &&
        memcmp (&get_best (self, view)->shot.level, &get_best (self, chosen)->shot.level,
                sizeof (WaterLevel)) != 0)
      return TRUE;
  return FALSE;
}

/* Whether the @chosen view may have won for want of a better. */
static gboolean
is_unsafe (const Reader *self, int chosen)
{
  const ShotReading *best = get_best (self, chosen);
  gboolean cut_short = !best->shot.pegs && self->views[chosen]->n_outlines_read == 0;

  return has_close_rival (self, chosen) || (cut_short && best->quality < QUALITY_CLEAN) ||
         (is_turned (chosen) && !is_convinced (self));
}

/* No game has only dark colours. */
static gboolean
is_dimmed (const WaterPictureReading *shot)
{
  for (guint colour = 1; colour <= shot->n_colours; colour++)
    for (int shift = 0; shift < 24; shift += 8)
      if ((shot->rgb[colour] >> shift & 0xff) > DIMMED)
        return FALSE;
  return TRUE;
}

gboolean
shot_read (SolventPixels *pixels, WaterPictureReading *result, GError **error)
{
  g_auto (Reader) reader = { shot_image_reduce (pixels) };
  ShotView *view = shot_view_new (reader.reduced, &reader.effort);
  const ShotReading *best;
  int chosen;

  shot_pose_find (&reader.pose, view->edges);
  reader.views[reader.pose.askew ? ASKEW : UPRIGHT] = view;
  read_views (&reader);
  chosen = choose_view (&reader);
  view = reader.views[chosen];

  if ((best = get_best (&reader, chosen)) == NULL)
    return solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT,
                              _ ("No level was found in the picture: it must show all the bottles, "
                                 "with nothing in front of them"));
  if (is_dimmed (&best->shot))
    return solvent_error_set (
        error, SOLVENT_ERROR_BAD_INPUT,
        _ ("No level was found in the picture: the bottles are dimmed, as they "
           "are behind a dialog"));

  shot_doubts_mark (view->search.readings);
  *result = best->shot;
  result->misread |= is_unsafe (&reader, chosen) || shot_strays_exist (result, view->image);
  result->picture = solvent_pixels_ref (view->picture == reader.reduced ? pixels : view->picture);
  for (guint i = 0; i < result->level.n_bottles; i++)
    result->boxes[i] = restore_box (result->boxes[i], view->image, result->picture);
  return TRUE;
}
