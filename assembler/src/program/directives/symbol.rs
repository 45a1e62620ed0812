//! Directives that say what a symbol is, and who may see it.

use object::elf::{self, SymbolType};

use super::{Directive, Mention};
use crate::program::assembler::Assembler;
use crate::program::object::{Attribute, Common};
use crate::program::section::Section;
use crate::syntax::{Definition, Error, Loc, Result, SymbolId, TokenKind, Value};

/// A symbol type's name, its other name, and what it means.
const TYPES: [(&str, &str, Attribute); 7] = [
    ("function", "STT_FUNC", Attribute::Type(elf::STT_FUNC)),
    ("object", "STT_OBJECT", Attribute::Type(elf::STT_OBJECT)),
    ("tls_object", "STT_TLS", Attribute::Type(elf::STT_TLS)),
    ("common", "STT_COMMON", Attribute::Type(elf::STT_OBJECT)),
    ("notype", "STT_NOTYPE", Attribute::Type(SymbolType(0))),
    ("gnu_indirect_function", "STT_GNU_IFUNC", Attribute::Type(elf::STT_GNU_IFUNC)),
    ("gnu_unique_object", "gnu_unique_object", Attribute::Unique),
];

pub(super) fn directive(name: &[u8]) -> Option<Directive> {
    Some(match name {
        b".globl" | b".global" => {
            |it, _| it.mark_symbols(".globl", Attribute::Binding(elf::STB_GLOBAL))
        }
        b".no_dead_strip" => |it, _| it.mark_symbols(".no_dead_strip", Attribute::Mentioned),
        b".extern" => |it, _| it.skip_statement(),
        b".comm" | b".common" | b".lcomm" => |it, at| it.common(at.name == b".lcomm"),
        _ => return None,
    })
}

pub(super) fn elf_directive(name: &[u8]) -> Option<Directive> {
    Some(match name {
        b".weak" => |it, at| it.mark_elf_symbols(at, Attribute::Binding(elf::STB_WEAK)),
        b".local" => |it, at| it.mark_elf_symbols(at, Attribute::Binding(elf::STB_LOCAL)),
        b".hidden" => |it, at| it.mark_elf_symbols(at, Attribute::Visibility(elf::STV_HIDDEN)),
        b".internal" => |it, at| it.mark_elf_symbols(at, Attribute::Visibility(elf::STV_INTERNAL)),
        b".protected" => {
            |it, at| it.mark_elf_symbols(at, Attribute::Visibility(elf::STV_PROTECTED))
        }
        b".type" => |it, _| it.symbol_type(),
        b".size" => |it, _| {
            let id = it.symbol_or("expected identifier")?;
            it.comma()?;
            let size = it.expression()?;
            it.end_statement_or("unexpected token")?;
            it.print(&[&"\t.size\t", &id, &", ", &size]);
            it.describe(id, Attribute::Size(size));
            Ok(())
        },
        b".weakref" => |it, at| it.weak_reference(at),
        b".symver" => |it, _| it.symbol_version(),
        _ => return None,
    })
}

