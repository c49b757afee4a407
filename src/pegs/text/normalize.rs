//! Undoes what keyboards, forums and programs do to a text: odd characters, markup, string escapes,
//! matrix brackets and game IDs.

use super::error::TextError;
use super::symbols::{
    Token, are_alike, drawn_size, is_gap, is_listed, is_prose, is_word, tokenize, width,
};
use crate::pegs::characters::{is_too_long, narrowed, with_plain_characters};

/// The text in plain characters, without markup, and with the rows of a matrix on separate lines.
pub fn normalize(text: &str) -> Result<String, TextError> {
    if is_too_long(text) {
        return Err(TextError::TooLong);
    }
    // Phones and word processors put an ellipsis in place of three empty holes.
    let text = with_plain_characters(text).replace('…', "...");
    let text = without_tags(&without_full_width(&with_plain_brackets(&text)));
    let text = without_accounting_brackets(&text);
    let lines: Vec<_> = text.split('\n').map(unescaped).collect();
    with_game_ids_drawn(&with_a_line_for_each_list(&lines.join("\n")))
}

/// Gives brackets of every kind one spelling.
fn with_plain_brackets(text: &str) -> String {
    const OPENING: &str = "⟨〈〈《「『【〔〖«‹⟦⎡⎢⎣⎛⎜⎝";
    const CLOSING: &str = "⟩〉〉》」』】〕〗»›⟧⎤⎥⎦⎞⎟⎠";
    text.replace(|sign| OPENING.contains(sign), "[").replace(|sign| CLOSING.contains(sign), "]")
}

/// Gives full-width digits, letters and signs their ASCII forms. A space after each keeps the
/// columns lined up, but would tear a symbol such as `－１` apart.
fn without_full_width(text: &str) -> String {
    let keeps_width = !text.lines().any(ignores_width);
    let mut plain = String::new();
    for word in text.split_inclusive(|character| is_gap(narrowed(character))) {
        let narrow: String = word.chars().map(narrowed).collect();
        let is_padded = keeps_width && !is_word(narrow.trim_end_matches(is_gap));
        for (typed, narrow) in word.chars().zip(narrow.chars()) {
            plain.push(narrow);
            plain.extend((is_padded && typed != narrow).then_some(' '));
        }
    }
    plain
}

/// Whether the line gives a full-width symbol no more room than a narrow one, as `oo－o` and
/// `o o － o` do, and `o o －o` does not.
fn ignores_width(line: &str) -> bool {
    let is_uneven = |pair: &[Token]| {
        let wide = usize::from(pair[0].touches(&pair[1]));
        width(pair[1 - wide].symbol) == 1 && narrowed(pair[wide].initial()) != pair[wide].initial()
    };
    tokenize(line).windows(2).any(is_uneven) && !is_prose(line)
}

/// The most bytes between the brackets of a tag.
const MAX_TAG: usize = 120;
/// Tags go by name, because brackets alone could as well hold a row.
const TAGS: &str = "b i u br p tt pre code font size color quote center spoiler div span strong em \
                    table tbody tr td th blockquote noparse mono";

/// Removes the tags of forums and HTML, and the fences of Markdown.
fn without_tags(text: &str) -> String {
    let text = text.replace("```", "").replace("&nbsp;", " ");
    let mut plain = String::new();
    let mut rest = text.as_str();
    while let Some(start) = rest.find(['[', '<']) {
        let (shown, length) = leading_tag(&rest[start..]).unwrap_or((&rest[start..=start], 1));
        plain.extend([&rest[..start], shown]);
        rest = &rest[start + length..];
        rest = rest.strip_prefix('\n').filter(|_| shown == "\n").unwrap_or(rest);
    }
    plain + rest
}

/// What the tag at the start of `text` shows as, and its length.
fn leading_tag(text: &str) -> Option<(&'static str, usize)> {
    let closing = if text.starts_with('[') { b']' } else { b'>' };
    let end = text.bytes().take(MAX_TAG).position(|byte| byte == closing)?;
    let inside = &text[1..end];
    let name = inside.trim_start_matches('/').split([' ', '=', '/']).next()?.to_ascii_lowercase();
    // `[P]` is a peg in a box, and `<b b a>` is a row.
    let is_row = name.len() == 1 && inside.contains(' ') && !inside.contains('=');
    let shown = match (name.as_str(), inside.starts_with('/')) {
        _ if is_row || closing == b']' && name == "p" || !is_listed(&name, TAGS) => return None,
        ("br", _) | ("p" | "div" | "tr", true) => "\n",
        ("td" | "th", true) => "\t",
        _ => "",
    };
    Some((shown, end + 1))
}

const OPENING: [char; 4] = ['[', '{', '(', '<'];
const CLOSING: [char; 4] = [']', '}', ')', '>'];

