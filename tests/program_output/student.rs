//! A student's program, written without the library, in a random style and with or without a bug.
//! It keeps the right scores beside its own, so it knows where its output first goes wrong.

use std::ops::RangeInclusive;

use matchwits::Random;

use crate::styles::{LANGUAGES, Language, TableStyle, pick, say};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Bug {
    NeverLearns,
    NeverSubtracts,
    NeverAdds,
    AlwaysAdds,
    SwapsSigns,
    OnlyLastPile,
    ScoresPersonsPiles,
    ResetsScores,
    KeepsOldPiles,
    Overwrites,
    PrintsBeforeUpdating,
    PicksLowest,
    PicksAtRandom,
    TakesLastMatch,
    AllowsThree,
}

pub const BUGS: [Bug; 15] = [
    Bug::NeverLearns,
    Bug::NeverSubtracts,
    Bug::NeverAdds,
    Bug::AlwaysAdds,
    Bug::SwapsSigns,
    Bug::OnlyLastPile,
    Bug::ScoresPersonsPiles,
    Bug::ResetsScores,
    Bug::KeepsOldPiles,
    Bug::Overwrites,
    Bug::PrintsBeforeUpdating,
    Bug::PicksLowest,
    Bug::PicksAtRandom,
    Bug::TakesLastMatch,
    Bug::AllowsThree,
];

#[derive(Clone, Copy, Debug, PartialEq)]
enum PileShown {
    AfterEachMove,
    /// On the line that tells the take.
    WithEachTake,
    BeforeEachMove,
    BeforeAndAfter,
    OnceARound,
}

#[derive(Debug)]
struct Style {
    language: Language,
    pile: &'static str,
    pile_shown: PileShown,
    /// What one match looks like, in a drawing beside the number.
    drawing: &'static str,
    prompt: &'static str,
    /// What follows a prompt. Redirected output has no echo, and no line break either.
    echo: &'static str,
    table: TableStyle,
    /// The take on a tie, or a random one.
    tie_break: Option<i32>,
    prints_ten: bool,
    /// Whether it tells the person's take, and the computer's.
    prints_takes: [bool; 2],
    prints_empty_table: bool,
    prints_table_in_play: bool,
    numbers_games: bool,
    names_piles_learned: bool,
    loser_takes_last: bool,
}

impl Style {
    fn new(random: &mut Random) -> Self {
        use PileShown::*;
        let language = pick(random, &LANGUAGES);
        let often = [AfterEachMove, WithEachTake, BeforeEachMove];
        let pile_shown = [&often[..], &often, &[BeforeAndAfter, OnceARound]].concat();
        Self {
            language,
            pile: pick(random, language.piles),
            pile_shown: pick(random, &pile_shown),
            drawing: pick(random, &["", "", "", "|", "I", "o ", "🔥"]),
            prompt: pick(random, language.prompts),
            echo: pick(random, &["#\n", "#\n", "\n#\n", ""]),
            table: TableStyle::new(random, &language),
            tie_break: pick(random, &[Some(1), Some(2), None]),
            prints_ten: random.below(3) > 0,
            prints_takes: pick(random, &[[false, false], [false, true], [true, true]]),
            prints_empty_table: random.below(4) == 0,
            prints_table_in_play: random.below(6) == 0,
            numbers_games: random.below(2) == 0,
            names_piles_learned: random.below(4) == 0,
            loser_takes_last: random.below(3) == 0,
        }
    }
}

pub struct Run {
    pub text: String,
    /// The first wrong line. For a wrong move, these are the lines from the move to the pile or the
    /// table that shows it.
    pub first_wrong: Option<RangeInclusive<usize>>,
    /// Whether a wrong list of ten has come out as exactly the one that a right program prints.
    pub is_disguised: bool,
    style: Style,
    bug: Option<Bug>,
    random: Random,
    game: i32,
    scores: [i32; 11],
    right_scores: [i32; 11],
    piles_ever_left: Vec<i32>,
    /// The line of a wrong move that no pile or table has shown yet.
    wrong_move: Option<usize>,
}

pub fn run(seed: u32, bug: Option<Bug>) -> Run {
    let mut random = Random::stream(seed, &[]);
    let style = Style::new(&mut random);
    let games = pick(&mut random, &[1, 2, 3, 3, 4, 5, 8, 12]);
    let greeting = pick(&mut random, style.language.greetings);
    let mut run = Run {
        text: format!("{greeting}\n"),
        first_wrong: None,
        is_disguised: false,
        style,
        bug,
        random,
        game: 0,
        scores: [0; 11],
        right_scores: [0; 11],
        piles_ever_left: Vec::new(),
        wrong_move: None,
    };
    if run.style.prints_empty_table {
        run.print_table(false);
    }
    for _ in 0..games {
        run.play_game();
    }
    run
}

impl Run {
    fn line(&self) -> usize {
        self.text.matches('\n').count() + 1
    }

    fn print(&mut self, sentence: &str, number: i32) {
        self.text += &(say(sentence, number) + "\n");
    }

    fn show_wrong_move(&mut self) {
        if let Some(start) = self.wrong_move.take() {
            let end = self.line();
            self.first_wrong.get_or_insert(start..=end);
        }
    }

    fn print_pile(&mut self, pile: i32) {
        self.show_wrong_move();
        let drawing = self.style.drawing.repeat(pile as usize);
        self.print(&format!("{} {drawing}", self.style.pile), pile);
    }

