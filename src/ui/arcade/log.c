#include "ui/arcade/log.h"

#include <glib/gi18n.h>

/* As much as a text view can be given afresh several times a second. */
#define NUMBERS_SHOWN 3000
#define CHARACTERS_SHOWN 20000
#define SHOWN_WHILE_ACTIVE 1000
#define MARGIN 8

struct _SolventArcadeLog
{
  AdwBin parent_instance;

  GtkTextView *view;
  char *text;
};

G_DEFINE_FINAL_TYPE (SolventArcadeLog, solvent_arcade_log, ADW_TYPE_BIN)

/* A text view learns its height bit by bit, so this also runs whenever that changes. */
static void
scroll_to_end (GtkAdjustment *position)
{
  gtk_adjustment_set_value (position, gtk_adjustment_get_upper (position));
}

void
solvent_arcade_log_show (SolventArcadeLog *self, const ArcadePlayer *player)
{
  const ArcadeSession *session = player->session;
  gboolean ascii = session->document->ascii && session->game.wiring == ARCADE_WIRING_CONSOLE;
  guint count = arcade_player_is_active (player) ? SHOWN_WHILE_ACTIVE
                : ascii                          ? CHARACTERS_SHOWN
                                                 : NUMBERS_SHOWN;
  g_autofree char *text =
      arcade_transcript_to_text (&session->transcript, &session->game, ascii, count);

  if (g_strcmp0 (text, self->text) == 0)
    return;
  gtk_text_buffer_set_text (gtk_text_view_get_buffer (self->view), text, -1);
  scroll_to_end (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->view)));
  g_free (self->text);
  self->text = g_steal_pointer (&text);
}

static void
solvent_arcade_log_finalize (GObject *object)
{
  g_free (SOLVENT_ARCADE_LOG (object)->text);
  G_OBJECT_CLASS (solvent_arcade_log_parent_class)->finalize (object);
}

static void
solvent_arcade_log_class_init (SolventArcadeLogClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = solvent_arcade_log_finalize;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "log");
}

static void
solvent_arcade_log_init (SolventArcadeLog *self)
{
  self->view =
      g_object_new (GTK_TYPE_TEXT_VIEW, "editable", FALSE, "cursor-visible", FALSE, "accepts-tab",
                    FALSE, "monospace", TRUE, "wrap-mode", GTK_WRAP_WORD_CHAR, "left-margin",
                    MARGIN, "right-margin", MARGIN, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->view), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Input and Output"), -1);
  gtk_text_buffer_set_enable_undo (gtk_text_view_get_buffer (self->view), FALSE);

  adw_bin_set_child (ADW_BIN (self),
                     g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->view, NULL));
  g_signal_connect (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->view)), "changed",
                    G_CALLBACK (scroll_to_end), NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "card");
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
}
