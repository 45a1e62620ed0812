//! What `amdlit explain` says about an instruction or a mnemonic. The model is also the JSON format.

use std::io::{self, Write};

use serde::Serialize;

use crate::palette::Style;
use crate::{Anatomy, Document, Palette};

#[derive(Serialize)]
pub struct Explanation {
    version: u32,
    input: String,
    /// Each GPU is in one group, with those that have the same answer.
    groups: Vec<Group>,
}

#[derive(Serialize)]
struct Group {
    gpus: Vec<&'static str>,
    #[serde(flatten)]
    answer: Answer,
}

#[derive(PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Answer {
    Instructions(Vec<Anatomy>),
    Forms(Vec<Form>),
    Error(String),
}

#[derive(PartialEq, Serialize)]
pub struct Form {
    pub syntax: String,
    pub mnemonic: &'static str,
    pub family: String,
    /// Of a dual-issue pair, one for each half.
    pub opcodes: Vec<u64>,
    /// In bytes, without a literal.
    pub size: usize,
    pub operands: Vec<Operand>,
    pub example: String,
}

#[derive(PartialEq, Serialize)]
pub struct Operand {
    pub name: &'static str,
    pub optional: bool,
    pub takes: Vec<&'static str>,
    /// In bits.
    pub widths: Vec<u32>,
}

impl Explanation {
    pub fn new(input: String, answers: impl IntoIterator<Item = (&'static str, Answer)>) -> Self {
        let mut groups: Vec<Group> = Vec::new();
        for (gpu, answer) in answers {
            match groups.iter_mut().find(|group| group.answer == answer) {
                Some(group) => group.gpus.push(gpu),
                None => groups.push(Group { gpus: vec![gpu], answer }),
            }
        }
        groups.sort_by_key(|group| matches!(group.answer, Answer::Error(_)));
        Self { version: 1, input, groups }
    }
}

impl Document for Explanation {
    fn write_text(&self, palette: Palette, out: &mut dyn Write) -> io::Result<()> {
        let is_alone = matches!(&self.groups[..], [Group { gpus, answer: Answer::Instructions(_) }] if gpus.len() == 1);
        for (index, group) in self.groups.iter().enumerate() {
            if index > 0 {
                writeln!(out)?;
            }
            if !is_alone {
                writeln!(
                    out,
                    "{}",
                    palette.paint(Style::Heading, &format!("{}:", group.gpus.join(" ")))
                )?;
            }
            if let Some(before) = index.checked_sub(1).map(|index| &self.groups[index]) {
                let changes = before.answer.changes_to(&group.answer);
                if !changes.is_empty() {
                    let line = format!("Unlike {}: {}", before.gpus[0], changes.join("; "));
                    writeln!(out, "{}", palette.paint(Style::Warning, &line))?;
                }
            }
            match &group.answer {
                Answer::Instructions(all) => {
                    let tables: Vec<_> = all.iter().map(Anatomy::to_string).collect();
                    write!(out, "{}", tables.join("\n"))?;
                }
                Answer::Forms(forms) => {
                    forms.iter().try_for_each(|form| form.write(palette, out))?
                }
                Answer::Error(message) => {
                    writeln!(out, "  {}", palette.paint(Style::Aside, message))?
                }
            }
        }
        Ok(())
    }

    fn write_json(&self, out: &mut dyn Write) -> io::Result<()> {
        serde_json::to_writer(&mut *out, self)?;
        writeln!(out)
    }
}

impl Answer {
    /// A few words on each thing in which `other` differs.
    fn changes_to(&self, other: &Self) -> Vec<String> {
        match (self, other) {
            (Self::Instructions(old), Self::Instructions(new)) => {
                old.iter().zip(new).flat_map(|(old, new)| changed_fields(old, new)).collect()
            }
            (Self::Forms(old), Self::Forms(new)) => {
                let twin = |all: &[Form], form: &Form| all.iter().position(|it| it.is_like(form));
                let gone = old.iter().filter(|form| twin(new, form).is_none());
                let mut changes: Vec<_> = gone.map(|form| format!("no {}", form.family)).collect();
                changes.extend(new.iter().filter_map(
                    |form| match twin(old, form).map(|at| &old[at]) {
                        None => Some(format!("new {}", form.family)),
                        Some(old) if old.opcodes != form.opcodes => {
                            Some(format!("other {} opcode", form.family))
                        }
                        Some(old) => {
                            (old != form).then(|| format!("other {} operands", form.family))
                        }
                    },
                ));
                changes.dedup();
                changes
            }
            _ => Vec::new(),
        }
    }
}

fn changed_fields(old: &Anatomy, new: &Anatomy) -> Vec<String> {
    let mut changes = Vec::from_iter((old.text != new.text).then(|| "other text".into()));
    if (&old.family, old.bytes.len()) != (&new.family, new.bytes.len()) {
        changes.push(format!("{} of {} bytes", new.family, new.bytes.len()));
        return changes;
    }
    for field in &new.fields {
        let mut twins = old.fields.iter().filter(|it| it.name == field.name).peekable();
        if twins.peek().is_none() {
            changes.push(format!("has {}", field.name));
        } else if twins.all(|twin| twin.bits != field.bits) {
            changes.push(format!("{} is in {}", field.name, field.bits));
        } else if field.bits.read(&old.bytes) != field.bits.read(&new.bytes) {
            let [was, is] = [old, new].map(|it| field.bits.read(&it.bytes));
            changes.push(format!("{} is {is:#x}, not {was:#x}", field.name));
        }
    }
    changes
}

impl Form {
    /// Whether both are one form, perhaps under another mnemonic.
    fn is_like(&self, other: &Self) -> bool {
        let [own, others] = [self, other].map(|it| it.syntax.strip_prefix(it.mnemonic));
        self.family == other.family && own == others
    }

    fn write(&self, palette: Palette, out: &mut dyn Write) -> io::Result<()> {
        let opcodes: Vec<_> = self.opcodes.iter().map(|opcode| format!("{opcode:#x}")).collect();
        let opcodes = if opcodes.is_empty() {
            String::new()
        } else {
            format!(" opcode {},", opcodes.join(" and "))
        };
        let facts = format!("{}{opcodes} {} bytes", self.family, self.size);
        writeln!(out, "  {}  {}", self.syntax, palette.paint(Style::Aside, &format!("({facts})")))?;
        let (listed, own): (Vec<_>, Vec<_>) =
            self.operands.iter().partition(|it| !it.takes.is_empty());
        for alike in listed.chunk_by(|a, b| (&a.takes, &a.widths) == (&b.takes, &b.widths)) {
            let names: Vec<_> = alike.iter().map(|operand| operand.name).collect();
            let widths: Vec<_> = alike[0].widths.iter().map(u32::to_string).collect();
            let widths = if widths.is_empty() {
                "a bit for each lane".into()
            } else {
                format!("{} bits", widths.join("/"))
            };
            writeln!(out, "    {}: {} ({widths})", names.join(", "), alike[0].takes.join(" "))?;
        }
        let optional: Vec<_> = own.iter().filter(|it| it.optional).map(|it| it.name).collect();
        if !optional.is_empty() {
            writeln!(out, "    optional: {}", optional.join(" "))?;
        }
        Ok(())
    }
}
