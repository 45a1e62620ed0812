//! Decides the marks that the dump draws under the input.

use std::ops::Range;

use foldhash::HashMap;

use super::notes;
use crate::checks::Checks;
use crate::cursor::offset_in;
use crate::directive::Kind;
use crate::event::{Event, FailureKind, Outcome};
use crate::message::{Color, Source};
use crate::release::Change;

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
    const NOT_FOUND: Self = Self::error(b'X', "error: no match found");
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
            (Some(FailureKind::NotFound), _) => Self::NOT_FOUND,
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
    /// Where the check's pattern is. Annotations that share a place are numbered.
    place: *const u8,
    pub marker: Marker,
    pub shape: Shape,
    pub range: Range<usize>,
    /// Replaces the marker's caption.
    pub note: Option<String>,
}

/// How an annotation shows its range.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Shape {
    /// The marker's lead and then tildes, on every line of the range.
    Underline,
    /// No mark, for a note on the line where the range starts.
    CaptionOnly,
    /// A `{` before the range and a `}` after it, on one line.
    Braces,
    OpeningBrace,
    ClosingBrace,
}

pub(super) fn annotate(
    checks: &Checks<'_>,
    file: &Source<'_>,
    input: &Source<'_>,
    events: &[Event<'_>],
    fuzzy_matches: &[Option<usize>],
) -> Vec<Annotation> {
    let has_braces = checks.options.llvm.has(Change::BracedSearchRanges);
    let marks_empty_captures = checks.options.llvm.has(Change::MarkedEmptyCaptures);
    let mut annotations: Vec<Annotation> = Vec::new();
    // The index of the first annotation of the latest search.
    let mut first = 0;
    for (event, fuzzy_match) in events.iter().zip(fuzzy_matches) {
        let (label, marker) = (label(checks, file, event), Marker::of(event));
        let place = event.check.map_or_else(|| checks.end(), |check| check.pattern).as_ptr();
        let annotation = |marker, shape, range, note| Annotation {
            label: label.clone(),
            place,
            marker,
            shape,
            range,
            note,
        };
        let underline = |marker, range| annotation(marker, Shape::Underline, range, None);
        let start = event.range.start;
        let caption = |note| annotation(marker, Shape::CaptionOnly, start..start, Some(note));

        // A verbose run has already shown the match that this event rejects as a good one.
        let revises_match = matches!(event.outcome, Outcome::WrongLine { .. } | Outcome::Discarded);
        if revises_match && checks.options.verbosity > 0 {
            annotations[first..].iter_mut().for_each(|earlier| earlier.marker = marker);
        } else {
            first = annotations.len();
            if event.has_match() || !has_braces {
                annotations.push(underline(marker, event.range.clone()));
            } else if marker.is_error {
                let place = if marker == Marker::NOT_FOUND { " in search range" } else { "" };
                let note = format!("{}{place}", marker.caption);
                annotations.push(caption(note));
            }
            if let Outcome::Invalid(errors) = &event.outcome {
                annotations.extend(errors.iter().map(|error| caption(error.message.clone())));
            }
            for (capture, note) in notes(checks, event) {
                annotations.push(match capture {
                    Some(range) if marks_empty_captures || !range.is_empty() => {
                        annotation(marker, Shape::Underline, range, Some(note))
                    }
                    Some(range) => annotation(marker, Shape::CaptionOnly, range, Some(note)),
                    None => caption(note),
                });
            }
            annotations.extend(fuzzy_match.map(|at| underline(Marker::FUZZY_MATCH, at..at)));
        }

        if has_braces && (marker.is_error || !event.has_match()) {
            let brace = |shape, note: &str| {
                annotation(
                    marker,
                    shape,
                    event.searched.clone(),
                    Some(format!("search range {note}")),
                )
            };
            let lines = input.lines_of(&event.searched);
            if lines.start() == lines.end() {
                annotations.insert(first, brace(Shape::Braces, "(exclusive bounds)"));
            } else {
                annotations.insert(first, brace(Shape::OpeningBrace, "start (exclusive)"));
                annotations.push(brace(Shape::ClosingBrace, "end (exclusive)"));
            }
        }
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
