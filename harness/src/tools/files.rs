//! `mkdir` and `rm`.

use std::path::{Path, PathBuf};
use std::{fs, io};

use anyhow::Result;
use clap::Parser;

use super::{Call, Output, parse_args};
use crate::input::reason;

#[derive(Parser)]
struct MkdirArgs {
    #[arg(short)]
    parents: bool,
    #[arg(required = true)]
    paths: Vec<String>,
}

pub fn mkdir(call: &Call<'_>, output: &mut Output) -> Result<u8> {
    let args: MkdirArgs = parse_args("mkdir", call.args)?;
    Ok(for_each("mkdir", &args.paths, call, output, |path| match args.parents {
        true => fs::create_dir_all(path),
        // lit's mkdir does not mind a folder that exists.
        false if path.is_dir() => Ok(()),
        false => fs::create_dir(path),
    }))
}

#[derive(Parser)]
#[command(args_override_self = true)]
struct RmArgs {
    #[arg(short)]
    force: bool,
    #[arg(short, short_alias = 'R', long)]
    recursive: bool,
    #[arg(required = true)]
    paths: Vec<String>,
}

pub fn rm(call: &Call<'_>, output: &mut Output) -> Result<u8> {
    let args: RmArgs = parse_args("rm", call.args)?;
    Ok(for_each("rm", &args.paths, call, output, |path| match path.symlink_metadata() {
        Err(error) if args.force && error.kind() == io::ErrorKind::NotFound => Ok(()),
        Ok(metadata) if metadata.is_dir() && args.recursive => fs::remove_dir_all(path),
        _ => fs::remove_file(path),
    }))
}

fn for_each(
    tool: &str,
    paths: &[String],
    call: &Call<'_>,
    output: &mut Output,
    act: impl Fn(&Path) -> io::Result<()>,
) -> u8 {
    let mut code = 0;
    for path in paths {
        // An empty path would otherwise name the working directory.
        let target = if path.is_empty() { PathBuf::new() } else { call.path(path) };
        if let Err(error) = call.go_on().and_then(|()| act(&target)) {
            code = output.fail(format!("{tool}: {path}: {}", reason(&error)));
        }
    }
    code
}
