#include "core/water/page/headline.h"

#include "core/water/document/play.h"
#include "core/water/generate/deal.h"
#include "core/water/page/cure.h"
#include "core/water/page/summary.h"
#include "core/water/rules/rules.h"
#include "core/water/wording/obstacle-wording.h"
#include "core/water/wording/question-wording.h"
#include "core/water/wording/wording.h"

#include <glib/gi18n.h>

void
water_headline_clear (WaterHeadline *self)
{
  g_free (self->title);
  g_free (self->detail);
  g_free (self->spoken);
}

static WaterHeadline
say (const char *title, const char *detail, WaterTone tone)
{
  return (WaterHeadline){ g_strdup (title), g_strdup (detail), WATER_EMPTY, FALSE, tone };
}

static void
add_sentence (WaterHeadline *headline, const char *sentence)
{
  g_autofree char *before = headline->detail;

  headline->detail = g_strdup_printf ("%s. %s", before, sentence);
}

/* NULL where the start of a picture's level is not being followed. */
static const char *
invite_correction (const WaterScene *scene)
{
  if (!water_scene_shows_start (scene) || scene->document->picture.pixels == NULL)
    return NULL;
  return _ ("Misread? Correct it in Edit");
}

static WaterHeadline
for_invalid (const WaterScene *scene)
{
  const WaterDocument *document = scene->document;
  guint n_missing = scene->counts.missing_bottles;
  g_autoptr (GError) error = NULL;

  if (!water_correction_lines_up (document) &&
      !water_counts_show_mistake (&scene->counts, &document->level))
    return say (_ ("Fill in the bottles"),
                _ ("Type each colour’s key, from the bottom up, or choose a colour and paint. "
                   "Click a bottle’s number for obstacles"),
                WATER_TONE_PLAIN);

  if (water_cure_find (scene) == WATER_CURE_ADD_BOTTLE &&
      water_scene_get_view (scene) == WATER_SCENE_VIEW_PICTURE)
    return say (n_missing > 1 ? _ ("Bottles are missing") : _ ("A bottle is missing"),
                _ ("Several colours are short. Click a bottle that has no number, to add it"),
                WATER_TONE_WARNING);
  water_counts_check (&document->level, &document->palette, &error);
  return say (scene->counts.stray_obstacle ? _ ("An obstacle does not fit the level")
                                           : _ ("The colours do not add up"),
              error->message, WATER_TONE_BAD);
}

static WaterHeadline
for_waiting (const WaterScene *scene)
{
  if (scene->advice->cancelled)
    return say (_ ("Stopped"), _ ("The search was cancelled before it found an answer"),
                WATER_TONE_PLAIN);
  if (water_advice_is_final (scene->advice))
    return say (_ ("No answer"),
                _ ("The search ran out of memory. The level may or may not have a solution"),
                WATER_TONE_PLAIN);
  return say (_ ("Solving…"), "", WATER_TONE_QUIET);
}

static char *
advise_way_on (const WaterScene *scene)
{
  const WaterDocument *document = scene->document;
  guint back = scene->advice->ways.take_back;

  if (back > 0 && (document->played.n_pours - back < document->played.n_inferred ||
                   water_retry_has_habits (document) || scene->counts.hidden > 0))
    return water_wording_take_back (document, document->played.n_pours - back);
  if (back > 0)
    return g_strdup_printf (
        ngettext ("It could be won %u move ago", "It could be won %u moves ago", back), back);
  if (water_retry_has_habits (document) && scene->advice->habits.deals_again)
    return g_strdup (_ ("Your game deals again at a restart, so that begins with nothing known"));
  if (scene->counts.hidden > 0)
    return g_strdup (_ ("A restart keeps the colours that you have uncovered"));
  return g_strdup (_ ("Restarting is the way forward"));
}

static WaterHeadline
for_loss (const WaterScene *scene)
{
  const WaterAdvice *advice = scene->advice;
  g_autofree char *remedy = water_wording_extra (&advice->extra);
  WaterHeadline headline;

  if (water_advice_is_lost_mid_game (advice))
    return say (_ ("This position is lost"),
                _ ("The level itself may well be fine. Undo or restart in the game, and send "
                   "another screenshot"),
                WATER_TONE_WARNING);
  if (water_document_has_note (scene->document, WATER_NOTE_NO_EMPTY_BOTTLE))
    headline = say (_ ("No empty bottle"),
                    _ ("This file lists none, so nothing can move. Add as many as your game has"),
                    WATER_TONE_WARNING);
  else if (!advice->plan->restart)
    headline = say (_ ("No solution"), _ ("No order of moves sorts this level"), WATER_TONE_BAD);
  else
    headline = (WaterHeadline){ g_strdup (_ ("This can no longer be won")), advise_way_on (scene),
                                .tone = WATER_TONE_WARNING };
  if (advice->ways.take_back > water_retry_count_undos (scene->document, advice->habits) &&
      advice->habits.n_undos > 0 && water_retry_has_habits (scene->document))
    add_sentence (&headline, _ ("That takes more undos than you have left"));
  if (remedy != NULL)
    add_sentence (&headline, remedy);
  return headline;
}

