//! The parameters of a macro, and the arguments of a call.

use std::borrow::Cow;

use crate::program::limits;
use crate::program::parser::{Argument, Parameter, Parser};
use crate::syntax::{Error, Result, Token, TokenKind};

/// Whether spaces around this token are part of an expression, and do not end an argument.
fn is_operator(token: Token) -> bool {
    use TokenKind::*;
    matches!(
        token.kind,
        Plus | Minus
            | Tilde
            | Slash
            | Star
            | Dot
            | Equal
            | EqualEqual
            | Pipe
            | PipePipe
            | Caret
            | Amp
            | AmpAmp
            | Exclaim
            | ExclaimEqual
            | Less
            | LessEqual
            | LessLess
            | LessGreater
            | Greater
            | GreaterEqual
            | GreaterGreater
    )
}

fn lossy(text: &[u8]) -> Cow<'_, str> {
    String::from_utf8_lossy(text)
}

/// Parses the parameters of the macro `owner`, up to the end of the statement.
pub(super) fn parameters<'a>(parser: &mut Parser<'a>, owner: &[u8]) -> Result<Vec<Parameter<'a>>> {
    let mut parameters: Vec<Parameter> = Vec::new();
    while !parser.cursor.at_end() {
        if let Some(last) = parameters.last().filter(|last| last.is_variadic) {
            let name = lossy(last.name);
            return Err(parser
                .cursor
                .error(format!("vararg parameter '{name}' should be the last parameter")));
        }
        if parameters.len() == limits::MACRO_PARAMETERS {
            return Err(parser.cursor.error(format!(
                "a macro may have at most {} parameters",
                limits::MACRO_PARAMETERS
            )));
        }
        let name = parser.name_or("expected identifier in '.macro' directive")?;
        if parameters.iter().any(|earlier| earlier.name == name) {
            let (owner, name) = (lossy(owner), lossy(name));
            return Err(parser
                .cursor
                .error(format!("macro '{owner}' has multiple parameters named '{name}'")));
        }
        parameters.push(parameter(parser, name, owner)?);
        parser.cursor.eat(TokenKind::Comma);
    }
    Ok(parameters)
}

fn parameter<'a>(parser: &mut Parser<'a>, name: &'a [u8], owner: &[u8]) -> Result<Parameter<'a>> {
    let mut parameter = Parameter { name, ..Parameter::default() };
    let which = || format!("'{}' in macro '{}'", lossy(name), lossy(owner));
    if parser.cursor.eat(TokenKind::Colon) {
        let fail = |loc, problem| {
            Err(Error::new(loc, format!("{problem} parameter qualifier for {}", which())))
        };
        match (parser.cursor.loc(), parser.cursor.eat_name()) {
            (_, Some(b"req")) => parameter.is_required = true,
            (_, Some(b"vararg")) => parameter.is_variadic = true,
            (loc, Some(other)) => return fail(loc, format!("{} is not a valid", lossy(other))),
            (loc, None) => return fail(loc, "missing".to_owned()),
        }
    }
    if parser.cursor.eat(TokenKind::Equal) {
        let loc = parser.cursor.loc();
        parameter.default = plain_argument(parser)?;
        if parameter.is_required {
            parser
                .cursor
                .warn(loc, format!("pointless default value for required parameter {}", which()));
        }
    }
    Ok(parameter)
}

/// Parses a call's arguments, and gives the text for each parameter. With no parameters, it
/// takes any number of arguments.
pub(super) fn arguments<'a>(
    parser: &mut Parser<'a>,
    owner: &[u8],
    parameters: &[Parameter<'a>],
) -> Result<Vec<Cow<'a, [u8]>>> {
    let mut arguments: Vec<Argument> = vec![None; parameters.len()];
    let mut has_keywords = false;
    for position in 0.. {
        if position == parameters.len() && position > 0 {
            return Err(parser.cursor.error("too many positional arguments"));
        }
        let first = parser.cursor.token();
        let is_keyword =
            first.is(TokenKind::Identifier) && parser.cursor.peek(1).is(TokenKind::Equal);
        if is_keyword {
            parser.cursor.bump();
            parser.cursor.bump();
            has_keywords = true;
        } else if has_keywords {
            return Err(parser.cursor.error("cannot mix positional and keyword arguments"));
        }
        let argument = argument(parser, parameters.get(position).is_some_and(|it| it.is_variadic))?;
        let index = if !is_keyword {
            position
        } else {
            parameters.iter().position(|it| it.name == first.text).ok_or_else(|| {
                let (name, owner) = (lossy(first.text), lossy(owner));
                Error::new(
                    first.loc,
                    format!("parameter named '{name}' does not exist for macro '{owner}'"),
                )
            })?
        };
        if argument.is_some() {
            arguments.resize(arguments.len().max(index + 1), None);
            arguments[index] = argument;
        }
        if parser.cursor.at_end() {
            break;
        }
        parser.cursor.eat(TokenKind::Comma);
    }
    with_defaults(parser, arguments, owner, parameters)
}

