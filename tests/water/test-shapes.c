/* One level, in the shapes that people and tools give it. */
#include "levels.h"

#define LEVEL "abc;bca;cab;---;---"

// NOLINTBEGIN(bugprone-suspicious-missing-comma): long texts are split on purpose
static const char *const nested[] = {
  "tubes = (\n (Color.RED, Color.GREEN, Color.BLUE),\n (Color.GREEN, Color.BLUE,"
  " Color.RED),\n (Color.BLUE, Color.RED, Color.GREEN),\n (), (),\n)\n",
  "let tubes: Vec<Vec<u8>> = vec![vec![1, 2, 3], vec![2, 3, 1], vec![3, 1, 2],"
  " vec![], Vec::new()];",
  "let t = [[1, 2, 3], [2, 3, 1], [3, 1, 2], [0; 3], [0; 3]];",
  "int[][] tubes = new int[][] {\n {1,2,3}, // first\n {2,3,1},\n {3,1,2},\n {0,0,0},"
  "\n {0,0,0}\n};",
  "int tubes[5][3] = {{1,2,3},{2,3,1},{3,1,2},{0},{0}};",
  "var level = [][]string{\n\t{\"r\", \"g\", \"b\"},\n\t{\"g\", \"b\", \"r\"},\n"
  "\t{\"b\", \"r\", \"g\"},\n\t{},\n\t{},\n}",
  "(defparameter *level* '((r g b) (g b r) (b r g) () ()))",
  "((r g b) (g b r) (b r g) nil nil)",
  "(def level [[:r :g :b] [:g :b :r] [:b :r :g] [] []])",
  "% level one\nlevel(1, [[r,g,b],[g,b,r],[b,r,g],[],[]]).",
  "tube(1,[r,g,b]).\ntube(2,[g,b,r]).\ntube(3,[b,r,g]).\ntube(4,[]).\ntube(5,[]).",
  "let level = [[R; G; B]; [G; B; R]; [B; R; G]; []; []]",
  "level = [ Tube [Red, Green, Blue] -- the first\n , Tube [Green, Blue, Red]\n ,"
  " Tube [Blue, Red, Green]\n , Tube []\n , Tube [] ]",
  "A = [1 2 3; 2 3 1; 3 1 2; 0 0 0; 0 0 0];",
  "[[1 2 3]\n [2 3 1]\n [3 1 2]\n [0 0 0]\n [0 0 0]]",
  "np.array([[1., 2., 3.], [2., 3., 1.], [3., 1., 2.], [0., 0., 0.], [0., 0., 0.]])",
  "x = [[1,2,3],[2,3,1],[3,1,2]] + [[]] * 2",
  "x = [[1,2,3],[2,3,1],[3,1,2],[0]*3,[0] * 3]",
  "x = [list('rgb'), list('gbr'), list('brg'), [], []]",
  "game = Game()\ngame.add(RED, GREEN, BLUE)\ngame.add(GREEN, BLUE, RED)\n"
  "game.add(BLUE, RED, GREEN)\ngame.add()\ngame.add()\ngame.solve()\n",
  "import x\n\ndef main():\n    t1 = [\"r\",\"g\",\"b\"]\n    t2 = [\"g\",\"b\","
  "\"r\"]\n    t3 = [\"b\",\"r\",\"g\"]\n    t4 = []\n    t5 = []\n    solve([t1,t2,"
  "t3,t4,t5])\n",
  "void f() {\n tubes[0] = new Tube(R, G, B);\n tubes[1] = new Tube(G, B, R);\n"
  " tubes[2] = new Tube(B, R, G);\n tubes[3] = new Tube();\n tubes[4] = new Tube();\n"
  " solve();\n}",
  "[Bottle(3, [R,G,B]), Bottle(3, [G,B,R]), Bottle(3,[B,R,G]), Bottle(3, []),"
  " Bottle(3, [])]",
  "DIRS = [[0,1],[1,0]]\nlevel = [[1,2,3],[2,3,1],[3,1,2],[],[]]",
  "{\"1\": [\"r\",\"g\",\"b\"], \"2\": [\"g\",\"b\",\"r\"], \"3\": [\"b\",\"r\","
  "\"g\"], \"4\": [], \"5\": []}",
  "{0: [1,2,3], 1: [2,3,1], 2: [3,1,2], 3: [], 4: []}",
  "{\"name\":\"x\",\"tube1\":\"rgb\",\"tube2\":\"gbr\",\"tube3\":\"brg\","
  "\"tube4\":\"\",\"tube5\":\"\"}",
  "{\"level\": 3, \"bottles\": [{\"id\":1,\"capacity\":3,\"colors\":[\"r\",\"g\","
  "\"b\"]},{\"id\":2,\"capacity\":3,\"colors\":[\"g\",\"b\",\"r\"]},{\"id\":3,"
  "\"capacity\":3,\"colors\":[\"b\",\"r\",\"g\"]},{\"id\":4,\"capacity\":3,"
  "\"colors\":[]},{\"id\":5,\"capacity\":3}]}",
  "{\"emptyTubes\": 2, \"tubes\": [[\"r\",\"g\",\"b\"],[\"g\",\"b\",\"r\"],[\"b\","
  "\"r\",\"g\"]]}",
  "{\"config\":{\"numTubes\":5,\"tubeHeight\":3}, \"data\": {\"state\": [[\"r\","
  "\"g\",\"b\"],[\"g\",\"b\",\"r\"],[\"b\",\"r\",\"g\"]]}, \"solution\": [[0,3],[1,"
  "0],[1,3]]}",
  "{\"numStack\":5,\"bubbleTypes\":[0,1,2,1,2,0,2,0,1]}",
  "{\"Width\":5,\"Height\":3,\"Layout\":[1,2,3,2,3,1,3,1,2,0,0,0,0,0,0]}",
  "[[[255,0,0],[0,255,0],[0,0,0]],[[0,255,0],[0,0,0],[255,0,0]],[[0,0,0],[255,0,0],"
  "[0,255,0]],[],[]]",
  "[[{\"r\":0.5,\"g\":0.1,\"b\":1,\"a\":1},{\"r\":0,\"g\":1,\"b\":0,\"a\":1},"
  "{\"r\":1,\"g\":0.2,\"b\":0,\"a\":1}],[{\"r\":0,\"g\":1,\"b\":0,\"a\":1},{\"r\":1,"
  "\"g\":0.2,\"b\":0,\"a\":1},{\"r\":0.5,\"g\":0.1,\"b\":1,\"a\":1}],[{\"r\":1,"
  "\"g\":0.2,\"b\":0,\"a\":1},{\"r\":0.5,\"g\":0.1,\"b\":1,\"a\":1},{\"r\":0,\"g\":1,"
  "\"b\":0,\"a\":1}],[],[]]",
  "[\"red green blue\",\"green blue red\",\"blue red green\",\"\",\"\"]",
  "[\"r,g,b\",\"g,b,r\",\"b,r,g\",\"empty\",\"empty\"]",
  "[[\"r\",\"g\",\"b\"],[\"g\",\"b\",\"r\"],[\"b\",\"r\",\"g\"],null,null]",
  "String grid = \"5;3;\" + \"r,g,b;\" + \"g,b,r;\" + \"b,r,g;\" + \"e,e,e;\" + \"e,"
  "e,e;\";",
  "String grid0 = \"5;3;r,g,b;g,b,r;b,r,g;e,e,e;e,e,e;\";",
  "LEVEL = \"\"\"\nrgb\ngbr\nbrg\n---\n---\n\"\"\"",
  "---\nname: one\ntubes:\n- - red\n  - green\n  - blue\n- - green\n  - blue\n"
  "  - red\n- - blue\n  - red\n  - green\n- []\n- []\n",
  "tubes:\n  - id: 1\n    colors:\n      - red\n      - green\n      - blue\n"
  "  - id: 2\n    colors: [green, blue, red]\n  - id: 3\n    colors:\n    - blue\n"
  "    - red\n    - green\n  - id: 4\n    colors: []\n  - id: 5\n    colors:\n",
  "capacity: 3\ntubes:\n  - rgb\n  - gbr\n  - brg\n  - \"\"\n  -\n",
  "tubes:\n  - red, green, blue\n  - green, blue, red\n  - blue, red, green\n"
  "empty: 2\n",
  "- [r, g, b]\n- [g, b, r]\n- [b, r, g]\n- []\n- []",
  "title = \"x\"\n[[tubes]]\ncolors = [\"r\",\"g\",\"b\"]\n\n[[tubes]]\n"
  "colors = [\"g\",\"b\",\"r\"]\n[[tubes]]\ncolors = [\"b\",\"r\",\"g\"]\n[[tubes]]\n"
  "colors = []\n[[tubes]]\ncolors = []\n",
  "(r g b) (g b r) (b r g) () ()",
  "[r,g,b],[g,b,r],[b,r,g],[],[]",
};

