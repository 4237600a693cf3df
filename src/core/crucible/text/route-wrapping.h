/* Takes away what a program or its source file puts round a route. Each of these overwrites it
 * with spaces, so that what is left keeps its line and column. */
#pragma once

/* A terminal's escape sequence, or one that was spelled out on the way, as a regular expression. */
#define CRUCIBLE_ROUTE_WRAPPING_ESCAPE                                                             \
  "(?:\\x1b|\\\\(?:x1[bB]|033|e|u001[bB])|\\^\\[|\\xe2\\x90\\x9b)\\[[0-9;?]*[A-Za-z]"

/* The marks that make a line a comment, or a line of a log. */
void crucible_route_wrapping_blank_comments (char *text);
/* For a list: escapes, the names of types, and lines of prose before and after it. */
void crucible_route_wrapping_blank_prose (char *text);
