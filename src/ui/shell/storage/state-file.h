/* The file in the user's state folder that autosave writes one page's session to. It also
 * writes that session's entry in History. Opening and writing block. */
#pragma once

#include "core/document/session.h"
#include "ui/shell/page/printable.h"

typedef struct
{
  /* What opening it found. */
  SolventSession *session; /* owned; steal it to keep it */
  char *warning;           /* to show to the user, or NULL */
  const char *refusal;     /* why the file must not be written, or NULL */
  gboolean is_outdated;    /* the session has a new entry in History, which the file lacks */

  char *folder;
  char *history;
  GFile *file;
  int lock; /* a descriptor, or -1 */
} SolventStateFile;

/* The folder of all that Solvent keeps, and that of History in it. The caller frees them. */
char *solvent_state_file_find_folder (void);
char *solvent_state_file_find_history (void);

/* Reads the last session or, where there is none, the example at @resource. A damaged file
 * is renamed. Only the first Solvent to open the file may write it. */
SolventStateFile *
solvent_state_file_open (const SolventKind *kind, const char *resource, const char *example_name);
void solvent_state_file_free (SolventStateFile *self);

/* This also starts the session's entry in History, which is where its screenshot is kept, and then
 * sets @wrote_history. */
gboolean solvent_state_file_write (const SolventStateFile *self,
                                   const SolventSession *session,
                                   gsize *bytes_written,
                                   gboolean *wrote_history,
                                   GError **error);
/* Brings the session's entry up to date. @printable may be NULL. */
gboolean solvent_state_file_update_history (const SolventStateFile *self,
                                            const SolventSession *session,
                                            const SolventPrintable *printable,
                                            GError **error);
