#include "ui/shell/dialogs/help.h"

#include "ui/widgets/dialog.h"
#include "ui/widgets/pair.h"
#include "ui/widgets/wrap.h"

#include <glib/gi18n.h>

#define RULES_WIDTH 520
#define LEAST_RULES_WIDTH 360
#define FRAME_WIDTH 40 /* at most, of a dialog's borders and a scroll bar */

static void
add_keys (GtkWidget *box, const char *keys)
{
  g_auto (GStrv) alternatives = g_strsplit (keys, "|", -1);

  for (char **accelerator = alternatives; *accelerator != NULL; accelerator++)
    {
      GdkModifierType modifiers;
      guint key;
      g_autofree char *text = NULL;
      GtkWidget *label;

      /* The keypad's twins of other keys are not listed. */
      if (strstr (*accelerator, "KP_") != NULL)
        continue;
      text = gtk_accelerator_parse (*accelerator, &key, &modifiers)
                 ? gtk_accelerator_get_label (key, modifiers)
                 : g_strdup (*accelerator);
      label = gtk_label_new (text);
      gtk_widget_add_css_class (label, "key");
      gtk_widget_set_parent (label, box);
    }
}

/* Returns the box for the row's keys. */
static GtkWidget *
add_row (AdwPreferencesGroup *group, const char *title)
{
  GtkWidget *pair = g_object_new (SOLVENT_TYPE_PAIR, "margin-start", 12, "margin-end", 12,
                                  "margin-top", 9, "margin-bottom", 9, NULL);
  GtkWidget *row = g_object_new (ADW_TYPE_PREFERENCES_ROW, "title", title, "child", pair,
                                 "activatable", FALSE, NULL);
  GtkWidget *keys =
      g_object_new (SOLVENT_TYPE_WRAP, "halign", GTK_ALIGN_START, "valign", GTK_ALIGN_CENTER, NULL);

  gtk_widget_set_parent (
      g_object_new (GTK_TYPE_LABEL, "label", title, "wrap", TRUE, "xalign", 0.0, NULL), pair);
  gtk_widget_set_parent (keys, pair);
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);
  adw_preferences_group_add (group, row);
  return keys;
}

static void
add_group (AdwPreferencesPage *sheet, const char *title, const SolventAction *actions)
{
  AdwPreferencesGroup *group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", title, NULL);
  GtkWidget *keys = NULL;

  for (const SolventAction *action = actions; !solvent_action_table_ends_at (action); action++)
    {
      if (action->title != NULL)
        keys = add_row (group, _ (action->title));
      if (action->keys != NULL && !action->unlisted)
        add_keys (keys, action->keys);
    }
  adw_preferences_page_add (sheet, group);
}

static void
add_page_group (AdwPreferencesPage *sheet, SolventPage *page)
{
  SolventPageClass *class = SOLVENT_PAGE_GET_CLASS (page);

  add_group (sheet, _ (class->title), class->actions);
}

void
solvent_help_show_shortcuts (SolventPageStack *page_stack, const SolventAction *general)
{
  AdwPreferencesPage *sheet = ADW_PREFERENCES_PAGE (adw_preferences_page_new ());
  SolventPage *current = solvent_page_stack_get_current (page_stack);
  GPtrArray *pages = solvent_page_stack_get_pages (page_stack);

  if (current != NULL)
    add_page_group (sheet, current);
  add_group (sheet, _ ("General"), general);
  for (guint i = 0; i < pages->len; i++)
    if (pages->pdata[i] != current)
      add_page_group (sheet, pages->pdata[i]);
  solvent_dialog_present (GTK_WIDGET (page_stack), _ ("Keyboard Shortcuts"), GTK_WIDGET (sheet),
                          520, 620);
}

void
solvent_help_show_rules (SolventPage *page)
{
  SolventPageClass *class = SOLVENT_PAGE_GET_CLASS (page);
  GtkWidget *text = g_object_new (GTK_TYPE_LABEL, "label", _ (class->rules), "wrap", TRUE, "xalign",
                                  0.0, "yalign", 0.0, "margin-start", 24, "margin-end", 24,
                                  "margin-top", 6, "margin-bottom", 24, NULL);
  GtkWidget *scroller =
      g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", text, "hscrollbar-policy", GTK_POLICY_NEVER,
                    "overlay-scrolling", FALSE, "propagate-natural-height", TRUE, NULL);
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (page)));
  int width = CLAMP (gtk_widget_get_width (window), LEAST_RULES_WIDTH, RULES_WIDTH);
  int height;

  /* A scroller asks its child how tall it is on one line, not at the width that it will get. */
  gtk_widget_add_css_class (text, "body");
  gtk_widget_measure (text, GTK_ORIENTATION_VERTICAL, width - FRAME_WIDTH, &height, NULL, NULL,
                      NULL);
  gtk_scrolled_window_set_min_content_height (GTK_SCROLLED_WINDOW (scroller),
                                              MIN (height, gtk_widget_get_height (window) * 3 / 4));
  solvent_dialog_present (GTK_WIDGET (page), _ (class->title), scroller, width, -1);
}
