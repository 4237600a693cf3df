#include "ui/crucible/new-map-dialog.h"

#include "core/crucible/document/document.h"
#include "ui/shell/storage/replace.h"
#include "ui/widgets/dialog.h"

#include <glib/gi18n.h>

#define DIALOG_WIDTH 360
#define LARGEST_SUGGESTED_SEED 99999

struct _CrucibleNewMapDialog
{
  AdwBin parent_instance;

  GtkSpinButton *width;
  GtkSpinButton *height;
  GtkSpinButton *seed;

  SolventPage *page;
  SolventJob *job;
  char *name; /* of the map that the job is making */
};

G_DEFINE_FINAL_TYPE (CrucibleNewMapDialog, crucible_new_map_dialog, ADW_TYPE_BIN)

typedef struct
{
  int width, height, seed;
} Recipe;

static gpointer
generate (gconstpointer input, SolventBudget *budget, GError **error)
{
  const Recipe *recipe = input;

  return crucible_map_generate (recipe->width, recipe->height, recipe->seed);
}

static void
on_generated (gpointer owner, gpointer map, const GError *error)
{
  g_autoptr (SolventPage) page = g_object_ref (CRUCIBLE_NEW_MAP_DIALOG (owner)->page);
  g_autofree char *name = g_steal_pointer (&CRUCIBLE_NEW_MAP_DIALOG (owner)->name);

  /* Close first, since replacing the document may open a dialog about unsaved work. */
  solvent_dialog_close (owner);
  solvent_replace_with_new (page, crucible_document_new (map), name);
}

/* Takes in what was typed but not yet entered. */
static int
read_number (GtkSpinButton *field)
{
  gtk_spin_button_update (field);
  return gtk_spin_button_get_value_as_int (field);
}

static void
action_create (GtkWidget *widget, const char *name, GVariant *parameter)
{
  CrucibleNewMapDialog *self = CRUCIBLE_NEW_MAP_DIALOG (widget);
  Recipe recipe = { read_number (self->width), read_number (self->height),
                    read_number (self->seed) };

  g_free (self->name);
  /* Translators: the name of a new map, such as "Map 30×20, seed 7". */
  self->name = g_strdup_printf (_ ("Map %d×%d, seed %d"), recipe.width, recipe.height, recipe.seed);
  solvent_job_start (self->job, g_memdup2 (&recipe, sizeof recipe));
}

void
crucible_new_map_dialog_present (SolventPage *page)
{
  CrucibleNewMapDialog *self = g_object_new (CRUCIBLE_TYPE_NEW_MAP_DIALOG, NULL);

  self->page = g_object_ref (page);
  gtk_spin_button_set_value (self->seed, g_random_int_range (1, LARGEST_SUGGESTED_SEED));
  solvent_dialog_present (GTK_WIDGET (page), _ ("New Map"), GTK_WIDGET (self), DIALOG_WIDTH, -1);
  gtk_widget_grab_focus (GTK_WIDGET (self->width));
}

static void
crucible_new_map_dialog_dispose (GObject *object)
{
  g_clear_object (&CRUCIBLE_NEW_MAP_DIALOG (object)->job);
  g_clear_object (&CRUCIBLE_NEW_MAP_DIALOG (object)->page);
  g_clear_pointer (&CRUCIBLE_NEW_MAP_DIALOG (object)->name, g_free);
  G_OBJECT_CLASS (crucible_new_map_dialog_parent_class)->dispose (object);
}

static void
crucible_new_map_dialog_class_init (CrucibleNewMapDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = crucible_new_map_dialog_dispose;
  gtk_widget_class_install_action (widget_class, "new-map.create", NULL, action_create);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SOLVENT_RESOURCES "/crucible/new-map-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, CrucibleNewMapDialog, width);
  gtk_widget_class_bind_template_child (widget_class, CrucibleNewMapDialog, height);
  gtk_widget_class_bind_template_child (widget_class, CrucibleNewMapDialog, seed);
}

static void
crucible_new_map_dialog_init (CrucibleNewMapDialog *self)
{
  static const SolventWork work = {
    .run = generate,
    .done = on_generated,
    .free_input = g_free,
    .free_result = (GDestroyNotify) crucible_map_unref,
  };

  gtk_widget_init_template (GTK_WIDGET (self));
  self->job = solvent_job_new (&work, self);
}
