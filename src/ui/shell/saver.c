#include "ui/shell/saver.h"

#include "core/base/text.h"
#include "core/document/document.h"
#include "ui/shell/recent.h"
#include "ui/shell/writer.h"
#include "ui/widgets/compat.h"

#include <glib/gi18n.h>

/* One file on its way out. With neither produce function, it is a save of the page's work. */
typedef struct
{
  SolventPage *page;
  GFile *file;
  SolventProduceFunc produce;
  SolventPictureFunc produce_picture;
  gpointer data;
  GDestroyNotify free_data;
  const SolventKind *kind;
  guint edits, loads;
  SolventSavedFunc callback;
  gpointer user_data;
} Delivery;

static Delivery *
delivery_new (SolventPage *page, Delivery fields)
{
  fields.page = g_object_ref (page);
  return g_memdup2 (&fields, sizeof fields);
}

static void
delivery_end (Delivery *self, gboolean done)
{
  if (self->callback != NULL)
    self->callback (done, self->user_data);
  if (self->data != NULL)
    self->free_data (self->data);
  g_clear_object (&self->file);
  g_object_unref (self->page);
  g_free (self);
}

static GBytes *
produce_delivery (gconstpointer data, GError **error)
{
  const Delivery *self = data;
  g_autofree char *name = g_file_get_basename (self->file);
  DrawFormat format;

  if (self->kind != NULL)
    return solvent_document_write (self->kind, self->data);
  if (self->produce != NULL)
    return self->produce (self->data, error);
  if (!draw_format_from_name (name, &format, error))
    return NULL;
  return self->produce_picture (self->data, format, error);
}

static void
on_written (GObject *page, GAsyncResult *result, gpointer data)
{
  Delivery *self = data;
  g_autofree char *base = g_file_get_basename (self->file);
  g_autofree char *name = solvent_text_printable (base);
  g_autofree char *message = NULL;
  g_autoptr (GError) error = NULL;

  if (!solvent_write_finish (result, &error))
    {
      message = g_strdup_printf (_ ("Could Not Save “%s”"), name);
      solvent_show_error (GTK_WIDGET (page), message, error);
      delivery_end (self, FALSE);
      return;
    }

  if (self->kind != NULL)
    {
      /* Something else may have been opened meanwhile, and this is not its file. */
      if (self->loads == solvent_page_get_status (self->page)->loads)
        solvent_page_mark_saved (self->page, self->file, self->edits);
      solvent_recent_add (self->file);
    }
  message = g_strdup_printf (_ ("Saved “%s”"), name);
  solvent_toast (GTK_WIDGET (page), message);
  delivery_end (self, TRUE);
}

static void
deliver_to (GFile *file, gpointer data)
{
  Delivery *self = data;
  SolventPageClass *class = SOLVENT_PAGE_GET_CLASS (self->page);

  if (file == NULL)
    {
      delivery_end (self, FALSE);
      return;
    }

  self->file = g_object_ref (file);
  if (self->produce == NULL && self->produce_picture == NULL)
    {
      self->kind = class->kind;
      self->data = class->snapshot (self->page);
      self->free_data = class->kind->free;
      self->edits = solvent_page_get_status (self->page)->edits;
      self->loads = solvent_page_get_status (self->page)->loads;
    }
  solvent_write_async (self->page, file, produce_delivery, on_written, self);
}

static void
ask_and_deliver (Delivery *self, const char *title, const char *extension)
{
  g_autofree char *name = solvent_page_suggest_name (self->page, extension);

  solvent_choose_file (GTK_WIDGET (self->page), title, name, deliver_to, self);
}

void
solvent_save (SolventPage *page, gboolean ask, SolventSavedFunc callback, gpointer user_data)
{
  Delivery *self = delivery_new (page, (Delivery){ .callback = callback, .user_data = user_data });
  GFile *file = solvent_page_get_status (page)->file;

  if (ask || file == NULL)
    ask_and_deliver (self, _ ("Save As"), SOLVENT_EXTENSION);
  else
    deliver_to (file, self);
}

void
solvent_page_export (SolventPage *self,
                     const char *extension,
                     SolventProduceFunc produce,
                     gpointer data,
                     GDestroyNotify free_data)
{
  Delivery fields = { .produce = produce, .data = data, .free_data = free_data };

  ask_and_deliver (delivery_new (self, fields), _ ("Export"), extension);
}

void
solvent_page_export_picture (SolventPage *self,
                             SolventPictureFunc produce,
                             gpointer data,
                             GDestroyNotify free_data)
{
  Delivery fields = { .produce_picture = produce, .data = data, .free_data = free_data };

  ask_and_deliver (delivery_new (self, fields), _ ("Export as PNG or SVG"), ".png");
}

static void
on_edits_answered (const char *response, gpointer data)
{
  Delivery *self = data;

  if (g_str_equal (response, "save"))
    {
      solvent_save (self->page, FALSE, self->callback, self->user_data);
      self->callback = NULL;
    }
  delivery_end (self, g_str_equal (response, "discard"));
}

void
solvent_settle_edits (SolventPage *page, SolventSavedFunc callback, gpointer user_data)
{
  const SolventPageStatus *status = solvent_page_get_status (page);
  const SolventResponse responses[] = {
    { "cancel", _ ("_Cancel"), ADW_RESPONSE_DEFAULT },
    { "discard", _ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE },
    { "save", _ ("_Save"), ADW_RESPONSE_SUGGESTED },
    { NULL },
  };
  g_autofree char *body = NULL;

  if (!status->modified)
    {
      callback (TRUE, user_data);
      return;
    }

  body = g_strdup_printf (_ ("“%s” has changes that will be lost unless you save them."),
                          status->name);
  solvent_ask (GTK_WIDGET (page), _ ("Save Changes?"), body, responses, on_edits_answered,
               delivery_new (page, (Delivery){ .callback = callback, .user_data = user_data }));
}
