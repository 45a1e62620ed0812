//! The gate fails for any one change for the worse, and for no harmless edit.

use fastrand::Rng;

use crate::support::{BINARY, Run, Sandbox};

const GPUS: [&str; 2] = ["gfx900", "gfx1010"];
const SUITES: u64 = 5;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Ending {
    Success,
    Status,
    Crash,
}

/// `s_nop NUMBER`, and what the tool under test makes of it on each GPU.
#[derive(Clone, Debug, Default)]
struct Statement {
    number: u8,
    lacks_check: bool,
    /// The second byte, which is right if it is 0.
    byte: [u8; 2],
    has_wrong_text: [bool; 2],
    is_omitted: [bool; 2],
}

#[derive(Clone, Debug)]
struct Test {
    blank_lines: usize,
    xfail: bool,
    /// What follows the assembler in each GPU's RUN line, if there is such a line.
    tails: [Option<&'static str>; 2],
    statements: Vec<Statement>,
    endings: [Ending; 2],
}

impl Statement {
    fn is_right(&self, gpu: usize) -> bool {
        self.byte[gpu] == 0 && !self.has_wrong_text[gpu]
    }
}

impl Test {
    fn random(rng: &mut Rng, is_faulty: bool, xfail: bool) -> Self {
        let mut test = Self {
            blank_lines: 0,
            xfail,
            tails: [Some("| FileCheck %s"); 2],
            statements: (1..=4).map(|number| Statement { number, ..Default::default() }).collect(),
            endings: [Ending::Success; 2],
        };
        for _ in 0..if is_faulty { rng.usize(1..4) } else { 0 } {
            let (gpu, statement) = (rng.usize(..2), &mut test.statements[rng.usize(..4)]);
            match rng.u8(..4) {
                0 => statement.byte[gpu] = 1,
                1 => statement.has_wrong_text[gpu] = true,
                2 => test.endings[gpu] = Ending::Status,
                _ => test.endings[gpu] = Ending::Crash,
            }
        }
        test
    }

    fn text(&self) -> String {
        let mut text =
            "\n".repeat(self.blank_lines) + if self.xfail { "// XFAIL: *\n" } else { "" };
        for (gpu, tail) in GPUS.iter().zip(self.tails).filter_map(|(gpu, tail)| Some((gpu, tail?)))
        {
            text +=
                &format!("// RUN: llvm-mc -triple=amdgcn -show-encoding -mcpu={gpu} %s {tail}\n");
        }
        for Statement { number, lacks_check, .. } in &self.statements {
            text += &format!("\ns_nop {number}\n");
            if !lacks_check {
                text +=
                    &format!("// CHECK: s_nop {number} ; encoding: [0x0{number},0x00,0x80,0xbf]\n");
            }
        }
        text
    }