    fn print_table(&mut self, is_after_game: bool) {
        let passes = self.style.table.passes_for(&self.scores, &self.right_scores);
        self.is_disguised |= passes && self.scores[1..=9] != self.right_scores[1..=9];
        let pieces = self.style.table.pieces(&self.scores, self.game);
        let first_line = self.line();
        let last_line =
            first_line + pieces.iter().flat_map(|(piece, _)| piece.matches('\n')).count();
        for (piece, pile) in pieces {
            if let Some(pile) = pile {
                if is_after_game {
                    self.show_wrong_move();
                }
                if (1..=9).contains(&pile)
                    && self.scores[pile] != self.right_scores[pile]
                    && !passes
                {
                    let line = self.line();
                    let is_placed = self.style.table.places_piles();
                    let lines = if is_placed { line..=line } else { first_line..=last_line - 1 };
                    self.first_wrong.get_or_insert(lines);
                }
            }
            self.text += &piece;
        }
    }

    fn play_game(&mut self) {
        use PileShown::*;
        self.game += 1;
        if self.style.numbers_games {
            self.print(self.style.language.new_game, self.game);
        }
        let shown = self.style.pile_shown;
        let prints_after = matches!(shown, AfterEachMove | WithEachTake | BeforeAndAfter);
        if self.style.prints_ten && prints_after {
            self.print_pile(10);
        }
        let (mut pile, mut is_computer) = (10, false);
        // The piles that the person left, and those that the computer left.
        let mut left = [Vec::new(), Vec::new()];
        while pile > i32::from(!self.style.loser_takes_last) {
            if shown == BeforeEachMove
                || matches!(shown, OnceARound | BeforeAndAfter) && !is_computer
            {
                self.print_pile(pile);
            }
            let take = if is_computer { self.choose(pile) } else { self.ask(pile) };
            pile -= take;
            left[usize::from(is_computer)].push(pile);
            let told = self.style.language.takes[usize::from(is_computer)];
            if shown == WithEachTake {
                self.text += &(say(told, take) + " ");
            } else if self.style.prints_takes[usize::from(is_computer)] {
                self.print(told, take);
            }
            if prints_after {
                self.print_pile(pile);
            }
            if is_computer && self.style.prints_table_in_play {
                self.print_table(false);
            }
            is_computer = !is_computer;
        }
        let has_won = is_computer == (pile == 0);
        self.print(self.style.language.wins[usize::from(has_won)], 0);

        add(&mut self.right_scores, &left[1], if has_won { 1 } else { -1 });
        if self.bug == Some(Bug::PrintsBeforeUpdating) {
            self.print_table(true);
        }
        self.learn(&left, has_won);
        if self.bug != Some(Bug::PrintsBeforeUpdating) {
            self.print_table(true);
        }
        self.print(self.style.language.again, 0);
    }

    /// The person's take, sometimes after one that the program refuses.
    fn ask(&mut self, pile: i32) -> i32 {
        loop {
            let take = if self.random.below(10) == 0 { 3 } else { pick(&mut self.random, &[1, 2]) };
            let line = self.line();
            self.text += &(self.style.prompt.to_owned() + &say(self.style.echo, take));
            if take <= pile.min(2) {
                return take;
            }
            // A take of 3 in a whole round, or one that ends the game, can pass for a legal one.
            let would_show = self.style.pile_shown != PileShown::OnceARound && pile > 4;
            if self.bug == Some(Bug::AllowsThree) && would_show {
                self.wrong_move.get_or_insert(line);
                return take;
            }
            self.print(self.style.language.refusal, 0);
        }
    }

    fn choose(&mut self, pile: i32) -> i32 {
        if pile == 1 {
            return 1;
        }
        let coin = pick(&mut self.random, &[1, 2]);
        let lead_of_two = |scores: [i32; 11]| scores[pile as usize - 2] - scores[pile as usize - 1];
        let lead =
            lead_of_two(self.scores) * if self.bug == Some(Bug::PicksLowest) { -1 } else { 1 };
        let take = match lead {
            _ if pile == 2 && self.bug == Some(Bug::TakesLastMatch) => 2,
            _ if pile == 2 => 1,
            _ if self.bug == Some(Bug::PicksAtRandom) => coin,
            0 => self.style.tie_break.unwrap_or(coin),
            1.. => 2,
            _ => 1,
        };
        let right_lead = if pile == 2 { -1 } else { lead_of_two(self.right_scores) };
        if (take == 2 && right_lead < 0) || (take == 1 && right_lead > 0) {
            let line = self.line();
            self.wrong_move.get_or_insert(line);
        }
        take
    }

    fn learn(&mut self, [by_person, by_computer]: &[Vec<i32>; 2], has_won: bool) {
        let mut piles = by_computer.clone();
        let mut points = if has_won { 1 } else { -1 };
        self.piles_ever_left.extend(by_computer);
        match self.bug {
            Some(Bug::NeverLearns) => points = 0,
            Some(Bug::NeverSubtracts) => points = points.max(0),
            Some(Bug::NeverAdds) => points = points.min(0),
            Some(Bug::AlwaysAdds) => points = 1,
            Some(Bug::SwapsSigns) => points = -points,
            Some(Bug::OnlyLastPile) => piles = piles.split_off(piles.len() - 1),
            Some(Bug::ScoresPersonsPiles) => piles = by_person.clone(),
            Some(Bug::ResetsScores) => self.scores = [0; 11],
            Some(Bug::KeepsOldPiles) => piles = self.piles_ever_left.clone(),
            Some(Bug::Overwrites) => piles.iter().for_each(|&pile| self.scores[pile as usize] = 0),
            _ => {}
        }
        add(&mut self.scores, &piles, points);
        if self.style.names_piles_learned {
            for pile in piles {
                self.print(self.style.language.learning, pile);
            }
        }
    }
}

fn add(scores: &mut [i32; 11], piles: &[i32], points: i32) {
    for &pile in piles {
        scores[pile as usize] += points;
    }
}
