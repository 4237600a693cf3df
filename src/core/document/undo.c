#include "core/document/undo.h"

#include "core/base/text.h"
#include "core/document/title.h"

/* Shared by all the versions of one document. */
typedef struct
{
  guint serial;
  char *name;
  GFile *file;
  char *checksum;
  char *entry;
  guint saved_edit; /* the edit that was last loaded or saved, or 0 */
} Document;

typedef struct
{
  Document *document;
  guint edit;
  gpointer content;
  gsize bytes;
} Step;

struct _SolventUndo
{
  const SolventKind *kind;
  GQueue steps;
  GList *present;
  gboolean edit_is_open; /* the present step is an edit, and nothing was undone since */
  guint last_serial;
  gsize bytes, max_bytes;
};

SolventUndo *
solvent_undo_new (const SolventKind *kind, gsize max_bytes)
{
  SolventUndo *self = g_new0 (SolventUndo, 1);

  self->kind = kind;
  self->max_bytes = max_bytes;
  return self;
}

static void
document_clear (gpointer data)
{
  Document *document = data;

  g_clear_pointer (&document->name, g_free);
  g_clear_object (&document->file);
  g_clear_pointer (&document->checksum, g_free);
  g_clear_pointer (&document->entry, g_free);
}

static void
document_set (Document *document, const char *name, GFile *file, const char *checksum)
{
  Document before = *document;

  document->name = solvent_text_printable (name);
  document->file = file != NULL ? g_object_ref (file) : NULL;
  document->checksum = g_strdup (checksum);
  before.entry = NULL;
  document_clear (&before);
}

static void
free_step (SolventUndo *self, Step *step)
{
  self->bytes -= step->bytes;
  self->kind->free (step->content);
  g_rc_box_release_full (step->document, document_clear);
  g_free (step);
}

static void
drop_redo_steps (SolventUndo *self)
{
  while (self->steps.tail != self->present)
    free_step (self, g_queue_pop_tail (&self->steps));
}

void
solvent_undo_free (SolventUndo *self)
{
  self->present = NULL;
  drop_redo_steps (self);
  g_free (self);
}

static void
set_content (SolventUndo *self, gpointer content)
{
  Step *step = self->present->data;
  const Step *earlier = self->present->prev != NULL ? self->present->prev->data : NULL;

  g_clear_pointer (&step->content, self->kind->free);
  step->content = content;
  self->bytes -= step->bytes;
  step->bytes = self->kind->weigh (content, earlier != NULL ? earlier->content : NULL);
  self->bytes += step->bytes;

  while (self->bytes > self->max_bytes && self->present->prev != NULL &&
         self->present->prev->prev != NULL)
    free_step (self, g_queue_pop_head (&self->steps));
}

/* Takes a reference to @document. */
static Step *
add_step (SolventUndo *self, Document *document)
{
  Step *step = g_new0 (Step, 1);

  step->document = document;
  drop_redo_steps (self);
  g_queue_push_tail (&self->steps, step);
  self->present = self->steps.tail;
  return step;
}

void
solvent_undo_replace (SolventUndo *self, gpointer content, const SolventOrigin *origin)
{
  Document *document = g_rc_box_new0 (Document);

  document_set (document, origin->name, origin->file, origin->checksum);
  document->entry = g_strdup (origin->entry);
  document->serial = ++self->last_serial;
  document->saved_edit = origin->modified ? 0 : document->serial;
  add_step (self, document)->edit = document->serial;
  self->edit_is_open = FALSE;
  set_content (self, content);
}

void
solvent_undo_record (SolventUndo *self, gpointer content, SolventChanges changes)
{
  Step *step = self->present->data;

  if (changes & SOLVENT_CHANGED_WORK)
    {
      if (!self->edit_is_open || !(changes & SOLVENT_CHANGED_FURTHER))
        step = add_step (self, g_rc_box_acquire (step->document));
      step->edit = ++self->last_serial;
      self->edit_is_open = TRUE;
      if (step->document->entry == NULL)
        step->document->entry = g_uuid_string_random ();
    }
  set_content (self, content);
}

gboolean
solvent_undo_can_go_back (const SolventUndo *self)
{
  return self->present != self->steps.head;
}

gboolean
solvent_undo_can_go_forward (const SolventUndo *self)
{
  return self->present != self->steps.tail;
}

gboolean
solvent_undo_would_leave (const SolventUndo *self, gboolean forward)
{
  const GList *link = forward ? self->present->next : self->present->prev;

  return link != NULL &&
         ((Step *) link->data)->document != ((Step *) self->present->data)->document;
}

static gpointer
go_to (SolventUndo *self, GList *link)
{
  self->present = link;
  self->edit_is_open = FALSE;
  return self->kind->copy (((Step *) link->data)->content);
}

gpointer
solvent_undo_back (SolventUndo *self)
{
  return solvent_undo_can_go_back (self) ? go_to (self, self->present->prev) : NULL;
}

gpointer
solvent_undo_forward (SolventUndo *self)
{
  return solvent_undo_can_go_forward (self) ? go_to (self, self->present->next) : NULL;
}

gpointer
solvent_undo_return_to (SolventUndo *self, SolventVersion version)
{
  for (GList *link = self->present->prev; link != NULL; link = link->prev)
    if (((Step *) link->data)->edit == version.edit)
      return go_to (self, link);
  return NULL;
}

SolventOrigin
solvent_undo_get_origin (const SolventUndo *self)
{
  const Step *step;

  if (self->present == NULL)
    return (SolventOrigin){ NULL };
  step = self->present->data;
  return (SolventOrigin){ step->document->name, step->document->file, step->document->checksum,
                          step->edit != step->document->saved_edit, step->document->entry };
}

SolventVersion
solvent_undo_get_version (const SolventUndo *self)
{
  const Step *step = self->present != NULL ? self->present->data : NULL;

  return step != NULL ? (SolventVersion){ step->document->serial, step->edit }
                      : (SolventVersion){ 0 };
}

char *
solvent_undo_dup_title (const SolventUndo *self)
{
  const Step *step = self->present->data;

  return solvent_title_make (self->kind, step->content, step->document->name);
}

void
solvent_undo_mark_saved (SolventUndo *self,
                         SolventVersion version,
                         GFile *file,
                         const char *checksum)
{
  g_autofree char *name = g_file_get_basename (file);

  for (GList *link = self->steps.head; link != NULL; link = link->next)
    {
      Document *document = ((Step *) link->data)->document;

      if (document->serial == version.document)
        {
          document_set (document, name, file, checksum);
          document->saved_edit = version.edit;
          return;
        }
    }
}

void
solvent_undo_drop_entry (SolventUndo *self, const char *entry)
{
  for (GList *link = self->steps.head; link != NULL; link = link->next)
    {
      Document *document = ((Step *) link->data)->document;

      if (entry == NULL || g_strcmp0 (document->entry, entry) == 0)
        g_clear_pointer (&document->entry, g_free);
    }
}

void
solvent_undo_rename_entry (SolventUndo *self, const char *entry, const char *name)
{
  for (GList *link = self->steps.head; link != NULL; link = link->next)
    {
      Document *document = ((Step *) link->data)->document;

      if (g_strcmp0 (document->entry, entry) == 0)
        document_set (document, name, document->file, document->checksum);
    }
}
