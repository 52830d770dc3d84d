//! Reads a file or standard input: one document in any format, or a stream of JSON objects.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Cursor, Read};
use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use notation::{Content, Document, Format, MAX_INPUT, Problem};
use rules::{Cell, Position, Shape, TileKey};
use serde::Deserialize;
use serde_json::Value;

use crate::output::{Object, describe};

#[derive(clap::Args)]
pub struct Source {
    /// A file in any format that Isomines reads, or JSON Lines; - is standard input
    #[arg(default_value = "-")]
    file: PathBuf,
}

/// A board or position in JSON.
#[derive(Deserialize)]
struct Rows {
    width: usize,
    height: usize,
    mines: Option<usize>,
    start: Option<[u8; 2]>,
    rows: Vec<String>,
}

enum Item {
    Document(Document),
    Json(Rows, Object),
}

impl Source {
    /// Calls `visit` with each document.
    pub fn documents(&self, mut visit: impl FnMut(Document) -> Result<()>) -> Result<()> {
        self.items(&mut |item| match item {
            Item::Document(document) => visit(document),
            Item::Json(rows, _) => visit(rows.document()?),
        })
    }

    pub fn only_document(&self) -> Result<Document> {
        let mut only = None;
        self.documents(|document| {
            ensure!(only.is_none(), Problem::Several);
            only = Some(document);
            Ok(())
        })?;
        only.context(Problem::Empty)
    }

    /// Calls `visit` with each position, and the JSON object that stands for it.
    pub fn positions(&self, mut visit: impl FnMut(Position, Object) -> Result<()>) -> Result<()> {
        self.items(&mut |item| match item {
            Item::Json(rows, object) => visit(rows.position()?, object),
            Item::Document(Document { content, .. }) => {
                let position = content.position().context("the game cannot be replayed")?;
                let object = describe(&position.shape, position.mine_count, position.rows());
                visit(position, object)
            }
        })
    }

    fn open(&self) -> Result<Box<dyn Read>> {
        if self.file.as_os_str() == "-" {
            return Ok(Box::new(io::stdin()));
        }
        Ok(Box::new(File::open(&self.file)?))
    }

    fn items(&self, visit: &mut dyn FnMut(Item) -> Result<()>) -> Result<()> {
        let unreadable = || format!("cannot read {}", self.file.display());
        let mut reader = self.open().with_context(unreadable)?;
        // One byte past the limit is enough to refuse a document, however large it is.
        let mut head = Vec::new();
        (&mut reader).take(MAX_INPUT as u64 + 1).read_to_end(&mut head).with_context(unreadable)?;
        let text = head.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&head);
        let starts_object = |text: &[u8]| {
            let rest = text.trim_ascii_start().strip_prefix(b"{");
            rest.is_some_and(|rest| rest.trim_ascii_start().starts_with(b"\""))
        };
        let document = notation::read(&head);
        // An MBF board of 123 by 34 starts with the same two bytes.
        if starts_object(text) && !document.as_ref().is_ok_and(|d| d.format == Format::Mbf) {
            return json_items(BufReader::new(Cursor::new(text).chain(reader)), visit);
        }
        let holds_json = || text.split(|byte| b"\n[".contains(byte)).any(starts_object);
        ensure!(document.is_ok() || !holds_json(), "JSON must be bare objects, one on each line");
        visit(Item::Document(document?))
    }
}

/// The size limit holds for each object, so a stream may be as long as it likes.
fn json_items(mut reader: impl BufRead, visit: &mut dyn FnMut(Item) -> Result<()>) -> Result<()> {
    for number in 1.. {
        let context = || format!("JSON object {number}");
        let mut limited = (&mut reader).take(MAX_INPUT as u64);
        let next = serde_json::Deserializer::from_reader(&mut limited).into_iter::<Object>().next();
        ensure!(limited.limit() > 0, "{}: {}", context(), Problem::TooLarge);
        let Some(object) = next.transpose().with_context(context)? else { break };
        let rows = Rows::deserialize(&Value::Object(object.clone())).with_context(context)?;
        rows.check_size().with_context(context)?;
        visit(Item::Json(rows, object)).with_context(context)?;
    }
    Ok(())
}

impl Rows {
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
                bail!("row {y}: {}", Problem::BadCharacter { found });
            }
        }
        Ok(())
    }

    fn document(&self) -> Result<Document> {
        let mut lines = self.rows.clone();
        if let Some(mines) = self.mines {
            lines.push(format!("mines: {mines}"));
        }
        if let Some([x, y]) = self.start {
            lines.push(format!("start: {x},{y}"));
        }
        notation::read(lines.join("\n").as_bytes()).or_else(|error| bail!(error.problem))
    }

    fn position(&self) -> Result<Position> {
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
