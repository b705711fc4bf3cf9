//! The steps that a program might take through the valley, and what can be said of them.

use common::{Part, Point, Step};
use day24_blizzard::Valley;
use day24_blizzard::internals::gaps;

use super::{NO_WAITING, WALKS_IN_WALLS};
use crate::step_kinds::{Aspect, Fact, Move, Need, StepGraph};

/// The valley with its walls, and a ring of cells around them. A state is a cell and a minute.
pub(super) struct Steps<'a> {
    valley: &'a Valley,
    /// The cell in which each crossing of the valley ends: the exit or the entrance.
    goals: Vec<Point>,
}

#[derive(Clone, Copy, Default)]
pub(super) struct More {
    /// Which crossing of the valley the step is on, counted from 0.
    leg: usize,
    is_in_a_wall: bool,
    /// For a step into a wall: whether the cell inside the opposite wall has any blizzard, and whether
    /// it has one that is blowing towards or away from this wall. A program that looks blizzards up
    /// modulo the valley's size sees those in the wall too.
    far_side: [bool; 2],
    leaves_a_gap: bool,
    /// The symbol of the blizzard that the step walks into, such as `>`, or 0 if there is none.
    blizzard: u8,
    /// Whether the blizzard that the step meets has ever wrapped round from the far wall.
    has_wrapped: bool,
    /// Whether the blizzard met is in the first cell of its row or column, and whether in the last.
    is_at_an_end: [bool; 2],
}

fn meets(step: &Move<More>, symbols: &[u8]) -> bool {
    symbols.contains(&step.more.blizzard)
}

/// Whether the step ends in one of these `walls`, each given by its initial, as `l` for the left.
fn is_in(step: &Move<More>, walls: &[u8]) -> bool {
    let Move { to, corner, .. } = *step;
    let is_in = |wall: &u8| match wall {
        b'l' => to.x < 0,
        b'r' => to.x > corner.x,
        b't' => to.y < 0,
        _ => to.y > corner.y,
    };
    step.more.is_in_a_wall && walls.iter().any(is_in)
}

impl<'a> Steps<'a> {
    pub fn new(valley: &'a Valley, part: Part) -> Self {
        Self { valley, goals: gaps(valley, part).map(|(_, to)| to).collect() }
    }
}

