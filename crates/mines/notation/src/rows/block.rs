//! Finds the one block of rows in a text, and the fields that go with it.

use rules::{BoardError, MAX_SIDE};

use super::fields::{Field, Form, Value};
use super::glyphs::{Spelled, are_tiles, is_tile};
use super::{prose, unfolding};
use crate::pace::Pace;
use crate::text::Line;
use crate::{Fault, Problem, Remedy};

/// In bytes. The largest board fits in this, even on one line.
const LONGEST_LINE: usize = 70_000;

/// Beyond the largest board with its labels. It bounds the work that is done in one step.
const MOST_WITH_LABELS: usize = MAX_SIDE + 8;
const WIDEST_RULER: usize = 3 * MAX_SIDE;

#[derive(Default)]
pub struct Block<'a> {
    pub total: Option<Field<'a>>,
    pub start: Option<Field<'a>>,
    /// At least one, and none of them empty.
    pub rows: Vec<Spelled<'a>>,
    /// The number of the first line that has more blank lines above it than other rows have.
    pub after_gap: Option<usize>,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Row,
    /// A title or a sentence. It may stand above or below the rows.
    Prose,
    /// A field, a comment or a rule. It may stand anywhere.
    Aside,
}

/// What the sure rows have in common.
#[derive(Default)]
struct Look {
    width: Option<usize>,
    has_holes: bool,
    has_hashes: bool,
}

impl<'a> Block<'a> {
    pub async fn find(lines: &[Line<'a>], pace: &mut Pace) -> Result<Self, Fault> {
        let mut block = Self::default();
        // Each line, and the form of the field that it is.
        let mut spelled = Vec::new();
        for &line in unfolded(lines).as_deref().unwrap_or(lines) {
            pace.spend(8 * line.text.len() + 64).await;
            if line.text.len() > LONGEST_LINE {
                return Err(Problem::Unrecognised.at(line.number).into());
            }
            let field = Field::of(line)?;
            match field {
                Some(field @ Field { value: Value::Total(_), .. }) => {
                    field.keep_in(&mut block.total)?
                }
                Some(field) => field.keep_in(&mut block.start)?,
                None => {}
            }
            let line = Spelled::of(line);
            if line.len() > 0 {
                spelled.push((line, field.map(|field| field.form)));
            }
        }
        let look = Look::of(&spelled, pace).await;
        block.gather(spelled, &look, pace).await?;
        block.check_size()?;
        Ok(block)
    }

    async fn gather(
        &mut self,
        lines: Vec<(Spelled<'a>, Option<Form>)>,
        look: &Look,
        pace: &mut Pace,
    ) -> Result<(), Fault> {
        let mut title: Option<Line> = None;
        let mut prose_below = None;
        let mut last_number = 0;
        // The longest run of blank lines since the last row, and that run above each row.
        let mut gap = 0;
        let mut gaps = Vec::new();
        for (line, form) in lines {
            pace.spend(8 * line.len() + 64).await;
            gap = gap.max(line.line.number.saturating_sub(last_number + 1));
            last_number = line.line.number;
            let kind = if form.is_some() { Kind::Aside } else { look.kind_of(&line, title) };
            let is_title = kind == Kind::Prose || form.is_some_and(|form| form != Form::Exact);
            title = is_title.then_some(line.line);
            match kind {
                Kind::Prose if !self.rows.is_empty() => prose_below = prose_below.or(title),
                Kind::Prose | Kind::Aside => {}
                Kind::Row => {
                    if let Some(between) = prose_below {
                        return Err(between.not_understood().advise(Remedy::Comment));
                    }
                    gaps.push(std::mem::take(&mut gap));
                    self.rows.push(line);
                }
            }
        }
        // Rows may be double-spaced.
        let usual = gaps.iter().skip(1).min();
        let apart = self.rows.iter().zip(&gaps).skip(1).find(|(_, gap)| Some(*gap) > usual);
        self.after_gap = apart.map(|(row, _)| row.line.number);
        Ok(())
    }

    fn check_size(&mut self) -> Result<(), Fault> {
        if self.rows.len() > MOST_WITH_LABELS {
            return Err(Problem::from(BoardError::Height { found: self.rows.len() }).into());
        }
        let has_tiles = |row: &Spelled| row.symbols().take(WIDEST_RULER).any(is_tile);
        if self.rows.is_empty() || (self.total.is_none() && !self.rows.iter().any(has_tiles)) {
            let remedy = self.total.map(|_| Remedy::Tiles);
            return Err(Fault { remedy, ..Problem::Unrecognised.into() });
        }
        if self.rows.len() == 1 {
            self.rows = unfolding::rows(self.rows.remove(0))?;
        }
        match self.rows.iter().find(|row| row.len() > WIDEST_RULER) {
            Some(row) => Err(Problem::from(BoardError::Width { found: row.len() }).into()),
            None => Ok(()),
        }
    }
}

/// The lines with one of them unfolded, if all the others are fields.
fn unfolded<'a>(lines: &[Line<'a>]) -> Option<Vec<Line<'a>>> {
    if lines.len() > 3 || lines.iter().any(|line| line.text.len() > LONGEST_LINE) {
        return None;
    }
    let is_field = |line: Line| matches!(Field::of(line), Ok(Some(_)));
    let others = lines.iter().filter(|&&line| !is_field(line)).count();
    let pieces = |&line| if is_field(line) { vec![line] } else { unfolding::pieces(line) };
    (others == 1).then(|| lines.iter().flat_map(pieces).collect())
}

