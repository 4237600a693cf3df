#include "ui/water/dialogs/check-dialog.h"

#include "core/base/text.h"
#include "core/water/wording/check-wording.h"
#include "draw/water/board.h"
#include "ui/widgets/compat.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/job-bar.h"
#include "ui/widgets/stepper.h"
#include "ui/widgets/theme.h"

#include <glib/gi18n.h>

#define SEARCH_SECONDS 30

struct _WaterCheckDialog
{
  AdwBin parent_instance;

  GtkTextView *field;
  GtkWidget *reply;
  GtkLabel *verdict, *details, *caption;
  GtkDrawingArea *board;
  SolventStepper *stepper;
  SolventJobBar *job_bar;

  WaterDocument *document;
  gboolean symbols;
  SolventJob *job;
  WaterCheck *check; /* NULL where there are no moves */
  guint step_shown;  /* where the last reply put the stepper */
};

G_DEFINE_FINAL_TYPE (WaterCheckDialog, water_check_dialog, ADW_TYPE_BIN)

typedef struct
{
  WaterDocument *document;
  GBytes *typed;
} Request;

static void
request_free (gpointer data)
{
  Request *request = data;

  water_document_free (request->document);
  g_bytes_unref (request->typed);
  g_free (request);
}

/* Offers the replay of the moves at once, and then goes on to the searches that judge them. */
static gpointer
run (gconstpointer data, SolventBudget *budget, GError **error)
{
  const Request *request = data;
  g_autofree char *text = solvent_text_decode (request->typed, error);
  g_autoptr (WaterMoveText) written = text != NULL ? water_move_text_read (text, error) : NULL;
  g_autoptr (WaterCheck) check =
      written != NULL ? water_check_new (request->document, written) : NULL;

  if (check == NULL)
    return NULL;
  solvent_budget_offer (budget, g_memdup2 (check, sizeof *check),
                        (GDestroyNotify) water_check_free);
  solvent_budget_set_time_limit (budget, SEARCH_SECONDS);
  return water_check_search (check, request->document, budget, error) ? g_steal_pointer (&check)
                                                                      : NULL;
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  WaterCheckDialog *self = data;
  DrawTheme theme = solvent_theme_get ();
  DrawWaterStyle style = draw_water_style (&theme, self->document);
  guint step = solvent_stepper_get_position (self->stepper);
  WaterLevel position = self->document->level;

  style.symbols |= self->symbols;
  if (self->check != NULL)
    water_check_get_position (self->check, self->document, step, &position);
  draw_water_board_with_move (
      cr, &style, &position, &self->document->rows,
      self->check != NULL && step < self->check->n_moves ? &self->check->moves[step] : NULL, width,
      height);
}

static void
on_stepped (WaterCheckDialog *self)
{
  g_autofree char *caption =
      self->check != NULL ? water_check_wording_step (self->check, self->document,
                                                      solvent_stepper_get_position (self->stepper))
                          : NULL;

  gtk_label_set_text (self->caption, caption != NULL ? caption : "");
  gtk_widget_queue_draw (GTK_WIDGET (self->board));
}

static const char *
get_tone (const WaterCheck *check)
{
  if (check == NULL || check->verdict >= WATER_CHECK_LOSES)
    return "bad";
  return check->verdict == WATER_CHECK_SHORTEST || check->verdict == WATER_CHECK_SORTS ? "good"
                                                                                       : "middling";
}

/* Takes @check, or else shows the @problem. The stepper goes to the move to look at, unless the
 * user has moved it since the first word on these moves. */
static void
show (WaterCheckDialog *self, WaterCheck *check, const char *problem)
{
  g_autofree char *verdict =
      check != NULL ? water_check_wording_verdict (check, self->document) : g_strdup (problem);
  g_auto (GStrv) details = check != NULL ? water_check_wording_details (check) : NULL;
  g_autofree char *more = details != NULL ? g_strjoinv ("\n", details) : g_strdup ("");
  guint position = solvent_stepper_get_position (self->stepper);

  g_clear_pointer (&self->check, water_check_free);
  self->check = check;
  if (check == NULL || position == self->step_shown)
    position = self->step_shown = check != NULL ? MAX (water_check_get_step (check), 1) - 1 : 0;
  solvent_stepper_reset (self->stepper, check != NULL ? MIN (position, check->n_legal) : 0,
                         check != NULL ? check->n_legal : 0);
  on_stepped (self);

  gtk_widget_set_visible (self->reply, verdict != NULL);
  gtk_widget_set_css_classes (self->reply,
                              (const char *[]){ "water-verdict", get_tone (check), NULL });
  gtk_label_set_text (self->verdict, verdict != NULL ? verdict : "");
  gtk_label_set_text (self->details, more);
  gtk_widget_set_visible (GTK_WIDGET (self->details), *more != '\0');
}

