/* The app's GSettings, and the two keys that must change together. */
#pragma once

#include <gio/gio.h>

/* The app's settings, which last as long as the process. Works uninstalled too. */
GSettings *solvent_settings_get (void);

/* The crucible's run limits. These read and write the two keys as one, so that the minimum is
 * never seen above the maximum. Follow them with the "changed" signal. */
void solvent_settings_get_runs (int *min_run, int *max_run);
void solvent_settings_set_runs (int min_run, int max_run);
