//! The `.cfi_*` directives, which tell a debugger how to unwind a call.

use gimli::constants::*;

use super::{Directive, Mention};
use crate::program::assembler::Assembler;
use crate::program::listing::Piece;
use crate::syntax::{Error, Place, Result, SymbolId, TokenKind};
use crate::target::Feature;

/// One step of a frame's description.
#[derive(Clone, Debug)]
pub(in crate::program) enum Rule {
    /// An operation whose operands are written as they are.
    Plain(DwCfa, Vec<i64>),
    /// Moves the canonical frame address by a number of bytes.
    Adjust(i64),
    /// Says that a register is saved at an offset from the frame's register.
    Relative(i64, i64),
    Escape(Vec<u8>),
}

/// What lies between `.cfi_startproc` and `.cfi_endproc`.
#[derive(Debug, Default)]
pub(in crate::program) struct Frame {
    pub start: Place,
    pub end: Place,
    pub rules: Vec<(Place, Rule)>,
    pub return_column: Option<i64>,
    /// The routine that handles exceptions, and its data, each with how its address is encoded.
    pub personality: Option<(SymbolId, DwEhPe)>,
    pub language_data: Option<(SymbolId, DwEhPe)>,
    pub is_signal_frame: bool,
    pub is_simple: bool,
}

#[derive(Debug, Default)]
pub(in crate::program) struct Frames {
    pub closed: Vec<Frame>,
    open: Option<Frame>,
    pub wants_debug_frame: bool,
    pub omits_eh_frame: bool,
    records: usize,
}

impl Frames {
    pub fn records(&self) -> usize {
        self.records
    }
}

#[derive(Clone, Copy)]
enum Operand {
    Register,
    Number,
}
use Operand::{Number, Register};

/// The directives that are one DWARF operation each.
#[rustfmt::skip]
const OPERATIONS: [(&str, DwCfa, &[Operand]); 13] = [
    (".cfi_def_cfa", DW_CFA_def_cfa, &[Register, Number]),
    (".cfi_def_cfa_offset", DW_CFA_def_cfa_offset, &[Number]),
    (".cfi_def_cfa_register", DW_CFA_def_cfa_register, &[Register]),
    (".cfi_llvm_def_aspace_cfa", DwCfa(0x30), &[Register, Number, Number]),
    (".cfi_offset", DW_CFA_offset, &[Register, Number]),
    (".cfi_val_offset", DW_CFA_val_offset, &[Register, Number]),
    (".cfi_register", DW_CFA_register, &[Register, Register]),
    (".cfi_restore", DW_CFA_restore, &[Register]),
    (".cfi_same_value", DW_CFA_same_value, &[Register]),
    (".cfi_undefined", DW_CFA_undefined, &[Register]),
    (".cfi_remember_state", DW_CFA_remember_state, &[]),
    (".cfi_restore_state", DW_CFA_restore_state, &[]),
    (".cfi_window_save", DW_CFA_GNU_window_save, &[]),
];

pub(super) fn directive(name: &[u8]) -> Option<Directive> {
    Some(match name.strip_prefix(b".cfi_")? {
        b"sections" => |it, _| it.frame_sections(),
        b"startproc" => |it, _| it.start_frame(),
        b"endproc" => |it, at| {
            it.end_statement()?;
            let end = it.here();
            if it.frame(at).is_some() {
                it.print(&[&"\t.cfi_endproc"]);
                let frame = it.frames.open.take().map(|frame| Frame { end, ..frame });
                it.frames.closed.extend(frame);
            }
            Ok(())
        },
        b"adjust_cfa_offset" => {
            |it, at| it.rule(at, &[Number], |operands| Rule::Adjust(operands[0]))
        }
        b"rel_offset" => {
            |it, at| it.rule(at, &[Register, Number], |it| Rule::Relative(it[0], it[1]))
        }
        b"escape" => |it, at| it.frame_escape(at),
        b"return_column" => |it, at| {
            let operands = it.frame_operands(at, &[Register])?;
            it.frame(at).into_iter().for_each(|frame| frame.return_column = Some(operands[0]));
            Ok(())
        },
        b"signal_frame" => |it, at| {
            it.frame_operands(at, &[])?;
            it.frame(at).into_iter().for_each(|frame| frame.is_signal_frame = true);
            Ok(())
        },
        b"personality" | b"lsda" => |it, at| it.frame_pointer(at),
        _ if operation(name).is_some() => |it, at| {
            let (_, code, operands) = operation(at.name).unwrap_or(&OPERATIONS[0]);
            it.rule(at, operands, |operands| Rule::Plain(*code, operands))
        },
        _ => return None,
    })
}

fn operation(name: &[u8]) -> Option<&'static (&'static str, DwCfa, &'static [Operand])> {
    OPERATIONS.iter().find(|(known, ..)| known.as_bytes() == name)
}

