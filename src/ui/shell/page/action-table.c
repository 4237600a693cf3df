#include "ui/shell/page/action-table.h"

#include "ui/widgets/keyboard.h"

struct _SolventActionTable
{
  GtkWidget *owner;
  GtkWidget *board; /* weak */
  SolventModel *model;
  gpointer state;
  GPtrArray *installed;
  GtkEventController *late_keys;
  GtkEventController *early_keys;
};

typedef struct
{
  SolventActionTable *table;
  const SolventAction *row;
  GSimpleAction *action;
} Installed;

/* A key that comes before the focused widget, in some places only. */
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

static void
on_activate (Installed *installed, GVariant *parameter)
{
  SolventActionTable *self = installed->table;
  const SolventAction *row = installed->row;

  if (row->command != NULL)
    solvent_model_announce (self->model, row->command (self->state, parameter));
  else
    row->run (self->owner, parameter);
  if (row->to_board)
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
add_action (SolventActionTable *self, const SolventAction *row, GHashTable *groups)
{
  const char *name = strchr (row->name, '.') + 1;
  g_autofree char *prefix = g_strndup (row->name, name - 1 - row->name);
  const GVariantType *type = (const GVariantType *) row->parameter_type;
  Installed *installed = g_new (Installed, 1);

  *installed = (Installed){
    self,
    row,
    row->value != NULL ? g_simple_action_new_stateful (name, type, row->value (self->state))
                       : g_simple_action_new (name, type),
  };
  g_simple_action_set_enabled (installed->action, FALSE);
  g_signal_connect_swapped (installed->action, "activate", G_CALLBACK (on_activate), installed);
  g_ptr_array_add (self->installed, installed);

  if (!g_hash_table_contains (groups, prefix))
    g_hash_table_insert (groups, g_strdup (prefix), g_simple_action_group_new ());
  g_action_map_add_action (g_hash_table_lookup (groups, prefix), G_ACTION (installed->action));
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

SolventActionTable *
solvent_action_table_new (GtkWidget *owner, const SolventAction *actions, SolventModel *model)
{
  SolventActionTable *self = g_new0 (SolventActionTable, 1);
  g_autoptr (GHashTable) groups =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_object_unref);

  self->owner = owner;
  self->model = model;
  self->state = model != NULL ? SOLVENT_MODEL_GET_CLASS (model)->get_state (model) : owner;
  self->installed = g_ptr_array_new_with_free_func (installed_free);
  self->late_keys = gtk_shortcut_controller_new ();
  self->early_keys = gtk_shortcut_controller_new ();
  gtk_event_controller_set_propagation_phase (self->early_keys, GTK_PHASE_CAPTURE);

  for (const SolventAction *row = actions; !solvent_action_table_ends_at (row); row++)
    {
      if (row->command != NULL || row->run != NULL)
        add_action (self, row, groups);
      if (row->name != NULL && row->keys != NULL)
        add_keys (self, row);
    }
  g_hash_table_foreach (groups, insert_group, owner);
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
  g_free (self);
}

void
solvent_action_table_update (SolventActionTable *self)
{
  for (guint i = 0; i < self->installed->len; i++)
    {
      const Installed *installed = self->installed->pdata[i];
      const SolventAction *row = installed->row;

      g_simple_action_set_enabled (installed->action,
                                   row->enabled == NULL || row->enabled (self->state));
      if (row->value != NULL)
        g_simple_action_set_state (installed->action, row->value (self->state));
    }
}
