//! What an object says of its symbols.

use object::elf::{
    self, SymbolBind, SymbolInfo, SymbolOther, SymbolSection, SymbolType, SymbolVisibility,
};
use object::write::elf::Sym;

use super::Object;
use super::relocation::explain;
use crate::syntax::{Definition, Relocatable, SymbolId, Symbols, Value};

/// Storage that the linker allocates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::program) struct Common {
    pub size: u64,
    pub alignment: u64,
    /// The special section that stands for its address space.
    pub section: SymbolSection,
}

#[derive(Clone, Copy, Debug)]
pub(in crate::program) enum Attribute {
    Binding(SymbolBind),
    Visibility(SymbolVisibility),
    Type(SymbolType),
    Size(Value),
    /// A type that the target adds. It does not bring the symbol into the table.
    TargetType(SymbolType),
    /// An object of which the whole process has one.
    Unique,
    /// Nothing, but that the symbol is in the table.
    Listed,
}

#[derive(Clone, Copy, Debug, Default)]
struct Entry {
    /// Its position in the order of first use, from 1, or 0 if it has none.
    position: u32,
    binding: Option<SymbolBind>,
    visibility: SymbolVisibility,
    kind: SymbolType,
    size: Option<Value>,
    common: Option<Common>,
    /// Whether it is left out unless needed, as when a later assignment has taken its name.
    is_unlisted: bool,
    /// Whether a relocation or a group refers to it.
    is_needed: bool,
    is_signature: bool,
}

#[derive(Debug, Default)]
pub(in crate::program) struct SymbolTable {
    entries: Vec<Entry>,
    registered: u32,
    /// Each alias of `.weakref`, with its target.
    pub weak_references: Vec<(SymbolId, SymbolId)>,
    /// Each symbol of `.symver`, its versioned name, and whether that replaces its own.
    pub versions: Vec<(SymbolId, String, bool)>,
}

impl SymbolTable {
    fn get(&self, id: SymbolId) -> Entry {
        self.entries.get(id.index()).copied().unwrap_or_default()
    }

    fn entry(&mut self, id: SymbolId) -> &mut Entry {
        if self.entries.len() <= id.index() {
            self.entries.resize(id.index() + 1, Entry::default());
        }
        &mut self.entries[id.index()]
    }

    /// Gives a symbol the next position in the table, unless it has one.
    pub fn register(&mut self, id: SymbolId) {
        if self.entry(id).position == 0 {
            self.registered += 1;
            self.entry(id).position = self.registered;
        }
    }

    /// Hands a variable's attributes on to its next value, which may be the same symbol.
    pub fn supersede(&mut self, old: SymbolId, new: SymbolId) {
        let entry = self.get(old);
        self.entry(old).is_unlisted = true;
        *self.entry(new) = Entry { position: 0, ..entry };
    }

    pub(super) fn add_section(&mut self, start: SymbolId, group: Option<SymbolId>) {
        if let Some(group) = group {
            self.register(group);
            self.entry(group).is_signature = true;
        }
        self.register(start);
        self.entry(start).kind = elf::STT_SECTION;
    }

    pub(super) fn need(&mut self, id: SymbolId) {
        self.register(id);
        self.entry(id).is_needed = true;
    }

    /// Whether a defined symbol is local.
    pub(super) fn is_local(&self, id: SymbolId) -> bool {
        let entry = self.get(id);
        entry.binding.is_none_or(|binding| binding == elf::STB_LOCAL)
            && entry.kind != elf::STT_GNU_IFUNC
    }

