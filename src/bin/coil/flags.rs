//! The flags that more than one command takes.

use std::time::Duration;

use clap::{Arg, ArgAction, ArgMatches, Command};
use coil_snake::opponent::Opponent;
use coil_snake::solver::{SolverOption, Strategy};
use coil_snake::{Error, Language};

use crate::Failure;

/// A flag for each option that a solver declares.
pub struct OptionFlags(Vec<(&'static str, String)>);

impl OptionFlags {
    pub fn apply(&self, mut strategy: Strategy) -> Result<Strategy, Error> {
        for (name, value) in &self.0 {
            strategy.set(name, value)?;
        }
        Ok(strategy)
    }

    fn flag(option: &'static SolverOption) -> Arg {
        let heeds = |solver: &Strategy| solver.options().iter().any(|own| own.name == option.name);
        let solvers = names(Strategy::all().filter(heeds));
        let help = format!("{} ({solvers})", option.summary(Language::English));
        let flag = Arg::new(option.name).long(option.name);
        if option.is_switch() {
            let flag = flag.action(ArgAction::Set).num_args(0);
            return flag.default_missing_value("1").help(help);
        }
        let check = |value: &str| {
            let is_allowed = Strategy::default().set(option.name, value);
            is_allowed.map(|()| value.to_owned())
        };
        (flag.value_parser(check).default_value(option.default))
            .value_name("WORD")
            .help(format!("{help}: {}", option.values.join(", ")))
    }
}

impl clap::Args for OptionFlags {
    fn augment_args(command: Command) -> Command {
        command.args(SolverOption::all().map(Self::flag))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl clap::FromArgMatches for OptionFlags {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let given = |name| Some((name, matches.get_one::<String>(name)?.clone()));
        let names = SolverOption::all().map(|option| option.name);
        Ok(Self(names.filter_map(given).collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|flags| *self = flags)
    }
}

#[derive(clap::Args)]
pub struct TimeoutFlag {
    /// How long a bot may take over an answer, such as 0.5 or 500ms. A process gets 4 s more for
    /// its first
    #[arg(long, value_name = "SECONDS", default_value = "1", value_parser = parse_timeout)]
    pub timeout: Duration,
}

#[derive(clap::Args)]
pub struct BaseFlag {
    /// The address of the game's page, to put before a link's #
    #[arg(long, value_name = "URL")]
    base: Option<String>,
}

impl BaseFlag {
    /// The link whose parameters are `params`.
    pub fn link(&self, params: &str) -> String {
        let base = self.base.as_deref().unwrap_or_default();
        let page = base.split('#').next().unwrap_or_default().trim();
        format!("{page}#{params}")
    }
}

pub fn names(solvers: impl Iterator<Item = Strategy>) -> String {
    solvers.map(Strategy::name).collect::<Vec<_>>().join(", ")
}

pub fn parse_solver(text: &str) -> Result<Strategy, Failure> {
    match text.parse::<Opponent>() {
        Ok(opponent) => Err(format!("{} plays only in coil versus", opponent.name()).into()),
        Err(_) => Ok(text.parse()?),
    }
}

pub fn parse_games(text: &str) -> Result<u64, &'static str> {
    match text.trim().parse() {
        Ok(games @ 1..=1_000_000) => Ok(games),
        _ => Err("use a whole number from 1 to 1000000"),
    }
}

fn parse_timeout(text: &str) -> Result<Duration, &'static str> {
    let text = text.trim().to_ascii_lowercase();
    let (number, millis_each) = match text.strip_suffix("ms") {
        Some(number) => (number, 1.0),
        None => (text.strip_suffix('s').unwrap_or(&text), 1000.0),
    };
    match number.trim().parse().map(|count: f64| count * millis_each) {
        Ok(millis @ 1.0..=3_600_000.0) => Ok(Duration::from_millis(millis.round() as u64)),
        _ => Err("use from 0.001 to 3600 seconds, such as 2, 0.5 or 500ms"),
    }
}
