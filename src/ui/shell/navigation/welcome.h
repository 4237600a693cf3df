/* What the first launch shows: what each page is for, and how to bring a puzzle. */
#pragma once

#include <adwaita.h>

#define SOLVENT_TYPE_WELCOME (solvent_welcome_get_type ())
G_DECLARE_FINAL_TYPE (SolventWelcome, solvent_welcome, SOLVENT, WELCOME, AdwBin)

GtkWidget *solvent_welcome_new (GPtrArray *pages);
