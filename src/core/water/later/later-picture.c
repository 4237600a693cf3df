#include "core/water/later/later-picture.h"

#include "core/base/error.h"
#include "core/water/document/edit.h"
#include "core/water/document/play.h"
#include "core/water/later/colour-match.h"
#include "core/water/later/evidence.h"
#include "core/water/later/infer-moves.h"
#include "core/water/rules/counts.h"

#include <glib/gi18n.h>

#define MAX_BOUGHT 2 /* extra bottles, which a restart may take away again */

/* The odds against another level at which nobody is asked. Colours that are only roughly alike are
 * themselves a sign of another level. */
static const double sure_odds[] = {
  [WATER_COLOUR_MATCH_CLOSE] = 100, [WATER_COLOUR_MATCH_LOOSE] = 10000
};

/* One way of reading the picture as a view of the open level. */
typedef struct
{
  const WaterDocument *open, *picture;
  WaterColourMatch match;
  SolventBudget *budget;

  WaterDocument *document; /* as the join leaves it */
  WaterLevel now;          /* the later of the two views, in the document's colours */
  WaterHiddenProof proof;
  gboolean sure;
} Attempt;

gboolean
water_later_picture_may_be (const WaterDocument *open, const WaterDocument *picture)
{
  return ABS ((int) picture->level.n_bottles - (int) open->level.n_bottles) <= MAX_BOUGHT &&
         !open->picture.misread && !water_document_has_secrets (open) &&
         water_counts_check (&open->level, &open->palette, NULL);
}

static guint64
find_doubted_colours (const WaterDocument *picture, const WaterLevel *level)
{
  guint64 colours = 0;

  for (guint i = 0; i < level->n_bottles; i++)
    WATER_FOR_EACH (j, picture->picture.doubtful[i])
      colours |=
          level->bottles[i].layers[j] != WATER_HIDDEN ? WATER_BIT (level->bottles[i].layers[j]) : 0;
  return colours;
}

/* Gives @document as many bottles as @picture has. FALSE where one that would go is not empty at
 * the start. */
static gboolean
fit_bottles (WaterDocument *document, const WaterDocument *picture)
{
  guint before = document->level.n_bottles, now = picture->level.n_bottles;

  for (guint i = now; i < before; i++)
    if (document->level.bottles[i].height > 0)
      return FALSE;
  if (now < before)
    water_play_restart (document);
  water_edit_set_n_bottles (document, now);
  for (guint i = before; i < now; i++)
    document->level.bottles[i].capacity = picture->level.bottles[i].capacity;
  if (now != before && picture->rows.count > 0)
    document->rows = picture->rows;
  return TRUE;
}

/* With nothing hidden and no obstacles, the moves from a position are right whichever level it is.
 */
static gboolean
is_nothing_at_stake (const Attempt *self)
{
  return self->proof.reached && self->match == WATER_COLOUR_MATCH_CLOSE &&
         self->document->level.n_obstacles == 0 &&
         water_level_count (&self->document->level, WATER_HIDDEN) == 0 &&
         water_level_count (&self->now, WATER_HIDDEN) == 0;
}

static gboolean
weigh (Attempt *self)
{
  if (!water_hidden_proof_weigh (&self->proof, self->budget))
    return FALSE;
  self->sure = is_nothing_at_stake (self) ||
               water_evidence_weigh (self->document, &self->now, self->proof.n_witnesses) >=
                   sure_odds[self->match];
  return TRUE;
}

/* Writes what is proved into the document, and gives the @position of the later view. */
static gboolean
record (Attempt *self, guint64 unsure_colours, WaterLevel *position)
{
  WaterDocument *document = self->document;

  water_hidden_proof_record (&self->proof, document, unsure_colours);
  water_hidden_proof_get_position (&self->proof, document, position);
  water_play_update_base (document);
  return water_counts_check (position, &document->palette, NULL) &&
         water_counts_check (&document->level, &document->palette, NULL);
}

/* Lays the picture over the start, with the rest of the solution as the first guess at the moves.
 */
static gboolean
align_later (Attempt *self)
{
  for (guint i = 0; i < self->open->played.n_solution; i++)
    water_play_pour (self->document, self->open->played.solution[i]);
  return fit_bottles (self->document, self->picture) &&
         water_colour_match_match (&self->document->palette, self->picture, self->match,
                                   &self->now) &&
         water_hidden_proof_align (&self->proof, self->document, &self->now);
}

static gboolean
take_as_later (Attempt *self)
{
  const WaterPlayed *played = &self->open->played;
  WaterLevel position;

  if (!align_later (self) || !weigh (self) ||
      !record (self, find_doubted_colours (self->picture, &self->now), &position))
    return FALSE;
  water_infer_moves (self->document,
                     MIN (played->n_pours + MIN (played->step, played->n_solution),
                          self->document->played.n_pours),
                     &self->proof, &position, self->budget);
  return TRUE;
}

/* On the user's word alone, so nothing is learned. */
static gboolean
take_unproved (Attempt *self)
{
  WaterLevel position;

  if (!align_later (self) || !record (self, 0, &position))
    return FALSE;
  water_play_resume (self->document, &position);
  return TRUE;
}

