/* The paddle is one tile wide and as fast as the ball, so one late move loses. Only the first move
 * is free, as in a real game, where the ball starts some way off and heads for the paddle. */
#include "core/arcade/diagnosis/test-games.h"

#include "core/intcode/assembly/assemble.h"

#define LEAST_FRAMES 200
#define FRAMES_PER_TILE 3
#define SMALL_TILES 200
#define MOST_BLOCKS 12 /* on a larger screen, about */

static const char source[] =
    "        add [nought], [one], [demo]  ; a 2 at address 0 makes this a product\n"
    "        arb stack\n"
    "        jz OVERDRAWS, row\n"
    "        out 1\n out FLOOR\n out 2\n"
    "row:    mov 0, [x]\n"
    "cell:   call look\n"
    "        call draw\n"
    "        add [x], 1, [x]\n lt [x], WIDTH, [test]\n jnz [test], cell\n"
    "        add [y], 1, [y]\n lt [y], HEIGHT, [test]\n jnz [test], row\n"
    "        jnz [demo], end\n"
    "        call show\n"

    "frame:  in [stick]\n"
    "        lt 0, [stick], [test]\n lt [stick], 0, [stick]\n mul [stick], -1, [stick]\n"
    "        add [stick], [test], [stick]\n"
    "        add [paddle], [stick], [x]\n mov FLOOR, [y]\n"
    "        call look\n"
    "        jnz [tile], moved\n"
    "        mov [paddle], [x]\n call draw\n"
    "        add [paddle], [stick], [paddle]\n mov [paddle], [x]\n mov 3, [tile]\n call draw\n"
    "moved:  add [frames], 1, [frames]\n"
    "        mul [frames], [frames], [test]\n mul [test], [paddle], [test]\n"
    "        add [trail], [test], [trail]\n"

    "bounce: mov 0, [turned]\n"
    "        add [bx], [dx], [x]\n mov [by], [y]\n call strike\n"
    "        jz [tile], upward\n"
    "        mul [dx], -1, [dx]\n mov 1, [turned]\n"
    "upward: mov [bx], [x]\n add [by], [dy], [y]\n call strike\n"
    "        jz [tile], corner\n"
    "        mul [dy], -1, [dy]\n jmp bounce\n"
    "corner: jnz [turned], bounce\n"
    "        add [bx], [dx], [x]\n add [by], [dy], [y]\n call strike\n"
    "        jz [tile], fly\n"
    "        mul [dx], -1, [dx]\n mul [dy], -1, [dy]\n jmp bounce\n"

    "fly:    mov [bx], [x]\n mov [by], [y]\n call draw\n"
    "        add [bx], [dx], [bx]\n add [by], [dy], [by]\n"
    "        mov [bx], [x]\n mov [by], [y]\n mov 4, [tile]\n call draw\n"
    "        eq [by], FLOOR, [test]\n jnz [test], lost\n"
    "        lt [frames], FRAMES, [test]\n jnz [test], frame\n"
    "lost:   add LOST, [trail], [score]\n"
    "        call show\n"
    "end:    hlt\n"

    "strike: arb 1\n"
    "        call look\n"
    "        eq [tile], 2, [test]\n jz [test], struck\n"
    "        mov 0, [tile]\n call draw\n"
    "        mul [x], 7, [test]\n add [test], [y], [test]\n add [test], 10, [test]\n"
    "        add [score], [test], [score]\n call show\n"
    "        add [blocks], -1, [blocks]\n jz [blocks], end\n"
    "        mov 2, [tile]\n"
    "struck: arb -1\n"
    "        ret\n"

    "look:   mul [y], WIDTH, [at]\n add [at], [x], [at]\n add [at], tiles, [peek + 1]\n"
    "peek:   mov [0], [tile]\n"
    "        ret\n"
    "draw:   mul [y], WIDTH, [at]\n add [at], [x], [at]\n add [at], tiles, [poke + 3]\n"
    "poke:   mov [tile], [0]\n"
    "        out [x]\n out [y]\n out [tile]\n"
    "        ret\n"
    "show:   out -1\n out 0\n out [score]\n"
    "        ret\n"

    "one:    data 1\n"
    "nought: data 0\n demo: data 0\n test: data 0\n at: data 0\n stick: data 0\n turned: data 0\n"
    "x:      data 0\n y: data 0\n tile: data 0\n score: data 0\n frames: data 0\n trail: data 0\n"
    "dy:     data 1\n";

ArcadeTestGamesLayout
arcade_test_games_lay_out (int width, int height, SolventRandom *random)
{
  ArcadePoint paddle = { 4 + (int) solvent_random_below (random, width - 8), height - 1 };
  int dx = solvent_random_below (random, 2) ? 1 : -1;
  int fall = 2 + (int) solvent_random_below (random, 2);

  return (ArcadeTestGamesLayout){
    width, height, paddle, { paddle.x - dx * fall, paddle.y - 1 - fall }
  };
}

/* A large screen has only a few blocks, so that the game is no longer than a real one. */
static gboolean
has_block (const ArcadeTestGamesLayout *layout, int y, SolventRandom *random)
{
  if (layout->width * layout->height <= SMALL_TILES)
    return y < MIN (layout->ball.y, 4) && solvent_random_below (random, 5) < 2;
  return y < layout->ball.y &&
         solvent_random_below (random, layout->width * layout->ball.y) < MOST_BLOCKS;
}

IntcodeProgram *
arcade_test_games_new (const ArcadeTestGamesLayout *layout,
                       gboolean overdraws,
                       SolventRandom *random)
{
  g_autoptr (GString) text = g_string_new (NULL);
  ArcadePoint paddle = layout->paddle, ball = layout->ball;
  int tiles = layout->width * layout->height;
  guint blocks = 0;

  g_string_printf (
      text,
      "WIDTH = %d\nHEIGHT = %d\nFLOOR = %d\nFRAMES = %d\nLOST = %d\nOVERDRAWS = %d\n%stiles:\n",
      layout->width, layout->height, paddle.y,
      tiles <= SMALL_TILES ? LEAST_FRAMES : FRAMES_PER_TILE * tiles, ARCADE_TEST_GAMES_LOST,
      overdraws, source);
  for (int y = 0; y < layout->height; y++)
    for (int x = 0; x < layout->width; x++)
      {
        ArcadeTile tile = ARCADE_EMPTY;

        if (y == 0 || x == 0 || x == layout->width - 1)
          tile = ARCADE_WALL;
        else if (y == paddle.y && x == paddle.x)
          tile = ARCADE_PADDLE;
        else if (y == ball.y && x == ball.x)
          tile = ARCADE_BALL;
        else if (has_block (layout, y, random))
          tile = ARCADE_BLOCK;
        blocks += tile == ARCADE_BLOCK;
        g_string_append_printf (text, "data %d\n", tile);
      }
  g_string_append_printf (
      text, "paddle: data %d\nbx: data %d\nby: data %d\ndx: data %d\nblocks: data %u\nstack:\n",
      paddle.x, ball.x, ball.y, ball.x <= paddle.x ? 1 : -1, blocks);
  return intcode_assemble (text->str, NULL);
}
