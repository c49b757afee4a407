//! The ways in which the oracle's programs word and lay out what they print.

use matchwits::Random;

pub fn pick<T: Copy>(random: &mut Random, options: &[T]) -> T {
    options[random.below(options.len() as u32) as usize]
}

/// Sentences in one language. `#` stands for a number, and `{one|many}` follows that number.
#[derive(Clone, Copy, Debug)]
pub struct Language {
    pub greetings: &'static [&'static str],
    pub piles: &'static [&'static str],
    pub prompts: &'static [&'static str],
    /// The person's take, and the computer's.
    pub takes: [&'static str; 2],
    /// The person's win, and the computer's.
    pub wins: [&'static str; 2],
    pub refusal: &'static str,
    pub new_game: &'static str,
    pub learning: &'static str,
    pub again: &'static str,
    pub labels: &'static [&'static str],
    /// A pile, and its score in the place of `@`.
    pub row: &'static str,
}

pub const LANGUAGES: [Language; 5] = [
    Language {
        greetings: &[
            "Welcome to Nim!",
            "Leave 1 match on the table to win.",
            "We start with 10 matches. Take 1 or 2. The player with 1 match left loses.",
            "Assignment 3, class 9b, 2024-10-08\nI keep a score for the piles 1 to 9.",
        ],
        piles: &[
            "Matches left: #",
            "There {is|are} # {stick|sticks} on the table.",
            "# {pebble|pebbles} remaining",
            "heap=#",
            "[#/10]",
        ],
        prompts: &["Take 1 or 2: ", "Your move (1-2)? ", "> "],
        takes: ["You take # {match|matches}.", "Computer takes # {match|matches}."],
        wins: ["You win!", "I win, and that is worth 1 point."],
        refusal: "Only 1 or 2, please.",
        new_game: "--- Game # ---",
        learning: "I left # matches, so that pile's score changes.",
        again: "Play again? (1 = yes, 2 = no)",
        labels: &["Scores:", "After game #, piles 1-9 score:", "Game #:", ""],
        row: "# {match|matches} left: score @",
    },
    Language {
        greetings: &["Willkommen! 10 Hölzer, nimm 1 oder 2.", "Wer 1 Holz übrig lässt, gewinnt."],
        piles: &["Es {liegt|liegen} noch # {Holz|Hölzer} da.", "Rest: #"],
        prompts: &["Wie viele (1/2)? ", "Dein Zug: "],
        takes: ["Du nimmst # {Holz|Hölzer}.", "Ich nehme # {Holz|Hölzer}."],
        wins: ["Du hast gewonnen.", "Ich habe gewonnen."],
        refusal: "Ungültig!",
        new_game: "#. Spiel",
        learning: "Ändere Bewertung von #",
        again: "Nochmal (j/n)?",
        labels: &["Bewertung:", "Tabelle nach # Spielen:"],
        row: "Stapel # -> @",
    },
    Language {
        greetings: &["Jeu des 10 allumettes", "Celui qui laisse 1 allumette gagne."],
        piles: &["Il reste # {allumette|allumettes}.", "Tas\u{a0}: #"],
        prompts: &["1 ou 2 ? ", "Combien ? "],
        takes: ["Vous en prenez #.", "L'ordinateur en prend #."],
        wins: ["Gagné !", "Perdu !"],
        refusal: "Entre 1 et 2 !",
        new_game: "Partie n°#",
        learning: "Mise à jour du tas #",
        again: "Rejouer ?",
        labels: &["Scores :", "Scores (1 à 9) :"],
        row: "# {allumette|allumettes} : @",
    },
    Language {
        greetings: &["Игра: 10 спичек, бери 1 или 2."],
        piles: &["{Осталась|Осталось} # {спичка|спичек}", "На столе: #"],
        prompts: &["Ваш ход (1 или 2): "],
        takes: ["Вы взяли #", "Компьютер взял #"],
        wins: ["Вы победили", "Компьютер победил"],
        refusal: "Так нельзя",
        new_game: "Игра #",
        learning: "Меняю оценку для #",
        again: "Ещё раз?",
        labels: &["Оценки:"],
        row: "Куча #: @",
    },
    Language {
        greetings: &["一共10根火柴，每次拿1或2根。"],
        piles: &["还剩#根火柴", "桌上有 # 根"],
        prompts: &["请输入1或2："],
        takes: ["你拿了#根", "电脑拿了#根"],
        wins: ["你赢了", "电脑赢了"],
        refusal: "输入无效",
        new_game: "第#局",
        learning: "更新#的分数",
        again: "再来一局？",
        labels: &["分数：", "第#局后："],
        row: "剩#根：@分",
    },
];

