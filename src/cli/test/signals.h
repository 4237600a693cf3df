/* Holds back the signals that would end or stop Solvent, so that it can see to its children and its
 * scratch folder first. One that was ignored stays so. */
#pragma once

#include <glib.h>

/* From now on, these signals only wake the default main context. */
void cli_signals_hold (void);
/* Lets them through again. Where one has asked Solvent to end, this ends it by that signal. */
void cli_signals_release (void);

/* Fails once a signal has asked Solvent to end. */
gboolean cli_signals_check (GError **error);
/* Whether Ctrl+Z is waiting to be obeyed. */
gboolean cli_signals_wants_stop (void);
/* Obeys it, and returns when Solvent is continued. */
void cli_signals_stop (void);
