#include "ui/water/common/model.h"

#include "core/water/generate/deal.h"
#include "core/water/page/state-correction.h"
#include "ui/shell/storage/replace.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/settings.h"

#include <glib/gi18n.h>

struct _WaterModel
{
  SolventModel parent_instance;

  SolventPage *page;
  WaterState *state;
  SolventJob *jobs[WATER_MODEL_N_JOBS];
  WaterRecipe recipe;
};

G_DEFINE_FINAL_TYPE (WaterModel, water_model, SOLVENT_TYPE_MODEL)

WaterModel *
water_model_new (SolventPage *page)
{
  WaterModel *self = g_object_new (WATER_TYPE_MODEL, NULL);

  self->page = page;
  return self;
}

const WaterState *
water_model_get_state (WaterModel *self)
{
  return self->state;
}

SolventJob *
water_model_get_job (WaterModel *self, WaterModelJob job)
{
  return self->jobs[job];
}

static gpointer
run_search (gconstpointer request, SolventBudget *budget, GError **error)
{
  return water_advice_search (request, budget, error);
}

static void
on_findings (gpointer owner, gpointer findings, const GError *error)
{
  solvent_model_announce (owner, water_state_take_findings (WATER_MODEL (owner)->state, findings));
}

static void
on_offer (gpointer owner, gpointer solution)
{
  solvent_model_announce (owner, water_state_take_offer (WATER_MODEL (owner)->state, solution));
}

static void
follow_search (WaterModel *self, WaterModelJob job, WaterAdviceSearch search)
{
  const WaterAdvice *advice = water_state_get_scene (self->state)->advice;

  if (advice->due == search)
    solvent_job_start (self->jobs[job], water_advice_request_new (advice));
  else
    solvent_job_abandon (self->jobs[job]);
}

static gpointer
run_reading (gconstpointer request, SolventBudget *budget, GError **error)
{
  return water_reread (request);
}

static void
on_reading (gpointer owner, gpointer document, const GError *error)
{
  solvent_model_announce (
      owner, water_state_correction_take_reading (WATER_MODEL (owner)->state, document));
}

static void
follow (SolventModel *model, SolventChanges changes)
{
  const WaterScene *scene = water_state_get_scene (WATER_MODEL (model)->state);
  GSettings *settings = solvent_settings_get ();

  if (scene->won &&
      scene->document->deal.number == g_settings_get_uint (settings, "water-next-level"))
    g_settings_set_uint (settings, "water-next-level", scene->document->deal.number + 1);
  if (changes & WATER_CHANGED_READING)
    solvent_job_start (
        WATER_MODEL (model)->jobs[WATER_MODEL_JOB_READ],
        water_reread_request_new (&scene->correction.reread, scene->document->picture.pixels));
  if (changes & WATER_CHANGED_SEARCH)
    {
      follow_search (WATER_MODEL (model), WATER_MODEL_JOB_PLAN, WATER_ADVICE_SEARCH_PLAN);
      follow_search (WATER_MODEL (model), WATER_MODEL_JOB_REVIEW, WATER_ADVICE_SEARCH_REVIEW);
    }
}

static gpointer
run_deal (gconstpointer recipe, SolventBudget *budget, GError **error)
{
  return water_deal (recipe, budget, error);
}

static void
on_dealt (gpointer owner, gpointer result, const GError *error)
{
  WaterModel *self = owner;
  WaterDocument *document = result;
  g_autofree char *name =
      self->recipe.number > 0
          ? g_strdup_printf (_ ("Level %u"), self->recipe.number)
          : g_strdup_printf (_ ("Level from Seed %lld"), (long long) self->recipe.seed);

  if (document != NULL)
    {
      document->mode = WATER_MODE_PLAY;
      solvent_replace_with_new (self->page, document, name);
    }
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    solvent_dialog_show_error (GTK_WIDGET (self->page), _ ("Could Not Deal a Level"), error);
}

void
water_model_deal (WaterModel *self, const WaterRecipe *recipe)
{
  self->recipe = *recipe;
  solvent_job_start (self->jobs[WATER_MODEL_JOB_DEAL], g_memdup2 (recipe, sizeof *recipe));
}

void
water_model_deal_next (WaterModel *self)
{
  WaterRecipe recipe =
      water_deal_get_numbered (g_settings_get_uint (solvent_settings_get (), "water-next-level"));

  water_model_deal (self, &recipe);
}

WaterRecipe
water_model_suggest_recipe (WaterModel *self)
{
  WaterRecipe recipe = self->recipe;

  recipe.rule = water_state_get_scene (self->state)->document->level.rule;
  return recipe;
}

static void
read_preferences (WaterModel *self)
{
  GSettings *settings = solvent_settings_get ();

  solvent_model_announce (
      SOLVENT_MODEL (self),
      water_state_set_preferences (self->state, g_settings_get_boolean (settings, "water-symbols"),
                                   g_settings_get_boolean (settings, "water-warn-unwinnable")));
}

static void
water_model_class_init (WaterModelClass *klass)
{
  SOLVENT_MODEL_CLASS (klass)->follow = follow;
}

static void
water_model_init (WaterModel *self)
{
  static const SolventWork searching = { run_search, on_findings, on_offer,
                                         (GDestroyNotify) water_advice_request_free,
                                         (GDestroyNotify) water_advice_findings_free };
  static const SolventWork dealing = { run_deal, on_dealt, NULL, g_free,
                                       (GDestroyNotify) water_document_free };
  static const SolventWork reading = { run_reading, on_reading, NULL,
                                       (GDestroyNotify) water_reread_request_free,
                                       (GDestroyNotify) water_document_free };
  SolventModel *model = SOLVENT_MODEL (self);

  self->state = water_state_new ();
  solvent_model_set_state (model, &water_state_vtable, self->state);
  self->recipe = (WaterRecipe){ WATER_RULE_WATER, 9, 4, 2, WATER_DIFFICULTY_MEDIUM };
  self->jobs[WATER_MODEL_JOB_PLAN] = solvent_model_add_job (model, &searching);
  self->jobs[WATER_MODEL_JOB_REVIEW] = solvent_model_add_job (model, &searching);
  self->jobs[WATER_MODEL_JOB_DEAL] = solvent_model_add_job (model, &dealing);
  self->jobs[WATER_MODEL_JOB_READ] = solvent_model_add_job (model, &reading);
  g_signal_connect_object (solvent_settings_get (), "changed", G_CALLBACK (read_preferences), self,
                           G_CONNECT_SWAPPED);
  read_preferences (self);
}
