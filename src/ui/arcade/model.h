/* Owns the page's state, its jobs, and the clock that lets its time pass. */
#pragma once

#include "core/arcade/page/state.h"
#include "ui/shell/page/model.h"

#include <gtk/gtk.h>

#define ARCADE_TYPE_MODEL (arcade_model_get_type ())
G_DECLARE_FINAL_TYPE (ArcadeModel, arcade_model, ARCADE, MODEL, SolventModel)

/* Time passes with @page's frames, and only while it is shown. @page must outlive the model. */
ArcadeModel *arcade_model_new (GtkWidget *page);

/* These last as long as the model. */
const ArcadeState *arcade_model_get_state (ArcadeModel *self);
SolventJob *arcade_model_get_solver (ArcadeModel *self);
SolventJob *arcade_model_get_hunter (ArcadeModel *self);
SolventJob *arcade_model_get_inquirer (ArcadeModel *self);