fn with_defaults<'a>(
    parser: &mut Parser<'a>,
    mut arguments: Vec<Argument<'a>>,
    owner: &[u8],
    parameters: &[Parameter<'a>],
) -> Result<Vec<Cow<'a, [u8]>>> {
    let mut missing = None;
    for (argument, parameter) in arguments.iter_mut().zip(parameters) {
        if argument.is_none() && parameter.is_required {
            let (name, owner) = (lossy(parameter.name), lossy(owner));
            let why = format!("missing value for required parameter '{name}' in macro '{owner}'");
            if let Some(earlier) = missing.replace(parser.cursor.error(why)) {
                parser.cursor.report(earlier);
            }
        } else if argument.is_none() {
            argument.clone_from(&parameter.default);
        }
    }
    missing.map_or_else(|| Ok(arguments.into_iter().map(Option::unwrap_or_default).collect()), Err)
}

fn argument<'a>(parser: &mut Parser<'a>, is_variadic: bool) -> Result<Argument<'a>> {
    if parser.macros.is_alternate {
        let loc = parser.cursor.loc();
        if parser.cursor.eat(TokenKind::Percent) {
            let value = parser.expression()?;
            let unknown = || Error::new(loc, "expected absolute expression");
            let value = parser.absolute(value).ok_or_else(unknown)?;
            return Ok(Some(value.to_string().into_bytes().into()));
        }
        if parser.cursor.at(TokenKind::Less)
            && let Some((text, length)) = angle_bracketed(parser.cursor.lexer.text_from(loc))
        {
            parser.spend_on_expansion(parser.cursor.tokens().len(), loc)?;
            parser.cursor.restart_at(loc.after(length));
            return Ok(Some(text.into()));
        }
    }
    if is_variadic {
        return Ok(Some(parser.cursor.take_rest()).filter(|rest| !rest.is_empty()).map(Cow::from));
    }
    plain_argument(parser)
}

/// Takes tokens up to a comma, or up to a space that no operator stands beside. Inside
/// parentheses neither ends the argument, and only there are spaces kept.
fn plain_argument<'a>(parser: &mut Parser<'a>) -> Result<Argument<'a>> {
    let start = parser.cursor.loc();
    let mut text: Argument = None;
    let mut depth = 0usize;
    loop {
        let (previous, token) = (parser.cursor.previous(), parser.cursor.token());
        let gap = match text {
            Some(_) => parser.cursor.lexer.text_between(previous.end(), token.loc),
            None => b"",
        };
        let separates = !gap.is_empty() && !is_operator(previous) && !is_operator(token);
        match token.kind {
            TokenKind::Equal if gap.is_empty() || depth > 0 || is_operator(previous) => {
                return Err(parser.cursor.error("unexpected token in macro instantiation"));
            }
            TokenKind::EndOfStatement if depth > 0 => {
                return Err(parser.cursor.error("unbalanced parentheses in macro argument"));
            }
            TokenKind::EndOfStatement | TokenKind::Comma if depth == 0 => return Ok(text),
            _ if depth == 0 && separates => return Ok(text),
            _ => {}
        }
        let gap_is_kept = gap.is_empty() || depth > 0;
        text = Some(match text {
            None => token.unquoted().into(),
            Some(Cow::Borrowed(so_far))
                if gap_is_kept
                    && !token.is(TokenKind::String)
                    && start.after(so_far.len()) == previous.end() =>
            {
                parser.cursor.lexer.text_between(start, token.end()).into()
            }
            Some(so_far) => {
                let mut joined = so_far.into_owned();
                joined.extend(gap.iter().filter(|_| gap_is_kept).chain(token.unquoted()));
                joined.into()
            }
        });
        match parser.cursor.bump().kind {
            TokenKind::LParen => depth += 1,
            TokenKind::RParen => depth = depth.saturating_sub(1),
            _ => {}
        }
    }
}

/// The contents and the length of the `<...>` that starts `text`, in which `!` escapes.
fn angle_bracketed(text: &[u8]) -> Option<(Vec<u8>, usize)> {
    let mut contents = Vec::new();
    let mut bytes = text.iter().copied().enumerate().skip(1);
    loop {
        match bytes.next()? {
            (index, b'>') => return Some((contents, index + 1)),
            (_, b'\n' | b'\r') => return None,
            (_, b'!') => contents.push(bytes.next()?.1),
            (_, byte) => contents.push(byte),
        }
    }
}