/* Before its first move, a numbered level says what no earlier one had. */
static gboolean
introduce_novelty (const WaterScene *scene, WaterHeadline *headline)
{
  guint number = scene->document->deal.number;
  WaterAppearance appearance;
  const char *name, *rule;

  if (scene->n_made > 0 || scene->player->held >= 0 ||
      scene->player->refused.from != scene->player->refused.to)
    return FALSE;
  if (water_deal_brings_obstacle (number, &appearance))
    {
      name = water_obstacle_wording_name (appearance);
      rule = water_obstacle_wording_rule (appearance);
    }
  else if (water_deal_brings_hidden_layers (number))
    {
      name = _ ("Hidden Layers");
      rule = _ ("A layer shows its colour once it is on top");
    }
  else
    return FALSE;
  /* Translators: the name of an obstacle. */
  *headline = (WaterHeadline){ g_strdup_printf (_ ("New: %s"), name), g_strdup (rule) };
  return TRUE;
}

static WaterHeadline
for_turning_back (const WaterScene *scene)
{
  guint back = scene->advice->ways.take_back;

  return (WaterHeadline){
    g_strdup_printf (ngettext ("Undo %u move", "Undo %u moves", back), back),
    g_strdup (
        _ ("With what has shown, there is a better way. Undo in the game, then press Go Back")),
  };
}

static WaterHeadline
for_check (const WaterScene *scene)
{
  return (WaterHeadline){
    g_strdup_printf (_ ("Check bottle %d"), scene->checked + 1),
    g_strdup (_ ("Does it look like this in the game? Some games deal again at a restart")),
  };
}

static WaterHeadline
for_placing (const WaterScene *scene)
{
  const WaterObstacle *obstacle = &scene->shown.obstacles[scene->editor->placing];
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
  WaterHeadline headline;

  if (scene->editor->placing >= 0)
    return for_placing (scene);
  if (scene->editor->selected != 0)
    return say (_ ("Select bottles"),
                _ ("Click others to add them, then a selected one to lay an obstacle on them all"),
                WATER_TONE_PLAIN);
  if (!scene->counts.valid)
    return for_invalid (scene);
  if (scene->lost)
    headline = for_loss (scene);
  else if (scene->advice->plan == NULL ||
           scene->advice->plan->solution->status == WATER_STATUS_LIMIT)
    return for_waiting (scene);
  else
    {
      headline = say (_ ("The level is ready"), NULL, WATER_TONE_GOOD);
      headline.detail = water_wording_verdict (scene->advice->plan->solution);
    }
  if (!water_play_is_at_start (scene->document))
    add_sentence (&headline,
                  _ ("The editor shows the start, but this answer counts from the moves played"));
  else if (!scene->lost)
    add_sentence (&headline, _ ("Click a layer to change it, or a bottle’s number for obstacles"));
  return headline;
}

static WaterHeadline
for_question (const WaterScene *scene)
{
  WaterHeadline headline = { NULL };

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
  if (scene->player->has_forgotten)
    add_sentence (&headline, _ ("The game has dealt again, so Solvent starts clean"));
  return headline;
}

