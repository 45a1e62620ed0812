//! Writes files so that a kill or a full disk leaves them whole.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::os::fd::AsFd;
use std::os::unix::fs::{MetadataExt, fchown};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

/// The unfinished files that are to take the place of others.
fn drafts() -> MutexGuard<'static, Vec<PathBuf>> {
    static DRAFTS: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());
    DRAFTS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Removes what is half written and halts every writer, for a caller about to exit.
pub fn discard_drafts() {
    let drafts = drafts();
    drafts.iter().for_each(|draft| _ = fs::remove_file(draft));
    std::mem::forget(drafts);
}

/// Replaces the file at `path` with what `write` writes, or leaves it as it was.
///
/// The file keeps its owner and permissions, and a link keeps pointing at it. A read-only file is
/// refused. A device or pipe, such as `/dev/stdout`, is simply written to.
pub fn write_atomically(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let fill = |file: &File| {
        let mut out = BufWriter::with_capacity(1 << 16, file);
        write(&mut out)?;
        out.flush()
    };
    // Opened anew, a standard stream would lose its place in the file behind it.
    if let Some(stream) = stream_at(path, io::stdout()).or_else(|| stream_at(path, io::stderr())) {
        return fill(&stream);
    } else if is_stream(path) {
        return fill(&File::options().append(true).open(path)?);
    }
    require_writable(path)?;
    let existing = fs::metadata(path).ok();
    let target = path.canonicalize().or_else(|_| std::path::absolute(path))?;
    let folder = target.parent().unwrap_or(&target);
    // Unlike tempfile's own, a file made this way has the permissions of any new file.
    let create = |path: &Path| {
        let mut drafts = drafts();
        File::create_new(path).inspect(|_| drafts.push(path.into()))
    };
    let draft = tempfile::Builder::new().prefix(".amdlit-").make_in(folder, create)?;
    let draft_path = draft.path().to_owned();
    let finish = || {
        if let Some(existing) = existing {
            keep_owner(draft.as_file(), &existing)?;
            draft.as_file().set_permissions(existing.permissions())?;
        }
        fill(draft.as_file())?;
        draft.persist(&target)?;
        Ok(())
    };
    let result = finish();
    drafts().retain(|path| *path != draft_path);
    result
}

fn keep_owner(draft: &File, old: &fs::Metadata) -> io::Result<()> {
    let new = draft.metadata()?;
    if (new.uid(), new.gid()) == (old.uid(), old.gid()) {
        return Ok(());
    }
    fchown(draft, Some(old.uid()), Some(old.gid()))
        .map_err(|error| io::Error::new(error.kind(), format!("cannot keep its owner: {error}")))
}

/// Renaming a draft would replace even a file that its owner has protected.
pub(crate) fn require_writable(path: &Path) -> io::Result<()> {
    if fs::metadata(path).is_ok_and(|file| file.permissions().readonly()) {
        return Err(io::Error::new(io::ErrorKind::PermissionDenied, "it is read-only"));
    }
    Ok(())
}

/// Whether `path` can be neither replaced nor read back.
pub(crate) fn is_stream(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|file| !file.is_file())
        || stream_at(path, io::stdout()).or_else(|| stream_at(path, io::stderr())).is_some()
}

/// A handle on `stream`, if `path` leads to it, as `/dev/stdout` does or the file after a `>`.
pub(crate) fn stream_at(path: &Path, stream: impl AsFd) -> Option<File> {
    let named = fs::metadata(path).ok()?;
    let stream = File::from(stream.as_fd().try_clone_to_owned().ok()?);
    let open = stream.metadata().ok()?;
    ((named.dev(), named.ino()) == (open.dev(), open.ino())).then_some(stream)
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
