/* Every weight and threshold of the reader, by stage. None belongs to one game.
 *
 * Colours are compared in CIELAB (see colour.h). "Widths" are those of a bottle or of a piece, and
 * "layers" are heights of a layer, so that nothing depends on the size of the picture. */
#pragma once

/* clang-format off */

/* read, view, search: what to try, and for how long. A million of effort takes about 25 ms. */
#define EFFORT_ALL            30000000 /* under a second, and room to read the largest level */
#define EFFORT_NEW_VIEW       22000000 /* a view begun later would not get far */
#define EFFORT_GLANCE         5000000 /* enough for one outline of a level of phone size */
#define EFFORT_PEGS           5000000 /* for one board of pegs, of which most are something else */
#define EFFORT_VIEW           4       /* for each pixel, to straighten it and find its edges */
#define EFFORT_OUTLINES       1500000 /* to propose them */
#define EFFORT_SCAN           0.6f    /* for each pixel, to slide one outline over it */
#define EFFORT_CELL           1000    /* to sample one */
#define EFFORT_MARK           1500    /* more, to look again at a mark that is no question */
#define EFFORT_PAIR           4       /* to compare two spot by spot */
#define QUALITY_BEST          0.95f   /* that any picture reaches, which bounds a board's score */
#define QUALITY_CLEAN         0.75f   /* what a right reading of a sharp screenshot reaches */
#define QUALITY_CONVINCING    0.65f   /* with the counts right; a wrong view does not reach it */
#define TURN_SIDEWAYS         1.6f    /* times more long edges level than upright */
#define TURN_QUARTER          0.05f   /* off the score: most pictures are upright */
#define TURN_HALF             0.15f   /* and hardly any upside down */
#define TURN_BOTTLES          0.2f    /* off SCORE_BOTTLES: on its side, each piece may be a bottle */
#define TURN_ORDER            0.08f   /* for empty bottles that come last */
#define TURN_FLOATING         0.35f   /* layers of air under the lowest: more than thick glass */
#define DIMMED                100     /* of 255: no game has only colours darker than this */

/* image, edges */
#define IMAGE_MAX_PIXELS      1000000.0 /* enough for bottles 1/60 of a desktop wide */
#define IMAGE_MAX_SIDE        4000.0  /* bounds the work on a long strip */
#define EDGE_NOISE            1.2f    /* smaller steps in colour are rounding and compression */
#define EDGE_HALF_STRENGTH    3.0f    /* the step whose strength is one half */
#define EDGE_CHROMA           0.3f    /* JPEG blurs hue, so lightness places an edge better */
#define EDGE_ASLANT           0.4f    /* what an edge counts for that is two directions off */

/* pose: how the picture is turned. Slopes are tangents; lengths are shares of the longer side. */
#define POSE_MIN_STRENGTH     170     /* of 255: fainter edges are mostly the backdrop's pattern */
#define POSE_MAX_STEP         30.0f   /* a bolder edge than this is no surer of its direction */
#define POSE_MAX_POINTS       6000    /* enough to outline every wall, and quick to project */
#define POSE_COARSE_POINTS    1500    /* enough to come within a step */
#define POSE_MIN_POINTS       100     /* fewer line up by chance */
#define POSE_MAX_TILT         0.36f   /* 20 degrees: a turn of 15, and a keystone on top */
#define POSE_TILT_STEP        0.024f  /* half a step smears a wall over about one coarse bin */
#define POSE_MAX_SPREAD       0.48f   /* one end of the picture 1.6 times as large as the other */
#define POSE_SPREAD_STEP      0.08f   /* as POSE_TILT_STEP, near the picture's edge */
#define POSE_BAND             0.25f   /* a bottle's length: one row must not line up with the next */
#define POSE_WALL_BAND        0.06f   /* longer than a layer is wide, so walls count for more */
#define POSE_COARSE_BINS      250     /* across the picture: wide enough to catch a near miss */
#define POSE_FINE_BIN         1.5f    /* pixels: any finer, and the pixel grid itself looks sharp */
#define POSE_MIN_GAIN         1.12f   /* in sharpness; less comes by chance on a straight picture */
#define POSE_SURE_GAIN        2.0f    /* past this, the picture as it is is not worth a reading */
#define POSE_MIN_DEPTH        0.4f    /* of the middle's: the rest would be blown up to no purpose */
#define POSE_TURNED_SHRINK    1.3f    /* a picture on its side has several views, so each is smaller */
#define POSE_MARGIN           0.02f   /* kept round the outermost edges, to show the backdrop */

