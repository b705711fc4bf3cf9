//! An outside program with a day of its own: climb a ladder, paying each rung's digit.

use common::mistake::{Claim, Evidence, Misreading, Mistake, Trial};
use common::scene::{Ink, Key, Look, Moment, Motion, Overlay, Scene, Spread};
use common::search::{Bounded, Graph, Limits, Node, Path, Search};
use common::{
    Algorithm, Budget, Cause, Day, Dice, Grid, Line, Outcome, OverBudget, ParseError, Part, Point,
    Puzzle, Route, Settings, Size, SizeError, Solver, Step, Text,
};
use pathfinding::prelude::{astar, dijkstra};

struct LadderDay;
struct Ladder(Grid<u8>);

/// A climb with this many rungs to a stride, at most.
struct Climb<'a>(&'a Ladder, i32);

const LEAPS: Mistake = Mistake::new("leaps", "Take at most two rungs at a time.");
const MISTAKES: &[Misreading<i32>] =
    &[Misreading { mistake: LEAPS, parts: &[Part::One], rules: &[3, 4] }];

impl Graph for Climb<'_> {
    type State = Point;

    fn start(&self) -> Point {
        Point::ORIGIN
    }
    fn moves(&self, from: Point) -> impl Iterator<Item = (Point, u64)> {
        let rungs = (1..=self.1).map(move |stride| from + Point::new(0, stride));
        rungs.filter_map(|to| Some((to, self.0.0.get(to)?.into())))
    }
    fn estimate(&self, _: Point) -> u64 {
        0
    }
    fn is_goal(&self, state: Point) -> bool {
        state == self.0.0.corner()
    }
    fn point(&self, state: Point) -> Point {
        state
    }
}

impl Climb<'_> {
    fn search(&self, limits: Limits) -> Search<Point> {
        let climb = Bounded::new(self, limits);
        let start: Node<Self> = climb.start();
        climb.conclude(match limits.ceiling {
            None => dijkstra(&start, |&n| climb.successors(n), |&n| climb.success(n)),
            Some(_) => astar(
                &start,
                |&n| climb.successors(n),
                |&n| climb.heuristic(n),
                |&n| climb.success(n),
            ),
        })
    }

    fn route(&self, limits: Limits) -> Result<Option<Route>, OverBudget> {
        let steps = |path: Path<Point>| path.into_iter().map(|(at, cost)| Step::new(at, cost));
        Ok(self.search(limits).path?.map(|path| steps(path).collect()))
    }
}

impl Day for LadderDay {
    fn year(&self) -> u16 {
        2030
    }
    fn day(&self) -> u8 {
        1
    }
    fn name(&self) -> &'static str {
        "Ladder"
    }
    fn algorithms(&self) -> &'static [Algorithm] {
        &[Algorithm::Fast]
    }
    fn search(&self) -> Algorithm {
        Algorithm::Fast
    }
    fn recognise(&self, text: &Text<'_>) -> bool {
        text.sample().iter().all(|line| line.len() == 1)
    }
    fn parse(&self, text: &Text<'_>) -> Result<Box<dyn Puzzle>, ParseError> {
        let rows: Vec<Line<'_>> = text.rows(|c| c.is_ascii_digit()).collect();
        let rung = |row: &Line<'_>| match row.text().as_bytes() {
            [b'0'] => Err(row.error(0, Cause::Forbidden("a rung is never free"))),
            [digit @ b'1'..=b'9'] => Ok(digit - b'0'),
            [_] => Err(row.unexpected(0, "a digit")),
            _ => Err(row.ragged(rows[0], None)),
        };
        let rungs = rows.iter().map(rung).collect::<Result<_, _>>()?;
        Ok(Box::new(Ladder(Grid::new(1, rungs).ok_or(Cause::Missing("the ladder"))?)))
    }
    fn generate(&self, size: Option<Size>, seed: u64) -> Result<String, SizeError> {
        let size = size.unwrap_or(Size::new(1, 6)).check_cells(100, "100 rungs")?;
        let mut dice = Dice::new(seed);
        Ok((0..size.height).map(|_| format!("{}\n", 1 + dice.roll(9))).collect())
    }
    fn generate_tricky(&self, _: u64) -> String {
        "1\n9\n9\n1\n".to_owned()
    }
}

