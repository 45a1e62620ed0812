//! Input that would take without end is refused, with the reason.

use std::fmt::Write;

use crate::support::{GFX900, Memory};

#[track_caller]
fn assert_refused(source: &str, reason: &str) {
    let outcome =
        Memory::new(source).with_file("self.s", source).run(&format!("{GFX900} -filetype=obj"));
    assert_eq!(outcome.code, 1);
    assert!(outcome.output.is_empty());
    assert!(outcome.messages.contains(reason), "{:.400}", outcome.messages);
}

/// `count` assignments, each in terms of the next.
fn chain(count: usize, line: impl Fn(usize, usize) -> String) -> String {
    (0..count).fold(String::new(), |mut text, index| {
        writeln!(text, "{}", line(index, index + 1)).unwrap();
        text
    })
}

#[test]
fn endless_expansion() {
    assert_refused(".macro m\nm\nm\nm\n.endm\nm\n", "expansion of macros and repetitions exceeds");
    assert_refused(".rept 1000000000000\n.endr\n", "expansion of macros and repetitions exceeds");
    assert_refused(
        ".macro m a\nm \\a\\a\\a\\a\\a\\a\\a\\a\n.endm\nm x\n",
        "expansion of macros and repetitions exceeds",
    );
    assert_refused(".include \"self.s\"\n.include \"self.s\"\n", "nested more than 256 deep");
    assert_refused(
        &(".rept 1\n".repeat(300) + &".endr\n".repeat(300)),
        "nested more than 256 deep",
    );
}

#[test]
fn huge_objects() {
    for source in [
        ".fill 1 << 40, 8, 1\n",
        ".zero later\nlater = 1 << 62\n",
        ".org 1 << 40\n",
        ".byte 1\n.p2align 31\n",
    ] {
        assert_refused(source, "the object exceeds the limit of 256 MiB");
    }
    assert_refused(".dcb.b 1 << 40, 1\n", "exceeds the limit");
    assert_refused(&format!(".dcb.l 1000000, max(u{})\n", ",u".repeat(1000)), "exceeds the limit");
    assert_refused(".rept 30000\n.section s\\+\n.endr\n", "more than 20000 sections");
}

#[test]
fn deep_expressions() {
    for opener in ["(", "[", "-", "max("] {
        assert_refused(
            &format!(".long {}1\n", opener.repeat(200_000)),
            "more than 256 levels deep",
        );
    }
    assert_refused(&format!(".long a{}\n", "+a".repeat(200_000)), "more than 500 levels deep");

    assert_refused(
        &(chain(5000, |this, next| format!("s{this} = s{next} + 1")) + ".long s0\n"),
        "too deep",
    );
    assert_refused(
        &format!(".amdgpu_metadata\n{}x\n.end_amdgpu_metadata\n", "- ".repeat(100_000)),
        "invalid HSA metadata",
    );
}

#[test]
fn a_field_that_is_written_again_and_again() {
    let fields = "compute_pgm_rsrc1_vgprs = later\n".repeat(1000);
    let outcome = Memory::new(format!(".amd_kernel_code_t\n{fields}.end_amd_kernel_code_t\n"))
        .run("-triple=amdgcn -mcpu=gfx900");
    assert!(outcome.code == 1 && outcome.messages.contains("more than 500 levels deep"));
}

#[test]
fn wide_statements() {
    assert_refused(&",".repeat(3_000_000), "more than 2097152 tokens");
    assert_refused(
        &format!(".macro m {}", chain(2000, |this, _| format!("p{this}")).replace('\n', " ")),
        "at most 1000 parameters",
    );
    let wide =
        format!("x = max(later{})\nlater = 1\n.rept 1000\n.long x\n.endr\n", ",1".repeat(100_000));
    assert_refused(&wide, "evaluated too often");
}

#[test]
fn cycles() {
    assert_refused("a = b\nb = a\n.long a\n", "cyclic dependency detected");
    assert_refused("start:\n.zero end - start + 1\nend:\n", "do not settle");
}

#[test]
fn a_name_with_a_nul_byte_does_not_fit_a_string_table() {
    assert_refused(".text\n.text\n.text\n.section \"a\0b\"\n", "has a NUL byte");
    assert_refused(".text\n.text\n.text\n\"a\0b\":\n", "has a NUL byte");
}

#[test]
fn long_sums_and_shared_terms_are_cheap() {
    let sum = Memory::new(format!(".long 0{}\n", "+1".repeat(200_000))).run("-triple=amdgcn");
    assert_eq!(sum.text(), "\t.long\t200000\n");
    let doubling =
        chain(60, |this, next| format!("s{this} = s{next} + s{next}")) + "s60 = 1\n.quad s0\n";
    assert!(
        Memory::new(doubling)
            .run("-triple=amdgcn")
            .text()
            .ends_with(&format!("\t.quad\t{}\n", 1u64 << 60))
    );
}

#[test]
fn a_long_chain_of_origins_settles() {
    let object = |body: &str| {
        Memory::new(format!(".rept 20000\n{body}\n.endr\n")).run("-triple=amdgcn -filetype=obj")
    };
    let moved = object(". = . + 4");
    assert_eq!((moved.code, moved), (0, object(".long 0")));
}

#[test]
fn a_cancelled_run_stops_early() {
    for (line, action) in [("s_nop 0\n", "-assemble"), ("0 0 0x80 0xbf\n", "-disassemble")] {
        let host = Memory::new(line.repeat(10_000));
        host.is_cancelled.set(true);
        let outcome = host.run(&format!("{GFX900} {action}"));
        assert!(outcome.code == 1 && outcome.messages.contains("cancelled"));
        assert!(outcome.text().lines().count() < 2000);
    }
}
