//! Tests of the readers and the library. LLVM made the objects and the expected text: see
//! `files/record`.

use std::borrow::Cow;
use std::io;

use amdlit_assembler::Release;
use amdlit_objects::{CodeObject, Error, Host, Reader};
use proptest::prelude::*;

const KERNEL: &[u8] = include_bytes!("files/kernel.hsaco");
const CORNERS: &[u8] = include_bytes!("files/corners.o");

/// Serves the same bytes under every name.
struct File<'a>(&'a [u8]);

impl Host for File<'_> {
    fn read(&self, _: &str) -> io::Result<Cow<'_, [u8]>> {
        Ok(self.0.into())
    }
}

/// Runs a command such as `llvm-objdump -d x`, and returns its exit code, output and messages.
fn run(command: &str, host: &dyn Host) -> (u8, String, String) {
    let (name, args) = command.split_once(' ').unwrap();
    let args: Vec<_> = ["--llvm=22"].into_iter().chain(args.split(' ')).collect();
    let (mut stdout, mut stderr) = (Vec::new(), Vec::new());
    let code = Reader::named(name).unwrap().run(&args, host, &mut stdout, &mut stderr);
    (code, String::from_utf8(stdout).unwrap(), String::from_utf8(stderr).unwrap())
}

/// `file` with some bytes replaced.
fn patched(file: &[u8], offset: usize, bytes: &[u8]) -> Vec<u8> {
    let mut file = file.to_vec();
    file[offset..][..bytes.len()].copy_from_slice(bytes);
    file
}

#[test]
fn the_readers_print_what_llvms_do() {
    for (file, record) in [
        (KERNEL, include_str!("files/kernel-code.txt")),
        (KERNEL, include_str!("files/kernel-tables.txt")),
        (CORNERS, include_str!("files/corners-code.txt")),
        (CORNERS, include_str!("files/corners-tables.txt")),
        (CORNERS, include_str!("files/corners-blocks.txt")),
    ] {
        let (command, expected) = record.split_once('\n').unwrap();
        assert_eq!(run(command, &File(file)), (0, expected.into(), String::new()), "{command}");
    }
}

#[test]
fn the_library_lists_kernels_and_where_they_branch() {
    let object = CodeObject::parse(KERNEL, Release::Llvm22).unwrap();
    assert_eq!(object.target().gpu().name, "gfx1030");
    assert!(object.functions().iter().any(|function| function.name == "square"));
    let [kernel] = &object.kernels()[..] else { panic!("there is one kernel") };
    assert_eq!(kernel.name, "scale");

    let instructions: Vec<_> = object.instructions(kernel).collect();
    assert_eq!(instructions.last().unwrap().to_string(), "s_endpgm");
    let branches = instructions.iter().filter_map(|it| Some((it.address, it.branch_target?)));
    assert_eq!(Vec::from_iter(branches), [(0x171c, 0x176c), (0x1768, 0x172c)]);
}

#[test]
fn foreign_and_damaged_files_are_named_as_such() {
    let error = |file: &[u8]| CodeObject::parse(file, Release::Llvm22).err().unwrap();
    assert_eq!(error(b"s_nop 0\n"), Error::NotAnObject);
    assert_eq!(error(b"!<arch>\n"), Error::Foreign("an archive".into()));
    assert_eq!(error(&patched(KERNEL, 18, &[62])), Error::Foreign("one for x86-64".into()));
    assert_eq!(
        error(&patched(KERNEL, 48, &[0xfe])),
        Error::UnknownGpu { machine: 0xfe, release: 22 }
    );
    let (code, _, message) = run("llvm-readelf -S cut.o", &File(&KERNEL[..200]));
    assert_eq!(code, 1);
    assert!(
        message.starts_with("llvm-readelf: error: 'cut.o': the file is damaged: "),
        "{message}"
    );
}

