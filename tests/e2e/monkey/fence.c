/* Loaded into the app by the monkey, so that no stray key or click can quit it, follow a link or
 * reach the machine's files. SIGUSR1 is the monkey's way to quit on purpose.
 */

#include <glib-unix.h>
#include <gtk/gtk.h>

static gboolean may_quit;

static gboolean
refuse_link (void)
{
  return TRUE;
}

static gboolean
refuse_to_close (void)
{
  return !may_quit;
}

static gboolean
on_realize (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GObject *widget = g_value_get_object (&values[0]);

  if (g_str_equal (G_OBJECT_TYPE_NAME (widget), "GtkFileChooserWidget"))
    g_error ("GTK opened its own file chooser instead of asking the monkey's");
  if (g_str_equal (G_OBJECT_TYPE_NAME (widget), "GtkPrintUnixDialog"))
    g_error ("GTK opened its own print dialog instead of asking the monkey's");
  if (g_signal_lookup ("activate-link", G_OBJECT_TYPE (widget)) != 0)
    g_signal_connect (widget, "activate-link", G_CALLBACK (refuse_link), NULL);
  if (GTK_IS_APPLICATION_WINDOW (widget))
    g_signal_connect (widget, "close-request", G_CALLBACK (refuse_to_close), NULL);
  return TRUE;
}

static gboolean
quit (gpointer data)
{
  may_quit = TRUE;
  g_action_group_activate_action (G_ACTION_GROUP (g_application_get_default ()), "quit", NULL);
  return G_SOURCE_CONTINUE;
}

static GLogWriterOutput
write_log (GLogLevelFlags level, const GLogField *fields, gsize n_fields, gpointer data)
{
  for (gsize i = 0; i < n_fields && (level & G_LOG_LEVEL_WARNING); i++)
    {
      const char *text = g_str_equal (fields[i].key, "MESSAGE") ? fields[i].value : "";
      gpointer widget = NULL;

      /* GTK miscounts what is pressed when any popover, its own context menus included, opens under
       * a held button. The count only decides which widgets are styled :active. */
      if (g_str_has_prefix (text, "Broken accounting of active state"))
        return G_LOG_WRITER_HANDLED;

      /* This names a widget only as "GtkGizmo 0x6140", which does not say whose it is. */
      if (sscanf (text, "Trying to snapshot %*s %p", &widget) == 1)
        for (; widget != NULL; widget = gtk_widget_get_parent (widget))
          g_printerr ("in %s (%s)\n", G_OBJECT_TYPE_NAME (widget),
                      gtk_widget_get_css_name (widget));
    }
  return g_log_writer_default (level, fields, n_fields, data);
}

__attribute__ ((constructor)) static void
start_fence (void)
{
  g_type_class_ref (GTK_TYPE_WIDGET);
  g_signal_add_emission_hook (g_signal_lookup ("realize", GTK_TYPE_WIDGET), 0, on_realize, NULL,
                              NULL);
  g_log_set_writer_func (write_log, NULL, NULL);
  g_unix_signal_add (SIGUSR1, quit, NULL);
}
