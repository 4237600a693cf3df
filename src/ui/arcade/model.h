/* Owns the page's state, its jobs, and the clock that lets its time pass. */
#pragma once

#include "core/arcade/page/state.h"
#include "ui/shell/page/model.h"

#include <gtk/gtk.h>

#define ARCADE_TYPE_MODEL (arcade_model_get_type ())
G_DECLARE_FINAL_TYPE (ArcadeModel, arcade_model, ARCADE, MODEL, SolventModel)

enum
{
  ARCADE_JOB_SOLVE,
  ARCADE_JOB_SEARCH_BACK,
  ARCADE_JOB_QUESTION,
};

/* Time passes with @page's frames, and only while it is shown. */
SolventModel *arcade_model_new (GtkWidget *page);