/// LLVM would show the first bytes of the section here, whichever descriptor is invalid.
#[test]
fn an_invalid_descriptor_is_shown_as_its_own_bytes() {
    let source = ".rodata\n.fill 64, 1, 0x11\n.type k.kd,@object\nk.kd: .fill 64, 1, 0x22\n";
    let (_, text, _) = run(
        "llvm-objdump --disassemble-symbols=k.kd -j .rodata x",
        &File(&assemble("gfx900", source)),
    );
    assert!(text.contains(
        "; error decoding k.kd: kernel descriptor reserved bits in range (127:96) set\n"
    ));
    assert_eq!(text.matches("\t.byte\t 0x22\n").count(), 64);
}

#[test]
fn vgpr_banks_last_to_the_end_of_the_block() {
    let source = "s_set_vgpr_msb 0x49\nv_fmac_f32 v1, v2, v3\ns_endpgm\nv_mov_b32 v1, v2\n";
    let (_, text, _) = run("llvm-objdump -d x", &File(&assemble("gfx1250", source)));
    assert!(text.contains("\tv_fmac_f32_e32 v1 /*v257*/, v2 /*v258*/, v3 /*v515*/ "), "{text}");
    assert!(text.contains("\tv_mov_b32_e32 v1, v2 "), "{text}");
}

#[test]
fn a_cancelled_run_stops() {
    struct Cancelled;
    impl Host for Cancelled {
        fn read(&self, _: &str) -> io::Result<Cow<'_, [u8]>> {
            Ok(KERNEL.into())
        }
        fn is_cancelled(&self) -> bool {
            true
        }
    }
    assert_eq!(
        run("llvm-objdump -d x", &Cancelled).2,
        "llvm-objdump: error: 'x': the run was cancelled\n"
    );
}

#[test]
fn what_we_lack_is_known_from_the_arguments() {
    let unsupported = |args: &[&str]| Reader::Objdump.unsupported(args);
    assert_eq!(unsupported(&["-dr", "-j", "-l", "--mcpu", "gfx900", "--", "-S"]), None);
    assert_eq!(unsupported(&["-dl"]).as_deref(), Some("-dl"));
    assert_eq!(unsupported(&["--triple", "r600"]).as_deref(), Some("--triple=r600"));
}

fn assemble(gpu: &str, source: &str) -> Vec<u8> {
    struct Source<'a>(&'a str);
    impl amdlit_assembler::mc::Host for Source<'_> {
        fn read(&self, _: &str) -> io::Result<Cow<'_, [u8]>> {
            Ok(self.0.as_bytes().into())
        }
        fn stdin(&self) -> io::Result<Cow<'_, [u8]>> {
            self.read("")
        }
        fn write(&self, _: &str, _: &[u8]) -> io::Result<()> {
            Err(io::ErrorKind::Unsupported.into())
        }
        fn remove(&self, _: &str) {}
    }
    let (args, mut object) = (["-triple=amdgcn", "-mcpu", gpu, "-filetype=obj"], Vec::new());
    assert_eq!(amdlit_assembler::mc::run(&args, &Source(source), &mut object, &mut Vec::new()), 0);
    object
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        cases: 400,
        ..ProptestConfig::default()
    })]

    #[test]
    fn damage_gives_output_or_an_error(is_linked: bool, changes in prop::collection::vec((any::<prop::sample::Index>(), any::<u8>()), 1..6)) {
        let mut file = if is_linked { KERNEL } else { CORNERS }.to_vec();
        for (place, byte) in changes {
            *place.get_mut(&mut file) = byte;
        }
        for command in ["llvm-objdump -Dxs --symbolize-operands x", "llvm-readelf -a x", "llvm-readobj -a --sd --st x"] {
            let (mut stdout, mut stderr) = (Vec::new(), Vec::new());
            let words: Vec<_> = command.split(' ').collect();
            let code = Reader::named(words[0]).unwrap().run(&words[1..], &File(&file), &mut stdout, &mut stderr);
            prop_assert_eq!(code == 0, stderr.is_empty());
        }
    }
}
