#include "ui/shell/window.h"

#include "ui/arcade/page.h"
#include "ui/crucible/page.h"
#include "ui/shell/action-table.h"
#include "ui/shell/help.h"
#include "ui/shell/keeper.h"
#include "ui/shell/opener.h"
#include "ui/shell/preferences.h"
#include "ui/shell/recent.h"
#include "ui/shell/saver.h"
#include "ui/shell/transfer.h"
#include "ui/water/page.h"
#include "ui/widgets/answer.h"
#include "ui/widgets/compat.h"
#include "ui/widgets/fold.h"
#include "ui/widgets/job-bar.h"
#include "ui/widgets/settings.h"
#include "ui/widgets/split.h"
#include "ui/widgets/stepper.h"

#include <glib/gi18n.h>

static GType (*const page_types[]) (void) = {
  solvent_crucible_page_get_type,
  solvent_arcade_page_get_type,
  solvent_water_page_get_type,
};

struct _SolventWindow
{
  AdwApplicationWindow parent_instance;

  AdwToastOverlay *toasts;
  AdwViewStack *stack;
  AdwWindowTitle *title;
  GtkListBox *sidebar;
  SolventOpener *opener;
  GMenu *recent_menu;
  GMenu *examples_menu;

  GPtrArray *pages;    /* in the sidebar's order; the stack owns them */
  GPtrArray *sessions; /* one for each page */
  guint n_restoring;
  guint n_settled; /* pages that need not hold up closing */
  AdwToast *toast; /* weak */
};

G_DEFINE_FINAL_TYPE (SolventWindow, solvent_window, ADW_TYPE_APPLICATION_WINDOW)

static SolventPage *
current_page (gpointer self)
{
  return SOLVENT_PAGE (adw_view_stack_get_visible_child (SOLVENT_WINDOW (self)->stack));
}

static void
show_status (SolventWindow *self)
{
  SolventPage *page = self->pages != NULL ? current_page (self) : NULL;
  const SolventPageStatus *status;
  const char *puzzle;
  g_autofree char *name = NULL;
  g_autofree char *title = NULL;
  guint index = 0;

  if (page == NULL)
    return;
  status = solvent_page_get_status (page);
  puzzle = _ (SOLVENT_PAGE_GET_CLASS (page)->title);
  name = g_strconcat (status->modified ? "• " : "", status->name, NULL);
  title = g_strdup_printf ("%s – %s", name, puzzle);

  adw_window_title_set_title (self->title, puzzle);
  adw_window_title_set_subtitle (self->title, name);
  if (g_strcmp0 (gtk_window_get_title (GTK_WINDOW (self)), title) != 0)
    gtk_window_set_title (GTK_WINDOW (self), title);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "win.undo", status->can_undo);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "win.redo", status->can_redo);

  /* GTK 4.8 would let a screen reader wander into the pages that are not shown. */
  for (guint i = 0; i < self->pages->len; i++)
    gtk_accessible_update_state (self->pages->pdata[i], GTK_ACCESSIBLE_STATE_HIDDEN,
                                 self->pages->pdata[i] != page, -1);
  g_ptr_array_find (self->pages, page, &index);
  gtk_list_box_select_row (self->sidebar,
                           gtk_list_box_get_row_at_index (self->sidebar, (int) index));
}

static void
on_row_selected (SolventWindow *self, GtkListBoxRow *row)
{
  if (row != NULL && self->pages != NULL)
    adw_view_stack_set_visible_child (self->stack,
                                      self->pages->pdata[gtk_list_box_row_get_index (row)]);
}

static void
on_row_activated (SolventWindow *self)
{
  solvent_page_focus (current_page (self));
}

static void
on_restored (SolventWindow *self)
{
  if (--self->n_restoring > 0)
    return;
  gtk_window_present (GTK_WINDOW (self));
  solvent_page_focus (current_page (self));
  solvent_opener_start (self->opener, self->stack);
}

