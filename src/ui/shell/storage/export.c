#include "ui/shell/storage/export.h"

#include "core/base/file.h"
#include "ui/shell/storage/saver.h"
#include "ui/shell/storage/writer.h"
#include "ui/widgets/dialog.h"

#include <glib/gi18n.h>

typedef struct
{
  SolventDataFunc produce; /* NULL where the data is a printable */
  gpointer data;
  GDestroyNotify free_data;
  SolventPage *page;
  GFile *file;
  char *title;
  DrawPaper paper;
} Export;

static void
export_free (Export *self)
{
  self->free_data (self->data);
  g_clear_object (&self->file);
  g_object_unref (self->page);
  g_free (self->title);
  g_free (self);
}

static GBytes *
draw (const Export *self, GError **error)
{
  g_autofree char *name = g_file_get_basename (self->file);
  g_autofree DrawFigure *figure = NULL;
  DrawFormat format;

  if (!draw_export_format_from_name (name, &format, error))
    return NULL;
  figure = solvent_printable_draw (self->data, format);
  return draw_export (figure, format, &self->paper, error);
}

static gboolean
write_file (gpointer data, GError **error)
{
  const Export *self = data;
  g_autoptr (GBytes) bytes =
      self->produce != NULL ? self->produce (self->data, error) : draw (self, error);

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
    solvent_writer_run_async (self->page, write_file, on_written, self);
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
  start (page, _ ("Export"), extension, (Export){ produce, data, free_data });
}

static void
start_drawing (SolventPage *page, const char *title, const char *extension)
{
  g_autoptr (GtkPaperSize) size = gtk_paper_size_new (NULL); /* the locale's */
  Export fields = {
    .data = solvent_page_get_printable (page),
    .free_data = (GDestroyNotify) solvent_printable_free,
    .title = g_strdup (solvent_page_get_origin (page).name),
  };

  fields.paper = (DrawPaper){ gtk_paper_size_get_width (size, GTK_UNIT_POINTS),
                              gtk_paper_size_get_height (size, GTK_UNIT_POINTS), fields.title };
  start (page, title, extension, fields);
}

void
solvent_export_picture (SolventPage *page)
{
  start_drawing (page, _ ("Export as PNG or SVG"), ".png");
}

void
solvent_export_pdf (SolventPage *page)
{
  start_drawing (page, _ ("Export as PDF"), ".pdf");
}
