/* The content of the Preferences dialog, bound to the settings. */
#pragma once

#include <adwaita.h>

#define SOLVENT_TYPE_PREFERENCES (solvent_preferences_get_type ())
G_DECLARE_FINAL_TYPE (
    SolventPreferences, solvent_preferences, SOLVENT, PREFERENCES, AdwPreferencesPage)