fn looks_like_comment(line: &Spelled) -> bool {
    line.line.text.starts_with("# ")
}

impl Look {
    async fn of(lines: &[(Spelled<'_>, Option<Form>)], pace: &mut Pace) -> Self {
        let mut look = Self::default();
        let mut widths = Vec::new();
        // For a board whose every row starts like a comment.
        let mut hashed_width = None;
        for (line, form) in lines {
            pace.spend(line.len() + 64).await;
            if form.is_some() || prose::is_rule(line) || !prose::is_surely_row(line) {
                continue;
            }
            let has = |wanted, skipped| line.symbols().skip(skipped).any(|c| c == wanted);
            if looks_like_comment(line) {
                look.has_hashes |= line.is_spaced() && has('#', 1);
                hashed_width = hashed_width.or(line.is_spaced().then(|| line.len()));
            } else if widths.len() < MOST_WITH_LABELS {
                look.has_hashes |= has('#', 0);
                look.has_holes |= has('-', 0);
                widths.push(line.len());
            }
        }
        look.width = usual(&widths).or(hashed_width);
        look
    }

    /// `title` is the line before, if that is prose.
    fn kind_of(&self, line: &Spelled, title: Option<Line>) -> Kind {
        let has_width = self.width == Some(line.len());
        let row_if = |is_row| if is_row { Kind::Row } else { Kind::Aside };
        if looks_like_comment(line) {
            let is_tiles = are_tiles(&line.glyphs);
            let is_like_rows = has_width || self.has_hashes;
            return row_if((is_like_rows && line.is_spaced()) || (has_width && is_tiles));
        }
        if prose::is_rule(line) {
            let is_underline = title.is_some_and(|title| {
                let is_as_long = title.text.chars().count() == line.len();
                is_as_long || (title.number + 1 == line.line.number && !self.has_holes)
            });
            let is_drawn = line.symbols().any(|symbol| ":=".contains(symbol) || !symbol.is_ascii());
            let is_in_table = line.line.text.contains('|') && line.line.text.contains("--");
            // Holes one short or one over are a typo.
            let is_holes = are_tiles(&line.glyphs)
                && self.width.is_none_or(|width| width.abs_diff(line.len()) <= 1 && self.has_holes);
            return row_if((has_width || is_holes) && !(is_underline || is_drawn || is_in_table));
        }
        if prose::could_be_row(line, self.width) { Kind::Row } else { Kind::Prose }
    }
}

/// The most common width, and of those the first.
pub fn usual(widths: &[usize]) -> Option<usize> {
    let count = |width: &usize| widths.iter().filter(|&other| other == width).count();
    widths.iter().copied().rev().max_by_key(count)
}