impl Assembler<'_> {
    /// Records an attribute for the object's symbol table.
    pub(in crate::program) fn describe(&mut self, id: SymbolId, attribute: Attribute) {
        if let Some(object) = &mut self.object
            && let Err(change) = object.symbols.describe(id, attribute)
        {
            let name = self.cursor.symbols[id].display_name();
            let (loc, message) =
                (self.cursor.tokens()[0].loc, format!("{name} changed binding to {change}"));
            match attribute {
                Attribute::Binding(elf::STB_WEAK) => self.cursor.warn(loc, message),
                _ => self.complain(Error::new(loc, message)),
            }
        }
    }

    fn mark_symbols(&mut self, directive: &str, attribute: Attribute) -> Result {
        self.each_operand(|it| {
            let loc = it.cursor.loc();
            let id = it.symbol_or("expected identifier")?;
            if it.cursor.symbols[id].is_temporary() {
                return Err(Error::new(loc, "non-local symbol required"));
            }
            it.print(&[&"\t", &directive, &"\t", &id]);
            it.describe(id, attribute);
            Ok(())
        })
    }

    fn mark_elf_symbols(&mut self, at: Mention, attribute: Attribute) -> Result {
        let mut has_more = !self.cursor.at_end();
        while has_more {
            let id = self.symbol_or("expected identifier")?;
            self.print(&[&"\t", &at.name, &"\t", &id]);
            self.describe(id, attribute);
            has_more = self.cursor.eat(TokenKind::Comma);
        }
        self.end_statement_or("expected comma")
    }

    fn symbol_type(&mut self) -> Result {
        let id = self.symbol_or("expected identifier")?;
        self.cursor.eat(TokenKind::Comma);
        match self.cursor.kind() {
            TokenKind::Identifier | TokenKind::String => {}
            TokenKind::Hash | TokenKind::Percent | TokenKind::At => _ = self.cursor.bump(),
            _ => {
                let why = "expected STT_<TYPE_IN_UPPER_CASE>, '#<type>', '@<type>', '%<type>' or \"<type>\"";
                return Err(self.cursor.error(why));
            }
        }
        let loc = self.cursor.loc();
        let written = self.name_or("expected symbol type")?;
        let found = TYPES
            .iter()
            .find(|(name, other, _)| [name.as_bytes(), other.as_bytes()].contains(&written));
        let &(name, _, attribute) =
            found.ok_or_else(|| Error::new(loc, "unsupported attribute"))?;
        self.end_statement_or("expected end of directive")?;
        self.print(&[&"\t.type\t", &id, &",@", &name]);
        self.describe(id, attribute);
        Ok(())
    }

    /// `.comm name, size, exponent of the alignment` and `.lcomm name, size`
    fn common(&mut self, is_local: bool) -> Result {
        let loc = self.cursor.loc();
        let id = self.symbol_or("expected identifier in directive")?;
        self.comma()?;
        let (size_loc, size) = (self.cursor.loc(), self.absolute_expression()?);
        let log2 = match self.further_operand()? {
            Some((loc, _)) if is_local => {
                return Err(Error::new(loc, "alignment not supported on this target"));
            }
            Some((_, log2 @ 0..32)) => log2,
            Some((loc, _)) => return Err(Error::new(loc, "invalid alignment value")),
            None => 0,
        };
        self.end_statement()?;
        let size =
            u64::try_from(size).map_err(|_| Error::new(size_loc, "size must be non-negative"))?;
        self.undefine_or(id, Error::new(loc, "invalid symbol redefinition"))?;
        let alignment = 1 << log2;
        if is_local {
            self.print(&[&"\t.lcomm\t", &id, &",", &size]);
            self.describe(id, Attribute::Binding(elf::STB_LOCAL));
        } else {
            self.print(&[&"\t.comm\t", &id, &",", &size, &",", &log2]);
        }
        self.allocate_common(id, Common { size, alignment, section: elf::SHN_COMMON }, loc)
    }

    /// Makes sure that a symbol is free to be defined. A variable that may change is dropped.
    pub(in crate::program) fn undefine_or(&mut self, id: SymbolId, error: Error) -> Result {
        let definition = &mut self.cursor.symbols[id].definition;
        match definition {
            Definition::Undefined | Definition::Variable { redefinable: true, .. } => {
                *definition = Definition::Undefined
            }
            _ => return Err(error),
        }
        Ok(())
    }

    /// Leaves a symbol's storage to the linker, or takes it from `.bss` if the symbol is local.
    pub(in crate::program) fn allocate_common(
        &mut self,
        id: SymbolId,
        common: Common,
        loc: Loc,
    ) -> Result {
        let Some(object) = &mut self.object else {
            return Ok(());
        };
        let Some(is_local) = object.symbols.declare_common(id, common) else {
            let name = self.cursor.symbols[id].display_name();
            return Err(Error::new(loc, format!("symbol: {name} redeclared as different type")));
        };
        if is_local {
            self.in_section(Section::named(b".bss"), |it| {
                it.align(common.alignment.ilog2(), None, None, loc);
                it.place(id);
                it.skip(Value::Constant(common.size as i64), 0, loc);
            });
        }
        Ok(())
    }

    /// `.weakref alias, target`
    fn weak_reference(&mut self, at: Mention) -> Result {
        let alias = self.symbol_or("expected identifier")?;
        self.cursor.expect(TokenKind::Comma, "expected a comma")?;
        let target = self.symbol_or("expected identifier")?;
        self.print(&[&".weakref ", &alias, &", ", &target]);
        let Some(object) = &mut self.object else {
            return Ok(());
        };
        let symbols = &mut self.cursor.symbols;
        if symbols[alias].is_defined() {
            return Err(
                at.error(format!("symbol '{}' is already defined", symbols[alias].display_name()))
            );
        }
        let (value, redefinable) = (symbols.reference(target), false);
        symbols[alias].definition = Definition::Variable { value, redefinable };
        object.symbols.weak_references.push((alias, target));
        Ok(())
    }

    /// `.symver symbol, name@version, remove`
    fn symbol_version(&mut self) -> Result {
        let id = self.symbol_or("expected identifier")?;
        self.cursor.expect(TokenKind::Comma, "expected a comma")?;
        let name = String::from_utf8_lossy(self.name_or("expected identifier")?).into_owned();
        if !name.contains('@') {
            return Err(self.cursor.error("expected a '@' in the name"));
        }
        let removes = self.cursor.eat(TokenKind::Comma);
        if removes && !self.cursor.eat_identifier("remove") {
            return Err(self.cursor.error("expected 'remove'"));
        }
        self.end_statement()?;
        let renames = name.contains("@@@");
        self.print(&[
            &".symver ",
            &id,
            &", ",
            &name,
            &(", ", (removes && !renames).then_some("remove")),
        ]);
        if let Some(object) = &mut self.object {
            object.symbols.versions.push((id, name, removes || renames));
        }
        Ok(())
    }
}
