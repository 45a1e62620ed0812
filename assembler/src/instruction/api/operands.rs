//! What the operands of a form may be.

use super::Form;
use super::catalogue::operand_name;
use crate::isa::{Class, Member, Mnemonic};
use crate::target::Target;

/// One operand of a form.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OperandSyntax {
    /// As in [`Form::syntax`].
    pub name: &'static str,
    pub is_optional: bool,
    /// The registers, constants and input modifiers that fit, such as `vgpr`, `literal` and `neg`.
    /// An operand with a syntax of its own, such as `clamp`, has none.
    pub takes: Vec<&'static str>,
    /// The sizes in bits that a register may have.
    pub widths: Vec<u32>,
}

const SHOWN: [Member; 9] = [
    Member::Vgpr,
    Member::Agpr,
    Member::Sgpr,
    Member::Inline,
    Member::Literal,
    Member::Off,
    Member::Neg,
    Member::Abs,
    Member::Sext,
];

impl Target {
    /// The forms of one instruction, under any spelling that [`Target::mnemonic`] takes.
    pub fn forms_of(&self, spelling: &str) -> Vec<Form> {
        let index = self.mnemonic(spelling).and_then(|name| Mnemonic::index_of(name.as_bytes()));
        let encodings = index.into_iter().flat_map(|index| self.encoded_forms(Mnemonic::at(index)));
        let mut forms: Vec<_> = encodings.map(Form::of).collect();
        forms.sort();
        forms.dedup();
        forms
    }

    /// A form's operands, in the order in which they are written.
    ///
    /// ```
    /// # use amdlit_assembler::{Error, Target};
    /// let target = Target::named("gfx900", "")?;
    /// let operands = target.operands(&target.forms_of("s_mov_b64")[0]);
    /// assert_eq!((operands[1].name, &operands[1].widths[..]), ("src0", &[64][..]));
    /// assert_eq!(operands[1].takes, ["sgpr", "inline", "literal"]);
    /// # Ok::<(), Error>(())
    /// ```
    pub fn operands(&self, form: &Form) -> Vec<OperandSyntax> {
        let mut operands: Vec<OperandSyntax> = Vec::new();
        for encoding in self.encodings_of(form) {
            let is_stored = |slot: &&crate::isa::Slot| slot.stored != 0 || slot.class().is_some();
            let refused = self.refused_scalars(form, encoding);
            for (slot, refused) in
                encoding.shape().slots().zip(refused).filter(|(slot, _)| is_stored(slot))
            {
                let name = operand_name(encoding, slot);
                let at = operands.iter().position(|it| it.name == name).unwrap_or_else(|| {
                    let (takes, widths) = (Vec::new(), Vec::new());
                    operands.push(OperandSyntax {
                        name,
                        is_optional: slot.optional,
                        takes,
                        widths,
                    });
                    operands.len() - 1
                });
                if let Some(class) = slot.class() {
                    operands[at].widen(class, &refused);
                }
            }
        }
        operands
    }
}

impl OperandSyntax {
    fn widen(&mut self, class: Class, refused: &[Member]) {
        let fits = |member: &Member| {
            class.has(*member) && !refused.contains(member) || self.takes.contains(&member.name())
        };
        self.takes = SHOWN.into_iter().filter(fits).map(Member::name).collect();
        if class.has(Member::Half) {
            self.widths.push(16);
        } else if class.has(Member::LaneMask) || class.has(Member::Vcc) {
            // The wave size decides.
            self.widths.clear();
        } else {
            self.widths
                .extend((1..=32).filter(|&it| class.has_width(it)).map(|it| 32 * u32::from(it)));
        }
        self.widths.sort_unstable();
        self.widths.dedup();
    }
}
