#include "ui/shell/input/input.h"

#include "core/base/file.h"
#include "core/base/text.h"
#include "core/document/history.h"
#include "picture/decode.h"
#include "ui/shell/storage/state-file.h"

SolventInput *
solvent_input_new (SolventInput fields, const char *name)
{
  fields.name = solvent_text_printable (name);
  return g_atomic_rc_box_dup (sizeof fields, &fields);
}

SolventInput *
solvent_input_ref (SolventInput *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
input_clear (gpointer data)
{
  SolventInput *self = data;

  g_clear_object (&self->file);
  g_clear_object (&self->stream);
  g_clear_pointer (&self->bytes, g_bytes_unref);
  g_clear_pointer (&self->document, solvent_document_free);
  g_clear_pointer (&self->shown, solvent_document_free);
  g_free (self->text);
  g_free (self->entry);
  g_free (self->name);
}

void
solvent_input_unref (SolventInput *self)
{
  g_atomic_rc_box_release_full (self, input_clear);
}

void
solvent_input_result_free (SolventInputResult *result)
{
  g_clear_pointer (&result->documents, g_ptr_array_unref);
  g_clear_pointer (&result->session, solvent_session_free);
  g_free (result->checksum);
  g_free (result);
}

static void
set_only_document (SolventInputResult *result, SolventDocument document)
{
  result->documents = g_ptr_array_new_with_free_func ((GDestroyNotify) solvent_document_free);
  g_ptr_array_add (result->documents, g_memdup2 (&document, sizeof document));
}

static void
read_entry (SolventInputResult *result, const char *entry, GError **error)
{
  g_autofree char *history = solvent_state_file_find_history ();
  SolventSession *session = solvent_history_read (history, entry, error);

  if (session == NULL)
    return;
  solvent_history_restore_screenshot (history, session, solvent_decode_picture);
  set_only_document (result,
                     (SolventDocument){ session->kind, g_steal_pointer (&session->content), TRUE });
  result->session = session;
}

static GBytes *
fetch (const SolventInput *self, GCancellable *cancellable, GError **error)
{
  if (self->file != NULL)
    {
      GBytes *bytes = solvent_file_read (self->file, cancellable, error);

      if (self->temporary)
        g_file_delete (self->file, NULL, NULL);
      return bytes;
    }
  if (self->stream != NULL)
    return solvent_file_read_stream (self->stream, cancellable, error);
  return self->text != NULL ? g_bytes_new (self->text, strlen (self->text))
                            : g_bytes_ref (self->bytes);
}

SolventInputResult *
solvent_input_read (const SolventInput *self, SolventBudget *budget, GError **error)
{
  g_autoptr (SolventInputResult) result = g_new0 (SolventInputResult, 1);
  const SolventDocument *document = self->document;
  g_autoptr (GBytes) bytes = NULL;

  if (self->shown != NULL && self->shown->kind->is_about (self->text, self->shown->content, budget))
    return g_steal_pointer (&result);

  if (self->entry != NULL)
    read_entry (result, self->entry, error);
  else if (document != NULL)
    set_only_document (
        result, (SolventDocument){ document->kind, document->kind->copy (document->content) });
  else if ((bytes = fetch (self, solvent_budget_get_cancellable (budget), error)) != NULL)
    result->documents =
        solvent_document_read_to_show (bytes, solvent_decode_picture, budget, error);

  if (result->documents == NULL)
    return NULL;
  if (bytes != NULL && ((SolventDocument *) result->documents->pdata[0])->saved)
    result->checksum = solvent_file_checksum (bytes);
  return g_steal_pointer (&result);
}
