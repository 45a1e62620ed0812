//! Bracket expressions, in which a backslash is an ordinary character.

use super::byte_set::ByteSet;
use crate::cursor::Cursor;

const UNBALANCED: &str = "brackets ([ ]) not balanced";
const BAD_CLASS: &str = "invalid character class";
const BAD_ELEMENT: &str = "invalid collating element";
const BAD_RANGE: &str = "invalid character range";

/// POSIX's names for the characters from each code on. A slash separates synonyms.
const CHARACTER_NAMES: [(u8, &str); 4] = [
    (
        0,
        "NUL SOH STX ETX EOT ENQ ACK BEL/alert BS/backspace HT/tab LF/newline VT/vertical-tab \
         FF/form-feed CR/carriage-return SO SI DLE DC1 DC2 DC3 DC4 NAK SYN ETB CAN EM SUB ESC \
         IS4/FS IS3/GS IS2/RS IS1/US space exclamation-mark quotation-mark number-sign \
         dollar-sign percent-sign ampersand apostrophe left-parenthesis right-parenthesis \
         asterisk plus-sign comma hyphen/hyphen-minus period/full-stop slash/solidus zero one two \
         three four five six seven eight nine colon semicolon less-than-sign equals-sign \
         greater-than-sign question-mark commercial-at",
    ),
    (
        b'[',
        "left-square-bracket backslash/reverse-solidus right-square-bracket \
         circumflex/circumflex-accent underscore/low-line grave-accent",
    ),
    (b'{', "left-brace/left-curly-bracket vertical-line right-brace/right-curly-bracket tilde"),
    (0x7f, "DEL"),
];

/// Parses the members that follow `[` or `[^`, and the closing bracket.
pub(super) fn parse_members(cursor: &mut Cursor<'_>) -> Result<ByteSet, &'static str> {
    let mut set = ByteSet::default();
    if matches!(cursor.peek(), Some(b']' | b'-')) {
        set = cursor.next().into_iter().collect();
    }
    loop {
        if cursor.eat("]") {
            return Ok(set);
        }
        if cursor.eat("-]") {
            return Ok(set | ByteSet::of(b'-'));
        }
        set = set | parse_member(cursor)?;
    }
}

fn parse_member(cursor: &mut Cursor<'_>) -> Result<ByteSet, &'static str> {
    if cursor.sees("-") {
        return Err(BAD_RANGE);
    }
    if cursor.eat("[:") {
        return parse_class(cursor);
    }
    if cursor.eat("[=") {
        if matches!(cursor.peek(), Some(b'-' | b']')) {
            return Err(BAD_ELEMENT);
        }
        return parse_element(cursor, "=]").map(ByteSet::of);
    }
    let low = parse_character(cursor)?;
    let is_range = matches!(cursor.rest, [b'-', next, ..] if *next != b']') && cursor.eat("-");
    let high = if is_range { parse_character(cursor)? } else { low };
    // LLVM orders bytes as C's signed characters.
    let range = low.cast_signed()..=high.cast_signed();
    if range.is_empty() {
        return Err(BAD_RANGE);
    }
    Ok(range.map(i8::cast_unsigned).collect())
}

fn parse_class(cursor: &mut Cursor<'_>) -> Result<ByteSet, &'static str> {
    cursor.peek().ok_or(UNBALANCED)?;
    let is_member: fn(&u8) -> bool = match cursor.take_while(|byte| byte.is_ascii_alphabetic()) {
        b"alnum" => u8::is_ascii_alphanumeric,
        b"alpha" => u8::is_ascii_alphabetic,
        b"blank" => |byte| matches!(byte, b' ' | b'\t'),
        b"cntrl" => |byte| *byte != 0 && byte.is_ascii_control(),
        b"digit" => u8::is_ascii_digit,
        b"graph" => u8::is_ascii_graphic,
        b"lower" => u8::is_ascii_lowercase,
        b"print" => |byte| matches!(byte, b' '..=b'~'),
        b"punct" => u8::is_ascii_punctuation,
        b"space" => |byte| matches!(byte, b' ' | b'\t'..=b'\r'),
        b"upper" => u8::is_ascii_uppercase,
        b"xdigit" => u8::is_ascii_hexdigit,
        _ => return Err(BAD_CLASS),
    };
    cursor.peek().ok_or(UNBALANCED)?;
    if !cursor.eat(":]") {
        return Err(BAD_CLASS);
    }
    Ok((0..0x80).filter(is_member).collect())
}

fn parse_character(cursor: &mut Cursor<'_>) -> Result<u8, &'static str> {
    if cursor.eat("[.") { parse_element(cursor, ".]") } else { cursor.next().ok_or(UNBALANCED) }
}

fn parse_element(cursor: &mut Cursor<'_>, closer: &str) -> Result<u8, &'static str> {
    let name = cursor.take_until(closer).ok_or(UNBALANCED)?;
    if let [character] = name {
        return Ok(*character);
    }
    (CHARACTER_NAMES.into_iter())
        .flat_map(|(first, names)| (first..).zip(names.split(' ')))
        .find(|(_, names)| names.split('/').any(|synonym| synonym.as_bytes() == name))
        .map(|(character, _)| character)
        .ok_or(BAD_ELEMENT)
}
