mod arenas;
mod bodies;
mod cases;
mod flood_fill;
mod records;
mod released;
mod support;
