#include "ui/water/panels/notices.h"

#include "core/water/page/state-assumptions.h"
#include "core/water/page/state.h"
#include "core/water/text/read.h"
#include "ui/shell/page/watch.h"
#include "ui/shell/storage/replace.h"
#include "ui/widgets/number-field.h"
#include "ui/widgets/pair.h"
#include "ui/widgets/toaster.h"

#include <glib/gi18n.h>

/* More would crowd out the bottles. The next shows when one of these has gone. */
#define MAX_SHOWN 2
#define MAX_LINES 6 /* a note may quote the user's file at any length */

struct _WaterNotices
{
  GtkBox parent_instance;

  GtkWidget *pack;
  GtkLabel *pack_text;
  GtkSpinButton *number;
  GtkWidget *strips[WATER_N_NOTES];
  GtkLabel *texts[WATER_N_NOTES];

  const WaterState *state;
  gboolean updating;
};

G_DEFINE_FINAL_TYPE (WaterNotices, water_notices, GTK_TYPE_BOX)

static const char *
label_other_choice (WaterNote note)
{
  G_STATIC_ASSERT (WATER_USUAL_EMPTY_BOTTLES == 2);

  switch (note)
    {
    case WATER_NOTE_NO_EMPTY_BOTTLE:
      return _ ("Add Two");
    case WATER_NOTE_ADDED_BOTTLES:
      return _ ("Leave Out");
    case WATER_NOTE_BOTTOM_FIRST:
      return _ ("Flip Every Bottle");
    default:
      return _ ("Edit Level");
    }
}

static GtkWidget *
strip_new (WaterNote note, GtkLabel *text)
{
  GtkWidget *strip = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *pair = g_object_new (SOLVENT_TYPE_PAIR, "hexpand", TRUE, NULL);
  GtkWidget *other =
      g_object_new (GTK_TYPE_BUTTON, "label", label_other_choice (note), "halign", GTK_ALIGN_START,
                    "valign", GTK_ALIGN_CENTER, "focus-on-click", FALSE, NULL);
  GtkWidget *dismiss =
      g_object_new (GTK_TYPE_BUTTON, "icon-name", "window-close-symbolic", "tooltip-text",
                    _ ("Dismiss"), "valign", GTK_ALIGN_CENTER, "focus-on-click", FALSE,
                    "css-classes", (const char *[]){ "flat", "circular", NULL }, NULL);

  gtk_actionable_set_action_target (GTK_ACTIONABLE (other), "u", note);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (other), "water.overrule-note");
  gtk_actionable_set_action_target (GTK_ACTIONABLE (dismiss), "u", note);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (dismiss), "water.dismiss-note");
  gtk_accessible_update_property (GTK_ACCESSIBLE (dismiss), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Dismiss"), -1);

  gtk_widget_add_css_class (strip, "notice");
  gtk_widget_set_visible (other, note != WATER_NOTE_LOST_STEP);
  if (note <= WATER_NOTE_IGNORED_KEYS || note == WATER_NOTE_LOST_STEP)
    gtk_widget_add_css_class (strip, "warning");
  gtk_widget_set_parent (GTK_WIDGET (text), pair);
  gtk_widget_set_parent (other, pair);
  gtk_box_append (GTK_BOX (strip), pair);
  gtk_box_append (GTK_BOX (strip), dismiss);
  return strip;
}

static void
update_pack (WaterNotices *self, const WaterDocument *document)
{
  g_autofree char *text = NULL;

  gtk_widget_set_visible (self->pack, document->text.pack != NULL);
  if (document->text.pack == NULL)
    return;
  text = g_strdup_printf (_ ("This is level %u of %u in the file"), document->text.pack_index + 1,
                          document->text.pack->len);
  if (g_str_equal (text, gtk_label_get_text (self->pack_text)))
    return;

  gtk_label_set_text (self->pack_text, text);
  self->updating = TRUE;
  gtk_spin_button_set_range (self->number, 1, document->text.pack->len);
  gtk_spin_button_set_value (self->number, document->text.pack_index + 1);
  self->updating = FALSE;
}

static void
update (WaterNotices *self, SolventChanges changes)
{
  const WaterDocument *document = water_state_get_scene (self->state)->document;
  /* The notes lead to the editor, which the card of choices stands in for. */
  guint n_shown = water_scene_is_choosing (water_state_get_scene (self->state)) ? MAX_SHOWN : 0;

  if (changes & SOLVENT_CHANGED_DOCUMENT)
    gtk_label_set_text (self->pack_text, "");
  update_pack (self, document);
  for (WaterNote note = 0; note < WATER_N_NOTES; note++)
    {
      gboolean shown = water_document_has_note (document, note) && n_shown++ < MAX_SHOWN;
      g_autofree char *text =
          shown ? water_assumptions_describe (&document->text.assumptions, note) : NULL;

      if (shown)
        gtk_label_set_text (self->texts[note], text);
      gtk_widget_set_visible (self->strips[note], shown);
    }
}

void
water_notices_choose_level (GtkWidget *widget, GVariant *parameter)
{
  SolventPage *page = SOLVENT_PAGE (widget);
  const WaterState *state = solvent_page_get_state (page);
  const WaterDocument *open = water_state_get_scene (state)->document;
  guint index = g_variant_get_uint32 (parameter);
  g_autoptr (GError) error = NULL;
  WaterDocument *chosen;

  if (open->text.pack == NULL || index >= open->text.pack->len || index == open->text.pack_index)
    return;
  if ((chosen = water_read_from_pack (open, index, &error)) != NULL)
    solvent_replace_with_new (page, chosen, solvent_page_get_origin (page).name);
  else
    solvent_toaster_show (widget, error->message);
}

static void
on_number (WaterNotices *self)
{
  if (!self->updating)
    gtk_widget_activate_action (GTK_WIDGET (self), "water.choose-level", "u",
                                gtk_spin_button_get_value_as_int (self->number) - 1);
}

static void
water_notices_class_init (WaterNoticesClass *klass)
{
  GtkWidgetClass *class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (class, SOLVENT_RESOURCES "/water/notices.ui");
  gtk_widget_class_bind_template_child (class, WaterNotices, pack);
  gtk_widget_class_bind_template_child (class, WaterNotices, pack_text);
  gtk_widget_class_bind_template_child (class, WaterNotices, number);
  gtk_widget_class_bind_template_callback (class, on_number);
}

static void
water_notices_init (WaterNotices *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  solvent_number_field_set_up (self->number);
  for (WaterNote note = 0; note < WATER_N_NOTES; note++)
    {
      self->texts[note] =
          g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                        PANGO_WRAP_WORD_CHAR, "natural-wrap-mode", GTK_NATURAL_WRAP_NONE, "lines",
                        MAX_LINES, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
      self->strips[note] = strip_new (note, self->texts[note]);
      gtk_box_append (GTK_BOX (self), self->strips[note]);
    }
  SOLVENT_WATCH (self, update);
}
