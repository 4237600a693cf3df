#include "ui/arcade/code.h"

#include "core/intcode/assembly/listing.h"

#include <glib/gi18n.h>

/* In characters. A cell has one more than its text. */
#define MARK_WIDTH 2
#define LEAST_PLACE_WIDTH 5
#define WIDEST_CODE 36
#define ROOM_BESIDE_CODE 20

struct _ArcadeCode
{
  ArcadeRows parent_instance;

  IntcodeListing listing; /* made when it is first needed after a change */
  int code_width;         /* unless a line needs more */
  guint64 followed_step;
  gsize followed_ip;
};

G_DEFINE_FINAL_TYPE (ArcadeCode, arcade_code, ARCADE_TYPE_ROWS)

static const ArcadeTimeline *
get_timeline (ArcadeRows *rows)
{
  return arcade_state_get_timeline (arcade_rows_get_state (rows));
}

static const IntcodeListing *
get_listing (ArcadeRows *rows)
{
  const ArcadeTimeline *timeline = get_timeline (rows);
  IntcodeListing *listing = &ARCADE_CODE (rows)->listing;

  if (listing->lines == NULL)
    intcode_listing_init (listing, &timeline->game.machine, timeline->document->names,
                          timeline->document->program->length);
  return listing;
}

static gssize
follow (ArcadeRows *rows, SolventChanges changes)
{
  ArcadeCode *self = ARCADE_CODE (rows);
  const IntcodeMachine *machine = &get_timeline (rows)->game.machine;
  gboolean moved = machine->steps != self->followed_step || machine->ip != self->followed_ip;

  if (changes & ARCADE_CHANGED_TEXT)
    intcode_listing_clear (&self->listing);
  self->followed_step = machine->steps;
  self->followed_ip = machine->ip;
  return moved ? (gssize) machine->ip : -1;
}

static void
arrange (ArcadeRows *rows, int characters)
{
  ARCADE_CODE (rows)->code_width = MIN (characters - ROOM_BESIDE_CODE, WIDEST_CODE);
}

static gsize
find_row (ArcadeRows *rows, gsize address)
{
  return intcode_listing_find (get_listing (rows), address);
}

static gssize
move (ArcadeRows *rows, gsize address, int across, int down)
{
  gssize row = MAX ((gssize) find_row (rows, address) + across + down, 0);
  IntcodeListingLine line = intcode_listing_get (get_listing (rows), row);

  /* A label has the address of the line below it. */
  if (line.kind == INTCODE_LISTING_LABEL && across + down < 0 && row > 0)
    line = intcode_listing_get (get_listing (rows), row - 1);
  return line.address;
}

static int
get_width (const char *text)
{
  return (int) g_utf8_strlen (text, -1) + 1;
}

static const char *
get_row_classes (ArcadeRows *rows, gsize row, gsize address)
{
  const ArcadeGame *game = &get_timeline (rows)->game;
  ArcadeStateChoice choice = arcade_state_get_choice (arcade_rows_get_state (rows));
  gboolean chosen = choice.count > 0 && row == find_row (rows, choice.first);

  if (address != game->machine.ip)
    return chosen ? "line chosen" : "line";
  if (game->phase == ARCADE_FAULTED)
    return chosen ? "line fault chosen" : "line fault";
  return chosen ? "line current chosen" : "line current";
}

static void
put_line (ArcadeRows *rows, gsize row, int place_width)
{
  const ArcadeTimeline *timeline = get_timeline (rows);
  IntcodeListingLine line = intcode_listing_get (get_listing (rows), row);
  gsize address = line.address;
  gboolean marked = arcade_document_marks_contain (timeline->document->breakpoints, address);
  int column = MARK_WIDTH + place_width + 1, code_width;
  g_autofree char *place = g_strdup_printf ("%zu", address);
  g_autoptr (GString) code = g_string_new (NULL);
  g_autoptr (GString) operands = g_string_new (NULL);
  g_autofree char *name = NULL;

  intcode_listing_describe (get_listing (rows), &timeline->game.machine, timeline->document->names,
                            line, code, operands);
  if (line.kind == INTCODE_LISTING_LABEL)
    {
      arcade_rows_put (rows, &(ArcadeCellsCell){ row, MARK_WIDTH, get_width (code->str), code->str,
                                                 "named", address, code->str });
      return;
    }

  /* Translators: an address, an instruction, and the values of its operands. */
  name = g_strdup_printf (marked ? _ ("%s: %s (%s), breakpoint") : "%s: %s (%s)", place, code->str,
                          operands->str);
  code_width =
      MAX (get_width (code->str) + 1, operands->len > 0 ? ARCADE_CODE (rows)->code_width : 0);
  arcade_rows_put (
      rows, &(ArcadeCellsCell){ row, 0, 0, "", get_row_classes (rows, row, address), address });
  arcade_rows_put (rows, &(ArcadeCellsCell){ row, 0, MARK_WIDTH, marked ? "●" : "", "error",
                                             address, .is_margin = TRUE });
  arcade_rows_put (rows, &(ArcadeCellsCell){ row, MARK_WIDTH, place_width, place,
                                             "number dim-label", address, .is_margin = TRUE });
  arcade_rows_put (rows,
                   &(ArcadeCellsCell){ row, column, code_width, code->str,
                                       line.kind == INTCODE_LISTING_CODE ? "code" : "dim-label",
                                       address, name });
  arcade_rows_put (rows, &(ArcadeCellsCell){ row, column + code_width, get_width (operands->str),
                                             operands->str, "dim-label", address });
}

static void
fill (ArcadeRows *rows, gsize first, gsize end)
{
  g_autofree char *last =
      g_strdup_printf ("%u", intcode_listing_get (get_listing (rows), end - 1).address);

  for (gsize row = first; row < end; row++)
    put_line (rows, row, MAX (LEAST_PLACE_WIDTH, get_width (last)));
}

static void
arcade_code_finalize (GObject *object)
{
  intcode_listing_clear (&ARCADE_CODE (object)->listing);
  G_OBJECT_CLASS (arcade_code_parent_class)->finalize (object);
}

static void
arcade_code_class_init (ArcadeCodeClass *klass)
{
  ArcadeRowsClass *rows_class = ARCADE_ROWS_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = arcade_code_finalize;
  rows_class->mark_action = "arcade.breakpoint";
  rows_class->arrange = arrange;
  rows_class->find_row = find_row;
  rows_class->move = move;
  rows_class->fill = fill;
  rows_class->follow = follow;
}

static void
arcade_code_init (ArcadeCode *self)
{
}
