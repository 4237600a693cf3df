/* A puzzle's page. A subclass brings a model, a table of actions and its widgets. This class keeps
 * the undo steps, and so knows the document's name, its file, and whether it has unsaved work. */
#pragma once

#include "core/base/activity.h"
#include "core/document/undo.h"
#include "phone/reply.h"
#include "ui/shell/page/action-table.h"
#include "ui/shell/page/printable.h"

#include <adwaita.h>

#define SOLVENT_TYPE_PAGE (solvent_page_get_type ())
G_DECLARE_DERIVABLE_TYPE (SolventPage, solvent_page, SOLVENT, PAGE, AdwBin)

typedef struct
{
  const char *title;    /* marked with N_() */
  const char *resource; /* any file that File > Open would take */
} SolventExample;

/* What a page adds to the header bar. Each is a top-level object of its template, with this id.
 * They reach the page's actions, but lie outside it, so SOLVENT_WATCH does not work in the tools.
 */
typedef struct
{
  GtkWidget *tools;        /* a handful of controls, which fit 348 px */
  GMenuModel *new_menu;    /* ways to start a document, at the head of the File menu */
  GMenuModel *export_menu; /* ways to copy or export it, in File > Copy or Export */
  GMenuModel *page_menu;   /* commands that have no button, at the head of the main menu */
} SolventPageFrame;

/* Whether a picture may take the page now that the page knows what it is. */
typedef gboolean (*SolventAdmitFunc) (gboolean is_later_view, GObject *owner);

struct _SolventPageClass
{
  AdwBinClass parent_class;

  const SolventKind *kind;
  const char *title;   /* marked with N_(), as the summary and the rules are */
  const char *summary; /* what the page is for, in one line */
  const char *icon_name;
  const char *rules;              /* a few sentences; a blank line starts a paragraph */
  const char *style;              /* the resource path of a style sheet, or NULL */
  const SolventExample *examples; /* ends in NULLs; the page starts with the first */
  const SolventAction *actions;

  SolventPrintable *(*get_printable) (SolventPage *self);
  /* Is offered @content that was opened, pasted, dropped, captured or found in the watched folder,
   * unless that is a saved file. TRUE takes it as a later view of the open document, which then
   * stays. A page that needs time to tell, or is overruled, keeps a copy and passes that and @name
   * to solvent_replace_with_new(). Where there is an @admit, the page asks that first, and does
   * nothing if it says no or its @owner is gone. NULL for a puzzle that reads no pictures. */
  gboolean (*take_later_view) (SolventPage *self,
                               gconstpointer content,
                               const char *name,
                               SolventAdmitFunc admit,
                               GObject *owner);
  /* With that: what a picture that nobody asked for would disturb. */
  SolventActivity (*get_activity) (SolventPage *self);
  /* With that: what to tell the phone that sent the file @picture, and nothing about any other. */
  SolventReply *(*get_reply) (SolventPage *self, GBytes *picture);
  /* Takes pasted or dropped text that the kind's is_about() found to be about the open document. */
  void (*take_text) (SolventPage *self, const char *text);
};

/* For a subclass's class_init: sets its template, which holds a SolventPageFrame's objects. */
void solvent_page_class_set_template (SolventPageClass *klass, const char *resource);

/* For a subclass's init. Takes @model, which is given a
 * document before the page is first shown. */
void solvent_page_set_model (SolventPage *self, SolventModel *model);
SolventModel *solvent_page_get_model (SolventPage *self);
gpointer solvent_page_get_state (SolventPage *self);
/* The widget that gets the keyboard. Any other in the page can hand that back with "page.focus". */
void solvent_page_set_board (SolventPage *self, GtkWidget *board);
void solvent_page_focus (SolventPage *self);

/* A page emits "changed" when its undo steps do, and so whenever a snapshot would be new. It
 * emits "leaving" just before another document takes the place of the one that it has. */
const SolventUndo *solvent_page_get_undo (SolventPage *self);
SolventOrigin solvent_page_get_origin (SolventPage *self);
SolventVersion solvent_page_get_version (SolventPage *self);
/* The caller frees it, with the kind's function. */
gpointer solvent_page_snapshot (SolventPage *self);
/* The caller frees it. */
SolventPrintable *solvent_page_get_printable (SolventPage *self);
/* The document's name with @extension in place of its own. The caller frees it. */
char *solvent_page_suggest_name (SolventPage *self, const char *extension);

/* For the header bar. */
SolventPageFrame solvent_page_get_frame (SolventPage *self);
void solvent_page_share_actions (SolventPage *self, GtkWidget *widget);

/* For the shell. Takes @content with no question about unsaved work: replace.h asks that. */
void solvent_page_load (SolventPage *self, gpointer content, const SolventOrigin *origin);
void solvent_page_undo (SolventPage *self);
void solvent_page_redo (SolventPage *self);
/* Undoes all that came after @version. */
void solvent_page_return_to (SolventPage *self, SolventVersion version);
void solvent_page_mark_saved (SolventPage *self,
                              SolventVersion version,
                              GFile *file,
                              const char *checksum);
/* History has lost @entry or, with NULL, every entry. */
void solvent_page_drop_entry (SolventPage *self, const char *entry);
void solvent_page_rename_entry (SolventPage *self, const char *entry, const char *name);
/* Whether autosave is working for this page. A full disk or a second Solvent prevents it. */
void solvent_page_set_autosaved (SolventPage *self, gboolean autosaved);
gboolean solvent_page_is_autosaved (SolventPage *self);