/* backdrop, silhouette: what stands out from the ground */
#define BACKDROP_MAX_PIXELS   400000  /* a larger image is halved: silhouettes need no detail */
#define BACKDROP_FLAT         2.5f    /* over two pixels: more than a gradient, less than an edge */
#define BACKDROP_ROUGHEST     10.0f   /* the same, doubled until it gets through a pattern */
#define BACKDROP_MIN_REGION   0.04f   /* of the picture: no piece or button is so large */
#define BACKDROP_SLENDER      2.6f    /* widths high: a bottle is more, a phone's screen less */
#define BACKDROP_MIN_SHARE    0.35f   /* of the picture: less means that a pattern broke it up */
#define BACKDROP_BLOCK        12      /* pixels averaged each way, which evens out grain */
#define BACKDROP_SHADOW       0.68f   /* the darkest that a shadow leaves of the lightness */
#define SILHOUETTE_MIN_HEIGHT 12      /* pixels: anything lower is lettering */
#define SILHOUETTE_SLACK      0.15f   /* of a row's width: how lopsided it may be and still count */
#define SILHOUETTE_GAP        0.12f   /* widths: pieces may be drawn this far apart */
#define SILHOUETTE_SYMMETRY   0.3f    /* of its rows; a shadow or a neighbour may spoil the rest */
#define SILHOUETTE_LEAN_STEP  0.025f  /* a pixel or two over the height of a stack */
#define SILHOUETTE_MAX_LEAN   0.2f    /* of a peg at the side of a scene in perspective */
#define SILHOUETTE_LEAN_COST  0.6f    /* so that only a real lean beats standing upright */
#define SILHOUETTE_BODY_FROM  0.35f   /* of its height: below is the plate that it stands on */
#define SILHOUETTE_BODY_TO    0.9f    /* above is a tip or a rim */
#define SILHOUETTE_BODY_RANK  0.75f   /* the quantile of widths that passes over gaps and bare rod */
#define SILHOUETTE_PIXELS     1.5f    /* by which any row may be lopsided */

/* outline: the shape that recurs */
#define OUTLINE_MIN_WIDTH     10      /* pixels: anything narrower is lettering */
#define OUTLINE_MIN_WALL      16      /* pixels: likewise */
#define OUTLINE_WALL_GAP      4       /* pixels of wall that are lost where two layers meet */
#define OUTLINE_MAX_WALLS     600     /* both sides of the glass of the largest level */
#define OUTLINE_MAX_PAIRS     1200    /* bounds the floors that are fitted */
#define OUTLINE_MIN_FLOOR     0.55f   /* a busy backdrop matches a floor this well */
#define OUTLINE_TOLERANCE     48      /* pixels of width for each that an edge may be off */
#define OUTLINE_OFF_COST      0.08f   /* at the end of the tolerance, so that the middle wins */
#define OUTLINE_HOPELESS      1.5f    /* points behind the needed match, and it is given up */
#define OUTLINE_MAX_ASPECT    20      /* longer walls are the sides of a panel */
#define OUTLINE_CORNERS_ALIKE 6       /* corners within a width over this are one shape */
#define OUTLINE_NEAR_VOTE     0.7f    /* for a pair that is alike, but not the same */
#define OUTLINE_FAINT         100     /* of 255: faint glass shows only at this strength */
#define OUTLINE_BOLD          200     /* on a busy backdrop, walls end only at this one */
#define OUTLINE_UNLIKELY      0.05f   /* of the best one's votes: a button's, or chance */
#define OUTLINE_SAME          1.35f   /* in width: the same bottles, inside or outside the glass */
#define OUTLINE_LIKELY        2       /* the first so many are enough to judge a view by */
#define OUTLINE_SLENDER       1.8f    /* widths high; later, squatter shapes are letters or beads */

