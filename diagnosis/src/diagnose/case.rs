//! Inputs with their right answers, for telling one program's behaviour from another's.

use std::sync::{Mutex, PoisonError};

use common::generate::Dice;
use common::{Day, Outcome, OverBudget, Part, Settings, Size};
use engine::Input;
use mistakes::fair::{FairInputs, Sizes};
use mistakes::forms::{Form, Prediction};

/// What a predicted answer is stored under: the ways in which mistakes are made, the number (such
/// as a margin) that one of them may depend on, and the part that was solved.
type WrongRules = (Vec<Form>, u32, Part);

/// A valid input with its right answers, against which a program or a mistake can be tested.
pub struct Case {
    /// The parsed input.
    pub input: Input,
    answers: [Result<Option<u64>, OverBudget>; 2],
    predictions: Mutex<Vec<(WrongRules, Prediction)>>,
}

impl Case {
    /// Makes a case by solving `parts` of `input`, in that order. Asking later for the answer to a
    /// part that is not among them gives an "over budget" error.
    pub fn new(input: Input, parts: &[Part], settings: Settings) -> Self {
        let mut answers = [Err(OverBudget::default()); 2];
        let mut solver = input.solver(settings);
        for &part in parts {
            answers[usize::from(part.number() - 1)] = match solver.solve(part).outcome() {
                Outcome::OverBudget(stop) => Err(stop),
                outcome => Ok(outcome.number()),
            };
        }
        drop(solver);
        Self { input, answers, predictions: Mutex::default() }
    }

    /// Parses the generated input `text` and solves both parts. `None` if it is invalid, or is not
    /// *fair*: a fair input has all that real inputs have in common, such as a square scan.
    pub fn fair(day: &'static dyn Day, text: &str) -> Option<Self> {
        let input = Input::parse(day, text.as_bytes()).ok()?;
        let is_fair = mistakes::known(&*input.puzzle)?.unfairness().is_none();
        is_fair.then(|| Self::new(input, &Part::BOTH, Settings::default()))
    }

    /// The example of `day` with its answers, if the day's mistakes are known.
    pub fn example(day: &'static dyn Day) -> Option<Self> {
        Self::fair(day, day.example()?.text)
    }

    /// The right answer to `part`: `Ok(None)` if there is no route, and an error if the part ran
    /// over budget or was not solved.
    pub fn answer(&self, part: Part) -> Result<Option<u64>, OverBudget> {
        self.answers[usize::from(part.number() - 1)]
    }

    /// The number that a correct program prints for `part`. `None` if there is no route, or if the
    /// answer is not known.
    pub fn right(&self, part: Part) -> Option<i128> {
        self.answer(part).ok().flatten().map(i128::from)
    }

    /// The numbers that a program may print or assert about the input itself, and so are no
    /// answers. They are the width, the height and the area, also with each side 1 shorter, 1 or 2
    /// longer (walls) or 5 times as long (tiling), and every number that is written in the input's
    /// text.
    pub fn facts(&self) -> Vec<i128> {
        let [width, height] = [self.size().width, self.size().height].map(i128::from);
        let sides =
            [(-1, 1), (0, 1), (1, 1), (2, 1), (0, 5)].into_iter().flat_map(|(more, tiles)| {
                let [width, height] = [width, height].map(|side| (side + more) * tiles);
                [width, height, width * height]
            });
        let text = self.text();
        let written = text.split(|c: char| !c.is_ascii_digit()).filter_map(|it| it.parse().ok());
        sides.chain(written).collect()
    }

    /// The answer that the mistaken `rules` give on this input. `predict` is called to work it out
    /// only the first time, and the result is kept, since many candidates share the same rules.
    pub(crate) fn remembered(
        &self,
        rules: WrongRules,
        predict: impl FnOnce() -> Prediction,
    ) -> Prediction {
        let predictions = || self.predictions.lock().unwrap_or_else(PoisonError::into_inner);
        let known = predictions().iter().find(|(known, _)| *known == rules).map(|known| known.1);
        known.unwrap_or_else(|| {
            let prediction = predict();
            predictions().push((rules, prediction));
            prediction
        })
    }

