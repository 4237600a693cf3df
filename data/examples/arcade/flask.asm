; Flask: a Breakout for the Intcode arcade cabinet.
;
; The program outputs x, y, tile to draw, and -1, 0, score for the display. Run as it is, it draws
; the board and halts. With 2 at address 0 it plays, reading the joystick once a frame.
;
; The paddle is five tiles wide. Its left end sends the ball left, its right end sends it right,
; and the middle lets it carry on. Each block is worth more than the one before, until the ball
; comes back to the paddle.

WIDTH = 35
HEIGHT = 25
PADDLE_ROW = HEIGHT - 2
REACH = 2                       ; how far the paddle sticks out from its middle
POINTS = 10

EMPTY = 0
WALL = 1
BLOCK = 2
PADDLE = 3
BALL = 4

; The coin turns this sum into a product, and so "demo" from 1 into 0.
        add [nought], [one], [demo]
        arb stack

; ---- Draw the board, counting its blocks --------------------------------------------------------

next_tile:
        call look
        eq [tile], '#', [t]
        eq [tile], '*', [u]
        add [blocks], [u], [blocks]
        mul [u], BLOCK, [u]
        add [t], [u], [tile]    ; WALL, BLOCK or EMPTY
        call draw
        add [x], 1, [x]
        lt [x], WIDTH, [t]
        jnz [t], next_tile
        mov 0, [x]
        add [y], 1, [y]
        lt [y], HEIGHT, [t]
        jnz [t], next_tile

        call draw_paddle
        call draw_ball
        jnz [demo], finish
        call draw_score

; ---- One frame: the paddle, then the ball -------------------------------------------------------

frame:  in [t]
        lt 0, [t], [u]
        lt [t], 0, [t]
        mul [t], -1, [t]
        add [t], [u], [push]    ; -1, 0 or 1, whatever was read
        jz [push], paddle_moved

        mul [push], REACH + 1, [t]
        add [paddle], [t], [x]  ; the tile that the paddle's end would enter
        mov PADDLE_ROW, [y]
        call look
        eq [tile], '#', [t]
        jnz [t], paddle_moved

        mul [push], -REACH, [t]
        add [paddle], [t], [x]  ; the tile that its other end leaves
        mov EMPTY, [tile]
        call draw
        add [paddle], [push], [paddle]
        call draw_paddle

paddle_moved:
        mov [dx], [stride]
        eq [ball_y], PADDLE_ROW - 1, [t]
        mul [t], [dy], [t]
        eq [t], 1, [t]
        jz [t], rebound

; The ball is coming down just above the paddle's row. A corner is enough to save it.
        mul [paddle], -1, [offset]
        add [ball_x], [offset], [offset]
        mul [offset], [offset], [t]
        lt REACH * REACH + 2 * REACH + 1, [t], [u]
        jnz [u], rebound
        mov -1, [dy]
        lt [t], REACH * REACH, [t]
        jnz [t], middle
        lt 0, [offset], [dx]
        mul [dx], 2, [dx]
        add [dx], -1, [dx]      ; away from the middle
        mov [dx], [stride]
        jmp returned

; A diagonal ball keeps to squares of one colour, and can circle for ever. After a trip that broke
; nothing, it leaves straight up for a frame, which puts it on a new path.
middle: jnz [streak], returned
        mov 0, [stride]
returned:
        mov 0, [streak]

; Try the tile beside the ball, the one above or below, and the one on the diagonal. Whatever is
; hit turns the ball. It turns only once a frame, so it cannot rattle for ever in a tight spot.
rebound:
        mov 0, [turned]
        add [ball_x], [stride], [x]
        mov [ball_y], [y]
        call strike
        jz [hit], vertical
        mul [dx], -1, [dx]
        mov 1, [turned]

vertical:
        mov [ball_x], [x]
        add [ball_y], [dy], [y]
        call strike
        jz [hit], diagonal
        mul [dy], -1, [dy]
        mov 1, [turned]

