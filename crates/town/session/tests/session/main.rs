mod address;
mod choosing;
mod page;
mod random;
mod rooms;
mod saving;
mod seats;