/* finds, board: each bottle. Strengths and matches run from 0 to 1. */
#define FIND_MIN_WALL         0.3f    /* a step in colour just above the noise */
#define FIND_MIN_FLOOR        0.3f    /* likewise */
#define FIND_FAINT_WALL       0.2f    /* a wall that is known to be there is followed this far */
#define FIND_MAX_COUNT        20000   /* bounds the work on a fine pattern */
#define FIND_BORDER_WALL      0.5f    /* the picture's border may or may not hide a wall */
#define FIND_FLOOR_WEIGHT     2       /* against the walls, which a gap between bottles has too */
#define FIND_CONTENTS         0.85f   /* the edge between two layers is as bold as this */
#define FIND_WALL_GAP         6       /* a width over this may be lost where layers meet */
#define FIND_FIRM             0.25f   /* of the sharpness at the foot: the wall still goes on */
#define FIND_MAX_FIRM         0.8f    /* empty glass above bold liquid is no bolder */
#define FIND_MERIT_POWER      3       /* so that one good find outvotes several poor ones */
#define FIND_CONTENTS_MERIT   1.2f    /* a bottle beats the gap beside it */
#define BOARD_MIN_ASPECT      1.2f    /* a squatter thing is a button */
#define BOARD_HEIGHT_SLACK    3       /* a width over this: a rim or a shoulder */
#define BOARD_EXTRA_WALL      0.1f    /* for wall above the usual height, to break ties */
#define BOARD_SAME_HEIGHT     1.02f   /* a vote for exactly that height, to break ties */
#define BOARD_CLEAR           0.75f   /* of the best match: a bottle beyond doubt */
#define BOARD_ROW_SLACK       12      /* a width over this: how level the floors of a row are */
#define BOARD_MIN_SHORT       0.6     /* widths: a bottle for one layer */
#define BOARD_MIN_SPACING     0.75    /* of the usual: a closer find is the gap beside a bottle */
#define BOARD_SAME_ROW        0.6     /* of their height is shared, though one is lifted */

/* covers, tag, closed: bottles behind a curtain or in a box */
#define COVER_CONTRAST        20      /* above a drop shadow and empty glass, below any cloth */
#define COVER_MIN_ASPECT      1.5f    /* a squatter thing is a button */
#define COVER_MIN_WIDTH       0.9f    /* widths: it has to hide the bottle */
#define COVER_MAX_WIDTH       2.2f    /* widths: a wider one hides several */
#define COVER_BULGE           1.15f   /* this much wider than its fellows, a "bottle" is a cover */
#define COVER_MIN_HEIGHT      0.8f    /* of a bottle's, whose foot may show beneath */
#define COVER_MAX_HEIGHT      1.45f   /* of a bottle's, whose neck is hidden too */
#define COVER_FOOT_SLACK      0.15f   /* of a bottle's height: how far out of line it may stand */
#define COVER_PLACE_SLACK     0.2f    /* of the spacing: how far from a bottle's place */
#define COVER_ROW_REACH       2.0f    /* heights of a bottle from one row's floor to the next */
#define COVER_STEADY          0.7f    /* of its rows have about its width; lettering has not */
#define COVER_WIDTH_SLACK     0.25f   /* what "about its width" allows for a flared hem */
#define COVER_CLOTH           20.0f   /* how far folds and planks stray from the cloth's colour */
#define COVER_PLAIN           0.85f   /* of its sides are cloth; one other layer of four is more */
#define SHADING_WEIGHT        0.5f    /* of lightness, between parts of one thing that is lit */
#define TAG_FROM              0.2f    /* of the cover's height: below is the hem */
#define TAG_TO                0.88f   /* above is the rail */
#define TAG_CONTRAST          25.0f   /* with the cloth: more than any fold */
#define TAG_EVEN              12.0f   /* within the tag's patch of colour */
#define TAG_MIN_SIDE          0.1f    /* of the cover's width: cords and frames are thinner */
#define TAG_MAX_SIDE          0.62f   /* a wider patch is a ball or a layer */
#define TAG_MIN_AREA          0.02f   /* of the width squared: more than the stroke of a digit */
#define TAG_BESIDE            0.36f   /* of the width from the middle: past any frame */
#define TAG_MAX_MARKED        0.12f   /* of the rows below it; a question mark takes more */
#define TAG_MATCH             13.0f   /* from a layer's colour, which glass and gloss have paled */
#define TAG_DOUBT             4.0f    /* either side of that, it could be that colour or a new one */
#define TAG_MIN_CHROMA        25.0f   /* a grey that no layer has is a lock or a label */

