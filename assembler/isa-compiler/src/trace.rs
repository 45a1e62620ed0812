//! A record of the steps that expand a row, for a person to read.

use std::fmt::Display;

use crate::source::Place;

/// The column at which a step's place is shown.
const PLACE_COLUMN: usize = 72;

/// Records nothing unless it was made by [`Trace::recording`].
#[derive(Default)]
pub struct Trace {
    text: Option<String>,
    depth: usize,
}

impl Trace {
    pub fn recording() -> Self {
        Self { text: Some(String::new()), depth: 0 }
    }

    pub fn step(&mut self, step: impl Display) {
        if let Some(text) = &mut self.text {
            *text += &format!("{}{step}\n", "  ".repeat(self.depth));
        }
    }

    /// Starts a step that is written at `place`. Later steps are part of it, until [`Self::leave`].
    pub fn enter(&mut self, step: impl Display, place: Place) {
        if self.text.is_some() {
            let width = PLACE_COLUMN.saturating_sub(2 * self.depth);
            self.step(format_args!("{:width$} {}", step.to_string(), place.without_folder()));
        }
        self.depth += 1;
    }

    pub fn leave(&mut self) {
        self.depth -= 1;
    }

    pub fn into_text(self) -> String {
        self.text.unwrap_or_default()
    }
}
