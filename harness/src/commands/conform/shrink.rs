//! Makes a wrong case as plain as it can be while the tool still gets it wrong.

use amdlit_assembler::{Example, Field, Target};
use amdlit_reports::conform::Trigger;
use anyhow::Result;

use super::outcome::Finding;
use super::session::Session;
use super::tool::Answer;
use crate::analysis::cases::{Case, Direction, Kind, Statement};

/// Each round asks the tool once. Most cases are at their smallest after two.
const MAX_ROUNDS: usize = 12;

/// The plainest instruction of a case's form, which shrinking moves towards.
pub struct Plain<'a> {
    target: &'a Target,
    example: Example,
}

impl<'a> Plain<'a> {
    /// `None` if the case was made from a form that the target lacks.
    pub fn of(target: &'a Target, case: &Case) -> Option<Self> {
        let all = target.plain_examples(&case.form).into_iter();
        let mut fitting =
            all.enumerate().filter(|(at, it)| *at == 0 || it.bytes.len() <= case.bytes.len());
        Some(Self { target, example: fitting.next_back()?.1 })
    }

    /// The fields in which a case is not plain. Its literal counts as part of the source.
    fn differences(&self, case: &Case) -> Vec<Field> {
        let fields =
            self.target.decode(&case.bytes).map(|found| found.fields()).unwrap_or_default();
        let differs = |field: &Field| field.copied(&self.example.bytes, &case.bytes) != case.bytes;
        fields.into_iter().filter(differs).collect()
    }

    pub fn triggers(&self, case: &Case) -> Vec<Trigger> {
        let trigger = |it: Field| Trigger { field: it.name.into(), value: kind_of_value(&it.text) };
        self.differences(case).into_iter().map(trigger).collect()
    }

    /// A smaller case has fewer fields that are not plain, then fewer such bits, then less text.
    fn size(&self, case: &Case) -> (usize, u32, usize) {
        let plain = self.example.bytes.iter().chain(std::iter::repeat(&0));
        let bits = case.bytes.iter().zip(plain).map(|(a, b)| (a ^ b).count_ones()).sum();
        (self.differences(case).len(), bits, case.text.len())
    }

    fn plainer_encodings(&self, case: &Case) -> Vec<Case> {
        // The plain encoding may lack the case's literal.
        let mut plain = self.example.bytes.clone();
        plain.extend(case.bytes.iter().skip(plain.len()));
        let mut all = vec![plain.clone()];
        let differences = self.differences(case);
        for field in &differences {
            all.extend([field.copied(&case.bytes, &plain), field.copied(&plain, &case.bytes)]);
        }
        if let [field] = &differences[..] {
            for bit in field.bits.iter().cloned().flatten() {
                let bit = Field { bits: vec![bit..=bit], ..field.clone() };
                all.extend([bit.copied(&case.bytes, &plain), bit.copied(&plain, &case.bytes)]);
            }
        }
        all.sort();
        all.dedup();
        all.iter().map(|bytes| Case::of_bytes(self.target, &case.form, bytes)).collect()
    }

    fn plainer_statements(&self, case: &Case) -> Vec<Case> {
        let (own, plain) = (Statement::parse(&case.text), Statement::parse(&self.example.text));
        let mut all = Vec::new();
        for (index, operand) in own.operands.iter().enumerate() {
            let mut changed = own.clone();
            match plain.operands.get(index).filter(|it| it.is_listed && operand.is_listed) {
                Some(plain) => changed.operands[index].text = plain.text.clone(),
                None => changed.remove(index),
            }
            all.extend(Case::of_text(self.target, &case.form, changed.to_string()));
        }
        all
    }
}

/// `sN` for `s[4:5]`, `row_shl` for `row_shl:3`, and nothing for a number.
fn kind_of_value(text: &str) -> String {
    let stem =
        text.split(|c: char| !c.is_ascii_alphabetic() && c != '_').next().unwrap_or_default();
    match stem {
        "v" | "s" | "a" | "ttmp" => format!("{stem}N"),
        _ => text.split([':', '(']).next().filter(|_| !stem.is_empty()).unwrap_or_default().into(),
    }
}

pub fn shrink<'a>(session: &Session, finding: &Finding<'a>) -> Result<Finding<'a>> {
    let mut best = finding.clone();
    // Each smaller case that hangs would cost another timeout.
    let hangs = matches!(&finding.answer, Answer::Failure(failure) if failure.is_hang);
    let plain = Plain::of(&finding.mode.target, &finding.case);
    let Some(plain) = plain.filter(|_| finding.case.kind != Kind::Plain) else {
        return Ok(best);
    };
    for _ in 0..if hangs { 1 } else { MAX_ROUNDS } {
        let mut candidates = Vec::new();
        if !best.case.bytes.is_empty() && best.case.kind != Kind::InvalidBytes {
            candidates.extend(plain.plainer_encodings(&best.case));
        }
        if finding.direction == Direction::Assemble && best.case.kind != Kind::Example {
            candidates.extend(plain.plainer_statements(&best.case));
        }
        let size = plain.size(&best.case);
        candidates.retain(|case| {
            let is_alike = case.form == best.case.form && case.is_legal() >= best.case.is_legal();
            is_alike && case.runs_in(finding.direction) && plain.size(case) < size
        });
        candidates.sort_by_cached_key(|case| plain.size(case));
        let candidates: Vec<_> = candidates.iter().collect();
        let found = session.run_batch(finding.mode, finding.direction, &candidates)?.findings;
        let is_same_fault = |other: &Finding| {
            other.wrong.fault == finding.wrong.fault && other.wrong.fields == finding.wrong.fields
        };
        match found.into_iter().find(is_same_fault) {
            Some(smaller) => best = smaller,
            None => break,
        }
    }
    Ok(best)
}

#[cfg(test)]
mod tests {
    use super::kind_of_value;

    #[test]
    fn values_of_one_kind_are_named_alike() {
        let values = ["s[4:5]", "v7.h", "row_shl:3", "hwreg(HW_REG_MODE)", "m0", "0x12", "-1.0"];
        assert_eq!(values.map(kind_of_value), ["sN", "vN", "row_shl", "hwreg", "m0", "", ""]);
    }
}
