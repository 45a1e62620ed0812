"""What mutations put into statements."""

# ruff: noqa: SIM905

INTEGERS = """0 1 2 3 4 7 8 15 16 31 32 63 64 65 127 128 255 256 1023 1024 2047 2048 4095 4096 8191 -1 -2 -16 -17 -128
    -2048 -2049 -4096 -4097 -32768 -32769 0x7fff 0x8000 0xffff 0x10000 0xfff0 0xffef 0xfffff 0x100000 0x1fffff 0x7fffff
    0x800000 0xffffff -0x100000 -0x100001 -0x800000 -0x800001 0x7fffffff 0x80000000 0xffffffff 0xfffffff0 0xffffffef
    -0x80000000 -0x80000001 0x100000000 0x12345678 0x1122334455 0xffffffff00000000 0xffffffffffffffff 0xfffffffffffffff0
    0xffffffff80000000 0x7fffffffffffffff 0b101 017 0ffh""".split()
FLOAT_BITS = """0x3800 0x3c00 0xbc00 0x4400 0x3118 0x3f00 0x3f80 0xc080 0x3e22 0x3c003c00 0x3c000000 0x3f803f80
    0x00010001 0x3f000000 0x3f800000 0xbf800000 0x40800000 0x3e22f983 0x3ff00000 0x3fe00000 0x3fc45f30
    0x3ff0000000000000 0xc010000000000000 0x3fc45f306dc9c882 0x3f8000003f800000 0x4008000000000000""".split()
FLOATS = """0.0 -0.0 0.5 -0.5 1.0 -1.0 2.0 -2.0 4.0 -4.0 0.15915494 0.15915494309189532 -0.15915494 0.1592 0.158203125
    1.5 -3.0 0.1 3.14159 65504.0 65520.0 1e5 1e-5 6e-8 1e-10 1e-40 1e-46 3.4e38 1e39 1e300 1e-320 0x1.8p1""".split()
EXPRESSIONS = """three large -three three+1 large>>16 1+2 (2*8) ~0 !0 1<<31 -(1) 3|4 max(1,three) undefined undefined+4
    -undefined undefined@abs32@lo undefined@rel32@hi+4 undefined@abs64 undefined-other 1.0+1 (1.0)""".split()
SPECIAL_REGISTERS = """vcc vcc_lo vcc_hi exec exec_lo exec_hi m0 null off scc vccz execz src_scc src_vccz src_execz
    lds_direct src_lds_direct flat_scratch flat_scratch_lo flat_scratch_hi xnack_mask xnack_mask_lo xnack_mask_hi tba
    tba_lo tma tma_hi src_shared_base shared_limit src_private_base src_private_limit src_pops_exiting_wave_id
    src_flat_scratch_base_lo src_flat_scratch_base_hi pc [vcc_lo,vcc_hi] [exec_lo,exec_hi]""".split()
MALFORMED = (
    "v[2:1] v[0:12] s[1:2] v[1 v1.x s1.l [v1,v3] [s0,v1] [] v[three] s[2:three] ( ) [ ] : - | 1x v s[] &".split()
)
REGISTER_INDICES = {
    "v": [0, 1, 2, 3, 4, 6, 8, 16, 33, 64, 126, 127, 128, 129, 200, 224, 240, 248, 252, 254, 255, 256],
    "a": [0, 1, 2, 4, 8, 16, 127, 128, 224, 252, 254, 255],
    "s": [0, 1, 2, 3, 4, 6, 8, 12, 16, 32, 64, 88, 96, 100, 101, 102, 103, 104, 105, 106],
    "ttmp": [0, 1, 2, 4, 8, 10, 11, 12, 14, 15],
}
TUPLE_SIZES = [1, 1, 1, 1, 2, 2, 2, 3, 4, 4, 5, 6, 7, 8, 9, 12, 16, 32]
SOURCE_MODIFIERS = "-{} -{} |{}| |{}| -|{}| abs({}) neg({}) neg(abs({})) sext({}) sext({}) -sext({}) --{}".split()
SUFFIXES = ["", "", "_e32", "_e64", "_e64", "_dpp", "_sdwa", "_e64_dpp"]

