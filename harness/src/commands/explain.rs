//! `amdlit explain`: takes an instruction's encoding apart.

use amdlit_assembler::Target;
use anyhow::{Context, Result, ensure};

use crate::analysis::anatomy::anatomy;
use crate::analysis::listing;

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    /// The GPU, as -mcpu names it
    #[arg(long)]
    gpu: String,
    /// Features to switch, as in +wavefrontsize64,-real-true16
    #[arg(
        long,
        value_name = "FEATURES",
        default_value = "",
        hide_default_value = true,
        allow_hyphen_values = true
    )]
    mattr: String,
    /// An instruction, its bytes (0x02,0x00,0x81,0xbe) or its 32-bit words (BE810002)
    #[arg(required = true, value_name = "TEXT or BYTES")]
    instruction: Vec<String>,
}

pub fn command(args: &Args) -> Result<bool> {
    let target = Target::named(&args.gpu, &args.mattr)?;
    let input = args.instruction.join(" ");
    let listing = listing::parse(&input);
    let bytes = parse_bytes(&input).or_else(|| listing.bytes().filter(|_| listing.text.is_empty()));
    let instructions = match &bytes {
        Some(bytes) => target.disassemble(bytes).collect(),
        None => target.assemble(listing.text).map(|instruction| vec![instruction]),
    };
    let instructions: Vec<_> = instructions
        .with_context(|| format!("`{}` is no instruction of {}", input.trim(), args.gpu))?;
    ensure!(!instructions.is_empty(), "there is no instruction to explain");
    let tables: Vec<_> = instructions.iter().map(|found| anatomy(found).to_string()).collect();
    crate::print(tables.join("\n").as_bytes())
}

/// Bytes as llvm-mc lists them, or 32-bit words as llvm-objdump does.
fn parse_bytes(input: &str) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    for token in input.split([' ', '\t', '\n', ',', '[', ']']).filter(|token| !token.is_empty()) {
        let digits = token.strip_prefix("0x").unwrap_or(token);
        let value = u32::from_str_radix(digits, 16).ok()?;
        match digits.len() {
            8 => bytes.extend(value.to_le_bytes()),
            _ => bytes.push(value.try_into().ok()?),
        }
    }
    Some(bytes)
}
