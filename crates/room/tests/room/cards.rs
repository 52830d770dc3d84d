//! Everyone picks a card at once, and the highest wins the trick.

use std::hash::Hasher;

use fastrand::Rng;
use room::simulation::{Network, Peer};
use room::{Deal, Line, RoomTerms, Rules, Seat, Seating, Text, Words};

#[derive(Clone, Debug, PartialEq)]
pub struct Cards<const MOST: u8> {
    players: Vec<Seat>,
    hands: Vec<Vec<u8>>,
    picked: Vec<Option<u8>>,
    winners: Vec<Seat>,
}

/// A table for two starts by itself.
pub type Table = Cards<4>;
pub type Duel = Cards<2>;

/// It names a place in the hand, so the transcript shows no card.
pub struct Pick {
    pub trick: u32,
    pub place: u8,
}

#[derive(Debug, PartialEq)]
pub struct View {
    pub hand: Vec<u8>,
    pub has_picked: Vec<bool>,
    pub winners: Vec<Seat>,
}

impl Text for Pick {
    fn read(mut words: Words) -> Option<Self> {
        (words.word() == "pick").then_some(())?;
        Some(Self { trick: words.number()?, place: words.number()? })
    }

    fn write(&self) -> Line {
        Line::new("pick").number(self.trick).number(self.place)
    }
}

impl<const MOST: u8> Rules for Cards<MOST> {
    const GAME: &'static str = "cards";
    const VERSION: u32 = 1;
    const SEATING: Seating =
        Seating { least: 2, most: MOST, starts_when_full: MOST == 2, has_chance: true };

    type Move = Pick;
    type View<'a> = View;

    fn start(terms: &RoomTerms, deal: &Deal) -> Option<Self> {
        let size: usize = terms.setup.parse().ok()?;
        let mut deck: Vec<u8> = (0..=255).collect();
        Rng::with_seed(deal.seed).shuffle(&mut deck);
        let hands = deck.chunks(size).take(deal.players.len()).map(<[u8]>::to_vec).collect();
        let picked = vec![None; deal.players.len()];
        Some(Self { players: deal.players.clone(), hands, picked, winners: Vec::new() })
    }

    fn play(&mut self, seat: Seat, &Pick { trick, place }: &Pick) -> bool {
        let Some(index) = self.players.iter().position(|&player| player == seat) else {
            return false;
        };
        let is_due = trick as usize == self.winners.len() && self.picked[index].is_none();
        if !is_due || usize::from(place) >= self.hands[index].len() {
            return false;
        }
        self.picked[index] = Some(self.hands[index].remove(place.into()));
        if self.picked.iter().all(Option::is_some) {
            let best = (0..self.picked.len()).max_by_key(|&index| self.picked[index]);
            self.winners.push(self.players[best.unwrap()]);
            self.picked.fill(None);
        }
        true
    }

    fn view(&self, seat: Option<Seat>) -> View {
        let index = self.players.iter().position(|&player| Some(player) == seat);
        View {
            hand: index.map_or(Vec::new(), |index| self.hands[index].clone()),
            has_picked: self.picked.iter().map(Option::is_some).collect(),
            winners: self.winners.clone(),
        }
    }

    fn digest(&self, hasher: &mut dyn Hasher) {
        hasher.write(&self.winners);
    }
}

pub fn view<const MOST: u8>(peer: &Peer<Cards<MOST>>) -> View {
    peer.fold.view().expect("the game has begun")
}

pub fn first_card<const MOST: u8>(peer: &Peer<Cards<MOST>>) -> Option<Pick> {
    Some(Pick { trick: peer.fold.view()?.winners.len() as u32, place: 0 })
}

pub fn pick<const MOST: u8>(network: &mut Network<Cards<MOST>>, peer: usize) {
    let card = first_card(&network.peers[peer]).unwrap();
    assert!(network.peers[peer].play(&card));
}

pub fn names<R: Rules>(peer: &Peer<R>) -> Vec<String> {
    peer.room.transcript().names
}
