//! What ends each command's help.

pub const RUN: &str = "\
Examples:
  amdlit corpus/                             Run every test in a folder
  amdlit --gpu 'gfx11*' corpus/              Run only some GPUs' RUN lines
  amdlit --tool llvm-mc=./my-mc corpus/      Test another assembler
  amdlit mc -triple=amdgcn -mcpu=gfx1100 -show-encoding kernel.s

Exit status: 0 if all is as expected, 1 if a test is not, 2 for a wrong call.
RUN lines and lit configurations are programs, and run with your rights.";

pub const CONFORM: &str = "\
Examples:
  amdlit conform --gpu gfx90a --tool llvm-mc=./my-mc     A tool that is like llvm-mc
  amdlit conform --gpu 'gfx11*' -- python3 adapter.py    A tool that speaks JSON Lines

In JSON Lines, each request gets one answer, flushed:
    {\"direction\":\"assemble\",\"gpu\":\"gfx90a\",\"features\":[],\"text\":\"s_nop 1\"}
        {\"bytes\":[1,0,128,191]}
    {\"direction\":\"disassemble\",\"gpu\":\"gfx90a\",\"features\":[],\"bytes\":[1,0,128,191]}
        {\"size\":4,\"text\":\"s_nop 1\"}, or with \"mnemonic\" or \"fields\"
Any request may get {\"error\":\"...\"} or {\"unsupported\":true}.";

pub const GENERATE: &str = "\
Examples:
  amdlit generate --gpu gfx90a -o tests/              Tests for lit or amdlit
  amdlit generate --gpu gfx90a -o vectors --vectors   Vectors for a tool's own tests";

pub const EXPLAIN: &str = "\
Examples:
  amdlit explain --gpu gfx900 's_add_u32 s0, s1, s2'    From text
  amdlit explain --gpu gfx900 0x01,0x02,0x00,0x80       From bytes
  amdlit explain --gpu gfx900,gfx1100 s_endpgm          How GPUs differ
  amdlit explain v_fma_f32                              Its GPUs, forms and opcodes";

pub const REPORT: &str = "\
Examples:
  amdlit report 1.json 2.json --html report.html    Join two shards
  amdlit report 1.json --max-fail 3                 Gate a stored run";

pub const TRIAGE: &str = "\
Examples:
  amdlit triage corpus/                   See what each XFAIL hides
  amdlit triage corpus/ --remove-stale    Delete the markers of tests that pass";

pub const LINT: &str = "\
Examples:
  amdlit lint corpus/           Find checks that never run
  amdlit lint corpus/ --json    The same, for a program to read";

pub const UPDATE: &str = "\
Examples:
  amdlit update new.s --dry-run    Show the checks that it would write
  amdlit update corpus/ --check    Fail if a test is out of date";

pub const COVERAGE: &str = "\
Examples:
  amdlit coverage corpus/ --gpu gfx1100 -v        List one GPU's unchecked forms
  amdlit coverage corpus/ --html coverage.html    Draw GPUs against families";

pub const EXPORT: &str = "\
Examples:
  amdlit export corpus/ --gpu gfx90a -o vectors.jsonl    Save one GPU's vectors";
