/* Where it can be arranged, a mistake gives a wrong number and not a crash, since a number tells
 * more. So a jump's target has a harmless instruction of three words at it, and a relative operand
 * is a valid address even without the base. */
#include "core/intcode/diagnosis/feature.h"

#include <glib/gi18n.h>

#define PIECE INTCODE_FEATURE_PIECE
#define WHOLE INTCODE_FEATURE_WHOLE

/* The names of the features that take more than one program to test. */
#define OUTPUT "output", N_ ("Output, opcode 4")
#define INPUT "input", N_ ("Input, opcode 3")
#define MODES "immediate-mode", N_ ("Immediate mode")
#define LESS "less-than", N_ ("Less than, opcode 7")
#define EQUALS "equals", N_ ("Equals, opcode 8")
#define JUMP_IF_TRUE "jump-if-true", N_ ("Jump if true, opcode 5")
#define JUMP_IF_FALSE "jump-if-false", N_ ("Jump if false, opcode 6")
#define CONDITION "conditions", N_ ("Jumps on negative conditions")
#define BASE "base", N_ ("Adjusting the relative base, opcode 9")
#define WRITE "relative-writes", N_ ("Writes in relative mode")
#define GROWTH "memory", N_ ("Memory past the end of the program")
#define WIDTH "64-bits", N_ ("Numbers of 64 bits")

const IntcodeFeature intcode_feature_list[] = {
  { { OUTPUT }, WHOLE, "out [a]|hlt", "a: data 42" },
  { { "add", N_ ("Addition, opcode 1") }, PIECE, "add [a], [b], [r]", "a: data 30|b: data 17" },
  { { "multiply", N_ ("Multiplication, opcode 2") },
    PIECE,
    "mul [c], [d], [r]",
    "c: data 6|d: data 13" },
  { { INPUT }, WHOLE, "in [a]|add [a], [a], [a]|out [a]|hlt", "a: data 3", 29 },
  { { INPUT }, WHOLE, "in [a]|add [a], [b], [a]|out [a]|hlt", "a: data 3|b: data 64", 0 },
  { { OUTPUT }, WHOLE, "out [a]|hlt", "a: data 0" },
  { { "outputs", N_ ("Going on after an output") },
    PIECE,
    "out [z]|add [e], [e], [r]",
    "e: data 19|z: data 0" },
  { { MODES }, PIECE, "add 4, [f], [r]", "f: data 50" },
  { { MODES }, PIECE, "mul [g], 3, [r]", "g: data 23" },
  { { "immediate-output", N_ ("Output in immediate mode, 104") },
    WHOLE,
    "out a|hlt",
    "a: data 88" },
  { { "negative", N_ ("Negative numbers") }, PIECE, "mul -7, 5, [r]|add [r], -2, [r]" },
  { { "self-modifying", N_ ("A program that changes its own instructions") },
    PIECE,
    "add 1100, 2, [later]|later: add 8, 7, [r]" },
  { { "self-modifying", N_ ("A program that changes its own instructions") },
    PIECE,
    "own: add 40, 59, [own]|add [own], 9, [r]" },

  { { LESS }, PIECE, "lt -3, 5, [r]|add [r], 20, [r]" },
  { { LESS }, PIECE, "lt 10, 9, [h]|add [h], 30, [r]", "h: data 7" },
  { { LESS }, PIECE, "lt 5, 5, [i]|add [i], 40, [r]", "i: data 0" },
  { { EQUALS }, PIECE, "eq 1234, 1234, [r]|add [r], 50, [r]" },
  { { EQUALS },
    PIECE,
    "eq 4, 5, [j]|eq 5, 4, [r]|add [j], [r], [r]|add [r], 60, [r]",
    "j: data 7" },

  { { JUMP_IF_TRUE }, PIECE, "mov 11, [r]|jnz 0, stay|mov 22, [r]|stay: jnz 0, 0" },
  { { JUMP_IF_TRUE },
    PIECE,
    "mov 33, [r]|jnz 1, one|mov 44, [r]|one: jnz 1, two|add [r], 1, [r]|two: jnz 0, 0" },
  { { JUMP_IF_FALSE }, PIECE, "mov 55, [r]|jz 7, keep|mov 66, [r]|keep: jz 1, 0" },
  { { JUMP_IF_FALSE }, PIECE, "mov 77, [r]|jz 0, skip|mov 88, [r]|skip: jz 1, 0" },
  { { CONDITION }, PIECE, "mov 12, [r]|jnz -1, minus|mov 21, [r]|minus: jnz 0, 0" },
  { { CONDITION },
    PIECE,
    "mov 13, [r]|jz -4, less|mov 31, [r]|less: jnz 6, more|add [r], 5, [r]|more: jnz 0, 0" },
  { { "jump-target", N_ ("A jump’s target in position mode") },
    PIECE,
    "mov 14, [r]|jnz 1, [k]|mov 41, [r]|far: jnz 0, 0",
    "k: data far" },
  { { "jump-back", N_ ("Jumping back to address 0") },
    WHOLE,
    "add [n], 5, [n]|lt [n], 15, [t]|jnz [t], 0|in [t]|out [n]|hlt",
    "n: data 0|t: data 0" },

  { { "relative-reads", N_ ("Reads in relative mode") },
    PIECE,
    "arb 1|add [rb + l], 0, [r]|arb -1",
    "l: data 15, 51" },
  { { "relative-output", N_ ("Output in relative mode, 204") },
    WHOLE,
    "arb a + 1|out [rb - 1]|hlt",
    "a: data 73" },
  { { BASE }, PIECE, "arb 3|arb -1|add 0, [rb + m + 1], [r]|arb -2", "m: data 16, 26, 36, 46, 56" },
  { { BASE }, PIECE, "arb [o]|arb [rb + o]|add [rb + o], 0, [r]|arb -3", "o: data 1, 2, 37, 47" },
  { { WRITE }, PIECE, "arb 1|add 60, 8, [rb + p]|arb -1|mov [p + 1], [r]", "p: data 0, 18" },
  { { WRITE },
    PIECE,
    "arb 1|eq 2, 2, [rb + q]|lt 1, 2, [rb + q + 2]|arb -1|add [q + 1], [q + 3], [r]",
    "q: data 0, 24, 0, 48" },
  { { "relative-input", N_ ("Input in relative mode, 203") },
    PIECE,
    "arb 1|in [rb + s]|arb -1|add [s + 1], 100, [r]",
    "s: data 0, 25",
    57 },

  { { GROWTH }, PIECE, "add [end + 2], 27, [r]" },
  { { GROWTH }, PIECE, "mov 72, [end]|mov [end], [r]" },
  { { GROWTH }, PIECE, "mov 28, [1000]|mov 9, [end + 1]|add [1000], [999], [r]" },
  { { WIDTH }, PIECE, "mul 70001, 70003, [r]" },
  { { WIDTH }, WHOLE, "out [a]|hlt", "a: data 1234567890123" },

  { { "floating-point", N_ ("Numbers of more than 53 bits come out wrong, as in floating point") },
    INTCODE_FEATURE_ADVISORY,
    "mul 123456789, 987654321, [a]|add [a], -121932631112635000, [a]|out [a]|hlt",
    "a: data 0" },
  { { "second-input", N_ ("A second input instruction does not get the second number given") },
    INTCODE_FEATURE_ADVISORY,
    "in [a]|in [b]|mul [a], [c], [a]|add [a], [b], [a]|out [a]|hlt",
    "a: data 0|b: data 0|c: data 100",
    12,
    34 },
};
