#include "ui/shell/print.h"

#include "ui/widgets/dialog.h"
#include "ui/widgets/portal-watch.h"

#include <glib/gi18n.h>

typedef struct
{
  SolventPage *page;
  SolventPortrait *portrait;
  DrawPicture *picture;
  char *title;
  DrawPaper paper;
  SolventPortalWatch *watch;
} Print;

static void
print_free (gpointer data)
{
  g_autofree Print *self = data;

  solvent_portal_watch_free (self->watch);
  g_free (self->picture);
  solvent_portrait_free (self->portrait);
  g_free (self->title);
  g_object_unref (self->page);
}

static void
on_begin (GtkPrintOperation *operation, GtkPrintContext *context, Print *self)
{
  self->paper = (DrawPaper){ gtk_print_context_get_width (context),
                             gtk_print_context_get_height (context), self->title };
  gtk_print_operation_set_n_pages (operation, draw_paper_count_pages (&self->paper, self->picture));
}

static void
on_draw (GtkPrintOperation *operation, GtkPrintContext *context, int number, Print *self)
{
  draw_paper_page (gtk_print_context_get_cairo_context (context), &self->paper, self->picture,
                   number);
}

static void
report (const GError *error, gpointer page)
{
  solvent_dialog_show_error (page, _ ("Could Not Print"), error);
}

static void
on_done (GtkPrintOperation *operation, GtkPrintOperationResult result, Print *self)
{
  g_autoptr (GError) error = NULL;

  if (result != GTK_PRINT_OPERATION_RESULT_ERROR)
    return;
  gtk_print_operation_get_error (operation, &error);
  report (error, self->page);
}

void
solvent_print (SolventPage *page)
{
  g_autoptr (GtkPrintOperation) operation = gtk_print_operation_new ();
  Print *self = g_new0 (Print, 1);

  self->page = g_object_ref (page);
  self->portrait = solvent_page_portray (page);
  self->picture = solvent_portrait_draw (self->portrait, DRAW_FORMAT_PDF);
  self->title = g_strdup (solvent_page_get_origin (page).name);
  self->watch = solvent_portal_watch_new ("org.freedesktop.portal.Print", report, page);
  g_object_set_data_full (G_OBJECT (operation), "print", self, print_free);

  g_object_set (operation, "job-name", self->title, "unit", GTK_UNIT_POINTS, "use-full-page", TRUE,
                "embed-page-setup", TRUE, "allow-async", TRUE, NULL);
  g_signal_connect (operation, "begin-print", G_CALLBACK (on_begin), self);
  g_signal_connect (operation, "draw-page", G_CALLBACK (on_draw), self);
  g_signal_connect (operation, "done", G_CALLBACK (on_done), self);
  gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG,
                           GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (page))), NULL);
}
