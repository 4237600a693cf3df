#include "ui/shell/navigation/header.h"

#include "ui/shell/storage/recent.h"

#include <glib/gi18n.h>

#define NAME_ROOM 120       /* that the tools must leave, to stay in the first row */
#define LEAST_NAME_WIDTH 80 /* below which there would be little but an ellipsis */
#define MARGIN 6

struct _SolventHeader
{
  SolventLayout parent_instance;

  GtkWidget *start, *name, *tools, *end;
  GtkWidget *undo, *redo;
  GtkMenuButton *file_button, *main_button;
  GMenu *recent_menu, *examples_menu;
  GMenu *new_menu, *export_menu, *page_menu; /* each holds the page's menu of that name */

  SolventPage *page; /* NULL while the welcome is shown */
};

G_DEFINE_FINAL_TYPE (SolventHeader, solvent_header, SOLVENT_TYPE_LAYOUT)

void
solvent_header_add_page (SolventHeader *self, SolventPage *page)
{
  const SolventPageClass *class = SOLVENT_PAGE_GET_CLASS (page);
  g_autoptr (GMenu) section = g_menu_new ();

  for (const SolventExample *example = class->examples; example->title != NULL; example++)
    {
      g_autoptr (GMenuItem) item = g_menu_item_new (_ (example->title), NULL);

      g_menu_item_set_action_and_target (item, "win.open-example", "s", example->resource);
      g_menu_append_item (section, item);
    }
  g_menu_append_section (self->examples_menu, _ (class->title), G_MENU_MODEL (section));
  /* GTK 4.8 would not show the menus a group that came to the header bar after they were made. */
  solvent_page_share_actions (page, GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (self))));
}

/* The popover is made anew, since it would keep the page of a submenu that was taken out. */
static void
fill_slot (GtkMenuButton *button, GMenu *slot, GMenuModel *items)
{
  GtkPopoverMenu *popover = GTK_POPOVER_MENU (gtk_menu_button_get_popover (button));
  g_autoptr (GMenuModel) menu = g_object_ref (gtk_popover_menu_get_menu_model (popover));

  gtk_menu_button_popdown (button);
  gtk_popover_menu_set_menu_model (popover, NULL);
  g_menu_remove_all (slot);
  g_menu_append_section (slot, NULL, items);
  gtk_popover_menu_set_menu_model (popover, menu);
}

void
solvent_header_show_page (SolventHeader *self, SolventPage *page, const char *name)
{
  const SolventUndo *undo = solvent_page_get_undo (page);
  gboolean can_redo = solvent_undo_can_go_forward (undo);
  SolventPageFrame frame = solvent_page_get_frame (page);

  gtk_label_set_text (GTK_LABEL (self->name), name);
  /* Undo stays while Redo does, which would otherwise slide under a pointer that is clicking. */
  gtk_widget_set_visible (self->undo, can_redo || solvent_undo_can_go_back (undo));
  gtk_widget_set_visible (self->redo, can_redo);
  if (page == self->page)
    return;

  self->page = page;
  adw_bin_set_child (ADW_BIN (self->tools), frame.tools);
  fill_slot (self->file_button, self->new_menu, frame.new_menu);
  fill_slot (self->file_button, self->export_menu, frame.export_menu);
  fill_slot (self->main_button, self->page_menu, frame.page_menu);
}

static int
width_of_ends (SolventHeader *self)
{
  return solvent_layout_minimum_width (self->start) + solvent_layout_minimum_width (self->end);
}

static gboolean
needs_second_row (SolventHeader *self, int width)
{
  int tools = solvent_layout_natural_width (self->tools);

  return tools > 0 && width_of_ends (self) + NAME_ROOM + tools > width;
}

static int
first_row_height (SolventHeader *self)
{
  return MAX (solvent_layout_minimum_height (self->start, 0),
              solvent_layout_minimum_height (self->end, 0));
}

static GtkSizeRequestMode
solvent_header_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
solvent_header_measure (GtkWidget *widget,
                        GtkOrientation orientation,
                        int for_size,
                        int *minimum,
                        int *natural,
                        int *minimum_baseline,
                        int *natural_baseline)
{
  SolventHeader *self = SOLVENT_HEADER (widget);

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum = MAX (width_of_ends (self), solvent_layout_minimum_width (self->tools) + 2 * MARGIN);
  else if (for_size >= 0 && needs_second_row (self, for_size))
    *minimum = first_row_height (self) +
               solvent_layout_minimum_height (self->tools, for_size - 2 * MARGIN) + MARGIN;
  else
    *minimum = first_row_height (self);
  *natural = *minimum;
}

