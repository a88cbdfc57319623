/* A program image is the one section below: abi::Header, then code, then constants. */
ENTRY(sixty_entry)

SECTIONS {
    .image 0x10000000 : {
        LONG(0x47505853) /* "SXPG" */
        LONG(1)          /* The version of the binary interface. */
        LONG(sixty_entry)
        LONG(sixty_code_end)
        *(.text .text.*)
        sixty_code_end = .;
        *(.rodata .rodata.* .srodata .srodata.*)
        . = ALIGN(4);
    }
    /DISCARD/ : { *(.eh_frame .comment) }
}
