#include "core/water/text/tree-statements.h"

#include "core/base/limits.h"

#define MAX_NAME_BYTES 48
#define MAX_STATEMENT_BYTES 160
#define NAME_LETTERS G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_"
#define FILLING_VERBS "push add append fill put set insert emplace extend"

/* "t3", "tubes[3]" and "tubeD" are each number 3 of a family. */
typedef struct
{
  char family[MAX_NAME_BYTES];
  int number;       /* or -1 */
  const char *rest; /* the text after it */
} Name;

/* The next name in @text; FALSE where there is none. */
static gboolean
read_name (const char *text, Name *name)
{
  const char *start = text + strcspn (text, NAME_LETTERS), *end, *mark;

  name->rest = end = mark = start + strspn (start, NAME_LETTERS);
  name->number = -1;
  while (mark > start && g_ascii_isdigit (mark[-1]))
    mark--;
  if (*end == '[' && g_ascii_isdigit (end[1]))
    {
      name->number = (int) MIN (g_ascii_strtoull (end + 1, (char **) &name->rest, 10), G_MAXINT16);
      name->rest += *name->rest == ']';
      mark = end;
    }
  else if (mark < end && mark > start)
    name->number = (int) MIN (g_ascii_strtoull (mark, NULL, 10), G_MAXINT16);
  else if (end > start && g_ascii_isupper (end[-1]) &&
           (end == start + 1 || !g_ascii_isupper (end[-2])))
    name->number = *--mark - 'A';
  g_strlcpy (name->family, start, MIN (mark - start + 1, MAX_NAME_BYTES));
  return end > start;
}

static const char *
get_text (const WaterNode *node)
{
  if (node->key != NULL)
    return node->key->text;
  return node->head != NULL                    ? node->head->text
         : node->text != NULL && !node->quoted ? node->text
                                               : "";
}

/* What a statement declares or assigns to: the last name of "Stack<Color> t3". */
static Name
find_subject (const WaterNode *node)
{
  Name name = { .number = -1, .rest = get_text (node) }, next;

  while ((name.rest[0] != '[' || name.rest[1] == ']') && read_name (name.rest, &next))
    name = next;
  return name;
}

/* Whether @text is ".", "->" or the like, and then one of @verbs. */
static gboolean
is_method (const char *text, const char *verbs)
{
  SolventLexer lexer = solvent_lexer_start (text + strspn (text, ".->"), SOLVENT_LEXER_CAMEL_CASE);

  return lexer.text > text && solvent_lexer_next (&lexer) &&
         solvent_lexer_is_among (&lexer.token, verbs);
}

/* Whether @node puts layers in a bottle. Sets @name to what it speaks of, but for a chained call,
 * which goes on with the last one. */
static gboolean
is_filling (const WaterNode *node, Name *name)
{
  const char *text = get_text (node);
  guint index;

  if (node->key == NULL && *text == '.')
    return is_method (text, FILLING_VERBS);
  if (node->key != NULL || node->head == NULL || strchr (text, '.') == NULL)
    {
      *name = find_subject (node);
      if (node->key != NULL || node->head == NULL || strstr (text, "->") == NULL)
        return node->key != NULL && node->text != NULL && *name->rest == '[';
    }

  while (read_name (text, name) && name->number < 0 && !is_method (name->rest, "get at"))
    text = name->rest;
  if (name->number < 0 && node->n_children == 1 && node->first->text != NULL &&
      water_vocabulary_read_number (node->first->text, &index) && *name->rest != '\0')
    name->number = (int) index;
  return is_method (name->rest, FILLING_VERBS);
}

static WaterNode *
add_node (GPtrArray *nodes, const WaterNode *model)
{
  g_ptr_array_add (nodes, g_memdup2 (model, sizeof *model));
  return nodes->pdata[nodes->len - 1];
}

static void
add_part (WaterNode *bottle, const WaterNode *statement, GPtrArray *nodes)
{
  WaterNode *part = add_node (nodes, statement);

  part->next = NULL;
  *(bottle->last != NULL ? &bottle->last->next : &bottle->first) = part;
  bottle->last = part;
  bottle->n_children++;
}

/* "int tubes[6][4];" has the form of a member, and is the whole array. */
static gboolean
is_array (const WaterNode *node, const Name *name)
{
  return name->number >= 0 && strchr (get_text (node), '[') != NULL &&
         strchr (get_text (node), ' ') != NULL;
}