impl Assembler<'_> {
    /// The current position, which matters only to an object.
    pub(in crate::program) fn here(&self) -> Place {
        self.object.as_ref().map(|object| object.here()).unwrap_or_default()
    }

    /// The open frame. It is an error that there is none.
    fn frame(&mut self, at: Mention) -> Option<&mut Frame> {
        if self.frames.open.is_none() {
            self.complain(at.error(
                "this directive must appear between .cfi_startproc and .cfi_endproc directives",
            ));
        }
        self.frames.open.as_mut()
    }

    fn rule(
        &mut self,
        at: Mention,
        operands: &[Operand],
        make: impl Fn(Vec<i64>) -> Rule,
    ) -> Result {
        let rule = make(self.frame_operands(at, operands)?);
        self.add_rule(at, rule);
        Ok(())
    }

    fn add_rule(&mut self, at: Mention, rule: Rule) {
        let here = self.here();
        self.frames.records += 1;
        self.frame(at).into_iter().for_each(|frame| frame.rules.push((here, rule.clone())));
    }

    /// Parses the rest of the statement, and prints the directive.
    fn frame_operands(&mut self, at: Mention, kinds: &[Operand]) -> Result<Vec<i64>> {
        let mut operands = Vec::new();
        for kind in kinds {
            if !operands.is_empty() {
                self.comma()?;
            }
            operands.push(match kind {
                Register if !self.cursor.at(TokenKind::Integer) => self.dwarf_register()?,
                _ => self.absolute_expression()?,
            });
        }
        self.end_statement()?;
        self.print_list(at.name, operands.iter().copied());
        Ok(operands)
    }

    fn print_list(&mut self, directive: &[u8], items: impl IntoIterator<Item: Piece>) {
        self.write(&[&"\t", &directive]);
        for (index, item) in items.into_iter().enumerate() {
            self.write(&[if index == 0 { &" " } else { &", " }, &item]);
        }
        self.print(&[]);
    }

    /// Parses a 32-bit register's name, and gives its number in DWARF.
    fn dwarf_register(&mut self) -> Result<i64> {
        let is_wave64 = !self.settings.target.has(Feature::Wavefrontsize32);
        let token = self.cursor.bump();
        let number =
            token.text.get(1..).and_then(|digits| str::from_utf8(digits).ok()?.parse::<u8>().ok());
        Ok(match (token.text, number.map(i64::from)) {
            ([b's', ..], Some(number @ ..64)) => 32 + number,
            ([b's', ..], Some(number @ ..106)) => 1024 + number,
            ([b'v', ..], Some(number)) => number + if is_wave64 { 2560 } else { 1536 },
            ([b'a', ..], Some(number)) => number + if is_wave64 { 3072 } else { 2048 },
            _ if token.is(TokenKind::Identifier) => {
                return Err(Error::new(token.loc, "invalid register name"));
            }
            _ => {
                return Err(Error::new(token.loc, "expected a register or a list of registers"));
            }
        })
    }

    fn frame_escape(&mut self, at: Mention) -> Result {
        let mut bytes = vec![self.absolute_expression()? as u8];
        while let Some((_, byte)) = self.further_operand()? {
            bytes.push(byte as u8);
        }
        self.print_list(at.name, bytes.iter().map(|byte| format!("{byte:#04x}")));
        self.add_rule(at, Rule::Escape(bytes));
        Ok(())
    }

    /// `.cfi_personality encoding, symbol` and `.cfi_lsda encoding, symbol`
    fn frame_pointer(&mut self, at: Mention) -> Result {
        let encoding = match u8::try_from(self.absolute_expression()?).map(DwEhPe) {
            Ok(encoding) if encoding == DW_EH_PE_omit => return Ok(()),
            Ok(encoding) if matches!(encoding.0 & 7, 0 | 2..=4) && encoding.0 & 0x60 == 0 => {
                encoding
            }
            _ => return Err(self.cursor.error("unsupported encoding.")),
        };
        self.comma()?;
        let id = self.symbol_or("expected identifier in directive")?;
        self.end_statement()?;
        self.print(&[&"\t", &at.name, &" ", &encoding.0, &", ", &id]);
        if let Some(frame) = self.frame(at) {
            let pointer = if at.name == b".cfi_lsda" {
                &mut frame.language_data
            } else {
                &mut frame.personality
            };
            *pointer = Some((id, encoding));
        }
        Ok(())
    }

    fn frame_sections(&mut self) -> Result {
        let mut names = Vec::new();
        while !self.cursor.at_end() {
            if !names.is_empty() {
                self.comma()?;
            }
            names.push(self.name_or("expected .eh_frame, .debug_frame, or .sframe")?);
        }
        self.end_statement()?;
        let chosen = [".eh_frame", ".debug_frame"]
            .map(|name| names.contains(&name.as_bytes()).then_some(name));
        (self.frames.omits_eh_frame, self.frames.wants_debug_frame) =
            (chosen[0].is_none(), chosen[1].is_some());
        let list: Vec<_> = chosen.into_iter().flatten().collect();
        self.print(&[&"\t.cfi_sections ", &list.join(", ")]);
        Ok(())
    }

    fn start_frame(&mut self) -> Result {
        let is_simple = !self.cursor.at_end();
        if is_simple && self.name_or("unexpected token")? != b"simple" {
            return Err(self.cursor.error("unexpected token"));
        }
        self.end_statement()?;
        if self.frames.open.is_some() {
            let loc = self.next_loc();
            self.complain(Error::new(
                loc,
                "starting new .cfi frame before finishing the previous one",
            ));
            return Ok(());
        }
        self.print(&[&"\t.cfi_startproc", &(" ", is_simple.then_some("simple"))]);
        self.frames.records += 1;
        self.frames.open = Some(Frame { start: self.here(), is_simple, ..Frame::default() });
        Ok(())
    }

    pub(in crate::program) fn check_frames_closed(&mut self) {
        if self.frames.open.is_some() {
            self.complain(self.cursor.error("Unfinished frame!"));
        }
    }
}
