#include "ui/water/common/model.h"

#include "core/document/document.h"
#include "core/water/generate/deal.h"
#include "core/water/kind.h"
#include "core/water/page/best-results.h"
#include "core/water/page/state-arrival.h"
#include "core/water/page/state-correction.h"
#include "core/water/page/state-retry.h"
#include "ui/shell/storage/replace.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/settings.h"
#include "ui/widgets/toaster.h"

#include <glib/gi18n.h>

struct _WaterModel
{
  SolventModel parent_instance;

  SolventPage *page;
  WaterState *state;
  WaterRecipe recipe;

  /* Of the last picture to arrive. */
  char *picture_name;
  SolventVersion before_picture;
  SolventAdmitFunc admit; /* or NULL */
  GObject *admit_owner;   /* weak */
};

G_DEFINE_FINAL_TYPE (WaterModel, water_model, SOLVENT_TYPE_MODEL)

WaterModel *
water_model_new (SolventPage *page)
{
  WaterModel *self = g_object_new (WATER_TYPE_MODEL, NULL);

  self->page = page;
  return self;
}

static SolventJob *
get_job (gpointer self, WaterModelJob job)
{
  return solvent_model_get_job (self, job);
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
    solvent_job_start (get_job (self, job), water_advice_request_new (advice));
  else
    solvent_job_abandon (get_job (self, job));
}

static gpointer
run_reading (gconstpointer request, SolventBudget *budget, GError **error)
{
  return water_reread (request, budget, error);
}

static void
on_reading (gpointer owner, gpointer document, const GError *error)
{
  solvent_model_announce (
      owner, water_state_correction_take_reading (WATER_MODEL (owner)->state, document));
}

static gpointer
run_comparison (gconstpointer comparison, SolventBudget *budget, GError **error)
{
  return water_state_arrival_compare (comparison, budget, error);
}

static void
on_opened_as_other (gboolean opened, gpointer data)
{
  g_autoptr (WaterModel) self = data;

  if (opened && !water_state_arrival_is_insisted (self->state))
    solvent_model_announce (data, water_state_arrival_note_other (self->state));
}

/* Takes @picture. */
static void
open_as_other (WaterModel *self, WaterDocument *picture, gboolean insisted)
{
  solvent_model_announce (SOLVENT_MODEL (self),
                          water_state_arrival_begin (self->state, NULL, insisted));
  solvent_replace_with (self->page, picture, &(SolventOrigin){ self->picture_name },
                        on_opened_as_other, g_object_ref (self));
}

static void
notice_new_deal (WaterModel *self, const WaterDocument *picture)
{
  SolventChanges changes = water_state_retry_weigh_picture (self->state, picture);

  solvent_model_announce (SOLVENT_MODEL (self), changes);
  if (changes != SOLVENT_UNCHANGED)
    solvent_toaster_show (GTK_WIDGET (self->page),
                          _ ("The game has dealt again, so Solvent starts clean"));
}

static void
on_compared (gpointer owner, gpointer result, const GError *error)
{
  WaterModel *self = owner;
  g_autoptr (WaterJoin) join = result;
  gboolean insisted = water_state_arrival_is_insisted (self->state);
  SolventAdmitFunc admit = self->admit;

  self->admit = NULL;
  self->before_picture = solvent_undo_get_version (solvent_page_get_undo (self->page));
  if (admit != NULL && (self->admit_owner == NULL || !admit (join != NULL, self->admit_owner)))
    solvent_model_announce (owner, water_state_arrival_begin (self->state, NULL, FALSE));
  else if (join != NULL)
    solvent_model_announce (owner,
                            water_state_arrival_take_join (self->state, g_steal_pointer (&join)));
  else
    {
      WaterDocument *picture = water_state_arrival_dup_picture (self->state);

      notice_new_deal (self, picture);
      if (insisted)
        solvent_toaster_show (GTK_WIDGET (self->page),
                              _ ("Its colours do not fit the earlier level"));
      open_as_other (self, picture, insisted);
    }
}

static void
follow_arrival (WaterModel *self)
{
  WaterComparison *comparison = water_state_arrival_dup_comparison (self->state);

  if (comparison != NULL)
    solvent_job_start (get_job (self, WATER_MODEL_JOB_COMPARE), comparison);
  else
    solvent_job_abandon (get_job (self, WATER_MODEL_JOB_COMPARE));
}

gboolean
water_model_offer_picture (WaterModel *self,
                           const WaterDocument *picture,
                           const char *name,
                           SolventAdmitFunc admit,
                           GObject *owner)
{
  g_autoptr (GBytes) bytes =
      g_resources_lookup_data (SOLVENT_PAGE_GET_CLASS (self->page)->examples[0].resource, 0, NULL);
  g_autoptr (WaterDocument) example = solvent_document_read_as (bytes, &water_kind, NULL, NULL);
  gboolean taken = water_state_arrival_may_be_later (self->state, picture, &example->level);

  g_free (self->picture_name);
  self->picture_name = g_strdup (name);
  self->admit = admit;
  g_set_weak_pointer (&self->admit_owner, owner);
  solvent_model_announce (
      SOLVENT_MODEL (self),
      water_state_arrival_begin (self->state, taken ? water_document_copy (picture) : NULL, FALSE));
  return taken;
}

