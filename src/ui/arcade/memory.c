#include "ui/arcade/memory.h"

#include <glib/gi18n.h>

/* In characters: room for five and a gap. A column that has a longer number grows. */
#define CELL_WIDTH 6
#define SPARE_WIDTH 1
#define MOST_COLUMNS 20

struct _ArcadeMemory
{
  ArcadeRows parent_instance;

  int columns;
  guint64 followed_step;
};

G_DEFINE_FINAL_TYPE (ArcadeMemory, arcade_memory, ARCADE_TYPE_ROWS)

static gssize
follow (ArcadeRows *rows, SolventChanges changes)
{
  ArcadeMemory *self = ARCADE_MEMORY (rows);
  const ArcadeTimeline *timeline = arcade_state_get_timeline (arcade_rows_get_state (rows));
  ArcadeStateChoice choice = arcade_state_get_choice (arcade_rows_get_state (rows));
  gboolean moved = timeline->game.machine.steps != self->followed_step;

  self->followed_step = timeline->game.machine.steps;
  if (choice.count == 0)
    return moved ? timeline->recent_writes[0] : -1;
  /* Do not scroll for a choice that was made in this view: it is already in sight. */
  return (changes & ARCADE_CHANGED_CHOICE) && !gtk_widget_is_focus (GTK_WIDGET (rows))
             ? (gssize) choice.first
             : -1;
}

/* Round counts make a word's address easy to tell from its row's. */
static void
arrange (ArcadeRows *rows, int characters)
{
  static const int counts[] = { 1, 2, 4, 5, 8, 10, 16, MOST_COLUMNS };

  for (gsize i = 0; i < G_N_ELEMENTS (counts); i++)
    if (i == 0 || (counts[i] + 1) * CELL_WIDTH + SPARE_WIDTH <= characters)
      ARCADE_MEMORY (rows)->columns = counts[i];
}

static gsize
find_row (ArcadeRows *rows, gsize address)
{
  return address / ARCADE_MEMORY (rows)->columns;
}

static gssize
move (ArcadeRows *rows, gsize address, int across, int down)
{
  return (gssize) address + across + down * ARCADE_MEMORY (rows)->columns;
}

static int
get_width (long long number)
{
  return g_snprintf (NULL, 0, "%lld", number) + 1;
}

static void
put_word (ArcadeRows *rows, ArcadeCellsCell cell)
{
  const ArcadeTimeline *timeline = arcade_state_get_timeline (arcade_rows_get_state (rows));
  const ArcadeDocument *document = timeline->document;
  ArcadeStateChoice choice = arcade_state_get_choice (arcade_rows_get_state (rows));
  long long value = intcode_machine_read (&timeline->game.machine, cell.address);
  g_autofree char *place = intcode_names_describe (document->names, cell.address);
  g_autofree char *text = g_strdup_printf ("%lld", value);
  g_autofree char *classes = NULL;
  g_autofree char *name = NULL;
  gboolean written = FALSE;

  for (int i = 0; i < ARCADE_RECENT_WRITES; i++)
    written = written || timeline->recent_writes[i] == (gssize) cell.address;
  cell.text = text;
  cell.name = name = g_strdup_printf (written ? _ ("Address %s holds %lld, just written")
                                              : _ ("Address %s holds %lld"),
                                      place, value);
  cell.classes = classes = g_strconcat (
      "number", written ? " written" : "",
      timeline->recent_writes[0] == (gssize) cell.address ? " latest" : "",
      cell.address - choice.first < choice.count ? " chosen" : "",
      intcode_names_get (document->names, cell.address) != NULL ? " named" : "",
      arcade_document_marks_contain (document->watchpoints, cell.address) ? " watched" : "", NULL);
  arcade_rows_put (rows, &cell);
}

static void
fill (ArcadeRows *rows, gsize first, gsize end)
{
  const IntcodeMachine *machine = &arcade_state_get_game (arcade_rows_get_state (rows))->machine;
  gsize columns = ARCADE_MEMORY (rows)->columns,
        last = MIN (end * columns, INTCODE_ADDRESS_LIMIT) - 1;
  int place_width = MAX (CELL_WIDTH - 1, get_width ((long long) last)),
      widths[MOST_COLUMNS] = { 0 };

  for (gsize address = first * columns; address <= last; address++)
    widths[address % columns] =
        MAX (widths[address % columns], get_width (intcode_machine_read (machine, address)));

  for (gsize row = first; row < end; row++)
    {
      g_autofree char *place = g_strdup_printf ("%zu", row * columns);
      ArcadeCellsCell cell = { row, 0, place_width, place, "number dim-label", row * columns };

      arcade_rows_put (rows, &cell);
      for (cell.width++; cell.address < (row + 1) * columns && cell.address <= last; cell.address++)
        {
          cell.column += cell.width;
          cell.width = MAX (CELL_WIDTH, widths[cell.address % columns]);
          put_word (rows, cell);
        }
    }
}

static void
arcade_memory_class_init (ArcadeMemoryClass *klass)
{
  ArcadeRowsClass *rows_class = ARCADE_ROWS_CLASS (klass);

  rows_class->mark_action = "arcade.watchpoint";
  rows_class->arrange = arrange;
  rows_class->find_row = find_row;
  rows_class->move = move;
  rows_class->fill = fill;
  rows_class->follow = follow;
}

static void
arcade_memory_init (ArcadeMemory *self)
{
  self->columns = 1;
}
