#include "ui/shell/storage/print.h"

#include "ui/widgets/dialog.h"

#include <glib/gi18n.h>

typedef struct
{
  const DrawFigure *figure;
  const char *title;
  DrawPaper paper;
} Print;

static void
on_begin (GtkPrintOperation *operation, GtkPrintContext *context, Print *self)
{
  self->paper = (DrawPaper){ gtk_print_context_get_width (context),
                             gtk_print_context_get_height (context), self->title };
  gtk_print_operation_set_n_pages (operation, draw_paper_count_pages (&self->paper, self->figure));
}

static void
on_draw (GtkPrintOperation *operation, GtkPrintContext *context, int number, Print *self)
{
  draw_paper_page (gtk_print_context_get_cairo_context (context), &self->paper, self->figure,
                   number);
}

/* This waits in a main loop of GTK's. With "allow-async", GTK uses freed memory when the portal
 * answers, and says nothing when it fails. */
static void
run (SolventPage *page)
{
  g_autoptr (GtkWindow) window =
      g_object_ref (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (page))));
  g_autoptr (GtkPrintOperation) operation = gtk_print_operation_new ();
  g_autoptr (SolventPrintable) printable = solvent_page_get_printable (page);
  g_autofree DrawFigure *figure = solvent_printable_draw (printable, DRAW_FORMAT_PDF);
  g_autofree char *title = g_strdup (solvent_page_get_origin (page).name);
  g_autoptr (GError) error = NULL;
  Print self = { figure, title };

  g_object_set (operation, "job-name", title, "unit", GTK_UNIT_POINTS, "use-full-page", TRUE,
                "embed-page-setup", TRUE, NULL);
  g_signal_connect (operation, "begin-print", G_CALLBACK (on_begin), &self);
  g_signal_connect (operation, "draw-page", G_CALLBACK (on_draw), &self);
  gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, window, &error);

  if (error != NULL && gtk_widget_get_mapped (GTK_WIDGET (window)))
    solvent_dialog_show_error (GTK_WIDGET (page), _ ("Could Not Print"), error);
}

static gboolean
run_if_shown (gpointer page)
{
  if (gtk_widget_get_mapped (page))
    run (page);
  return G_SOURCE_REMOVE;
}

/* Runs from an idle, not inside the key press: the window may be gone when the dialog returns. */
void
solvent_print (SolventPage *page)
{
  g_idle_add_full (G_PRIORITY_DEFAULT, run_if_shown, g_object_ref (page), g_object_unref);
}
