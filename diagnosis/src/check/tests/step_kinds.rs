//! Bugs that are on no list, and the kind of step that a check puts them down to.

use mistakes::step_kinds::{StepKind, Way};

use super::*;
use crate::check::findings::step_kinds::{answer, far_above};

/// The kind with these words. It is looked for on the day's medium inputs.
fn kind(number: u8, way: Way, deed: &str) -> StepKind {
    let (inputs, mut dice) =
        (mistakes::fair_inputs(day(number)).unwrap(), common::generate::Dice::new(1));
    let found = (0..40).find_map(|round| {
        let case =
            Case::fair(day(number), &inputs.fair(inputs.sizes().medium[0], round, &mut dice))?;
        let steps = mistakes::known(&*case.input.puzzle)?.steps(Part::Two)?;
        steps.kinds(way, Budget::default()).into_iter().find(|it| it.deed == deed)
    });
    found.expect(deed)
}

fn with_kind(kind: &StepKind, case: &Case) -> Run {
    let number = |part| {
        let right = case.answer(part).unwrap()?;
        answer(case, part, kind, far_above(right)).unwrap_or(Some(right))
    };
    prints(Part::BOTH.map(|part| in_words(number(part))).join("\n"))
}

#[test]
fn with_a_kind_that_has_no_steps_each_day_gives_the_right_answer() {
    for (number, nothing) in [(15, ["right", "left"]), (22, ["up", "down"]), (24, ["up", "down"])] {
        let [mut none, other] = nothing.map(|it| kind(number, Way::Misses, &format!("walk {it}")));
        none.facts.extend(other.facts);
        let (inputs, mut dice) =
            (mistakes::fair_inputs(day(number)).unwrap(), common::generate::Dice::new(2));
        for &size in inputs.sizes().small.iter().cycle().take(40) {
            let case = Case::fair(day(number), &inputs.fair(size, 0, &mut dice)).unwrap();
            assert_eq!(with_kind(&none, &case).stdout, right(&case).stdout, "{}", case.text());
        }
    }
}

#[test]
fn one_wall_is_confirmed_under_the_name_for_all_walls() {
    let wall = kind(24, Way::Takes, "walk into the right wall");
    let checked = unhurried(24).check(|case| with_kind(&wall, case));
    let json = &checked.assert("fails", "Your program walks into the right wall.").json;
    let (lead, input) = (&json["lead"], json["failure"]["input"].as_str().unwrap());
    assert_eq!(json["confirmed"], json!(["walks-in-walls"]));
    assert_eq!([&lead["way"], &lead["kind"]], ["takes", "into the right wall"]);
    assert!(lead["exact"] == lead["numbers"] && lead["x"] == input.find('\n').unwrap() - 1);
    checked.assert("fails", "[X] the step").lacks("runner values");
}

#[test]
fn a_kind_with_no_name_is_only_a_lead() {
    let barred = kind(22, Way::Misses, "walk down holding the gear");
    let checked = unhurried(22).check(|case| with_kind(&barred, case));
    let json = &checked.assert("fails", "Your program never walks down holding the gear.").json;
    assert_eq!([&json["confirmed"], &json["lead"]["part"]], [&json!([]), &json!(2)]);
}

#[test]
fn a_bug_that_is_narrower_than_its_kind_only_seems_to_be_it() {
    let diagonal = kind(15, Way::Takes, "walk diagonally down and right");
    let checked = Setup { part: Some(Part::One), ..unhurried(15) }.check(|case| {
        if case.text().starts_with('3') { right(case) } else { with_kind(&diagonal, case) }
    });
    let lead = &checked.assert("fails", "seems to walk diagonally down and right.").json["lead"];
    assert!(lead["exact"].as_u64() < lead["numbers"].as_u64(), "{lead}");
}

#[test]
fn a_wrong_map_gets_no_step() {
    for number in [15, 22, 24] {
        let inputs = mistakes::fair_inputs(day(number)).unwrap();
        let checked = on(number).check(|case| {
            let mut dice = common::generate::Dice::new(case.text().bytes().map(u64::from).sum());
            right(&Case::fair(day(number), &inputs.fair(case.size(), 0, &mut dice)).unwrap())
        });
        assert!(checked.assert("fails", "").lacks("suggests").json["lead"].is_null());
    }
}
