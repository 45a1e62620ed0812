//! Groups findings by their cause, and finds the smallest case of each.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::ptr;

use amdlit_reports::conform::{Defect, Trigger};
use anyhow::Result;
use rayon::prelude::*;

use super::outcome::Finding;
use super::session::Session;
use super::shrink::{Plain, shrink};
use crate::analysis::cases::Kind;

/// How many findings of one fault and family are shrunk. The last takes all that are left.
const MAX_SHRUNK: usize = 12;

pub struct Cause<'a> {
    pub defect: Defect,
    pub smallest: Finding<'a>,
    pub findings: Vec<Finding<'a>>,
}

/// The gravest fault comes first, and of one fault the cause that most forms suffer from.
pub fn causes<'a>(session: &Session, findings: Vec<Finding<'a>>) -> Result<Vec<Cause<'a>>> {
    let mut groups: BTreeMap<Defect, Vec<Finding>> = BTreeMap::new();
    for finding in findings {
        let defect = Defect {
            fault: finding.wrong.fault.clone(),
            family: finding.case.form.family.name().to_uppercase(),
            direction: finding.direction,
            wrong_fields: finding.wrong.fields.clone(),
            triggers: Vec::new(),
        };
        groups.entry(defect).or_default().push(finding);
    }
    join_combinations(&mut groups);
    let groups = Vec::from_iter(groups).into_par_iter().with_max_len(1);
    let causes: Result<Vec<_>> = groups.map(|(defect, all)| split(session, defect, all)).collect();
    let mut causes: Vec<_> = causes?.into_iter().flatten().collect();
    causes.sort_by_cached_key(|cause| {
        let forms: HashSet<_> = cause.findings.iter().map(|it| &it.case.form).collect();
        (cause.defect.fault.rank(), usize::MAX - forms.len())
    });
    Ok(causes)
}

/// Two fields that are each wrong alone are no third cause when they are wrong together.
fn join_combinations(groups: &mut BTreeMap<Defect, Vec<Finding>>) {
    let combined: Vec<_> = groups.keys().filter(|it| it.wrong_fields.len() > 1).cloned().collect();
    for defect in combined {
        let alone = |name: &String| Defect { wrong_fields: vec![name.clone()], ..defect.clone() };
        let parts: Vec<_> = defect.wrong_fields.iter().map(alone).collect();
        if parts.iter().all(|part| groups.contains_key(part)) {
            let findings = groups.remove(&defect).unwrap_or_default();
            groups.entry(parts[0].clone()).or_default().extend(findings);
        }
    }
}

/// Tells apart the causes of one fault in one family. A wrong field names its cause. Otherwise
/// shrinking shows what sets the fault off, and all findings that have the same go with it.
fn split<'a>(
    session: &Session,
    defect: Defect,
    mut rest: Vec<Finding<'a>>,
) -> Result<Vec<Cause<'a>>> {
    rest.sort_by_key(|it| (it.wrong.fields.len(), it.case.kind, it.case.text.len()));
    if !defect.wrong_fields.is_empty() || !rest[0].case.is_legal() {
        let smallest = shrink(session, &rest[0])?;
        return Ok(vec![Cause { defect, smallest, findings: rest }]);
    }
    let mut causes: Vec<Cause> = Vec::new();
    let mut plains = HashMap::new();
    let mut triggers_of = |finding: &Finding<'a>| -> Vec<Trigger> {
        let key =
            (ptr::from_ref(finding.mode), finding.case.form.clone(), finding.case.bytes.len());
        let plain =
            plains.entry(key).or_insert_with(|| Plain::of(&finding.mode.target, &finding.case));
        plain.as_ref().map(|plain| plain.triggers(&finding.case)).unwrap_or_default()
    };
    for round in 1..=MAX_SHRUNK {
        let Some(first) = rest.first() else { break };
        let smallest = shrink(session, first)?;
        let triggers = triggers_of(&smallest);
        let is_plain = |it: &&Finding| it.case.kind == Kind::Plain;
        let wholly_wrong = rest.iter().filter(is_plain).chain([first]);
        let forms: HashSet<_> = wholly_wrong.map(|it| it.case.form.clone()).collect();
        let mut is_first = true;
        let findings: Vec<_>;
        (findings, rest) = rest.into_iter().partition(|finding| {
            std::mem::take(&mut is_first)
                || round == MAX_SHRUNK
                || if triggers.is_empty() {
                    forms.contains(&finding.case.form)
                } else {
                    let own = triggers_of(finding);
                    triggers.iter().all(|trigger| own.contains(trigger))
                }
        });
        match causes.iter_mut().find(|cause| cause.defect.triggers == triggers) {
            Some(known) => known.findings.extend(findings),
            None => causes.push(Cause {
                defect: Defect { triggers, ..defect.clone() },
                smallest,
                findings,
            }),
        }
    }
    Ok(causes)
}