/* pegs, stacks: pieces on pegs */
#define PEG_MIN_ASPECT        0.9f    /* of a full stack: a squatter thing is a button */
#define PEG_MIN_WIDTH         12      /* pixels: too few to read a colour from */
#define PEG_ALIKE             1.25f   /* in width or height: the back row of a scene is smaller */
#define PEG_SHORT             0.6f    /* of the usual height, which a peg keeps if its plate is lost */
#define PEG_TALL              1.4f    /* of the usual height: a higher peg holds more pieces */
#define PEG_MAX_ROD           0.8f    /* widths: a bolt is thick, but its nuts stand out from it */
#define PEG_MIN_ROD           0.06f   /* widths: glass walls and grid lines are thinner */
#define PEG_MIN_LOAD          0.7f    /* widths: the narrowest that pieces are where they meet */
#define PEG_LOAD_GAP          0.5f    /* widths of bare rod that may show under or between pieces */
#define PEG_MIN_BARE          0.3f    /* widths: some rod must show, or no piece could move */
#define PEG_EMPTY             0.4f    /* of its height is bare rod, on an empty peg with a plate */
#define PEG_ROD_ALIKE         1.6f    /* in thickness, which is only a few pixels */
#define PEG_MIN_SPACING       1.12f   /* widths between empty pegs: the walls of a glass are closer */
#define PEG_EVEN_SPACING      0.85f   /* of that between full ones */
#define PEG_ROW_SLACK         0.35f   /* widths: how far out of line the feet in a row may be */
#define PEG_TIP_SLACK         0.15f   /* widths: and the tips, which no shadow blurs */
#define PEG_ROW_GAP           1.3f    /* heights of a peg between rows; buttons lie farther off */
#define PEG_ROW_OVERHANG      2.5f    /* widths by which a row may pass the end of another */
#define PEG_FRAGMENT          0.25f   /* of a peg's height: about one piece */
#define PEG_MAX_LOST          0.3f    /* of its height may be lost in the backdrop */
#define PEG_SCALE_SLACK       0.1f    /* within this, a row's height gives its scale more finely */
#define PEG_GHOST             0.6f    /* of the other rods' contrast: a spare that is not in play */
#define PEG_SHORT_GHOST       0.85f   /* the same for a stump, which is likely a spare anyway */
#define STACK_FRONT           0.62f   /* widths: the part of a round piece that hardly curves */
#define STACK_THIN            0.26f   /* widths: few pieces are thinner */
#define STACK_THINNEST        0.14f   /* and none thinner than this */
#define STACK_MIN_DROP        0.08f   /* widths: a quarter of a thin piece */
#define STACK_MIN_BASE        (-0.35f) /* layers: the lowest piece's rim may not stand out */
#define STACK_MAX_BASE        1.0f    /* widths: a plate seen from above, and its shadow */
#define STACK_MIN_LID         (-0.45f) /* layers: the top piece may be rounded off */
#define STACK_MAX_LID         0.7f    /* widths: the top piece's upper face, seen from above */
#define STACK_ODD_HEIGHT      0.35f   /* layers from a whole number of pieces */
#define STACK_LOW             2       /* pieces: a plate seen from above may look so high */
#define STACK_HARDWARE        18.0f   /* from the colour of the rod or the plate */
#define STACK_VIVID           15.0f   /* chroma: pastel pieces have more, and grey less */
#define CUT_USUAL             15      /* contrast: above a soft shadow, below wood on wood */
#define CUT_SHADED            10      /* with shadows left out, however dark */
#define CUT_BOLD              28      /* above a pattern, or a card behind each peg */
#define CUT_FAINT             7       /* for pale pegs on a pale ground */

