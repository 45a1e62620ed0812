//! Small random changes to a statement.

use std::sync::LazyLock;

use amdlit_assembler::Family;
use fastrand::Rng;
use regex::Regex;

use super::statement::{Operand, Statement};
use super::vocabulary as words;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mutation {
    RenumberRegister,
    ResizeRegister,
    ChangeRegisterFile,
    PutSpecialRegister,
    PutConstant,
    RepeatOperand,
    AddSourceModifier,
    ChangeNumber,
    AddModifier,
    RemoveOperand,
    AddOperand,
    SwapOperands,
    ChangeSuffix,
    PutExpression,
    PutMalformed,
    Mistype,
}

use Mutation::*;

impl Mutation {
    /// Those that ask the hardware for something else.
    pub const OF_MEANING: [Self; 10] = [
        RenumberRegister,
        ResizeRegister,
        ChangeRegisterFile,
        PutSpecialRegister,
        PutConstant,
        RepeatOperand,
        AddSourceModifier,
        ChangeNumber,
        AddModifier,
        RemoveOperand,
    ];
    /// Those that mostly try an assembler's grammar.
    pub const OF_SYNTAX: [Self; 6] =
        [AddOperand, SwapOperands, ChangeSuffix, PutExpression, PutMalformed, Mistype];
}

static REGISTER: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r"(?-u)\b(v|s|a|ttmp)(?:(\d+)\b|\[(\d+):(\d+)\])(\.[lh])?";
    Regex::new(pattern).expect("the pattern is valid")
});
static NUMBER: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(?-u)\b(0x[0-9a-f]+|\d+)\b").expect("the pattern is valid"));

pub struct Mutator<'a> {
    pub rng: &'a mut Rng,
    pub family: Family,
}

