#pragma once

/* Adopts the user's locale and finds the translations. Call it first in main(). */
void solvent_i18n_init (void);
