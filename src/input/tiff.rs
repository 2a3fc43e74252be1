//! The directories of a TIFF: which are pages, and whether the file is a camera's RAW.

use crate::error::Error;
use crate::limits;

const SUBFILE_KIND: usize = 0x00FE;
const THUMBNAIL_OR_MASK: usize = 0b101;
const CAMERA_MAKE: usize = 0x010F;
const SUB_PICTURES: usize = 0x014A;
const DNG_VERSION: usize = 0xC612;
/// Where the header holds the offset of the first directory.
const FIRST_LINK: usize = 4;
const ENTRY_BYTES: usize = 12;

fn number(bytes: &[u8], offset: usize, length: usize) -> Option<usize> {
    let digits = bytes.get(offset..offset.checked_add(length)?)?.iter();
    let push = |value: usize, &byte: &u8| value << 8 | byte as usize;
    Some(if bytes[0] == b'M' { digits.fold(0, push) } else { digits.rev().fold(0, push) })
}

/// The tag and the offset of each entry in the directory that `link` points to, and the offset of the next link.
fn directory(bytes: &[u8], link: usize) -> Option<(impl Iterator<Item = (usize, usize)>, usize)> {
    let start = number(bytes, link, 4)?;
    let end = number(bytes, start, 2)? * ENTRY_BYTES + start + 2;
    Some(((start + 2..end).step_by(ENTRY_BYTES).map_while(|at| Some((number(bytes, at, 2)?, at))), end))
}

/// DNG, NEF and ARW are TIFFs whose first picture is only a thumbnail.
pub fn is_raw(bytes: &[u8]) -> bool {
    let has = |tag: usize| directory(bytes, FIRST_LINK).is_some_and(|mut found| found.0.any(|entry| entry.0 == tag));
    has(DNG_VERSION) || (has(SUB_PICTURES) && has(CAMERA_MAKE))
}

/// The offset of a page's directory, in the file's byte order.
#[derive(Clone, Copy, PartialEq)]
pub struct Link([u8; 4]);

impl Link {
    /// Makes this page the first, which is the one that the decoder reads.
    pub fn put_first(self, bytes: &mut [u8]) {
        bytes[FIRST_LINK..FIRST_LINK + 4].copy_from_slice(&self.0);
    }
}

/// A link to each page. Of a BigTIFF, only the first is found.
pub fn pages(bytes: &[u8]) -> Result<Vec<Link>, Error> {
    let cut_off = || Error::damaged("TIFF", "it ends before its last page");
    let link_at = |at: usize| bytes.get(at..).and_then(|rest| rest.first_chunk()).map(|&link| Link(link));
    if number(bytes, 2, 2) != Some(42) {
        return Ok(vec![link_at(FIRST_LINK).ok_or_else(cut_off)?]);
    }
    let (mut pages, mut seen, mut at) = (Vec::new(), Vec::new(), FIRST_LINK);
    loop {
        let link = link_at(at).ok_or_else(cut_off)?;
        if link.0 == [0; 4] || seen.contains(&link) {
            break;
        }
        seen.push(link);
        limits::PAGES.check(seen.len() as u64)?;
        let (mut entries, next) = directory(bytes, at).ok_or_else(cut_off)?;
        let kind = entries.find(|entry| entry.0 == SUBFILE_KIND).and_then(|entry| number(bytes, entry.1 + 8, 4));
        pages.extend(Some(link).filter(|_| kind.unwrap_or(0) & THUMBNAIL_OR_MASK == 0));
        at = next;
    }
    if pages.is_empty() {
        pages.push(*seen.first().ok_or_else(|| Error::damaged("TIFF", "it has no page"))?);
    }
    Ok(pages)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// One directory for each kind of subfile, and the last links to `last_link`.
    fn file(kinds: &[u8], last_link: u8) -> Vec<u8> {
        let mut bytes = b"II*\0".to_vec();
        for &kind in kinds {
            bytes.extend((bytes.len() as u32 + 4).to_le_bytes());
            bytes.extend([1, 0, 0xFE, 0, 4, 0, 1, 0, 0, 0, kind, 0, 0, 0]);
        }
        [bytes, vec![last_link, 0, 0, 0]].concat()
    }

    fn offsets(bytes: &[u8]) -> Vec<u8> {
        pages(bytes).unwrap().iter().map(|link| link.0[0]).collect()
    }

    #[test]
    fn thumbnails_are_no_pages() {
        assert_eq!(offsets(&file(&[2, 1, 2], 0)), [8, 44]);
        assert_eq!(offsets(&file(&[1], 0)), [8]);
    }

    #[test]
    fn a_loop_ends_the_pages() {
        assert_eq!(offsets(&file(&[0, 0], 8)), [8, 26]);
    }

    #[test]
    fn lost_pages_and_too_many_are_errors() {
        let error = |bytes: Vec<u8>| pages(&bytes).err().unwrap().to_string();
        assert!(error(file(&[0], 200)).contains("ends before its last page"));
        assert!(error(file(&[0; 1001], 0)).contains("the limit is 1000"));
    }
}