impl Mutator<'_> {
    pub fn apply(&mut self, mutation: Mutation, statement: &mut Statement) {
        let count = statement.operands.len();
        match mutation {
            ChangeSuffix => {
                let suffixes = ["_e64_dpp", "_e32", "_e64", "_dpp", "_sdwa", ""];
                let stem = suffixes.iter().find_map(|it| statement.mnemonic.strip_suffix(it));
                statement.mnemonic =
                    format!("{}{}", stem.unwrap_or_default(), self.pick(&suffixes));
            }
            AddModifier => statement.operands.push(Operand::modifier(self.modifier())),
            _ if count == 0 => statement.operands.push(Operand::modifier(self.constant())),
            RemoveOperand => statement.remove(self.rng.usize(..count)),
            AddOperand => statement.operands.insert(0, Operand::listed(self.register("v", 1, ""))),
            SwapOperands => {
                let [a, b] = [0; 2].map(|_| self.rng.usize(..count));
                let [first, second] = [a, b].map(|at| statement.operands[at].text.clone());
                (statement.operands[a].text, statement.operands[b].text) = (second, first);
            }
            _ => {
                let at = self.position(statement, mutation == ChangeNumber);
                statement.operands[at].text = self.replacement(mutation, statement, at);
            }
        }
    }

    fn position(&mut self, statement: &Statement, takes_modifier: bool) -> usize {
        let all = statement.operands.iter().enumerate();
        let is_wanted = |operand: &Operand| {
            if takes_modifier { !REGISTER.is_match(&operand.text) } else { operand.is_listed }
        };
        let wanted: Vec<_> = all.filter(|(_, it)| is_wanted(it)).map(|(at, _)| at).collect();
        self.rng.choice(wanted).unwrap_or(0)
    }

    fn replacement(&mut self, mutation: Mutation, statement: &Statement, at: usize) -> String {
        let old = &statement.operands[at].text;
        match mutation {
            RenumberRegister | ResizeRegister | ChangeRegisterFile => {
                self.change_register(mutation, old)
            }
            PutSpecialRegister => self.word(words::SPECIAL_REGISTERS).into(),
            RepeatOperand => statement.operands[self.position(statement, false)].text.clone(),
            AddSourceModifier => self.word(words::SOURCE_MODIFIERS).replace('@', old),
            ChangeNumber => match self.rng.choice(NUMBER.find_iter(old).collect::<Vec<_>>()) {
                Some(it) => [&old[..it.start()], &self.number(), &old[it.end()..]].concat(),
                None => self.number(),
            },
            PutExpression => self.word(words::EXPRESSIONS).into(),
            PutMalformed => self.word(words::MALFORMED).into(),
            Mistype if !old.is_empty() && old.is_ascii() => {
                let at = self.rng.usize(1..=old.len());
                let kept = at - self.rng.usize(..2);
                [&old[..kept], self.pick(&["", "", " ", ",", ":", "x"]), &old[at..]].concat()
            }
            _ => self.constant(),
        }
    }

    fn change_register(&mut self, mutation: Mutation, operand: &str) -> String {
        let Some(found) = REGISTER.captures(operand) else {
            let file = self.pick(&["v", "s"]);
            return self.register(file, 1, "");
        };
        let number = |group| found.get(group).and_then(|it| it.as_str().parse::<u32>().ok());
        let mut size = number(4).zip(number(3)).map_or(1, |(last, first)| last.abs_diff(first) + 1);
        let (mut file, mut half) = (&found[1], found.get(5).map_or("", |it| it.as_str()));
        match mutation {
            ResizeRegister if size == 1 && self.rng.u8(..4) == 0 => {
                half = self.pick(&["", ".l", ".h"])
            }
            ResizeRegister => size = self.pick(&[1, 1, 2, 2, 3, 4, 4, 5, 6, 7, 8, 9, 12, 16, 32]),
            ChangeRegisterFile => {
                (file, half) = (self.pick(&["v", "v", "s", "s", "a", "ttmp"]), "")
            }
            _ => {}
        }
        let (whole, new) = (found.get_match(), self.register(file, size, half));
        [&operand[..whole.start()], &new, &operand[whole.end()..]].concat()
    }

    /// A register near the start, the middle or the end of its file, or just past that.
    fn register(&mut self, file: &str, size: u32, half: &str) -> String {
        let mut first = match file {
            "s" => self.pick(&[0, 1, 2, 3, 4, 6, 8, 12, 32, 96, 100, 101, 102, 103, 104, 105, 106]),
            "ttmp" => self.pick(&[0, 1, 2, 4, 8, 10, 11, 12, 14, 15, 16]),
            _ => self.pick(&[0, 1, 2, 3, 4, 6, 8, 33, 64, 127, 128, 129, 224, 252, 254, 255, 256]),
        };
        if self.rng.u8(..3) > 0 {
            first -= first % size.min(if matches!(file, "v" | "a") { 2 } else { 4 });
        }
        match size {
            1 => format!("{file}{first}{half}"),
            _ => format!("{file}[{first}:{}]", first + size - 1),
        }
    }

    fn constant(&mut self) -> String {
        let list = self.pick(&[words::INTEGERS, words::INTEGERS, words::FLOAT_BITS, words::FLOATS]);
        let constant = self.word(list);
        match self.rng.u8(..24) {
            0 | 1 => format!("lit({constant})"),
            2 => format!("lit64({constant})"),
            _ => constant.into(),
        }
    }

    fn number(&mut self) -> String {
        if self.rng.u8(..3) == 0 {
            return self.word(words::INTEGERS).into();
        }
        let limit = self.pick(&[2, 4, 8, 17, 70]);
        self.rng.u8(..limit).to_string()
    }

    fn modifier(&mut self) -> String {
        let list = self.pick(words::modifiers(self.family));
        let template = self.word(list);
        let length = self.pick(&[1, 2, 2, 3, 3, 3, 4, 4, 5]);
        let bits: Vec<_> = (0..length).map(|_| self.pick(&["0", "1"])).collect();
        template.replace('#', &self.number()).replace('?', &format!("[{}]", bits.join(",")))
    }

    fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.rng.usize(..items.len())]
    }

    fn word(&mut self, list: &'static str) -> &'static str {
        self.pick(&list.split_ascii_whitespace().collect::<Vec<_>>())
    }
}