/* lattice: the height of a layer */
#define LATTICE_MIN_PITCH     6       /* pixels: too few to sample */
#define LATTICE_PITCH_RATIO   1.015f  /* between tries: a quarter layer over the tallest bottle */
#define LATTICE_PHASES        24      /* about a pixel apart */
#define LATTICE_LOWEST_BASE   (-0.45f) /* layers: a round floor cuts into the lowest */
#define LATTICE_INK           20      /* the contrast over which a mark comes to count fully */
#define LATTICE_INK_FLOOR     0.5f    /* of that: less is shading */
#define LATTICE_MAX_RELIEF    15      /* so that a change of colour counts as any rim does */
#define LATTICE_FROM          0.22f   /* widths: clear of the wall and its gloss */
#define LATTICE_SPAN          0.56f   /* and as far from the other wall */
#define LATTICE_FLOOR         12.0f   /* a width over this: the thickness of the floor */
#define LATTICE_DIP_RIM       14      /* tries each way in which a dip must rise again */
#define LATTICE_DIP_ALONE     6       /* and in which it must be the lowest */
#define LATTICE_PER_WIDTH     5.0f    /* layers to a width, at the most */
#define LATTICE_PER_HEIGHT    20.0f   /* and to a bottle, a little over the limit */
#define LATTICE_MAX_PITCH     0.6f    /* of the height: a bottle holds two layers at least */
#define LATTICE_SHALLOW       8       /* times shallower than the deepest dip is noise */
#define LATTICE_SAME_PITCH    0.02f   /* nearer ones sample the same cells */
#define LATTICE_SAME_BASE     0.06f   /* layers: likewise */
#define LATTICE_SHORT_LAYER   (-0.2f) /* layers: lower, and it may be the floor, not a layer */
#define LATTICE_THICK_FLOOR   0.4f    /* layers: higher, and it may be a layer, not the floor */
#define LATTICE_NUDGE         0.06f   /* of the pitch: the pull of a surface seen from above */

