/* A job's progress and a Cancel button, which appear once the job proves slow. */
#pragma once

#include "ui/widgets/job.h"

#include <adwaita.h>

#define SOLVENT_TYPE_JOB_BAR (solvent_job_bar_get_type ())
G_DECLARE_FINAL_TYPE (SolventJobBar, solvent_job_bar, SOLVENT, JOB_BAR, AdwBin)

/* @label is like "Solving…". A bar may watch several jobs, and shows one at a time. */
void solvent_job_bar_watch (SolventJobBar *self, SolventJob *job, const char *label);
