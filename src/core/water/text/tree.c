#include "core/water/text/tree.h"

#include "core/base/limits.h"

#include <glib/gi18n.h>

#define MAX_DEPTH (2 * SOLVENT_MAX_JSON_DEPTH)
#define MAX_INDEX_BYTES 24

/* A group that is still open. */
typedef struct
{
  WaterNode *group;
  guint closer;     /* 0 where indentation ends it */
  int indent;       /* of the key or the dash that opened it */
  gboolean is_item; /* a dash did */
  guint n_before;   /* the children that it had before a "+" opened it again */
} Frame;

typedef struct
{
  WaterTree *tree;
  WaterContext *context;
  const SolventToken *token;
  const char *line; /* the start of the present one */
  int indent;       /* of that line */
  Frame frames[MAX_DEPTH + 1];
  Frame *top;
  guint n_brackets;

  /* What waits for the next node. */
  const WaterWord *key;
  const WaterWord *head;
  WaterNode *closed;   /* the group that has just ended */
  gboolean repeatable; /* its last brackets held one child */
} Parser;

static const SolventToken *
skip_signs (const SolventToken *token, const char *signs)
{
  while (solvent_lexer_is_sign (token, signs))
    token++;
  return token;
}

static void
fail (Parser *self, const char *position, const char *flaw)
{
  self->tree->position = position;
  self->tree->flaw = flaw;
}

/* @text is NULL for a group. */
static WaterNode *
add_node (Parser *self, const char *position, const char *text)
{
  WaterNode *node = g_new (WaterNode, 1), *parent = self->top->group;

  *node = (WaterNode){ position, self->key, self->head, .copies = 1 };
  node->text = text != NULL ? g_string_chunk_insert (self->tree->strings, text) : NULL;
  self->key = self->head = NULL;
  self->closed = NULL;
  g_ptr_array_add (self->tree->nodes, node);
  *(parent->last != NULL ? &parent->last->next : &parent->first) = node;
  parent->last = node;
  parent->n_children++;
  return node;
}

/* Makes a new group, unless @frame has one. */
static void
open_group (Parser *self, Frame frame)
{
  if (self->top == self->frames + MAX_DEPTH)
    {
      fail (self, self->token->start, _ ("The lists are nested too deeply"));
      return;
    }
  if (frame.group == NULL)
    frame.group = add_node (self, self->token->start, NULL);
  frame.n_before = frame.group->n_children;
  self->closed = NULL;
  *++self->top = frame;
  self->n_brackets += frame.closer != 0;
  self->tree->depth = MAX (self->tree->depth, self->n_brackets);
}

static void
close_bracket (Parser *self)
{
  WaterNode *group = self->top->group;

  if (self->token++->kind != self->top->closer)
    {
      fail (self, group->position, _ ("This bracket is not closed"));
      return;
    }
  /* "new int[4]" gives a size, and no layers. */
  if (self->top->closer == ']' && group->head != NULL &&
      g_str_has_prefix (group->head->text, "new "))
    group->first = group->last = NULL, group->n_children = 0;
  self->repeatable = group->n_children == self->top->n_before + 1;
  self->closed = group;
  self->key = NULL;
  self->top--;
  self->n_brackets--;
}

/* The token after the brackets at @token where they are part of a type or an index, as in
 * "int[][] x", "[4]Color{" or "tubes[0] =". Otherwise NULL. */
static const SolventToken *
skip_index (const SolventToken *token, gboolean after_word)
{
  for (int i = 0; i < 4 && token->kind == '[' && (i == 0 || token->n_spaces == 0); i++)
    {
      const char *start = token++->start;

      token += token->kind == ',';
      while (token->n_spaces == 0 && token->start - start < MAX_INDEX_BYTES &&
             (token->kind == SOLVENT_TOKEN_WORD || token->kind == SOLVENT_TOKEN_NUMBER ||
              solvent_lexer_is_sign (token, "_.")))
        token++;
      if (token->kind != ']' || token++->n_spaces > 0)
        return NULL;
    }
  if (token->kind == SOLVENT_TOKEN_WORD)
    return after_word || token->n_spaces == 0 ? token : NULL;
  return solvent_lexer_is_sign (token, after_word ? "={." : "=") ? token : NULL;
}

/* How many tokens make the ":", "=", "=>" or ":=" at @token, or 0. "a::b" and " :a" have none. */
static guint
measure_assignment (const SolventToken *first, const SolventToken *token)
{
  const char *p = token->start;

  if (*p == '=')
    return p[1] == '>' ? 2 : 1;
  if (*p != ':' || p[1] == ':' || (token > first && p[-1] == ':') ||
      ((token == first || token->n_spaces > 0) && g_ascii_isalpha (p[1])))
    return 0;
  return p[1] == '=' ? 2 : 1;
}

