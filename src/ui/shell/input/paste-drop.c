#include "ui/shell/input/paste-drop.h"

#include "core/base/limits.h"
#include "core/document/title.h"
#include "picture/decode.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/toaster.h"

#include <glib/gi18n.h>

/* A dropped picture is taken as the bytes of its file. GTK's own way, a GdkTexture, would decode it
 * before its size is checked. */
#define PICTURE_TYPE G_TYPE_MEMORY_INPUT_STREAM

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
  else if (G_VALUE_HOLDS (value, PICTURE_TYPE) && g_value_get_object (value) != NULL)
    solvent_opener_open (
        opener, solvent_input_new ((SolventInput){ .stream = g_value_dup_object (value) }, name));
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
    open_value (opener, value, _ (SOLVENT_TITLE_PASTED));
}

static void
on_picture_pasted (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (SolventOpener) opener = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GInputStream) stream =
      gdk_clipboard_read_finish (GDK_CLIPBOARD (clipboard), result, NULL, &error);

  if (check_paste (opener, error))
    solvent_opener_open (opener,
                         solvent_input_new ((SolventInput){ .stream = g_object_ref (stream) },
                                            _ (SOLVENT_TITLE_PASTED)));
}

/* A file manager offers text beside its files, and a spreadsheet a picture beside its text. A
 * picture is taken as bytes, so that its size is checked before it is decoded. */
void
solvent_paste_drop_paste (SolventOpener *opener)
{
  g_auto (GStrv) pictures = solvent_decode_list_mime_types ();
  GdkClipboard *clipboard = gtk_widget_get_clipboard (GTK_WIDGET (opener));
  GdkContentFormats *formats = gdk_clipboard_get_formats (clipboard);
  const char *best[] = { NULL, NULL };
  GType type = G_TYPE_STRING;

  for (guint i = 0; pictures[i] != NULL && best[0] == NULL; i++)
    if (gdk_content_formats_contain_mime_type (formats, pictures[i]))
      best[0] = pictures[i];

  if (gdk_content_formats_contain_gtype (formats, GDK_TYPE_FILE_LIST))
    type = GDK_TYPE_FILE_LIST;
  else if (!gdk_content_formats_contain_gtype (formats, G_TYPE_STRING))
    {
      if (best[0] != NULL)
        gdk_clipboard_read_async (clipboard, best, G_PRIORITY_DEFAULT, NULL, on_picture_pasted,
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
  return open_value (opener, value, _ (SOLVENT_TITLE_DROPPED));
}

static void
on_picture_received (GObject *stream, GAsyncResult *result, gpointer deserializer)
{
  g_autofree guint8 *buffer = g_object_steal_data (deserializer, "buffer");
  GError *error = NULL;
  gsize size;

  if (!g_input_stream_read_all_finish (G_INPUT_STREAM (stream), result, &size, &error))
    {
      gdk_content_deserializer_return_error (deserializer, error);
      return;
    }
  g_value_take_object (
      gdk_content_deserializer_get_value (deserializer),
      g_memory_input_stream_new_from_data (g_steal_pointer (&buffer), (gssize) size, g_free));
  gdk_content_deserializer_return_success (deserializer);
}

/* One byte past the limit is enough for the opener to refuse it, and to say why. */
static void
receive_picture (GdkContentDeserializer *deserializer)
{
  guint8 *buffer = g_malloc (SOLVENT_MAX_FILE_BYTES + 1);

  g_object_set_data (G_OBJECT (deserializer), "buffer", buffer);
  g_input_stream_read_all_async (gdk_content_deserializer_get_input_stream (deserializer), buffer,
                                 SOLVENT_MAX_FILE_BYTES + 1, G_PRIORITY_DEFAULT,
                                 gdk_content_deserializer_get_cancellable (deserializer),
                                 on_picture_received, deserializer);
}

GtkEventController *
solvent_paste_drop_new_target (SolventOpener *opener)
{
  GType types[] = { GDK_TYPE_FILE_LIST, PICTURE_TYPE, G_TYPE_STRING };
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_COPY);
  g_auto (GStrv) pictures = solvent_decode_list_mime_types ();

  for (guint i = 0; pictures[i] != NULL; i++)
    gdk_content_register_deserializer (pictures[i], PICTURE_TYPE, receive_picture, NULL, NULL);
  gtk_drop_target_set_gtypes (target, types, G_N_ELEMENTS (types));
  g_signal_connect_object (target, "drop", G_CALLBACK (on_drop), opener, G_CONNECT_SWAPPED);
  return GTK_EVENT_CONTROLLER (target);
}
