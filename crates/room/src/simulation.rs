//! Peers on a network that a test controls. A hash stands in for each signature.

use fastrand::Rng;

use crate::{Fold, Identity, Room, Rules, Transcript, chance};

const HOST: &str = "host";
const DOOR: &str = "door";

#[derive(Clone, Debug, PartialEq)]
pub struct Event {
    pub id: String,
    pub author: String,
    pub text: String,
}

impl Event {
    pub fn new(author: &str, text: &str) -> Self {
        Self {
            id: chance::hash(&[author, text].concat()),
            author: author.into(),
            text: text.into(),
        }
    }
}

/// A page: its room, its game, and what it has stored.
pub struct Peer<R: Rules> {
    pub room: Room,
    pub fold: Fold<R>,
    /// Each with the time at which it came.
    stored: Vec<(Event, u64)>,
    /// The time on its clock.
    pub now: u64,
    identity: Option<Identity>,
}

impl<R: Rules> Default for Peer<R> {
    /// A spectator.
    fn default() -> Self {
        Self {
            room: Room::new(HOST.into()),
            fold: Fold::default(),
            stored: Vec::new(),
            now: 0,
            identity: None,
        }
    }
}

impl<R: Rules> Peer<R> {
    pub fn identify(&mut self, key: &str, secret: &str, device: &str) {
        let identity = Identity { key: key.into(), secret: secret.into(), device: device.into() };
        self.room.identify(identity.clone());
        self.identity = Some(identity);
    }

    /// As the page does, it drops what the room does not ask for.
    pub fn receive(&mut self, event: &Event) {
        let Event { id, author, text } = event;
        if self.room.authors().contains(&author.as_str())
            && self.room.counter_if_wanted(id, author, text).is_some()
        {
            self.keep(event);
            self.refresh();
        }
    }

    fn keep(&mut self, event: &Event) {
        self.room.add(&event.id, &event.author, &event.text, self.now);
        self.room.mark_shared(&event.id, self.now);
        self.stored.push((event.clone(), self.now));
    }

    pub fn refresh(&mut self) {
        self.room.do_duties(self.now);
        let transcript = self.room.transcript();
        assert_eq!(Transcript::read(&transcript.write()).as_ref(), Some(&transcript));
        self.fold.follow(transcript);
    }

    /// False if its own rules refuse the move.
    pub fn play(&mut self, action: &R::Move) -> bool {
        let Some(text) = self.fold.play(action, self.now) else { return false };
        self.room.play(text, self.now);
        self.refresh();
        true
    }

    /// Puts its drafts into an event.
    pub fn seal(&mut self) -> Option<Event> {
        let outgoing = self.room.outgoing()?;
        let event = Event::new(&self.identity.as_ref()?.key, &outgoing);
        self.room.drop_drafts_of(&outgoing);
        self.keep(&event);
        self.refresh();
        Some(event)
    }

    /// Starts again from what a page stores.
    pub fn reload(&mut self) {
        let old = std::mem::take(self);
        if let Some(Identity { key, secret, device }) = &old.identity {
            self.identify(key, secret, device);
        }
        self.room.restore_drafts(&old.room.drafts());
        for (event, at) in &old.stored {
            self.now = *at;
            self.keep(event);
        }
        self.now = old.now;
        self.refresh();
    }
}

pub struct Network<R: Rules> {
    /// The host is the first.
    pub peers: Vec<Peer<R>>,
    /// All that was ever sent.
    pub events: Vec<Event>,
    /// It makes the secrets, and so the deals, of one test differ from another's.
    salt: u64,
}

impl<R: Rules> Network<R> {
    /// A host who has opened a room.
    pub fn new(setup: &str, salt: u64) -> Self {
        let mut host = Peer::default();
        host.identify(HOST, &format!("{HOST} {salt}"), "");
        host.room.open(&R::terms(setup.into()).write(), DOOR.into(), 0);
        host.refresh();
        let mut network = Self { peers: vec![host], events: Vec::new(), salt };
        network.settle();
        network
    }

    /// A game that has begun, with a spectator as the last peer.
    pub fn started(setup: &str, players: usize, salt: u64) -> Self {
        let mut network = Self::new(setup, salt);
        for guest in 1..players {
            network.join(&format!("guest{guest}"));
            network.settle();
        }
        network.peers.push(Peer::default());
        network.peers[0].room.start(0);
        network.peers[0].refresh();
        network.settle();
        network
    }

