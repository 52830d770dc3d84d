//! Reads a file or standard input: one document in any format, or JSON objects or arrays of them.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use notation::{Document, Fault, Format, MAX_INPUT, Problem, Recognised, Remedy};
use rules::Position;
use serde_json::Value;

use crate::json::Rows;
use crate::output::{Object, describe};

#[derive(clap::Args)]
pub struct Source {
    /// A file in any format that Isomines reads, or JSON; - is standard input
    #[arg(default_value = "-")]
    file: PathBuf,
}

enum Item {
    Document(Recognised),
    Json(Rows, Object),
}

impl Source {
    /// Calls `visit` with each document.
    pub fn documents(&self, mut visit: impl FnMut(Recognised) -> Result<()>) -> Result<()> {
        self.items(&mut |item| match item {
            Item::Document(found) => visit(found),
            Item::Json(rows, _) => visit(rows.document()?.into()),
        })
    }

    pub fn only_document(&self) -> Result<Document> {
        let mut only = None;
        self.documents(|found| {
            ensure!(only.is_none(), Problem::Several);
            only = Some(found.document);
            Ok(())
        })?;
        only.context(Problem::Empty)
    }

    /// Calls `visit` with each position, and the JSON object that stands for it.
    pub fn positions(&self, mut visit: impl FnMut(Position, Object) -> Result<()>) -> Result<()> {
        self.items(&mut |item| match item {
            Item::Json(rows, object) => visit(rows.position()?, object),
            Item::Document(found) => {
                let position =
                    found.document.content.position().context("the game cannot be replayed")?;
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
        let found = notation::recognise(&head);
        let text = notation::decode(&head);
        let text = text.trim_start_matches('\u{feff}');
        // An MBF board of 123 by 34 starts with the same two bytes as an object.
        let is_mbf = found.as_ref().is_ok_and(|found| found.document.format == Format::Mbf);
        if !starts_json(text) || is_mbf {
            if let Err(Fault { error, remedy: Some(Remedy::Json), .. }) = &found {
                bail!("{error}; JSON must be objects with `rows`, and have no text around it");
            }
            return visit(Item::Document(found?));
        }
        if head.len() <= MAX_INPUT {
            return json_items(text.as_bytes(), visit);
        }
        // A longer stream is taken as it comes, and so only in UTF-8.
        let head = head.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&head);
        json_items(BufReader::new(head.chain(reader)), visit)
    }
}

fn starts_json(text: &str) -> bool {
    let text = text.trim_start();
    let object = text.strip_prefix('[').unwrap_or(text).trim_start().strip_prefix('{');
    object.is_some_and(|rest| rest.trim_start().starts_with('"'))
}

/// The size limit holds for each object or array, so a stream may be as long as it likes.
fn json_items(mut reader: impl BufRead, visit: &mut dyn FnMut(Item) -> Result<()>) -> Result<()> {
    let name = |number: usize| format!("JSON object {number}");
    let mut number = 1;
    loop {
        let mut limited = (&mut reader).take(MAX_INPUT as u64);
        let next = serde_json::Deserializer::from_reader(&mut limited).into_iter().next();
        ensure!(limited.limit() > 0, "{}: {}", name(number), Problem::TooLarge);
        let values = match next.transpose().with_context(|| name(number))? {
            None => return Ok(()),
            Some(Value::Array(values)) => values,
            Some(value) => vec![value],
        };
        for value in values {
            json_item(value).and_then(&mut *visit).with_context(|| name(number))?;
            number += 1;
        }
    }
}

fn json_item(value: Value) -> Result<Item> {
    let Value::Object(object) = value else {
        bail!("expected an object with `width`, `height`, `mines` and `rows`");
    };
    Ok(Item::Json(Rows::of(&object)?, object))
}
