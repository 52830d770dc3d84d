//! Comments on a game's moves.

use isomines_notation::{
    Content, Format, Loss, comments, read, read_common, recognise, set_comment, write,
};
use rules::{Random, Record};

const HEAD: &str = "Isomines record 1\n# Saved by hand.\nBoard: mines1-5x4-3-63jfb23o0r2ln\n";
const PLAIN: &str = "0.000 open 0,0\n1.250 flag 0,2\n1.900 chord 1,2\n";
const COMMENTED: &str = "# Three mines.
    0.000 open 0,0 # 50% of the \"work\" is #1.

    ## It goes on here.
    1.250 flag 0,2
    # 1.500 open 4,0
    #
    1.900 chord 1,2#끝.
";

fn game(text: &[u8]) -> Record {
    match recognise(text).unwrap().document.content {
        Content::Record(record) => record,
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_comment_belongs_to_the_position_where_it_stands() {
    let text = format!("{HEAD}{COMMENTED}").replace('\n', "\r\n");
    let record = game(text.as_bytes());
    let expected =
        [(0, "Three mines."), (1, "50% of the \"work\" is #1. It goes on here."), (3, "끝.")];
    assert_eq!(comments(&record).collect::<Vec<_>>(), expected);
    assert_eq!(read_common(text.as_bytes()).unwrap().content, Content::Record(record));
}

#[test]
fn the_released_reader_passes_over_them() {
    assert_eq!(
        read(format!("{HEAD}{COMMENTED}").as_bytes()),
        read(format!("{HEAD}{PLAIN}").as_bytes())
    );
}

#[test]
fn any_comments_survive_every_format_that_has_moves() {
    let pieces = ["a", " ", "#", "%41", "\"", ":", "\n", "1.0 undo", "[x]", "é", "Board: 1", ">"];
    let mut random = Random::from_seed(16);
    for _ in 0..300 {
        let mut record = game(format!("{HEAD}{PLAIN}").as_bytes());
        for _ in 0..4 {
            let text: String =
                (0..random.below(4)).map(|_| pieces[random.below(pieces.len())]).collect();
            set_comment(&mut record, random.below(4), &text);
        }
        for format in [Format::Record, Format::Link, Format::Rawvf] {
            let written = write(&Content::Record(record.clone()), format).unwrap();
            let back = game(&written.bytes);
            let mut found: Vec<_> = comments(&back).collect();
            found.sort_unstable();
            assert_eq!(found, comments(&record).collect::<Vec<_>>(), "{format:?}");
            assert_eq!(written.losses, []);
        }
    }
}

#[test]
fn a_writer_says_when_it_leaves_them_out() {
    let undone = game(format!("{HEAD}{COMMENTED}3.000 open 4,0\n4.000 undo").as_bytes());
    for format in [Format::Rawvf, Format::Line] {
        let written = write(&Content::Record(undone.clone()), format).unwrap();
        assert!(written.losses.contains(&Loss::Tags), "{format:?}");
    }
}
