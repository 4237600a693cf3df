#include "core/base/lexer.h"

/* The tokens, each after a letter for its kind and a "_" for each space. */
static void
assert_tokens (const char *text, SolventLexerFlags flags, const char *expected)
{
  SolventLexer lexer = solvent_lexer_start (text, flags);
  g_autoptr (GString) found = g_string_new (NULL);
  const SolventToken *token = &lexer.token;

  while (solvent_lexer_next (&lexer))
    g_string_append_printf (
        found, "%.*s%c:%.*s ", (int) token->n_spaces, "________",
        token->kind >= SOLVENT_TOKEN_WORD ? "wns"[token->kind - SOLVENT_TOKEN_WORD] : 'c',
        (int) token->length, token->start);
  g_assert_cmpstr (g_strchomp (found->str), ==, expected);
}

static void
test_tokens (void)
{
  assert_tokens ("grün12  -3→\t红", SOLVENT_LEXER_PLAIN, "w:grün n:12 __c:- n:3 c:→ c:\t w:红");
  assert_tokens ("1.5e3 fromTube", SOLVENT_LEXER_PLAIN, "n:1 c:. n:5 w:e n:3 _w:fromTube");
  assert_tokens ("1.5e3 1e-5 3e4 2.", SOLVENT_LEXER_DECIMALS,
                 "n:1.5e3 _n:1e-5 _n:3 w:e n:4 _n:2 c:.");
  assert_tokens ("fromTube RGB", SOLVENT_LEXER_CAMEL_CASE, "w:from w:Tube _w:RGB");
}

static void
test_escapes (void)
{
  assert_tokens ("\033[1;31m6\033[0m \\033[32m14^[[0m", SOLVENT_LEXER_PLAIN, "n:6 _n:14");
  assert_tokens ("\033[1;", SOLVENT_LEXER_PLAIN, "c:\033 c:[ n:1 c:;");
  assert_tokens ("\"\\033[0m\"", SOLVENT_LEXER_STRINGS, "s:\"\\033[0m\"");
}

static void
test_strings (void)
{
  assert_tokens ("\"a\\\" b\",''", SOLVENT_LEXER_STRINGS, "s:\"a\\\" b\" c:, s:''");
  assert_tokens ("Bob's 'x", SOLVENT_LEXER_STRINGS, "w:Bob c:' w:s _c:' w:x");
  assert_tokens ("\"a\nb\"", SOLVENT_LEXER_STRINGS, "c:\" w:a c:\n w:b c:\"");
  assert_tokens ("'''a\nb'''", SOLVENT_LEXER_STRINGS, "s:'''a\nb'''");
}

static void
test_unquote (void)
{
  const char *text = "\"\\u00e9\\ud83d\\ude00\\n\\q\\u0000\"";
  SolventLexer lexer = solvent_lexer_start (text, SOLVENT_LEXER_STRINGS);
  g_autoptr (GString) plain = g_string_new (NULL);

  solvent_lexer_next (&lexer);
  g_assert_true (solvent_lexer_unquote (&lexer.token, plain) == strstr (text, "\\q"));
  g_assert_cmpstr (plain->str, ==, "é😀\n\\q\\u0000");
}

static void
test_among (void)
{
  g_assert_true (solvent_lexer_is_among (&(SolventToken){ "TUBEs", 4 }, "tubes tube"));
  g_assert_false (solvent_lexer_is_among (&(SolventToken){ "ube", 3 }, "tube uber"));
  g_assert_false (solvent_lexer_is_among (&(SolventToken){ "a b", 3 }, "a b"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/lexer/tokens", test_tokens);
  g_test_add_func ("/lexer/escapes", test_escapes);
  g_test_add_func ("/lexer/strings", test_strings);
  g_test_add_func ("/lexer/unquote", test_unquote);
  g_test_add_func ("/lexer/among", test_among);
  return g_test_run ();
}
