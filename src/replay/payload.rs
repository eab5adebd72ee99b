//! The numbers and labels of a replay's payload. A reader takes one off the front of its bytes.

use super::{Label, damaged};
use crate::Error;

pub(super) fn write_label(label: &Label, out: &mut Vec<u8>) {
    write_number(label.as_str().len() as u32, out);
    out.extend_from_slice(label.as_str().as_bytes());
}

pub(super) fn read_label(bytes: &mut &[u8]) -> Option<Label> {
    let length = read_number(bytes).ok()?;
    Label::from_bytes(bytes.split_off(..length as usize)?)
}

/// Unsigned LEB128.
pub(super) fn write_number(mut number: u32, out: &mut Vec<u8>) {
    while number >= 0x80 {
        out.push(number as u8 | 0x80);
        number >>= 7;
    }
    out.push(number as u8);
}

/// A number of more than four bytes is past every limit, and reads as `u32::MAX`.
pub(super) fn read_number(bytes: &mut &[u8]) -> Result<u32, Error> {
    let mut number = 0;
    for shift in [0, 7, 14, 21] {
        let byte = *bytes.split_off_first().ok_or_else(damaged)?;
        number |= u32::from(byte & 0x7F) << shift;
        if byte < 0x80 {
            return Ok(number);
        }
    }
    Ok(u32::MAX)
}
