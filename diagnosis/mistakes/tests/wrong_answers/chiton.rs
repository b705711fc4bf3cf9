use day15_chiton::*;
use mistakes::KnownPuzzle;

use crate::trial;

fn generated(width: u32, height: u32, seed: u64) -> String {
    Chiton.generate(Some(Size::new(width, height)), seed).unwrap()
}

#[test]
fn each_mistake_is_traced() {
    // The right answer is 401. The wrong ones come from a separate implementation.
    let scan = parse(generated(14, 11, 4)).unwrap();
    let cases = [
        ("right-and-down-only", 407, None),
        ("start-counted", 407, Some("it pays 6 for the start")),
        ("start-counted-not-end", 398, Some("it pays 6 for the start")),
        ("wraps-to-zero", 311, Some("for a cell whose risk is")),
        ("tiles-not-raised", 459, Some("for a cell whose risk is")),
        ("wrong-wrap", 270, Some("for a cell whose risk is")),
        ("moves-diagonally", 227, Some("diagonally")),
    ];
    let mistakes = scan.mistakes(Part::Two);
    // The programs in `diagnosis/corpus/planted/` are the separate implementation of the others.
    assert!(mistakes.len() >= cases.len());
    for (mistake, (name, answer, rule)) in mistakes.into_iter().zip(cases) {
        let trial = |answer| trial(&scan, name, Part::Two, answer);
        assert_eq!(mistake.name(), name);
        let breach = trial(answer).unwrap().expect(name).breach;
        assert_eq!(breach.is_some(), rule.is_some(), "{name}");
        assert!(breach.is_none_or(|breach| breach.rule.contains(rule.unwrap())), "{name}");
        assert_eq!(
            [answer - 1, answer + 1, 401].map(trial),
            [Ok(None), Ok(None), Ok(None)],
            "{name}"
        );
    }
}

#[test]
fn each_wrong_wrap_is_traced() {
    let scan = parse(generated(14, 11, 4)).unwrap();
    // Modulo 9; that plus 1; over 9 becomes 1; modulo 10 with 0 made 1; no wrap.
    for answer in [270, 393, 230, 339, 938] {
        assert!(trial(&scan, "wrong-wrap", Part::Two, answer).unwrap().is_some(), "{answer}");
    }
}
