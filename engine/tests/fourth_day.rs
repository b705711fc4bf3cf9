//! A new day with only a parser and a search. Its input looks like Chiton's, and it has the same
//! number in another year.

use std::time::Duration;

use common::search::Meter;
use common::*;
use engine::draw::{self, Drawing};
use engine::solve::run_parts;
use engine::{Date, Days, Provenance, Refusal};
use pathfinding::prelude::dijkstra;

/// Hop along a row of digits, one or two at a time, paying for each that you land on.
struct Hopscotch;
struct Squares(Vec<u32>);

impl Day for Hopscotch {
    fn year(&self) -> u16 {
        2030
    }
    fn day(&self) -> u8 {
        15
    }
    fn name(&self) -> &'static str {
        "Hopscotch"
    }
    fn parse(&self, text: &Text<'_>) -> Result<Box<dyn Puzzle>, ParseError> {
        let [row] = text.all_lines().collect::<Vec<_>>()[..] else {
            return Err(Cause::Forbidden("there must be one row").into());
        };
        let digit = |(at, c): (usize, char)| c.to_digit(10).ok_or(row.unexpected(at, "a digit"));
        Ok(Box::new(Squares(row.text().char_indices().map(digit).collect::<Result<_, _>>()?)))
    }
}

impl Puzzle for Squares {
    fn solver(&self, _: Algorithm, settings: Settings) -> Option<Box<dyn Solver + '_>> {
        Some(Box::new(move |_| {
            let (meter, last) = (Meter::new(settings.budget), self.0.len() - 1);
            let hops = |from: usize| (from + 1..=last).take(2).map(|to| (to, self.0[to]));
            meter.solution(dijkstra(
                &0,
                |&at| hops(meter.count(at)),
                |&at| at == last || meter.is_spent(),
            ))
        }))
    }
}

const DAYS: Days = Days(&[&day15_chiton::Chiton, &day22_mode_maze::ModeMaze, &Hopscotch]);

fn answer_at(path: &str, text: &str, taken_as: Option<&str>) -> Result<(u16, Outcome), Refusal> {
    let taken_as = taken_as.map(|name| DAYS.named(name).unwrap());
    let provenance = Provenance { taken_as, named: Date::in_path(path.as_ref()) };
    let input = DAYS.read(text.as_bytes(), provenance, &|| Duration::ZERO)?.input;
    Ok((input.day.year(), input.outcome(Part::One, Settings::default())))
}

fn answer(text: &str, taken_as: Option<&str>) -> Result<(u16, Outcome), Refusal> {
    answer_at("", text, taken_as)
}

#[test]
fn days_are_told_apart_by_year() {
    let year = |name| DAYS.named(name).map(|day| day.year());
    assert_eq!(["2030/15", "2021/15", "22", "day22"].map(year), [2030, 2021, 2018, 2018].map(Ok));
    assert_eq!(year("15").unwrap_err(), "give the year too: 2021/15 (Chiton), 2030/15 (Hopscotch)");
    assert!(year("2030/22").unwrap_err().contains("22 (Mode Maze)"));
}

#[test]
fn where_two_days_read_an_input_the_path_decides_or_else_as() {
    assert_eq!(answer_at("2021/15", "191211", None).unwrap(), (2021, Outcome::Solved(14)));
    assert_eq!(answer_at("2030/15", "191211", None).unwrap(), (2030, Outcome::Solved(3)));
    assert!(answer_at("2022/15", "191211", None).unwrap_err().to_string().contains("of 2022"));
    let message = answer_at("day15", "191211", None).unwrap_err().to_string();
    assert!(message.ends_with("--as: 2021/15 (Chiton), 2030/15 (Hopscotch)"), "{message}");
    assert_eq!(answer("1912", Some("2021/15")).unwrap(), (2021, Outcome::Solved(12)));
    assert_eq!(answer("1912", Some("2030/15")).unwrap(), (2030, Outcome::Solved(3)));
}

#[test]
fn an_input_that_one_day_reads_does_not() {
    assert_eq!(answer("1902", None).unwrap(), (2030, Outcome::Solved(2)));
    assert_eq!(answer("19\n12", None).unwrap(), (2021, Outcome::Solved(3)));
}

#[test]
fn everything_else_has_a_default() {
    let (input, settings) = (
        DAYS.read(b"1902", Provenance::default(), &|| Duration::ZERO).unwrap().input,
        Settings::default(),
    );
    let runs =
        run_parts(&*input.puzzle, input.day.search(), settings, &[Part::One], &|| Duration::ZERO);
    assert_eq!(runs[0].solution, Solution::searched(Outcome::Solved(2), 2));
    assert_eq!(input.day.generate(None, 1), Err(SizeError::NoGenerator));

    let drawing = Drawing::new(&input, Part::One, settings).unwrap();
    assert_eq!(drawing.outcome(), Outcome::Solved(2));
    assert!(
        draw::png(&drawing.animation().unwrap(), "", scene::Moment::Still)
            .unwrap()
            .starts_with(b"\x89PNG")
    );
}
