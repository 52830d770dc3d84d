//! A player's name in a code page. The older programs write one, and do not say which.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct EncodedName {
    pub bytes: Vec<u8>,
    /// The encoding's name, such as `gbk`. Empty unless the file gives one.
    pub label: String,
}

/// An [`EncodedName`] as text, by a guess unless `label` is known. It links the tables of every
/// code page, which are twice the size of all the rest of this crate.
pub fn decode_name(bytes: &[u8], label: &str) -> String {
    let encoding = Encoding::for_label_no_replacement(label.as_bytes()).unwrap_or_else(|| {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(bytes, true);
        detector.guess(None, Utf8Detection::Allow)
    });
    encoding.decode(bytes).0.into()
}
