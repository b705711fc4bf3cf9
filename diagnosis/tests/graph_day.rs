//! A day that is only a parser and a graph, with many starts and moves of several cells: its routes
//! are judged, and its searches drawn.

use common::scene::Moment;
use common::*;
use diagnosis::explain::route::{Judgement, RouteQuestion};
use engine::Input;
use engine::draw::Drawing;
use serde_json::{Value, json};

/// Slide two cells right or one down, paying each digit that is passed. Part 1 begins at
/// the top left, and part 2 anywhere in the left column.
struct Slides(Grid<u8>);
struct Board<'a>(&'a Grid<u8>, Part);

impl GraphPuzzle for Slides {
    const YEAR: u16 = 2030;
    const DAY: u8 = 2;
    const NAME: &str = "Slides";
    const EXAMPLE: Example = Example { text: "11199\n99111\n11119\n99991\n", answers: [15, 13] };

    fn parse(text: &Text<'_>) -> Result<Self, ParseError> {
        Ok(Self(text.symbols("a digit", |c| c.is_ascii_digit())?.map(|digit| digit - b'0')))
    }

    fn graph(&self, part: Part) -> impl StateGraph {
        Board(&self.0, part)
    }
}

impl StateGraph for Board<'_> {
    type State = Point;

    fn start(&self) -> Point {
        Point::ORIGIN
    }

    fn starts(&self) -> impl Iterator<Item = Point> {
        let rows = if self.1 == Part::One { 1 } else { self.0.height() as i32 };
        (0..rows).map(|y| Point::new(0, y))
    }

    fn moves(&self, from: Point) -> impl Iterator<Item = (Point, u32)> {
        [Point::RIGHT * 2, Point::DOWN].into_iter().filter_map(move |step| {
            let digits = from.line_to(from + step).map(|cell| self.0.get(cell).map(u32::from));
            Some((from + step, digits.sum::<Option<u32>>()?))
        })
    }

    fn estimate(&self, cell: Point) -> u32 {
        cell.distance(self.0.corner()) as u32
    }

    fn is_goal(&self, cell: Point) -> bool {
        cell == self.0.corner()
    }

    fn step(&self, cell: Point, cost: u64) -> Step {
        Step::new(cell, cost)
    }
}

fn example() -> Input {
    Input::parse(&const { GraphDay::of::<Slides>() }, Slides::EXAMPLE.text.as_bytes()).unwrap()
}

/// The verdict, the total and the first bad step.
fn judged(part: Part, route: &str) -> Value {
    let (route, question) =
        (route.replace(' ', "\n"), RouteQuestion { part, is_hint: false, order: None });
    let json =
        Judgement::new(&example(), route.as_bytes(), question, Budget::default()).unwrap().json();
    json!([json["verdict"], json["total"], json["step"]["index"]])
}

#[test]
fn a_route_is_judged_by_the_graphs_moves() {
    for (part, route, expected) in [
        (Part::One, "0,0 2,0 2,1 4,1 4,2 4,3", json!(["best", 15, null])),
        (Part::One, "0,0 1,0 2,0 2,1 3,1 4,1 4,2 4,3", json!(["best", 15, null])),
        (Part::One, "0,0 1,0 2,0 3,0 4,0 4,1 4,2 4,3", json!(["not-best", 31, 3])),
        (Part::One, "0,0 1,0 2,0 2,1 3,1 3,2 3,3 4,3", json!(["illegal", null, 5])),
        (Part::One, "0,0 2,0 2,1 4,1 4,2", json!(["illegal", null, 4])),
        (Part::One, "0,2 2,2 2,3 4,3", json!(["illegal", null, 0])),
        (Part::Two, "0,2 2,2 4,2 4,3", json!(["best", 13, null])),
        (Part::Two, "0,3 2,3 4,3", json!(["not-best", 28, 0])),
    ] {
        assert_eq!(judged(part, route), expected, "{part}: {route}");
    }
}

#[test]
fn each_search_is_drawn_to_a_route_with_no_gaps() {
    let input = example();
    let drawing = Drawing::new(&input, Part::Two, Settings::default()).unwrap();
    let films = drawing.films(input.day.algorithms(), 10).unwrap();
    assert_eq!(films.len(), 3);
    for film in films {
        let trail = film.overlay(Moment::Still).trail;
        assert_eq!((trail[0].0, trail.len()), (Point::new(0, 2), 6));
        assert_eq!(film.trace_at(Moment::Still).unwrap().0.route().unwrap().cost(), 13);
    }
}
