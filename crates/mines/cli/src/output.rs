//! Standard output, for people or as JSON Lines, and the progress bar on standard error.

use std::io::{self, Write};
use std::time::Duration;

use anyhow::Result;
use indicatif::ProgressBar;
use rules::{Board, Shape, TileKey};
use serde_json::{Map, Value};

pub type Object = Map<String, Value>;

/// Shorter runs than this show no progress bar.
const BAR_DELAY: Duration = Duration::from_millis(500);
const BAR_STEPS: u64 = 1000;

pub struct Output {
    pub is_json: bool,
    /// It draws nothing unless standard error is a terminal.
    bar: ProgressBar,
    has_paragraph: bool,
}

impl Output {
    pub fn new(is_json: bool) -> Self {
        let style = indicatif::ProgressStyle::with_template("{wide_bar} {percent:>3}%");
        let bar = ProgressBar::new(BAR_STEPS).with_style(style.expect("the template is valid"));
        Self { is_json, bar, has_paragraph: false }
    }

    pub fn progress(&self, share: f64) {
        if self.bar.elapsed() > BAR_DELAY {
            self.bar.set_position((share * BAR_STEPS as f64) as u64);
        }
    }

    pub fn bytes(&self, bytes: &[u8]) -> Result<()> {
        let write = || io::stdout().write_all(bytes).and_then(|()| io::stdout().flush());
        if self.bar.position() > 0 {
            self.bar.suspend(write)?;
        } else {
            write()?;
        }
        Ok(())
    }

    pub fn line(&self, line: &str) -> Result<()> {
        self.bytes(format!("{line}\n").as_bytes())
    }

    pub fn json(&self, value: impl Into<Value>) -> Result<()> {
        self.line(&value.into().to_string())
    }

    /// Lines with a blank one before them, unless they are the first.
    pub fn paragraph(&mut self, lines: &[String]) -> Result<()> {
        let gap = if self.has_paragraph { "\n" } else { "" };
        self.has_paragraph = true;
        self.line(&format!("{gap}{}", lines.join("\n")))
    }
}

pub fn describe(shape: &Shape, mines: usize, rows: Vec<String>) -> Object {
    let fields = [
        ("width", shape.width().into()),
        ("height", shape.height().into()),
        ("mines", mines.into()),
        ("rows", rows.into()),
    ];
    fields.into_iter().map(|(name, value)| (name.to_owned(), value)).collect()
}

/// The board as a layout, with its start if it has one.
pub fn describe_board(board: &Board) -> Object {
    let mut object = describe(board.shape(), board.mine_count(), layout(board));
    if let Some(TileKey { x, y }) = board.start() {
        object.insert("start".into(), [x, y].into());
    }
    object
}

pub fn layout(board: &Board) -> Vec<String> {
    let shape = board.shape();
    let symbol = |tile| match shape.entity(tile) {
        None => '-',
        Some(_) if board.is_mine(tile) => '*',
        Some(_) => '.',
    };
    let row = |y| (0..shape.width()).map(|x| symbol(TileKey { x, y })).collect();
    (0..shape.height()).map(row).collect()
}

/// A table of the tiles under their column numbers, and beside their row numbers.
pub fn grid(shape: &Shape, width: usize, show: impl Fn(TileKey) -> String) -> Vec<String> {
    let width = width.max((shape.width() - 1).to_string().len());
    let row = |label: String, cell: &dyn Fn(u8) -> String| {
        let cells: String = (0..shape.width()).map(|x| format!(" {:>width$}", cell(x))).collect();
        format!("{label:>3} |{cells}").trim_end().to_owned()
    };
    let mut lines = vec![row(String::new(), &|x| x.to_string())];
    for y in 0..shape.height() {
        lines.push(row(y.to_string(), &|x| show(TileKey { x, y })));
    }
    lines
}

pub fn tile_name(tile: TileKey) -> String {
    format!("{},{}", tile.x, tile.y)
}

/// Never rounds a chance to a certainty.
pub fn percent(risk: f64) -> String {
    match solver::percent(risk) {
        1 if risk < 0.005 => "<1%".into(),
        99 if risk >= 0.995 => ">99%".into(),
        whole => format!("{whole}%"),
    }
}

/// `1 mine`, `2 mines`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
