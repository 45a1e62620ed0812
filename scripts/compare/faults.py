"""Answers of LLVM 22 that are wrong, and are counted apart. `docs/differences-from-llvm.md` explains each."""

import re
from collections.abc import Callable

from .targets import GFX1250, Target
from .tool import Answer, encoding_of


def drops_literal_bits(_: Target, text: str, llvm: Answer) -> bool:
    values = [int(value, 16) for value in re.findall(r"lit\((-?0x[0-9a-f]+)\)", text)]
    fits = [-(1 << 31) <= value < 1 << 32 or value >= (1 << 64) - (1 << 31) for value in values]
    return bool(llvm.output) and not all(fits)


def puts_literal64_after_vop3(target: Target, text: str, llvm: Answer) -> bool:
    encoding = encoding_of(llvm)
    return target.generation == GFX1250 and "lit" in text and len(encoding) == 16 and encoding[3] >> 2 == 0b110101


SCALAR_FIELDS = {
    r"s_(?:nop|trap|\w*sleep|sethalt|setkill|setprio\w*|\w+perflevel|denorm_mode|barrier_wait|set_vgpr_msb) (.*)": 16,
    r"s_(?:waitcnt|delay_alu) (.*)": 16,
    r"s_setreg_imm32_b32 .*[, ](\S+)": 32,
    r"s_sendmsg_rtn_b\d+ .*[, ](\S+)": 8,
    r"s_atc_probe\w* ([^, ]+).*": 5,
    r"s_\w*prefetch_(?:inst|data)\w* .*[, ](\S+)": 5,
}


def drops_scalar_bits(target: Target, text: str, llvm: Answer) -> bool:
    """A bare number, as written or as listed, is a real or too wide for its field."""
    for pattern, bits in SCALAR_FIELDS.items():
        width = 7 if "probe" in pattern and target.generation < 12 else bits
        for line in (
            text.lower().strip(" ,").replace("_e32", ""),
            llvm.output.partition(";")[0].strip(),
        ):
            operand = match[1] if (match := re.fullmatch(pattern, line)) else ""
            numbers = [int(number, 0) for number in re.findall(r"-?\b(?:0x[0-9a-f]+|[1-9]\d*)\b", operand)]
            fits = all(-(1 << width - 1) <= number < 1 << width for number in numbers)
            if not fits or re.search(r"\d\.|\.\d|\b\d+e|<<|\blarge\b", operand):
                return not llvm.is_refusal
    return False


def misencodes_barrier(_: Target, text: str, llvm: Answer) -> bool:
    """It takes a constant for a result, and some registers for constants."""
    result = re.match(r"\s*s_get_barrier_state (?!(s|ttmp)\d+,|vcc|exec|m0|null)", llvm.output)
    source = re.search(r"_barrier\w* .*\b(null|(src_)?scc|\w+_(base|limit)\w*)\b", text)
    return bool(result or source) and not llvm.is_refusal


def drops_interpolation_abs(_: Target, text: str, llvm: Answer) -> bool:
    return "wait_exp:" in llvm.output and "|" in llvm.output.partition(";")[0]


def leaves_literal_out_of_pair(_: Target, text: str, llvm: Answer) -> bool:
    encoding = encoding_of(llvm)
    return "::" in text and len(encoding) == 12 and encoding[3] == 0xCF and encoding[0] == 0xFF and not encoding[1] & 1


def compares_wrong_banks(target: Target, text: str, llvm: Answer) -> bool:
    """It passes a conflict in src1, or finds one that is not there."""
    pair = re.match(
        r"\s*v_dual_dot2acc_f32_bf16 .*v(\d+) *:: *v_dual_\w+ [^,]+,[^,]+, -?v(\d+)",
        text,
    )
    if not pair or target.generation != GFX1250:
        return False
    conflicts = pair[1] != pair[2] and int(pair[1]) % 4 == int(pair[2]) % 4
    return not llvm.is_refusal if conflicts else bool(re.search("src[12] operands", llvm.diagnostics))


def drops_matrix_negation(_: Target, text: str, llvm: Answer) -> bool:
    return bool(re.search(r"v_wmma_f32_16x16x4_f32 .*neg_hi:\[(1|0,1)", llvm.output))


def leaves_out_the_literal(_: Target, text: str, llvm: Answer) -> bool:
    """A source says that a literal follows, in a VOP3 or VOP3P encoding that has no room for one."""
    encoding = encoding_of(llvm)
    if len(encoding) < 8 or encoding[3] >> 2 not in (0b110011, 0b110100, 0b110101) or text.startswith(("0x", "[")):
        return False
    sources = [int.from_bytes(encoding[4:8], "little") >> shift & 0x1FF for shift in (0, 9, 18)]
    return 0xFF in sources and (len(encoding) == 8 or sources[0] in (0xE9, 0xEA, 0xFA))


