//! `mkdir` and `rm`.

use std::path::{Path, PathBuf};
use std::{fs, io};

use anyhow::{Result, ensure};
use getopts::Options;

use super::{Call, Output};
use crate::input::reason;

pub fn mkdir(call: &Call<'_>, output: &mut Output) -> Result<u8> {
    let args = Options::new().optflagmulti("p", "", "").parse(call.args)?;
    for_each("mkdir", &args.free, call, output, |path| {
        // lit's mkdir does not mind a folder that exists.
        if args.opt_present("p") || path.is_dir() {
            fs::create_dir_all(path)
        } else {
            fs::create_dir(path)
        }
    })
}

pub fn rm(call: &Call<'_>, output: &mut Output) -> Result<u8> {
    let mut options = Options::new();
    options.optflagmulti("f", "", "").optflagmulti("r", "recursive", "").optflagmulti("R", "", "");
    let args = options.parse(call.args)?;
    let is_recursive = args.opt_present("r") || args.opt_present("R");
    for_each("rm", &args.free, call, output, |path| match path.symlink_metadata() {
        Err(error) if args.opt_present("f") && error.kind() == io::ErrorKind::NotFound => Ok(()),
        Ok(metadata) if metadata.is_dir() && is_recursive => fs::remove_dir_all(path),
        _ => fs::remove_file(path),
    })
}

fn for_each(
    tool: &str,
    paths: &[String],
    call: &Call<'_>,
    output: &mut Output,
    act: impl Fn(&Path) -> io::Result<()>,
) -> Result<u8> {
    ensure!(!paths.is_empty(), "an operand is missing");
    let mut code = 0;
    for path in paths {
        // An empty path would otherwise name the working directory.
        let target = if path.is_empty() { PathBuf::new() } else { call.path(path) };
        if let Err(error) = call.go_on().and_then(|()| act(&target)) {
            code = output.fail(format!("{tool}: {path}: {}", reason(&error)));
        }
    }
    Ok(code)
}
