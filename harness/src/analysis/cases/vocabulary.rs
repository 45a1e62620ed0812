//! What mutations put into statements. Each list has blanks between its words.

use amdlit_assembler::Family;

/// The ends of the ranges that fields and inline constants have.
pub const INTEGERS: &str = "
    0 1 2 3 4 7 8 15 16 31 32 63 64 65 127 128 255 256 1023 1024 2047 2048 4095 4096 8191 -1
    -2 -16 -17 -128 -2048 -2049 -4096 -4097 -32768 -32769 0x7fff 0x8000 0xffff 0x10000 0xfff0
    0xffef 0xfffff 0x100000 0x1fffff 0x7fffff 0x800000 0xffffff -0x100000 -0x100001 -0x800000
    -0x800001 0x7fffffff 0x80000000 0xffffffff 0xfffffff0 0xffffffef -0x80000000 -0x80000001
    0x100000000 0x12345678 0x1122334455 0xffffffff00000000 0xffffffffffffffff
    0xfffffffffffffff0 0xffffffff80000000 0x7fffffffffffffff";

/// The bits of inline constants in each type.
pub const FLOAT_BITS: &str = "
    0x3800 0x3c00 0xbc00 0x4400 0x3118 0x3f00 0x3f80 0xc080 0x3e22 0x3c003c00 0x3c000000
    0x3f803f80 0x00010001 0x3f000000 0x3f800000 0xbf800000 0x40800000 0x3e22f983 0x3ff00000
    0x3fe00000 0x3fc45f30 0x3ff0000000000000 0xc010000000000000 0x3fc45f306dc9c882
    0x3f8000003f800000 0x4008000000000000";

pub const FLOATS: &str = "
    0.0 -0.0 0.5 -0.5 1.0 -1.0 2.0 -2.0 4.0 -4.0 0.15915494 0.15915494309189532 -0.15915494
    0.1592 0.158203125 1.5 -3.0 0.1 3.14159 65504.0 65520.0 1e5 1e-5 6e-8 1e-10 1e-40 1e-46
    3.4e38 1e39 1e300 1e-320 0x1.8p1";

pub const EXPRESSIONS: &str = "
    0b101 017 0ffh 1+2 (2*8) ~0 !0 1<<31 -(1) 3|4 max(1,3) 1.0+1 (1.0)";

pub const SPECIAL_REGISTERS: &str = "
    vcc vcc_lo vcc_hi exec exec_lo exec_hi m0 null off scc vccz execz src_scc src_vccz
    src_execz lds_direct src_lds_direct flat_scratch flat_scratch_lo flat_scratch_hi
    xnack_mask xnack_mask_lo xnack_mask_hi tba tba_lo tma tma_hi src_shared_base shared_limit
    src_private_base src_private_limit src_pops_exiting_wave_id src_flat_scratch_base_lo
    src_flat_scratch_base_hi pc [vcc_lo,vcc_hi] [exec_lo,exec_hi]";

pub const MALFORMED: &str = "
    v[2:1] v[0:12] s[1:2] v[1 v1.x s1.l [v1,v3] [s0,v1] [] ( ) [ ] : - | 1x v s[] &";

/// `@` stands for the operand.
pub const SOURCE_MODIFIERS: &str = "
    -@ |@| -|@| abs(@) neg(@) neg(abs(@)) sext(@) -sext(@) --@";

// In a modifier, `#` stands for a number and `?` for a list of bits.

const MEMORY: &str = "
    glc slc dlc scc sc0 sc1 nt nv noglc noslc gds lds tfe scale_offset offset:# offset:#
    offset:# th:TH_LOAD_NT th:TH_LOAD_BYPASS th:TH_LOAD_LU th:TH_LOAD_NT_HT th:TH_STORE_HT
    th:TH_STORE_WB th:TH_STORE_BYPASS th:TH_STORE_NT_WB th:TH_ATOMIC_RETURN th:TH_ATOMIC_NT
    th:TH_ATOMIC_NT_RETURN th:TH_ATOMIC_CASCADE_NT th:TH_DEFAULT scope:SCOPE_CU scope:SCOPE_SE
    scope:SCOPE_DEV scope:SCOPE_SYS";

const BUFFER: &str = "
    offen idxen addr64 swz format:# dfmt:# nfmt:# format:[BUF_FMT_32_FLOAT]
    format:[BUF_FMT_8_8_SINT] format:[BUF_DATA_FORMAT_32]
    format:[BUF_NUM_FORMAT_SINT,BUF_DATA_FORMAT_16_16]";

const IMAGE: &str = "
    dmask:# dmask:0x1 dmask:0x3 dmask:0x7 dmask:0xf unorm da r128 a16 a16 d16 d16 lwe tfe
    noa16 dim:1D dim:2D dim:3D dim:CUBE dim:SQ_RSRC_IMG_1D_ARRAY dim:SQ_RSRC_IMG_2D_ARRAY
    dim:2D_MSAA dim:2D_MSAA_ARRAY";

const SHARE: &str = "
    gds nogds offset:# offset0:# offset1:# offset:swizzle(SWAP,#) offset:swizzle(REVERSE,#)
    offset:swizzle(BROADCAST,#,#) offset:swizzle(QUAD_PERM,0,1,2,#) offset:swizzle(FFT,#)
    offset:swizzle(ROTATE,1,#) wait_vdst:# wait_va_vdst:# wait_vm_vsrc:#";

const EXPORT: &str = "
    done compr vm row_en";

const VECTOR: &str = "
    clamp clamp clamp noclamp mul:2 mul:4 div:2 mul:1 mul:# high op_sel:? op_sel:? op_sel:?
    op_sel_hi:? neg_lo:? neg_hi:? byte_sel:# bitop3:# scale_sel:# wait_exp:# dst_sel:WORD_1
    src0_sel:WORD_1 src1_sel:WORD_1 dst_unused:UNUSED_PAD dst_unused:UNUSED_SEXT
    dst_unused:UNUSED_PRESERVE quad_perm:[3,2,1,0] quad_perm:[0,1,2,#] dpp8:[7,6,5,4,3,2,1,0]
    dpp8:[0,1,2,3,4,5,6,#] row_shl:# row_shr:1 row_ror:15 row_mirror row_half_mirror
    row_bcast:15 row_bcast:# row_share:# row_xmask:# row_newbcast:# wave_shl:1 wave_ror:#
    row_mask:# bank_mask:# bound_ctrl:0 bound_ctrl:1 fi:1 fi:#";

const MATRIX: &str = "
    clamp cbsz:# abid:# blgp:# neg:? neg_lo:? neg_hi:? op_sel:? op_sel_hi:? index_key:#
    matrix_a_reuse matrix_b_reuse matrix_a_fmt:MATRIX_FMT_FP6 matrix_b_fmt:MATRIX_FMT_FP4
    matrix_a_fmt:# matrix_a_scale:MATRIX_SCALE_ROW1 matrix_b_scale:#
    matrix_a_scale_fmt:MATRIX_SCALE_FMT_E4M3 matrix_b_scale_fmt:#";

/// The lists of modifiers that some GPU takes in the family.
pub fn modifiers(family: Family) -> &'static [&'static str] {
    use Family::*;
    match family {
        Mfma | Wmma => &[MATRIX],
        Ds | Ldsdir => &[SHARE],
        Exp => &[EXPORT],
        Mimg | Tensor => &[IMAGE, MEMORY],
        Mubuf | Mtbuf => &[BUFFER, MEMORY],
        Flat | Smem | Sop1 | Sop2 | Sopc | Sopk | Sopp => &[MEMORY],
        _ => &[VECTOR],
    }
}
