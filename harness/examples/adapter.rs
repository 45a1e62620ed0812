//! Lets `amdlit conform` test a Rust library. This one wraps amdlit's own assembler: put yours in
//! its place.
//!
//! `amdlit conform --gpu gfx90a -- target/release/examples/adapter`

use std::io::{self, BufRead};

use amdlit_assembler::{Release, Target};
use serde::Deserialize;
use serde_json::{Value, json};

#[derive(Deserialize)]
struct Request {
    gpu: String,
    features: Vec<String>,
    #[serde(flatten)]
    input: Input,
}

#[derive(Deserialize)]
#[serde(tag = "direction", rename_all = "lowercase")]
enum Input {
    Assemble { text: String },
    Disassemble { bytes: Vec<u8> },
}

fn answer(request: &Request) -> Value {
    let features = request.features.join(",");
    let Ok(target) = Target::for_release(Release::Llvm23, &request.gpu, &features) else {
        return json!({"unsupported": true});
    };
    match &request.input {
        Input::Assemble { text } => match target.assemble(text) {
            Ok(instruction) => json!({"bytes": instruction.bytes()}),
            Err(error) => json!({"error": error.to_string()}),
        },
        Input::Disassemble { bytes } => match target.decode(bytes) {
            Some(found) => json!({"size": found.bytes().len(), "text": found.to_string()}),
            None => json!({"error": "no instruction"}),
        },
    }
}

fn main() -> io::Result<()> {
    for line in io::stdin().lock().lines() {
        // Each line is flushed as it ends, so the next request never waits for a full buffer.
        println!("{}", answer(&serde_json::from_str(&line?)?));
    }
    Ok(())
}