    /// Records an attribute. An error is the name of a binding that replaces another.
    pub fn describe(&mut self, id: SymbolId, attribute: Attribute) -> Result<(), &'static str> {
        if !matches!(attribute, Attribute::Size(_) | Attribute::TargetType(_)) {
            self.register(id);
        }
        let entry = self.entry(id);
        match attribute {
            Attribute::Binding(binding)
                if entry.binding.replace(binding).is_some_and(|old| old != binding) =>
            {
                return Err(["STB_LOCAL", "STB_GLOBAL", "STB_WEAK"][usize::from(binding.0)]);
            }
            Attribute::Binding(_) | Attribute::Listed => {}
            Attribute::Visibility(visibility) => entry.visibility = visibility,
            Attribute::Type(kind) | Attribute::TargetType(kind) => {
                entry.kind = stronger_type(entry.kind, kind)
            }
            Attribute::Size(size) => entry.size = Some(size),
            Attribute::Unique => {
                (entry.kind, entry.binding) =
                    (stronger_type(entry.kind, elf::STT_OBJECT), Some(elf::STB_GNU_UNIQUE));
            }
        }
        Ok(())
    }

    /// Whether the symbol is local, and so not common after all. `None` if it is another already.
    pub fn declare_common(&mut self, id: SymbolId, common: Common) -> Option<bool> {
        if common.section == elf::SHN_COMMON {
            self.register(id);
        }
        let entry = self.entry(id);
        (entry.kind, entry.size) = (elf::STT_OBJECT, Some(Value::Constant(common.size as i64)));
        if *entry.binding.get_or_insert(elf::STB_GLOBAL) == elf::STB_LOCAL
            && common.section == elf::SHN_COMMON
        {
            return Some(true);
        }
        (*entry.common.get_or_insert(common) == common).then_some(false)
    }

    /// Gives a kernel's descriptor the kernel's linkage, and keeps the kernel from being replaced.
    pub fn link_descriptor(
        &mut self,
        descriptor: SymbolId,
        kernel: SymbolId,
        is_kernel_defined: bool,
    ) {
        let Entry { binding, visibility, .. } = self.get(kernel);
        let unstated = if is_kernel_defined { elf::STB_LOCAL } else { elf::STB_GLOBAL };
        let entry = self.entry(descriptor);
        (entry.binding, entry.visibility, entry.kind) =
            (Some(binding.unwrap_or(unstated)), visibility, elf::STT_OBJECT);
        if visibility == elf::STV_DEFAULT {
            self.entry(kernel).visibility = elf::STV_PROTECTED;
        }
    }

    /// Carries out what had to wait until it was known which symbols are used and defined.
    pub(super) fn settle(&mut self, symbols: &mut Symbols) {
        for (id, name, replaces) in std::mem::take(&mut self.versions) {
            let is_defined = symbols[id].is_defined();
            let name = name.replace("@@@", if is_defined { "@@" } else { "@" });
            let versioned = if replaces || !is_defined {
                symbols[id].name = name.as_bytes().into();
                id
            } else {
                let (alias, value) = (symbols.intern(name.as_bytes()), symbols.reference(id));
                symbols[alias].definition = Definition::Variable { value, redefinable: false };
                alias
            };
            *self.entry(versioned) =
                Entry { position: 0, is_unlisted: !is_defined, ..self.get(id) };
            self.register(versioned);
        }
        for (alias, target) in std::mem::take(&mut self.weak_references) {
            self.entry(alias).is_unlisted = true;
            if self.get(alias).position > 0 && self.get(target).position == 0 {
                self.register(target);
                self.entry(target).binding = Some(elf::STB_WEAK);
            }
        }
    }

    pub(super) fn uses_gnu_extensions(&self) -> bool {
        let mut entries = self.entries.iter();
        entries.any(|it| it.kind == elf::STT_GNU_IFUNC || it.binding == Some(elf::STB_GNU_UNIQUE))
    }
}

/// Of two types given to one symbol, the one that says more.
fn stronger_type(old: SymbolType, new: SymbolType) -> SymbolType {
    let order = [elf::STT_NOTYPE, elf::STT_OBJECT, elf::STT_FUNC, elf::STT_GNU_IFUNC, elf::STT_TLS];
    let rank = |kind| order.iter().position(|&known| known == kind).unwrap_or(order.len());
    if rank(old) > rank(new) { old } else { new }
}