/* The name is in the middle of the bar, unless the tools push it toward the middle of its room. */
static void
place_name (SolventHeader *self, int left, int right, int height)
{
  int natural = solvent_layout_natural_width (self->name), width = MIN (natural, right - left);
  int x = (MIN (gtk_widget_get_width (GTK_WIDGET (self)), left + right) - width) / 2;
  gboolean fits = width >= MIN (natural, LEAST_NAME_WIDTH);

  gtk_widget_set_child_visible (self->name, fits);
  if (fits)
    solvent_layout_place (self->name, MAX (x, left), 0, width, height);
}

static void
solvent_header_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  SolventHeader *self = SOLVENT_HEADER (widget);
  int row = first_row_height (self),
      tools = MIN (solvent_layout_natural_width (self->tools), width - 2 * MARGIN);
  int left = solvent_layout_minimum_width (self->start);
  int right = width - solvent_layout_minimum_width (self->end);

  solvent_layout_place (self->start, 0, 0, left, row);
  solvent_layout_place (self->end, right, 0, width - right, row);
  if (needs_second_row (self, width))
    solvent_layout_place (self->tools, (width - tools) / 2, row, tools, height - row - MARGIN);
  else
    {
      right -= tools;
      solvent_layout_place (self->tools, right, 0, tools, row);
    }
  place_name (self, left, right, row);
}

/* A page's keys work only while the keyboard is in it. A dialog or a field that the menu opened
 * keeps the keyboard. */
static gboolean
return_keyboard (gpointer data)
{
  SolventHeader *self = data;
  GtkWidget *focus;

  if (self->page == NULL || !gtk_widget_get_mapped (GTK_WIDGET (self->page)))
    return G_SOURCE_REMOVE;
  focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));
  if (focus == NULL ||
      (gtk_widget_is_ancestor (focus, GTK_WIDGET (self)) &&
       !(GTK_IS_POPOVER (gtk_widget_get_native (focus)) && gtk_widget_get_mapped (focus))))
    solvent_page_focus (self->page);
  return G_SOURCE_REMOVE;
}

/* Not at once, since GTK has yet to give the keyboard to the menu's button. */
static void
on_menu_closed (SolventHeader *self)
{
  g_idle_add_full (G_PRIORITY_HIGH, return_keyboard, g_object_ref (self), g_object_unref);
}

static void
solvent_header_dispose (GObject *object)
{
  SOLVENT_HEADER (object)->page = NULL;
  G_OBJECT_CLASS (solvent_header_parent_class)->dispose (object);
}

static void
solvent_header_class_init (SolventHeaderClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = solvent_header_dispose;
  widget_class->get_request_mode = solvent_header_get_request_mode;
  widget_class->measure = solvent_header_measure;
  widget_class->size_allocate = solvent_header_size_allocate;
  gtk_widget_class_set_css_name (widget_class, "puzzle-header");
  gtk_widget_class_set_template_from_resource (widget_class, SOLVENT_RESOURCES "/header.ui");
  gtk_widget_class_bind_template_child (widget_class, SolventHeader, start);
  gtk_widget_class_bind_template_child (widget_class, SolventHeader, name);
  gtk_widget_class_bind_template_child (widget_class, SolventHeader, tools);
  gtk_widget_class_bind_template_child (widget_class, SolventHeader, end);
  gtk_widget_class_bind_template_child (widget_class, SolventHeader, undo);
  gtk_widget_class_bind_template_child (widget_class, SolventHeader, redo);
  gtk_widget_class_bind_template_child (widget_class, SolventHeader, file_button);
  gtk_widget_class_bind_template_child (widget_class, SolventHeader, main_button);
  gtk_widget_class_bind_template_child (widget_class, SolventHeader, recent_menu);
  gtk_widget_class_bind_template_child (widget_class, SolventHeader, examples_menu);
  gtk_widget_class_bind_template_child (widget_class, SolventHeader, new_menu);
  gtk_widget_class_bind_template_child (widget_class, SolventHeader, export_menu);
  gtk_widget_class_bind_template_child (widget_class, SolventHeader, page_menu);
}

static void
solvent_header_init (SolventHeader *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  solvent_recent_bind_menu (self->recent_menu);
  g_signal_connect_swapped (gtk_menu_button_get_popover (self->file_button), "closed",
                            G_CALLBACK (on_menu_closed), self);
  g_signal_connect_swapped (gtk_menu_button_get_popover (self->main_button), "closed",
                            G_CALLBACK (on_menu_closed), self);
}
