#include "ui/shell/page/action-table.h"

#include "ui/widgets/keyboard.h"
#include "ui/widgets/toaster.h"

struct _SolventActionTable
{
  GtkWidget *owner;
  GtkWidget *board; /* weak */
  SolventModel *model;
  gpointer state;
  GPtrArray *installed;
  GHashTable *groups; /* by prefix */
  GtkEventController *late_keys;
  GtkEventController *early_keys;
};

typedef struct
{
  SolventActionTable *table;
  const SolventAction *row;
  GSimpleAction *action;
} Installed;

/* A key that the table handles ahead of the focused widget, while the focus is within @scope. */
typedef struct
{
  SolventActionTable *table;
  SolventKeyScope scope;
  char *name;
} EarlyKey;

gboolean
solvent_action_table_ends_at (const SolventAction *row)
{
  return row->name == NULL && row->keys == NULL;
}

void
solvent_action_table_set_board (SolventActionTable *self, GtkWidget *board)
{
  g_set_weak_pointer (&self->board, board);
}

void
solvent_action_table_focus_board (SolventActionTable *self)
{
  if (self->board == NULL || !gtk_widget_grab_focus (self->board))
    gtk_widget_child_focus (self->owner, GTK_DIR_TAB_FORWARD);
}

static const GVariantType *
get_parameter_type (const SolventAction *row)
{
  static const char *const types[SOLVENT_N_SIGNATURES] = {
    [SOLVENT_SIGNATURE_BOOLEAN] = "b",       [SOLVENT_SIGNATURE_BYTE] = "y",
    [SOLVENT_SIGNATURE_INT] = "i",           [SOLVENT_SIGNATURE_UINT] = "u",
    [SOLVENT_SIGNATURE_INT64] = "x",         [SOLVENT_SIGNATURE_STRING] = "s",
    [SOLVENT_SIGNATURE_UINT_OR_ERROR] = "u", [SOLVENT_SIGNATURE_STRING_OR_ERROR] = "s",
  };

  return (const GVariantType *) (row->parameter_type != NULL ? row->parameter_type
                                                             : types[row->signature]);
}

/* NULL for an action that is neither a toggle nor a radio button. */
static GVariant *
get_value (const SolventAction *row, gconstpointer state)
{
  if (row->checked != NULL)
    return g_variant_new_boolean (row->checked (state));
  return row->value != NULL ? row->value (state) : NULL;
}

static SolventChanges
give_command (const SolventAction *row, gpointer state, GVariant *parameter, GError **error)
{
  switch (row->signature)
    {
    case SOLVENT_SIGNATURE_PLAIN:
      return row->function.plain (state);
    case SOLVENT_SIGNATURE_BOOLEAN:
      return row->function.with_int (state, g_variant_get_boolean (parameter));
    case SOLVENT_SIGNATURE_BYTE:
      return row->function.with_byte (state, g_variant_get_byte (parameter));
    case SOLVENT_SIGNATURE_INT:
      return row->function.with_int (state, g_variant_get_int32 (parameter));
    case SOLVENT_SIGNATURE_UINT:
      return row->function.with_uint (state, g_variant_get_uint32 (parameter));
    case SOLVENT_SIGNATURE_INT64:
      return row->function.with_int64 (state, g_variant_get_int64 (parameter));
    case SOLVENT_SIGNATURE_STRING:
      return row->function.with_string (state, g_variant_get_string (parameter, NULL));
    case SOLVENT_SIGNATURE_UINT_OR_ERROR:
      return row->function.try_uint (state, g_variant_get_uint32 (parameter), error);
    case SOLVENT_SIGNATURE_STRING_OR_ERROR:
      return row->function.try_string (state, g_variant_get_string (parameter, NULL), error);
    case SOLVENT_SIGNATURE_STRUCT:
      return row->unpack (row->function.any, state, parameter);
    case SOLVENT_SIGNATURE_CONSTANT:
      return row->function.with_int (state, row->constant);
    case SOLVENT_SIGNATURE_TOGGLE:
      return row->function.with_int (state, !row->checked (state));
    default:
      return row->command (state, parameter);
    }
}

static void
on_activate (Installed *installed, GVariant *parameter)
{
  SolventActionTable *self = installed->table;
  const SolventAction *row = installed->row;
  g_autoptr (GError) error = NULL;

  if (row->run != NULL)
    row->run (self->owner, parameter);
  else if (row->signature == SOLVENT_SIGNATURE_RUN)
    row->function.run (row->find_target != NULL ? row->find_target (self->owner) : self->owner);
  else if (row->signature == SOLVENT_SIGNATURE_RUN_CONSTANT)
    row->function.run_with_int (self->owner, row->constant);
  else
    solvent_model_announce (self->model, give_command (row, self->state, parameter, &error));

  if (error != NULL)
    {
      /* The bell reaches a user who is typing without looking at this window. */
      gtk_widget_error_bell (self->owner);
      solvent_toaster_show (self->owner, error->message);
    }
  else if (row->to_board)
    solvent_action_table_focus_board (self);
}

static void
installed_free (gpointer data)
{
  g_autofree Installed *installed = data;

  g_signal_handlers_disconnect_by_data (installed->action, installed);
  g_object_unref (installed->action);
}

