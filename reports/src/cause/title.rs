//! Words a finding's cause.

use crate::finding::Finding;
use crate::text::{clipped, first_line};
use crate::{Code, Diagnosis};

pub fn title(finding: &Finding) -> String {
    let title = match (finding.mismatch(), finding.test.code) {
        (Some(mismatch), _) => (mismatch.cause.as_deref().and_then(word))
            .unwrap_or_else(|| format!("{}: {}", mismatch.kind, first_line(&mismatch.actual))),
        (None, Code::XPass) => "passes, but is marked XFAIL".into(),
        (None, Code::Timeout) => "timed out".into(),
        (None, code) => {
            format!("{}: {}", code.label().to_lowercase(), first_line(&finding.test.output))
        }
    };
    clipped(&title, 200).into_owned()
}

fn word(diagnosis: &Diagnosis) -> Option<String> {
    use Diagnosis::*;
    Some(match diagnosis {
        WrongBytes { subject, fields } if fields.is_empty() => format!("{subject}: wrong bytes"),
        WrongBytes { subject, fields } => format!("{subject}: wrong {}", fields.join(", ")),
        WrongLength { subject, expected, actual } => {
            format!("{subject}: {actual} bytes in place of {expected}")
        }
        WrongByteOrder => "lists the bytes in the wrong order".into(),

        NoEncoding { lacks_option: true } => {
            "prints no encoding: the RUN line lacks -show-encoding".into()
        }
        NoEncoding { lacks_option: false } => "prints no encoding".into(),
        NoOutput => "prints nothing for the statement".into(),
        Spacing => "prints other blanks or punctuation".into(),
        LetterCase => "prints letters in the other case".into(),
        EncodingNotation => "lists the right bytes in another notation".into(),
        WrongExpression => "prints an expression differently".into(),
        WrongWord { expected, actual } => match (&**expected, &**actual) {
            ("", new) => format!("adds `{new}`"),
            (old, "") => format!("omits `{old}`"),
            (old, new) => format!("prints `{new}` in place of `{old}`"),
        },
        WrongMnemonicPart { expected, actual } => match (&**expected, &**actual) {
            ("", new) => format!("adds `{new}` to the mnemonic"),
            (old, "") => format!("omits `{old}` from the mnemonic"),
            (old, new) => format!("prints `{new}` in place of `{old}` in the mnemonic"),
        },
        WrongValue { subject, operand } => {
            format!("{subject}: prints another value for `{operand}`")
        }

        WrongColumn { message } => format!("\"{message}\" points at another column"),
        NoColumn => "gives a diagnostic no column".into(),
        WrongPlace => "gives the right diagnostic for another line or file".into(),
        WrongQuote => "quotes the statement differently under a diagnostic".into(),
        WrongDetail { message } => format!("says \"{message}\" with other names or suggestions"),
        WrongMessage { expected, actual } => {
            format!("says \"{actual}\" in place of \"{expected}\"")
        }
        UnreadDiagnostic => {
            "FileCheck does not get the diagnostics: the RUN line lacks 2>&1".into()
        }
        Accepted { message } if message.is_empty() => "accepts what should fail".into(),
        Accepted { message } => format!("accepts what should fail with \"{message}\""),
        NoWarning { message } => format!("omits the warning \"{message}\""),
        RefusedWord { word, message } => format!("refuses `{word}`: \"{message}\""),
        RefusedStatement { subject, message } if subject.is_empty() => {
            format!("fails with \"{message}\"")
        }
        RefusedStatement { subject, message } => format!("refuses {subject}: \"{message}\""),
        Undecodable { subject, message } => {
            let subject = if subject.is_empty() { "some bytes" } else { subject };
            match &**message {
                "" => format!("cannot decode {subject}, and skips it"),
                message => format!("cannot decode {subject}: \"{message}\""),
            }
        }
        OutOfStep => "decodes the first bytes as part of the instruction before".into(),
        Departure { name, reason } => format!("departs from LLVM on purpose ({name}): {reason}"),

        UnknownGpu { tool, gpu, exists: true } => {
            format!("{tool} does not know the processor {gpu}")
        }
        UnknownGpu { gpu, .. } => format!("unknown GPU: there is no processor called {gpu}"),
        UnknownFeature { tool, feature } => format!("{tool} ignores the unknown feature {feature}"),
        CommandFailed { tool, status, message } if message.is_empty() => format!("{tool} {status}"),
        CommandFailed { tool, status, message } => format!("{tool} {status}: {message}"),
        CommandSucceeded { tool } => format!("{tool} succeeds where it should fail"),
        SucceededDespiteErrors { tool } => format!("{tool} prints errors, but exits with status 0"),
        ListingOnStderr { tool } => format!("{tool} prints its listing on standard error"),
        ColorCodes { tool } => format!("{tool} prints colour codes, which FileCheck reads as text"),
        InterleavedStreams => {
            "a diagnostic cuts a line of the listing in two: check the two streams apart".into()
        }
        StoppedAtFirstError { tool } => format!("{tool} stops at its first error"),
        Interrupted { reason } => reason.clone(),
        BinaryOutput { tool } => format!("{tool} gives FileCheck an object file, not text"),
        UnmatchedCheck { directive, tool } => {
            format!("a {directive} does not match the output of {tool}")
        }
        ForbiddenMatch { tool } => format!("a CHECK-NOT matches the output of {tool}"),
        Conformance(defect) => defect.to_string(),
        Unknown => return None,
    })
}
