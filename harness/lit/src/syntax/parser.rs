//! Builds a [`List`] from a RUN line's tokens.

use std::iter::Peekable;

use anyhow::{Result, bail};

use super::lexer::{Lexer, Token};
use super::{Command, Connector, EnvChange, List, Negation, Redirect, Word};

pub fn parse(line: &str) -> Result<List> {
    let mut tokens = Lexer::new(line).peekable();
    let mut list = List::default();
    if tokens.peek().is_none() {
        return Ok(list);
    }
    let mut connector = Connector::Always;
    loop {
        let mut pipeline = vec![command(&mut tokens)?];
        while tokens.next_if_eq(&Token::Control("|")).is_some() {
            pipeline.push(command(&mut tokens)?);
        }
        list.0.push((connector, pipeline));
        connector = match tokens.next() {
            None => return Ok(list),
            Some(Token::Control("&&")) => Connector::IfPassed,
            Some(Token::Control("||")) => Connector::IfFailed,
            Some(Token::Control("&")) => {
                bail!("'&' is not supported: commands cannot run in the background")
            }
            Some(_) => Connector::Always,
        };
    }
}

fn command(tokens: &mut Peekable<Lexer<'_>>) -> Result<Command> {
    match tokens.peek() {
        Some(Token::Word(_) | Token::Unclosed(_)) => {}
        Some(Token::Control(operator)) => bail!("expected a command before '{operator}'"),
        Some(Token::Redirect(operator)) => bail!("expected a command before '{operator}'"),
        None => bail!("expected a command at the end of the line"),
    }
    let mut command = Command::default();
    loop {
        match tokens.next_if(|token| !matches!(token, Token::Control(_))) {
            Some(Token::Word(word)) => command.words.push(word),
            Some(Token::Redirect(operator)) => match tokens.next() {
                Some(Token::Word(target)) => command.redirects.push(Redirect { operator, target }),
                _ => bail!("expected a file name after '{operator}'"),
            },
            Some(Token::Unclosed(quote)) => bail!("the quote {quote} is never closed"),
            _ => break,
        }
    }
    take_prefixes(&mut command);
    Ok(command)
}

/// Moves leading `env` and `not` words into their fields. One that has no command
/// after it stays the program.
fn take_prefixes(command: &mut Command) {
    let all = std::mem::take(&mut command.words);
    let mut words = all.as_slice();
    while let [first, rest @ ..] = words {
        let (negation, rest) = match (&*first.text, rest) {
            ("env", _) => {
                words = take_env_changes(rest, command.environment.get_or_insert_default());
                continue;
            }
            ("not", [flag, rest @ ..]) if flag.text == "--crash" => (Negation::NotCrash, rest),
            ("not", _) => (Negation::Not, rest),
            ("!", _) => (Negation::Bang, rest),
            _ => break,
        };
        if rest.is_empty() {
            break;
        }
        command.negations.push(negation);
        words = rest;
    }
    command.words = match words {
        [] => vec![Word::plain("env")],
        _ => words.to_vec(),
    };
}

/// Reads the operands of `env` or `export`, and returns the words after them.
pub fn take_env_changes<'a>(mut words: &'a [Word], changes: &mut Vec<EnvChange>) -> &'a [Word] {
    while let [first, rest @ ..] = words {
        let (change, rest) = match (&*first.text, rest, first.text.split_once('=')) {
            ("-i", ..) => (EnvChange::Clear, rest),
            ("-u", [name, rest @ ..], _) => (EnvChange::Unset(name.text.clone()), rest),
            ("-u", [], _) => return rest,
            (.., Some((name, value))) => (EnvChange::Set(name.into(), value.into()), rest),
            _ => break,
        };
        changes.push(change);
        words = rest;
    }
    words
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn prefixes_are_taken_apart_in_any_order() {
        let list = parse("not env -u A B=1 not --crash tool x=y").unwrap();
        let command = list.commands().next().unwrap();
        assert_eq!(command.negations, [Negation::Not, Negation::NotCrash]);
        assert_eq!((command.program(), command.args()), ("tool", vec!["x=y"]));
        assert_eq!(list.to_string(), "env -u A B=1 not not --crash tool x=y");
    }

    #[test]
    fn a_list_prints_as_it_reads() {
        let line = "a 'b c' < in 2>&1 | not d *.s && e >> out || f; g";
        assert_eq!(parse(line).unwrap().to_string(), line);
    }

    #[test]
    fn a_missing_part_is_named() {
        let error = |line| parse(line).unwrap_err().to_string();
        assert_eq!(error("a |"), "expected a command at the end of the line");
        assert_eq!(error("a && | b"), "expected a command before '|'");
        assert_eq!(error("a \"b | c"), "the quote \" is never closed");
        assert_eq!(error("a > ; b"), "expected a file name after '>'");
    }
}
