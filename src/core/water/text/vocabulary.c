#include "core/water/text/vocabulary.h"

#define BOTTLE "bottle tube vial flask glass cup jar beaker container stack flasche"
#define BOTTLES "bottles tubes vials flasks glasses cups jars beakers containers stacks flaschen"

static const char *const meanings[] = {
  [WATER_MEANING_BOTTLE] = BOTTLE,
  [WATER_MEANING_BOTTLES] = BOTTLES,
  [WATER_MEANING_SLOT] = BOTTLE " slot cell color colour is",
  [WATER_MEANING_EMPTY] = "empty nil null nullptr none nothing undefined void blank leer leere "
                          "vide vacío vacio vacía vacia vazio vazia vuoto vuota leeg pusty pusta "
                          "boş kosong пусто пустая пустой 空 空瓶 空白 なし 빈",
  [WATER_MEANING_EMPTY_MARK] =
      "n na n/a nan air free space clear transparent false ⬜ ⬛ ⚪ ⚫ □ ▢ ◻ ○ ◯ · • ∅ ␣ ❌",
  [WATER_MEANING_FALSE] = "0 -1 false no null none nil",
  [WATER_MEANING_HEADING] =
      "level lvl stage puzzle case test example start goal niveau nivel livello уровень 第",
  [WATER_MEANING_BALLS] = "ball balls ballsort marble marbles kugel kugeln",
  [WATER_MEANING_LIQUID] = "water watersort liquid liquids fluid fluids pour wasser",
  [WATER_MEANING_MOVES] = "solution solutions moves steps path history answer expected lösung",
  [WATER_MEANING_FROM] = "from src source von aus",
  [WATER_MEANING_TO] = "to onto into in on dst dest destination target nach auf > → ⇒ ⟶ ➜ ➡",
  [WATER_MEANING_NUMBER] = BOTTLE " the no nr number index idx id t b",
  [WATER_MEANING_INSTRUCTION] = "add mul in out jz jnz jmp lt eq arb halt hlt data mov push pop "
                                "call ret cmp lda sta ldx ldy ld jsr rts db dw defb byte word org "
                                "equ section global text li la lw sw",
};

/* A key takes the last row that has any of its words, and is unknown if any word is in none. */
static const struct
{
  WaterKey key;
  const char *words;
} keys[] = {
  { WATER_KEY_HARMLESS,
    "num number nb nr no count total amount of the in each with level levels lvl stage puzzle game "
    "board grid map state row rows col cols columns width min minimum optimal best is has sep "
    "initial init start const let var val int final static public private self this mut" },
  { WATER_KEY_CONTENTS, "color colors colour colours content contents liquid liquids water waters "
                        "fluid fluids values items blocks cells data layout list" },
  { WATER_KEY_SETTINGS, "config configuration settings options params parameters rules" },
  { WATER_KEY_BOTTLES, BOTTLE " " BOTTLES },
  { WATER_KEY_CAPACITY, "capacity capacities cap height heights depth size sizes volume length "
                        "slots layers segments units balls per max" },
  { WATER_KEY_EMPTY_BOTTLES, "empty empties spare free extra" },
  { WATER_KEY_ORDER, "order" },
  { WATER_KEY_RULE, "rule" },
  { WATER_KEY_HARMLESS,
    "id uid uuid index idx name names title label author description desc comment note notes "
    "version schema format seed difficulty date created updated at source url tags position pos "
    "par score stars filled full meta metadata" },
  { WATER_KEY_LOOKALIKE, "solution solutions move moves steps path history hint hints answer "
                         "expected goal target solved solvable end result palette legend" },
};

gboolean
water_vocabulary_token_means (const SolventToken *token, WaterMeaning meaning)
{
  g_autofree char *lower = NULL;

  if (token->kind != SOLVENT_TOKEN_WORD ||
      (guchar) (token->start[0] | token->start[token->length - 1]) < 128)
    return solvent_lexer_is_among (token, meanings[meaning]);
  lower = g_utf8_strdown (token->start, token->length);
  return solvent_lexer_is_among (&(SolventToken){ lower, strlen (lower) }, meanings[meaning]);
}

gboolean
water_vocabulary_means (const char *word, WaterMeaning meaning)
{
  return water_vocabulary_token_means (&(SolventToken){ word, strlen (word) }, meaning);
}

gboolean
water_vocabulary_says_empty (const char *name)
{
  SolventLexer lexer = solvent_lexer_start (name, SOLVENT_LEXER_CAMEL_CASE);
  gboolean empty = FALSE;

  if (strlen (name) < 3 || strlen (name) > 32 || strpbrk (name, "0123456789,;") != NULL)
    return FALSE;
  while (solvent_lexer_next (&lexer))
    if (!empty && water_vocabulary_token_means (&lexer.token, WATER_MEANING_EMPTY))
      empty = TRUE;
    else if (lexer.token.kind == SOLVENT_TOKEN_WORD &&
             !water_vocabulary_token_means (&lexer.token, WATER_MEANING_SLOT))
      return FALSE;
  return empty;
}

gboolean
water_vocabulary_looks_empty (const char *name)
{
  const char first[] = { *name, '\0' };

  return (name[strspn (name, first)] == '\0' && strchr ("0eExX", *name) != NULL) ||
         name[strspn (name, "*#.-_~=+/()[]{}<> ")] == '\0' ||
         water_vocabulary_means (name, WATER_MEANING_EMPTY_MARK);
}

WaterKey
water_vocabulary_classify_key (const char *key)
{
  SolventLexer lexer = solvent_lexer_start (key, SOLVENT_LEXER_CAMEL_CASE);
  gsize last = 0;

  while (solvent_lexer_next (&lexer))
    if (lexer.token.kind == SOLVENT_TOKEN_WORD && lexer.token.length > 1)
      {
        gsize row = 0;

        while (!solvent_lexer_is_among (&lexer.token, keys[row].words))
          if (++row == G_N_ELEMENTS (keys))
            return WATER_KEY_UNKNOWN;
        last = MAX (last, row);
      }
  return keys[last].key;
}

gboolean
water_vocabulary_may_limit_moves (const char *words)
{
  SolventLexer lexer = solvent_lexer_start (words, SOLVENT_LEXER_CAMEL_CASE);
  gboolean has_moves = FALSE;

  while (solvent_lexer_next (&lexer))
    if (solvent_lexer_is_among (&lexer.token, "min minimum optimal best par solution solved "
                                              "solvable expected answer"))
      return FALSE;
    else
      has_moves |= solvent_lexer_is_among (&lexer.token, "move moves step steps turns pours");
  return has_moves;
}

gboolean
water_vocabulary_read_number (const char *word, guint *number)
{
  gsize length = strspn (word, "0123456789");

  if (length == 0 || length > 4 || word[length] != '\0')
    return FALSE;
  if (number != NULL)
    *number = g_ascii_strtoull (word, NULL, 10);
  return TRUE;
}
