//! Guards a copied link with an Adler-32 checksum, so that a link which is cut or changed on its
//! way never opens something else.
//!
//! The checksum is the first field, because a cut takes the end. A link that is typed has none.

use miniz_oxide::{MZ_ADLER32_INIT, mz_adler32_oxide};
use percent_encoding::percent_decode_str;

const PREFIX: &str = "check=";

/// The fields of a fragment do not match its checksum.
pub struct Damaged;

/// `fields` with their checksum before them.
pub fn add(fields: &str) -> String {
    format!("{PREFIX}{}&{fields}", checksum(fields))
}

/// The fields of `fragment`, if they match any checksum that it has.
pub fn verify(fragment: &str) -> Result<String, Damaged> {
    let fragment = without_entities(fragment);
    // The cut may fall inside the name of the field.
    if PREFIX.starts_with(&fragment) {
        return Err(Damaged);
    }
    let Some(rest) = fragment.strip_prefix(PREFIX) else {
        return Ok(fragment);
    };
    match rest.split_once('&') {
        Some((given, fields)) if given == checksum(fields) => Ok(fields.to_owned()),
        _ => Err(Damaged),
    }
}

/// A site that shows a link as HTML may have escaped each `&`, and may have done so twice.
fn without_entities(fragment: &str) -> String {
    let parts = fragment.split('&');
    let parts: Vec<&str> = parts.map(|part| part.trim_start_matches("amp;")).collect();
    parts.join("&")
}

/// Mail programs differ in which characters they percent-encode, so the decoded text is summed.
fn checksum(fields: &str) -> String {
    let decoded: Vec<u8> = percent_decode_str(fields).collect();
    format!("{:08x}", mz_adler32_oxide(MZ_ADLER32_INIT, &decoded))
}