static void
add_action (SolventActionTable *self, const SolventAction *row)
{
  const char *name = strchr (row->name, '.') + 1;
  g_autofree char *prefix = g_strndup (row->name, name - 1 - row->name);
  const GVariantType *type = get_parameter_type (row);
  GVariant *value = get_value (row, self->state);
  Installed *installed = g_new (Installed, 1);

  *installed = (Installed){
    self,
    row,
    value != NULL ? g_simple_action_new_stateful (name, type, value)
                  : g_simple_action_new (name, type),
  };
  g_simple_action_set_enabled (installed->action, FALSE);
  g_signal_connect_swapped (installed->action, "activate", G_CALLBACK (on_activate), installed);
  g_ptr_array_add (self->installed, installed);

  if (!g_hash_table_contains (self->groups, prefix))
    g_hash_table_insert (self->groups, g_strdup (prefix), g_simple_action_group_new ());
  g_action_map_add_action (g_hash_table_lookup (self->groups, prefix),
                           G_ACTION (installed->action));
}

static gboolean
is_in_scope (SolventActionTable *self, SolventKeyScope scope)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (self->owner));

  /* A popover keeps its keys. */
  if (focus == NULL || gtk_widget_get_native (focus) != gtk_widget_get_native (self->owner))
    return FALSE;
  if (scope == SOLVENT_KEYS_FIRST)
    return !GTK_IS_EDITABLE (focus);
  return self->board != NULL &&
         (focus == self->board || gtk_widget_is_ancestor (focus, self->board));
}

static gboolean
on_early_key (GtkWidget *owner, GVariant *parameter, gpointer data)
{
  const EarlyKey *key = data;
  g_autoptr (GtkShortcutAction) action = gtk_named_action_new (key->name);

  return is_in_scope (key->table, key->scope) &&
         gtk_shortcut_action_activate (action, 0, owner, parameter);
}

static void
early_key_free (gpointer data)
{
  g_autofree EarlyKey *key = data;

  g_free (key->name);
}

static void
add_keys (SolventActionTable *self, const SolventAction *row)
{
  g_auto (GStrv) keys = g_strsplit (row->keys, "|", -1);
  gboolean early = row->scope != SOLVENT_KEYS_ANYWHERE;
  g_autofree char *name = NULL;
  g_autoptr (GVariant) parameter = NULL;

  g_action_parse_detailed_name (row->name, &name, &parameter, NULL);
  g_return_if_fail (name != NULL);

  /* One shortcut for each key, the first last, since that is the one that a menu shows. */
  for (guint i = g_strv_length (keys); i-- > 0;)
    {
      GtkShortcutTrigger *trigger = gtk_shortcut_trigger_parse_string (keys[i]);
      GtkShortcut *shortcut;

      g_return_if_fail (trigger != NULL);
      if (early)
        {
          EarlyKey key = { self, row->scope, g_strdup (name) };

          shortcut = gtk_shortcut_new (
              trigger,
              gtk_callback_action_new (on_early_key, g_memdup2 (&key, sizeof key), early_key_free));
        }
      else
        shortcut = gtk_shortcut_new (trigger, gtk_named_action_new (name));
      gtk_shortcut_set_arguments (shortcut, parameter);
      gtk_shortcut_controller_add_shortcut (
          GTK_SHORTCUT_CONTROLLER (early ? self->early_keys : self->late_keys), shortcut);
    }
}

static void
insert_group (gpointer prefix, gpointer group, gpointer owner)
{
  gtk_widget_insert_action_group (owner, prefix, group);
}

void
solvent_action_table_share (SolventActionTable *self, GtkWidget *widget)
{
  g_hash_table_foreach (self->groups, insert_group, widget);
}

SolventActionTable *
solvent_action_table_new (GtkWidget *owner, const SolventAction *actions, SolventModel *model)
{
  SolventActionTable *self = g_new0 (SolventActionTable, 1);

  self->owner = owner;
  self->model = model;
  self->state = model != NULL ? solvent_model_get_state (model) : owner;
  self->installed = g_ptr_array_new_with_free_func (installed_free);
  self->groups = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_object_unref);
  self->late_keys = gtk_shortcut_controller_new ();
  self->early_keys = gtk_shortcut_controller_new ();
  gtk_event_controller_set_propagation_phase (self->early_keys, GTK_PHASE_CAPTURE);

  for (const SolventAction *row = actions; !solvent_action_table_ends_at (row); row++)
    {
      if (row->command != NULL || row->run != NULL || row->function.any != NULL)
        add_action (self, row);
      if (row->name != NULL && row->keys != NULL)
        add_keys (self, row);
    }
  solvent_action_table_share (self, owner);
  solvent_keyboard_add_shortcuts (owner, self->late_keys);
  solvent_keyboard_add_shortcuts (owner, self->early_keys);
  return self;
}

void
solvent_action_table_free (SolventActionTable *self)
{
  gtk_widget_remove_controller (self->owner, self->early_keys);
  g_clear_weak_pointer (&self->board);
  g_ptr_array_unref (self->installed);
  g_hash_table_unref (self->groups);
  g_free (self);
}

void
solvent_action_table_update (SolventActionTable *self)
{
  for (guint i = 0; i < self->installed->len; i++)
    {
      const Installed *installed = self->installed->pdata[i];
      const SolventAction *row = installed->row;
      GVariant *value = get_value (row, self->state);

      g_simple_action_set_enabled (installed->action,
                                   row->enabled == NULL || row->enabled (self->state));
      if (value != NULL)
        g_simple_action_set_state (installed->action, value);
    }
}
