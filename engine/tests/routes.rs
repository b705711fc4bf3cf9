//! Judging routes: ours in every notation, and those of the known mistakes.

use common::authoring::generate::Dice;
use common::{Budget, Day, Part, Route, Step};
use engine::explain::route::{Judgement, RouteQuestion};
use engine::{Days, Input};
use itertools::{Itertools, iproduct};
use serde_json::{Value, json};

fn inputs(day: &'static dyn Day) -> impl Iterator<Item = Input> {
    let (fair_inputs, mut dice) = (day.extras().fair_inputs.unwrap(), Dice::new(3));
    let sizes = fair_inputs.sizes().small.iter().rev().take(3).cycle().take(24);
    sizes.map(move |&size| {
        Input::parse(day, fair_inputs.fair(size, 0, &mut dice).as_bytes()).unwrap()
    })
}

fn judge(input: &Input, part: Part, route: &str) -> Value {
    Judgement::new(
        input,
        route.as_bytes(),
        RouteQuestion { part, is_hint: false, order: None },
        Budget::default(),
    )
    .expect(route)
    .json()
}

fn in_full(route: &Route) -> String {
    let line =
        |step: &Step| format!("{} {} {}", step.point(), step.tool().unwrap_or(""), step.cost());
    route.steps().iter().map(line).join("\n")
}

#[test]
fn the_best_route_is_the_best_however_it_is_printed() {
    for (&day, style) in iproduct!(Days::ALL.0, 0..9) {
        for input in inputs(day).take(4) {
            let route = input.puzzle.route(Part::Two, Budget::default()).unwrap().unwrap();
            let wall = i32::from(day.day() == 24);
            let steps = route
                .steps()
                .iter()
                .map(|it| (it.point().x, it.point().y, it.cost(), it.tool().unwrap_or("")));
            let number = |tool: &str| {
                ["gear", "torch", "neither"]
                    .iter()
                    .position(|it| *it == tool)
                    .map_or(String::new(), |it| format!(", {it}"))
            };
            let text = match style {
                0 => in_full(&route),
                1 => format!(
                    "path = [{}]\ntotal: 12",
                    steps.map(|(x, y, ..)| format!("({y}, {x})")).join(", ")
                ),
                2 => {
                    steps.rev().map(|(x, y, ..)| format!("{},{}", x - wall, y - wall)).join("\r\n")
                }
                3 => format!(
                    "[{}]",
                    steps
                        .map(|(x, y, cost, tool)| format!("({cost}, ({x}, {y}){})", number(tool)))
                        .join(",\n")
                ),
                4 => format!(
                    "[{}]",
                    steps
                        .rev()
                        .map(|(x, y, _, tool)| format!(
                            "{{ row: {y}, col: {x}, tool: '{}' }}",
                            tool.to_uppercase()
                        ))
                        .join(", ")
                ),
                5 => steps.map(|(x, y, ..)| format!("{x},{y}")).join(" -> "),
                6 => steps
                    .enumerate()
                    .map(|(at, (x, y, ..))| format!("step {at}: {x} {y}"))
                    .join("\n"),
                7 => format!(
                    "[{}]",
                    steps
                        .map(|(x, y, ..)| if x == 0 {
                            format!("{y}j")
                        } else {
                            format!("({x}+{y}j)")
                        })
                        .join(", ")
                ),
                _ => steps
                    .skip_while(|&(.., cost, _)| cost == 0)
                    .map(|(x, y, ..)| format!("(np.int64({x}), np.int64({y}))"))
                    .join("\n"),
            };
            // Without the start, a wait in the entrance cannot be told from it.
            if style < 8 || route.steps()[0].point() != route.steps()[1].point() {
                let judged = judge(&input, Part::Two, &text);
                assert_eq!(
                    [&judged["verdict"], &judged["total"]],
                    [&json!("best"), &json!(route.cost())],
                    "{text}\n{judged}"
                );
            }
        }
    }
}

#[test]
fn each_mistakes_route_is_faulted_at_its_step_and_for_its_rule() {
    let (budget, mut illegal, mut dearer) = (Budget::default(), Vec::new(), 0);
    for input in Days::ALL.0.iter().flat_map(|&day| inputs(day)) {
        let wrong_rules = input.puzzle.extras().wrong_rules.unwrap();
        for form in wrong_rules.forms().into_iter().filter(|it| it.parts.contains(&Part::Two)) {
            let setting = form.parameter.map_or(0, |it| it.lowest);
            let Some(route) = wrong_rules.wrong_route(&[form], setting, Part::Two, budget) else {
                continue;
            };
            let judged = judge(&input, Part::Two, &in_full(&route));
            let context = format!("{form:?}\n{}\n{judged}", in_full(&route));
            match wrong_rules.evidence(&[form], setting, Part::Two, budget).breach {
                // Another reading may stay legal for longer.
                Some(breach) if judged["reading"].as_str().unwrap().starts_with("x,y") => {
                    let found = [&judged["step"]["index"], &judged["step"]["rule"]];
                    assert_eq!(found, [&json!(breach.index), &json!(breach.rule)], "{context}");
                    illegal.push(form.mistake.name());
                }
                Some(breach) => assert!(
                    judged["step"]["index"].as_u64().is_none_or(
                        |it| it as usize >= breach.index || judged["verdict"] != "illegal"
                    ),
                    "{context}"
                ),
                None => {
                    assert_eq!(
                        judged["verdict"] == "best",
                        judged["answer"] == route.cost(),
                        "{context}"
                    );
                    dearer += usize::from(judged["verdict"] == "not-best");
                }
            }
        }
    }
    let illegal = illegal.into_iter().unique().collect_vec();
    assert!(illegal.len() >= 28 && dearer > 50, "{dearer} {illegal:?}");
}