/* cells, glyph: what shows in each place */
#define CELL_DIFFERENT        45      /* so far apart, cells need no closer comparison */
#define CELL_REACH            0.31f   /* widths and layers from its centre: inside a ball */
#define CELL_CORNER           0.43f   /* layers from its centre: outside a ball, inside a layer */
#define CELL_FLOOR            0.1f    /* widths: the glass of the floor */
#define CELL_WALL             0.45f   /* widths from the middle to the inside of the glass */
#define CELL_ROW_RANK         0.2f    /* of a row must match; a mark may cover the rest */
#define CELL_MISMATCH         20      /* the distance over which a row comes to differ fully */
#define CELL_MISMATCH_FLOOR   0.4f    /* of that: less is shading */
#define CELL_BALL_END         0.3f    /* layers from its centre, where the backdrop may show */
#define CELL_BACKDROP_COST    0.3f    /* so that a lattice with no such gaps is better */
#define CELL_SPILL_FROM       0.7f    /* layers above its centre: clear of a curved surface */
#define CELL_SPILL_STEP       0.12f   /* between the three rows looked at */
#define GLYPH_WIDTH           0.8f    /* widths searched: all but the walls */
#define GLYPH_HEIGHT          1.1f    /* layers searched, since the lattice may be off */
#define GLYPH_TIGHT           0.8f    /* layers searched again, for a mark with close neighbours */
#define GLYPH_SHIFT           0.12f   /* layers up and down; farther off, it is the next one's */
#define CELL_OUTSIDE          0.8f    /* widths from the middle: past any glow or shadow */
#define CELL_INNER_RING       0.11f   /* so that three rings are about evenly spaced */
#define CELL_ALIKE            12      /* closer cells pass for one colour */
#define GLYPH_MIN_CONTRAST    15      /* less is gloss or a bubble */
#define GLYPH_SOLID           4.0f    /* a badge fills its box over this, or more */
#define GLYPH_LOPSIDED        0.4f    /* of its ink may lack a mirror image */
#define GLYPH_RADIUS          1.6f    /* standard deviations, which take in most of a mark */
#define GLYPH_CHROMA          0.06f   /* JPEG and WebP smear hue across thin strokes */
#define GLYPH_INK             0.55f   /* of the boldest: halfway, as a blurred stroke ends */
#define QUESTION_MIN_ASPECT   0.3f    /* of a question mark in a narrow face */
#define QUESTION_MAX_ASPECT   0.95f   /* and in a bold one */
#define QUESTION_MAX_FOOT     0.5f    /* ink at both ends of its lowest row, which the dot leaves bare */
#define BADGE_CONTRAST        1.5f    /* times the least: a padlock is meant to be seen */
#define BADGE_MIN_ASPECT      0.6f    /* it is about square */
#define BADGE_MAX_ASPECT      1.6f    /* likewise */
#define BADGE_SIZE            3.0f    /* it is wider than the window over this */
#define RING_CONTRAST         12.0f   /* of a ball's outline with its inside */
#define RING_FROM             0.3f    /* layers from a cell's centre, which may be a little off */
#define RING_TO               0.64f   /* any farther, and it meets the next ball */
#define RING_MAX_X            0.42f   /* widths from the middle: clear of the walls */

/* light, balance: photographs, in which a colour is paler here and there */
#define UNEVEN_LIGHTNESS      0.7f    /* the weight of a difference in lightness */
#define UNEVEN_CHROMA         0.03f   /* for each unit of chroma, a difference in it counts less */
#define UNEVEN_HUE            1.2f    /* so that such readings are no easier on the whole */
#define UNEVEN_STRAIN         3.0f    /* within a colour: more than compression explains */
#define GLARE_CLEAR           0.1f    /* of the cells, at least, are taken to be free of it */
#define GLARE_MAX             0.6f    /* of white; lifting more would only bring out noise */
#define BALANCE_MAX_CELLS     160     /* more would take long, and no phone shows so many */
#define BALANCE_MAX_SWAPS     16      /* a reading that needs more is wrong in some other way */
#define BALANCE_MIN_GAIN      0.1f    /* so that rounding cannot swap a pair back and forth */
#define BALANCE_MAX_STRAIN    35.0f   /* from its fellows: as far as overexposure takes a colour */
#define BALANCE_MAX_PULL      3.0f    /* times nearer to another colour, and it is of that colour */

/* fills, padlocks: liquid, hidden or air */
#define QUESTION_CLEAR        0.62f   /* a likeness that no other icon reaches */
#define QUESTION_FAINT        0.35f   /* and one that any question mark does */
#define FILL_AIR              (-0.7f) /* against 1 for liquid, so one dark layer is bridged */
#define FILL_RIM              0.15f   /* layers: a cell this near the top shows the rim */
#define FILL_SOLID            0.7f    /* a bottle with nothing more solid than this is empty */
#define FILL_USUAL            14      /* from air: above gloss, below most colours */
#define FILL_DARK             8       /* for a colour close to the backdrop */
#define FILL_BUSY             24      /* for a busy backdrop or cloudy glass */
#define BADGE_AROUND          0.36f   /* widths from its middle, where the glass is bare */
#define BADGE_WIDTH           0.85f   /* widths searched: all but the walls */
#define BADGE_HEIGHT          0.9f    /* and about as high */
#define BADGE_MIN_BOARD       4       /* with so few bottles, a colour may lie in only one */
#define PHANTOM_GLASS         0.3f    /* of the other empty glass; glare takes less away */
#define PALE                  80      /* lightness of a ground that white pieces are lost on */
#define PALE_LIMIT            3.0f    /* the least that white differs from it, with no outline */

