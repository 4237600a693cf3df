/* The file in the user's state folder that holds one page's work, and the page's way into History.
 * Opening and writing block. */
#pragma once

#include "core/document/session.h"
#include "ui/shell/page/printable.h"

typedef struct _SolventStateFile SolventStateFile;

/* The folder of all that Solvent keeps, and that of History in it. The caller frees them. */
char *solvent_state_file_find_folder (void);
char *solvent_state_file_find_history (void);

/* Reads the work that was kept or, where there is none, the example at @resource. A damaged file
 * is set aside. Only the first Solvent to open the file may write it. */
SolventStateFile *
solvent_state_file_open (const SolventKind *kind, const char *resource, const char *example_name);
void solvent_state_file_free (SolventStateFile *self);

/* What was read, once. The caller frees it. */
SolventSession *solvent_state_file_take_work (SolventStateFile *self);
/* What the user should hear of the opening, or NULL. */
const char *solvent_state_file_get_news (const SolventStateFile *self);
/* Whether the work has been given an entry in History that the file does not name yet. */
gboolean solvent_state_file_is_outdated (const SolventStateFile *self);
gboolean solvent_state_file_is_writable (const SolventStateFile *self);

/* This also starts the work's entry in History, which is where its screenshot is kept, and then
 * sets @entered. */
gboolean solvent_state_file_write (const SolventStateFile *self,
                                   const SolventSession *work,
                                   gsize *bytes_written,
                                   gboolean *entered,
                                   GError **error);
/* Brings the work's entry up to date. @printable may be NULL. */
gboolean solvent_state_file_enter (const SolventStateFile *self,
                                   const SolventSession *work,
                                   const SolventPrintable *printable,
                                   GError **error);
