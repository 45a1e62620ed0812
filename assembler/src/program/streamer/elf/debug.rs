//! Collects call frames and rows of the line table, each with its place in the object.

use crate::program::dwarf::{CfiEffect, FileTable, FrameSections, Row};
use crate::program::object::{Frame, Object, Writer, write_frames, write_lines};
use crate::program::streamer::DebugDirective;
use crate::syntax::Place;
use crate::target::Release;

#[derive(Default)]
pub(super) struct DebugTables {
    frame_sections: FrameSections,
    frames: Vec<Frame>,
    open_frame: Option<Frame>,
    rows: Vec<(Place, Row)>,
    /// The `.loc` that waits for an instruction or for data.
    pending_row: Option<Row>,
    frame_records: usize,
}

impl DebugTables {
    pub fn add(&mut self, directive: DebugDirective, object: &Object) {
        let here = object.here();
        match (directive, &mut self.open_frame) {
            // The parser keeps the table of files.
            (DebugDirective::File(..), _) => {}
            (DebugDirective::Location(row), _) => {
                self.attach_pending_row(object);
                self.pending_row = Some(row);
            }
            (DebugDirective::FrameSections(sections), _) => self.frame_sections = sections,
            (DebugDirective::StartFrame { is_simple }, open) => {
                *open = Some(Frame { start: here, is_simple, ..Frame::default() });
                self.frame_records += 1;
            }
            (DebugDirective::EndFrame, open) => {
                self.frames.extend(open.take().map(|frame| Frame { end: here, ..frame }));
            }
            // The parser reports a directive that stands outside a frame.
            (_, None) => {}
            (DebugDirective::Personality(pointer), Some(frame)) => {
                frame.personality = Some(pointer)
            }
            (DebugDirective::LanguageData(pointer), Some(frame)) => {
                frame.language_data = Some(pointer);
            }
            (DebugDirective::Cfi(instruction), Some(frame)) => match instruction.directive.effect {
                CfiEffect::ReturnColumn => frame.return_column = Some(instruction.operands[0]),
                CfiEffect::SignalFrame => frame.is_signal_frame = true,
                _ => {
                    frame.instructions.push((here, instruction.clone()));
                    self.frame_records += 1;
                }
            },
        }
    }

    /// Ties a waiting `.loc` to what is emitted next.
    #[inline]
    pub fn attach_pending_row(&mut self, object: &Object) {
        if let Some(row) = self.pending_row.take() {
            self.rows.push((object.here(), row));
        }
    }

    /// A `.loc` does not reach into another section.
    pub fn drop_pending_row(&mut self) {
        self.pending_row = None;
    }

    pub fn has_frames(&self) -> bool {
        !self.frames.is_empty()
    }

    pub fn records(&self) -> usize {
        self.frame_records + self.rows.len()
    }

    pub fn write(&mut self, files: &FileTable, release: Release, out: &mut Writer) {
        write_frames(out, &self.frames, self.frame_sections, release);
        write_lines(out, files, &mut self.rows);
    }
}