#[test]
fn a_detour_is_found_at_its_first_step() {
    let input = |day: usize, text: &str| Input::parse(Days::ALL.0[day], text.as_bytes()).unwrap();
    let index =
        |input: &Input, part, route: &str| judge(input, part, route)["step"]["index"].clone();
    assert_eq!(index(&input(0, "111\n111\n111"), Part::One, "0,0 1,0 1,1 0,1 0,2 1,2 2,2"), 3);
    assert_eq!(index(&input(1, "510 0,2"), Part::Two, "0,0 0,1 0,0 0,1 0,2"), 2);
    assert_eq!(index(&input(2, "#.##\n#..#\n##.#"), Part::One, "1,0 1,1 2,1 2,1 2,2"), 3);
}

#[test]
fn nonsense_is_refused_or_illegal() {
    for (&day, text) in iproduct!(
        Days::ALL.0,
        [
            "",
            "7",
            "0,0",
            "torch gear",
            "0 0 99999999999999999999999 -9e9",
            "(0,0,9223372036854775807),(0,1,5)",
            "0 0 1\n0 1 torch"
        ]
    ) {
        let judged = Judgement::new(
            &inputs(day).next().unwrap(),
            text.as_bytes(),
            RouteQuestion { part: Part::Two, is_hint: false, order: None },
            Budget::default(),
        );
        assert!(judged.map_or(true, |it| it.json()["verdict"] == "illegal"), "{text}");
    }
}

fn example(day: usize) -> (Input, Vec<Step>) {
    let day = Days::ALL.0[day];
    let input = Input::parse(day, day.extras().fair_inputs.unwrap().example().as_bytes()).unwrap();
    let steps = input.puzzle.route(Part::Two, Budget::default()).unwrap().unwrap().steps().to_vec();
    (input, steps)
}

fn listed(steps: &[Step]) -> String {
    format!("[{}]", steps.iter().map(|it| it.point()).join(", "))
}

#[test]
fn totals_headings_and_tools_are_read_as_they_were_meant() {
    let is_best = |input: &Input, text: &str| judge(input, Part::Two, text)["verdict"] == "best";
    let (scan, steps) = example(0);
    assert!(is_best(&scan, &format!("(315, {})", listed(&steps))));
    assert!(is_best(&scan, &format!("({}, 315)", listed(&steps))));

    let (cave, steps) = example(1);
    let name = |step: &Step| match step.tool().unwrap() {
        "neither" => "NO_TOOL",
        "gear" => "CLIMBING_GEAR",
        _ => "TORCH",
    };
    assert!(is_best(
        &cave,
        &steps.iter().map(|it| format!("{} {}", it.point(), name(it))).join("\n")
    ));

    let (valley, steps) = example(2);
    let legs = [&steps[..=18], &steps[18..=41], &steps[41..]];
    let headed = |write: fn(&[Step]) -> String| {
        (1..).zip(legs).map(|(leg, it)| format!("Leg {leg}:{}", write(it))).join("\n")
    };
    assert!(is_best(&valley, &headed(listed)));
    assert!(is_best(
        &valley,
        &headed(|leg| leg.iter().map(|it| format!("\n{}", it.point())).join(""))
    ));
}

#[test]
fn a_valleys_route_may_open_with_a_wait_and_lack_minute_0() {
    let input = Input::parse(Days::ALL.0[2], b"#.###\n#.<.#\n###.#").unwrap();
    let route = input.puzzle.route(Part::One, Budget::default()).unwrap().unwrap();
    assert_eq!(route.steps()[0].point(), route.steps()[1].point());
    let judged = judge(&input, Part::One, &listed(&route.steps()[1..]));
    assert_eq!([&judged["verdict"], &judged["total"]], [&json!("best"), &json!(7)]);
}

#[test]
fn of_readings_that_break_at_one_step_the_one_nearer_the_best_is_taken() {
    let input = Input::parse(Days::ALL.0[0], b"1999\n1999\n1999\n1111").unwrap();
    let route = b"(0,0) (1,0) (2,0) (3,1) (3,2) (3,3)";
    let step = |order: &str| {
        let question = RouteQuestion { part: Part::One, is_hint: false, order: order.parse().ok() };
        let judged = Judgement::new(&input, route, question, Budget::default()).unwrap();
        assert_eq!(&route[judged.first_bad_span().unwrap()], b"3,1");
        ["x", "y", "cost"].map(|field| judged.json()["step"][field].as_u64().unwrap())
    };
    assert_eq!(["", "rc", "xy"].map(step), [[1, 3, 3], [1, 3, 3], [3, 1, 27]]);
}

#[test]
fn a_step_that_cannot_be_read_is_named_and_a_hint_gives_no_total() {
    let (cave, steps) = example(1);
    let question = RouteQuestion { part: Part::Two, is_hint: true, order: None };
    let judged = |text: &str| Judgement::new(&cave, text.as_bytes(), question, Budget::default());
    for text in [
        "0,0 torch\n0,1 torch\n1,1 rope\n2,1 torch",
        "[(0,0,'t'),\n(0,1,'t'), (0,2,'t'),\n(1,1,'rope'), (2,1,'t')]",
    ] {
        assert!(judged(text).err().unwrap().to_string().starts_with("line 3: the step `1,1`"));
    }
    let best = judged(&listed(&steps)).unwrap();
    let said = format!("{:?} {}", best.text(), best.json());
    assert!(said.contains("is a best one") && !said.contains("45"), "{said}");
}