static void
add_to_sidebar (SolventWindow *self, const SolventPageClass *class)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);

  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_IMAGE, "icon-name", class->icon_name, "accessible-role",
                                GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  gtk_box_append (GTK_BOX (box), gtk_label_new (_ (class->title)));
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ (class->title), -1);
  gtk_list_box_append (self->sidebar, row);
}

static void
add_to_examples (SolventWindow *self, const SolventPageClass *class)
{
  g_autoptr (GMenu) section = g_menu_new ();

  for (const SolventExample *example = class->examples; example->title != NULL; example++)
    {
      g_autoptr (GMenuItem) item = g_menu_item_new (_ (example->title), NULL);

      g_menu_item_set_action_and_target (item, "win.open-example", "s", example->resource);
      g_menu_append_item (section, item);
    }
  g_menu_append_section (self->examples_menu, _ (class->title), G_MENU_MODEL (section));
}

static void
add_page (SolventWindow *self, GType type)
{
  SolventPage *page = g_object_new (type, "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, NULL);
  SolventPageClass *class = SOLVENT_PAGE_GET_CLASS (page);
  SolventKeeper *session = solvent_keeper_new (page);

  if (class->style != NULL)
    {
      g_autoptr (GtkCssProvider) style = gtk_css_provider_new ();

      gtk_css_provider_load_from_resource (style, class->style);
      gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                                  GTK_STYLE_PROVIDER (style),
                                                  GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
    }
  gtk_accessible_update_property (GTK_ACCESSIBLE (page), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ (class->title), -1);
  g_ptr_array_add (self->pages, page);
  g_ptr_array_add (self->sessions, session);
  self->n_restoring++;
  add_to_sidebar (self, class);
  add_to_examples (self, class);
  adw_view_stack_add_titled_with_icon (self->stack, GTK_WIDGET (page), class->kind->id,
                                       _ (class->title), class->icon_name);
  g_signal_connect_object (page, "changed", G_CALLBACK (show_status), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "restored", G_CALLBACK (on_restored), self, G_CONNECT_SWAPPED);
}

void
solvent_window_open (SolventWindow *self, GFile *const *files, guint n_files)
{
  if (self->n_restoring == 0)
    gtk_window_present (GTK_WINDOW (self));
  if (n_files > 0)
    solvent_opener_open_files (self->opener, files, n_files);
}

static void
on_file_chosen (GFile *file, gpointer data)
{
  g_autoptr (SolventWindow) self = data;

  if (file != NULL && self->pages != NULL)
    solvent_opener_open_files (self->opener, &file, 1);
}

static void
action_open (GtkWidget *widget, const char *name, GVariant *parameter)
{
  solvent_choose_file (widget, _ ("Open"), NULL, on_file_chosen, g_object_ref (widget));
}

static void
action_open_uri (GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_autoptr (GFile) file = g_file_new_for_uri (g_variant_get_string (parameter, NULL));

  solvent_window_open (SOLVENT_WINDOW (widget), &file, 1);
}

static void
action_open_example (GtkWidget *widget, const char *name, GVariant *parameter)
{
  SolventWindow *self = SOLVENT_WINDOW (widget);

  for (guint i = 0; i < self->pages->len; i++)
    {
      SolventPageClass *class = SOLVENT_PAGE_GET_CLASS (self->pages->pdata[i]);

      for (const SolventExample *example = class->examples; example->title != NULL; example++)
        if (g_str_equal (example->resource, g_variant_get_string (parameter, NULL)))
          solvent_opener_open_example (self->opener, class->kind, example);
    }
}

static void
action_paste (GtkWidget *widget, const char *name, GVariant *parameter)
{
  solvent_transfer_paste (SOLVENT_WINDOW (widget)->opener);
}

static void
action_save (GtkWidget *widget, const char *name, GVariant *parameter)
{
  solvent_save (current_page (widget), g_str_equal (name, "win.save-as"), NULL, NULL);
}

static void
action_export (GtkWidget *widget, const char *name, GVariant *parameter)
{
  SOLVENT_PAGE_GET_CLASS (current_page (widget))->export_picture (current_page (widget));
}

static void
action_undo (GtkWidget *widget, const char *name, GVariant *parameter)
{
  SOLVENT_PAGE_GET_CLASS (current_page (widget))->undo (current_page (widget));
}

static void
action_redo (GtkWidget *widget, const char *name, GVariant *parameter)
{
  SOLVENT_PAGE_GET_CLASS (current_page (widget))->redo (current_page (widget));
}

static void
action_page (GtkWidget *widget, const char *name, GVariant *parameter)
{
  SolventWindow *self = SOLVENT_WINDOW (widget);
  guint index = g_variant_get_uint32 (parameter);

  if (index >= self->pages->len)
    return;
  adw_view_stack_set_visible_child (self->stack, self->pages->pdata[index]);
  solvent_page_focus (self->pages->pdata[index]);
}

static void
action_preferences (GtkWidget *widget, const char *name, GVariant *parameter)
{
  solvent_present_dialog (widget, _ ("Preferences"), g_object_new (SOLVENT_TYPE_PREFERENCES, NULL),
                          480, 340);
}

static void
action_shortcuts (GtkWidget *widget, const char *name, GVariant *parameter)
{
  solvent_help_show_shortcuts (current_page (widget), SOLVENT_WINDOW (widget)->pages);
}

static void
action_rules (GtkWidget *widget, const char *name, GVariant *parameter)
{
  solvent_help_show_rules (current_page (widget));
}

static void
action_about (GtkWidget *widget, const char *name, GVariant *parameter)
{
  solvent_help_show_about (widget);
}

static void
action_toast (GtkWidget *widget, const char *name, GVariant *parameter)
{
  SolventWindow *self = SOLVENT_WINDOW (widget);
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", g_variant_get_string (parameter, NULL),
                                   "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);

  if (self->toast != NULL)
    adw_toast_dismiss (self->toast);
  g_set_weak_pointer (&self->toast,
                      g_object_new (ADW_TYPE_TOAST, "custom-title", label, "timeout", 4, NULL));
  adw_toast_overlay_add_toast (self->toasts, self->toast);
}

static void
on_settled_for_closing (gboolean settled, gpointer data)
{
  g_autoptr (SolventWindow) self = data;

  self->n_settled = settled ? self->n_settled + 1 : 0;
  if (settled)
    gtk_window_close (GTK_WINDOW (self));
}

/* Edits come back at the next start, so there is nothing to ask, unless that has stopped working.
 */
static gboolean
solvent_window_close_request (GtkWindow *window)
{
  SolventWindow *self = SOLVENT_WINDOW (window);

  for (; self->n_settled < self->pages->len; self->n_settled++)
    {
      SolventPage *page = self->pages->pdata[self->n_settled];
      SolventKeeper *session = self->sessions->pdata[self->n_settled];

      solvent_keeper_flush (session);
      if (solvent_keeper_is_failing (session) && solvent_page_get_status (page)->modified)
        {
          solvent_settle_edits (page, on_settled_for_closing, g_object_ref (self));
          return GDK_EVENT_STOP;
        }
    }
  return GTK_WINDOW_CLASS (solvent_window_parent_class)->close_request (window);
}

static void
solvent_window_dispose (GObject *object)
{
  SolventWindow *self = SOLVENT_WINDOW (object);

  if (self->pages != NULL)
    g_settings_unbind (self->stack, "visible-child-name");
  g_clear_pointer (&self->sessions, g_ptr_array_unref);
  g_clear_pointer (&self->pages, g_ptr_array_unref);
  g_clear_weak_pointer (&self->toast);
  G_OBJECT_CLASS (solvent_window_parent_class)->dispose (object);
}

static void
install_actions (GtkWidgetClass *class)
{
  /* Bound here, not as the application's accelerators, so that a text field has them first. */
  static const SolventAction actions[] = {
    { "win.open", action_open, "<Control>o" },
    { "win.open-uri", action_open_uri, NULL, "s" },
    { "win.open-example", action_open_example, NULL, "s" },
    { "win.paste", action_paste, "<Control>v" },
    { "win.save", action_save, "<Control>s" },
    { "win.save-as", action_save, "<Control><Shift>s" },
    { "win.export", action_export, "<Control>e" },
    { "win.undo", action_undo, "<Control>z" },
    { "win.redo", action_redo, "<Control><Shift>z|<Control>y" },
    { "win.page", action_page, NULL, "u" },
    { "win.preferences", action_preferences, "<Control>comma" },
    { "win.shortcuts", action_shortcuts, "<Control>question" },
    { "win.rules", action_rules, "F1" },
    { "win.about", action_about },
    { "win.toast", action_toast, NULL, "s" },
  };

  solvent_install_actions (class, actions, G_N_ELEMENTS (actions));
  gtk_widget_class_add_binding_action (class, GDK_KEY_w, GDK_CONTROL_MASK, "window.close", NULL);
  for (guint i = 0; i < G_N_ELEMENTS (page_types); i++)
    gtk_widget_class_add_binding_action (class, GDK_KEY_1 + i, GDK_ALT_MASK, "win.page", "u", i);
}

static void
solvent_window_class_init (SolventWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = solvent_window_dispose;
  GTK_WINDOW_CLASS (klass)->close_request = solvent_window_close_request;
  install_actions (widget_class);

  /* For this template and the pages'. */
  g_type_ensure (SOLVENT_TYPE_ANSWER);
  g_type_ensure (SOLVENT_TYPE_FOLD);
  g_type_ensure (SOLVENT_TYPE_JOB_BAR);
  g_type_ensure (SOLVENT_TYPE_OPENER);
  g_type_ensure (SOLVENT_TYPE_SPLIT);
  g_type_ensure (SOLVENT_TYPE_STEPPER);

  gtk_widget_class_set_template_from_resource (widget_class, SOLVENT_RESOURCES "/window.ui");
  gtk_widget_class_bind_template_child (widget_class, SolventWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, SolventWindow, stack);
  gtk_widget_class_bind_template_child (widget_class, SolventWindow, title);
  gtk_widget_class_bind_template_child (widget_class, SolventWindow, sidebar);
  gtk_widget_class_bind_template_child (widget_class, SolventWindow, opener);
  gtk_widget_class_bind_template_child (widget_class, SolventWindow, recent_menu);
  gtk_widget_class_bind_template_child (widget_class, SolventWindow, examples_menu);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_row_selected);
  gtk_widget_class_bind_template_callback (widget_class, show_status);
}

