//! Draws the annotated input of `--dump-input`.

use std::ops::{Range, RangeInclusive};

use super::annotate::{Annotation, Marker, Shape};
use crate::message::{Color, Painter, Source};
use crate::options::{DumpFilter, DumpInput, Options};
use crate::release::Change;

/// The height of an ellipsis. Fewer rows than that are not worth eliding.
const ELLIPSIS_ROWS: usize = 3;

/// An annotation with the lines that it covers, counted from 0.
struct Placed<'a> {
    order: usize,
    annotation: &'a Annotation,
    lines: RangeInclusive<usize>,
}

pub(super) fn write(
    painter: &mut Painter<'_>,
    options: &Options,
    input: &Source<'_>,
    annotations: &[Annotation],
) {
    let check_file = options.check_file.as_deref().unwrap_or_default();
    painter.write(format!("\nInput file: {}\nCheck file: {check_file}\n\n", input.name()));
    painter.write("-dump-input=help explains the following input dump.\n\nInput was:\n<<<<<<\n");

    let mut placed = Vec::new();
    for (order, annotation) in annotations.iter().enumerate() {
        let (first, last) = input.lines_of(&annotation.range).into_inner();
        let lines = match annotation.shape {
            Shape::Underline | Shape::CaptionOnly | Shape::Braces => first..=last,
            Shape::OpeningBrace => first..=first,
            Shape::ClosingBrace => last..=last,
        };
        placed.push(Placed { order, annotation, lines });
    }
    placed.sort_by_key(|placed| *placed.lines.start());

    let text_lines = input.text.len().checked_sub(1).map_or(0, |last| input.line_index(last) + 1);
    let line_count =
        placed.last().map_or(text_lines, |last| text_lines.max(last.lines.start() + 1));
    let widest_label = annotations.iter().map(|annotation| annotation.label.len()).max();
    let label_width = widest_label.unwrap_or(0).max(text_lines.to_string().len()) + 3;
    let has = |change| options.llvm.has(change);
    let (label_color, text_color) = if has(Change::LighterDumpColors) {
        (Color::BrightBlack, Color::Reset)
    } else {
        (Color::Black, Color::Bold)
    };
    let mut dump = Dump {
        painter,
        input,
        label_width: label_width.max(options.dump_label_width),
        label_color,
        text_color,
        // A closing brace may stand just past the end of a line.
        caption_gap: if has(Change::BracedSearchRanges) { 2 } else { 1 },
        is_verbose: options.verbosity > 0,
    };

    let is_shown = shown_lines(options, &placed, line_count);
    let mut waiting = placed.iter().peekable();
    let mut active: Vec<&Placed<'_>> = Vec::new();
    let mut first = 0;
    for stretch in is_shown.chunk_by(|one, other| one == other) {
        let mut rows = 0;
        // Hidden lines are held back until it is known whether they are too many to draw.
        let mut held = Vec::new();
        for (line, &is_shown) in (first..).zip(stretch) {
            if !is_shown && rows > ELLIPSIS_ROWS {
                break;
            }
            active.extend(std::iter::from_fn(|| {
                waiting.next_if(|placed| *placed.lines.start() <= line)
            }));
            active.retain(|placed| placed.lines.contains(&line));
            active.sort_by_key(|placed| placed.order);
            rows += 1 + active.len();
            if is_shown {
                dump.line(line, &active);
            } else if rows <= ELLIPSIS_ROWS {
                held.push((line, active.clone()));
            }
        }
        first += stretch.len();
        if stretch[0] || rows <= ELLIPSIS_ROWS {
            held.iter().for_each(|(line, active)| dump.line(*line, active));
        } else {
            dump.ellipsis();
        }
    }
    painter.write(">>>>>>\n");
}

