//! The directives and symbols that AMDGPU adds to the language.

mod allocation;
mod descriptor;
mod function_info;
mod kernel_code;
mod metadata;
mod target_id;

use super::assignment::assign;
use super::symbol::undefine;
use super::{Directive, Handler};
use crate::descriptor::{BitField, Field};
use crate::operand::named::{MICROCODE_FLAGS, MICROCODE_VERSIONS};
use crate::program::parser::Parser;
use crate::program::streamer::{AmdgpuDirective, SymbolDirective};
use crate::program::{Architecture, Os};
use crate::syntax::{Error, RegisterModel, Result, Severity, Token, TokenKind, Value};
use crate::target::{Feature, Target, Version};

pub(super) fn handler(name: &[u8]) -> Option<Handler> {
    Some(match name {
        b".amdgcn_target" => target_id::target,
        b".amdgpu_info" => function_info::parse,
        b".amdgpu_lds" => |parser, _| local_data(parser),
        b".amdgpu_pal_metadata" => |parser, _| metadata::pal_document(parser),
        b".amd_amdgpu_pal_metadata" => metadata::pal_registers,
        b".amdhsa_kernel" => |parser, it| descriptor::parse(with_hsa(parser, it)?, it),
        b".amdhsa_code_object_version" => |parser, it| code_object_version(with_hsa(parser, it)?),
        b".amdgpu_metadata" => |parser, it| metadata::hsa_document(with_hsa(parser, it)?),
        b".amd_kernel_code_t" => |parser, it| kernel_code::parse(without_hsa(parser, it)?),
        b".amdgpu_hsa_kernel" => |parser, it| kernel_symbol(without_hsa(parser, it)?),
        b".amd_amdgpu_isa" => |parser, it| target_id::isa_name(without_hsa(parser, it)?, it),
        b".amd_amdgpu_hsa_metadata" => |parser, directive| {
            let cursor = &without_hsa(parser, directive)?.cursor;
            Err(cursor.error(format!("{directive} directive is not available on non-amdhsa OSes")))
        },
        _ => return None,
    })
}

/// Defines the symbols that every program starts with.
pub fn start(parser: &mut Parser) {
    let (settings, symbols) = (parser.settings, &mut parser.cursor.symbols);
    symbols.register_model = register_model(&settings.target);
    let names = if settings.has_hsa_symbols() {
        [
            ".amdgcn.gfx_generation_number",
            ".amdgcn.gfx_generation_minor",
            ".amdgcn.gfx_generation_stepping",
        ]
    } else {
        [
            ".option.machine_version_major",
            ".option.machine_version_minor",
            ".option.machine_version_stepping",
        ]
    };
    let Version { major, minor, stepping } = settings.isa_version();
    let version = names.into_iter().zip([major, minor, stepping].map(i64::from));
    for (name, value) in version.chain(MICROCODE_VERSIONS).chain(MICROCODE_FLAGS) {
        symbols.predefine(name, value, false);
    }
    parser.amdgpu.registers.reset(symbols);
    for (name, value) in &settings.definitions {
        let id = parser.cursor.symbols.intern(name.as_bytes());
        _ = assign(parser, id, Value::Constant(*value), false, None);
    }
    parser.amdgpu.owes_target_id =
        settings.triple.os() == Os::Hsa && require_amdgcn(parser).is_ok();
    if !settings.target.has(Feature::TargetIdIsParsed) {
        parser.emit_target_id();
    }
}

/// Emits what is due at the end of the text, even after errors.
pub fn end_of_file(parser: &mut Parser) {
    parser.emit_target_id();
    for warning in parser.amdgpu.prologues.warnings(&parser.cursor.symbols) {
        parser.cursor.diagnostics.push((Severity::Warning, warning));
    }
    parser.flush_diagnostics();
    if let Some(functions) = parser.amdgpu.functions.take() {
        parser.emit_amdgpu(AmdgpuDirective::FunctionInfo(&functions.into_functions()));
    }
}

/// Emits what is due at the end of a program without errors.
pub fn finish(parser: &mut Parser) {
    let metadata = std::mem::take(&mut parser.amdgpu.pal);
    parser.emit_amdgpu(AmdgpuDirective::PalMetadata(&metadata));
}