/* palette, twins: which layers share a colour */
#define PALETTE_NEAR          15.0f   /* one colour may vary this much, and two be this close */
#define PALETTE_MISFIT_COST   2.5f    /* for a count that cannot be right; a colour costs 1 */
#define PALETTE_MAX_MOVES     4       /* more near ties than this are a wrong reading */
#define PALETTE_MAX_DETOUR    8.0f    /* how much worse a cell may suit what the counts want */
#define PALETTE_TIE           1.5f    /* times as far from another colour is nearly a tie */
#define PALETTE_TIE_FLOOR     2       /* and this much more, which is just visible */
#define TWINS_GLYPH_WEIGHT    40      /* from a distance between icons to one between colours */
#define TWINS_MAYBE_APART     1.1f    /* times farther apart than within: worth a doubt */
#define TWINS_SURELY_APART    2.0f    /* beyond doubt */
#define TWINS_APART           1.5f    /* two colours; chance does not split one so cleanly */

/* readings */
#define QUALITY_LEAST         0.3f    /* menus and charts read no better */
#define READING_MAX_UNFILLED  3       /* layers of room above the fullest bottle */
#define BALL_MAX_SHADING      45      /* no liquid is shaded so much towards the wall */
#define BALL_BARE             14      /* a corner this unlike the cell is outside a ball */
#define READING_ROW_SLACK     5       /* a width over this: level with another floor */
#define PALETTE_TIGHT         9       /* within a colour, on a flat screenshot */
#define PALETTE_LOOSE         16      /* and under shading or uneven light */

/* score: what a reading loses of a quality of 1. A fault in the picture or in the counts outweighs an
 * unusual board. */
