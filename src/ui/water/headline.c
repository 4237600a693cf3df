#include "ui/water/headline.h"

#include "core/water/document/play.h"
#include "core/water/rules/rules.h"
#include "core/water/wording/obstacle-wording.h"
#include "core/water/wording/wording.h"
#include "ui/water/correction-headline.h"

#include <glib/gi18n.h>

void
water_headline_clear (WaterHeadline *self)
{
  g_free (self->title);
  g_free (self->detail);
}

static WaterHeadline
say (const char *title, const char *detail, const char *style)
{
  return (WaterHeadline){ g_strdup (title), g_strdup (detail), WATER_EMPTY, FALSE, style };
}

static void
add_sentence (WaterHeadline *headline, const char *sentence)
{
  g_autofree char *before = headline->detail;

  headline->detail = g_strdup_printf ("%s. %s", before, sentence);
}

/* NULL where there is nothing to check. */
static char *
describe_doubts (const WaterScene *scene)
{
  guint count = water_document_count_doubtful (scene->document);

  if (!water_scene_shows_start (scene))
    return NULL;
  if (count == 0 && scene->document->picture.pixels != NULL &&
      scene->document->mode != WATER_MODE_EDIT)
    return g_strdup (water_scene_get_view (scene) == WATER_SCENE_VIEW_PICTURE
                         ? _ ("Click a layer if it was misread")
                         : _ ("Right-click a layer if it was misread"));
  if (count == 0)
    return NULL;
  return g_strdup_printf (ngettext ("%u marked layer is in doubt: click it to correct it",
                                    "%u marked layers are in doubt: click one to correct it",
                                    count),
                          count);
}

static WaterHeadline
for_invalid (const WaterScene *scene)
{
  const WaterDocument *document = scene->document;
  g_autoptr (GError) error = NULL;

  if (!water_correction_lines_up (document) &&
      !water_counts_show_mistake (&scene->counts, &document->level))
    return say (_ ("Fill in the bottles"),
                _ ("Type each colour’s key, from the bottom up, or choose a colour and click or "
                   "drag over the layers"),
                NULL);

  water_counts_check (&document->level, &document->palette, &error);
  return say (scene->counts.stray_obstacle ? _ ("An obstacle does not fit the level")
                                           : _ ("The colours do not add up"),
              error->message, "error");
}

static WaterHeadline
for_waiting (const WaterScene *scene)
{
  if (scene->advice->cancelled)
    return say (_ ("Stopped"), _ ("The search was cancelled before it found an answer"), NULL);
  if (water_advice_is_final (scene->advice))
    return say (_ ("No answer"),
                _ ("The search ran out of memory. The level may or may not have a solution"), NULL);
  return say (_ ("Solving…"), "", "dim-label");
}

static WaterHeadline
for_loss (const WaterScene *scene)
{
  const WaterAdvice *advice = scene->advice;
  g_autofree char *remedy = water_wording_extra (&advice->extra);
  WaterHeadline headline;

  if (water_document_has_note (scene->document, WATER_NOTE_NO_EMPTY_BOTTLE))
    headline = say (_ ("No empty bottle"),
                    _ ("This file lists none, so nothing can move. Add as many as your game has"),
                    "warning");
  else if (!advice->plan->restart)
    headline = say (_ ("No solution"), _ ("No order of moves sorts this level"), "error");
  else if (advice->winnable.index >= 0 &&
           (guint) advice->winnable.index < scene->document->played.n_inferred)
    {
      headline = say (_ ("This can no longer be won"), NULL, "warning");
      headline.detail = water_wording_take_back (scene->document, advice->winnable.index);
    }
  else if (advice->winnable.index >= 0)
    {
      guint back = scene->document->played.n_pours - advice->winnable.index;

      headline = say (_ ("This can no longer be won"), NULL, "warning");
      headline.detail = g_strdup_printf (
          ngettext ("It could be won %u move ago", "It could be won %u moves ago", back), back);
    }
  else
    headline = say (_ ("This can no longer be won"),
                    scene->counts.hidden > 0
                        ? _ ("Restart the level, here and in the game. The colours that you have "
                             "uncovered are remembered")
                        : _ ("Restarting is the way forward"),
                    "warning");
  if (remedy != NULL)
    add_sentence (&headline, remedy);
  return headline;
}

