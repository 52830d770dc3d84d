//! `mines generate`.

use anyhow::{Context, Result, bail};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use rules::{Board, Level, Logic, Mode, Shape, TileKey};
use solver::{Generator, Progress};

use crate::output::{Output, describe_board, layout, tile_name};

#[derive(clap::Args)]
pub struct Options {
    /// Gives whichever of width, height and mines is left out
    #[arg(long, default_value = Level::default().name(), ignore_case = true, value_parser = level_parser())]
    level: Level,
    /// Columns, 1 to 255
    #[arg(long)]
    width: Option<usize>,
    /// Rows, 1 to 255
    #[arg(long)]
    height: Option<usize>,
    /// At least one, leaving nine tiles free
    #[arg(long)]
    mines: Option<usize>,
    /// The first click, which opens an area [default: the centre]
    #[arg(long, value_name = "X,Y", value_parser = parse_tile)]
    start: Option<TileKey>,
    /// Logic alone clears a no-guess board; a classic one is plain random
    #[arg(long, default_value = Mode::default().name(), ignore_case = true, value_parser = mode_parser())]
    mode: Mode,
    /// What a no-guess board takes: easy, one number at a time; medium, two together; hard, more
    #[arg(long, default_value = Logic::default().name(), ignore_case = true, value_parser = logic_parser())]
    logic: Logic,
    /// Board number i, from 0, uses this seed plus i [default: random]
    #[arg(long)]
    seed: Option<u64>,
    /// How many boards to make
    #[arg(long, default_value_t = 1)]
    count: u64,
}

fn level_parser() -> impl TypedValueParser<Value = Level> {
    let names = PossibleValuesParser::new(Level::ALL.map(Level::name));
    names.try_map(|name| Level::from_name(&name).ok_or("no such level"))
}

fn mode_parser() -> impl TypedValueParser<Value = Mode> {
    let names = PossibleValuesParser::new(Mode::ALL.map(Mode::name));
    names.try_map(|name| Mode::from_name(&name).ok_or("no such mode"))
}

fn logic_parser() -> impl TypedValueParser<Value = Logic> {
    let names = PossibleValuesParser::new(Logic::ALL.map(Logic::name));
    names.try_map(|name| Logic::from_name(&name).ok_or("no such logic"))
}

fn parse_tile(text: &str) -> Result<TileKey, &'static str> {
    let parse =
        |(x, y): (&str, &str)| Some(TileKey::new(x.trim().parse().ok()?, y.trim().parse().ok()?));
    text.split_once(',').and_then(parse).ok_or("expected a column and a row, such as 4,2")
}

pub fn run(options: &Options, out: &mut Output) -> Result<()> {
    let Options { mode, logic, .. } = *options;
    if mode == Mode::Classic && logic != Logic::Any {
        bail!("--logic {} is for no-guess boards; leave out --mode classic", logic.name());
    }
    let (kind, remedy) = match logic {
        Logic::Any => (mode.name().into(), "use fewer mines, or --mode classic"),
        _ => (format!("{} {}", logic.name(), mode.name()), "change the size, or use --logic any"),
    };
    let (width, height, mines) = options.level.size();
    let shape = Shape::rectangle(options.width.unwrap_or(width), options.height.unwrap_or(height))?;
    let start = options.start.unwrap_or(shape.centre());
    let unlaid = Board::unlaid(shape.clone(), options.mines.unwrap_or(mines))?;
    let unlaid = unlaid.with_start(start).context("bad --start")?;
    let first_seed = match options.seed {
        Some(seed) => seed,
        None => getrandom::u64()?,
    };

    for index in 0..options.count {
        let seed = first_seed.wrapping_add(index);
        let mut generator = Generator::with_logic(&unlaid, start, mode, logic, seed);
        let mut share = 0.0;
        let mines = loop {
            out.progress((index as f64 + share) / options.count as f64);
            match generator.advance() {
                Progress::Working(used) => share = used.into(),
                Progress::Done(mines) => break mines,
                Progress::GaveUp => bail!(
                    "no {kind} board was found for seed {seed} within the work limit; {remedy}"
                ),
            }
        };
        let board = Board::laid(shape.clone(), &mines)?.with_start(start)?;
        if out.is_json {
            out.json(describe_board(&board))?;
        } else {
            // Typed rows, so that the other commands can read it.
            let header = [
                format!("# {kind} board, seed {seed}"),
                format!("mines: {}", mines.len()),
                format!("start: {}", tile_name(start)),
            ];
            out.paragraph(&[&header[..], &layout(&board)].concat())?;
        }
    }
    Ok(())
}
