//! A board or position as a JSON object.

use anyhow::{Context, Result, bail, ensure};
use notation::{Content, Document, Fault, Format, Problem, Remedy};
use rules::{Cell, Position, Shape, TileKey};
use serde_json::Value;

use crate::output::Object;

const TILES: &str = "a row holds only `.`, `0` to `8`, `F`, `*`, `o`, `X` and `-`";

/// A board or position in JSON.
pub struct Rows {
    width: usize,
    height: usize,
    mines: Option<usize>,
    start: Option<TileKey>,
    rows: Vec<String>,
}

impl Rows {
    pub fn of(object: &Object) -> Result<Self> {
        let count = |name| field(object, name, "a whole number, such as 5", whole_number);
        let rows = field(object, "rows", r#"a list of strings, such as ["1.", ".."]"#, strings)?;
        let rows = Self {
            width: count("width")?.context("missing field `width`")?,
            height: count("height")?.context("missing field `height`")?,
            mines: count("mines")?,
            start: field(object, "start", "a column and a row, such as [0, 0]", tile)?,
            rows: rows.context("missing field `rows`")?,
        };
        rows.check_size()?;
        Ok(rows)
    }

    fn check_size(&self) -> Result<()> {
        let found = self.rows.len();
        let expected = self.height;
        ensure!(found == expected, Problem::RowCount { found, expected });
        for (y, row) in self.rows.iter().enumerate() {
            let found = row.chars().count();
            let expected = self.width;
            ensure!(found == expected, "row {y}: {}", Problem::RowLength { found, expected });
            if let Some(found) = row.chars().find(|&symbol| !"*.-012345678FfXxOo".contains(symbol))
            {
                bail!("row {y}: {}; {TILES}", Problem::BadCharacter { found });
            }
        }
        Ok(())
    }

    pub fn document(&self) -> Result<Document> {
        match notation::read_rows(&self.rows, self.mines, self.start) {
            Ok(content) => Ok(Document { content, format: Format::Rows }),
            // The other remedies are about lines of text.
            Err(Fault { error, remedy: Some(remedy @ (Remedy::Hit | Remedy::Layout)), .. }) => {
                bail!("{}; {remedy}", error.problem)
            }
            Err(Fault { remedy: Some(Remedy::Total), .. }) => bail!("missing field `mines`"),
            Err(Fault { error, .. }) => bail!(error.problem),
        }
    }

    pub fn position(&self) -> Result<Position> {
        let mines = self.mines.context("missing field `mines`")?;
        let is_untouched = self.rows.iter().all(|row| row.chars().all(|c| ".-F".contains(c)));
        if !is_untouched {
            let content: Content = self.document()?.content;
            return content.position().context("the game cannot be replayed");
        }
        // As typed rows this would be a shape, whose limits on mines a position does not have.
        let symbol = |tile: TileKey| self.rows[usize::from(tile.y)].as_bytes()[usize::from(tile.x)];
        let shape = Shape::new(self.width, self.height, &|tile| symbol(tile) != b'-')?;
        let cell = |tile| if symbol(shape.key(tile)) == b'F' { Cell::Flag } else { Cell::Closed };
        Ok(Position::new(shape.clone(), mines, cell))
    }
}

/// None if the field is absent or null. `expected` says what `parse` takes.
fn field<T>(
    object: &Object,
    name: &str,
    expected: &str,
    parse: fn(&Value) -> Option<T>,
) -> Result<Option<T>> {
    let value = object.get(name).filter(|value| !value.is_null());
    let parse = |value| parse(value).with_context(|| format!("`{name}` must be {expected}"));
    value.map(parse).transpose()
}

/// Some programs write every number with a fraction, as `5.0`, or in quotes.
fn whole_number(value: &Value) -> Option<usize> {
    let number = value.as_f64().or_else(|| value.as_str()?.trim().parse().ok())?;
    let whole = number as u32;
    (f64::from(whole) == number).then_some(whole as usize)
}

fn tile(value: &Value) -> Option<TileKey> {
    let [x, y] = value.as_array()?.as_slice() else { return None };
    Some(TileKey::new(whole_number(x)?.try_into().ok()?, whole_number(y)?.try_into().ok()?))
}

fn strings(value: &Value) -> Option<Vec<String>> {
    value.as_array()?.iter().map(|row| row.as_str().map(String::from)).collect()
}
