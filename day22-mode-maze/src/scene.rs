//! The cave around the route, with A* spreading through it and the tool held at each step.

use common::scene::{Ink, Key, Look, Moment, Motion, Overlay, Scene, Spread};
use common::search::{Limits, Path};
use common::{Budget, Grid, OverBudget, Part, Point};
use itertools::Itertools;

use crate::cave::{Cave, Kind, Tool};
use crate::search::{Rescue, Rules, State};

const CHANGE: Look = Look::new(Ink::Marker, '*');
const END: Look = Look::new(Ink::Marker, '@');

/// The most regions that are shown beyond the route.
const BORDER: i32 = 8;

fn held(tool: Tool) -> Look {
    match tool {
        Tool::Torch => Look::new(Ink::Route(0), 'T'),
        Tool::Gear => Look::new(Ink::Route(1), 'G'),
        Tool::Neither => Look::new(Ink::Route(2), 'N'),
    }
}

fn ground(kind: Kind, ink: impl FnOnce(u8) -> Ink) -> Look {
    Look::new(ink(kind as u8 * 4), [' ', '.', ':'][kind as usize])
}

pub(crate) struct CaveScene {
    target: Point,
    kinds: Grid<Kind>,
    /// Part 1 has no search, and neither has a cave with no route.
    spread: Option<Spread>,
    path: Path<State>,
    summary: String,
}

impl CaveScene {
    pub fn new(cave: &Cave, part: Part, budget: Budget) -> Result<Self, OverBudget> {
        let rescue = Rescue::new(cave, Rules::RIGHT);
        let target = cave.target;
        let (path, expanded) = match part {
            Part::One => (Vec::new(), Vec::new()),
            Part::Two => {
                let search = rescue.astar(Limits::new(budget).traced());
                (search.path?.unwrap_or_default(), search.spread)
            }
        };
        let farthest = path.iter().fold(target, |far, (state, _)| far.max(state.region));
        let border = if path.is_empty() { 0 } else { BORDER.min(1 + path.len() as i32 / 32) };
        let corner = farthest + Point::new(border, border);

        let mut kinds = Grid::filled(corner, Kind::Rocky);
        for (y, x) in (0..=corner.y).cartesian_product(0..=corner.x) {
            kinds[Point::new(x, y)] = rescue.kind(Point::new(x, y));
        }
        let summary = match (part, path.last()) {
            (Part::One, _) => {
                format!("The kinds from the mouth to {target} add up to {}", rescue.risk())
            }
            (Part::Two, None) => {
                "No route: the mouth is wet, so the torch cannot be held there".to_owned()
            }
            (Part::Two, Some((_, minutes))) => {
                let (changes, Point { x, y }) = (changes(&path).count(), farthest - target);
                format!(
                    "{minutes} minutes, {changes} changes; strays past the target by {x} in x and {y} in y"
                )
            }
        };
        let spread = (!path.is_empty()).then(|| Spread::new(corner, &expanded));
        Ok(Self { target, kinds, spread, path, summary })
    }
}

/// The state after each change of tool.
fn changes(path: &[(State, u64)]) -> impl Iterator<Item = State> {
    path.iter().tuple_windows().filter(|(a, b)| a.0.tool != b.0.tool).map(|(_, after)| after.0)
}

impl Scene for CaveScene {
    fn corner(&self) -> Point {
        self.kinds.corner()
    }

    fn motion(&self) -> Motion {
        Motion::Search
    }

    fn frames(&self) -> usize {
        if self.spread.is_some() { Spread::FRAMES } else { 1 }
    }

    fn legend(&self) -> Vec<Key> {
        let mut keys = vec![Key::new(END, "mouth and target")];
        keys.extend(
            [Kind::Rocky, Kind::Wet, Kind::Narrow]
                .map(|kind| Key::new(ground(kind, Ink::Ground), kind.name())),
        );
        if self.spread.is_some() {
            let tools = [Tool::Torch, Tool::Gear, Tool::Neither]
                .map(|tool| Key::new(held(tool), tool.name()));
            keys.splice(0..0, tools.into_iter().chain([Key::new(CHANGE, "change")]));
            keys.extend(Spread::KEYS);
        }
        keys
    }

    fn cell(&self, moment: Moment, point: Point) -> Look {
        ground(self.kinds.get(point).unwrap_or(Kind::Rocky), |shade| match &self.spread {
            Some(spread) => spread.ink(moment, point, shade),
            None => Ink::Ground(shade),
        })
    }

    fn overlay(&self, moment: Moment) -> Overlay {
        let searching = self.spread.as_ref().and_then(|spread| spread.caption(moment, "A*"));
        let mut overlay = Overlay::new(searching.unwrap_or_else(|| self.summary.clone()));
        let drawn = Spread::drawn(moment, &self.path);
        overlay.trail = drawn.iter().map(|(state, _)| (state.region, held(state.tool))).collect();
        overlay.marks = changes(drawn).map(|state| (state.region, CHANGE)).collect();
        overlay.marks.extend([(Point::ORIGIN, END), (self.target, END)]);
        overlay
    }

    fn notes(&self) -> Vec<String> {
        let mut list =
            changes(&self.path).map(|state| format!("{}{}", held(state.tool).glyph, state.region));
        let list = list.join(" ");
        if list.is_empty() { Vec::new() } else { vec![format!("Changes: {list}")] }
    }
}