/// Which lines the filter selects, or are context for those.
fn shown_lines(options: &Options, placed: &[Placed<'_>], line_count: usize) -> Vec<bool> {
    let default =
        if options.dump_input == DumpInput::Always { DumpFilter::All } else { DumpFilter::Error };
    let filter = options.dump_filter.unwrap_or(default);
    let context = options.dump_context.unwrap_or(5);
    let mut is_shown = vec![filter == DumpFilter::All; line_count];
    let mut filled = 0;
    for Placed { annotation, lines, .. } in placed {
        let last = match filter {
            DumpFilter::Error if !annotation.marker.is_error => continue,
            DumpFilter::AnnotationFull => lines.end(),
            _ => lines.start(),
        };
        let start = lines.start().saturating_sub(context).max(filled);
        filled = (last + context + 1).min(line_count).max(start);
        is_shown[start..filled].fill(true);
    }
    is_shown
}

struct Dump<'a, 'p> {
    painter: &'a mut Painter<'p>,
    input: &'a Source<'a>,
    label_width: usize,
    label_color: Color,
    text_color: Color,
    /// How far past the end of an input line a caption starts.
    caption_gap: usize,
    is_verbose: bool,
}

impl Dump<'_, '_> {
    fn ellipsis(&mut self) {
        for _ in 0..ELLIPSIS_ROWS {
            self.painter.paint(self.label_color, format!("{:>1$}", ".", self.label_width));
            self.painter.write("\n");
        }
    }

    fn line(&mut self, index: usize, active: &[&Placed<'_>]) {
        let starts = self.input.line_starts();
        let span = starts[index]..starts.get(index + 1).copied().unwrap_or(self.input.text.len());
        self.painter.paint(self.label_color, format!("{:>1$}: ", index + 1, self.label_width));
        self.text(span.clone(), active);
        for placed in active {
            if self.painter.is_full() {
                break;
            }
            self.marks(span.clone(), placed.annotation);
        }
    }

    /// Writes a line with a space for its line end. When verbose, what nothing matched stands out.
    fn text(&mut self, span: Range<usize>, active: &[&Placed<'_>]) {
        self.painter.switch(self.text_color);
        let highlights = self.is_verbose && self.painter.has_color;
        if highlights {
            self.painter.switch(Color::OnCyan);
        }
        let mut was_matched = false;
        for at in span {
            let covers = |placed: &&Placed<'_>| {
                let Annotation { marker, range, .. } = placed.annotation;
                *marker == Marker::MATCH && (range.contains(&at) || range.start == at)
            };
            let is_matched = highlights && active.iter().any(covers);
            if is_matched != std::mem::replace(&mut was_matched, is_matched) {
                self.painter.switch(if is_matched { Color::Reset } else { Color::OnCyan });
            }
            let byte = self.input.text[at];
            self.painter.write([if byte == b'\n' { b' ' } else { byte }]);
        }
        self.painter.switch(Color::Reset);
        self.painter.write("\n");
    }

    fn marks(&mut self, span: Range<usize>, annotation: &Annotation) {
        let Annotation { label, marker, shape, range, note, .. } = annotation;
        // The row's marks start in a margin of one column, which has room for an opening brace.
        let column = |offset: usize| 1 + offset.clamp(span.start, span.end) - span.start;
        let (start, end) = (column(range.start), column(range.end));
        let mut caption = note.as_deref().unwrap_or(marker.caption);
        let mut marks = Vec::new();
        let mut put = |column: usize, mark: u8| {
            marks.resize(column, b' ');
            marks.push(mark);
        };
        match shape {
            Shape::Underline => {
                if range.start < span.start {
                    caption = "";
                    put(start, b'~');
                } else {
                    put(start, marker.lead);
                }
                marks.resize(marks.len().max(end), b'~');
            }
            Shape::CaptionOnly => put(start, b' '),
            Shape::Braces => {
                put(start - 1, b'{');
                put(end, b'}');
            }
            Shape::OpeningBrace => put(start - 1, b'{'),
            Shape::ClosingBrace => put(end, b'}'),
        }
        if !caption.is_empty() {
            marks.resize((marks.len() + 1).max(column(span.end) + self.caption_gap), b' ');
            marks.extend_from_slice(caption.as_bytes());
        }
        let label = format!("{label:0$} ", self.label_width);
        self.painter.paint(marker.color, [label.as_bytes(), &marks, b"\n"].concat());
    }
}

pub(crate) fn write_help(options: &Options, output: &mut Vec<u8>) {
    let mut painter = Painter::new(output, options.has_color());
    painter.write(include_str!("dump_help.txt"));
    painter.write(if options.llvm.has(Change::BracedSearchRanges) {
        "  - { }    encloses a range that was searched without a match, or with an error\n"
    } else {
        "  - X~~    is a range that was searched without a match\n"
    });
    let key = [
        (Color::Green, "success", ", "),
        (Color::Red, "error", ", "),
        (Color::Magenta, "fuzzy match", ", "),
        (Color::Cyan, "discarded match", ", "),
        (Color::OnCyan, "unmatched input", "\n"),
    ];
    painter.write("  - colors ");
    for (color, meaning, separator) in key {
        painter.paint(color, meaning);
        painter.write(separator);
    }
}
