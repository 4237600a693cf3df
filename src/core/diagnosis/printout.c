#include "core/diagnosis/printout.h"

#include <math.h>

/* At each place the first that matches is taken, so the unnamed ones hide what they cover. */
#define PATTERN                                                                                    \
  "\\x1b\\[[0-9;?]*[a-z]"                                                                          \
  "|(?<newline>\\n)"                                                                               \
  "|(?:(?:part|teil|star|task|puzzle)[ _#-]*|p)(?:(?<one>0?1|one|a|i)|(?<two>0?2|two|b|ii))"       \
  "(?![a-z0-9])"                                                                                   \
  "|(?:answer|solution|result)[ _#]*(?:(?<one>1)|(?<two>2))(?= *[:=])"                             \
  "|^ *[#[(]?(?:(?<one>1)|(?<two>2))[]:.)](?= +-?\\d)"                                             \
  "|(?:day|aoc|advent of code|year)[ _-]*\\d+"                                                     \
  "|\\d+(?::\\d\\d){2}(?:\\.\\d+)?"                                                                \
  "|[\\d.]+(?:e-\\d+)? ?(?:%|(?:[mnu]|\\xc2\\xb5|\\xce\\xbc)?s(?:ec(?:ond)?s?)?\\b|millis\\w*)"    \
  "|(?<none>none|null|nil|nothing|undefined|nan|inf(?:inity)?)\\b"                                 \
  "|(?<word>[a-z_]\\w*)"                                                                           \
  "|(?<number>(?:(?<![\\w-])-)?\\d+(?<fraction>\\.\\d+(?:e[+-]?\\d+)?)?)"

typedef struct
{
  GArray *numbers;
  SolventPrintoutNumber next;
  guint first_on_line; /* an index into the numbers */
  guint first_after_label;
  gboolean line_has_label;
} Scanner;

static gboolean
has (const GMatchInfo *match, const char *group)
{
  int start;

  return g_match_info_fetch_named_pos (match, group, &start, NULL) && start >= 0;
}

static void
end_line (Scanner *self)
{
  /* As in "102 (part 1)". */
  if (self->line_has_label && self->first_after_label == self->numbers->len)
    for (guint i = self->first_on_line; i < self->numbers->len; i++)
      g_array_index (self->numbers, SolventPrintoutNumber, i).label = self->next.label;
  self->next.line++;
  self->next.word[0] = '\0';
  self->first_on_line = self->numbers->len;
  self->line_has_label = FALSE;
}

static void
add_number (Scanner *self, gint64 value)
{
  self->next.value = value;
  g_array_append_val (self->numbers, self->next);
  if (g_str_equal (self->next.word, "part"))
    self->next.word[0] = '\0';
}

static void
take (Scanner *self, const GMatchInfo *match)
{
  g_autofree char *text = g_match_info_fetch (match, 0);

  if (has (match, "fraction"))
    {
      double value = g_ascii_strtod (text, NULL);

      if (value == floor (value) && fabs (value) < 1e18)
        add_number (self, (gint64) value);
    }
  else if (has (match, "number"))
    add_number (self, MAX (g_ascii_strtoll (text, NULL, 10), SOLVENT_TEST_CASE_UNASKED + 1));
  else if (has (match, "word"))
    g_strlcpy (self->next.word, text, sizeof self->next.word);
  else if (has (match, "newline"))
    end_line (self);
  else if (has (match, "none"))
    add_number (self, SOLVENT_TEST_CASE_NO_ANSWER);
  else if (has (match, "one") || has (match, "two"))
    {
      self->next.label = has (match, "one") ? 1 : 2;
      g_strlcpy (self->next.word, "part", sizeof self->next.word);
      self->first_after_label = self->numbers->len;
      self->line_has_label = TRUE;
    }
}

GArray *
solvent_printout_scan (const char *text)
{
  g_autoptr (GRegex) regex =
      g_regex_new (PATTERN, G_REGEX_RAW | G_REGEX_MULTILINE | G_REGEX_DUPNAMES, 0, NULL);
  g_autofree char *lower = g_ascii_strdown (text, -1);
  g_autoptr (GMatchInfo) match = NULL;
  Scanner self = { g_array_new (FALSE, FALSE, sizeof (SolventPrintoutNumber)) };

  for (g_regex_match (regex, lower, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    take (&self, match);
  end_line (&self);
  return self.numbers;
}
