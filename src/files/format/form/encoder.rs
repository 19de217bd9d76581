//! Storing text in the encoding that a sample has, byte for byte.

use encoding_rs::{Encoding, UTF_8, UTF_16LE};

use crate::files::format::ReadError;

pub const BROKEN: &str = "some of its letters are not UTF-8, and would be lost; save it as UTF-8";

/// How a sample's text is stored.
pub struct Encoder {
    encoding: &'static Encoding,
    mark: Vec<u8>,
    /// The bytes behind each U+FFFD of the text, such as a Latin-1 letter in a title.
    broken: Vec<Vec<u8>>,
}

impl Encoder {
    pub fn of(bytes: &[u8]) -> Self {
        let (encoding, length) = Encoding::for_bom(bytes).unwrap_or((UTF_8, 0));
        let chunks = bytes.utf8_chunks().take_while(|_| encoding == UTF_8);
        let broken = chunks
            .map(|chunk| chunk.invalid().to_vec())
            .filter(|bytes| !bytes.is_empty())
            .collect();
        Self {
            encoding,
            mark: bytes[..length].to_vec(),
            broken,
        }
    }

    pub fn encode(&self, text: &str) -> Result<Vec<u8>, ReadError> {
        let mut bytes = self.mark.clone();
        if self.encoding != UTF_8 {
            let order = if self.encoding == UTF_16LE {
                u16::to_le_bytes
            } else {
                u16::to_be_bytes
            };
            bytes.extend(text.encode_utf16().flat_map(order));
            return Ok(bytes);
        } else if !self.broken.is_empty()
            && text.matches(char::REPLACEMENT_CHARACTER).count() != self.broken.len()
        {
            return Err(ReadError::new(BROKEN));
        }
        let mut pieces = text.splitn(self.broken.len() + 1, char::REPLACEMENT_CHARACTER);
        bytes.extend(pieces.next().unwrap_or_default().as_bytes());
        pieces
            .zip(&self.broken)
            .for_each(|(piece, broken)| bytes.extend(broken.iter().chain(piece.as_bytes())));
        Ok(bytes)
    }
}