/* The first family of which two members are filled. */
static gboolean
find_family (const WaterNode *group, Name *found)
{
  Name name = { .number = -1 };

  found->number = -1;
  for (const WaterNode *child = group->first; child != NULL; child = child->next)
    if (is_filling (child, &name) && name.number >= 0 && name.number <= WATER_MAX_BOTTLES &&
        !is_array (child, &name))
      {
        if (found->number >= 0 && found->number != name.number &&
            g_str_equal (found->family, name.family))
          return TRUE;
        *found = name;
      }
  return FALSE;
}

static guint
find_largest_number (const char *text)
{
  SolventLexer lexer = solvent_lexer_start (text, SOLVENT_LEXER_PLAIN);
  guint64 most = 0;

  while (solvent_lexer_next (&lexer) && !solvent_lexer_is_sign (&lexer.token, ";\n") &&
         lexer.at - text < MAX_STATEMENT_BYTES)
    if (lexer.token.kind == SOLVENT_TOKEN_NUMBER && lexer.token.start > text &&
        !g_ascii_isalpha (lexer.token.start[-1]))
      most = MAX (most, g_ascii_strtoull (lexer.token.start, NULL, 10));
  return MIN (most, G_MAXINT16);
}

/* How many bottles the statements of @group that stand before @end put in the @array whose first
 * member is named. */
static guint
count_made (const WaterNode *group, const Name *array, const char *end)
{
  guint count = 0;

  for (const WaterNode *child = group->first; child != NULL && child->position < end;
       child = child->next)
    {
      Name name = find_subject (child);
      gboolean is_call = child->key == NULL && child->head != NULL &&
                         strchr (child->head->text, '.') != NULL &&
                         read_name (child->head->text, &name);

      if (!g_str_equal (name.family, array->family))
        continue;
      if (is_array (child, &name))
        count = name.number;
      else if (name.number < 0 && !is_call)
        count = find_largest_number (child->position);
      else if (name.number < 0 && is_method (name.rest, FILLING_VERBS))
        count += child->copies;
    }
  /* An array that is filled from 1 has one place to spare. */
  return count - (count > 0 && array->number == 1);
}

GPtrArray *
water_tree_statements_gather (const WaterNode *group, GPtrArray *nodes, guint *n_made)
{
  WaterNode *members[2 * WATER_MAX_BOTTLES] = { NULL };
  Name family, name = { .number = -1 };
  guint n_spares = 0, first = G_MAXUINT, last = 0;
  GPtrArray *bottles;

  if (!find_family (group, &family))
    return NULL;
  for (const WaterNode *child = group->first; child != NULL; child = child->next)
    {
      gboolean fills = is_filling (child, &name);
      gboolean declares = child->text == NULL && child->key != NULL;
      guint at = name.number;

      if (declares && water_vocabulary_says_empty (name.family) && n_spares + 1 < WATER_MAX_BOTTLES)
        at = WATER_MAX_BOTTLES + ++n_spares;
      else if (at > WATER_MAX_BOTTLES || !g_str_equal (name.family, family.family) ||
               is_array (child, &name))
        continue;
      else
        first = MIN (first, at), last = MAX (last, at);
      if (members[at] == NULL)
        members[at] =
            add_node (nodes, &(WaterNode){ child->position, .copies = 1, .in_parts = TRUE });
      if (fills || declares)
        add_part (members[at], child, nodes);
    }

  if (first >= last)
    return NULL;
  family.number = (int) first;
  *n_made = count_made (group, &family, members[first]->position);
  bottles = g_ptr_array_new ();
  for (guint at = 0; at < G_N_ELEMENTS (members); at++)
    if (members[at] != NULL)
      g_ptr_array_add (bottles, members[at]);
    else if (at > first && at < last)
      g_ptr_array_add (bottles, add_node (nodes, &(WaterNode){ group->position, .copies = 1 }));
  return bottles;
}

guint
water_tree_statements_count_made (const WaterNode *group, const WaterNode *bottle)
{
  Name array = find_subject (group);

  /* int tubes[6][4] = { … } */
  if (group->key != NULL && is_array (group, &array))
    return array.number;
  return read_name (get_text (bottle), &array) ? count_made (group, &array, bottle->position) : 0;
}
