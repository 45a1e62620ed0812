//! Which faults a suite of lit tests would catch, going by the vectors that it exports.

use std::collections::HashMap;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};

use amdlit_assembler::Target;
use amdlit_reports::conform::Direction;
use anyhow::{Context, Result};

use crate::RELEASE;
use crate::fault::Fault;
use crate::faulty_tool::Request;

/// The encodings that the tests check, by form and direction.
#[derive(Default)]
pub struct Suite(HashMap<(String, Direction), Vec<Vec<u8>>>);

impl Suite {
    /// The suite gets the credit for its tests of every GPU in the target's generation.
    pub fn export(amdlit: &Path, tests: &Path, target: &Target) -> Result<Self> {
        let is_kin = |name: &&str| {
            let other = Target::for_release(RELEASE, name, "");
            other.is_ok_and(|other| other.generation() == target.generation())
        };
        let gpus: Vec<_> = RELEASE.gpus().map(|gpu| gpu.name).filter(is_kin).collect();
        let mut export = Command::new(amdlit);
        export.arg("export").arg(tests).args(["--gpu", &gpus.join(",")]);
        let mut export = export.stdout(Stdio::piped()).spawn()?;
        let mut suite = Self::default();
        for line in BufReader::new(export.stdout.take().context("no pipe")?).lines() {
            let Request { direction, bytes, .. } = serde_json::from_str(&line?)?;
            if let Some(found) = target.decode(&bytes) {
                suite.0.entry((found.form().syntax, direction)).or_default().push(bytes);
            }
        }
        // It fails, and says why, if the suite has no test of the generation.
        export.wait()?;
        Ok(suite)
    }

    /// Any change to the bytes of a checked instruction counts.
    pub fn catches(&self, fault: &Fault) -> bool {
        let checked = self.0.get(&(fault.form.clone(), fault.direction));
        checked.into_iter().flatten().any(|bytes| fault.flaw.apply(bytes) != *bytes)
    }
}
