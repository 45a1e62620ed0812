//! Decides the marks that the dump draws under the input.

use std::ops::Range;

use foldhash::HashMap;

use super::notes;
use crate::checks::Checks;
use crate::cursor::offset_in;
use crate::directive::Kind;
use crate::event::{Event, FailureKind, Outcome};
use crate::message::{Color, Source};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Marker {
    pub lead: u8,
    pub color: Color,
    pub caption: &'static str,
    /// Whether `--dump-input-filter=error` shows the marker.
    pub is_error: bool,
}

impl Marker {
    pub const MATCH: Self = Self::success(b'^', Color::Green, "");
    const ABSENT: Self = Self::success(b'X', Color::Green, "");
    const DISCARDED: Self = Self::success(b'!', Color::Cyan, "discard: overlaps earlier match");
    const FUZZY_MATCH: Self =
        Self { color: Color::Magenta, ..Self::error(b'?', "possible intended match") };

    const fn success(lead: u8, color: Color, caption: &'static str) -> Self {
        Self { lead, color, caption, is_error: false }
    }

    const fn error(lead: u8, caption: &'static str) -> Self {
        Self { lead, color: Color::Red, caption, is_error: true }
    }

    fn of(event: &Event<'_>) -> Self {
        match (event.failure(), &event.outcome) {
            (Some(FailureKind::NotFound), _) => Self::error(b'X', "error: no match found"),
            (Some(FailureKind::Invalid), _) => {
                Self::error(b'X', "error: match failed for invalid pattern")
            }
            (Some(FailureKind::Excluded), _) => Self::error(b'!', "error: no match expected"),
            (Some(FailureKind::WrongLine), _) => Self::error(b'!', "error: match on wrong line"),
            (None, Outcome::Discarded) => Self::DISCARDED,
            (None, Outcome::NotFound) => Self::ABSENT,
            (None, _) => Self::MATCH,
        }
    }
}

pub(super) struct Annotation {
    /// Names the check, as in `next:12'1`.
    pub label: String,
    /// Where the check's pattern is. The annotations of one place are numbered.
    place: *const u8,
    pub marker: Marker,
    pub range: Range<usize>,
    /// Replaces the marker's caption.
    pub note: Option<String>,
}

pub(super) fn annotate(
    checks: &Checks<'_>,
    file: &Source<'_>,
    events: &[Event<'_>],
    fuzzy_matches: &[Option<usize>],
) -> Vec<Annotation> {
    let mut annotations: Vec<Annotation> = Vec::new();
    for (event, fuzzy_match) in events.iter().zip(fuzzy_matches) {
        let (label, marker) = (label(checks, file, event), Marker::of(event));
        let place = event.check.map_or_else(|| checks.end(), |check| check.pattern).as_ptr();
        let revises_match = matches!(event.outcome, Outcome::WrongLine { .. } | Outcome::Discarded);
        if revises_match && checks.options.verbosity > 0 {
            let earlier = annotations.iter_mut().rev();
            earlier
                .take_while(|earlier| earlier.place == place && earlier.marker != marker)
                .for_each(|earlier| earlier.marker = marker);
            continue;
        }
        let mut add = |marker, range, note| {
            annotations.push(Annotation { label: label.clone(), place, marker, range, note })
        };
        let start = event.range.start;
        add(marker, event.range.clone(), None);
        if let Outcome::Invalid(errors) = &event.outcome {
            errors.iter().for_each(|error| add(marker, start..start, Some(error.message.clone())));
        }
        notes(event).for_each(|(range, note)| add(marker, range, Some(note)));
        fuzzy_match.iter().for_each(|&at| add(Marker::FUZZY_MATCH, at..at, None));
    }
    number_repeated_labels(&mut annotations);
    annotations
}

fn label(checks: &Checks<'_>, file: &Source<'_>, event: &Event<'_>) -> String {
    let Some(check) = event.check else {
        return format!("eof:{}", file.line_index(offset_in(checks.text, checks.end())) + 1);
    };
    match (checks.implicit_nots.element_offset(check), check.kind) {
        (Some(index), _) => format!("not:imp{}", index + 1),
        (None, Kind::Plain) => format!("check:{}", check.line),
        (None, kind) => format!("{}:{}", kind.suffix()[1..].to_ascii_lowercase(), check.line),
    }
}

fn number_repeated_labels(annotations: &mut [Annotation]) {
    let mut by_place: HashMap<_, Vec<&mut String>> = HashMap::default();
    for Annotation { label, place, .. } in annotations {
        by_place.entry(*place).or_default().push(label);
    }
    for labels in by_place.into_values().filter(|labels| labels.len() > 1) {
        for (number, label) in labels.into_iter().enumerate() {
            *label += &format!("'{number}");
        }
    }
}
