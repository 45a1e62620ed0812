//! Prints the directives that AMDGPU adds to the language.

use super::line::Listing;
use crate::descriptor::{self, Field};
use crate::metadata::{PalMetadata, Radix};
use crate::program::amdgpu::{
    InfoEntry, InfoValue, KernelCode, KernelDescriptor, Mode, Setting, TargetId, simplified,
};
use crate::program::streamer::AmdgpuDirective;
use crate::syntax::SymbolId;
use crate::target::Target;

/// `version` is that of the code object.
pub(super) fn print(
    directive: AmdgpuDirective,
    version: u32,
    id: &TargetId,
    target: &Target,
    out: &mut Listing,
) {
    use AmdgpuDirective::*;
    match directive {
        TargetId => out.write(&[&"\t.amdgcn_target \"", &id.to_string(), &"\"\n"]),
        IsaName => out.write(&[&"\t.amd_amdgpu_isa \"", &id.to_string(), &"\"\n"]),
        CodeObjectVersion(_) => out.write(&[&"\t.amdhsa_code_object_version ", &version, &"\n"]),
        KernelSymbol(symbol) => {
            let name = out.symbols[symbol].name.clone();
            out.write(&[&"\t.amdgpu_hsa_kernel ", &&*name, &"\n"]);
        }
        KernelDescriptor { name, descriptor, .. } => {
            out.write(&[&"\t.amdhsa_kernel ", &name, &"\n"]);
            print_descriptor(descriptor, version, id, target, out);
            out.write(&[&"\t.end_amdhsa_kernel\n"]);
        }
        KernelCode(code, _) => print_kernel_code(code, out),
        FunctionInfo(functions) => {
            functions.iter().for_each(|(function, entries)| print_info(*function, entries, out));
        }
        HsaMetadata(document) => {
            let text = document.to_yaml(Radix::Decimal);
            out.write(&[&"\t.amdgpu_metadata\n", &text, &"\n\t.end_amdgpu_metadata\n"]);
        }
        PalMetadata(metadata) => print_pal(metadata, out),
    }
}

fn print_descriptor(
    descriptor: &KernelDescriptor,
    version: u32,
    id: &TargetId,
    target: &Target,
    out: &mut Listing,
) {
    let is_shown = |field| match field {
        Field::UsesDynamicStack => version >= 5,
        Field::ReserveXnackMask => {
            (4..=5).contains(&version) && id.setting(Mode::Xnack) != Setting::Unsupported
        }
        _ => true,
    };
    for row in descriptor::rows(target).filter(|row| is_shown(row.field)) {
        let value = simplified(descriptor.operand(row, target, out.symbols), out.symbols);
        out.write(&[&"\t\t.amdhsa_", &row.field.name(), &" ", &value, &"\n"]);
    }
}

fn print_kernel_code(code: &KernelCode, out: &mut Listing) {
    out.write(&[&"\t.amd_kernel_code_t\n"]);
    for name in KernelCode::names() {
        let value = code.get(name, out.symbols);
        out.write(&[&"\t\t", &name, &" = ", &value, &"\n"]);
    }
    out.write(&[&"\t.end_amd_kernel_code_t\n"]);
}

fn print_info(function: SymbolId, entries: &[InfoEntry], out: &mut Listing) {
    // LLVM neither quotes these names nor escapes the strings.
    let name = out.symbols[function].name.clone();
    out.write(&[&"\t.amdgpu_info ", &&*name, &"\n"]);
    for (kind, value) in entries {
        out.write(&[&"\t\t", &kind.name(), &" "]);
        match value {
            InfoValue::Number(number) => out.write(&[number, &"\n"]),
            InfoValue::Symbol(id) => {
                let name = out.symbols[*id].name.clone();
                out.write(&[&&*name, &"\n"]);
            }
            InfoValue::Text(text) => out.write(&[&"\"", &text.as_slice(), &"\"\n"]),
        }
    }
    out.write(&[&"\t.end_amdgpu_info\n\n"]);
}

fn print_pal(metadata: &PalMetadata, out: &mut Listing) {
    if let Some(list) = metadata.legacy_list() {
        let numbers: Vec<_> = list.iter().map(|number| format!("{number:#x}")).collect();
        out.write(&[&"\t.amd_amdgpu_pal_metadata ", &numbers.join(","), &"\n"]);
    } else if let Some(text) = metadata.to_yaml() {
        out.write(&[&"\t.amdgpu_pal_metadata\n", &text, &"\t.end_amdgpu_pal_metadata\n"]);
    }
}
