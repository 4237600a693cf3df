; Fibonacci: reads a count, and outputs that many numbers. From the 92nd on, the sum overflows.

        in [count]
next:   lt 0, [count], [more]
        jz [more], done
        out [b]
        add [a], [b], [sum]
        mov [b], [a]
        mov [sum], [b]
        add [count], -1, [count]
        jmp next
done:   hlt

count:  data 0
more:   data 0
a:      data 0
b:      data 1
sum:    data 0