static void
on_offer (gpointer self, gpointer check)
{
  show (self, check, NULL);
}

static void
on_checked (gpointer owner, gpointer check, const GError *error)
{
  WaterCheckDialog *self = owner;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  show (self, check, error != NULL ? error->message : NULL);
  if (check != NULL)
    solvent_compat_announce (GTK_WIDGET (self), gtk_label_get_text (self->verdict));
}

static void
on_typed (WaterCheckDialog *self, GtkTextBuffer *buffer)
{
  g_autofree char *text = NULL;
  Request request;

  g_object_get (buffer, "text", &text, NULL);
  self->step_shown = solvent_stepper_get_position (self->stepper);
  if (text[strspn (text, " \t\n")] == '\0')
    {
      solvent_job_abandon (self->job);
      show (self, NULL, NULL);
      return;
    }
  request = (Request){ water_document_copy (self->document), g_bytes_new (text, strlen (text)) };
  solvent_job_start (self->job, g_memdup2 (&request, sizeof request));
}

static const WaterScene *
scene_of (SolventPage *page)
{
  return water_state_get_scene (solvent_page_get_state (page));
}

static void
present (SolventPage *page, const char *text)
{
  WaterCheckDialog *self = g_object_new (WATER_TYPE_CHECK_DIALOG, NULL);

  self->document = water_document_copy (scene_of (page)->document);
  self->symbols = scene_of (page)->symbols;
  gtk_text_buffer_set_text (gtk_text_view_get_buffer (self->field), text, -1);
  solvent_dialog_present (GTK_WIDGET (page), _ ("Check My Moves"), GTK_WIDGET (self), 560, 640);
  gtk_widget_grab_focus (GTK_WIDGET (self->field));
}

void
water_check_dialog_present (SolventPage *page)
{
  present (page, "");
}

void
water_check_dialog_offer (SolventPage *page, const char *text)
{
  if (scene_of (page)->counts.valid)
    present (page, text);
}

static void
water_check_dialog_dispose (GObject *object)
{
  g_clear_object (&WATER_CHECK_DIALOG (object)->job);
  G_OBJECT_CLASS (water_check_dialog_parent_class)->dispose (object);
}

static void
water_check_dialog_finalize (GObject *object)
{
  WaterCheckDialog *self = WATER_CHECK_DIALOG (object);

  water_document_free (self->document);
  g_clear_pointer (&self->check, water_check_free);
  G_OBJECT_CLASS (water_check_dialog_parent_class)->finalize (object);
}

static void
water_check_dialog_class_init (WaterCheckDialogClass *klass)
{
  GtkWidgetClass *class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = water_check_dialog_dispose;
  G_OBJECT_CLASS (klass)->finalize = water_check_dialog_finalize;
  gtk_widget_class_set_template_from_resource (class, SOLVENT_RESOURCES "/water/check-dialog.ui");
  gtk_widget_class_bind_template_child (class, WaterCheckDialog, field);
  gtk_widget_class_bind_template_child (class, WaterCheckDialog, reply);
  gtk_widget_class_bind_template_child (class, WaterCheckDialog, verdict);
  gtk_widget_class_bind_template_child (class, WaterCheckDialog, details);
  gtk_widget_class_bind_template_child (class, WaterCheckDialog, caption);
  gtk_widget_class_bind_template_child (class, WaterCheckDialog, board);
  gtk_widget_class_bind_template_child (class, WaterCheckDialog, stepper);
  gtk_widget_class_bind_template_child (class, WaterCheckDialog, job_bar);
  gtk_widget_class_bind_template_callback (class, on_typed);
  gtk_widget_class_bind_template_callback (class, on_stepped);
}

static void
water_check_dialog_init (WaterCheckDialog *self)
{
  static const SolventWork checking = { run, on_checked, on_offer, request_free,
                                        (GDestroyNotify) water_check_free };

  gtk_widget_init_template (GTK_WIDGET (self));
  self->job = solvent_job_new (&checking, self);
  solvent_job_bar_watch (self->job_bar, self->job, _ ("Looking further…"));
  solvent_stepper_reset (self->stepper, 0, 0);
  solvent_stepper_set_rate (self->stepper, 1);
  gtk_drawing_area_set_draw_func (self->board, draw, self, NULL);
  solvent_theme_follow (GTK_WIDGET (self->board));
}