/* "RED" for "Color.RED", "Color::RED" and ".RED"; "2" for "2.0". Spoils @word. */
static const char *
shorten (char *word)
{
  char *dot = strrchr (word, '.'), *mark = MAX (dot, strrchr (word, ':'));

  if (dot != NULL && dot > word && dot == word + strspn (word, "-0123456789") &&
      dot[1 + strspn (dot + 1, "0")] == '\0')
    *dot = '\0';
  else if (mark != NULL && g_ascii_isalpha (mark[1]) && strchr (word, ' ') == NULL)
    return mark + 1;
  return word;
}

/* The first key of a statement stays, so that a type after it does not take its place. Spoils @key.
 */
static void
set_key (Parser *self, const char *position, char *key)
{
  char *space = strchr (key, ' ');

  /* In "size=4 tubes=5", this is "4 tubes". */
  if (self->key != NULL && space != NULL && g_ascii_isdigit (*key))
    {
      *space = '\0';
      add_node (self, position, key);
      key = space + 1;
    }
  if (self->key == NULL)
    self->key = water_context_get_word (self->context, key);
  self->closed = NULL;
}

static guint
read_copies (const SolventToken *number)
{
  guint64 copies = g_ascii_strtoull (number->start, NULL, 10);

  return MIN (copies, WATER_MAX_BOTTLES + 1);
}

/* "[a] + [b]", "[0] * 4" and Rust's "[0; 4]". */
static gboolean
read_operator (Parser *self)
{
  const SolventToken *sign = self->token, *operand = sign + 1;
  gboolean is_number = operand->kind == SOLVENT_TOKEN_NUMBER;
  WaterNode *group = self->top->group;

  if (sign->kind == '+' && self->closed != NULL && operand->kind == '[')
    open_group (self, (Frame){ self->closed, ']' });
  else if (is_number && sign->kind == '*' && self->closed != NULL && self->repeatable)
    self->closed->last->copies = read_copies (operand);
  else if (is_number && sign->kind == ';' && self->top->closer == ']' && group->n_children == 1 &&
           operand[1].kind == ']' && read_copies (operand) >= 3)
    group->last->copies = read_copies (operand);
  else
    return FALSE;
  self->token += 2;
  return TRUE;
}

/* "(nil (a b))" has two bottles, and "void (…)" none. */
static gboolean
is_empty_bottle (const SolventToken *first, const SolventToken *bracket)
{
  return bracket->n_spaces > 0 && water_vocabulary_token_means (first, WATER_MEANING_EMPTY) &&
         !solvent_lexer_is_among (first, "void");
}

/* What has no quotes: a key, a head or a leaf, by what follows it. */
static void
read_bare (Parser *self)
{
  const SolventToken *first = self->token, *end = first, *after;
  g_autofree char *text = NULL;

  while (end->kind != SOLVENT_TOKEN_END)
    if (end->kind == '[' && (after = skip_index (end, end > first && end->n_spaces == 0)) != NULL)
      end = after;
    else if (end == first ||
             (!solvent_lexer_is_sign (end, ",;\n[](){}") && end->kind != SOLVENT_TOKEN_STRING &&
              measure_assignment (first, end) == 0))
      end++;
    else
      break;

  text = water_span_to_text ((WaterSpan){ first, end });
  self->token = end + measure_assignment (first, end);
  if (self->token > end)
    set_key (self, first->start, text);
  else if (!solvent_lexer_is_sign (end, "[({") || is_empty_bottle (first, end))
    add_node (self, first->start, shorten (text));
  else
    self->head = water_context_get_word (self->context, text), self->closed = NULL;
}

/* With the strings that "+" joins to it. */
static void
read_string (Parser *self)
{
  g_autoptr (GString) text = g_string_new (NULL);
  const char *position = self->token->start;

  for (const SolventToken *string = self->token; string->kind == SOLVENT_TOKEN_STRING;)
    {
      solvent_lexer_unquote (string, text);
      self->token = skip_signs (string + 1, "\t");
      string = skip_signs (self->token, "\t\n");
      if (string->kind != '+')
        break;
      string = skip_signs (string + 1, "\t\n");
    }

  g_strstrip (text->str);
  if (solvent_lexer_is_sign (self->token, ":="))
    {
      self->token += 1 + (self->token[1].kind == '>');
      set_key (self, position, text->str);
    }
  else
    add_node (self, position, text->str)->quoted = TRUE;
}

