//! The exercises of the course. The page has each lesson's words, and the tests check that every
//! exercise takes its lesson's reasoning and nothing harder.

use crate::Topic;

/// As the rows format has them.
pub fn lesson(topic: Topic) -> &'static [&'static str] {
    match topic {
        Topic::OneNumber => &[
            "mines: 2\n\
             111\n\
             1F1\n\
             ...\n\
             ...",
            "mines: 4\n\
             3...\n\
             ....\n\
             ....",
            "mines: 4\n\
             001F1\n\
             11222\n\
             ..22F\n\
             12F21",
            "mines: 5\n\
             2F..\n\
             2F4.\n\
             12..\n\
             022.\n\
             01F.",
        ],
        Topic::Corner => &[
            "mines: 1\n\
             0000\n\
             0000\n\
             0011\n\
             001.",
            "mines: 2\n\
             .1000\n\
             .1000\n\
             .1100\n\
             ..100",
            "mines: 2\n\
             00000\n\
             11100\n\
             1.210\n\
             1..10",
        ],
        Topic::OneOne => &[
            "mines: 2\n\
             ...\n\
             ...\n\
             11-",
            "mines: 4\n\
             .....\n\
             .....\n\
             11111\n\
             00000",
            "mines: 3\n\
             ..10\n\
             ..10\n\
             ..11\n\
             ....\n\
             ....",
            "mines: 3\n\
             0011\n\
             001F\n\
             112.\n\
             ....\n\
             ....",
        ],
        Topic::OneTwo => &[
            "mines: 3\n\
             ....\n\
             ....\n\
             -12-",
            "mines: 5\n\
             .....\n\
             .....\n\
             ..221\n\
             ..100\n\
             ..100",
            "mines: 5\n\
             01..\n\
             01..\n\
             02..\n\
             13..\n\
             1F..",
            "mines: 6\n\
             .101.\n\
             .101.\n\
             .221.\n\
             .....\n\
             .....",
        ],
        Topic::OneTwoOne => &[
            "mines: 4\n\
             .....\n\
             .....\n\
             11211\n\
             00000",
            "mines: 3\n\
             .100\n\
             .200\n\
             .100\n\
             .210\n\
             .F10",
            "mines: 5\n\
             00011\n\
             0001F\n\
             1212.\n\
             .....\n\
             .....",
        ],
        Topic::OneTwoTwoOne => &[
            "mines: 4\n\
             ....\n\
             ....\n\
             1221\n\
             0000",
            "mines: 5\n\
             01..\n\
             02..\n\
             02..\n\
             01..\n\
             11..\n\
             ..1.",
            "mines: 5\n\
             001F21\n\
             0011.F\n\
             1221..\n\
             ......\n\
             ......",
        ],
        Topic::Reduction => &[
            "mines: 7\n\
             002F.\n\
             002F.\n\
             122..\n\
             .....\n\
             .....",
            "mines: 4\n\
             ..10\n\
             ..10\n\
             ..21\n\
             12F1\n\
             0111",
            "mines: 5\n\
             .F2F\n\
             .321\n\
             .100\n\
             .100\n\
             .100",
        ],
        Topic::Hole => &[
            "mines: 6\n\
             .....\n\
             .....\n\
             ..1..\n\
             .212.",
            "mines: 4\n\
             ...10\n\
             ...10\n\
             ..232\n\
             ...FF",
            "mines: 6\n\
             ......\n\
             ......\n\
             ......\n\
             ...2..\n\
             ..F311\n\
             ..F200",
        ],
        Topic::Pair => &[
            "mines: 4\n\
             ....\n\
             ....\n\
             .3..\n\
             .311\n\
             .100",
            "mines: 6\n\
             ..F10\n\
             ..310\n\
             ..311\n\
             ..2..\n\
             .....",
            "mines: 7\n\
             .1...\n\
             ..2..\n\
             124..\n\
             01FF.\n\
             013F.",
        ],
        Topic::Chain => &[
            "mines: 8\n\
             1F3..\n\
             12..2\n\
             23..2\n\
             FF32F\n\
             3F211",
            "mines: 7\n\
             .1111\n\
             .23F2\n\
             ...F3\n\
             2FFF2",
            "mines: 10\n\
             F33210\n\
             2FFF21\n\
             13.55F\n\
             12.FFF\n\
             ...332",
        ],
        Topic::Counting => &[
            "mines: 2\n\
             1...\n\
             ....\n\
             ...1",
            "mines: 7\n\
             2210\n\
             FF10\n\
             .542\n\
             .FFF\n\
             ..F3",
            "mines: 8\n\
             01FFF\n\
             024.4\n\
             01F.F\n\
             012.F",
        ],
        Topic::Guessing => &[
            "mines: 3\n\
             2....\n\
             .....\n\
             .....",
            "mines: 9\n\
             ......\n\
             .1..4.\n\
             ......\n\
             ......",
            "mines: 5\n\
             .....\n\
             .13..\n\
             .....\n\
             .....",
        ],
    }
}