    /// Adds a peer who reads the room and knocks. Nobody has heard that yet.
    pub fn join(&mut self, key: &str) -> usize {
        let mut guest = Peer::default();
        for event in &self.events {
            guest.receive(event);
        }
        guest.identify(key, &format!("{key} {}", self.salt), "");
        let knock = Event::new(DOOR, &Room::knock(key.into()));
        guest.keep(&knock);
        guest.room.rename(key, 0);
        guest.refresh();
        self.events.push(knock);
        self.peers.push(guest);
        self.peers.len() - 1
    }

    /// Seals a peer's drafts. Nobody has heard that yet.
    pub fn send(&mut self, peer: usize) -> Option<Event> {
        let event = self.peers[peer].seal()?;
        self.events.push(event.clone());
        Some(event)
    }

    /// Everything is sent and reaches everyone, until nobody has more to say.
    pub fn settle(&mut self) {
        let size =
            |network: &Self| network.peers.iter().map(|peer| peer.stored.len()).sum::<usize>();
        let mut before = None;
        while before != Some(size(self)) {
            before = Some(size(self));
            for peer in 0..self.peers.len() {
                self.send(peer);
            }
            for peer in &mut self.peers {
                for event in &self.events {
                    peer.receive(event);
                }
            }
        }
    }

    /// Peers move, send and reload at random. Events come late, twice, or not at all, and at times
    /// the odd peers and the even ones hear only each other.
    pub fn storm(
        &mut self,
        random: &mut Rng,
        ticks: usize,
        choose: impl Fn(&Peer<R>, &mut Rng) -> Option<R::Move>,
    ) {
        let mut is_partitioned = false;
        for _ in 0..ticks {
            let (index, source) =
                (random.usize(..self.peers.len()), random.usize(..self.peers.len()));
            match random.u8(..100) {
                0 => is_partitioned = !is_partitioned,
                1..3 => self.peers[index].reload(),
                3..25 => {
                    if let Some(action) = choose(&self.peers[index], random) {
                        self.peers[index].play(&action);
                    }
                }
                25..45 => _ = self.send(index),
                _ if is_partitioned && index % 2 != source % 2 => {}
                _ => {
                    let known = &self.peers[source].stored;
                    let mut recent =
                        known[known.len().saturating_sub(random.usize(..12))..].to_vec();
                    random.shuffle(&mut recent);
                    for (event, _) in recent.iter().filter(|_| random.u8(..5) > 0) {
                        self.peers[index].receive(event);
                    }
                }
            }
        }
    }

    /// A spectator who comes late, and gets the events in any order.
    pub fn latecomer(&self, random: &mut Rng) -> Peer<R> {
        let mut peer = Peer::default();
        let mut events = self.events.clone();
        let mut before = None;
        while before != Some(peer.stored.len()) {
            before = Some(peer.stored.len());
            random.shuffle(&mut events);
            for event in &events {
                peer.receive(event);
            }
        }
        peer
    }

    /// Settles, and checks that every peer has the game that a latecomer gets.
    ///
    /// # Panics
    /// When one has not.
    pub fn assert_agreement(&mut self, random: &mut Rng) {
        self.settle();
        let shared = |peer: &Peer<R>| {
            let transcript = Transcript { own: None, can_play: false, ..peer.room.transcript() };
            let accepted: Vec<_> = peer.fold.accepted().map(|(step, _)| step.clone()).collect();
            (transcript, accepted, peer.room.report().forker, peer.fold.drifted())
        };
        let expected = shared(&self.latecomer(random));
        for peer in &self.peers {
            assert_eq!(shared(peer), expected);
        }
    }

    /// The events as text, for a frozen fixture.
    pub fn write(&self) -> String {
        let blocks = self.events.iter().map(|event| format!("{}\n{}\n", event.author, event.text));
        blocks.collect::<Vec<_>>().join("\n")
    }

    /// Those events, with no peers.
    pub fn read(text: &str) -> Self {
        let blocks = text.trim_end().split("\n\n").filter_map(|block| block.split_once('\n'));
        let events = blocks.map(|(author, text)| Event::new(author, text)).collect();
        Self { peers: Vec::new(), events, salt: 0 }
    }
}
