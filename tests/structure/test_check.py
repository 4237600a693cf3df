#!/usr/bin/env python3
"""Each rule of check.py, on a small tree that keeps it and on one that breaks it."""
import unittest

from check import check


def including(*names: str) -> str:
    return "".join(f'#include "{name}"\n' for name in names)


class Structure(unittest.TestCase):
    def assert_breaks(self, rule: str, texts: dict[str, str]) -> None:
        self.assertEqual([line.split(": ")[1] for line in check(texts)], [rule], texts)

    def test_root(self) -> None:
        header = {"core/water/level.h": ""}
        self.assertEqual(check({**header, "core/water/a.c": including("core/water/level.h")}), [])
        for text in (including("level.h"), including("../water/level.h"),
                     "#include <core/water/level.h>"):
            self.assert_breaks("root", {**header, "core/water/a.c": text})

    def test_layers(self) -> None:
        for lower, upper in [("core/base", "core/water"), ("core/water/solver", "core/document"),
                             ("core/document", "picture"), ("draw", "draw/water"),
                             ("draw/water", "cli"), ("core/arcade", "cli"),
                             ("ui/widgets", "ui/shell"), ("ui/shell", "ui/water")]:
            self.assertEqual(
                check({f"{lower}/a.h": "", f"{upper}/b.h": including(f"{lower}/a.h")}), [])
            self.assert_breaks(
                "layer", {f"{lower}/a.h": including(f"{upper}/b.h"), f"{upper}/b.h": ""})
        self.assert_breaks("layer", {"cli/a.h": "", "ui/shell/b.c": including("cli/a.h")})
        self.assert_breaks("layer", {"extras/a.c": ""})

    def test_order_of_subfolders(self) -> None:
        for lower, upper in [("core/water/rules", "core/water/page"), ("cli/common", "cli/water"),
                             ("core/water/text", "core/water"), ("cli/test", "cli")]:
            self.assertEqual(
                check({f"{lower}/a.h": "", f"{upper}/b.h": including(f"{lower}/a.h")}), [])
            self.assert_breaks(
                "order", {f"{lower}/a.h": including(f"{upper}/b.h"), f"{upper}/b.h": ""})
        self.assert_breaks("order", {"core/water/extras/a.c": ""})
        self.assert_breaks("order", {"ui/widgets/extras/a.c": ""})

    def test_toolkits(self) -> None:
        self.assertEqual(check({"draw/a.c": "#include <cairo.h>",
                                "picture/a.c": "#include <gdk-pixbuf/gdk-pixbuf.h>",
                                "ui/shell/a.c": "#include <adwaita.h>"}), [])
        self.assert_breaks("toolkit", {"core/base/a.c": "#include <cairo.h>"})
        for folder in "core/water", "draw/water", "picture", "cli":
            self.assert_breaks("toolkit", {f"{folder}/a.c": "#include <gtk/gtk.h>"})

    def test_puzzles(self) -> None:
        self.assertEqual(
            check({"core/intcode/a.h": "", "ui/arcade/b.c": including("core/intcode/a.h")}), [])
        for user in "core/intcode", "draw/water", "ui/crucible":
            self.assert_breaks(
                "puzzle", {"core/arcade/a.h": "", f"{user}/b.c": including("core/arcade/a.h")})

    def test_circles(self) -> None:
        chain = {"cli/a.h": "", "cli/a.c": including("cli/a.h", "cli/b.h"),
                 "cli/b.h": including("cli/c.h"), "cli/c.h": ""}
        self.assertEqual(check(chain), [])
        self.assert_breaks("circle", {**chain, "cli/c.c": including("cli/a.h")})

    def test_prefixes(self) -> None:
        for folder, start in [("core/base", "solvent"), ("core/water/solver", "water"),
                              ("core/water/screenshot", "shot"), ("draw", "draw"),
                              ("draw/water", "draw_water"), ("picture", "solvent"), ("cli", "cli"),
                              ("ui/widgets", "solvent"), ("ui/arcade", "arcade")]:
            path = f"{folder}/job-bar.h"
            self.assertEqual(check({path: f"void {start}_job_bar_show (void);"}), [])
            self.assert_breaks("name", {path: f"void {start}_job_barrier (void);"})
        self.assert_breaks("name", {"core/water/play.h": "", "ui/water/play.h": ""})

    def test_what_a_header_exports(self) -> None:
        self.assertEqual(check({"cli/a.h": """/* See other (). */
#define TWICE(x) \\
  other (x)
typedef void (*Func) (int x);
typedef void Command (int x);
typedef struct
{
  void (*other) (void);
} Thing;
G_DECLARE_FINAL_TYPE (CliA, cli_a, CLI, A, GObject)
G_DECLARE_FINAL_TYPE (CliAItem, cli_a_item, CLI, A_ITEM, GObject)
static inline int
cli_a (int x)
{
  return other ('}');
}
"""}), [])
        for text in ("char *\nother (int x,\n       int y);",
                     "void other (const char *format, ...) G_GNUC_PRINTF (1, 2);",
                     "G_DEFINE_AUTOPTR_CLEANUP_FUNC (A, a_free)\nvoid other (void (*f) (int));",
                     "static inline int\nother (void)\n{\n  return 0;\n}\n",
                     "extern const Kind other;",
                     "G_DECLARE_FINAL_TYPE (\n    Other, cli_a, CLI, A, GObject)",
                     "G_DECLARE_DERIVABLE_TYPE (Other, other, CLI, A, GObject)"):
            self.assert_breaks("name", {"cli/a.h": text})

    def test_own_header(self) -> None:
        body = "int\ncli_a (void)\n{\n  return 0;\n}\n"
        self.assertEqual(check({"cli/a.c": body, "cli/a.h": "int cli_a (void);"}), [])
        self.assertEqual(check({"cli/a.c": "static " + body}), [])
        self.assert_breaks("header", {"cli/a.c": body})
        self.assert_breaks("header", {"cli/a.c": body, "cli/a.h": ""})
        self.assert_breaks("header", {"cli/a.c": "const Kind cli_a = { 0 };"})


if __name__ == "__main__":
    unittest.main()
