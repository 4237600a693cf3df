/* The Water Sort page's state, and the jobs that work on it. */
#pragma once

#include "core/water/generate/generator.h"
#include "core/water/page/state.h"
#include "ui/shell/page/page.h"

#define WATER_TYPE_MODEL (water_model_get_type ())
G_DECLARE_FINAL_TYPE (WaterModel, water_model, WATER, MODEL, SolventModel)

typedef enum
{
  WATER_MODEL_JOB_PLAN,
  WATER_MODEL_JOB_REVIEW,
  WATER_MODEL_JOB_DEAL,
  WATER_MODEL_JOB_READ,
  WATER_MODEL_JOB_COMPARE,
} WaterModelJob;

/* @page is to own the model, and is given the levels that it deals or finds in pictures. */
WaterModel *water_model_new (SolventPage *page);

void water_model_deal (WaterModel *self, const WaterRecipe *recipe);
void water_model_deal_numbered (WaterModel *self, guint number);
/* The numbered level after the one that has just been won, or else the first that has not been. */
void water_model_deal_next (WaterModel *self);
/* The last that was dealt, under the present level's rule. */
WaterRecipe water_model_suggest_recipe (WaterModel *self);

/* As take_later_view() in page.h. The answer comes from a job, so all that may be one is taken. */
gboolean water_model_offer_picture (WaterModel *self,
                                    const WaterDocument *picture,
                                    const char *name,
                                    SolventAdmitFunc admit,
                                    GObject *owner);
/* Takes the last picture the other way: for another level, or for a later view. */
void water_model_overrule (WaterModel *self);
/* Answers that the picture being asked about is another level, and opens it. */
void water_model_answer_other (WaterModel *self);