static WaterHeadline
for_move (const WaterScene *scene)
{
  const WaterSolution *better = water_advice_get_better (scene->advice);
  WaterPour pour = water_scene_get_pour (scene, &scene->shown, scene->n_made);
  g_autofree char *words = water_wording_pour (scene->document, &scene->shown, pour);
  g_autofree char *load = water_wording_load (&scene->document->palette, &scene->shown, pour);
  g_autofree char *lead =
      scene->player->wants_hint ? g_strdup (_ ("Hint")) : water_summary_count_steps (scene);
  WaterHeadline headline = {
    g_strdup_printf ("%u → %u", pour.move.from + 1, pour.move.to + 1),
    g_strdup (load),
    water_rules_pouring_colour (&scene->shown, pour.move.from),
    TRUE,
  };

  if (better != NULL && scene->step > 0)
    {
      guint n_played = scene->document->played.n_pours;
      g_autofree char *offer =
          g_strdup_printf (_ ("Go back to step %u for a solution with %u steps"), n_played + 1,
                           n_played + better->n_moves);

      add_sentence (&headline, offer);
    }
  if (water_scene_carries_remembered (scene))
    add_sentence (&headline, _ ("Pour again if the game leaves a hidden layer behind"));
  if (scene->player->has_jumped)
    add_sentence (&headline, _ ("This goes on from your new picture"));
  else if (scene->player->is_other_level && water_scene_shows_start (scene))
    add_sentence (&headline, _ ("Your picture opened as a new level"));
  else if (water_scene_shows_start (scene) && water_retry_is_unchecked (scene->document))
    add_sentence (&headline, _ ("If the game now shows other colours, send a new screenshot"));
  else if (scene->player->has_forgotten)
    add_sentence (&headline,
                  _ ("The game has dealt again: send a new screenshot if the bottles differ"));
  else if (invite_correction (scene) != NULL)
    add_sentence (&headline, invite_correction (scene));
  headline.spoken = g_strdup_printf ("%s: %s%s", lead, words, headline.detail + strlen (load));
  return headline;
}

static WaterHeadline
for_sorted (const WaterScene *scene)
{
  const WaterSolution *par = scene->advice->par;
  guint count = scene->n_made;
  g_autofree char *hints = water_summary_count_hints (scene);
  WaterHeadline headline = say (_ ("Sorted!"), NULL, WATER_TONE_GOOD);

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
  WaterHeadline headline = { NULL };

  if (introduce_novelty (scene, &headline))
    return headline;
  headline.title = g_strdup_printf (_ ("Move %u"), scene->n_made + 1);
  if (scene->player->refused.from != scene->player->refused.to)
    headline.detail =
        water_wording_refusal (&scene->shown, &scene->document->palette, scene->player->refused);
  else if (scene->player->held >= 0)
    {
      headline.detail =
          g_strdup_printf (_ ("Choose where bottle %d should go"), scene->player->held + 1);
      headline.colour = water_rules_pouring_colour (&scene->shown, scene->player->held);
    }
  else
    headline.detail = g_strdup (_ ("Choose a bottle to pour from"));
  return headline;
}

static WaterHeadline
for_tool (const WaterScene *scene)
{
  const WaterCorrection *correction = scene->correction;
  const char *title = correction->busy                  ? _ ("Reading…")
                      : correction->failed              ? _ ("Still no level found")
                      : scene->document->picture.unread ? _ ("No level found in the picture")
                                                        : _ ("Read the picture again");

  if (correction->tool == WATER_TOOL_ADD)
    return say (_ ("Add a bottle"), _ ("Click the middle of a bottle that has no number"),
                WATER_TONE_PLAIN);
  return say (title,
              _ ("Drag a box around one full bottle, and Solvent looks for the others. Or drag it "
                 "around them all"),
              WATER_TONE_PLAIN);
}

/* Counts that do not add up say more of what is wrong than the question does. */
static WaterHeadline
for_correction (const WaterScene *scene)
{
  if (scene->correction->tool != WATER_TOOL_NONE)
    return for_tool (scene);
  if (!scene->counts.valid && scene->open_question != WATER_OPEN_QUESTION_COVER &&
      !water_scene_is_choosing (scene))
    return for_invalid (scene);
  return (WaterHeadline){ water_question_wording_title (scene->document, scene->open_question),
                          water_question_wording_detail (scene->document, scene->open_question) };
}

static WaterHeadline
for_scene (const WaterScene *scene)
{
  if (water_scene_is_correcting (scene))
    return for_correction (scene);
  if (scene->document->mode == WATER_MODE_EDIT)
    return for_edit (scene);
  if (scene->checked >= 0)
    return for_check (scene);
  if (scene->question.open)
    return for_question (scene);
  if (water_rules_is_sorted (&scene->shown))
    return for_sorted (scene);
  if (scene->player->refused.from != scene->player->refused.to ||
      (scene->player->held >= 0 && !scene->lost &&
       (scene->marked == NULL || scene->marked->from != scene->player->held)))
    return for_turn (scene);
  if (scene->lost)
    return for_loss (scene);
  if (water_scene_can_go_back (scene))
    return for_turning_back (scene);
  if (scene->marked != NULL)
    return for_move (scene);
  if (scene->document->mode == WATER_MODE_PLAY && !scene->player->wants_hint)
    return for_turn (scene);
  return for_waiting (scene);
}

WaterHeadline
water_headline_make (const WaterScene *scene)
{
  WaterHeadline headline = for_scene (scene);

  if (headline.spoken == NULL)
    headline.spoken = g_strdup_printf ("%s\n%s", headline.title, headline.detail);
  return headline;
}
