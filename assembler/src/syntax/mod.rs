//! The assembly language below the level of statements: tokens, expressions and symbols.

mod cursor;
mod error;
mod evaluate;
mod expression;
mod expression_parser;
mod expression_printer;
mod function;
mod lexer;
mod number;
mod scan;
mod snippet;
mod sources;
mod string;
mod symbol;
mod token;
mod window;

pub use cursor::Cursor;
pub use error::{Error, Loc, Result, Severity};
pub use evaluate::{Layout, Relocatable, Unresolved};
pub use expression::{BinaryOp, Expr, Node, Specifier, UnaryOp, Value};
pub use function::{Function, RegisterModel};
pub use lexer::Lexer;
pub use number::{fits, parse_signed, parse_unsigned};
pub use sources::Sources;
pub use symbol::{Definition, Place, SymbolId, Symbols};
pub use token::{Token, TokenKind};
