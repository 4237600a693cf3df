#include "core/water/text/tree.h"

#include "core/base/limits.h"
#include "core/water/text/words.h"

#include <glib/gi18n.h>

#define MAX_DEPTH (2 * SOLVENT_MAX_JSON_DEPTH)
#define SPACE " \t\f"

/* A group that is still open. */
typedef struct
{
  WaterNode *group;
  char closer;      /* '\0' where indentation ends it */
  int indent;       /* of the key or the dash that opened it */
  gboolean is_item; /* a dash did */
  guint n_before;   /* the children that it had before a "+" opened it again */
} Level;

typedef struct
{
  WaterTree *tree;
  const char *p;
  const char *line; /* the start of the present one */
  Level levels[MAX_DEPTH + 1];
  Level *top;
  guint n_brackets;

  /* What waits for the next node. */
  const char *key;
  const char *head;
  WaterNode *closed;   /* the group that has just ended */
  gboolean repeatable; /* its last brackets held one child */
  gboolean joining;    /* a "+" followed it */
} Parser;

static void
fail (Parser *self, const char *position, char *flaw)
{
  self->tree->fault = position;
  self->tree->flaw = flaw;
}

static WaterNode *
add_node (Parser *self, const char *position, const char *word)
{
  WaterNode *node = g_new0 (WaterNode, 1), *parent = self->top->group;

  *node = (WaterNode){ position, self->key, self->head, word, .copies = 1 };
  self->key = self->head = NULL;
  self->closed = NULL;
  self->joining = FALSE;
  g_ptr_array_add (self->tree->nodes, node);
  *(parent->last != NULL ? &parent->last->next : &parent->first) = node;
  parent->last = node;
  parent->n_children++;
  return node;
}

static void
open_group (Parser *self, Level level)
{
  if (self->top == self->levels + MAX_DEPTH)
    {
      fail (self, self->p, g_strdup (_ ("The lists are nested too deeply")));
      return;
    }
  level.group = self->joining ? self->closed : add_node (self, self->p, NULL);
  level.n_before = level.group->n_children;
  self->head = NULL;
  self->closed = NULL;
  self->joining = FALSE;
  *++self->top = level;
  self->n_brackets += level.closer != '\0';
  self->tree->depth = MAX (self->tree->depth, self->n_brackets);
}

static void
close_bracket (Parser *self)
{
  WaterNode *group = self->top->group;

  if (*self->p != self->top->closer)
    {
      fail (self, group->position, g_strdup (_ ("This bracket is not closed")));
      return;
    }
  /* "new int[4]" gives a size, and no layers. */
  if (*self->p == ']' && group->head != NULL && g_str_has_prefix (group->head, "new "))
    group->first = group->last = NULL, group->n_children = 0;
  self->repeatable = group->n_children == self->top->n_before + 1;
  self->closed = group;
  self->key = NULL;
  self->top--;
  self->n_brackets--;
}

/* The length of the brackets at @p where they are part of a type or an index, as in "int[][] x",
 * "[4]Color{" or "tubes[0] =". Otherwise 0. */
static gsize
measure_type (const char *p, gboolean after_word)
{
  const char *end = p, *next;

  for (int i = 0; i < 4 && *end == '['; i++)
    {
      const char *close = end + 1;

      while (close - end < 24 && (g_ascii_isalnum (*close) || strchr ("_.", *close) != NULL) &&
             *close != '\0')
        close++;
      close += close == end + 1 && *close == ',';
      if (*close != ']')
        return 0;
      end = close + 1;
    }
  next = end + strspn (end, SPACE);
  if (*next == '=' || g_ascii_isalpha (*end) || (*end == '.' && after_word) ||
      (after_word && (*next == '{' || g_ascii_isalpha (*next))))
    return end - p;
  return 0;
}

/* The length of the ":", "=", "=>" or ":=" at @p, or 0. "a::b" and " :a" have none. */
static gsize
measure_assignment (const char *start, const char *p)
{
  if (*p == '=')
    return p[1] == '>' ? 2 : 1;
  if (*p != ':' || p[1] == ':' || (p > start && p[-1] == ':') ||
      ((p == start || p[-1] == ' ') && g_ascii_isalpha (p[1])))
    return 0;
  return p[1] == '=' ? 2 : 1;
}

static const char *
keep (Parser *self, const char *start, const char *end)
{
  return g_strstrip (g_string_chunk_insert_len (self->tree->strings, start, end - start));
}