#define SCORE_USUAL_EMPTIES   4       /* more are likelier gaps, or lines in the backdrop */
#define SCORE_CLEAR           25      /* games keep their colours this far from the backdrop */
#define SCORE_QUESTION        0.6f    /* the likeness from which a hidden layer costs nothing */
#define SCORE_NO_QUESTION     0.7f    /* of an odd cell, for one with no likeness at all */
#define SCORE_IMPURITY        1.2f    /* the surest sign of a wrong lattice, so the most */
#define SCORE_ODD             0.6f    /* for the share of cells that look like another kind */
#define SCORE_SPILL           0.5f    /* for liquid that goes on above the top layer */
#define SCORE_MISMATCH        0.3f    /* for a poor outline; faint glass is no great fault */
#define SCORE_NO_LONE         0.17f   /* no layer on its own: too fine a lattice */
#define SCORE_LONE_SHARE      5       /* one run in so many is a lone layer, even late in a game */
#define SCORE_LONG_RUNS       0.15f   /* likewise, for the share of layers that add to a run */
#define SCORE_MISFITS         0.6f    /* for the share of layers whose counts are wrong */
#define SCORE_HIDDEN_TOP      0.3f    /* for the share of bottles whose top is hidden */
#define SCORE_ANY_MISFIT      0.1f    /* once, so that a valid level beats a neater one */
#define SCORE_HIDDEN          0.05f   /* once: hidden layers let almost any counts pass */
#define SCORE_RAGGED          0.15f   /* if they leave a total that fills no whole bottles */
#define SCORE_NONE_SEEN_FULL  0.04f   /* the same as the next, where a covered one may be full */
#define SCORE_NONE_FULL       0.08f   /* no bottle is full, which is rare */
#define SCORE_NO_ROOM         0.25f   /* no move is possible */
#define SCORE_SPARSE          0.15f   /* for the log of more air than liquid */
#define SCORE_ONE_COLOUR      0.4f    /* that is no puzzle */
#define SCORE_THREE_LAYERS    0.04f   /* some games have such bottles */
#define SCORE_TWO_LAYERS      0.35f   /* none has, and many things read so */
#define SCORE_CAPACITY        0.005f  /* for each layer off the usual, to break ties */
#define SCORE_COVERED_LARGE   0.05f   /* more than usual, where covers spoil the counts */
#define SCORE_COVERED_LONE    0.06f   /* more than the strain that splitting one off saves */
#define USUAL_CAPACITY        4       /* of most games */
#define SCORE_UNUSUAL         0.3f    /* for the share of bottles of another capacity */
#define SCORE_HEADROOM        0.1f    /* for each layer of room past the first */
#define SCORE_BASE            0.4f    /* for each layer that the lowest is off the floor */
#define SCORE_USUAL_BASE      0.05f   /* layers: the thickness of the glass */
#define SCORE_BASE_SLACK      0.3f    /* layers: floors are round, or thick */
#define SCORE_ASTRAY          0.5f    /* for the share of bottles that stand in no row */
#define SCORE_STRAIN          0.01f   /* for the mean distance within a colour */
#define SCORE_BOTTLES         0.3f    /* for the log of their number: part of a board reads well too */
#define SCORE_REPEATED        0.3f    /* for the share of layers beyond one bottle of their colour */
#define SCORE_DOUBLED         6       /* the least capacity that may be twice the true one */
#define SCORE_AREA            0.1f    /* for the log of the area that the layers cover */
#define SCORE_PEG_IMPURITY    0.4f    /* of the usual: pieces are shaded, and have gaps between */
#define SCORE_FALSE_PIECE     0.3f    /* every stack has the same foot, or two alike on top */
#define SCORE_MOTLEY_COVER    0.2f    /* a cover of many colours is likelier a bottle that was missed */
#define SCORE_UNMIXED         0.3f    /* no peg holds two colours, as none would among buttons */
#define SCORE_PLATE           0.05f   /* for each layer of it, which may be a hidden piece */
#define SCORE_THIN            0.4f    /* for layers of no height, as one cut up would be */
#define SCORE_USUAL_PITCH     0.45f   /* widths: games draw their layers no thinner */
#define SCORE_COVER           0.5f    /* of a bottle: it may be one that the outline missed */

/* doubts, strays */
#define DOUBT_CLOSE_SCORE     0.03f   /* a rival this near could as well be right */
#define DOUBT_TRUSTED_QUALITY 0.55f   /* right readings of photographs stay above this */
#define DOUBT_STRAIN          10.0f   /* within a colour, on average: two have been taken for one */
#define STRAY_MATCH           9.0f    /* from a colour of the level: a button is seldom so close */
#define STRAY_REACH           0.18f   /* widths and layers each way that a stray layer must fill */
#define STRAY_CLEAR           0.9f    /* widths from its middle, where a banner would go on */
#define DOUBT_MAX_SHARE       0.5f    /* of the layers: with more in doubt, marks say nothing */
#define DOUBT_OVERRULED       30.0f   /* from its fellows, in even light: simply another colour */
#define DOUBT_OUTLIER         3.0f    /* times farther from its fellows than they are apart */
#define DOUBT_OUTLIER_FLOOR   7.0f    /* and this much more: past the gleam on a round floor */
#define DOUBT_GAP             1.3     /* times the closest in its row: games space them evenly */
#define DOUBT_USUAL_EMPTIES   2       /* at the start of nearly every level */
#define DOUBT_DEALT_BOTTLES   7       /* smaller levels are tutorials, which may have one */

/* clang-format on */
