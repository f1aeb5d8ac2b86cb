; The macros that 2600 programs expect of macro.h. Each assembles to the bytes that its namesake in
; DASM's header does, since kernels count on their sizes and cycles.
; Woodgrain uses this file when a program includes a macro.h that it does not carry.
;
; Define NO_ILLEGAL_OPCODES to keep to the official instructions.

VERSION_MACRO = 111             ; the edition of DASM's header that this one can replace

; SLEEP cycles: waits that long, 2 or more. An odd wait with NO_ILLEGAL_OPCODES changes N, V and Z.
        mac SLEEP
.wait   set {1}
        if .wait < 2
            echo "SLEEP cannot wait for fewer than 2 cycles"
            err
        endif
        if .wait % 2
            ifconst NO_ILLEGAL_OPCODES
                bit VSYNC
            else
                nop VSYNC
            endif
        endif
        repeat .wait / 2 - .wait % 2
            nop
        repend
        endm

; VERTICAL_SYNC: three lines of sync, after the end of the current one. Leaves A = 0.
        mac VERTICAL_SYNC
        lda #%1110              ; bit 1 is set three times as this shifts right
.line   sta WSYNC
        sta VSYNC
        lsr
        bne .line
        endm

; CLEAN_START: zeroes the TIA, the RAM, A, X and Y, and leaves S = $FF and decimal mode off.
        mac CLEAN_START
        sei
        cld
        ifconst NO_ILLEGAL_OPCODES
            ldx #0
            txa
        else
            lxa #0
        endif
        tay
.clear  dex                     ; the stack page mirrors page 0
        txs
        pha
        bne .clear
        endm

; SET_POINTER pointer, address: stores the address in two bytes of RAM. Uses A.
        mac SET_POINTER
.where  set {1}
.what   set {2}
        lda #<.what
        sta .where
        lda #>.what
        sta .where + 1
        endm

; BOUNDARY n: pads with zeros until the low byte of the address is a multiple of n.
        mac BOUNDARY
.step   set {1}
.pad    set [.step - <. % .step] % .step
        if <. + .pad > 256
.pad    set 256 - <.
        endif
        ds .pad
        endm

; ALIGN_PAGE "name": pads to the next page, and says how much room that wasted.
        mac ALIGN_PAGE
.from
        align 256
        echo "###", [. - .from]d, "bytes free before", {1}
        endm

; BYTE_COUNT label, "name": says how many bytes there are since the label.
        mac BYTE_COUNT
        echo ">>>", {2}, ":", [. - {1}]d, "bytes"
        endm

; CHECK_PAGE label, "name": fails unless everything since the label is in one page.
        mac CHECK_PAGE
        if >[. - 1] != >{1}
            echo "ERROR:", {2}, "crosses page"
            err
        endif
        endm

; TIMER_SETUP lines: starts the timer so that TIMER_WAIT ends that many lines after this one. Uses A.
        mac TIMER_SETUP
.lines  set {1}
        lda #[.lines * 76 - 25] / 64    ; 25 cycles go on the store and on the wait's last round
        sta WSYNC
        sta TIM64T
        endm

; TIMER_WAIT: waits for the timer, and then for the end of the line. Leaves A = 0.
        mac TIMER_WAIT
.poll   lda INTIM
        bne .poll
        sta WSYNC
        endm
