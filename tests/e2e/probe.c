/* Loaded into the app by the tests, to tell them when it has caught up with its input.
 *
 * For each byte that arrives on the socket SOLVENT_PROBE, it answers with one line of JSON. The
 * answer comes only after every event that the X server sent before the question is handled.
 * The byte "f" also asks for a frame, "t" for what there is to click on, and "a" for an audit.
 */

#define _GNU_SOURCE

#include "audit.h"
#include "targets.h"

#include <gdk/x11/gdkx.h>
#include <glib-unix.h>
#include <gtk/gtk.h>
#include <json-glib/json-glib.h>
#include <link.h>
#include <unistd.h>

/* Where each frame takes longer than the gap between two, an idle callback never runs. */
#define LONGEST_WAIT_FOR_IDLE_MS 100

static int channel;
static char question;
static guint idle_source;
static guint timeout_source;

static void
add_flag (JsonBuilder *builder, const char *name, gboolean value)
{
  json_builder_add_boolean_value (json_builder_set_member_name (builder, name), value);
}

static void
add_number (JsonBuilder *builder, const char *name, gint64 value)
{
  json_builder_add_int_value (json_builder_set_member_name (builder, name), value);
}

static void
add_text (JsonBuilder *builder, const char *name, const char *value)
{
  json_builder_add_string_value (json_builder_set_member_name (builder, name), value);
}

/* The server's word, since GTK 4.8 can miss the focus arriving while something is grabbed. */
static gboolean
has_keyboard (GtkWindow *window)
{
  GdkDisplay *display = gtk_widget_get_display (GTK_WIDGET (window));
  Window focus;
  int revert_to;

  G_GNUC_BEGIN_IGNORE_DEPRECATIONS /* all of GDK's X11 functions are, from 4.18 */
  XGetInputFocus (gdk_x11_display_get_xdisplay (display), &focus, &revert_to);
  return gdk_x11_surface_lookup_for_display (display, focus) ==
         gtk_native_get_surface (GTK_NATIVE (window));
  G_GNUC_END_IGNORE_DEPRECATIONS
}

static void
describe_window (JsonBuilder *builder, GtkWindow *window)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (window));
  GtkWidget *button = gtk_window_get_default_widget (window);
  GtkWidget *focus = gtk_window_get_focus (window);

  json_builder_begin_object (builder);
  add_number (builder, "id", (gint64) GPOINTER_TO_SIZE (window));
  add_number (builder, "parent", (gint64) GPOINTER_TO_SIZE (gtk_window_get_transient_for (window)));
  add_number (builder, "frames", gdk_frame_clock_get_frame_counter (clock));
  add_flag (builder, "active", has_keyboard (window));
  add_text (builder, "title", gtk_window_get_title (window));
  add_flag (builder, "has_popover", targets_find_popover (GTK_WIDGET (window)) != NULL);
  add_flag (builder, "takes_enter", button != NULL && gtk_widget_is_sensitive (button));
  add_text (builder, "typed",
            GTK_IS_EDITABLE (focus) ? gtk_editable_get_text (GTK_EDITABLE (focus)) : NULL);
  if (question == 't')
    targets_describe (json_builder_set_member_name (builder, "targets"), window);
  if (question == 'a')
    audit_describe (json_builder_set_member_name (builder, "audit"), window);
  json_builder_end_object (builder);

  /* So that the count goes up even when nothing needs drawing. */
  if (question == 'f')
    gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
}

static gboolean
answer (gpointer data)
{
  g_autoptr (JsonBuilder) builder = json_builder_new ();
  g_autoptr (GList) windows = gtk_window_list_toplevels ();
  g_autoptr (JsonNode) root = NULL;
  g_autofree char *json = NULL;
  GdkClipboard *clipboard = gdk_display_get_clipboard (gdk_display_get_default ());
  gsize n_types = 0;

  g_clear_handle_id (&idle_source, g_source_remove);
  g_clear_handle_id (&timeout_source, g_source_remove);

  json_builder_begin_object (builder);
  gdk_content_formats_get_mime_types (gdk_clipboard_get_formats (clipboard), &n_types);
  add_flag (builder, "can_paste", n_types > 0);
  json_builder_begin_array (json_builder_set_member_name (builder, "windows"));
  for (GList *link = windows; link != NULL; link = link->next)
    if (gtk_widget_get_mapped (link->data))
      describe_window (builder, link->data);
  json_builder_end_array (builder);
  json_builder_end_object (builder);

  root = json_builder_get_root (builder);
  json = json_to_string (root, FALSE);
  dprintf (channel, "%s\n", json);
  return G_SOURCE_REMOVE;
}

static gboolean
on_question (int fd, GIOCondition condition, gpointer data)
{
  if (gdk_display_get_default () == NULL)
    return G_SOURCE_CONTINUE;
  if (read (fd, &question, 1) != 1)
    return G_SOURCE_REMOVE;

  /* This queues the events, and they outrank both of these sources. */
  gdk_display_sync (gdk_display_get_default ());
  idle_source = g_idle_add_full (G_PRIORITY_LOW, answer, NULL, NULL);
  timeout_source =
      g_timeout_add_full (GDK_PRIORITY_REDRAW, LONGEST_WAIT_FOR_IDLE_MS, answer, NULL, NULL);
  return G_SOURCE_CONTINUE;
}

/* GLib abandons its first table of quarks when that is full, and has no symbol by which to suppress
 * the leak. A copy of its variables keeps what they pointed to at the start within reach. */
static gpointer volatile first_variables;

static int
copy_variables (struct dl_phdr_info *library, size_t size, void *data)
{
  for (int i = 0; strstr (library->dlpi_name, "libglib-2.0") != NULL && i < library->dlpi_phnum;
       i++)
    {
      const ElfW (Phdr) *segment = &library->dlpi_phdr[i];

      if (segment->p_type == PT_LOAD && (segment->p_flags & PF_W) != 0)
        first_variables =
            g_memdup2 ((gconstpointer) (library->dlpi_addr + segment->p_vaddr), segment->p_memsz);
    }
  return 0;
}

__attribute__ ((constructor)) static void
start_probe (void)
{
  const char *given = g_getenv ("SOLVENT_PROBE");

  dl_iterate_phdr (copy_variables, NULL);
  g_unsetenv ("LD_PRELOAD"); /* The app's own children, such as picture loaders, go without. */
  if (given == NULL)
    return;
  channel = (int) g_ascii_strtoll (given, NULL, 10);
  g_unix_fd_add (channel, G_IO_IN, on_question, NULL);
}
