/* The entries of History: work that has been on a page. Each is a folder in @history, named by a
 * UUID, and shares nothing with another. A folder counts as an entry only while it has a
 * work.json; its other files are optional.
 *
 * All of these block. Whatever changes @history must run on one thread. */
#pragma once

#include "core/document/document.h"
#include "core/document/session.h"

#define SOLVENT_HISTORY_WORK "work.json"
/* What the list shows, so that it need not read the work. */
#define SOLVENT_HISTORY_CARD "card.json"
#define SOLVENT_HISTORY_THUMBNAIL "thumbnail.png"
/* The name ends in a checksum, so an interrupted write leaves the old work with its screenshot. */
#define SOLVENT_HISTORY_SCREENSHOT "screenshot-"

/* Writes the entry that @work names. @thumbnail is a PNG file: of the screenshot, where the work
 * has one. @progress may be NULL, and so may the thumbnail of other work. */
gboolean solvent_history_put (const char *history,
                              const SolventSession *work,
                              const char *progress,
                              GBytes *thumbnail,
                              GError **error);
/* Whether there is an entry for @work, with its present screenshot if it has one. */
gboolean solvent_history_holds (const char *history, const SolventSession *work);

/* One file of an entry, or NULL. */
GBytes *solvent_history_read_file (const char *history, const char *entry, const char *name);
/* The same, where it holds a JSON object. */
JsonNode *solvent_history_read_object (const char *history, const char *entry, const char *name);
/* An entry's work, without its screenshot. */
SolventSession *solvent_history_read (const char *history, const char *entry, GError **error);
/* Gives @work, as it was read, the screenshot from its entry, if that is still whole. */
void solvent_history_restore_screenshot (const char *history,
                                         SolventSession *work,
                                         SolventPictureDecoder decode);

gboolean
solvent_history_rename (const char *history, const char *entry, const char *name, GError **error);
/* With no @entry, removes them all. */
gboolean solvent_history_remove (const char *history, const char *entry, GError **error);