/// A symbol as the file has it, but that `section` counts the program's sections.
pub(super) struct TableSymbol {
    pub id: SymbolId,
    pub symbol: Sym,
    /// Whether it only names a group, and lies in that group's section.
    pub is_bare_signature: bool,
}

impl Object {
    /// The symbols of the file's table, local ones first.
    pub(super) fn list_symbols(
        &self,
        symbols: &Symbols,
        errors: &mut Vec<String>,
    ) -> Vec<TableSymbol> {
        let mut ids: Vec<_> =
            symbols.ids().filter(|&id| self.symbols.get(id).position > 0).collect();
        ids.sort_by_key(|&id| self.symbols.get(id).position);
        let mut list = Vec::new();
        for id in ids {
            match self.listed(id, symbols) {
                Ok(listed) => list.extend(listed),
                Err(why) => errors.push(why),
            }
        }
        list.sort_by_key(|it| it.symbol.st_info.st_bind() != elf::STB_LOCAL);
        list
    }

    fn listed(&self, id: SymbolId, symbols: &Symbols) -> Result<Option<TableSymbol>, String> {
        let (mut entry, symbol) = (self.symbols.get(id), &symbols[id]);
        let is_private =
            symbol.is_temporary() || entry.is_unlisted || entry.kind == elf::STT_SECTION;
        if is_private && !entry.is_needed && !entry.is_signature {
            return Ok(None);
        }
        let value = match symbol.definition {
            Definition::Variable { value, .. } => {
                symbols.evaluate(value, Some(self)).map_err(|why| explain(why, symbols))?
            }
            _ => Relocatable { added: Some(id), ..Relocatable::default() },
        };
        if let Some(subtracted) = value.subtracted {
            let name = symbols[subtracted].display_name();
            return Err(format!(
                "symbol '{name}' could not be evaluated in a subtraction expression"
            ));
        }
        if let Some(base) =
            value.added.filter(|&base| base != id).map(|base| self.symbols.get(base))
        {
            entry.size = entry.size.or(base.size);
            if base.kind != elf::STT_SECTION {
                entry.kind = stronger_type(base.kind, entry.kind);
            }
        }
        let constant = value.constant as u64;
        let (section, special, address) =
            match (value.added.map(|base| symbols[base].definition), entry.common) {
                (None, _) => (None, elf::SHN_ABS, constant),
                (Some(Definition::Label(place)), _) => {
                    (Some(place.section), elf::SHN_UNDEF, self.offset(place).wrapping_add(constant))
                }
                (_, Some(common)) => (None, common.section, common.alignment),
                _ if symbol.is_defined() => return Ok(None),
                _ if symbol.is_temporary() && !entry.is_signature => {
                    return Err(format!("Undefined temporary symbol {}", symbol.display_name()));
                }
                _ => (None, elf::SHN_UNDEF, 0),
            };
        let is_bare_signature = entry.is_signature && !entry.is_needed && !symbol.is_defined();
        let unstated =
            if symbol.is_defined() || is_bare_signature { elf::STB_LOCAL } else { elf::STB_GLOBAL };
        let size =
            entry.size.map_or(Some(0), |size| symbols.evaluate(size, Some(self)).ok()?.absolute());
        let size = size.ok_or_else(|| {
            format!("the size of symbol '{}' is not absolute", symbol.display_name())
        })?;
        let symbol = Sym {
            section,
            st_name: 0,
            st_info: SymbolInfo::new(entry.binding.unwrap_or(unstated), entry.kind),
            st_other: SymbolOther(entry.visibility.0),
            st_shndx: special,
            st_value: address,
            st_size: size as u64,
        };
        Ok(Some(TableSymbol { id, symbol, is_bare_signature }))
    }
}
