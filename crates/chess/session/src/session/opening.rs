//! Showing a text or a file, and what the URL asks for.

use chess_notation::pgn::Entry;
use chess_notation::{NodeId, Score};
use chess_rules::Position;

use super::Session;
use super::starting::chess960;
use crate::activity::{Activity, Puzzle};
use crate::collection::Collection;
use crate::table::Table;
use crate::{Kind, News, OpenError, Opponent, Terms, line};

/// The text from which the game on the board came.
pub(super) struct OpenFile {
    pub collection: Collection,
    /// Which of its games was chosen last, from 1.
    pub number: usize,
    pub is_from_address: bool,
}

impl Session {
    /// FEN or PGN, shown in the way that the page's kind asks for.
    ///
    /// # Errors
    /// When it has nothing to show. Nothing has changed then.
    pub fn open(&mut self, bytes: &[u8]) -> Result<(), OpenError> {
        let collection = Collection::read(bytes)?;
        let number = collection.first_usable;
        self.open_file(OpenFile { collection, number, is_from_address: false })?;
        self.request_save();
        Ok(())
    }

    /// One of the file's games, counted from 1.
    pub fn choose_game(&mut self, number: usize) {
        let Some(file) = &self.file else { return };
        let is_address_game = self.is_address_game(file, number);
        let chosen = file.collection.game(number).and_then(|entry| {
            let fault = entry.fault.clone();
            self.begin_entry(entry, is_address_game).map(|()| fault)
        });
        match chosen {
            Ok(fault) => {
                self.file.iter_mut().for_each(|file| file.number = number);
                self.news.extend(fault.map(|fault| News::Faulty { fault }));
                self.request_save();
            }
            Err(error) => self.tell(News::BadGame { error }),
        }
    }

    /// The file, if it is the URL's.
    pub(super) fn address_file(&self) -> Option<&OpenFile> {
        self.file.as_ref().filter(|file| file.is_from_address)
    }

    /// From a copy of a puzzle or a figure, the way back is to the one that was copied.
    pub(super) fn return_to_address(&mut self) {
        let copied = self.address_file().filter(|_| self.address.kind != Kind::Play);
        self.begin_from_address(copied.map(|file| file.number));
        self.request_save();
    }

    /// What the URL asks for, or the `chosen` game of its text. An embed shows nothing in place of
    /// a game that cannot be read, since its post speaks of that one.
    pub(super) fn begin_from_address(&mut self, chosen: Option<usize>) {
        let Err(error) = self.try_address(chosen) else { return };
        if self.address.is_embed {
            self.broken = Some(error);
        } else {
            self.address.kind = Kind::Play;
            self.address.game = None;
            self.begin_from_address(None);
            self.tell(News::BadGame { error });
        }
    }

    fn try_address(&mut self, chosen: Option<usize>) -> Result<(), OpenError> {
        if let Some(text) = &self.address.game {
            let collection = Collection::read(text.as_bytes())?;
            let chosen = chosen.filter(|&number| collection.game(number).is_ok());
            let number = chosen.or(self.address.number).unwrap_or(collection.first_usable);
            return self.open_file(OpenFile { collection, number, is_from_address: true });
        }
        if self.address.kind != Kind::Play {
            return Err(OpenError::NeedsGame);
        }
        let seed = self.address_seed();
        let start = if self.address.is_chess960 { chess960(seed) } else { Position::standard() };
        self.file = None;
        self.begin_kept(Score::new(start), self.address.terms(), seed, true);
        Ok(())
    }

    fn open_file(&mut self, file: OpenFile) -> Result<(), OpenError> {
        let entry = file.collection.game(file.number)?;
        let fault = entry.fault.clone().or(file.collection.first_fault.clone());
        self.begin_entry(entry, self.is_address_game(&file, file.number))?;
        self.news.extend(fault.map(|fault| News::Faulty { fault }));
        self.file = Some(file);
        Ok(())
    }

    /// Whether it is the one game that the URL's `move` and `marks` speak of.
    fn is_address_game(&self, file: &OpenFile, number: usize) -> bool {
        file.is_from_address
            && number == self.address.number.unwrap_or(file.collection.first_usable)
    }

    fn begin_entry(&mut self, entry: Entry, is_address_game: bool) -> Result<(), OpenError> {
        let Entry { mut score, fault, .. } = entry;
        if fault.is_some() {
            // It is the result of moves that are not shown.
            score.tags.set("Result", "*".into());
        }
        let kind = self.address.kind;
        let usual_ply = if kind == Kind::Play || fault.is_some() { usize::MAX } else { 0 };
        let ply = self.address.ply.filter(|_| is_address_game).unwrap_or(usual_ply);
        let node = line::node_at_ply(&score, ply);
        if is_address_game {
            score.node_mut(node).notes_mut().marks.extend(&self.address.marks);
        }
        let terms = self.address.terms();
        match (kind, fault) {
            // With part of its solution, it would be another puzzle.
            (Kind::Puzzle, Some(fault)) => return Err(OpenError::Fault { fault }),
            (Kind::Puzzle, None) => self.begin_puzzle(score, node)?,
            (Kind::Figure, _) => {
                self.show(Table::new(score, Activity::Figure, terms.side));
                self.table.go_to(node);
            }
            (Kind::Play, None) if self.is_to_be_played(&score, is_address_game) => {
                self.begin_kept(score.up_to(node), terms, self.address_seed(), is_address_game);
            }
            (Kind::Play, _) => {
                self.begin_kept(
                    score,
                    Terms { opponent: Opponent::None, ..terms },
                    0,
                    is_address_game,
                );
                self.table.go_to(node);
            }
        }
        Ok(())
    }

    fn begin_puzzle(&mut self, solution: Score, start: NodeId) -> Result<(), OpenError> {
        let played = solution.up_to(start);
        let puzzle = Puzzle::new(solution, start)?;
        let bottom = self.address.side.unwrap_or(puzzle.solver);
        self.show(Table::new(played, Activity::Puzzle(Box::new(puzzle)), bottom));
        Ok(())
    }

    /// Or else it is to be studied. A post's bare position is played, and so is its game if the URL
    /// names an opponent and leaves something to play. What the reader opens keeps all its moves.
    fn is_to_be_played(&self, score: &Score, is_address_game: bool) -> bool {
        let is_position = score.move_count() == 0;
        let has_more_to_play = score.result() == "*" || self.address.ply.is_some();
        match self.address.opponent {
            Some(Opponent::None) => false,
            Some(_) => is_position || (is_address_game && has_more_to_play),
            None => is_position && is_address_game,
        }
    }

    fn address_seed(&self) -> u32 {
        self.address.seed.unwrap_or_else(|| self.environment.random())
    }
}
