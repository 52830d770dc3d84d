//! The formats that are read and never written, for which the released [`Format`] has no names.

use rules::tag;
use serde::Serialize;

use crate::{Content, Document, EncodedName, Format, decode_name};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum ReadOnlyFormat {
    /// A replay of Minesweeper Arbiter or FreeSweeper.
    Avf,
    /// A replay of Metasweeper.
    Evf,
    /// A replay of Viennasweeper.
    Rmv,
    /// A replay of Minesweeper Clone.
    Mvf,
    /// Metasweeper's board text.
    Board,
}

impl ReadOnlyFormat {
    pub fn name(self) -> &'static str {
        match self {
            Self::Avf => "avf",
            Self::Evf => "evf",
            Self::Rmv => "rmv",
            Self::Mvf => "mvf",
            Self::Board => "board",
        }
    }
}

/// What [`recognise`](crate::recognise) found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Recognised {
    /// For a read-only format, its `format` is the nearest that can be written: RAWVF or rows.
    pub document: Document,
    pub read_only: Option<ReadOnlyFormat>,
    /// A name that is not among the record's tags yet. Only
    /// [`Reading::step_leaving_name`](crate::Reading::step_leaving_name) leaves one.
    pub encoded_player: Option<EncodedName>,
}

impl Recognised {
    pub(crate) fn read_only(content: Content, read_only: ReadOnlyFormat) -> Self {
        let format = if read_only == ReadOnlyFormat::Board { Format::Rows } else { Format::Rawvf };
        Self { read_only: Some(read_only), ..Document { content, format }.into() }
    }

    /// Puts `name` in the place of `encoded_player`.
    #[must_use]
    pub fn with_player(mut self, name: &str) -> Self {
        if let (Some(_), Content::Record(record)) =
            (self.encoded_player.take(), &mut self.document.content)
        {
            record.tags.insert(0, (tag::PLAYER.into(), name.into()));
        }
        self
    }

    pub(crate) fn with_decoded_player(self) -> Self {
        let Some(EncodedName { bytes, label }) = &self.encoded_player else { return self };
        let name = decode_name(bytes, label);
        self.with_player(&name)
    }

    /// The name of the format that the input was in.
    pub fn format_name(&self) -> &'static str {
        self.read_only.map_or(self.document.format.name(), ReadOnlyFormat::name)
    }
}

impl From<Document> for Recognised {
    fn from(document: Document) -> Self {
        Self { document, read_only: None, encoded_player: None }
    }
}