/* Makes @picture, whose level is @earlier in the colours of @document, the start. The obstacles
 * that are known stay, and those that only the picture has are added. */
static void
move_start (WaterDocument *document, const WaterDocument *picture, const WaterLevel *earlier)
{
  WaterLevel *level = &document->level;
  guint64 obstructed = 0;

  water_play_restart (document);
  water_edit_set_n_bottles (document, MAX (level->n_bottles, earlier->n_bottles));
  memcpy (level->bottles, earlier->bottles, earlier->n_bottles * sizeof (WaterBottle));
  for (guint i = earlier->n_bottles; i < level->n_bottles; i++)
    level->bottles[i] = (WaterBottle){ level->bottles[i].capacity };
  memcpy (document->learned, picture->learned, sizeof document->learned);

  for (guint i = 0; i < level->n_obstacles; i++)
    obstructed |= level->obstacles[i].bottles;
  for (guint i = 0; i < earlier->n_obstacles && level->n_obstacles < WATER_MAX_OBSTACLES; i++)
    if (earlier->obstacles[i].bottles & ~obstructed)
      level->obstacles[level->n_obstacles++] = earlier->obstacles[i];

  g_clear_pointer (&document->picture.pixels, solvent_pixels_unref);
  document->picture = picture->picture;
  document->picture.unknown_covers &= ~obstructed;
  if (picture->picture.pixels != NULL)
    solvent_pixels_ref (picture->picture.pixels);
}

/* The open level began in mid-game, and the user has undone moves or restarted. So the roles are
 * swapped: the picture is the start, and the open level's start is a later view of that. */
static gboolean
take_as_earlier (Attempt *self)
{
  WaterDocument *document = self->document;
  WaterLevel earlier, position;

  if (!water_colour_match_match (&document->palette, self->picture, self->match, &earlier))
    return FALSE;
  move_start (document, self->picture, &earlier);

  self->now = self->open->level;
  for (guint i = 0; i < self->now.n_bottles; i++)
    WATER_FOR_EACH (j, self->open->learned[i] & ((1u << self->now.bottles[i].height) - 1))
      self->now.bottles[i].layers[j] = WATER_HIDDEN;
  water_level_add_bottles (&self->now, document->level.n_bottles - self->now.n_bottles);

  if (!water_hidden_proof_align (&self->proof, document, &self->now) ||
      !water_hidden_proof_remember (&self->proof, &self->open->level) || !weigh (self) ||
      !record (self, 0, &position) || !fit_bottles (document, self->picture))
    return FALSE;
  if (self->picture->rows.count > 0)
    document->rows = self->picture->rows;
  return TRUE;
}

/* Tries one way to @take the picture, unless moves are known to fit the *@best so far. The result
 * becomes the best where it is the first, or where moves fit it. */
static void
attempt (const Attempt *question, gboolean (*take) (Attempt *self), WaterJoin **best)
{
  g_autoptr (WaterDocument) document = NULL;
  g_autofree Attempt *self = NULL;

  if (*best != NULL && (*best)->reached)
    return;
  self = g_memdup2 (question, sizeof *question);
  self->document = document = water_document_copy (self->open);
  if (!take (self) || (*best != NULL && !self->proof.reached))
    return;

  document->played.step = document->played.n_solution = 0;
  if (document->mode == WATER_MODE_EDIT)
    document->mode = WATER_MODE_FOLLOW;
  g_clear_pointer (best, water_later_picture_free_join);
  *best = g_new (WaterJoin, 1);
  **best = (WaterJoin){ g_steal_pointer (&document), take == take_as_earlier, self->proof.reached,
                        self->sure };
}

WaterJoin *
water_later_picture_join (const WaterDocument *open,
                          const WaterDocument *picture,
                          gboolean insists,
                          SolventBudget *budget,
                          GError **error)
{
  gboolean may_be =
      water_later_picture_may_be (open, picture) && (insists || !picture->picture.misread);
  Attempt question = { open, picture, .budget = budget };
  g_autoptr (WaterJoin) join = NULL;

  for (question.match = WATER_COLOUR_MATCH_CLOSE;
       may_be && join == NULL && question.match <= WATER_COLOUR_MATCH_LOOSE; question.match++)
    {
      attempt (&question, take_as_later, &join);
      attempt (&question, take_as_earlier, &join);
    }
  for (question.match = WATER_COLOUR_MATCH_CLOSE;
       may_be && insists && join == NULL && question.match <= WATER_COLOUR_MATCH_LOOSE;
       question.match++)
    attempt (&question, take_unproved, &join);

  if (!solvent_budget_check (budget, error))
    return NULL;
  if (join == NULL)
    solvent_error_set (error, SOLVENT_ERROR_BAD_INPUT,
                       picture->level.n_bottles != open->level.n_bottles
                           ? _ ("This is not a later position of that level: it has other bottles")
                           : _ ("This is not a later position of that level: no moves lead there"));
  else
    join->sure |= insists;
  return g_steal_pointer (&join);
}

void
water_later_picture_free_join (WaterJoin *join)
{
  g_clear_pointer (&join->document, water_document_free);
  g_free (join);
}
