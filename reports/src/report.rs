//! A finished run, with the conclusions that all its renderings share.

use crate::Results;
use crate::cause::Cause;
use crate::gate::Gate;

pub struct Report<'a> {
    pub results: &'a Results,
    pub causes: Vec<Cause<'a>>,
    pub gate: Gate<'a>,
}
