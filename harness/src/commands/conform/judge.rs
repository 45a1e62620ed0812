//! Decides whether an answer means what the built-in assembler says.

use amdlit_assembler::{Departure, EncodedInstruction, Target};
use amdlit_reports::conform::Fault;
use serde_json::Value;

use super::exact::misspelling;
use super::tool::{Answer, Output};
use crate::analysis::cases::{Case, Direction, Kind, rule};

#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    Right,
    Wrong(Box<Wrong>),
    Unsupported,
    Departure(Departure),
    Skipped,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Wrong {
    pub fault: Fault,
    /// The fields that come out wrong, if they can be told.
    pub fields: Vec<String>,
    /// The encoding that the answer stands for, if it is another instruction's.
    pub meant: Option<Vec<u8>>,
    /// Why the answer cannot be read, or what it says in a wrong field.
    pub remark: String,
    /// What LLVM says, if the answer differs from that only in its spelling.
    pub exact: Option<Answer>,
}

type Judgement = Result<(), Box<Wrong>>;

fn wrong(fault: Fault) -> Box<Wrong> {
    Box::new(Wrong { fault, fields: Vec::new(), meant: None, remark: String::new(), exact: None })
}

fn unreadable(why: String) -> Box<Wrong> {
    Box::new(Wrong { remark: why, ..*wrong(Fault::Unreadable) })
}

/// `exact` is LLVM's own answer, if the tool must spell its answers as LLVM does.
pub fn judge(
    target: &Target,
    direction: Direction,
    case: &Case,
    answer: &Answer,
    exact: Option<&Answer>,
) -> Verdict {
    let judgement = match (answer, direction) {
        (Answer::Unsupported, _) => return Verdict::Unsupported,
        (Answer::Skipped, _) => return Verdict::Skipped,
        (Answer::Failure(failure), _) => Err(wrong(Fault::Crash { how: failure.how.clone() })),
        (Answer::Refusal(_), _) if case.is_legal() => Err(wrong(Fault::RefusesLegal)),
        (Answer::Refusal(_), _) => Ok(()),
        (Answer::Instruction(output), Direction::Assemble) => assembled(target, case, output),
        (Answer::Instruction(output), Direction::Disassemble) => decoded(target, case, output),
    };
    let is_spelled_alike = |()| match exact.and_then(|exact| misspelling(answer, exact)) {
        Some(fault) => Err(Box::new(Wrong { exact: exact.cloned(), ..*wrong(fault) })),
        None => Ok(()),
    };
    match judgement.and_then(is_spelled_alike) {
        Ok(()) => Verdict::Right,
        Err(wrong) => {
            case.departure(target, direction).map_or(Verdict::Wrong(wrong), Verdict::Departure)
        }
    }
}

fn assembled(target: &Target, case: &Case, output: &Output) -> Judgement {
    if !case.is_legal() {
        let error = target.assemble(&case.text).err();
        let rule = error.as_ref().and_then(rule).unwrap_or_default().into();
        return Err(wrong(Fault::AcceptsIllegal { rule }));
    }
    let bytes = output.bytes.as_ref();
    let bytes = bytes.ok_or_else(|| unreadable("its encoding is no list of bytes".into()))?;
    if *bytes == case.bytes {
        return Ok(());
    }
    if bytes.len() == case.bytes.len() {
        return same_instruction(target, &case.bytes, bytes);
    }
    // A statement without a suffix leaves the choice of an encoding to the assembler.
    let found = target.decode(bytes).filter(|found| found.bytes().len() == bytes.len());
    let is_written = |found: &EncodedInstruction| {
        let suffixed = with_suffix(&case.text, &found.to_string());
        let assembled = suffixed.and_then(|text| target.assemble(&text).ok());
        assembled.is_some_and(|it| same_instruction(target, it.bytes(), bytes).is_ok())
    };
    match found {
        Some(found) if is_written(&found) => Ok(()),
        Some(found) if found.form().mnemonic != case.form.mnemonic => {
            same_instruction(target, &case.bytes, bytes)
        }
        _ => Err(wrong(Fault::WrongLength { expected: case.bytes.len(), actual: bytes.len() })),
    }
}

fn decoded(target: &Target, case: &Case, output: &Output) -> Judgement {
    if case.kind == Kind::InvalidBytes {
        let fault = Fault::AcceptsIllegal { rule: String::new() };
        return if target.llvm_lists(&case.bytes) { Ok(()) } else { Err(wrong(fault)) };
    }
    if let Some(actual) = output.size.filter(|&size| size != case.bytes.len()) {
        return Err(wrong(Fault::WrongLength { expected: case.bytes.len(), actual }));
    }
    let findings = [
        output.text.as_ref().map_or(Ok(()), |text| same_text(target, case, text)),
        output.mnemonic.as_ref().map_or(Ok(()), |name| same_mnemonic(target, case, name)),
        same_fields(target, case, output),
    ];
    let gravest = findings.into_iter().filter_map(Result::err).min_by_key(|it| it.fault.rank());
    gravest.map_or(Ok(()), Err)
}

