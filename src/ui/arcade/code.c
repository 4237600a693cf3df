#include "ui/arcade/code.h"

#include "core/intcode/listing.h"
#include "ui/arcade/rows.h"

#include <glib/gi18n.h>

#define LINES 10
#define LINES_OF_CONTEXT 2

typedef struct
{
  GtkWidget *row;
  GtkLabel *mark;
  GtkLabel *place;
  GtkLabel *code;
  GtkLabel *operands;
  gsize address;
} Line;

struct _ArcadeCode
{
  AdwBin parent_instance;

  const ArcadeState *state;
  Line lines[LINES];
  gsize top;
  guint64 followed_step;
  gsize followed_ip;
};

G_DEFINE_FINAL_TYPE (ArcadeCode, arcade_code, ADW_TYPE_BIN)

static const IntcodeMachine *
get_machine (ArcadeCode *self)
{
  return &arcade_state_get_game (self->state)->machine;
}

static gsize
move_by (ArcadeCode *self, gsize address, int lines)
{
  for (int i = 0; i < ABS (lines); i++)
    address =
        (lines < 0 ? intcode_listing_previous : intcode_listing_next) (get_machine (self), address);
  return address;
}

static void
show_line (ArcadeCode *self, Line *line, gsize address)
{
  const ArcadeTimeline *timeline = arcade_state_get_timeline (self->state);
  gboolean marked = arcade_document_marks_contain (timeline->document->breakpoints, address);
  g_autoptr (GString) code = g_string_new (NULL);
  g_autoptr (GString) operands = g_string_new (NULL);
  g_autofree char *place = g_strdup_printf ("%zu", address);
  g_autofree char *name = NULL;

  intcode_listing_describe (get_machine (self), address, code, operands);
  line->address = address;
  gtk_label_set_text (line->mark, marked ? "●" : "");
  gtk_label_set_text (line->place, place);
  gtk_label_set_width_chars (line->place, MAX (4, (int) strlen (place)));
  gtk_label_set_text (line->code, code->str);
  gtk_label_set_text (line->operands, operands->str);
  arcade_rows_set_class (line->row, "current", address == get_machine (self)->ip);
  arcade_rows_set_class (line->row, "fault", timeline->game.state == ARCADE_FAULTED);

  /* Translators: an address, an instruction, and the values of its operands. */
  name = g_strdup_printf (marked ? _ ("%s: %s (%s), breakpoint") : "%s: %s (%s)", place, code->str,
                          operands->str);
  gtk_widget_set_tooltip_text (line->row, name);
  gtk_accessible_update_property (GTK_ACCESSIBLE (line->row), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                  -1);
}

static void
show_lines (ArcadeCode *self)
{
  gsize address = self->top;

  for (int i = 0; i < LINES; i++, address = move_by (self, address, 1))
    show_line (self, &self->lines[i], address);
}

void
arcade_code_show (ArcadeCode *self, const ArcadeState *state)
{
  const IntcodeMachine *machine = &arcade_state_get_game (state)->machine;
  gboolean moved = machine->steps != self->followed_step || machine->ip != self->followed_ip;

  self->state = state;
  self->followed_step = machine->steps;
  self->followed_ip = machine->ip;
  if (moved && (machine->ip < self->top ||
                machine->ip >= move_by (self, self->top, LINES - LINES_OF_CONTEXT)))
    self->top = move_by (self, MIN (machine->ip, INTCODE_ADDRESS_LIMIT - 1), -LINES_OF_CONTEXT);
  show_lines (self);
}

void
arcade_code_go_to (ArcadeCode *self, gsize address)
{
  self->top = address;
  show_lines (self);
}

static void
scroll (gpointer self, int lines)
{
  arcade_code_go_to (self, move_by (self, ARCADE_CODE (self)->top, lines));
}

static gboolean
on_edge_reached (ArcadeCode *self, GtkDirectionType direction)
{
  if (direction != GTK_DIR_UP && direction != GTK_DIR_DOWN)
    return FALSE;
  scroll (self, direction == GTK_DIR_UP ? -1 : 1);
  return TRUE;
}

static void
on_line_activated (ArcadeCode *self, GtkListBoxRow *row)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "arcade.breakpoint", "u",
                              (guint) self->lines[gtk_list_box_row_get_index (row)].address);
}

static void
build_line (Line *line)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 7));

  line->mark = arcade_rows_new_label (1, 0.5F);
  line->place = arcade_rows_new_label (4, 1);
  line->code = arcade_rows_new_label (8, 0);
  line->operands = arcade_rows_new_label (3, 1);
  gtk_label_set_ellipsize (line->mark, PANGO_ELLIPSIZE_NONE);
  gtk_label_set_max_width_chars (line->code, -1);

  gtk_label_set_max_width_chars (line->operands, -1);

  gtk_widget_add_css_class (GTK_WIDGET (line->mark), "error");
  gtk_widget_add_css_class (GTK_WIDGET (line->place), "dim-label");
  gtk_widget_add_css_class (GTK_WIDGET (line->operands), "dim-label");
  gtk_widget_set_hexpand (GTK_WIDGET (line->code), TRUE);

  gtk_box_append (box, GTK_WIDGET (line->mark));
  gtk_box_append (box, GTK_WIDGET (line->place));
  gtk_box_append (box, GTK_WIDGET (line->code));
  gtk_box_append (box, GTK_WIDGET (line->operands));
  line->row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);
}

static void
arcade_code_class_init (ArcadeCodeClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "code");
}

static void
arcade_code_init (ArcadeCode *self)
{
  GtkWidget *list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);

  for (int i = 0; i < LINES; i++)
    {
      build_line (&self->lines[i]);
      gtk_list_box_append (GTK_LIST_BOX (list), self->lines[i].row);
    }
  gtk_widget_add_css_class (list, "card");
  gtk_accessible_update_property (GTK_ACCESSIBLE (list), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Disassembly"), -1);
  g_signal_connect_swapped (list, "row-activated", G_CALLBACK (on_line_activated), self);
  g_signal_connect_swapped (list, "keynav-failed", G_CALLBACK (on_edge_reached), self);
  arcade_rows_scroll (GTK_WIDGET (self), LINES - 1, scroll);
  adw_bin_set_child (ADW_BIN (self), list);
}