/* TOML's "[[tube]]", over a line with a key. */
static void
read_table_header (Parser *self)
{
  WaterSpan name = { skip_signs (self->token, "[") };
  const SolventToken *next;

  for (name.end = name.first; name.end->n_spaces == 0 && (name.end->kind == SOLVENT_TOKEN_WORD ||
                                                          name.end->kind == SOLVENT_TOKEN_NUMBER ||
                                                          solvent_lexer_is_sign (name.end, "_."));)
    name.end++;
  next = skip_signs (name.end, "]\t");
  if (name.first == self->token || name.end->start - name.first->start < 3 ||
      name.end->kind != ']' || next->kind != '\n')
    return;
  next = skip_signs (next, "\n\t");
  if (next->kind != SOLVENT_TOKEN_WORD || next->start[strcspn (next->start, "=\n")] != '=')
    return;

  self->top = self->frames;
  self->key = water_span_to_word (name, self->context);
  open_group (self, (Frame){ .indent = -1 });
  self->top->group->statements = TRUE;
  self->token = next;
}

static gboolean
is_dash (const SolventToken *token)
{
  return token->kind == '-' && (token->start[1] == '\0' || g_ascii_isspace (token->start[1]));
}

/* At the start of a line outside brackets: ends the groups that it is not indented under, and
 * opens one for a key that ended the line above, and one for each dash. */
static void
read_indentation (Parser *self)
{
  int above = self->indent;

  for (; solvent_lexer_is_sign (self->token, "\t\n"); self->token++)
    self->line = self->token->kind == '\n' ? self->token->start + 1 : self->line;
  self->indent =
      self->token->kind != SOLVENT_TOKEN_END ? (int) (self->token->start - self->line) : 0;
  self->closed = NULL;

  if (self->key != NULL && solvent_lexer_is_sign (self->token, "[({"))
    return;
  if (self->key != NULL)
    {
      open_group (self, (Frame){ .indent = self->top->is_item ? MAX (above, self->top->indent + 2)
                                                              : above });
      self->top->group->statements = !is_dash (self->token);
    }
  while (self->top > self->frames &&
         (self->top->indent > self->indent ||
          (self->top->indent == self->indent && (self->top->is_item || !is_dash (self->token)))))
    self->top--;

  for (; self->tree->flaw == NULL && is_dash (self->token);
       self->token = skip_signs (self->token + 1, "\t"))
    open_group (self,
                (Frame){ .indent = (int) (self->token->start - self->line), .is_item = TRUE });
  if (self->tree->flaw == NULL && self->indent == 0 && self->token->kind == '[')
    read_table_header (self);
}

static void
read_token (Parser *self)
{
  guint kind = self->token->kind;

  if (kind == '\n' && self->n_brackets == 0)
    read_indentation (self);
  else if (read_operator (self))
    return;
  else if (kind == ',' || kind == ';')
    {
      self->top->group->statements |= kind == ';' && self->top->closer == '}';
      self->key = NULL, self->closed = NULL;
      self->token++;
    }
  else if (solvent_lexer_is_sign (self->token, self->n_brackets > 0 ? "\t\n" : "\t])}"))
    self->token++;
  else if (solvent_lexer_is_sign (self->token, "])}"))
    close_bracket (self);
  else if (kind == '(' || kind == '{' || (kind == '[' && skip_index (self->token, FALSE) == NULL))
    {
      open_group (self, (Frame){ .closer = kind == '(' ? ')' : kind == '{' ? '}' : ']' });
      self->token++;
    }
  else if (kind == SOLVENT_TOKEN_STRING)
    read_string (self);
  else
    read_bare (self);
}

WaterTree *
water_tree_new (WaterContext *context, WaterSpan text)
{
  WaterTree *self = g_new0 (WaterTree, 1);
  Parser parser = { self, context, text.first, text.position };

  self->nodes = g_ptr_array_new_with_free_func (g_free);
  self->strings = g_string_chunk_new (1024);
  self->root = g_new (WaterNode, 1);
  *self->root = (WaterNode){ text.position, .copies = 1, .statements = TRUE };
  g_ptr_array_add (self->nodes, self->root);
  parser.top = parser.frames;
  parser.top->group = self->root;

  water_context_spend (context, 4 * water_span_length (text));
  read_indentation (&parser);
  while (self->flaw == NULL && parser.token < text.end && water_context_spend (context, 10))
    read_token (&parser);
  if (self->flaw == NULL && parser.n_brackets == 0)
    read_indentation (&parser);
  else if (self->flaw == NULL)
    fail (&parser, parser.top->group->position, _ ("This bracket is not closed"));
  return self;
}

void
water_tree_free (WaterTree *self)
{
  g_ptr_array_unref (self->nodes);
  g_string_chunk_free (self->strings);
  g_free (self);
}