static WaterHeadline
for_placing (const WaterScene *scene)
{
  const WaterObstacle *obstacle = &scene->shown.obstacles[scene->placing];
  WaterUntil wanted = water_scene_get_wanted (scene);
  WaterHeadline headline = { .detail = water_obstacle_wording_effect (obstacle,
                                                                      &scene->document->palette) };

  if (wanted == WATER_UNTIL_KEY)
    {
      headline.title = g_strdup (_ ("Where is the key?"));
      add_sentence (&headline, _ ("Click the layer that holds it"));
    }
  else if (wanted == WATER_UNTIL_BOTTLES)
    {
      headline.title = g_strdup (_ ("Which bottles open it?"));
      add_sentence (&headline, _ ("Click a bottle to add it, or to leave it out"));
    }
  else if (wanted == WATER_UNTIL_COLOURS)
    {
      headline.title = g_strdup (_ ("Which number is on it?"));
      add_sentence (&headline, _ ("Choose the number, or type it"));
    }
  else
    {
      headline.title = g_strdup (_ ("Which colour is its tag?"));
      add_sentence (&headline, _ ("Choose the colour, or type its key"));
    }
  return headline;
}

static WaterHeadline
for_edit (const WaterScene *scene)
{
  g_autofree char *doubts = describe_doubts (scene);
  WaterHeadline headline;

  if (scene->placing >= 0)
    return for_placing (scene);
  if (!scene->counts.valid)
    return for_invalid (scene);
  if (scene->lost)
    headline = for_loss (scene);
  else if (scene->advice->plan == NULL ||
           scene->advice->plan->solution->status == WATER_STATUS_LIMIT)
    return for_waiting (scene);
  else
    {
      headline = say (_ ("The level is ready"), NULL, "success");
      headline.detail = water_wording_verdict (scene->advice->plan->solution);
    }
  if (!water_play_is_at_start (scene->document))
    add_sentence (&headline,
                  _ ("The editor shows the start, but this answer counts from the moves played"));
  if (doubts != NULL)
    add_sentence (&headline, doubts);
  return headline;
}

static WaterHeadline
for_question (const WaterScene *scene)
{
  WaterHeadline headline = { .colour = WATER_HIDDEN };

  headline.title =
      g_strdup_printf (_ ("What showed in bottle %u?"), scene->question.slot.bottle + 1);
  if (scene->question.optional)
    headline.detail = g_strdup_printf (
        _ ("Now layer %u. Choose its colour, or Hidden if the game does not show it"),
        scene->question.slot.layer + 1);
  else if (water_scene_can_answer (scene, WATER_EMPTY))
    headline.detail = g_strdup_printf (
        _ ("It has opened. Choose the colour of layer %u, or Empty if there is nothing so high"),
        scene->question.slot.layer + 1);
  else
    headline.detail = g_strdup (_ ("Choose the colour, or type its key"));
  if (scene->question.carriable != WATER_EMPTY)
    add_sentence (&headline, _ ("If that layer went along with the pour, press It Poured Along"));
  return headline;
}

static WaterHeadline
for_move (const WaterScene *scene)
{
  WaterMove move = *scene->marked;
  g_autofree char *words = water_wording_move (scene->document, &scene->shown, move);
  g_autofree char *doubts = describe_doubts (scene);
  WaterHeadline headline = {
    g_strdup_printf ("%u → %u", move.from + 1, move.to + 1),
    scene->wants_hint
        ? g_strdup_printf (_ ("Hint: %s"), words)
        : g_strdup_printf (_ ("Step %u of %u: %s"), scene->step + 1, scene->moves->n_moves, words),
    water_rules_pouring_colour (&scene->shown, move.from),
    TRUE,
  };

  if (water_scene_carries_remembered (scene))
    add_sentence (&headline, _ ("Pour again if the game leaves a hidden layer behind"));
  if (scene->arrival == WATER_SCENE_ARRIVAL_LATER)
    add_sentence (&headline, _ ("This goes on from your new picture"));
  else if (doubts != NULL)
    add_sentence (&headline, doubts);
  return headline;
}

