; llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx900
; llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx900 -filetype=obj
; llvm-mc --llvm=23 -triple=amdgcn-amd-amdhsa -mcpu=gfx900 -filetype=obj
.file "ignored.c"
.file 0 "/demo" "main.c" md5 0x00112233445566778899aabbccddeeff
.file 1 "/demo/include" "a.h" md5 0xff112233445566778899aabbccddee00
.file 2 "/demo" "b.h" md5 0xff112233445566778899aabbccddee01
.cfi_sections .debug_frame, .eh_frame
.cfi_startproc
.loc 1 2 3
s_nop 0
.cfi_def_cfa 1, 8
.cfi_adjust_cfa_offset -4
.cfi_offset 2560, 8
.cfi_offset 3, -8
.cfi_rel_offset 17, 8
.loc 0 200 3 prologue_end is_stmt 0 discriminator 3 isa 1
.loc 2 199
s_nop 0
.fill 20, 4, 0
.cfi_val_offset 32, 8
.cfi_register 1536, 33
.cfi_undefined s0
.cfi_same_value v1
.cfi_restore 3
.cfi_restore 100
.loc 2 201 1 is_stmt 1 epilogue_begin
s_nop 0
.fill 300, 4, 0
.cfi_remember_state
.cfi_def_cfa_offset 4
.cfi_def_cfa_register 64
.cfi_restore_state
.cfi_llvm_def_aspace_cfa 64, 0, 6
.cfi_escape 0x1, 2
.loc 1 1 0 basic_block
s_endpgm
.cfi_endproc
.section .text.other
.cfi_startproc simple
.cfi_return_column 17
.cfi_signal_frame
.loc 1 7
s_endpgm
.cfi_endproc
.cfi_startproc
.cfi_personality 0, routine
.cfi_lsda 0x1b, area
s_endpgm
.cfi_endproc
