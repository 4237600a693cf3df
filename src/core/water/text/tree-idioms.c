#include "core/water/text/tree-idioms.h"

#include "core/base/limits.h"

#define MAX_LOOP_BYTES 80

static SolventLexer
lex_head (const WaterNode *node)
{
  return solvent_lexer_start (node != NULL && node->head != NULL ? node->head->text : "",
                              SOLVENT_LEXER_CAMEL_CASE);
}

/* Whether the head of @node is @sign, if that is not 0, and then one of @words. */
static gboolean
starts_with (const WaterNode *node, guint sign, const char *words)
{
  SolventLexer lexer = lex_head (node);

  return (sign == 0 || (solvent_lexer_next (&lexer) && lexer.token.kind == sign)) &&
         solvent_lexer_next (&lexer) && solvent_lexer_is_among (&lexer.token, words);
}

static gboolean
has_word (const WaterNode *node, WaterMeaning meaning)
{
  for (SolventLexer lexer = lex_head (node); solvent_lexer_next (&lexer);)
    if (water_vocabulary_token_means (&lexer.token, meaning))
      return TRUE;
  return FALSE;
}

/* The number that is all that a call is given, or 0. */
static guint
read_argument (const WaterNode *call)
{
  guint number = 0;

  if (call->n_children == 1 && call->first->text != NULL)
    water_vocabulary_read_number (call->first->text, &number);
  return MIN (number, WATER_MAX_BOTTLES + 1);
}

static gboolean
holds_nothing (const WaterNode *node)
{
  while (node->first != NULL && node->first == node->last)
    node = node->first;
  return node->text == NULL && node->n_children == 0;
}

/* How often "for (i = 0; i < 2; i++)" or "for _ in range(2)" goes round; 0 where it does not say.
 */
static guint
count_rounds (const WaterNode *loop)
{
  SolventLexer lexer = solvent_lexer_start (loop->position, SOLVENT_LEXER_PLAIN);
  guint64 first = 0, last = 0, n_numbers = 0, is_inclusive = FALSE;

  while (solvent_lexer_next (&lexer) && lexer.token.kind != ')' &&
         lexer.at - loop->position < MAX_LOOP_BYTES)
    if (lexer.token.kind == SOLVENT_TOKEN_NUMBER)
      first = last, last = g_ascii_strtoull (lexer.token.start, NULL, 10), n_numbers++;
    else
      is_inclusive |= g_str_has_prefix (lexer.token.start, "<=");
  return n_numbers == MIN (loop->n_children, 2) && first < last && last <= WATER_MAX_BOTTLES
             ? last - first + is_inclusive
             : 0;
}

static void
remove_next (WaterNode *group, WaterNode *node)
{
  group->last = group->last == node->next ? node : group->last;
  node->next = node->next->next;
  group->n_children--;
}

/* @node becomes @other, in its own place. */
static void
replace (WaterNode *node, const WaterNode *other)
{
  WaterNode *next = node->next;

  *node = *other;
  node->next = next;
}

/* A loop that adds an empty bottle becomes so many copies of that call. */
static void
unroll_loop (WaterNode *group, WaterNode *loop)
{
  guint rounds = count_rounds (loop);
  const WaterNode *body;

  if (g_strcmp0 (loop->next->text, ":") == 0 && loop->next->next != NULL)
    remove_next (group, loop);
  body = loop->next->head == NULL && loop->next->n_children == 1 ? loop->next->first : loop->next;
  if (body->head == NULL || !holds_nothing (body))
    return;
  replace (loop, body);
  loop->copies = rounds;
  remove_next (group, loop);
}

/* ".split()", ".unwrap()" and "[::-1]", which leave a list as many layers. */
static gboolean
is_conversion (const WaterNode *group, const WaterNode *node)
{
  if (node->head == NULL)
    return g_str_has_prefix (node->position, "[:") && !g_ascii_isalpha (node->position[2]);
  return starts_with (node, '.', "split") ||
         (*node->head->text == '.' && node->n_children == 0 && !group->statements &&
          !has_word (node, WATER_MEANING_BOTTLE) && !has_word (node, WATER_MEANING_EMPTY));
}