static WaterHeadline
for_sorted (const WaterScene *scene)
{
  const WaterSolution *par = scene->advice->par;
  guint count = scene->document->played.n_pours + scene->step;
  g_autofree char *hints = water_headline_count_hints (scene);
  WaterHeadline headline = say (_ ("Sorted!"), NULL, "success");

  headline.large = scene->won;
  if (scene->document->played.resumed.is_set)
    {
      headline.detail = g_strdup (_ ("From a later picture"));
      return headline;
    }
  headline.detail = g_strdup_printf (ngettext ("In %u move", "In %u moves", count), count);
  if (par != NULL && par->status == WATER_STATUS_SOLVED && par->shortest)
    {
      g_autofree char *fewest = g_strdup_printf (_ ("The fewest possible is %u"), par->n_moves);

      add_sentence (&headline, count == par->n_moves ? _ ("It cannot be done in fewer") : fewest);
    }
  if (scene->won)
    add_sentence (&headline, hints != NULL ? hints : _ ("No hints used"));
  return headline;
}

static WaterHeadline
for_turn (const WaterScene *scene)
{
  WaterHeadline headline = {
    .title = g_strdup_printf (_ ("Move %u"), scene->document->played.n_pours + scene->step + 1)
  };

  if (scene->refused.from != scene->refused.to)
    headline.detail =
        water_wording_refusal (&scene->shown, &scene->document->palette, scene->refused);
  else if (scene->held >= 0)
    {
      headline.detail = g_strdup_printf (_ ("Choose where bottle %d should go"), scene->held + 1);
      headline.colour = water_rules_pouring_colour (&scene->shown, scene->held);
    }
  else
    headline.detail = g_strdup (_ ("Choose a bottle to pour from"));
  return headline;
}

WaterHeadline
water_headline_make (const WaterScene *scene)
{
  if (water_scene_is_correcting (scene))
    return (WaterHeadline){ water_correction_headline_make_title (scene),
                            water_correction_headline_make_detail (scene) };
  if (scene->document->mode == WATER_MODE_EDIT)
    return for_edit (scene);
  if (scene->question.open)
    return for_question (scene);
  if (water_rules_is_sorted (&scene->shown))
    return for_sorted (scene);
  if (scene->refused.from != scene->refused.to ||
      (scene->held >= 0 && !scene->lost &&
       (scene->marked == NULL || scene->marked->from != scene->held)))
    return for_turn (scene);
  if (scene->lost)
    return for_loss (scene);
  if (scene->marked != NULL)
    return for_move (scene);
  if (scene->document->mode == WATER_MODE_PLAY && !scene->wants_hint)
    return for_turn (scene);
  return for_waiting (scene);
}

char *
water_headline_count_hints (const WaterScene *scene)
{
  guint count = scene->document->played.n_hints;

  return count > 0 ? g_strdup_printf (ngettext ("%u hint used", "%u hints used", count), count)
                   : NULL;
}

char *
water_headline_count_unknown (const WaterScene *scene)
{
  guint unknown = scene->counts.hidden, known = scene->n_remembered;
  GString *text = g_string_new (NULL);

  if (unknown > 0)
    g_string_append_printf (
        text, ngettext ("%u layer is still unknown.", "%u layers are still unknown.", unknown),
        unknown);
  if (unknown > 0 && known > 0)
    g_string_append_c (text, ' ');
  if (known > 0)
    g_string_append_printf (
        text,
        ngettext ("%u hatched layer is known from an earlier try or from the counts.",
                  "%u hatched layers are known from an earlier try or from the counts.", known),
        known);
  return g_string_free (text, FALSE);
}
