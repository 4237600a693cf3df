/* Cuts pasted text into tokens, for every reader of levels, moves, routes, JSON and program output.
 *
 * Spaces and a terminal's escape sequences are no tokens. Tabs and line breaks are. */
#pragma once

#include <glib.h>

/* A token's kind is one of these, or else the one character that it is, such as '[' or '\n'. */
enum
{
  SOLVENT_TOKEN_END = 0,
  SOLVENT_TOKEN_WORD = 0x110000, /* letters of any script */
  SOLVENT_TOKEN_NUMBER,          /* digits; a minus before them is a token of its own */
  SOLVENT_TOKEN_STRING,          /* with its quotation marks */
};

typedef struct
{
  const char *start;
  guint32 length;
  guint kind : 24;
  guint n_spaces : 8; /* before it */
} SolventToken;

typedef enum
{
  SOLVENT_LEXER_PLAIN = 0,
  SOLVENT_LEXER_STRINGS = 1 << 0,    /* in ", ' or `, or in three of them */
  SOLVENT_LEXER_DECIMALS = 1 << 1,   /* "1.5" and "1.5e-3" are one number each */
  SOLVENT_LEXER_CAMEL_CASE = 1 << 2, /* "fromTube" is two words */
} SolventLexerFlags;

/* A plain value, so a copy can look ahead. */
typedef struct
{
  const char *text;
  const char *at; /* the end of the token; move it on to pass over a comment */
  SolventLexerFlags flags;
  SolventToken token;
} SolventLexer;

/* A lexer that stands before the first token of @text, which is valid UTF-8. */
SolventLexer solvent_lexer_start (const char *text, SolventLexerFlags flags);
/* Moves to the next token. FALSE where that is the end. */
gboolean solvent_lexer_next (SolventLexer *self);

/* Whether @token is one of the ASCII @signs. */
static inline gboolean
solvent_lexer_is_sign (const SolventToken *token, const char *signs)
{
  return token->kind > 0 && token->kind < 128 && strchr (signs, (int) token->kind) != NULL;
}

/* Whether @token is among @words, which are in lower case with a space between them. */
gboolean solvent_lexer_is_among (const SolventToken *token, const char *words);

/* Appends the inside of a @string to @plain, with its escapes undone. Returns the first escape that
 * stands for no character, and so was copied as it is; or NULL. */
const char *solvent_lexer_unquote (const SolventToken *string, GString *plain);

/* The length of the terminal's escape sequence at @text, or 0. It may be spelled out: "\033[0m". */
gsize solvent_lexer_measure_escape (const char *text);