/* "RED" for "Color.RED", "Color::RED" and ".RED"; "2" for "2.0". */
static const char *
keep_bare_word (Parser *self, const char *start, const char *end)
{
  char *word = (char *) keep (self, start, end), *dot = strrchr (word, '.');
  char *mark = MAX (dot, strrchr (word, ':'));

  if (dot != NULL && dot > word && dot == word + strspn (word, "-0123456789") &&
      dot[1 + strspn (dot + 1, "0")] == '\0')
    *dot = '\0';
  else if (mark != NULL && g_ascii_isalpha (mark[1]) && strchr (word, ' ') == NULL)
    return mark + 1;
  return word;
}

/* The first key of a statement stays, so that a type after it does not take its place. */
static void
set_key (Parser *self, const char *position, const char *key)
{
  const char *space = strchr (key, ' ');

  /* "size=4 tubes=5" */
  if (self->key != NULL && space != NULL && g_ascii_isdigit (*key))
    {
      add_node (self, position, keep (self, key, space));
      key = space + 1;
    }
  if (self->key == NULL)
    self->key = key;
  self->closed = NULL;
}

/* "[0] * 4" and "[a] + [b]". */
static gboolean
read_operator (Parser *self)
{
  const char *rest = self->p + 1 + strspn (self->p + 1, SPACE);
  char *end;

  if (self->closed != NULL && *self->p == '+' && *rest == '[')
    self->joining = TRUE, self->p = rest;
  else if (self->closed != NULL && *self->p == '*' && self->repeatable && g_ascii_isdigit (*rest))
    {
      guint64 copies = g_ascii_strtoull (rest, &end, 10);

      self->closed->last->copies = MIN (copies, WATER_MAX_BOTTLES + 1);
      self->p = end;
    }
  else
    return FALSE;
  return TRUE;
}

/* Whether @text starts with a word for an empty bottle. */
static gboolean
says_empty (const char *text)
{
  g_autofree char *word = g_strndup (text, strcspn (text, " "));

  return !g_str_equal (word, "void") && water_words_says_empty (word);
}

static void
read_bare (Parser *self)
{
  const char *start = self->p, *end = start;
  gsize skip;

  for (; *end != '\0'; end = g_utf8_next_char (end))
    if (*end == '[' && (skip = measure_type (end, end > start && end[-1] != ' ')) > 0)
      end += skip - 1;
    else if (end > start &&
             (strchr (",;\n\f[](){}", *end) != NULL || measure_assignment (start, end) > 0 ||
              (!g_ascii_isalnum (end[-1]) && end[-1] != '\\' &&
               water_words_find_closing_quote (end) != NULL)))
      break;

  self->p = end + (skip = measure_assignment (start, end));
  if (skip > 0)
    set_key (self, start, keep (self, start, end));
  else if (*end == '\0' || strchr ("[({", *end) == NULL)
    add_node (self, start, keep_bare_word (self, start, end));
  /* "(nil (a b))" has two bottles. */
  else if (end[-1] == ' ' && says_empty (keep (self, start, end)))
    add_node (self, start, keep (self, start, end));
  else
    self->head = keep (self, start, end), self->closed = NULL;
}

/* With the strings that "+" joins to it. */
static void
read_string (Parser *self, const char *close)
{
  g_autoptr (GString) joined = g_string_new (NULL);
  const char *start = self->p, *word;

  for (const char *open = start; close != NULL;)
    {
      gsize quote = close > open + 4 && open[1] == *open && open[2] == *open ? 3 : 1;
      g_autofree char *plain = water_words_unescape (open + quote, close + 1 - quote);

      g_string_append (joined, plain);
      self->p = close + 1 + strspn (close + 1, SPACE);
      open = self->p + strspn (self->p, SPACE "\n");
      if (*open != '+')
        break;
      open += 1 + strspn (open + 1, SPACE "\n");
      close = water_words_find_closing_quote (open);
    }

  word = keep (self, joined->str, joined->str + joined->len);
  if (*self->p == ':' || *self->p == '=')
    {
      self->p += 1 + (self->p[1] == '>');
      set_key (self, start, word);
    }
  else
    add_node (self, start, word)->quoted = TRUE;
}

/* TOML's "[[tube]]", over a line with a key. */
static gboolean
read_table_header (Parser *self)
{
  const char *name = self->p + strspn (self->p, "["), *end = name, *next;

  while (g_ascii_isalnum (*end) || *end == '_' || *end == '.')
    end++;
  next = end + strspn (end, "]" SPACE);
  if (name == self->p || end - name < 3 || *end != ']' || *next != '\n')
    return FALSE;
  next += strspn (next, "\n" SPACE);
  if (!g_ascii_isalpha (*next) || next[strcspn (next, "=\n")] != '=')
    return FALSE;

  self->top = self->levels;
  self->key = keep (self, name, end);
  open_group (self, (Level){ .indent = -1 });
  self->top->group->statements = TRUE;
  self->p = next;
  return TRUE;
}