/// Puts a number into a sentence.
pub fn say(sentence: &str, number: i32) -> String {
    let mut text = sentence.replace('#', &number.to_string());
    while let Some((before, rest)) = text.split_once('{') {
        let (forms, after) = rest.split_once('}').unwrap();
        let (one, many) = forms.split_once('|').unwrap();
        text = format!("{before}{}{after}", if number == 1 { one } else { many });
    }
    text
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Layout {
    List(&'static str, &'static str, &'static str),
    OneScoreALine,
    UnderHeader,
    Dictionary,
    /// A dictionary of its first pile, and of the others whose score is not 0.
    SparseDictionary,
    /// A list that wraps after every fourth score.
    WrappedList,
    ThreePairsALine,
    Rows(&'static str),
}

impl Layout {
    /// Whether the scores are printed without their piles.
    fn is_bare(self) -> bool {
        matches!(self, Self::List(..) | Self::OneScoreALine | Self::WrappedList)
    }
}

#[derive(Debug)]
pub struct TableStyle {
    layout: Layout,
    label: &'static str,
    piles: Vec<usize>,
    decimals: usize,
    has_plus_signs: bool,
}

impl TableStyle {
    pub fn new(random: &mut Random, language: &Language) -> Self {
        let layouts = [
            Layout::List("", " ", ""),
            Layout::List("[", ", ", "]"),
            Layout::List("| ", " | ", " |"),
            Layout::List("", ",", ""),
            Layout::OneScoreALine,
            Layout::UnderHeader,
            Layout::Dictionary,
            Layout::SparseDictionary,
            Layout::WrappedList,
            Layout::ThreePairsALine,
            Layout::Rows("#\t@"),
            Layout::Rows("| # | @ |\n+---+---+"),
            Layout::Rows("score[#] = @"),
            Layout::Rows(language.row),
        ];
        let layout = pick(random, &layouts);
        let mut piles: Vec<_> = (pick(random, &[0, 1, 1])..=pick(random, &[9, 9, 10])).collect();
        match random.below(4) {
            0 => piles.reverse(),
            1 if !layout.is_bare() => piles.sort_by_cached_key(|_| random.bits()),
            _ => {}
        }
        Self {
            layout,
            label: pick(random, language.labels),
            piles,
            decimals: pick(random, &[0, 0, 0, 1, 2]),
            has_plus_signs: random.below(5) == 0,
        }
    }

    /// Whether this is a list of ten that is just what a right program prints for the piles 0 to 9.
    pub fn passes_for(&self, scores: &[i32; 11], right: &[i32; 11]) -> bool {
        let printed = self.piles.iter().map(|&pile| &scores[pile]);
        self.layout.is_bare() && printed.skip(1).eq(&right[1..=9])
    }

    /// Nothing tells which line of a bare list belongs to which pile, if it has ten or runs down.
    pub fn places_piles(&self) -> bool {
        !self.layout.is_bare() || (self.piles.len() != 10 && self.piles.is_sorted())
    }

    /// The table's text in pieces, each with the pile whose score it holds.
    pub fn pieces(&self, scores: &[i32; 11], game: i32) -> Vec<(String, Option<usize>)> {
        let label = say(self.label, game);
        let header: String = self.piles.iter().map(|pile| format!("{pile:6}")).collect();
        let (opening, closing) = match self.layout {
            Layout::List(open, _, close) => (format!("{label} {open}"), format!("{close}\n")),
            Layout::Dictionary | Layout::SparseDictionary => {
                (format!("{label} {{"), "}\n".to_owned())
            }
            Layout::WrappedList => (format!("{label} [\n  "), "\n]\n".to_owned()),
            Layout::UnderHeader => (format!("{label}\nn{header}\nv"), "\n".to_owned()),
            _ => (format!("{label}\n"), "\n".to_owned()),
        };
        let mut pieces = vec![(opening, None)];
        for (index, &pile) in self.piles.iter().enumerate() {
            let sign = if self.has_plus_signs && scores[pile] >= 0 { "+" } else { "" };
            let score = format!("{sign}{:.*}", self.decimals, f64::from(scores[pile]));
            let (separator, cell) = match self.layout {
                Layout::List(_, separator, _) => (separator, score),
                Layout::OneScoreALine => ("\n", score),
                Layout::UnderHeader => (" ", format!("{score:>6}")),
                Layout::WrappedList => (if index % 4 == 0 { ",\n  " } else { ", " }, score),
                Layout::SparseDictionary if scores[pile] == 0 && index > 0 => ("", String::new()),
                Layout::Dictionary | Layout::SparseDictionary => (", ", format!("{pile}: {score}")),
                Layout::ThreePairsALine => {
                    (if index % 3 == 0 { "\n" } else { "  " }, format!("{pile}={score}"))
                }
                Layout::Rows(row) => ("\n", say(row, pile as i32).replace('@', &score)),
            };
            if index > 0 {
                pieces.push((separator.to_owned(), None));
            }
            pieces.push((cell, Some(pile)));
        }
        pieces.push((closing, None));
        pieces
    }
}
