#include "ui/shell/transfer.h"

#include "ui/widgets/dialog.h"
#include "ui/widgets/toaster.h"

#include <glib/gi18n.h>

static gboolean
open_value (SolventOpener *opener, const GValue *value, const char *name)
{
  if (G_VALUE_HOLDS (value, GDK_TYPE_FILE_LIST))
    {
      g_autoptr (GPtrArray) files = g_ptr_array_new ();

      for (GSList *link = g_value_get_boxed (value); link != NULL; link = link->next)
        g_ptr_array_add (files, link->data);
      solvent_opener_open_files (opener, (GFile *const *) files->pdata, files->len);
    }
  else if (G_VALUE_HOLDS (value, GDK_TYPE_TEXTURE) && g_value_get_object (value) != NULL)
    solvent_opener_open (
        opener, solvent_input_new ((SolventInput){ .texture = g_value_dup_object (value) }, name));
  else if (G_VALUE_HOLDS_STRING (value) && g_value_get_string (value) != NULL)
    solvent_opener_open_text (opener, g_value_get_string (value), name);
  else
    return FALSE;
  return TRUE;
}

/* FALSE where there is nothing to go on with: the read failed, or the window is gone. */
static gboolean
check_paste (SolventOpener *opener, const GError *error)
{
  if (error != NULL)
    solvent_dialog_show_error (GTK_WIDGET (opener), _ ("Could Not Paste"), error);
  return error == NULL && gtk_widget_get_root (GTK_WIDGET (opener)) != NULL;
}

static void
on_value_pasted (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (SolventOpener) opener = data;
  g_autoptr (GError) error = NULL;
  const GValue *value = gdk_clipboard_read_value_finish (GDK_CLIPBOARD (clipboard), result, &error);

  if (check_paste (opener, error))
    open_value (opener, value, _ ("Pasted input"));
}

static void
on_picture_pasted (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (SolventOpener) opener = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GInputStream) stream =
      gdk_clipboard_read_finish (GDK_CLIPBOARD (clipboard), result, NULL, &error);

  if (check_paste (opener, error))
    solvent_opener_open (
        opener,
        solvent_input_new ((SolventInput){ .stream = g_object_ref (stream) }, _ ("Pasted input")));
}

/* A file manager offers text beside its files, and a spreadsheet a picture beside its text. A
 * picture is taken as bytes, so that its size is checked before it is decoded. */
void
solvent_transfer_paste (SolventOpener *opener)
{
  const char *pictures[] = { "image/png", "image/jpeg", "image/webp", "image/heif", NULL };
  GdkClipboard *clipboard = gtk_widget_get_clipboard (GTK_WIDGET (opener));
  GdkContentFormats *formats = gdk_clipboard_get_formats (clipboard);
  gboolean has_picture = FALSE;
  GType type = G_TYPE_STRING;

  for (const char **picture = pictures; *picture != NULL; picture++)
    has_picture |= gdk_content_formats_contain_mime_type (formats, *picture);

  if (gdk_content_formats_contain_gtype (formats, GDK_TYPE_FILE_LIST))
    type = GDK_TYPE_FILE_LIST;
  else if (!gdk_content_formats_contain_gtype (formats, G_TYPE_STRING))
    {
      if (has_picture)
        gdk_clipboard_read_async (clipboard, pictures, G_PRIORITY_DEFAULT, NULL, on_picture_pasted,
                                  g_object_ref (opener));
      else
        solvent_toaster_show (GTK_WIDGET (opener),
                              _ ("The clipboard holds no text, file or picture"));
      return;
    }
  gdk_clipboard_read_value_async (clipboard, type, G_PRIORITY_DEFAULT, NULL, on_value_pasted,
                                  g_object_ref (opener));
}

static gboolean
on_drop (SolventOpener *opener, const GValue *value)
{
  return open_value (opener, value, _ ("Dropped input"));
}

GtkEventController *
solvent_transfer_drop_target_new (SolventOpener *opener)
{
  GType types[] = { GDK_TYPE_FILE_LIST, GDK_TYPE_TEXTURE, G_TYPE_STRING };
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_COPY);

  gtk_drop_target_set_gtypes (target, types, G_N_ELEMENTS (types));
  g_signal_connect_object (target, "drop", G_CALLBACK (on_drop), opener, G_CONNECT_SWAPPED);
  return GTK_EVENT_CONTROLLER (target);
}