SELECTS = "BYTE_0 BYTE_3 WORD_0 WORD_1 DWORD".split()
MEMORY_MODIFIERS = """glc slc dlc scc sc0 sc1 nt nv noglc noslc gds lds tfe scale_offset offset:{n} offset:{n}
    offset:{n} th:TH_LOAD_NT th:TH_LOAD_BYPASS th:TH_LOAD_LU th:TH_LOAD_NT_HT th:TH_STORE_HT th:TH_STORE_WB
    th:TH_STORE_BYPASS th:TH_STORE_NT_WB th:TH_ATOMIC_RETURN th:TH_ATOMIC_NT th:TH_ATOMIC_NT_RETURN
    th:TH_ATOMIC_CASCADE_NT th:TH_DEFAULT scope:SCOPE_CU scope:SCOPE_SE scope:SCOPE_DEV scope:SCOPE_SYS""".split()
BUFFER_MODIFIERS = """offen idxen addr64 swz format:{n} dfmt:{n} nfmt:{n} format:[BUF_FMT_32_FLOAT]
    format:[BUF_FMT_8_8_SINT] format:[BUF_DATA_FORMAT_32] format:[BUF_NUM_FORMAT_SINT,BUF_DATA_FORMAT_16_16]""".split()
IMAGE_MODIFIERS = """dmask:{n} dmask:0x1 dmask:0x3 dmask:0x7 dmask:0xf unorm da r128 a16 a16 d16 d16 lwe tfe noa16
    dim:1D dim:2D dim:3D dim:CUBE dim:SQ_RSRC_IMG_1D_ARRAY dim:SQ_RSRC_IMG_2D_ARRAY dim:2D_MSAA
    dim:2D_MSAA_ARRAY""".split()
SHARE_MODIFIERS = """gds nogds offset:{n} offset0:{n} offset1:{n} offset:swizzle(SWAP,{n}) offset:swizzle(REVERSE,{n})
    offset:swizzle(BROADCAST,{n},{n}) offset:swizzle(QUAD_PERM,0,1,2,{n}) offset:swizzle(FFT,{n})
    offset:swizzle(ROTATE,1,{n}) wait_vdst:{n} wait_va_vdst:{n} wait_vm_vsrc:{n}""".split()
EXPORT_MODIFIERS = "done compr vm row_en".split()
VECTOR_MODIFIERS = """clamp clamp clamp noclamp mul:2 mul:4 div:2 mul:1 mul:{n} high op_sel:{bits} op_sel:{bits}
    op_sel:{bits} op_sel_hi:{bits} neg_lo:{bits} neg_hi:{bits} byte_sel:{n} bitop3:{n} scale_sel:{n} wait_exp:{n}
    dst_sel:{select} src0_sel:{select} src1_sel:{select} dst_unused:UNUSED_PAD dst_unused:UNUSED_SEXT
    dst_unused:UNUSED_PRESERVE quad_perm:[3,2,1,0] quad_perm:[0,1,2,{n}] dpp8:[7,6,5,4,3,2,1,0] dpp8:[0,1,2,3,4,5,6,{n}]
    row_shl:{n} row_shr:1 row_ror:15 row_mirror row_half_mirror row_bcast:15 row_bcast:{n} row_share:{n} row_xmask:{n}
    row_newbcast:{n} wave_shl:1 wave_ror:{n} row_mask:{n} bank_mask:{n} bound_ctrl:0 bound_ctrl:1 fi:1 fi:{n}""".split()
MATRIX_MODIFIERS = """clamp cbsz:{n} abid:{n} blgp:{n} neg:{bits} neg_lo:{bits} neg_hi:{bits} op_sel:{bits}
    op_sel_hi:{bits} index_key:{n} matrix_a_reuse matrix_b_reuse matrix_a_fmt:MATRIX_FMT_FP6 matrix_b_fmt:MATRIX_FMT_FP4
    matrix_a_fmt:{n} matrix_a_scale:MATRIX_SCALE_ROW1 matrix_b_scale:{n} matrix_a_scale_fmt:MATRIX_SCALE_FMT_E4M3
    matrix_b_scale_fmt:{n}""".split()

MODIFIERS_BY_PREFIX = [
    (("v_mfma", "v_smfmac", "v_wmma", "v_swmmac"), MATRIX_MODIFIERS),
    (("v_",), VECTOR_MODIFIERS),
    (("ds_", "lds_"), SHARE_MODIFIERS),
    (("exp",), EXPORT_MODIFIERS),
    (("image_",), IMAGE_MODIFIERS + MEMORY_MODIFIERS),
    (("buffer_", "tbuffer_"), BUFFER_MODIFIERS * 2 + MEMORY_MODIFIERS),
    (("",), MEMORY_MODIFIERS),
]
ALL_MODIFIERS = sorted({modifier for _, modifiers in MODIFIERS_BY_PREFIX for modifier in modifiers})
