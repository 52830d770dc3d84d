//! Rooms, played with a small card game that has hidden hands and simultaneous choices.

mod cards;
mod convergence;
mod dealing;
mod misbehaviour;
mod seats;
