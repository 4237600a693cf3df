/* Sets up the locale and the translations, for the app and the command line. */
#pragma once

/* Call it first in main(). */
void solvent_i18n_init (void);