    /// The shell commands with which the tool answers for this test on `gpu`.
    fn behaviour(&self, gpu: usize) -> String {
        let mut edits = String::new();
        for statement in &self.statements {
            let (number, byte) = (statement.number, statement.byte[gpu]);
            edits += &format!("s/0x0{number},0x00/0x0{number},0x0{byte}/;");
            if statement.is_omitted[gpu] {
                edits += &format!("/s_nop {number} /d;");
            } else if statement.has_wrong_text[gpu] {
                edits += &format!("s/s_nop {number} /s_nop 6{number} /;");
            }
        }
        let ending = match self.endings[gpu] {
            Ending::Success => "exit 0",
            Ending::Status => "exit 1",
            Ending::Crash => "kill -ABRT $$",
        };
        format!("{BINARY} mc \"$@\" | sed '{edits}'; {ending}")
    }
}

/// Changes a test at a statement and a GPU, and says whether it could.
type Edit = (&'static str, fn(&mut Test, usize, usize) -> bool);

fn set<T: PartialEq>(place: &mut T, value: T) -> bool {
    let is_new = *place != value;
    *place = value;
    is_new
}

const WORSE: [Edit; 9] = [
    ("other bytes", |test, at, gpu| set(&mut test.statements[at].byte[gpu], 2)),
    ("wrong text", |test, at, gpu| set(&mut test.statements[at].has_wrong_text[gpu], true)),
    ("no output", |test, at, gpu| {
        test.statements[at].is_right(gpu) && set(&mut test.statements[at].is_omitted[gpu], true)
    }),
    ("an exit status", |test, _, gpu| {
        test.endings[gpu] == Ending::Success && set(&mut test.endings[gpu], Ending::Status)
    }),
    ("a crash", |test, _, gpu| set(&mut test.endings[gpu], Ending::Crash)),
    ("no check", |test, at, _| set(&mut test.statements[at].lacks_check, true)),
    ("no FileCheck", |test, _, gpu| set(&mut test.tails[gpu], Some(""))),
    ("no RUN line", |test, _, gpu| set(&mut test.tails[gpu], None)),
    ("a marker that hides a fault", |test, at, gpu| {
        set(&mut test.xfail, true) && set(&mut test.statements[at].byte[gpu], 2)
    }),
];

const HARMLESS: [Edit; 6] = [
    ("moved lines", |test, at, _| set(&mut test.blank_lines, at + 1)),
    ("moved statements", |test, at, _| {
        test.statements.rotate_left(at);
        at > 0
    }),
    ("an added check", |test, at, _| {
        test.statements.insert(at, Statement { number: 9, ..Default::default() });
        true
    }),
    ("fixed bytes", |test, at, gpu| set(&mut test.statements[at].byte[gpu], 0)),
    ("fixed text", |test, at, gpu| set(&mut test.statements[at].has_wrong_text[gpu], false)),
    ("a fixed ending", |test, _, gpu| set(&mut test.endings[gpu], Ending::Success)),
];

fn run(sandbox: &Sandbox, tests: &[Test], flags: &str) -> Run {
    let mut tool = String::from("ulimit -c 0\ncase \"$*\" in\n");
    for (index, test) in tests.iter().enumerate() {
        sandbox.write(format!("t/{index}.s"), test.text());
        for (gpu, name) in GPUS.iter().enumerate() {
            tool += &format!("*{name}*/{index}.s) {};;\n", test.behaviour(gpu));
        }
    }
    sandbox.write("behaviour", tool + "esac\n");
    sandbox.run(&format!("t --tool llvm-mc=./tool {flags}").split(' ').collect::<Vec<_>>())
}

/// Applies `edit` at a random place of those where it changes something.
fn edited(tests: &[Test], edit: Edit, rng: &mut Rng) -> Option<Vec<Test>> {
    (0..100).find_map(|_| {
        let mut tests = tests.to_vec();
        let index = rng.usize(..tests.len());
        edit.1(&mut tests[index], rng.usize(..4), rng.usize(..2)).then_some(tests)
    })
}

#[test]
fn only_a_change_for_the_worse_fails_the_gate() {
    for seed in 0..SUITES {
        let rng = &mut Rng::with_seed(seed);
        let kinds = [(false, false), (true, false), (true, false), (true, true)];
        let tests = kinds.map(|(is_faulty, xfail)| Test::random(rng, is_faulty, xfail));
        let sandbox = Sandbox::new();
        sandbox.write_program("tool", &format!(". {}", sandbox.path("behaviour").display()));
        assert_eq!(run(&sandbox, &tests, "--write-baseline b").code, 0);

        let edits = WORSE.map(|edit| (edit, 1)).into_iter().chain(HARMLESS.map(|edit| (edit, 0)));
        for (edit, code) in edits {
            if let Some(tests) = edited(&tests, edit, rng) {
                let run = run(&sandbox, &tests, "--baseline b");
                let baseline = sandbox.read("b");
                assert_eq!(run.code, code, "seed {seed}, {}:\n{baseline}{}", edit.0, run.stdout);
            }
        }

        let mut report = vec!["report", "--baseline", "b", "1", "2", "3"];
        for shard in &report[3..] {
            run(&sandbox, &tests, &format!("--num-shards 3 --run-shard {shard} -o {shard}"));
        }
        assert_eq!(sandbox.run(&report).code, 0, "seed {seed}");
        report.remove(rng.usize(3..6));
        assert_eq!(sandbox.run(&report).code, 1, "seed {seed}");
    }
}