static void
solvent_window_init (SolventWindow *self)
{
  GSettings *settings = solvent_settings_get ();
  g_autofree char *last_page = g_settings_get_string (settings, "page");
  GSettingsBindFlags once = G_SETTINGS_BIND_GET | G_SETTINGS_BIND_GET_NO_CHANGES |
                            G_SETTINGS_BIND_SET | G_SETTINGS_BIND_NO_SENSITIVITY;

  gtk_widget_init_template (GTK_WIDGET (self));
  self->pages = g_ptr_array_new ();
  self->sessions = g_ptr_array_new_with_free_func (g_object_unref);
  for (gsize i = 0; i < G_N_ELEMENTS (page_types); i++)
    add_page (self, page_types[i]());

  if (adw_view_stack_get_child_by_name (self->stack, last_page) != NULL)
    adw_view_stack_set_visible_child_name (self->stack, last_page);
  g_settings_bind (settings, "page", self->stack, "visible-child-name",
                   G_SETTINGS_BIND_SET | G_SETTINGS_BIND_NO_SENSITIVITY);
  g_settings_bind (settings, "window-width", self, "default-width", once);
  g_settings_bind (settings, "window-height", self, "default-height", once);
  g_settings_bind (settings, "window-maximized", self, "maximized", once);

  show_status (self);
  solvent_recent_bind_menu (self->recent_menu);
  gtk_widget_add_controller (GTK_WIDGET (self), solvent_transfer_drop_target_new (self->opener));
}

SolventWindow *
solvent_window_new (GtkApplication *application)
{
  return g_object_new (SOLVENT_TYPE_WINDOW, "application", application, NULL);
}
