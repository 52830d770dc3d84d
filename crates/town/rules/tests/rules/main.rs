mod cards;
mod cases;
mod random;
mod records;
mod released;
mod steps;
mod support;
