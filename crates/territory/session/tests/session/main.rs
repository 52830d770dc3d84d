mod address;
mod pace;
mod page;
mod random;
mod saving;
mod steering;
