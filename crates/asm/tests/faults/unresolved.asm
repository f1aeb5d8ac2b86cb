        processor 6502
        org $F000
Start   lda Strat           ;! unresolved symbol 'Strat' | did you mean 'Start'?
        asl a               ;! unresolved symbol 'a' | write `asl`, not `asl a`
Sum = Missing + 1           ;! unresolved symbol 'Missing'
        .byte Sum
.mine   subroutine
.loop   subroutine
        subroutine
        bne .loop           ;! unresolved symbol '.loop' | in another SUBROUTINE
