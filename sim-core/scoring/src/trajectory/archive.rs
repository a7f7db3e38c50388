//! Opens `.gz` and `.zip`, known by their content, one member at a time and within the limits.

use std::collections::BTreeMap;
use std::io::{Cursor, ErrorKind, Read};

use flate2::bufread::MultiGzDecoder;
use zip::ZipArchive;

use super::limits::*;
use super::{FileError, passed_over};

/// Where a tar header says what it is.
const TAR_MAGIC: (usize, &[u8]) = (257, b"ustar");

/// One thing that unpacking came upon.
pub(super) enum Member<'a> {
    /// A plain file, by its name and content.
    File(&'a str, &'a [u8]),
    PassedOver(FileError),
    Unreadable(FileError),
}

/// Calls `visit` with each plain file inside `bytes`, which may be just that file.
pub(super) fn unpack(file: &str, bytes: &[u8], visit: &mut dyn FnMut(Member<'_>)) {
    match check_file_size(file, bytes.len() as u64) {
        Ok(()) => Unpacker { visit, bytes_left: MAX_UNPACKED_BYTES, names: BTreeMap::new() }
            .open(file, bytes, 0),
        Err(error) => visit(Member::Unreadable(error)),
    }
}

struct Unpacker<'a> {
    visit: &'a mut dyn FnMut(Member<'_>),
    bytes_left: u64,
    /// How often each member's name has come up.
    names: BTreeMap<String, usize>,
}

impl Unpacker<'_> {
    fn open(&mut self, file: &str, bytes: &[u8], depth: usize) {
        let is_gzip = bytes.starts_with(b"\x1f\x8b");
        let is_zip = bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"PK\x05\x06");
        let opened = if (is_gzip || is_zip) && depth == MAX_ARCHIVE_DEPTH {
            Err(format!("archives are nested deeper than the limit of {MAX_ARCHIVE_DEPTH}"))
        } else if is_gzip {
            self.inflate(MultiGzDecoder::new(bytes)).map(|plain| self.open(file, &plain, depth + 1))
        } else if is_zip {
            self.open_zip(file, bytes, depth)
        } else if is_tar(bytes) {
            Err("this is a tar archive; unpack it first, or use .zip".into())
        } else {
            (self.visit)(Member::File(file, bytes));
            Ok(())
        };
        if let Err(message) = opened {
            (self.visit)(Member::Unreadable(FileError::new(file, None, message)));
        }
    }

    fn open_zip(&mut self, file: &str, bytes: &[u8], depth: usize) -> Result<(), String> {
        let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(cannot_unpack)?;
        if archive.decompressed_size().is_some_and(|size| size > self.bytes_left.into()) {
            return Err(archive_too_large());
        }
        let name_of = |index| {
            let name = archive.name_for_index(index)?.ok()?.replace('\\', "/");
            (!name.ends_with('/')).then(|| (index, format!("{file}/{name}")))
        };
        let mut members: Vec<_> = (0..archive.len()).filter_map(name_of).collect();
        let root_length = root_length(file, &members);
        members.retain(|(_, name)| {
            passed_over(name, root_length)
                .map(|why| (self.visit)(Member::PassedOver(why)))
                .is_none()
        });
        if members.is_empty() {
            return Err("the archive holds no .jsonl or .json file".into());
        }
        for (index, name) in members {
            let name = self.unused_name(name);
            match archive
                .by_index(index)
                .map_err(cannot_unpack)
                .and_then(|packed| self.inflate(packed))
            {
                Ok(plain) => self.open(&name, &plain, depth + 1),
                Err(_) if self.bytes_left == 0 => return Err(archive_too_large()),
                Err(message) => {
                    (self.visit)(Member::Unreadable(FileError::new(&name, None, message)))
                }
            }
        }
        Ok(())
    }

    /// Makes a member's name unique. A file and line identify a run, and an archive can hold one name twice.
    fn unused_name(&mut self, name: String) -> String {
        let uses = self.names.entry(name.clone()).or_default();
        *uses += 1;
        // No member ends like this, since it would not be a candidate.
        if *uses == 1 { name } else { format!("{name} ({uses})") }
    }

    /// Headers can lie about sizes, so the bytes are counted as they come.
    fn inflate(&mut self, packed: impl Read) -> Result<Vec<u8>, String> {
        let mut plain = Vec::new();
        let read = packed.take(MAX_FILE_BYTES.min(self.bytes_left) + 1).read_to_end(&mut plain);
        self.bytes_left = self.bytes_left.saturating_sub(plain.len() as u64);
        match read {
            _ if plain.len() as u64 > MAX_FILE_BYTES => {
                Err(format!("it unpacks to more than the limit of {}", in_mib(MAX_FILE_BYTES)))
            }
            _ if self.bytes_left == 0 => Err(archive_too_large()),
            Ok(_) => Ok(plain),
            Err(error) if error.kind() == ErrorKind::UnexpectedEof => {
                Err(cannot_unpack("it is cut short"))
            }
            Err(error) => Err(cannot_unpack(error)),
        }
    }
}

/// The length of the archive's own name, with the one folder that it was made from if there is one.
fn root_length(file: &str, members: &[(usize, String)]) -> usize {
    let folder = members.first().and_then(|(_, first)| {
        let inside = file.len() + 1;
        Some(&first[..=inside + first[inside..].find('/')?])
    });
    let holds_all = |folder: &&str| members.iter().all(|(_, name)| name.starts_with(folder));
    folder.filter(holds_all).map_or(file.len(), str::len)
}

fn is_tar(bytes: &[u8]) -> bool {
    let (offset, magic) = TAR_MAGIC;
    // The zero byte before the magic, which no JSON text has, ends the header's link name.
    bytes
        .get(offset - 1..)
        .is_some_and(|rest| rest.starts_with(&[0]) && rest[1..].starts_with(magic))
}

fn cannot_unpack(cause: impl std::fmt::Display) -> String {
    format!("cannot unpack: {cause}")
}

fn archive_too_large() -> String {
    format!("the archive unpacks to more than the limit of {}", in_mib(MAX_UNPACKED_BYTES))
}