void
water_model_answer_other (WaterModel *self)
{
  open_as_other (self, water_state_arrival_dup_picture (self->state), TRUE);
}

void
water_model_overrule (WaterModel *self)
{
  gboolean was_later = water_state_get_scene (self->state)->player->has_jumped;
  WaterDocument *picture = water_state_arrival_dup_picture (self->state);

  solvent_page_return_to (self->page, self->before_picture);
  if (was_later)
    open_as_other (self, picture, TRUE);
  else
    solvent_model_announce (SOLVENT_MODEL (self),
                            water_state_arrival_begin (self->state, picture, TRUE));
}

/* Only one of them changes at a time, so the other is not read back stale. */
static void
remember_habits (GSettings *settings, WaterHabits habits)
{
  if (habits.n_undos != g_settings_get_uint (settings, "water-undos"))
    g_settings_set_uint (settings, "water-undos", habits.n_undos);
  if (habits.deals_again != g_settings_get_boolean (settings, "water-deals-again"))
    g_settings_set_boolean (settings, "water-deals-again", habits.deals_again);
}

static void
record_win (const WaterScene *scene)
{
  GSettings *settings = solvent_settings_get ();
  g_autoptr (GVariant) before = g_settings_get_value (settings, "water-best-results");
  GVariant *after = water_best_results_add (before, scene);

  if (after != NULL)
    g_settings_set_value (settings, "water-best-results", after);
  if (scene->document->deal.number == g_settings_get_uint (settings, "water-next-level"))
    g_settings_set_uint (settings, "water-next-level", scene->document->deal.number + 1);
}

static void
follow (SolventModel *model, SolventChanges changes)
{
  const WaterScene *scene = water_state_get_scene (WATER_MODEL (model)->state);

  if (scene->won)
    record_win (scene);
  if (changes & WATER_CHANGED_HABITS)
    remember_habits (solvent_settings_get (), scene->advice->habits);
  if (changes & WATER_CHANGED_READING)
    solvent_job_start (
        get_job (model, WATER_MODEL_JOB_READ),
        water_reread_request_new (&scene->correction->reread, scene->document->picture.pixels));
  if (changes & WATER_CHANGED_ARRIVAL)
    follow_arrival (WATER_MODEL (model));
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
  solvent_job_start (get_job (self, WATER_MODEL_JOB_DEAL), g_memdup2 (recipe, sizeof *recipe));
}

void
water_model_deal_numbered (WaterModel *self, guint number)
{
  WaterRecipe recipe = water_deal_get_numbered (number);

  water_model_deal (self, &recipe);
}

void
water_model_deal_next (WaterModel *self)
{
  const WaterScene *scene = water_state_get_scene (self->state);
  guint number = scene->document->deal.number;

  water_model_deal_numbered (
      self, scene->won && number > 0
                ? number + 1
                : g_settings_get_uint (solvent_settings_get (), "water-next-level"));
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
  WaterHabits habits = { g_settings_get_uint (settings, "water-undos"),
                         g_settings_get_boolean (settings, "water-deals-again") };

  solvent_model_announce (SOLVENT_MODEL (self), water_state_retry_set_habits (self->state, habits));
  solvent_model_announce (
      SOLVENT_MODEL (self),
      water_state_set_preferences (self->state, g_settings_get_boolean (settings, "water-symbols"),
                                   g_settings_get_boolean (settings, "water-warn-unwinnable")));
}

static void
water_model_finalize (GObject *object)
{
  g_free (WATER_MODEL (object)->picture_name);
  g_clear_weak_pointer (&WATER_MODEL (object)->admit_owner);
  G_OBJECT_CLASS (water_model_parent_class)->finalize (object);
}

static void
water_model_class_init (WaterModelClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = water_model_finalize;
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
  static const SolventWork comparing = { run_comparison, on_compared, NULL,
                                         (GDestroyNotify) water_state_arrival_free_comparison,
                                         (GDestroyNotify) water_later_picture_free_join };
  SolventModel *model = SOLVENT_MODEL (self);

  self->state = water_state_new ();
  solvent_model_set_state (model, &water_state_vtable, self->state);
  self->recipe = (WaterRecipe){ WATER_RULE_WATER, 9, 4, 2, WATER_DIFFICULTY_MEDIUM };
  solvent_model_add_job (model, &searching);
  solvent_model_add_job (model, &searching);
  solvent_model_add_job (model, &dealing);
  solvent_model_add_job (model, &reading);
  solvent_model_add_job (model, &comparing);
  g_signal_connect_object (solvent_settings_get (), "changed", G_CALLBACK (read_preferences), self,
                           G_CONNECT_SWAPPED);
  read_preferences (self);
}