impl Puzzle for Ladder {
    fn solver(&self, algorithm: Algorithm, settings: Settings) -> Option<Box<dyn Solver + '_>> {
        let solve = move |_| Climb(self, 2).search(Limits::new(settings.budget)).solution();
        (algorithm == Algorithm::Fast).then(|| Box::new(solve) as _)
    }
    fn route(&self, _: Part, budget: Budget) -> Result<Option<Route>, OverBudget> {
        Climb(self, 2).route(Limits::new(budget))
    }
    fn scene(&self, _: Part, budget: Budget) -> Result<Box<dyn Scene + '_>, OverBudget> {
        let search = Climb(self, 2).search(Limits::new(budget).traced());
        assert_eq!((search.last_cost, search.expanded), (10, search.spread.len() as u64));
        Ok(Box::new(Rungs(self.0.corner(), Spread::new(self.0.corner(), &search.spread))))
    }
    fn mistakes(&self, part: Part) -> Vec<Mistake> {
        Misreading::list(MISTAKES, part)
    }
    fn try_mistake(&self, mistake: Mistake, claim: Claim, budget: Budget) -> Trial {
        Misreading::try_each(MISTAKES, mistake, claim.part, |&stride| {
            let route = Climb(self, stride).route(Limits::new(budget).up_to(claim.answer))?;
            let leap = |from: Option<Step>, to: Step| {
                (from?.point().distance(to.point()) > 2).then(|| "it leaps".to_owned())
            };
            let route = route.filter(|route| route.cost() == claim.answer);
            Ok(route.map(|route| Evidence::replay(&route, leap).or_bad_ending(&route, "it falls")))
        })
    }
}

struct Rungs(Point, Spread);

impl Scene for Rungs {
    fn corner(&self) -> Point {
        self.0
    }
    fn motion(&self) -> Motion {
        Motion::Search
    }
    fn frames(&self) -> usize {
        Spread::FRAMES
    }
    fn legend(&self) -> Vec<Key> {
        let mut keys = vec![Key { look: Look { ink: Ink::Wall, glyph: 'H' }, label: "rung" }];
        keys.extend(Spread::KEYS);
        keys
    }
    fn cell(&self, moment: Moment, point: Point) -> Look {
        Look::new(self.1.ink(moment, point, 0), 'H')
    }
    fn overlay(&self, moment: Moment) -> Overlay {
        let mut overlay = Overlay::new(self.1.caption(moment, "It").unwrap_or_default());
        overlay.marks = Spread::drawn(moment, &[(self.0, Look::new(Ink::Marker, '@'))]).to_vec();
        overlay
    }
}

fn parse(input: &str) -> Result<Box<dyn Puzzle>, ParseError> {
    LadderDay.parse(&Text::decode(input.as_bytes())?)
}

#[test]
fn it_is_read_and_solved() {
    let day: &dyn Day = &LadderDay;
    let input = format!("# My ladder\n{}", day.generate_tricky(0));
    assert!(day.recognise(&Text::decode(input.as_bytes()).unwrap()));
    let ladder = parse(&input).unwrap();
    let solution = ladder.solver(day.search(), Settings::default()).unwrap().solve(Part::One);
    assert_eq!((solution.outcome(), solution.states()), (Outcome::Solved(10), Some(3)));
    assert_eq!(ladder.route(Part::One, Budget::new(1)), Err(OverBudget::default()));

    let line = |input| parse(input).err().unwrap().place().unwrap().line();
    assert_eq!(["1\n0", "1\n2\n?", "1\n22"].map(line), [2, 3, 2]);
    assert_eq!(day.generate(None, 7).unwrap().lines().count(), 6);
    assert_eq!(day.generate("1x101".parse().ok(), 7), Err(SizeError::TooLarge("100 rungs")));
}

#[test]
fn it_is_drawn_and_explained() {
    let ladder = parse("1\n9\n9\n1\n").unwrap();
    let scene = ladder.scene(Part::One, Budget::default()).unwrap();
    let ink = |frame| scene.cell(Moment::Frame(frame), Point::ORIGIN).ink;
    assert_eq!([ink(0), ink(1)], [Ink::Frontier, Ink::Searched(0)]);
    assert_eq!((scene.overlay(Moment::Still).marks.len(), scene.notes().len()), (1, 0));

    assert_eq!((ladder.mistakes(Part::One), ladder.mistakes(Part::Two)), (vec![LEAPS], vec![]));
    let claim = Claim { part: Part::One, answer: 1 };
    let evidence = ladder.try_mistake(LEAPS, claim, Budget::default()).unwrap().unwrap();
    let breach = evidence.breach.unwrap();
    assert_eq!((breach.index, breach.step.cost(), &*breach.rule), (1, 1, "it leaps"));
    assert_eq!(Evidence::cut_off(1..=2).margins, Some(1..=2));
}
