//! The letters that each language gives the pieces.

use chess_rules::Role;

/// The letters of the knight, bishop, rook, queen and king.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Alphabet([u8; 5]);

impl Alphabet {
    pub const ENGLISH: Self = Self(*b"NBRQK");
    pub const FRENCH: Self = Self(*b"CFTDR");

    pub const FOREIGN: [Self; 10] = [
        Self(*b"SLTDK"), // German, and the Scandinavian languages
        Self::FRENCH,
        Self(*b"CATDR"), // Spanish and Italian
        Self(*b"CBTDR"), // Portuguese
        Self(*b"PLTDK"), // Dutch
        Self(*b"SGWHK"), // Polish
        Self(*b"JSVDK"), // Czech and Slovak
        Self(*b"HFBVK"), // Hungarian
        Self(*b"RLTDK"), // Finnish
        Self(*b"CNTDR"), // Romanian
    ];

    pub fn role(self, letter: u8) -> Option<Role> {
        let index = self.0.iter().position(|&own| own == letter)?;
        Role::ALL.get(index + 1).copied()
    }

    pub fn covers(self, letters: &[u8]) -> bool {
        letters.iter().all(|&letter| self.role(letter).is_some())
    }
}
