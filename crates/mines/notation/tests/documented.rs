//! The examples in `docs/formats.md`. They also pin our formats, which old links depend on.

mod common;

use common::text;
use isomines_notation::{Format, read};

/// Each block whose fence names a format.
fn examples() -> impl Iterator<Item = (Format, &'static str)> {
    let blocks = include_str!("../../../../docs/formats.md").split("```").skip(1).step_by(2);
    blocks.filter_map(|block| {
        let (name, example) = block.split_once('\n')?;
        Some((Format::from_name(name.trim())?, example))
    })
}

#[test]
fn each_example_is_read_and_written_back_unchanged() {
    for (format, example) in examples() {
        let document =
            read(example.as_bytes()).unwrap_or_else(|error| panic!("{error}: {example}"));
        assert_eq!(document.format, format);
        assert!(text(&document.content, format).lines().eq(example.lines()), "{example}");
    }
}

#[test]
fn each_text_format_has_an_example_of_the_same_layout() {
    let layout =
        |example: &str| read(example.as_bytes()).unwrap().content.board().map(|b| b.mines());
    let expected = layout(examples().next().unwrap().1).unwrap();
    for format in Format::ALL.into_iter().filter(|&format| format != Format::Mbf) {
        let (_, first) = examples().find(|example| example.0 == format).unwrap();
        assert_eq!(layout(first).as_ref(), Some(&expected), "{format:?}");
    }
}
