; Mirror: reads lines of ASCII and prints each one backwards, until it gets an empty one.
; The relative base walks along the text, and then along the line that was typed.

        arb greeting
greet:  out [rb]
        arb 1
        jnz [rb], greet         ; the 0 after the greeting also marks the start of the line

read:   arb 1
        in [rb]
        eq [rb], '\n', [ended]
        jz [ended], read
        jz [rb - 1], done

unwind: arb -1
        jz [rb], printed
        out [rb]
        jmp unwind
printed:
        out '\n'
        jmp read
done:   hlt

ended:  data 0
greeting:
        data "Type a line to see it in the mirror, or an empty one to leave.\n", 0