static const char *const lined[] = {
  "5;3;r,g,b;g,b,r;b,r,g;e,e,e;e,e,e;",
  "r,g,b;g,b,r;b,r,g;e,e,e;e,e,e;",
  "5;3;\nr,g,b;\ng,b,r;\nb,r,g;\ne,e,e;\ne,e,e;\n",
  "[level]\nsize=3\ntube1=red,green,blue\ntube2=green,blue,red\ntube3=blue,red,"
  "green\ntube4=\ntube5=\n",
  "Level 3:\nTube 1: [r, g, b]\nTube 2: [g, b, r]\nTube 3: [b, r, g]\nTube 4: []\n"
  "Tube 5: empty",
  "Tube #1: r g b\nTube #2: g b r\nTube #3: b r g\nTube #4: (empty)\nTube #5: (empty)",
  "A: r g b\nB: g b r\nC: b r g\nD:\nE:",
  "#1 r g b\n#2 g b r\n#3 b r g\n#4\n#5",
  "Tube 1 r g b\nTube 2 g b r\nTube 3 b r g\nTube 4\nTube 5",
  "1 r g b\n2 g b r\n3 b r g\n4 empty\n5 empty",
  "5 3\n3 1 2 3\n3 2 3 1\n3 3 1 2\n0\n0",
  "3 2 3\n1 2 3\n2 3 1\n3 1 2",
  "3\n2\n1 2 3\n2 3 1\n3 1 2",
  "5\n1 2 3\n2 3 1\n3 1 2\n0 0 0\n0 0 0",
  "5\n123\n231\n312\n000\n000",
  "1 2 3\n2 3 1\n3 1 2\n0\n0",
  "5 tubes, 3 colors\nr g b\ng b r\nb r g",
  "N=5\nH=3\nr g b\ng b r\nb r g",
  "rgb\ngbr\nbrg\nEMPTY\nEMPTY",
  "rgb\ngbr\nbrg\ntyhjä\ntyhjä",
  "rot grün blau\ngrün blau rot\nblau rot grün\nleer\nleer",
  "красный зелёный синий\nзелёный синий красный\nсиний красный зелёный\nпусто\nпусто",
  "第3关\n红 绿 蓝\n绿 蓝 红\n蓝 红 绿\n空\n空",
  "r g b\ng b r\nb r g\n# # #\n# # #",
  "rgb\ngbr\nbrg\n###\n###",
  "r g b\ng b r\nb r g\nw w w\nw w w",
  "|rgb|\n|gbr|\n|brg|\n|   |\n|   |",
  "[rgb]\n[gbr]\n[brg]\n[   ]\n[   ]",
  "[rgb][gbr][brg][][]",
  "5 3\n[r,g,b],\n[g,b,r],\n[b,r,g],\n",
  "rgb|gbr|brg||",
  "rgb/gbr/brg//",
  "rgb-gbr-brg-___-___",
  "rgb gbr brg ... ...",
  "rgb gbr\nbrg --- ---",
  "r,g,b | g,b,r | b,r,g | - | -",
  "r,g,b g,b,r b,r,g - -",
  "1 2 3, 2 3 1, 3 1 2, 0 0 0, 0 0 0",
  "\"rgb\", \"gbr\", \"brg\", \"\", \"\"",
  "\"rgb\",\n\"gbr\",\n\"brg\",\n\"\",\n\"\"",
  "red-green-blue\ngreen-blue-red\nblue-red-green\n-\n-",
  "1_2_3,2_3_1,3_1_2,0_0_0,0_0_0",
  "RdGnBl\nGnBlRd\nBlRdGn\n-\n-",
  "010203\n020301\n030102\n000000\n000000",
  "red\ngreen\nblue\n\ngreen\nblue\nred\n\nblue\nred\ngreen\n\nempty\n\nempty",
  "Tube 1:\n red\n green\n blue\nTube 2:\n green\n blue\n red\nTube 3:\n blue\n red\n"
  " green\nTube 4:\nTube 5:",
  "1,2,3,2,3,1,3,1,2,0,0,0,0,0,0",
  "rgbgbrbrg......",
  "b r g . .\ng b r . .\nr g b . .",
  "|b| |r| |g| | | | |\n|g| |b| |r| | | | |\n|r| |g| |b| | | | |\n"
  "+-+ +-+ +-+ +-+ +-+\n 1   2   3   4   5",
  "[b][r][g][ ][ ]\n[g][b][r][ ][ ]\n[r][g][b][ ][ ]",
  "| 1 | 2 | 3 | 4 | 5 |\n|---|---|---|---|---|\n| b | r | g |  |  |\n"
  "| g | b | r |  |  |\n| r | g | b |  |  |",
  "| Tube | Bottom | Middle | Top |\n|---|---|---|---|\n| 1 | r | g | b |\n"
  "| 2 | g | b | r |\n| 3 | b | r | g |\n| 4 |  |  |  |\n| 5 |  |  |  |",
  "tube,c1,c2,c3\n1,r,g,b\n2,g,b,r\n3,b,r,g\n4,,,\n5,,,",
  "Level 1\n=======\nr g b\ng b r\nb r g\n-\n-\nEND",
  "Start:\nrgb\ngbr\nbrg\n-\n-\nGoal:\nrrr\nggg\nbbb\n-\n-",
  "rgb\ngbr\nbrg\n-\n-\n\nSolution:\n1 -> 4\n2 -> 5\n1 -> 5\n2 -> 4\n3 -> 1",
  "R = Red\nG = Green\nB = Blue\n\nRGB\nGBR\nBRG\n-\n-",
  "colors: red green blue\nred green blue\ngreen blue red\nblue red green\n-\n-",
  "# listed top to bottom\nb g r\nr b g\ng r b\n-\n-",
  "#ff0000 #00ff00 #0000ff # one\n#00ff00 #0000ff #ff0000\n#0000ff #ff0000 #00ff00\n"
  "-\n-",
  "; a level\nr g b\ng b r\nb r g\n-\n-",
};
// NOLINTEND(bugprone-suspicious-missing-comma)

static void
assert_all_read (const char *const *texts, gsize count)
{
  for (gsize i = 0; i < count; i++)
    {
      g_autoptr (WaterDocument) document = test_level_new (texts[i]);

      g_test_message ("%s", texts[i]);
      g_assert_null (document->text.pack);
      assert_level (&document->level, LEVEL);
    }
}

static void
test_nested (void)
{
  assert_all_read (nested, G_N_ELEMENTS (nested));
}

static void
test_lined (void)
{
  assert_all_read (lined, G_N_ELEMENTS (lined));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/water/shapes/nested", test_nested);
  g_test_add_func ("/water/shapes/lined", test_lined);
  return g_test_run ();
}
