#pragma once

#include <adwaita.h>

#define SOLVENT_TYPE_APPLICATION (solvent_application_get_type ())
G_DECLARE_FINAL_TYPE (SolventApplication, solvent_application, SOLVENT, APPLICATION, AdwApplication)

SolventApplication *solvent_application_new (void);