impl StepGraph for Steps<'_> {
    type State = (Point, u32);
    type More = More;

    const FACTS: &'static [Fact<More>] = {
        use Aspect::{Direction, Future, Ground, Leg, Offence, Origin, Past, Place};
        type Of = Fact<More>;
        const fn wall(words: &'static str, holds: fn(&Move<More>) -> bool) -> Of {
            Of::new(Offence, words, holds).named(WALKS_IN_WALLS)
        }
        &[
            Of::new(Direction, "wait", |it| it.heading == Point::ORIGIN)
                .as_a_verb()
                .named(NO_WAITING),
            Of::new(Direction, "in any direction", |it| it.heading != Point::ORIGIN),
            wall("into the right wall", |it| is_in(it, b"r")),
            wall("into the left wall", |it| is_in(it, b"l")),
            wall("into the top wall", |it| is_in(it, b"t")),
            wall("into the bottom wall", |it| is_in(it, b"b")),
            wall("into the side walls", |it| is_in(it, b"lr")),
            wall("into the top or the bottom wall", |it| is_in(it, b"tb")),
            wall("into the bottom or the right wall", |it| is_in(it, b"br")),
            wall("into the top or the left wall", |it| is_in(it, b"tl")),
            wall("into the walls", |it| it.more.is_in_a_wall),
            Of::new(Offence, "outside the walls", |it| {
                !it.is_legal && !it.more.is_in_a_wall && it.more.blizzard == 0
            }),
            Of::new(Offence, "onto a `>` blizzard", |it| meets(it, b">")),
            Of::new(Offence, "onto a `<` blizzard", |it| meets(it, b"<")),
            Of::new(Offence, "onto a `v` blizzard", |it| meets(it, b"v")),
            Of::new(Offence, "onto a `^` blizzard", |it| meets(it, b"^")),
            Of::new(Offence, "onto a `<` or `^` blizzard", |it| meets(it, b"<^")),
            Of::new(Offence, "onto a `>` or `v` blizzard", |it| meets(it, b">v")),
            Of::new(Offence, "onto a `<` or `>` blizzard", |it| meets(it, b"<>")),
            Of::new(Offence, "onto a `^` or `v` blizzard", |it| meets(it, b"^v")),
            Of::new(Offence, "onto a blizzard", |it| it.more.blizzard != 0),
            Of::new(Past, "that has just wrapped", |it| {
                it.more.has_wrapped && it.more.is_at_an_end[0]
            }),
            Of::new(Past, "that has wrapped", |it| it.more.has_wrapped),
            Of::new(Future, "that is about to wrap", |it| it.more.is_at_an_end[1]),
            Of::new(Origin, "out of a gap", |it| it.more.leaves_a_gap),
            Of::new(Place, "into the entrance", |it| it.is_legal && it.to.y < 0),
            Of::new(Place, "into the exit", |it| it.is_legal && it.to.y > it.corner.y),
            Of::new(Place, "into a gap", |it| it.is_legal && !it.to.is_within(it.corner)),
            Of::new(Place, "inside the valley", |it| it.to.is_within(it.corner)),
            Of::new(Ground, "where the far side has no blizzard", |it| {
                it.more.is_in_a_wall && !it.more.far_side[0]
            }),
            Of::new(Ground, "where no blizzard would blow through it", |it| {
                it.more.is_in_a_wall && !it.more.far_side[1]
            }),
            Of::new(Leg, "on the first leg", |it| it.more.leg == 0),
            Of::new(Leg, "on the way back", |it| it.more.leg == 1),
            Of::new(Leg, "on the third leg", |it| it.more.leg == 2),
            Of::new(Leg, "on the way to the exit", |it| it.more.leg != 1),
            Of::new(Leg, "after the first leg", |it| it.more.leg > 0),
        ]
    };

    const NEEDS: &'static [Need] = &[
        Need {
            noun: "a wait in the entrance",
            verb: "waits in the entrance",
            facts: &["wait", "into the entrance"],
        },
        Need {
            noun: "a wait in the entrance, or a step back into it",
            verb: "waits in the entrance, or steps back into it",
            facts: &["into the entrance"],
        },
        Need::LEFT_OR_UP,
    ];

    fn legs(&self) -> usize {
        self.goals.len()
    }

    fn start(&self) -> Self::State {
        (self.valley.entrance(), 0)
    }

    fn steps(
        &self,
        (from, minute): Self::State,
        leg: usize,
        mut visit: impl FnMut(Self::State, u32, &[Move<More>]),
    ) {
        let (valley, minute, one) = (self.valley, minute + 1, Point::new(1, 1));
        let corner = valley.inside().corner();
        for heading in Point::MOVES.into_iter().chain([Point::ORIGIN]) {
            let (cell, to) = (from + heading, from + heading - one);
            if !(cell + one).is_within(valley.corner() + one + one) {
                continue;
            }
            let is_legal = valley.is_inside(cell) || valley.is_gap(cell);
            let far = Point::new(to.x.rem_euclid(corner.x + 1), to.y.rem_euclid(corner.y + 1));
            let winds = || valley.blizzards_in(far + one, minute.into()).map(|(_, wind)| wind);
            let crosses = |wind: Point| (wind.x == 0) == (far.x == to.x);
            let more = More {
                leg,
                far_side: if is_legal {
                    [true; 2]
                } else {
                    [winds().count() > 0, winds().any(crosses)]
                },
                is_in_a_wall: !is_legal && cell.is_within(valley.corner()),
                leaves_a_gap: valley.is_gap(from) && cell != from,
                ..More::default()
            };
            let (mut moves, mut met) = ([Move { heading, to, corner, is_legal, more }; 4], 0);
            for (blizzard, wind) in valley.blizzards_in(cell, minute.into()) {
                let upwind =
                    Point::new(to.x - wind.x * minute as i32, to.y - wind.y * minute as i32);
                let is_at_an_end = [to - wind, to + wind].map(|next| !next.is_within(corner));
                let has_wrapped = !upwind.is_within(corner);
                moves[met].more = More { blizzard, has_wrapped, is_at_an_end, ..more };
                (moves[met].is_legal, met) = (false, met + 1);
            }
            visit((cell, minute), 1, &moves[..met.max(1)]);
        }
    }

    fn to_go(&self, (cell, _): Self::State, leg: usize) -> Option<u32> {
        (cell != self.goals[leg]).then(|| cell.distance(self.goals[leg]) as u32)
    }

    fn step(&self, (cell, _): Self::State, cost: u64) -> Step {
        Step::new(cell, cost)
    }
}
