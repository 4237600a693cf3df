#include "ui/shell/input/auto-open.h"

#include "core/document/folder-scan.h"
#include "ui/shell/storage/replace.h"
#include "ui/widgets/dialog.h"

#include <glib/gi18n.h>

struct _SolventAutoOpen
{
  GObject parent_instance;

  SolventOpener *opener;
  SolventPageStack *page_stack;
  SolventNotice *notice;
  SolventInput *newest;   /* or NULL */
  guint document;         /* the serial of the document that was on its page when it came */
  SolventPage *untouched; /* shown since the start, and never changed; or NULL */
};

G_DEFINE_FINAL_TYPE (SolventAutoOpen, solvent_auto_open, G_TYPE_OBJECT)

static SolventPage *
find_page (SolventAutoOpen *self, const SolventInput *input)
{
  return solvent_page_stack_find (self->page_stack, input->document->kind);
}

/* What opening a picture on @page would interrupt, anywhere in the window. */
static SolventActivity
get_activity (SolventAutoOpen *self, SolventPage *page)
{
  SolventPage *shown = solvent_page_stack_get_current (self->page_stack);
  SolventActivity activity;

  if (!solvent_page_stack_is_restored (self->page_stack) || solvent_opener_is_busy (self->opener) ||
      solvent_dialog_is_open (GTK_WIDGET (page)) ||
      solvent_page_get_version (page).document != self->document ||
      (shown != NULL && shown != page && shown != self->untouched))
    return SOLVENT_ACTIVITY_BUSY;
  activity = SOLVENT_PAGE_GET_CLASS (page)->get_activity (page);
  return activity == SOLVENT_ACTIVITY_IDLE && solvent_replace_would_ask (page)
             ? SOLVENT_ACTIVITY_PLAYING
             : activity;
}

static void
offer (SolventAutoOpen *self)
{
  g_autofree char *text =
      g_strdup_printf (_ ("A new screenshot has arrived: “%s”"), self->newest->name);

  solvent_notice_show (self->notice, text);
}

/* A SolventAdmitFunc. Recognising a later view takes time, so ask again what the user is doing. */
static gboolean
admit (gboolean is_later_view, GObject *owner)
{
  SolventAutoOpen *self = SOLVENT_AUTO_OPEN (owner);
  SolventPage *page = find_page (self, self->newest);

  if (!solvent_folder_scan_may_open (get_activity (self, page), is_later_view))
    {
      offer (self);
      return FALSE;
    }
  solvent_notice_hide (self->notice);
  solvent_page_stack_show (self->page_stack, page);
  return TRUE;
}

/* This happens when a capture is saved to the watched folder, or the user opens the file first. */
static gboolean
is_open_already (SolventPage *page, const SolventDocument *document)
{
  gpointer content = solvent_page_snapshot (page);
  gboolean same = solvent_document_has_same_picture (document, content);

  document->kind->free (content);
  return same;
}

void
solvent_auto_open_receive (SolventAutoOpen *self, SolventInput *input)
{
  g_autoptr (SolventInput) taken = input;
  const SolventDocument *document = input->document;
  SolventPage *page = find_page (self, input);
  SolventPageClass *class = SOLVENT_PAGE_GET_CLASS (page);
  gboolean is_restored = solvent_page_stack_is_restored (self->page_stack);

  if (is_restored && is_open_already (page, document))
    return;
  g_clear_pointer (&self->newest, solvent_input_unref);
  self->newest = g_steal_pointer (&taken);
  self->document = solvent_page_get_version (page).document;
  solvent_notice_hide (self->notice);

  if (!is_restored)
    offer (self);
  else if (!class->take_later_view (page, document->content, input->name, admit, G_OBJECT (self)) &&
           admit (FALSE, G_OBJECT (self)))
    solvent_replace_with_new (page, class->kind->copy (document->content), input->name);
}

static void
on_accepted (SolventAutoOpen *self)
{
  solvent_notice_hide (self->notice);
  solvent_opener_open (self->opener, g_steal_pointer (&self->newest));
}

static void
on_touched (SolventAutoOpen *self)
{
  self->untouched = NULL;
}

static void
on_page_stack_changed (SolventAutoOpen *self)
{
  if (solvent_page_stack_get_current (self->page_stack) != self->untouched)
    on_touched (self);
}

/* Another puzzle's page gives way only while it shows the example that it started with. */
static void
on_restored (SolventAutoOpen *self)
{
  SolventPage *page = solvent_page_stack_get_current (self->page_stack);

  if (page == NULL || solvent_page_get_origin (page).entry != NULL)
    return;
  self->untouched = page;
  g_signal_connect_object (page, "changed", G_CALLBACK (on_touched), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->page_stack, "changed", G_CALLBACK (on_page_stack_changed), self,
                           G_CONNECT_SWAPPED);
}

SolventAutoOpen *
solvent_auto_open_new (SolventOpener *opener, SolventPageStack *page_stack)
{
  SolventAutoOpen *self = g_object_new (SOLVENT_TYPE_AUTO_OPEN, NULL);

  self->opener = opener;
  self->page_stack = page_stack;
  self->notice = solvent_opener_add_notice (opener, _ ("Open It"));
  g_signal_connect_object (self->notice, "accepted", G_CALLBACK (on_accepted), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (page_stack, "restored", G_CALLBACK (on_restored), self,
                           G_CONNECT_SWAPPED);
  return self;
}

static void
solvent_auto_open_finalize (GObject *object)
{
  g_clear_pointer (&SOLVENT_AUTO_OPEN (object)->newest, solvent_input_unref);
  G_OBJECT_CLASS (solvent_auto_open_parent_class)->finalize (object);
}

static void
solvent_auto_open_class_init (SolventAutoOpenClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = solvent_auto_open_finalize;
}

static void
solvent_auto_open_init (SolventAutoOpen *self)
{
}
