//! Reads stored files, and writes them so that a kill leaves them whole.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::Path;

use crate::{Damage, Error};

/// Parses the text file at `path`, which may begin with a byte order mark.
pub fn read<T>(path: &Path, parse: impl FnOnce(&str) -> Result<T, Damage>) -> Result<T, Error> {
    let bytes = fs::read(path).map_err(|cause| Error::Read { path: path.into(), cause })?;
    let parsed = if bytes.iter().take(4).any(|&byte| byte == 0) {
        let problem = "the file is UTF-16 or binary; save it as UTF-8".into();
        Err(Damage { line: 1, problem })
    } else {
        parse(String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}'))
    };
    parsed.map_err(|damage| Error::Damaged { path: path.into(), damage })
}

/// Replaces the file at `path` with what `write` writes, or leaves it as it was.
///
/// The file keeps its permissions, and a link keeps pointing at it. A device or pipe, such as
/// `/dev/stdout`, is simply written to.
pub fn write_atomically(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let fill = |file: &File| {
        let mut out = BufWriter::with_capacity(1 << 16, file);
        write(&mut out)?;
        out.flush()
    };
    let existing = fs::metadata(path).ok();
    // /dev/stdout may lead to a regular file, which whoever opened it is still writing.
    if path.starts_with("/dev/stdout") || existing.as_ref().is_some_and(|file| !file.is_file()) {
        return fill(&File::options().append(true).open(path)?);
    }
    let target = path.canonicalize().or_else(|_| std::path::absolute(path))?;
    let folder = target.parent().unwrap_or(&target);
    // Unlike tempfile's own, a file made this way has the permissions of any new file.
    let draft = tempfile::Builder::new()
        .prefix(".amdlit-")
        .make_in(folder, |path| File::create_new(path))?;
    if let Some(existing) = existing {
        draft.as_file().set_permissions(existing.permissions())?;
    }
    fill(draft.as_file())?;
    draft.persist(target)?;
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failed_write_leaves_the_old_file_and_no_draft() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("file");
        fs::write(&path, "old").unwrap();
        let result = write_atomically(&path, |out| {
            out.write_all(&[b'x'; 1 << 20])?;
            Err(io::ErrorKind::StorageFull.into())
        });
        assert!(result.is_err());
        assert_eq!(fs::read_to_string(&path).unwrap(), "old");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }

    #[cfg(unix)]
    #[test]
    fn keeps_links_and_permissions() {
        use std::os::unix::fs::{PermissionsExt, symlink};
        let folder = tempfile::tempdir().unwrap();
        let (path, link) = (folder.path().join("file"), folder.path().join("link"));
        fs::write(&path, "old").unwrap();
        fs::set_permissions(&path, fs::Permissions::from_mode(0o750)).unwrap();
        symlink(&path, &link).unwrap();
        write_atomically(&link, |out| out.write_all(b"new")).unwrap();
        assert!(link.is_symlink());
        assert_eq!(fs::read_to_string(&path).unwrap(), "new");
        assert_eq!(fs::metadata(&path).unwrap().permissions().mode() & 0o777, 0o750);
    }
}