/* Whether @next is "tubes.append([])" or "tubes += [[], []]" after the @list "tubes = […]". Sets
 * @count to the empty bottles that it adds. */
static gboolean
appends_empties (const WaterNode *list, const WaterNode *next, guint *count)
{
  const WaterWord *target = next->key != NULL ? next->key : next->head;
  g_autofree char *name = NULL;
  const char *sign;

  if (list->key == NULL || list->n_children < 2 || target == NULL || next->n_children == 0 ||
      (sign = strpbrk (target->text, ".+")) == NULL)
    return FALSE;
  name = g_strchomp (g_strndup (target->text, sign - target->text));
  if (*name == '\0' || !g_str_has_suffix (list->key->text, name))
    return FALSE;

  *count = 0;
  for (const WaterNode *item = next->first->first != NULL ? next->first->first : next->first;
       item != NULL; item = item->next)
    {
      if (!holds_nothing (item))
        return FALSE;
      *count = MIN (*count + item->copies * next->copies, WATER_MAX_BOTTLES + 1);
    }
  return TRUE;
}

/* Takes the node after @node into it, where the two are one idiom. */
static gboolean
join_next (WaterNode *group, WaterNode *node)
{
  WaterNode *next = node->next;
  guint count;

  /* Array(4).fill(0), which may be spread into the list around it */
  if (starts_with (next, '.', "fill") && next->n_children == 1 && read_argument (node) > 0 &&
      node->head != NULL && g_str_has_suffix (node->head->text, "Array"))
    {
      next->first->copies = read_argument (node);
      node->first = node->last = next->first;
      if (g_str_has_prefix (node->head->text, "..."))
        replace (node, node->first);
    }
  /* [[] for _ in range(2)] */
  else if (starts_with (next, 0, "for") && !group->statements && group->last == next &&
           node->text == NULL && count_rounds (next) > 0)
    node->copies = count_rounds (next);
  else if (appends_empties (node, next, &count))
    {
      remove_next (group, node);
      *next = (WaterNode){ next->position, .copies = count };
      node->last = node->last->next = next;
      node->n_children++;
      return TRUE;
    }
  else if (!is_conversion (group, next))
    return FALSE;
  remove_next (group, node);
  return TRUE;
}

/* "game.addEmptyTube()" after "game.addTube(…)" becomes the same call, with no layers. */
static void
rename_empty_call (WaterNode *call, const WaterNode *before)
{
  guint count = has_word (call, WATER_MEANING_BOTTLES) ? read_argument (call) : 1;

  if (before->head == NULL || !has_word (call, WATER_MEANING_EMPTY) || count == 0 ||
      (call->n_children > 0 && read_argument (call) == 0) ||
      strncmp (call->head->text, before->head->text, 4) != 0)
    return;
  call->head = before->head;
  call->copies *= count;
  call->first = call->last = NULL, call->n_children = 0;
}

static void
rewrite_group (WaterNode *group, WaterContext *context)
{
  WaterNode *before = NULL;

  for (WaterNode *node = group->first; node != NULL; node = before->next)
    {
      if (node->head != NULL && !water_context_spend (context, 20 + strlen (node->head->text)))
        return;
      if (starts_with (node, 0, "for") && node->next != NULL)
        unroll_loop (group, node);
      if (before != NULL && node->text == NULL && join_next (group, before))
        continue;
      if (before != NULL && node->head != NULL && group->statements)
        rename_empty_call (node, before);
      before = node;
    }
}

/* A group's children come after it among the nodes, and so are rewritten first. */
void
water_tree_idioms_rewrite (WaterTree *tree, WaterContext *context)
{
  for (guint i = tree->nodes->len; i-- > 0;)
    rewrite_group (tree->nodes->pdata[i], context);
}