static gboolean
is_dash (const char *p)
{
  return *p == '-' && (p[1] == '\0' || g_ascii_isspace (p[1]));
}

/* At the start of a line outside brackets: ends the groups that it is not indented under, and
 * opens one for a key that ended the line above, and one for each dash. */
static void
read_indentation (Parser *self)
{
  int above = (int) strspn (self->line, SPACE), indent;

  self->p += strspn (self->p, SPACE "\n");
  for (self->line = self->p; self->line > self->tree->root->position && self->line[-1] != '\n';)
    self->line--;
  indent = (int) (self->p - self->line);
  self->closed = NULL;

  if (self->key != NULL && *self->p != '\0' && strchr ("[({", *self->p) != NULL)
    return;
  if (self->key != NULL)
    {
      open_group (self, (Level){ .indent = self->top->is_item ? MAX (above, self->top->indent + 2)
                                                              : above });
      self->top->group->statements = !is_dash (self->p);
    }
  while (self->top > self->levels &&
         (self->top->indent > indent ||
          (self->top->indent == indent && (self->top->is_item || !is_dash (self->p)))))
    self->top--;

  for (; self->tree->flaw == NULL && is_dash (self->p); self->p += 1 + strspn (self->p + 1, SPACE))
    open_group (self, (Level){ .indent = (int) (self->p - self->line), .is_item = TRUE });
  if (self->tree->flaw == NULL && indent == 0)
    read_table_header (self);
}

/* Rust's "[0; 4]". */
static gboolean
read_size (Parser *self)
{
  WaterNode *group = self->top->group;
  char *end;
  guint64 size = g_ascii_strtoull (self->p + 1, &end, 10);

  if (self->top->closer != ']' || group->n_children != 1 || *end != ']' || size < 3)
    return FALSE;
  group->last->copies = MIN (size, WATER_MAX_BOTTLES + 1);
  self->p = end;
  return TRUE;
}

static void
read_token (Parser *self)
{
  char c = *self->p;
  const char *opener = strchr ("[({", c), *close;

  if (c == '\n' && self->n_brackets == 0)
    read_indentation (self);
  else if (c == ',' || (c == ';' && !read_size (self)))
    {
      self->top->group->statements |= c == ';' && self->top->closer == '}';
      self->key = NULL, self->closed = NULL;
      self->p++;
    }
  else if (c == ';' || read_operator (self))
    return;
  else if (g_ascii_isspace (c) || (self->n_brackets == 0 && strchr ("])}", c) != NULL))
    self->p++;
  else if (strchr ("])}", c) != NULL)
    close_bracket (self), self->p++;
  else if (opener != NULL && (c != '[' || measure_type (self->p, FALSE) == 0))
    open_group (self, (Level){ .closer = c == '(' ? ')' : (char) (c + 2) }), self->p++;
  else if ((close = water_words_find_closing_quote (self->p)) != NULL)
    read_string (self, close);
  else
    read_bare (self);
}

WaterTree *
water_tree_new (const char *text)
{
  WaterTree *self = g_new0 (WaterTree, 1);
  Parser parser = { self, text, text };

  self->nodes = g_ptr_array_new_with_free_func (g_free);
  self->strings = g_string_chunk_new (4096);
  self->root = g_new0 (WaterNode, 1);
  *self->root = (WaterNode){ .position = text, .copies = 1, .statements = TRUE };
  g_ptr_array_add (self->nodes, self->root);
  parser.top = parser.levels;
  parser.top->group = self->root;

  read_indentation (&parser);
  while (self->flaw == NULL && *parser.p != '\0')
    if (self->nodes->len > SOLVENT_MAX_JSON_VALUES)
      fail (&parser, text, g_strdup (_ ("This is too long to be a level")));
    else
      read_token (&parser);
  if (self->flaw == NULL && parser.n_brackets == 0)
    read_indentation (&parser);
  else if (self->flaw == NULL)
    fail (&parser, parser.top->group->position, g_strdup (_ ("This bracket is not closed")));
  return self;
}

void
water_tree_free (WaterTree *self)
{
  g_ptr_array_unref (self->nodes);
  g_string_chunk_free (self->strings);
  g_free (self->flaw);
  g_free (self);
}
