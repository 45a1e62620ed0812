//! What an encoding or a mnemonic means, apart from how it is spelled.

use super::{EncodedInstruction, Field};
use crate::instruction::decode;
use crate::instruction::spelling::Spelling;
use crate::isa::{Bits, Family, Mnemonic};
use crate::target::Target;

impl Target {
    /// The mnemonic that a spelling stands for on this target: in lower case, without a suffix,
    /// and under its current name. `None` if the target has no such instruction.
    ///
    /// ```
    /// # use amdlit_assembler::{Error, Target};
    /// let target = Target::named("gfx1100", "")?;
    /// assert_eq!(target.mnemonic("V_ADD_F32_E32"), Some("v_add_f32"));
    /// assert_eq!(target.mnemonic("s_andn2_b32"), Some("s_and_not1_b32"));
    /// # Ok::<(), Error>(())
    /// ```
    pub fn mnemonic(&self, spelling: &str) -> Option<&'static str> {
        let spelling = spelling.to_ascii_lowercase();
        let stem = Spelling::read(spelling.as_bytes()).stem;
        let mnemonic = Mnemonic::at(Mnemonic::index_of(stem)?).resolve(self);
        Some(mnemonic.forms_on(self).next()?.mnemonic().name())
    }

    /// Whether this release's llvm-mc lists something for `bytes`. Older ones do so even for an
    /// operand that the GPU or the instruction lacks, which [`Target::decode`] refuses.
    pub fn llvm_lists(&self, bytes: &[u8]) -> bool {
        decode(self, bytes).is_some()
    }
}

impl EncodedInstruction<'_> {
    /// Whether two decoded instructions differ only in bits that nothing reads, such as those of
    /// a source that the instruction does not have.
    pub fn is_same_instruction(&self, other: &Self) -> bool {
        // An export keeps the registers of the channels that it does not enable.
        let is_export = self.instruction.family() == Family::Exp;
        self.bytes.len() == other.bytes.len()
            && self.to_string() == other.to_string()
            && (is_export
                || self.instruction.encode().bytes() == other.instruction.encode().bytes())
    }

    /// Whether the bytes have the opcode of this mnemonic, which may be the more general name of
    /// the instruction: `v_dot4_i32_i8` is also a `v_dot4_i32_iu8`.
    pub fn has_opcode_of(&self, spelling: &str) -> bool {
        let (target, head) = (self.instruction.target, Bits::from_bytes(&self.bytes).head());
        let index = target.mnemonic(spelling).and_then(|name| Mnemonic::index_of(name.as_bytes()));
        let mut forms = index.into_iter().flat_map(|index| Mnemonic::at(index).forms_on(target));
        forms.any(|form| {
            form.shape().size == self.instruction.shape.size
                && (head ^ form.bits) & form.shape().mask == 0
        })
    }

    /// The value of a field of the instruction's layout, even of one that [`fields`](Self::fields)
    /// leaves out because another has its bits.
    pub fn field_value(&self, name: &str) -> Option<u64> {
        let listed = self.field_values().find(|(other, _)| *other == name);
        listed.map(|(_, value)| value).or_else(|| {
            let mut all = self.instruction.shape.layout().fields();
            let (_, pieces) = all.find(|(other, _)| *other == name)?;
            Some(Bits::from_bytes(&self.bytes).read(pieces).into())
        })
    }
}

impl Field {
    /// The encoding `onto`, with this field's bits taken from the encoding `from`.
    pub fn copied(&self, from: &[u8], onto: &[u8]) -> Vec<u8> {
        let mut bytes = onto.to_vec();
        for bit in self.bits.iter().cloned().flatten() {
            let (at, mask) = (bit as usize / 8, 1 << (bit % 8));
            if let (Some(byte), Some(source)) = (bytes.get_mut(at), from.get(at)) {
                *byte = *byte & !mask | source & mask;
            }
        }
        bytes
    }
}
