//! Giving a new file the access that the one it replaces had, and no more.

use std::fs::File;
use std::io;

#[cfg(not(unix))]
pub(crate) fn copy(old: &File, new: &File) -> io::Result<()> {
    new.set_permissions(old.metadata()?.permissions())
}

#[cfg(unix)]
pub(crate) fn copy(old: &File, new: &File) -> io::Result<()> {
    use std::os::unix::fs::{MetadataExt, PermissionsExt, fchown};
    let about = old.metadata()?;
    // Only root may give a file away, and others only to a group of their own, so each may fail.
    let _ =
        fchown(new, Some(about.uid()), Some(about.gid())).or_else(|_| fchown(new, None, Some(about.gid())));
    copy_attributes(old, new)?;
    let (now, mut mode) = (new.metadata()?, about.mode());
    if now.gid() != about.gid() {
        // The members of the new group could do only what everybody can.
        mode &= !0o070 | (mode & 0o007) << 3;
    }
    // Some file systems refuse every change, even to what already holds.
    if now.mode() != mode {
        new.set_permissions(PermissionsExt::from_mode(mode))?;
    }
    Ok(())
}

/// With an access control list, a mode's bits for the group are the most that anyone listed may
/// do. Without the list they would be the whole group's.
#[cfg(unix)]
fn copy_attributes(old: &File, new: &File) -> io::Result<()> {
    use xattr::FileExt;
    const LIST: &str = "system.posix_acl_access";
    // The folder may have handed one down.
    if new.get_xattr(LIST).is_ok_and(|list| list.is_some()) {
        new.remove_xattr(LIST)?;
    }
    for name in old.list_xattr().into_iter().flatten() {
        let copy = || old.get_xattr(&name)?.map_or(Ok(()), |value| new.set_xattr(&name, &value));
        match name.to_str() {
            Some(LIST) => copy()?,
            // These vouch for the old contents.
            Some("security.capability" | "security.ima" | "security.evm") => {}
            _ => _ = copy(),
        }
    }
    Ok(())
}
