//! Every card. Released records depend on these rows and their order, so never change one: add a
//! row with the next version. `docs/town-cards.md` shows how.

use crate::Counted::{Buildings, Of, Tokens, Workers};
use crate::Perk::{Bonus, HandLimit, WorkerLimit};
use crate::Slots::{Any, One, Several};
use crate::Step::{Build, Discard, Draw, Earn, Goods, Hire, Lead, Reserve, Reveal, Token, Train};
use crate::Suit::{Building, Farming, Industry, Landmark, Public, Trade};
use crate::{Perk, Row, Slots, Step, Suit};

#[rustfmt::skip]
pub(crate) const ROWS: &[Row] = &[
    plain("hidden", ["Card", "카드", "カード"]),
    plain("goods", ["Goods", "물자", "物資"]),

    // version, id, suit, [cost, worth, copies], steps, perks, names
    building(1, "garden",      Farming,  [1,  6, 5], &[Goods(2), Reserve(2)],    &[],                         ["Garden", "텃밭", "菜園"]),
    building(1, "orchard",     Farming,  [2,  9, 4], &[Reserve(6)],              &[],                         ["Orchard", "과수원", "果樹園"]),
    building(1, "granary",     Farming,  [2,  9, 4], &[Goods(4)],                &[HandLimit(3)],             ["Granary", "곡물 창고", "穀物倉"]),
    building(1, "pasture",     Farming,  [3, 12, 4], &[Goods(5)],                &[],                         ["Pasture", "목장", "牧場"]),
    building(1, "vineyard",    Farming,  [4, 15, 3], &[Goods(4), Token(1)],      &[],                         ["Vineyard", "포도밭", "ぶどう園"]),
    building(1, "workshop",    Industry, [1,  6, 4], &[Reveal(4), Goods(1)],     &[],                         ["Workshop", "공방", "工房"]),
    building(1, "sawmill",     Industry, [2,  9, 4], &[Draw(2), Reserve(1)],     &[],                         ["Sawmill", "제재소", "製材所"]),
    building(1, "kiln",        Industry, [3, 12, 4], &[Draw(4), Discard(1)],     &[],                         ["Kiln", "가마", "窯場"]),
    building(1, "foundry",     Industry, [4, 15, 3], &[Draw(2), Goods(2)],       &[],                         ["Foundry", "주물소", "鋳物場"]),
    building(1, "ironworks",   Industry, [5, 18, 2], &[Draw(4)],                 &[],                         ["Ironworks", "제철소", "製鉄所"]),
    building(1, "joinery",     Building, [1,  6, 5], &[Build(0), Goods(2)],      &[],                         ["Joinery", "목공소", "木工所"]),
    building(1, "cottages",    Building, [2,  9, 3], &[Train(1), Goods(1)],      &[WorkerLimit(1)],           ["Cottages", "오두막촌", "長屋"]),
    building(1, "masons",      Building, [2,  9, 4], &[Build(2)],                &[],                         ["Masons", "석공소", "石工所"]),
    building(1, "architect",   Building, [3, 12, 3], &[Build(0), Draw(2)],       &[],                         ["Architect", "설계소", "設計所"]),
    building(1, "crane",       Building, [4, 15, 3], &[Build(3)],                &[],                         ["Crane", "기중기", "クレーン"]),
    building(1, "bakery",      Trade,    [1,  6, 5], &[Earn(7)],                 &[],                         ["Bakery", "빵집", "パン屋"]),
    building(1, "inn",         Trade,    [2,  9, 4], &[Discard(1), Earn(11)],    &[],                         ["Inn", "여관", "宿屋"]),
    building(1, "theatre",     Trade,    [3, 12, 3], &[Earn(6), Token(1)],       &[],                         ["Theatre", "극장", "芝居小屋"]),
    building(1, "emporium",    Trade,    [4, 15, 3], &[Discard(2), Earn(16)],    &[],                         ["Emporium", "백화점", "百貨店"]),
    building(1, "station",     Landmark, [3,  6, 2], &[],                        &[Bonus(6, Of(Industry))],   ["Station", "기차역", "駅"]),
    building(1, "bank",        Landmark, [3,  6, 2], &[],                        &[Bonus(4, Of(Trade)), Bonus(2, Tokens)], ["Bank", "은행", "銀行"]),
    building(1, "clock-tower", Landmark, [4,  8, 2], &[],                        &[Bonus(3, Buildings)],      ["Clock tower", "시계탑", "時計塔"]),
    building(1, "lighthouse",  Landmark, [5, 10, 2], &[],                        &[Bonus(4, Workers)],        ["Lighthouse", "등대", "灯台"]),
    building(1, "windmill",    Landmark, [3,  6, 2], &[],                        &[Bonus(6, Of(Farming))],    ["Windmill", "풍차", "風車"]),

    // version, id, the round in which it opens, slots, steps, names
    public(1, "library",    1, Any,     &[Draw(1)],              ["Library", "도서관", "図書館"]),
    public(1, "allotments", 1, One,     &[Goods(2)],             ["Allotments", "공동 밭", "共同畑"]),
    public(1, "yard",       1, Several, &[Build(0)],             ["Yard", "공사장", "普請場"]),
    public(1, "school",     1, One,     &[Discard(2), Train(1)], ["School", "학교", "学校"]),
    public(1, "hall",       1, One,     &[Draw(1), Lead],        ["Town hall", "마을 회관", "役場"]),
    public(1, "stall",      2, One,     &[Discard(1), Earn(6)],  ["Stall", "노점", "屋台"]),
    public(1, "surveyor",   3, One,     &[Reveal(3), Goods(1)],  ["Surveyor", "측량소", "測量所"]),
    public(1, "market",     4, One,     &[Discard(2), Earn(12)], ["Market", "장터", "朝市"]),
    public(1, "tavern",     5, One,     &[Hire(1)],              ["Tavern", "주점", "酒場"]),
    public(1, "fair",       6, One,     &[Discard(3), Earn(18)], ["Fair", "박람회", "見本市"]),
    public(1, "guild",      7, One,     &[Build(0), Token(1)],   ["Guild", "조합", "組合"]),
    public(1, "festival",   8, Any,     &[Discard(1), Token(2)], ["Festival", "축제", "お祭り"]),
];

type Names = [&'static str; 3];

const fn plain(id: &'static str, names: Names) -> Row {
    Row {
        id,
        names,
        suit: Suit::Goods,
        cost: 0,
        worth: 0,
        copies: 0,
        steps: &[],
        perks: &[],
        opens: 0,
        slots: One,
        since: 1,
    }
}

const fn building(
    since: u32,
    id: &'static str,
    suit: Suit,
    [cost, worth, copies]: [u8; 3],
    steps: &'static [Step],
    perks: &'static [Perk],
    names: Names,
) -> Row {
    Row { since, suit, cost, worth, copies, steps, perks, ..plain(id, names) }
}

const fn public(
    since: u32,
    id: &'static str,
    opens: u8,
    slots: Slots,
    steps: &'static [Step],
    names: Names,
) -> Row {
    Row { since, suit: Public, opens, slots, steps, ..plain(id, names) }
}
