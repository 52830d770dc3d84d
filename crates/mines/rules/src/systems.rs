//! The rules, one small function each. A system that refuses has changed nothing.

use crate::world::World;
use crate::{Cell, Components, Entity, Event, Refusal, Status};

type Outcome = Result<Vec<Event>, Refusal>;

pub fn place_mines(world: &mut World, mines: Components<bool>) {
    world.mines = mines;
    world.minefield_ready = true;
    count_neighbours(world);
}

fn count_neighbours(world: &mut World) {
    for mine in world.shape.entities().filter(|&tile| world.mines[tile]) {
        for neighbour in world.shape.neighbours(mine) {
            world.adjacent[neighbour] += 1;
        }
    }
}

pub fn toggle_flag(world: &mut World, tile: Entity) -> Outcome {
    if world.revealed[tile] {
        return Err(Refusal::AlreadyOpen);
    }
    world.flags[tile] = !world.flags[tile];
    let key = world.shape.key(tile);
    let event = if world.flags[tile] { Event::Flagged(key) } else { Event::Unflagged(key) };
    Ok(vec![event])
}

pub fn reveal(world: &mut World, tile: Entity) -> Outcome {
    if world.flags[tile] {
        Err(Refusal::Flagged)
    } else if world.revealed[tile] {
        Err(Refusal::AlreadyOpen)
    } else if !world.minefield_ready {
        Err(Refusal::NoMinefield)
    } else {
        Ok(open_all(world, &[tile]))
    }
}

pub fn chord(world: &mut World, tile: Entity) -> Outcome {
    if !world.revealed[tile] {
        return Err(Refusal::NotOpen);
    }
    let around = || world.shape.neighbours(tile);
    let closed: Vec<Entity> = around().filter(|&near| world.can_open(near)).collect();
    if closed.is_empty() {
        return Err(Refusal::NothingToOpen);
    }
    if around().filter(|&near| world.flags[near]).count() != usize::from(world.adjacent[tile]) {
        return Err(Refusal::WrongFlagCount);
    }
    Ok(open_all(world, &closed))
}

fn open_all(world: &mut World, tiles: &[Entity]) -> Vec<Event> {
    let mut events = Vec::new();
    cascade(world, tiles.to_vec(), &mut events);
    match tiles.iter().find(|&&tile| world.mines[tile]) {
        Some(&mine) => explode(world, mine, &mut events),
        None => update_status(world, &mut events),
    }
    events
}

/// Opens the safe tiles in `pending`, and spreads from every zero.
fn cascade(world: &mut World, mut pending: Vec<Entity>, events: &mut Vec<Event>) {
    while let Some(tile) = pending.pop() {
        if world.mines[tile] || !world.can_open(tile) {
            continue;
        }
        world.revealed[tile] = true;
        world.safe_left -= 1;
        events.push(Event::Opened(world.shape.key(tile), world.adjacent[tile]));
        if world.adjacent[tile] == 0 {
            pending.extend(world.shape.neighbours(tile).filter(|&near| world.can_open(near)));
        }
    }
}

fn explode(world: &mut World, mine: Entity, events: &mut Vec<Event>) {
    world.revealed[mine] = true;
    world.status = Status::Lost;
    events.push(Event::Exploded(world.shape.key(mine)));
    expose(world, events);
    events.push(Event::Lost);
}

pub fn update_status(world: &mut World, events: &mut Vec<Event>) {
    world.status = Status::Playing;
    if world.safe_left == 0 {
        world.status = Status::Won;
        expose(world, events);
        events.push(Event::Won);
    }
}

/// Reports each closed tile whose look the end of the game has changed.
fn expose(world: &World, events: &mut Vec<Event>) {
    for tile in world.shape.entities().filter(|&tile| !world.revealed[tile]) {
        let during_play = if world.flags[tile] { Cell::Flag } else { Cell::Closed };
        if world.cell(tile) != during_play {
            events.push(Event::Exposed(world.shape.key(tile), world.cell(tile)));
        }
    }
}

/// Reverses the events of one move, which began in `status`.
pub fn revert(world: &mut World, events: &[Event], status: Status) -> Vec<Event> {
    world.status = status;
    let mut restored = Vec::new();
    for event in events {
        let Some((key, _)) = event.change() else { continue };
        let Some(tile) = world.shape.entity(key) else { continue };
        match event {
            Event::Flagged(_) | Event::Unflagged(_) => world.flags[tile] = !world.flags[tile],
            Event::Opened(..) => world.safe_left += 1,
            _ => {}
        }
        world.revealed[tile] = false;
        restored.push(Event::Restored(key, world.cell(tile)));
    }
    restored
}
