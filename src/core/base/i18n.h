#pragma once

/* Adopts the user's locale and finds the translations. Call it first in main(). */
void solvent_i18n_init (void);

/* The path of @name beside the running program, where it exists; otherwise NULL. This is how a
 * program that is run from the build folder finds its data. The caller frees it. */
char *solvent_find_beside_program (const char *name);
