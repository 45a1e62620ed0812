#![no_main]

use std::path::Path;
use std::sync::{Arc, LazyLock};

use amdlit::tools;
use amdlit_lit::config::Config;
use amdlit_lit::scratch::Scratch;
use amdlit_lit::script::Script;

static CONFIG: LazyLock<Config> = LazyLock::new(tools::default_config);
static SCRATCH: LazyLock<Arc<Scratch>> = LazyLock::new(|| Scratch::new(false).unwrap());

// Scripts are parsed and never run.
libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let source = tools::source(Path::new("/a folder/test.s"), data.to_vec());
    if let Ok(script) = Script::parse(source, &CONFIG, &SCRATCH) {
        script.obstacle(&CONFIG);
        for line in &script.lines {
            line.commands.to_string();
        }
    }
});