/// Writes `(1)` as `-1`, where the brackets are a spreadsheet's sign for a negative number.
/// Brackets that draw holes or number rows would also enclose other symbols, or else every 1.
fn without_accounting_brackets(text: &str) -> String {
    let enclosed = text.split('(').skip(1).filter_map(|rest| Some(rest.split_once(')')?.0));
    let symbols: Vec<_> = enclosed.filter(|inside| tokenize(inside).len() <= 1).collect();
    let are_negative = symbols.len() > 1
        && symbols.iter().all(|symbol| are_alike(symbol, "1"))
        && text.matches('1').count() > symbols.len();
    if !are_negative {
        return text.to_owned();
    }
    // The space keeps the columns lined up.
    text.replace(&format!("({})", symbols[0]), &format!(" -{}", symbols[0]))
}

/// The contents of a line that is a string in a program, or the start of a quoted cell.
fn unescaped(line: &str) -> String {
    if !line.contains("\\n") {
        // A quotation mark that opens several lines would push the first of them out of place.
        let unquoted = line.trim_start_matches('"');
        return if unquoted.contains('"') { line } else { unquoted }.to_owned();
    }
    let strings = line.split(if line.contains('"') { '"' } else { '\'' }).skip(1).step_by(2);
    // The first string in `{"board": "oo\n.o"}` is a name.
    let quoted: String = strings.filter(|each| each.contains("\\n") || !is_prose(each)).collect();
    let contents = if quoted.contains("\\n") { &quoted } else { line };
    let contents = contents.replace("\\r", "").replace("\\t", "\t").replace("\\n", "\n");
    contents.strip_suffix('\n').unwrap_or(&contents).to_owned()
}

/// Puts each innermost list of a matrix on a line of its own, and drops the comments between them.
fn with_a_line_for_each_list(text: &str) -> String {
    let (mut plain, mut between) = (String::new(), String::new());
    let mut rows = 0;
    // Brackets around one symbol are a hole, as in `[X]`, or a size, as in `board[7][7]`.
    let size = |list: &str| drawn_size(list).max(list.matches(',').count());
    let is_row = |list: &str| list.len() > 4 && !list.contains(['=', ':']) && size(list) > 1;
    for part in text.split_inclusive(CLOSING) {
        let list = part.strip_suffix(CLOSING).and_then(|part| part.rsplit_once(OPENING));
        let is_list = |(before, list): &(&str, &str)| {
            let is_nested = before.trim_end().ends_with(OPENING) || list.contains("  ");
            let goes_on = rows > 0 && !part.ends_with(')');
            !list.is_empty() && (goes_on || !is_prose(list) && (is_nested || is_row(list)))
        };
        let Some((before, list)) = list.filter(is_list) else {
            between += part.trim_end_matches("[]");
            continue;
        };
        between += before;
        if plain.is_empty() || between.contains(CLOSING) || between.matches('\n').count() > 1 {
            plain += &format!("{}\n", between.trim_end_matches(OPENING).trim_end());
        }
        between.clear();
        // One pair of brackets can hold every row, as in `[1 1 1; 1 0 1]`.
        let lists = if rows == 0 { list.replace("; ", ";") } else { list.replace(';', ",") };
        rows += lists.split(';').filter(|list| is_row(list)).count();
        plain += &(lists.replace('\n', "").replace(';', "\n") + "\n");
    }
    if rows > 1 { plain + &between } else { text.to_owned() }
}

/// Replaces each game ID of Simon Tatham's Pegs, such as `3x2:PPHOPP`, by a legend and rows.
fn with_game_ids_drawn(text: &str) -> Result<String, TextError> {
    let mut spelled = String::new();
    for word in text.split_inclusive(char::is_whitespace) {
        match game_id_rows(word).transpose()? {
            Some(rows) => spelled += &format!("\nP = peg, H = empty, O = no hole\n{rows}"),
            None => spelled += word,
        }
    }
    Ok(spelled)
}

/// The rows that a word spells out, or `None` if it is no game ID.
fn game_id_rows(word: &str) -> Option<Result<String, TextError>> {
    // In a link to the puzzle, the ID comes after a hash sign and may have its colon encoded.
    let word = word.replace("%3A", ":").replace("%3a", ":");
    let (before, squares) =
        word.trim_end_matches(|end: char| !end.is_alphanumeric()).rsplit_once([':', '#'])?;
    let (before, height) = before.trim_end_matches(char::is_alphabetic).rsplit_once('x')?;
    let width = before.rsplit(|digit: char| !digit.is_ascii_digit()).next()?;
    let [width, height] = [width.parse::<u8>().ok()?, height.parse().ok()?].map(usize::from);
    // A random seed has digits in place of the squares.
    let is_id = squares.chars().all(|square| "PHO".contains(square));
    if !is_id || squares.len() != width * height {
        return (is_id || word.contains('#')).then_some(Err(TextError::IncompleteGameId));
    }
    Some(Ok((0..height).map(|row| format!("{}\n", &squares[row * width..][..width])).collect()))
}
