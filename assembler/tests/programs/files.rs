//! Files as users save them, included files, and the file that `-o` names.

use amdlit_assembler::mc;

use crate::support::{GFX900, Memory};

const PLAIN: &str = "-triple=amdgcn -mcpu=gfx900";

#[test]
fn comments_may_hold_any_bytes_and_the_last_line_needs_no_end() {
    let outcome =
        Memory::new(&b"; caf\xe9 \xc2\xa0\n.byte 1 // \xc3\xa9\t \n.byte 2"[..]).run(PLAIN);
    assert_eq!((outcome.code, &*outcome.text()), (0, "\t.byte\t1\n\t.byte\t2\n"));
}

#[test]
fn text_that_cannot_be_read_names_the_cause() {
    let utf16: Vec<u8> = ".byte 1\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let inputs = [
        ([&[0xff, 0xfe], &utf16[..]].concat(), "<stdin> is UTF-16"),
        (utf16, "<stdin> is UTF-16"),
        (b"\x7fELF\x02\x01\x01\0".to_vec(), "<stdin> is a binary file"),
        (b"\x1f\x8b\x08\0\0\0\0\0\0\x03\xcb\xc8".to_vec(), "<stdin> is a binary file"),
        ("0x00\u{a0}1\n".into(), "no-break space"),
    ];
    for (input, cause) in inputs {
        for action in ["-assemble", "-disassemble"] {
            let outcome = Memory::new(input.clone()).run(&format!("{PLAIN} {action}"));
            assert!(outcome.messages.contains(cause), "{action}: {}", outcome.messages);
        }
    }
}

#[test]
fn an_included_file_is_found_in_the_include_directories() {
    let host = Memory::new(".include \"part.s\"\n.incbin \"raw\", 1, 2\n")
        .with_file("second/part.s", "\u{feff}.byte 1\r\n.err")
        .with_file("raw", "abcd");
    let outcome = host.run(&format!("{PLAIN} -I first -Isecond"));
    assert_eq!(outcome.text(), "\n\t.byte\t1\n\n\t.ascii\t\"bc\"\n");
    assert_eq!(
        outcome.messages,
        "Included from <stdin>:1:\nsecond/part.s:2:1: error: .err encountered\n.err\n^\n"
    );
}

#[test]
fn a_failed_run_leaves_no_output_file() {
    let options = format!("{GFX900} -filetype=obj -o out.o");
    let good = Memory::new(".long 1\n");
    assert!(good.run(&options).output.is_empty());
    assert!(good.files.borrow()["out.o"].starts_with(b"\x7fELF"));
    let bad = Memory::new(".long a * b\n").with_file("out.o", "stale");
    assert_eq!(bad.run(&options).code, 1);
    assert!(bad.files.borrow().is_empty());
}

#[test]
fn merged_messages_follow_the_blocks_of_output_written_so_far() {
    let host = Memory::new(".warning\n.rept 1000\n.byte 1\n.endr\n.err\n");
    let mut merged = Vec::new();
    mc::run_merged(&["-triple=amdgcn"], &host, &mut merged);
    let merged = String::from_utf8(merged).unwrap();
    let warning = "<stdin>:1:1: warning: .warning directive invoked in source file\n.warning\n^\n";
    assert!(merged.starts_with(warning));
    assert_eq!(merged.find("<stdin>:5:1: error"), Some(warning.len() + 8192));
}

#[test]
fn calls_that_need_the_real_tool_are_recognised() {
    let unsupported = |options: &str| {
        mc::Options::parse(&options.split(' ').collect::<Vec<_>>()).unwrap().unsupported()
    };
    assert_eq!(unsupported("-triple=amdgpu12.50-amd-amdhsa"), None);
    assert_eq!(unsupported("-triple=amdgcn --show-inst").unwrap(), "the option -show-inst");
    assert_eq!(unsupported("-triple x86_64").unwrap(), "the architecture of x86_64");
}

#[test]
fn a_versioned_triple_chooses_the_gpu() {
    let outcome = Memory::new("; empty").run("-triple=amdgpu9.0a-amd-amdhsa");
    assert_eq!(outcome.text(), "\t.amdgcn_target \"amdgpu9.0a-amd-amdhsa-unknown-gfx90a\"\n");
}

#[test]
fn a_long_listing_waits_for_a_message_only_on_the_same_stream() {
    let source = "s_nop\n.rept 30000\ns_nop 1\n.endr\n";
    let streaming = || Memory { taken: Some(Default::default()), ..Memory::new(source) };

    let (host, whole) = (streaming(), Memory::new(source).run(PLAIN));
    let rest = host.run(PLAIN);
    assert!(rest.output.len() < whole.output.len() / 2);
    assert_eq!([host.taken.unwrap().take(), rest.output].concat(), whole.output);
    assert_eq!(rest.messages, whole.messages);

    let (host, mut merged) = (streaming(), Vec::new());
    mc::run_merged(&Vec::from_iter(PLAIN.split(' ')), &host, &mut merged);
    assert_eq!(host.taken.unwrap().take(), []);
    assert_eq!(merged, [whole.messages.into_bytes(), whole.output].concat());
}
