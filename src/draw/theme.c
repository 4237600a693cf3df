#include "draw/theme.h"

DrawTheme
draw_theme_get (gboolean dark, gboolean high_contrast)
{
  if (dark)
    return (DrawTheme){ TRUE,     high_contrast, 0x242424, 0xffffff,
                        0x78aeed, 0x8ff0a4,      0xf8e45c, 0xff7b63 };
  return (DrawTheme){ FALSE,    high_contrast, 0xfafafa, high_contrast ? 0x000000 : 0x323232,
                      0x1c71d8, 0x1b8553,      0x9c6e03, 0xc01c28 };
}
