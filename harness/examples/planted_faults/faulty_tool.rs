//! The built-in assembler and decoder with faults planted in them, behind JSON Lines.

use std::collections::HashMap;
use std::io::{self, BufRead};

use amdlit_assembler::{EncodedInstruction, Target};
use amdlit_reports::conform::Direction;
use anyhow::Result;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::RELEASE;
use crate::fault::{Fault, Flaw};

/// A request of `conform`, or a line of `export`.
#[derive(Deserialize)]
pub struct Request {
    pub direction: Direction,
    pub gpu: String,
    pub features: Vec<String>,
    #[serde(default)]
    text: String,
    #[serde(default)]
    pub bytes: Vec<u8>,
}

pub fn serve(faults: &[Fault]) -> Result<()> {
    let faults: HashMap<_, _> =
        faults.iter().map(|fault| ((fault.form.clone(), fault.direction), fault.flaw)).collect();
    let mut targets = HashMap::new();
    for line in io::stdin().lock().lines() {
        let request: Request = serde_json::from_str(&line?)?;
        let target = targets
            .entry((request.gpu.clone(), request.features.join(",")))
            .or_insert_with_key(|(gpu, features)| Target::for_release(RELEASE, gpu, features));
        let target = target.as_ref().map_err(Clone::clone)?;
        let flaw_of = |found: &EncodedInstruction| {
            faults.get(&(found.form().syntax, request.direction)).copied()
        };
        let answer = match request.direction {
            Direction::Assemble => target.assemble(&request.text).ok().map(|found| {
                let spoilt = flaw_of(&found).map(|flaw| flaw.apply(found.bytes()));
                json!({"bytes": spoilt.as_deref().unwrap_or(found.bytes())})
            }),
            Direction::Disassemble => {
                target.decode(&request.bytes).and_then(|it| decode(target, &it, flaw_of(&it)))
            }
        };
        let line = answer.unwrap_or_else(|| json!({"error": "no instruction"})).to_string();
        println!("{line}");
    }
    Ok(())
}

fn decode(target: &Target, right: &EncodedInstruction, flaw: Option<Flaw>) -> Option<Value> {
    let answer = |size: usize, found: &EncodedInstruction| {
        Some(json!({"size": size, "text": found.to_string()}))
    };
    match flaw {
        None => answer(right.bytes().len(), right),
        Some(flaw @ Flaw::Length { .. }) => answer(flaw.apply(right.bytes()).len(), right),
        Some(flaw) => {
            let misread = target.decode(&[flaw.apply(right.bytes()), vec![0; 8]].concat())?;
            answer(misread.bytes().len(), &misread)
        }
    }
}
