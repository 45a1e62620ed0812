//! Turns the events of a run into FileCheck's messages and its annotated dump of the input.

mod annotate;
mod dump;
mod fuzzy_match;

use std::ops::Range;

pub(crate) use dump::write_help as write_dump_help;

use crate::checks::Checks;
use crate::cursor::offset_in;
use crate::directive::{Check, Kind};
use crate::event::{Event, Outcome};
use crate::message::{Painter, Severity, Source};
use crate::options::DumpInput;
use crate::release::Change;
use crate::simd::find;
use crate::whitespace::line_ends;

/// Writes what FileCheck writes to its standard error.
pub(crate) fn write(checks: &Checks<'_>, input: &[u8], events: &[Event<'_>], output: &mut Vec<u8>) {
    let options = checks.options;
    let mut report = Report {
        checks,
        file: checks.source(),
        input: Source::file(options.input_file.as_deref(), input),
        painter: Painter::new(output, options.has_color()),
    };
    let fuzzy_matches: Vec<_> = events.iter().map(|event| report.fuzzy_match(event)).collect();
    for (event, fuzzy_match) in events.iter().zip(&fuzzy_matches) {
        // Where there may be a dump, successes show only in it.
        if event.failure().is_some() || options.dump_input == DumpInput::Never {
            report.event(event, *fuzzy_match);
        }
    }
    let has_failed = events.iter().any(|event| event.failure().is_some());
    if options.dump_input == DumpInput::Always
        || options.dump_input == DumpInput::Fail && has_failed
    {
        let annotations =
            annotate::annotate(checks, &report.file, &report.input, events, &fuzzy_matches);
        dump::write(&mut report.painter, options, &report.input, &annotations);
    }
}

struct Report<'a> {
    checks: &'a Checks<'a>,
    file: Source<'a>,
    input: Source<'a>,
    painter: Painter<'a>,
}

impl Report<'_> {
    fn fuzzy_match(&self, event: &Event<'_>) -> Option<usize> {
        if event.is_negative() || event.has_match() {
            return None;
        }
        let example = self.checks.patterns.example(event.check?);
        fuzzy_match::find(&example, &self.input.text[event.range.clone()])
            .map(|at| event.range.start + at)
    }

    fn event(&mut self, event: &Event<'_>, fuzzy_match: Option<usize>) {
        let start = event.range.start;
        match &event.outcome {
            Outcome::Found => {
                self.headline(event, "found");
                self.note(event.range.clone(), "found here");
            }
            Outcome::NotFound => {
                self.headline(event, "not found");
                self.note_at(start, "scanning from here");
            }
            Outcome::Invalid(errors) => {
                for error in errors {
                    self.point_at(event.check, error.at, Severity::Error, &error.message);
                }
            }
            Outcome::WrongLine { previous, distance } => {
                self.wrong_line(event, *previous, *distance)
            }
            Outcome::Discarded => {
                self.note(event.range.clone(), "match discarded, overlaps earlier DAG match here");
            }
        }
        for (range, note) in notes(self.checks, event) {
            self.note(range.unwrap_or(start..start), note);
        }
        if let Some(at) = fuzzy_match {
            self.note_at(at, "possible intended match here");
        }
        if let (Outcome::NotFound, Some(check)) = (&event.outcome, event.check)
            && let Some(at) = find(check.pattern, "\u{a0}".as_bytes())
        {
            let note = "the pattern has a no-break space (U+00A0), which does not match a space";
            self.point_at(event.check, &check.pattern[at..], Severity::Note, note);
        }
    }

    fn headline(&mut self, event: &Event<'_>, result: &str) {
        let severity = if event.failure().is_some() { Severity::Error } else { Severity::Remark };
        let wanted = if event.is_negative() { "excluded" } else { "expected" };
        let Some(check @ &Check { prefix, kind, .. }) = event.check else {
            let end = self.checks.end();
            return self.point_at(
                None,
                end,
                severity,
                "implicit EOF: expected string found in input",
            );
        };
        let modifier = if check.is_literal { "{LITERAL}" } else { "" };
        let mut message =
            format!("{prefix}{}{modifier}: {wanted} string {result} in input", kind.suffix());
        if let Kind::Count(count) = kind {
            message += &format!(" ({} out of {count})", event.repetition);
        }
        self.point_at(event.check, check.pattern, severity, &message);
    }

    fn wrong_line(&mut self, event: &Event<'_>, previous: usize, distance: usize) {
        let Some(check) = event.check else { return };
        let complaint = match (check.kind, distance) {
            (Kind::Same, _) => "is not on the same line as the previous match",
            (_, 0) => "is on the same line as previous match",
            _ => "is not on the line after the previous match",
        };
        let message = format!("{}{}: {complaint}", check.prefix, check.kind.suffix());
        self.point_at(event.check, check.pattern, Severity::Error, &message);
        self.note_at(event.range.start, "'next' match was here");
        self.note_at(previous, "previous match ended here");
        let skipped = line_ends(&self.input.text[previous..event.range.start]).next();
        if let Some(at) = skipped.filter(|_| check.kind != Kind::Same) {
            self.note_at(previous + at, "non-matching line after previous match is here");
        }
    }

    /// Writes a message about `at`, a slice of the text that holds `check`.
    fn point_at(
        &mut self,
        check: Option<&Check<'_>>,
        at: &[u8],
        severity: Severity,
        message: &str,
    ) {
        let option;
        let (source, offset) =
            match check.and_then(|check| self.checks.implicit_nots.element_offset(check)) {
                Some(index) => {
                    let pattern = &self.checks.options.implicit_check_not[index];
                    option = Source::implicit_check_not(pattern);
                    (&option.0, option.1 + offset_in(pattern.as_bytes(), at))
                }
                None => (&self.file, offset_in(self.checks.text, at)),
            };
        source.message(&mut self.painter, severity, offset..offset, message.as_bytes());
    }

    fn note(&mut self, range: Range<usize>, message: impl AsRef<[u8]>) {
        self.input.message(&mut self.painter, Severity::Note, range, message.as_ref());
    }

    fn note_at(&mut self, offset: usize, message: &str) {
        self.note(offset..offset, message);
    }
}

