//! `amdlit explain`: takes an instruction's encoding apart, or lists the forms of a mnemonic.

use amdlit_assembler::target::Gpu;
use amdlit_assembler::{Form, Release, Target};
use amdlit_reports::FormatArgs;
use amdlit_reports::explain::{self, Answer, Explanation};
use amdlit_reports::text::some_of;
use anyhow::{Result, bail, ensure};

use crate::analysis::anatomy::anatomy;
use crate::analysis::cases::Mode;
use crate::analysis::listing;
use crate::analysis::message::gist;
use crate::commands::case_args::CURRENT_RELEASE;
use crate::commands::suite::GpuArgs;

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    #[command(flatten)]
    gpus: GpuArgs,
    /// Features to switch, as in +wavefrontsize64,-real-true16
    #[arg(long, value_name = "FEATURES", allow_hyphen_values = true)]
    mattr: Option<String>,
    /// Follow this LLVM release [default: 23 for a mnemonic, else the oldest that knows each GPU]
    #[arg(long, value_name = "RELEASE")]
    llvm: Option<Release>,
    #[command(flatten)]
    format: FormatArgs,
    /// A mnemonic, an instruction, its bytes (0x02,0x00,0x81,0xbe) or its 32-bit words (BE810002)
    #[arg(required = true, value_name = "TEXT or BYTES")]
    instruction: Vec<String>,
}

pub fn command(args: &Args) -> Result<bool> {
    let input = args.instruction.join(" ");
    let input = input.trim();
    let listing = listing::parse(input);
    let bytes = parse_bytes(input).or_else(|| listing.bytes().filter(|_| listing.text.is_empty()));
    ensure!(bytes.as_ref().is_none_or(|it| !it.is_empty()), "there is no instruction to explain");
    let gpus = args.gpus.resolve(args.llvm)?;

    let convert = |&gpu: &&'static Gpu| {
        let release = args.llvm.unwrap_or(gpu.first_release());
        let target = Target::for_release(release, gpu.name, args.mattr.as_deref().unwrap_or(""))?;
        let found: Result<Vec<_>, _> = match &bytes {
            Some(bytes) => target.disassemble(bytes).collect(),
            None => target.assemble(listing.text).map(|instruction| vec![instruction]),
        };
        Ok(match found {
            Ok(found) => Answer::Instructions(found.iter().map(anatomy).collect()),
            Err(error) => Answer::Error(error.to_string()),
        })
    };
    let mut answers = gpus.iter().map(convert).collect::<Result<Vec<_>>>()?;
    let is_error = |answer: &Answer| matches!(answer, Answer::Error(_));
    // A word such as `s_endpgm` is a whole instruction too, and is taken as one on given GPUs.
    let is_word = bytes.is_none() && !input.contains(char::is_whitespace);
    if is_word && (args.gpus.selects_all() || answers.iter().all(is_error)) {
        let forms = gpus.iter().map(|gpu| forms(args, gpu, input)).collect::<Result<Vec<_>>>()?;
        if !forms.iter().all(is_error) {
            answers = forms;
        }
    }
    if let [Answer::Error(first), ..] = &answers[..]
        && answers.iter().all(is_error)
    {
        let names: Vec<_> = gpus.iter().map(|gpu| gpu.name).collect();
        let place = if args.gpus.selects_all() { "any GPU".into() } else { some_of(&names, 3) };
        bail!("`{input}` is no instruction of {place}: {first}{}", elsewhere(args, listing.text));
    }
    for answer in &mut answers {
        if let Answer::Error(message) = answer {
            *message = gist(message).into();
        }
    }
    let names = gpus.iter().map(|gpu| gpu.name);
    args.format.print(&Explanation::new(input.into(), names.zip(answers)))?;
    Ok(true)
}

/// The forms that a GPU has of a mnemonic, in any mode.
fn forms(args: &Args, gpu: &'static Gpu, mnemonic: &str) -> Result<Answer> {
    let release = args.llvm.unwrap_or(gpu.first_release().max(CURRENT_RELEASE));
    let modes = match &args.mattr {
        Some(attributes) => vec![Mode::new(release, gpu.name, attributes)?],
        None => Mode::all(release, gpu),
    };
    let mut forms: Vec<explain::Form> = Vec::new();
    for Mode { target, .. } in &modes {
        for form in target.forms_of(mnemonic) {
            if forms.iter().all(|known| known.syntax != form.syntax) {
                forms.extend(describe(target, form));
            }
        }
    }
    Ok(if forms.is_empty() {
        Answer::Error("no such instruction".into())
    } else {
        Answer::Forms(forms)
    })
}

fn describe(target: &Target, form: Form) -> Option<explain::Form> {
    let example = target.plain_examples(&form).into_iter().next()?;
    let fields = target.decode(&example.bytes)?.fields();
    let value = |name| fields.iter().find(|field| field.name == name);
    let literal_bits = value("literal").map_or(0, |it| it.bits.iter().cloned().flatten().count());
    let operand = |it: amdlit_assembler::OperandSyntax| explain::Operand {
        name: it.name,
        optional: it.is_optional,
        takes: it.takes,
        widths: it.widths,
    };
    Some(explain::Form {
        mnemonic: form.mnemonic,
        family: form.family.name().to_uppercase(),
        opcodes: ["op", "opx", "opy"].into_iter().filter_map(value).map(|it| it.value).collect(),
        size: example.bytes.len() - literal_bits / 8,
        operands: target.operands(&form).into_iter().map(operand).collect(),
        example: example.text,
        syntax: form.syntax,
    })
}

/// Names the GPUs that have a mnemonic which the chosen ones lack.
fn elsewhere(args: &Args, statement: &str) -> String {
    let mnemonic = statement.split_whitespace().next().unwrap_or_default();
    let release = args.llvm.unwrap_or(CURRENT_RELEASE);
    let has_it = |gpu: &&'static Gpu| {
        Target::configure(release, gpu, [], |_| ()).mnemonic(mnemonic).is_some()
    };
    let gpus: Vec<_> = release.gpus().filter(has_it).map(|gpu| gpu.name).collect();
    if gpus.is_empty() || gpus.iter().any(|gpu| args.gpus.selects(gpu)) {
        return String::new();
    }
    format!("\n`{mnemonic}` is on {}", some_of(&gpus, 6))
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