fn register_model(target: &Target) -> RegisterModel {
    let reserves_sgprs = !target.has(Feature::FixedSgprAllocation);
    RegisterModel {
        reserves_flat_scratch: reserves_sgprs,
        reserves_xnack_mask: reserves_sgprs && target.has(Feature::XnackMaskRegister),
        architected_flat_scratch: target.has(Feature::ArchitectedFlatScratch),
        unified_vector_file: target.has(Feature::Gfx90aInsts),
        checks_arguments: target.has(Feature::FunctionsCheckArguments),
        instruction_cache_line: if target.has(Feature::WideInstructionCacheLines) {
            128
        } else {
            64
        },
        max_prefetched_lines: Field::InstPrefSize.row(target).bits.map_or(0, BitField::largest),
    }
}

/// Refuses a directive that exists only for HSA, on another system.
fn with_hsa<'p, 'a>(parser: &'p mut Parser<'a>, it: Directive) -> Result<&'p mut Parser<'a>> {
    let is_hsa = parser.settings.triple.os() == Os::Hsa;
    if is_hsa { Ok(parser) } else { Err(it.error("unknown directive")) }
}

/// Refuses a directive that exists only for other systems, on HSA.
fn without_hsa<'p, 'a>(parser: &'p mut Parser<'a>, it: Directive) -> Result<&'p mut Parser<'a>> {
    let is_hsa = parser.settings.triple.os() == Os::Hsa;
    if is_hsa { Err(it.error("unknown directive")) } else { Ok(parser) }
}

fn require_amdgcn(parser: &Parser) -> Result {
    match parser.settings.triple.architecture {
        Architecture::Amdgcn => Ok(()),
        Architecture::R600 => {
            Err(parser.cursor.error("directive only supported for amdgcn architecture"))
        }
    }
}

/// Takes the identifier that starts a field of a block, on this line or a later one.
fn field_name<'a>(parser: &mut Parser<'a>, missing: &'static str) -> Result<Token<'a>> {
    while parser.cursor.at_end()
        && parser.end_statement().is_ok()
        && parser.next_statement_of_buffer()
    {}
    parser.cursor.expect(TokenKind::Identifier, missing)
}

fn code_object_version(parser: &mut Parser) -> Result {
    let version = parser.absolute_expression()? as u32;
    parser.emit_amdgpu(AmdgpuDirective::CodeObjectVersion(version));
    parser.emit_target_id();
    Ok(())
}

fn kernel_symbol(parser: &mut Parser) -> Result {
    let name = parser.cursor.expect(TokenKind::Identifier, "expected symbol name")?.text;
    let id = parser.cursor.symbols.intern(name);
    parser.emit_amdgpu(AmdgpuDirective::KernelSymbol(id));
    parser.amdgpu.registers.reset(&mut parser.cursor.symbols);
    Ok(())
}

/// `.amdgpu_lds name, size, alignment`
fn local_data(parser: &mut Parser) -> Result {
    let loc = parser.cursor.loc();
    let id = parser.symbol_or("expected identifier in directive")?;
    parser.comma()?;
    let size = match (parser.cursor.loc(), parser.absolute_expression()?) {
        (loc, ..0) => return Err(Error::new(loc, "size must be non-negative")),
        (loc, size) if size > local_memory_size(&parser.settings.target) => {
            return Err(Error::new(loc, "size is too large"));
        }
        (_, size) => size as u64,
    };
    let alignment = match parser.further_operand()? {
        None => 4,
        Some((loc, bytes)) if bytes < 0 || bytes.count_ones() != 1 => {
            return Err(Error::new(loc, "alignment must be a power of two"));
        }
        Some((loc, 0x8000_0000..)) => return Err(Error::new(loc, "alignment is too large")),
        Some((_, bytes)) => bytes as u64,
    };
    parser.end_statement()?;
    undefine(parser, id, loc)?;
    parser.emit_symbol(id, SymbolDirective::Lds { size, alignment, loc })
}

fn local_memory_size(target: &Target) -> i64 {
    let sizes = [
        (Feature::Addressablelocalmemorysize32768, 32768),
        (Feature::Addressablelocalmemorysize65536, 65536),
        (Feature::Addressablelocalmemorysize163840, 163_840),
        // This name counts the memory of two compute units.
        (Feature::Addressablelocalmemorysize196608, 196_608 / 2),
        (Feature::Addressablelocalmemorysize327680, 327_680),
    ];
    let size = sizes.iter().find(|(feature, _)| target.has(*feature)).map_or(32768, |it| it.1);
    if target.has(Feature::SharedLocalMemory) { 2 * size } else { size }
}