/// The notes on the values that the event's pattern substituted and captured. A note on a
/// capture comes with its range.
fn notes(
    checks: &Checks<'_>,
    event: &Event<'_>,
) -> impl Iterator<Item = (Option<Range<usize>>, String)> {
    let substitutions = event.substitutions.iter().map(|(block, value)| {
        // A backslash alone is left as it is, for the sake of Windows paths.
        let is_plain = value.iter().all(|&byte| matches!(byte, b' '..=b'~') && byte != b'"');
        let value = if is_plain {
            format!("\"{}\"", String::from_utf8_lossy(value))
        } else {
            format!("\"{}\" (escaped value)", escape(value))
        };
        (None, format!("with \"{}\" equal to {value}", escape(block)))
    });
    let captures = (event.captures.iter())
        .map(|(name, range)| (Some(range.clone()), format!("captured var \"{}\"", escape(name))));
    substitutions.chain(captures).chain(attempted_captures(checks, event).map(|note| (None, note)))
}

/// The note on the variables that a pattern would have defined, had it been found.
fn attempted_captures(checks: &Checks<'_>, event: &Event<'_>) -> Option<String> {
    if event.has_match() || !checks.options.llvm.has(Change::AttemptedCapturesNote) {
        return None;
    }
    let names = checks.patterns.defined_names(event.check?);
    let names: Vec<_> = names.map(|name| format!("\"{}\"", escape(name))).collect();
    (!names.is_empty())
        .then(|| format!("pattern attempts to capture variables: {}", names.join(", ")))
}

fn escape(text: &[u8]) -> String {
    let escaped = text.iter().map(|&byte| match byte {
        b'\\' | b'"' | b'\t' | b'\n' => byte.escape_ascii().to_string(),
        b' '..=b'~' => char::from(byte).to_string(),
        _ => format!("\\{byte:03o}"),
    });
    escaped.collect()
}
