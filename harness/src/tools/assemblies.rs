//! Lets the RUN lines of a test share a run of the built-in assembler.
//!
//! Many tests assemble their statements for one target twice: for the listing, and with
//! `-filetype=null` for the errors. The messages are the same, since printing a listing adds none.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use amdlit_assembler::mc::{FileType, Options};

/// The most that one test keeps for its later lines.
const MAX_KEPT_BYTES: usize = 16 << 20;

/// What a run of the assembler gave.
#[derive(Clone, Default)]
pub struct Assembly {
    /// The text of `.print` directives.
    pub printed: Vec<u8>,
    pub listing: Vec<u8>,
    pub messages: Vec<u8>,
    pub code: u8,
}

/// A call's arguments, in the part that decides its messages and the part that shapes its listing.
pub struct Request {
    key: Vec<String>,
    listing: Listing,
    /// `None` for standard input.
    pub input: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Listing {
    None,
    Plain,
    WithEncodings,
}

impl Request {
    /// `None` if the call cannot share its work, because it is wrong or makes a file.
    pub fn new(args: &[&str]) -> Option<Self> {
        let options = Options::parse(args).ok().filter(|options| options.output.is_none())?;
        let listing = match options.file_type {
            FileType::Object => return None,
            FileType::Null => Listing::None,
            FileType::Text if options.show_encoding => Listing::WithEncodings,
            FileType::Text => Listing::Plain,
        };
        let shapes_listing = |arg: &str| {
            arg.starts_with('-')
                && ["show-encoding", "filetype=null"].contains(&arg.trim_start_matches('-'))
        };
        let key = args.iter().filter(|arg| !shapes_listing(arg)).map(|&arg| arg.into()).collect();
        Some(Self { key, listing, input: options.input })
    }

    pub fn wants_listing(&self) -> bool {
        self.listing != Listing::None
    }
}

/// The calls that a script has yet to make, and what is kept for them.
#[derive(Default)]
pub struct Assemblies(Mutex<State>);

#[derive(Default)]
struct State {
    calls: HashMap<Vec<String>, Calls>,
    kept_bytes: usize,
}

/// The calls with one key.
#[derive(Default)]
struct Calls {
    /// How many are still to come, for each kind of [`Listing`].
    expected: [usize; 3],
    kept: Option<(Listing, Assembly)>,
}

impl Assemblies {
    /// Announces a call. Nothing is kept unless an announced call can use it.
    pub fn expect(&self, request: Request) {
        self.lock().calls.entry(request.key).or_default().expected[request.listing as usize] += 1;
    }

    /// Counts the call as made, and returns its result if an earlier one has left that.
    pub fn take(&self, request: &Request) -> Option<Assembly> {
        let state = &mut *self.lock();
        let calls = state.calls.get_mut(&request.key)?;
        let expected = &mut calls.expected[request.listing as usize];
        *expected = expected.saturating_sub(1);
        let (listing, kept) = calls.kept.as_ref()?;
        if request.wants_listing() && request.listing != *listing {
            return None;
        } else if calls.expected != [0; 3] {
            return Some(kept.copy(request.wants_listing()));
        }
        let (_, mut kept) = calls.kept.take()?;
        state.kept_bytes -= kept.size();
        kept.listing.truncate(if request.wants_listing() { usize::MAX } else { 0 });
        Some(kept)
    }

    /// Keeps as much of a call's result as the calls to come can use.
    pub fn offer(&self, request: &Request, assembly: &Assembly) {
        let state = &mut *self.lock();
        let Some(calls) = state.calls.get_mut(&request.key) else { return };
        let mut useful = [request.listing, Listing::None].into_iter();
        if let Some(listing) = useful.find(|&listing| calls.expected[listing as usize] > 0)
            && calls.kept.is_none()
            // This also leaves out a run that the limit on its listing has ended.
            && state.kept_bytes + assembly.size() <= MAX_KEPT_BYTES
        {
            let kept = assembly.copy(listing != Listing::None);
            state.kept_bytes += kept.size();
            calls.kept = Some((listing, kept));
        }
    }

    fn lock(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Assembly {
    fn size(&self) -> usize {
        self.printed.len() + self.listing.len() + self.messages.len()
    }

    fn copy(&self, with_listing: bool) -> Self {
        Self {
            printed: self.printed.clone(),
            listing: if with_listing { self.listing.clone() } else { Vec::new() },
            messages: self.messages.clone(),
            code: self.code,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn request(line: &str) -> Request {
        Request::new(&Vec::from_iter(line.split(' '))).unwrap()
    }

    #[test]
    fn a_result_serves_the_calls_that_differ_only_in_wanting_no_listing() {
        let (first, errors) = ("-mcpu=gfx900 -show-encoding a", "-mcpu=gfx900 a --filetype=null");
        let others = ["-mcpu=gfx900 a", "-mcpu=gfx906 a -filetype=null", "-mcpu=gfx900 b"];
        let assemblies = Assemblies::default();
        for line in [first, first, errors].into_iter().chain(others) {
            assemblies.expect(request(line));
        }
        let take = |line| assemblies.take(&request(line)).map(|it| (it.listing, it.messages));
        assert_eq!(take(first), None);
        let assembly = Assembly { listing: vec![1], messages: vec![2], ..Assembly::default() };
        assemblies.offer(&request(first), &assembly);
        assert_eq!(others.map(take), [None, None, None]);
        assert_eq!(take(first), Some((vec![1], vec![2])));
        assert_eq!(take(errors), Some((vec![], vec![2])));
        assert_eq!(assemblies.lock().kept_bytes, 0);
    }
}