def keeps_one_of_two_literals(_: Target, text: str, llvm: Answer) -> bool:
    """`lit()` around an inline constant escapes the count of literals."""
    operands = llvm.output.split(";")[0]
    literals = set(re.findall(r"[ (|](0x[0-9a-f]+)", operands))
    return "lit" in text and "lit" in operands and len(literals) + ("fixup A" in llvm.output) > 1


def drops_modifier_bits(target: Target, text: str, llvm: Answer) -> bool:
    """A vector memory instruction's listing shows a modifier that its bytes have no room for."""
    listing, encoding = llvm.output, encoding_of(llvm)
    if "image_" in text.lower():
        return bool(re.search(r" dmask:(-|0x[0-9a-f]{2})", listing))
    if re.search(r"\b(flat|global)_atomic_\w+_f64 a\[.* sc1 ", listing):
        return bool(encoding) and not encoding[3] & 0x02
    if len(encoding) != 8 or not re.search(r"\bt?buffer_", text.lower()):
        return False
    offset = re.search(r" offset:(\d+)", listing)
    drops_flag = target.generation == 10 and "buffer_atomic" in listing and " dlc " in listing
    drops_flag |= bool(re.search(r"buffer_(inv|wbl2) .*\bnt ", listing))
    return drops_flag or bool(offset and int(offset[1]) > 0xFFF)


def drops_dpp_bits(_: Target, text: str, llvm: Answer) -> bool:
    masks = [int(mask, 16) for mask in re.findall(r" (?:row|bank)_mask:(-?0x[0-9a-f]+)", llvm.output)]
    drops_fi = (
        bool((masks or " dpp8:" in llvm.output) and re.search(r"\bfi:(?![01]\b)", text)) and " fi:1" not in llvm.output
    )
    return drops_fi or any(not -8 <= mask < 16 for mask in masks)


def drops_scale_abs(_: Target, text: str, llvm: Answer) -> bool:
    return "v_div_scale" in llvm.output and "|" in llvm.output.partition(";")[0]


def borrows_an_older_opcode(target: Target, text: str, llvm: Answer) -> bool:
    """gfx1251 is given the DPP forms of gfx942's packed FP8 conversions, whose opcodes mean something else there."""
    names_it = re.match(r"\s*v_cvt_pk_f32_[bf][fp]8(_dpp\b| .*(row_|quad_perm))", text)
    return target.gpu == "gfx1251" and bool(names_it)


def takes_vgpr_for_sgpr(_: Target, text: str, llvm: Answer) -> bool:
    """It assembles a source that its own listing calls invalid."""
    return text.lstrip().lower().startswith("v_s_") and "/*Invalid register" in llvm.output


def drops_unsupported_lit64(target: Target, text: str, llvm: Answer) -> bool:
    return target.generation != GFX1250 and "lit64(" in text and bool(re.search(r"_f64\w* .*lit64\(", llvm.output))


FAULTS: dict[str, Callable[[Target, str, Answer], bool]] = {
    "drops the high bits of lit()": drops_literal_bits,
    "leaves out the literal of a VOP3": leaves_out_the_literal,
    "keeps one of two literals": keeps_one_of_two_literals,
    "drops bits of a DPP mask": drops_dpp_bits,
    "drops abs from v_div_scale": drops_scale_abs,
    "gives gfx1251 an opcode of gfx942": borrows_an_older_opcode,
    "takes a VGPR for a scalar source": takes_vgpr_for_sgpr,
    "drops a double in lit64() before gfx1250": drops_unsupported_lit64,
    "puts a 64-bit literal after VOP3": puts_literal64_after_vop3,
    "drops bits of a scalar instruction's number": drops_scalar_bits,
    "misencodes an operand of a split barrier": misencodes_barrier,
    "drops abs from VINTERP": drops_interpolation_abs,
    "leaves out the literal of a VOPD3": leaves_literal_out_of_pair,
    "compares the wrong banks of a pair": compares_wrong_banks,
    "drops neg_hi from a single-precision WMMA": drops_matrix_negation,
    "drops bits of a memory modifier": drops_modifier_bits,
}


def fault_in(target: Target, text: str, llvm: Answer) -> str | None:
    if llvm.crash:
        return "crashes"
    return next((name for name, applies in FAULTS.items() if applies(target, text, llvm)), None)