diagonal:
        jnz [turned], glance
        add [ball_x], [stride], [x]
        call strike
        jz [hit], move
        mul [dx], -1, [dx]
        mul [dy], -1, [dy]

; The ball has turned. It moves on at once if its new way is clear.
glance: add [ball_x], [dx], [x]
        add [ball_y], [dy], [y]
        eq [y], PADDLE_ROW, [t]
        jnz [t], frame_done
        call look
        eq [tile], ' ', [t]
        jz [t], frame_done

move:   out [ball_x]
        out [ball_y]
        out EMPTY
        mov [x], [ball_x]
        mov [y], [ball_y]
        call draw_ball
        eq [ball_y], PADDLE_ROW, [t]
        jnz [t], lost

frame_done:
        jnz [blocks], frame
finish: hlt

lost:   mov 0, [score]
        call draw_score
        hlt

; ---- Subroutines --------------------------------------------------------------------------------

; Reads the board at x, y into tile, and leaves that address in cell. Intcode has no indirect
; mode, so the address is written into the instruction that reads it.
look:   mul [y], WIDTH, [cell]
        add [cell], [x], [cell]
        add [cell], board, [cell]
        mov [cell], [fetch + 1]
fetch:  mov [0], [tile]
        ret

; Sets hit where something is at x, y, and breaks it if it is a block.
strike: arb 1
        call look
        eq [tile], ' ', [hit]
        eq [hit], 0, [hit]
        eq [tile], '*', [t]
        jz [t], struck
        mov [cell], [erase + 3]
erase:  mov ' ', [0]
        mov EMPTY, [tile]
        call draw
        add [blocks], -1, [blocks]
        add [streak], POINTS, [streak]
        add [score], [streak], [score]
        call draw_score
struck: arb -1
        ret

draw:   out [x]
        out [y]
        out [tile]
        ret

; The middle comes last, since a simple player follows the last paddle tile that it saw.
draw_paddle:
        mov -REACH, [t]
paddle_tile:
        add [paddle], [t], [u]
        out [u]
        out PADDLE_ROW
        out PADDLE
        add [t], 1, [t]
        lt REACH, [t], [u]
        jz [u], paddle_tile
        out [paddle]
        out PADDLE_ROW
        out PADDLE
        ret

draw_ball:
        out [ball_x]
        out [ball_y]
        out BALL
        ret

draw_score:
        out -1
        out 0
        out [score]
        ret

; ---- Data ---------------------------------------------------------------------------------------

nought: data 0
one:    data 1
demo:   data 0

score:  data 0
streak: data 0                  ; what the last block was worth
blocks: data 0
paddle: data 17                 ; its middle column
ball_x: data 13
ball_y: data PADDLE_ROW - 5
dx:     data 1
dy:     data 1

push:   data 0
offset: data 0                  ; from the paddle's middle to the ball
stride: data 0                  ; this frame's sideways step
turned: data 0
hit:    data 0
x:      data 0
y:      data 0
tile:   data 0
cell:   data 0
t:      data 0                  ; t and u are scratch
u:      data 0

board:  data "###################################"
        data "#                                 #"
        data "#             *******             #"
        data "#    *         *   *        **    #"
        data "#   ***        * * *       *  *   #"
        data "#    *         *   *       *  *   #"
        data "#             *     *       **    #"
        data "#            *   *   *            #"
        data "#           *  *      *           #"
        data "#   **     *       *   *      *   #"
        data "#  *  *   ***************    ***  #"
        data "#  *  *  ***** ***********    *   #"
        data "#   **  *********** *******       #"
        data "#      *********************      #"
        data "#      **** ***** ***** ****      #"
        data "#       *******************       #"
        data "#                                 #"
        data "#                                 #"
        data "#                                 #"
        data "#                                 #"
        data "#                                 #"
        data "#                                 #"
        data "#                                 #"
        data "#                                 #"
        data "#                                 #"

stack:  zero 2