fn same_text(target: &Target, case: &Case, text: &str) -> Judgement {
    if text == case.text || target.decode(&case.bytes).is_some_and(|own| own.to_string() == text) {
        return Ok(());
    }
    // The text of irregular bytes assembles to other bytes, or to none.
    let regular = match case.kind {
        Kind::IrregularBytes => target.assemble(&case.text).ok().map(|it| it.bytes().to_vec()),
        _ => Some(case.bytes.clone()),
    };
    let Some(expected) = regular else {
        return same_mnemonic(target, case, text.split_whitespace().next().unwrap_or_default());
    };
    let means_it = |text: &str| {
        let assembled = target.assemble(text).map_err(|error| unreadable(error.to_string()))?;
        same_instruction(target, &expected, assembled.bytes())
    };
    let text = text.trim();
    // A decoder need not say which encoding it read.
    let suffixed = with_suffix(text, &case.text).map(|text| means_it(&text));
    match (means_it(text), suffixed) {
        (Ok(()), _) => Ok(()),
        (Err(bare), Some(Err(suffixed))) if suffixed.fault == Fault::Unreadable => Err(bare),
        (bare, suffixed) => suffixed.unwrap_or(bare),
    }
}

/// `text` with the suffix that `model` has, such as `_e64`, if it has none of its own.
fn with_suffix(text: &str, model: &str) -> Option<String> {
    let suffix_of = |text: &str| {
        let mnemonic = text.split_whitespace().next()?.to_ascii_lowercase();
        ["_e64_dpp", "_e32", "_e64", "_dpp", "_sdwa"].into_iter().find(|it| mnemonic.ends_with(it))
    };
    let suffix = suffix_of(model).filter(|_| suffix_of(text).is_none())?;
    let (mnemonic, operands) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    Some(format!("{mnemonic}{suffix} {operands}"))
}

/// Of a dual-issue pair, the tool may name the first half, or both with `::` between them.
fn same_mnemonic(target: &Target, case: &Case, given: &str) -> Judgement {
    let second = case.form.syntax.split_once(":: ").and_then(|(_, rest)| rest.split(' ').next());
    let expected = [Some(case.form.mnemonic), second];
    for (index, name) in given.split("::").map(str::trim).enumerate() {
        let own = expected.get(index).copied().flatten();
        let known = target.mnemonic(name);
        let is_general_name =
            || index == 0 && target.decode(&case.bytes).is_some_and(|it| it.has_opcode_of(name));
        if own.is_some_and(|own| name.eq_ignore_ascii_case(own) || known == Some(own))
            || is_general_name()
        {
            continue;
        }
        return Err(match known {
            Some(_) => Box::new(Wrong { fields: vec!["op".into()], ..*wrong(Fault::WrongMeaning) }),
            None => unreadable(format!("{} has no instruction `{name}`", target.gpu().name)),
        });
    }
    Ok(())
}

fn same_fields(target: &Target, case: &Case, output: &Output) -> Judgement {
    let Some(own) = (!output.fields.is_empty()).then(|| target.decode(&case.bytes)).flatten()
    else {
        return Ok(());
    };
    let (fields, mut names, mut remarks, mut unknown) =
        (own.fields(), Vec::new(), Vec::new(), None);
    for (name, given) in &output.fields {
        let field = fields.iter().find(|field| field.name == name);
        let Some(value) = field.map(|field| field.value).or_else(|| own.field_value(name)) else {
            unknown.get_or_insert(name);
            continue;
        };
        let is_right = match given {
            Value::String(text) => field.is_some_and(|field| field.text.eq_ignore_ascii_case(text)),
            Value::Bool(is_set) => value == u64::from(*is_set),
            _ => given.as_u64() == Some(value),
        };
        if !is_right {
            names.push(name.clone());
            remarks.push(format!("{name}: expected {value}, got {given}"));
        }
    }
    if !names.is_empty() {
        let remark = remarks.join("\n");
        return Err(Box::new(Wrong { fields: names, remark, ..*wrong(Fault::WrongMeaning) }));
    }
    unknown.map_or(Ok(()), |name| {
        let known: Vec<_> = fields.iter().map(|field| field.name).collect();
        Err(unreadable(format!("there is no field `{name}` among {}", known.join(", "))))
    })
}

fn same_instruction(target: &Target, expected: &[u8], actual: &[u8]) -> Judgement {
    let own = target.decode(expected);
    let other = target.decode(actual).filter(|other| other.bytes().len() == actual.len());
    let is_same = own.as_ref().zip(other.as_ref()).is_some_and(|(a, b)| a.is_same_instruction(b));
    if expected == actual || is_same {
        return Ok(());
    }
    let fields = own.map(|own| wrong_fields(target, &own, actual)).unwrap_or_default();
    Err(Box::new(Wrong { fields, meant: Some(actual.to_vec()), ..*wrong(Fault::WrongMeaning) }))
}

/// The fields in which `actual` says something else. A wrong opcode hides all others.
fn wrong_fields(target: &Target, expected: &EncodedInstruction, actual: &[u8]) -> Vec<String> {
    let matters = |field: &amdlit_assembler::Field| {
        let changed = field.copied(actual, expected.bytes());
        changed != expected.bytes()
            && target.decode(&changed).is_none_or(|other| !other.is_same_instruction(expected))
    };
    let mut names: Vec<_> =
        expected.fields().into_iter().filter(matters).map(|it| it.name).collect();
    if let Some(opcode) = ["encoding", "op"].into_iter().find(|it| names.contains(it)) {
        names = vec![opcode];
    }
    names.into_iter().map(String::from).collect()
}
