//! The tables that a program's own can be compared with.

use common::{Budget, Grid, OverBudget, Part, Point, Settings};
use day24_blizzard::Valley;
use day24_blizzard::internals::{self, Leg};

use crate::values::{Choice, Clues, NoValues, Request, Shows, Table, Values, WorkingValues};

const MAP: &str = "the valley at a minute, with a digit where blizzards share a cell";
const REACHABLE: &str = "the same, with `E` wherever the expedition can be on a leg";

pub(crate) const TABLES: &[Table] = &[
    Table {
        in_words,
        is_same: |ours, theirs| ours == if theirs == b'E' { b'.' } else { theirs },
        ..Table::new("map", MAP, "holds", &[Choice::Minute])
    },
    Table {
        in_words: |symbol| (symbol == b'E').then(|| "in reach".to_owned()),
        is_same: |ours, theirs| (ours == b'E') == (theirs == b'E'),
        ..Table::new("reachable", REACHABLE, "first leg", &[Choice::Minute, Choice::Leg])
    },
];

fn in_words(symbol: u8) -> Option<String> {
    Some(match char::from(symbol) {
        '#' => "wall".to_owned(),
        '.' => "no blizzard".to_owned(),
        count @ '2'..='4' => format!("{count} blizzards"),
        heading => format!("a {heading} blizzard"),
    })
}

/// The legs that a part sets out on, each with its arrival if it has a route.
fn legs(
    valley: &Valley,
    part: Part,
    budget: Budget,
) -> Result<Vec<(Leg, Option<u64>)>, OverBudget> {
    internals::legs(valley, part, |leg| {
        internals::arrival(valley, leg, Settings::default().with_budget(budget))
    })
}

fn leg_and_minute(
    valley: &Valley,
    request: Request<'_>,
    budget: Budget,
) -> Result<(Leg, u64), NoValues> {
    let number = request.leg.unwrap_or(1);
    let leg = match usize::from(number) {
        ..=1 => Leg { from: valley.entrance(), to: valley.exit(), departure: 0 },
        number => match legs(valley, Part::Two, budget)?.get(number - 1) {
            Some(&(leg, _)) => leg,
            None => {
                return Err(NoValues::Undefined(format!("no journey gets as far as leg {number}")));
            }
        },
    };
    match request.minute.unwrap_or(leg.departure) {
        minute if minute >= leg.departure => Ok((leg, minute)),
        _ => Err(NoValues::Undefined(format!(
            "leg {number} begins only at minute {}",
            leg.departure
        ))),
    }
}

impl WorkingValues for Valley {
    /// The first leg that can differ, at the last minute at which the program must still be on it.
    fn telling_table(&self, shows: Shows, clues: Clues) -> Option<Request<'static>> {
        let Clues { part, given, is_first_right, breach } = clues;
        let legs = legs(self, part, Budget::default()).ok()?;
        let breach = breach.map(|step| step.cost());
        let index = match breach {
            Some(minute) => legs.iter().rposition(|(leg, _)| leg.departure < minute).unwrap_or(0),
            None => usize::from(is_first_right).min(legs.len() - 1),
        };
        // A program that is so many minutes early in the end may have gained them all on this leg.
        let gained = legs[legs.len() - 1]
            .1
            .zip(given)
            .map_or(0, |(right, given)| right.saturating_sub(given));
        let (leg, arrival) = legs[index];
        let earliest = leg.departure + leg.from.distance(leg.to);
        let minute = breach.or(arrival.map(|arrival| arrival.saturating_sub(gained).max(earliest)));
        Some(match shows {
            Shows::Map => Request { minute, ..Request::new("map", part) },
            _ => Request { minute, leg: Some(index as u8 + 1), ..Request::new("reachable", part) },
        })
    }

    fn values(&self, request: Request<'_>, budget: Budget) -> Result<Values, NoValues> {
        let (leg, minute) = leg_and_minute(self, request, budget)?;
        let mut symbols = Grid::from_fn(self.corner(), |cell| self.symbol(cell, minute));
        match request.name {
            "map" => {}
            "reachable" => {
                for cell in internals::reachable(
                    self,
                    leg,
                    minute,
                    Settings::default().with_budget(budget),
                )? {
                    symbols[cell] = b'E';
                }
            }
            _ => return Err(NoValues::Unknown),
        }
        Ok(Values::Symbols(symbols))
    }

    fn in_full(&self, request: Request<'_>, cell: Point) -> Option<String> {
        let blizzards = self.blizzards_in(cell, request.minute?);
        let symbols: Vec<String> = blizzards.map(|(symbol, _)| char::from(symbol).into()).collect();
        let is_a_digit = request.name == "map" && symbols.len() > 1;
        is_a_digit.then(|| format!("{} blizzards, {}", symbols.len(), symbols.join(" ")))
    }

    fn derivation(&self, request: Request<'_>, cell: Point, budget: Budget) -> Option<String> {
        let (leg, minute) = leg_and_minute(self, request, budget).ok()?;
        if !self.is_inside(cell) && !self.is_gap(cell) {
            return Some("It is part of the wall.".to_owned());
        }
        let sides = self.inside().corner() + Point::new(1, 1);
        let upwind = |at: i32, heading: i32, side: i32| {
            (at - 1 - heading * (minute % side as u64) as i32).rem_euclid(side) + 1
        };
        let origin = |(symbol, heading): (u8, Point)| {
            let began =
                Point::new(upwind(cell.x, heading.x, sides.x), upwind(cell.y, heading.y, sides.y));
            format!("the `{}` that began at {began}", char::from(symbol))
        };
        let blizzards: Vec<String> = self.blizzards_in(cell, minute).map(origin).collect();
        if !blizzards.is_empty() {
            return Some(format!("At minute {minute} it holds {}.", blizzards.join(", and ")));
        } else if request.name == "map" {
            return Some(format!("No blizzard gets there at minute {minute}."));
        } else if minute == leg.departure {
            return Some(format!("The leg begins at this minute, in {}.", leg.from));
        }
        let before =
            internals::reachable(self, leg, minute - 1, Settings::default().with_budget(budget))
                .ok()?;
        Some(
            match before
                .into_iter()
                .find(|&from| from.distance(cell) <= 1 && (from != leg.to || cell == leg.to))
            {
                Some(from) => {
                    format!(
                        "It is clear at minute {minute}, and {from} is in reach a minute before."
                    )
                }
                None => format!(
                    "Neither it nor a neighbour can be left at minute {}: compare that minute too.",
                    minute - 1
                ),
            },
        )
    }
}