    /// Every answer to `part` that has so far been predicted for a program with exactly these
    /// `forms` of mistakes, at any value of their parameter.
    pub(crate) fn predicted(&self, forms: &[Form], part: Part) -> Vec<u64> {
        let predictions = self.predictions.lock().unwrap_or_else(PoisonError::into_inner);
        let own = predictions.iter().filter(|((own, _, of), _)| own == forms && *of == part);
        own.filter_map(|(_, prediction)| prediction.ok()?).collect()
    }

    /// The input as clean text.
    pub fn text(&self) -> String {
        self.input.puzzle.text().unwrap_or_default()
    }

    /// The input's size: that of the scan, the target's X and Y, or the inside of the valley. It is
    /// 0×0 if the day gives no size.
    pub fn size(&self) -> Size {
        self.input.puzzle.size().unwrap_or(Size::new(0, 0))
    }

    /// The input's width plus its height, which measures how much there is to trace by hand.
    pub fn extent(&self) -> u32 {
        self.size().width + self.size().height
    }

    /// Whether the input is small enough to trace by hand.
    pub fn is_small(&self) -> bool {
        self.is_within(|sizes| sizes.small)
    }

    /// Whether the input is larger than the day's medium sizes, as real inputs are.
    pub fn is_real_size(&self) -> bool {
        !self.is_within(|sizes| sizes.medium)
    }

    fn is_within(&self, class: fn(Sizes) -> &'static [Size]) -> bool {
        let largest = mistakes::fair_inputs(self.input.day).and_then(|it| class(it.sizes()).last());
        largest.is_some_and(|size| self.extent() <= size.width + size.height)
    }
}

/// A sequence of generated inputs with their answers, from tiny to real size. Each is *fair* (it
/// has all that real inputs have in common), and is made only when it is first asked for.
pub struct Pool {
    day: &'static dyn Day,
    /// The size and the *round* to generate each case with. Round 0 gives a plain random input. Any
    /// other round gives the best of many inputs at bringing out one kind of route.
    plan: Vec<(Size, usize)>,
    dice: Dice,
    cases: Vec<Case>,
}

impl Pool {
    /// A pool of inputs for `day`, generated from `seed`. They are all of the size `only`, or with
    /// `None`, of sizes from tiny to real.
    pub fn new(day: &'static dyn Day, only: Option<Size>, seed: u64) -> Self {
        // Most are plain, which takes no time to pick.
        let of = |sizes: &[Size], count: usize| -> Vec<(Size, usize)> {
            let round = |index: usize| if index % 4 == 3 { 1 + index / 4 } else { 0 };
            sizes
                .iter()
                .flat_map(|&size| (0..count).map(move |index| (size, round(index))))
                .collect()
        };
        let plan = match (only, mistakes::fair_inputs(day).map(FairInputs::sizes)) {
            (Some(size), _) => of(&[size], 60),
            (None, Some(sizes)) => {
                let real = [1, 4, 7, 10].map(|round| (sizes.real[0], round));
                [of(sizes.small, 40), of(sizes.medium, 16), real.to_vec()].concat()
            }
            (None, None) => Vec::new(),
        };
        Self { day, plan, dice: Dice::new(seed), cases: Vec::new() }
    }

    /// The case at `index`, generated now if need be. `None` once `index` is past the pool's last
    /// case.
    pub fn get(&mut self, index: usize) -> Option<&Case> {
        while self.cases.len() <= index {
            let &(size, round) = self.plan.get(self.cases.len())?;
            let text = mistakes::fair_inputs(self.day)?.fair(size, round, &mut self.dice);
            self.cases.push(Case::fair(self.day, &text)?);
        }
        self.cases.get(index)
    }
}
