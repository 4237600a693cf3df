#include "ui/shell/export.h"

#include "core/base/file.h"
#include "ui/shell/saver.h"
#include "ui/shell/writer.h"
#include "ui/widgets/dialog.h"

#include <glib/gi18n.h>

typedef struct
{
  SolventDataFunc produce; /* one of these two */
  SolventPictureFunc draw;
  gpointer data;
  GDestroyNotify free_data;
  SolventPage *page;
  GFile *file;
} Export;

static void
export_free (Export *self)
{
  self->free_data (self->data);
  g_clear_object (&self->file);
  g_object_unref (self->page);
  g_free (self);
}

static gboolean
carry_out (gpointer data, GError **error)
{
  const Export *self = data;
  g_autofree char *name = g_file_get_basename (self->file);
  g_autoptr (GBytes) bytes = NULL;
  DrawFormat format;

  if (self->produce != NULL)
    bytes = self->produce (self->data, error);
  else if (draw_export_format_from_name (name, &format, error))
    bytes = self->draw (self->data, format, error);
  return bytes != NULL && solvent_file_write (self->file, bytes, error);
}

static void
on_written (GObject *page, GAsyncResult *result, gpointer data)
{
  Export *self = data;
  g_autoptr (GError) error = NULL;

  solvent_writer_run_finish (result, &error);
  solvent_saver_report (self->page, self->file, error);
  export_free (self);
}

static void
on_file_chosen (GFile *file, gpointer data)
{
  Export *self = data;

  if (g_set_object (&self->file, file))
    solvent_writer_run_async (self->page, carry_out, on_written, self);
  else
    export_free (self);
}

static void
start (SolventPage *page, const char *title, const char *extension, Export fields)
{
  g_autofree char *name = solvent_page_suggest_name (page, extension);

  fields.page = g_object_ref (page);
  solvent_dialog_choose_file (GTK_WIDGET (page), title, name, on_file_chosen,
                              g_memdup2 (&fields, sizeof fields));
}

void
solvent_export_data (SolventPage *page,
                     const char *extension,
                     SolventDataFunc produce,
                     gpointer data,
                     GDestroyNotify free_data)
{
  start (page, _ ("Export"), extension, (Export){ produce, NULL, data, free_data });
}

void
solvent_export_picture (SolventPage *page,
                        SolventPictureFunc draw,
                        gpointer data,
                        GDestroyNotify free_data)
{
  start (page, _ ("Export as PNG or SVG"), ".png", (Export){ NULL, draw, data, free_data });
}
